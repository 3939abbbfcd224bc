//! How f-puzzles spells our rules, for reading its puzzles and for writing them.

use crate::grid::RuleKind;
use crate::rules::kind_named;

/// The f-puzzles key of a rule, and the form of the items under that key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    Flag(&'static str),
    /// An item of `negative`.
    Negative(&'static str),
    Cell(&'static str),
    Cells(&'static str),
    /// Cells with this letter for a value.
    Letter(&'static str, &'static str),
    Lines(&'static str),
    Outside(&'static str),
    Diagonal(&'static str),
    Arrow(&'static str),
    Clone(&'static str),
}

const SPELLINGS: &[(&str, Spelling)] = &[
    ("falling-diagonal", Spelling::Flag("diagonal-")),
    ("rising-diagonal", Spelling::Flag("diagonal+")),
    ("antiknight", Spelling::Flag("antiknight")),
    ("antiking", Spelling::Flag("antiking")),
    ("disjoint", Spelling::Flag("disjointgroups")),
    ("cage", Spelling::Cells("killercage")),
    ("thermo", Spelling::Lines("thermometer")),
    ("slow-thermo", Spelling::Lines("slowthermometer")),
    ("arrow", Spelling::Arrow("arrow")),
    ("white-dot", Spelling::Cells("difference")),
    ("black-dot", Spelling::Cells("ratio")),
    ("no-white-dots", Spelling::Flag("nonconsecutive")),
    ("no-black-dots", Spelling::Negative("ratio")),
    ("x-sign", Spelling::Letter("xv", "X")),
    ("v-sign", Spelling::Letter("xv", "V")),
    ("no-xv", Spelling::Negative("xv")),
    ("palindrome", Spelling::Lines("palindrome")),
    ("whisper", Spelling::Lines("whispers")),
    ("renban", Spelling::Lines("renban")),
    ("region-sum", Spelling::Lines("regionsumline")),
    ("between", Spelling::Lines("betweenline")),
    ("lockout", Spelling::Lines("lockout")),
    ("entropic", Spelling::Lines("entropicline")),
    ("modular", Spelling::Lines("modularline")),
    ("nabner", Spelling::Lines("nabner")),
    ("zipper", Spelling::Lines("zipperline")),
    ("double-arrow", Spelling::Lines("doublearrow")),
    ("little-killer", Spelling::Diagonal("littlekillersum")),
    ("distinct", Spelling::Cells("extraregion")),
    ("quadruple", Spelling::Cells("quadruple")),
    ("odd", Spelling::Cell("odd")),
    ("even", Spelling::Cell("even")),
    ("minimum", Spelling::Cell("minimum")),
    ("maximum", Spelling::Cell("maximum")),
    ("clone", Spelling::Clone("clone")),
    ("row-indexer", Spelling::Cells("rowindexer")),
    ("column-indexer", Spelling::Cells("columnindexer")),
    ("box-indexer", Spelling::Cells("boxindexer")),
    ("sandwich", Spelling::Outside("sandwichsum")),
    ("x-sum", Spelling::Outside("xsum")),
    ("skyscraper", Spelling::Outside("skyscraper")),
];

impl Spelling {
    pub(crate) fn all() -> impl Iterator<Item = (&'static RuleKind, Self)> {
        SPELLINGS.iter().filter_map(|&(name, spelling)| Some((kind_named(name)?, spelling)))
    }

    pub(crate) fn of(kind: &RuleKind) -> Option<Self> {
        SPELLINGS.iter().find(|(name, _)| *name == kind.name).map(|&(_, spelling)| spelling)
    }

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Negative(_) => "negative",
            Self::Flag(key) | Self::Cell(key) | Self::Cells(key) | Self::Letter(key, _) | Self::Lines(key) => key,
            Self::Outside(key) | Self::Diagonal(key) | Self::Arrow(key) | Self::Clone(key) => key,
        }
    }
}
