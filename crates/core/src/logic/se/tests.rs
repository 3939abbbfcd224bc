//! Each technique's finder alone, on its bare pattern and on one that just misses.

use super::path::{FINDERS, Finder, Resources, next_step};
use super::{ClassicPosition, Rating, Step};
use crate::grid::Classic;
use crate::logic::Technique::{self, *};
use crate::logic::test_positions::{has_effect, parse_position};
use crate::solve::{Clock, ThreadPool};

fn position(items: &str) -> ClassicPosition {
    let (masks, placing) = parse_position(items.split(' '));
    let mut position = ClassicPosition::of_puzzle(Classic::Pencilmarks(&masks));
    position.apply(&placing);
    position
}

fn of_line(line: &str) -> ClassicPosition {
    ClassicPosition::of_puzzle(line.parse::<crate::Puzzle>().unwrap().as_ref().classic().unwrap())
}

/// Asks the last finder that starts at or below the technique's rating. Two start at 7.5.
fn find(technique: Technique, position: &ClassicPosition) -> Option<Step> {
    let fitting = FINDERS.iter().filter(|(lowest, _)| *lowest <= technique.lowest_rating().0);
    let mut fitting = fitting.filter(|(_, finder)| technique != AlignedTriple || matches!(finder, Finder::Pattern(_)));
    fitting
        .next_back()
        .unwrap()
        .1
        .find(position, Resources { clock: &Clock::start(None, None), pool: &ThreadPool::new(1) })
        .unwrap()
}

fn assert_step(technique: Technique, position: &ClassicPosition, effect: &str) {
    let step = find(technique, position).unwrap_or_else(|| panic!("no {technique}"));
    assert!(step.technique == technique && has_effect(&step, effect), "{technique} {effect}: {step}");
}

/// The technique, its pattern, one of its effects, and the change that spoils it.
#[rustfmt::skip]
const CASES: &[(Technique, &str, &str, [&str; 2])] = &[
    (FullHouse, "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c8=8", "r1c9=9", [" r1c8=8", ""]),
    (HiddenSingle, "5@b1:3", "r1c3=5", [":3", ":34"]),
    (DirectPointing, "5@b1:12 5@b2:19", "r3c6=5", [":12", ":15"]),
    (DirectClaiming, "5@r1:12 5@r2:35 5@r3:12789", "r2c5=5", [":35", ":356"]),
    (DirectHiddenPair, "1@r1:12 2@r1:12 3@r1:19", "r1c9=3", ["3@r1:19", "3@r1:189"]),
    (NakedSingle, "r1c1:3", "r1c1=3", [":3", ":34"]),
    (DirectHiddenTriple, "1@r1:12 2@r1:23 3@r1:13 4@r1:19", "r1c9=4", [":13", ":134"]),
    (Pointing, "5@b1:12", "r1c9-5", [":12", ":124"]),
    (Claiming, "5@r1:12", "r3c3-5", [":12", ":124"]),
    (NakedPair, "r1c1:12 r1c9:12", "r1c5-2", ["c9:12", "c9:123"]),
    (XWing, "5@r1:27 5@r4:27", "r9c7-5", ["r4:27", "r4:278"]),
    (HiddenPair, "1@r1:19 2@r1:19", "r1c9-3", ["2@r1:19", "2@r1:189"]),
    (NakedTriple, "r1c1:12 r1c5:23 r1c9:13", "r1c2-3", [":13", ":134"]),
    (Swordfish, "5@r1:14 5@r4:47 5@r7:17", "r9c4-5", [":17", ":178"]),
    (HiddenTriple, "1@r1:15 2@r1:59 3@r1:19", "r1c5-4", [":19", ":189"]),
    (XyWing, "r1c1:12 r1c5:13 r5c1:23", "r5c5-3", ["r5c1", "r5c2"]),
    (XyzWing, "r1c1:123 r1c5:13 r2c2:23", "r1c2-3", ["r2c2", "r4c1"]),
    (UniqueRectangle, "r1c1:12 r1c4:12 r2c1:12 r2c4:123", "r2c4-1", ["r2", "r4"]),
    (UniqueLoop, "r1c1:12 r1c4:12 r2c4:12 r2c7:12 r3c7:12 r3c1:123 r2c1:34 r1c7:34 r3c4:34", "r3c1-2", ["r2c4:12", "r2c4:124"]),
    (NakedQuad, "r1c1:12 r1c4:23 r1c7:34 r1c9:14", "r1c2-4", [":14", ":145"]),
    (Jellyfish, "5@r1:14 5@r4:47 5@r7:79 5@r9:19", "r2c9-5", [":19", ":129"]),
    (HiddenQuad, "1@r1:14 2@r1:47 3@r1:79 4@r1:19", "r1c7-5", [":19", ":129"]),
    (AlignedPair, "r1c1:12 r1c2:34 r1c3:13 r1c4:14", "r1c1-1", ["r1c4", "r4c1"]),
    (XCycle, "5@r1:15 5@r5:59 5@r9:19", "r3c5-5", [":19", ":129"]),
    (YCycle, "r1c1:12 r1c5:23 r5c5:34 r5c1:14", "r1c9-2", [":14", ":45"]),
    (XChain, "5@r1:15 5@r5:25", "r2c2-5", [":25", ":59"]),
    (Cycle, "r2c6:47 7@b5:19 4@c4:14", "r1c5-4", [":14", ":149"]),
    (ForcingChain, "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9-1", [":14", ":45"]),
    (AlignedTriple, "r1c1:12 r1c2:34 r1c3:56 r1c4:135 r1c5:136 r1c6:145 r1c7:146", "r1c1-1", [":146", ":147"]),
    (Nishio, "5@r1:125 5@r5:35", "r2c3-5", [":35", ":359"]),
    (MultipleChains, "r1c1:123 r1c5:19 r1c6:29 r1c7:39", "r1c4-9", [":39", ":38"]),
    (DynamicChains, "r1c1:13 r1c2:23 r1c3:123", "r2c1-1", ["r1c1:13 r1c2:23", "r1c1:123 r1c2:123"]),
    (DynamicChainsPlus, "r1c1:123 r1c5:123 r1c9:123", "r1c2-1", ["c9:123", "c9:1234"]),
];

