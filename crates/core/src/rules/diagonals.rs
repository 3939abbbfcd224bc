use crate::grid::{FPuzzles, HouseKind, Iss, Kind, Rules};

pub(super) static X: Kind = Kind {
    name: "x",
    words: "Both long diagonals hold every digit.",
    sets: |_, rules| vec![falling(rules), rising(rules)],
    ..Kind::PLAIN
};

pub(super) static FALLING: Kind = Kind {
    name: "falling-diagonal",
    words: "The diagonal from the top left holds every digit.",
    fpuzzles: FPuzzles::Flag("diagonal-"),
    iss: Iss::Flag("Diagonal~-1"),
    sets: |_, rules| vec![falling(rules)],
    ..Kind::PLAIN
};

pub(super) static RISING: Kind = Kind {
    name: "rising-diagonal",
    words: "The diagonal from the bottom left holds every digit.",
    fpuzzles: FPuzzles::Flag("diagonal+"),
    iss: Iss::Flag("Diagonal~1"),
    sets: |_, rules| vec![rising(rules)],
    ..Kind::PLAIN
};

fn falling(&Rules { size, .. }: &Rules) -> (HouseKind, Vec<usize>) {
    (HouseKind::Diagonal, (0..size).map(|row| row * size + row).collect())
}

fn rising(&Rules { size, .. }: &Rules) -> (HouseKind, Vec<usize>) {
    (HouseKind::Diagonal, (0..size).map(|row| row * size + size - 1 - row).collect())
}
