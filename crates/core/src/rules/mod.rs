//! The kinds of rule. A new one is a file here, and its line in the registry.

mod add;
mod json;

use crate::grid::{Invention, Kind};

pub(crate) use cage::CAGE;
pub(crate) use candidates::CANDIDATES;
pub(crate) use distinct::DISTINCT;
use sum::SUM;

macro_rules! registry {
    ($($file:ident: $($kind:ident),+;)+) => {
        $(mod $file;)+
        pub(crate) static KINDS: &[&Kind] = &[$($(&$file::$kind),+),+];
    };
}

registry! {
    diagonals: X, FALLING, RISING;
    windoku: WINDOKU;
    chess: ANTIKNIGHT, ANTIKING;
    disjoint: DISJOINT;
    cage: CAGE;
    candidates: CANDIDATES;
    thermo: THERMO, SLOW_THERMO;
    arrow: ARROW;
    dots: WHITE_DOT, BLACK_DOT, NO_WHITE_DOTS, NO_BLACK_DOTS, NON_CONSECUTIVE;
    xv: X_SIGN, V_SIGN, NO_XV;
    palindrome: PALINDROME;
    whisper: WHISPER;
    renban: RENBAN;
    region_sum: REGION_SUM;
    between: BETWEEN, LOCKOUT;
    entropic: ENTROPIC;
    modular: MODULAR;
    nabner: NABNER;
    zipper: ZIPPER;
    double_arrow: DOUBLE_ARROW;
    sum: SUM, LITTLE_KILLER;
    distinct: DISTINCT;
    quadruple: QUADRUPLE;
    parity: ODD, EVEN;
    comparison: GREATER_THAN, MINIMUM, MAXIMUM;
    clone: CLONE, SAME_DIGITS;
    indexer: ROW_INDEXER, COLUMN_INDEXER, BOX_INDEXER;
    sandwich: SANDWICH;
    x_sum: X_SUM;
    skyscraper: SKYSCRAPER;
    table: TABLE;
}

pub(crate) fn kind_named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().copied().find(|kind| kind.name == name)
}

pub(crate) fn inventions() -> impl Iterator<Item = Invention> {
    KINDS.iter().filter_map(|kind| kind.invention)
}
