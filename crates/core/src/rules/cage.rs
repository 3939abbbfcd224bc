use crate::grid::{FPuzzles, Figure, HouseKind, Iss, Kind, Rule, Rules, Shape, Values, are_different};

pub(crate) static CAGE: Kind = Kind {
    name: "cage",
    words: "The digits in a cage differ, and have its sum.",
    shape: Shape::Set(0),
    values: Values::Required,
    fpuzzles: FPuzzles::Cells("killercage"),
    iss: Iss::Cells("Cage"),
    objection,
    sets: |cage, _| vec![(HouseKind::Cage, cage.cells.clone())],
    lower: |cage, _, out| out.sum(&cage.cells, cage.value()),
    holds: |cage, _, grid| are_different(&cage.cells, grid) && cage.digits(grid).iter().sum::<usize>() == cage.value(),
    figures: |cage, _| vec![Figure::Cage { cells: cage.cells.clone(), label: cage.value().to_string() }],
    invention: None,
};

fn objection(cage: &Rule, rules: &Rules) -> Option<String> {
    let (size, count, sum) = (rules.size, cage.cells.len(), cage.value());
    if !(1..=size).contains(&count) {
        return Some(format!("has {count} cells, where a cage has from 1 to {size}"));
    }
    let overlap = cage.cells.iter().find_map(|cell| {
        let other = rules.of_kind(&CAGE).position(|other| other.cells.contains(cell))?;
        Some(format!("overlaps cage {} in the cell {cell}", other + 1))
    });
    let least = count * (count + 1) / 2;
    let most = count * (size + 1) - least;
    let is_out_of_reach = !(least..=most).contains(&sum);
    overlap.or(is_out_of_reach.then(|| format!("has the sum {sum}, where its {count} cells can make from {least} to {most}")))
}