#[test]
fn each_finder_sees_its_pattern_and_not_a_near_miss() {
    for &(technique, pattern, effect, [from, to]) in CASES {
        assert_step(technique, &position(pattern), effect);
        let near_miss = find(technique, &position(&pattern.replace(from, to)));
        assert_eq!(near_miss.map(|step| step.to_string()), None, "{technique}");
    }
    let is_tested = |technique: &Technique| {
        [Bug, NestedChains].contains(technique) || CASES.iter().any(|case| case.0 == *technique)
    };
    assert!(Technique::ALL.iter().filter(|it| it.is_in_sudoku_explainer()).all(is_tested));
}

#[test]
fn a_grave_needs_every_other_cell_to_have_two_candidates() {
    let grave = "69418235728735..16135.762...19625.3..62.3.5.1543.18.62956241873328567149471893625";
    assert_step(Bug, &of_line(grave), "r5c4-4");
    assert_eq!(find(Bug, &of_line(&grave.replacen('6', ".", 1))), None);
}

/// In any small pattern a simpler chain would be found first. So this test solves Arto Inkala's "AI Escargot" as far as
/// the simpler chains go.
#[test]
fn nested_chains_go_on_where_all_else_has_stopped() {
    let mut escargot = of_line("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    while let Some(step) =
        next_step(&escargot, Rating(90), Resources { clock: &Clock::start(None, None), pool: &ThreadPool::new(1) })
            .unwrap()
    {
        escargot.apply(&step);
    }
    let step = find(NestedChains, &escargot).unwrap();
    assert!(step.chains.iter().flatten().any(|link| matches!(link.cause, crate::logic::Cause::Step(_))), "{step}");
    assert_eq!(find(NestedChains, &position("r1c1:1234 r1c4:1234 r1c7:1234 r1c9:1234")), None);
}
