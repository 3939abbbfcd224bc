//! The *ladder*: the finders in the order in which a player tries them, from the easiest. Each is a *rung*.
//!
//! A puzzle's level is that of the highest rung that it needs, so changing the order changes levels.

use super::flow::{Flow, Found, GO_ON, Stop};
use super::scan::{Finder, Scan};
use super::{chains, clues, fish, leftovers, locked, singles, subsets, uniqueness, what_if, wings};
use crate::logic::Level::{self, *};
use crate::logic::Technique::{self, *};
use crate::logic::se;
use crate::solve::TimedOut;
use std::ops::ControlFlow;

pub(super) struct Rung {
    pub(super) level: Level,
    /// The names that its steps can have.
    pub(super) techniques: &'static [Technique],
    pub(super) find: Finder,
}

macro_rules! ladder {
    ($($level:ident: [$($technique:ident),+] $find:expr;)+) => {
        &[$(Rung { level: $level, techniques: &[$($technique),+], find: $find }),+]
    };
}

macro_rules! with {
    ($find:path, $argument:expr) => {
        |scan, found| $find(scan, $argument, found)
    };
}

pub(super) const LADDER: &[Rung] = ladder! {
    Easy: [FullHouse] singles::full_house;
    Easy: [HiddenSingle] singles::hidden;
    Easy: [NakedSingle] singles::naked;
    Easy: [LastCell] clues::last_cell;
    Easy: [AllowedDigits] clues::allowed_digits;
    Easy: [Combinations] clues::combinations;
    Easy: [Bounds] clues::bounds;
    Easy: [PairRule] clues::pair_rule;

    Medium: [Innie, Outie] clues::area_of_one_cell;
    Medium: [LockedPair] with!(subsets::locked, 2);
    Medium: [Pointing, Claiming] locked::in_two_houses;
    Medium: [Pointing, Claiming] locked::by_common_peers;
    Medium: [NakedPair] with!(subsets::naked, 2);
    Medium: [NeededDigit] clues::needed_digit;
    Medium: [Arrangements, NeededDigit] clues::rule_of_few_cells;
    Medium: [HiddenPair] with!(subsets::hidden, 2);
    Medium: [LockedTriple] with!(subsets::locked, 3);
    Medium: [NakedTriple] with!(subsets::naked, 3);
    Medium: [HiddenTriple] with!(subsets::hidden, 3);

    Hard: [InniesAndOuties] clues::area_of_few_cells;
    Hard: [Leftovers] leftovers::find;
    Hard: [Arrangements, NeededDigit] clues::rule_of_many_cells;
    Hard: [XWing] with!(fish::plain, 2);
    Hard: [Swordfish] with!(fish::plain, 3);
    Hard: [NakedQuad] with!(subsets::naked, 4);
    Hard: [HiddenQuad] with!(subsets::hidden, 4);
    Hard: [RemotePair] with!(chains::find, &chains::REMOTE_PAIR);
    Hard: [BugPlusOne] uniqueness::bug_plus_one;
    Hard: [Skyscraper, TwoStringKite, TurbotFish] with!(chains::find, &chains::TURBOT_FISH);
    Hard: [EmptyRectangle] with!(chains::find, &chains::EMPTY_RECTANGLE);
    Hard: [XyWing] with!(wings::find, 2);
    Hard: [WWing] with!(chains::find, &chains::W_WING);
    Hard: [XyzWing] with!(wings::find, 3);
    Hard: [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueRectangle6,
        HiddenRectangle] uniqueness::rectangles;
    Hard: [Jellyfish] with!(fish::plain, 4);

    Expert: [FinnedXWing, SashimiXWing] with!(fish::finned, 2);
    Expert: [FinnedSwordfish, SashimiSwordfish] with!(fish::finned, 3);
    Expert: [FinnedJellyfish, SashimiJellyfish] with!(fish::finned, 4);
    Expert: [InniesAndOuties] clues::area_of_many_cells;
    Expert: [XChain] with!(chains::find, &chains::X_CHAIN);
    Expert: [XyChain] with!(chains::find, &chains::XY_CHAIN);
    Expert: [Aic, DiscontinuousLoop, ContinuousLoop] with!(chains::find, &chains::AIC);
    Expert: [GroupedAic, GroupedDiscontinuousLoop, GroupedContinuousLoop] with!(chains::find, &chains::GROUPED);
    Expert: [AlsXz] with!(chains::find, &chains::ALS_XZ);
    Expert: [AlsXyWing] with!(chains::find, &chains::ALS_XY_WING);
    Expert: [AlsChain] with!(chains::find, &chains::ALS_CHAIN);
    Expert: [GroupedAic, GroupedDiscontinuousLoop, GroupedContinuousLoop] with!(chains::find, &chains::ANY_CHAIN);

    Extreme: [WhatIf, Nishio, MultipleChains, DynamicChains, DynamicChainsPlus, NestedChains] last_resort;
};

/// A classic puzzle gets Sudoku Explainer's forcing chains, and any other a what-if.
fn last_resort(scan: &Scan<'_>, found: Found<'_>) -> Flow {
    if !scan.position.structure.is_classic() {
        return what_if::find(scan, found);
    }
    let options = std::array::from_fn(|cell| scan.position.options(cell) as u16);
    match se::branching_chain(&options, scan.context.resources) {
        Ok(step) => step.map_or(GO_ON, found),
        Err(TimedOut) => ControlFlow::Break(Stop::TimedOut),
    }
}
