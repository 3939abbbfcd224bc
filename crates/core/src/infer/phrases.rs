//! The phrases by which setters state each kind of rule. [`Sentence::has`](super::prose::Sentence::has) explains their
//! syntax. They are matched after `prose` has replaced synonyms, so " sum " also finds "adds" and "total".

use super::shapes::Look::{self, *};

/// A kind of rule that a group of drawings may stand for.
pub(super) struct Meaning {
    pub(super) kind: &'static str,
    /// The ways in which the rule may be drawn. The first is the usual one.
    pub(super) looks: &'static [Look],
    /// The names of its usual colours, separated by spaces. `any` means that its look suggests it in any colour.
    pub(super) usual: &'static str,
    pub(super) phrase: &'static str,
}

const fn meaning(kind: &'static str, looks: &'static [Look], usual: &'static str, phrase: &'static str) -> Meaning {
    Meaning { kind, looks, usual, phrase }
}

const LINES: &[Look] = &[Line, Dumbbell];

#[rustfmt::skip]
pub(super) const MEANINGS: &[Meaning] = &[
    meaning("whisper", LINES, "green", "whisper|differ/apart&least/ more /minimum/greater&!lockout/diamond/dot/orthogonal"),
    meaning("renban", &[Line, Dumbbell, Shading, BareCage], "purple pink", "renban|consecutive& set/order/sequence/ run /string&!nabner/ low /147/1 4 7/modul/entrop/not 2/not pair/dot/ odd "),
    meaning("nabner", LINES, "yellow", "nabner|consecutive&not 2/not pair/not consecutive/not be consecutive/not be the same& line"),
    meaning("region-sum", LINES, "blue", "region sum|box/region/segment& sum &same/ n &!zipper/ cage/outside"),
    meaning("palindrome", LINES, "grey", "palindrom|same&backward/both direction/either direction/either end/both ends/both ways/revers&! sum "),
    meaning("entropic", LINES, "peach", "entrop&!2x2/global| low & high &!2x2|123/1 2 3&456/4 5 6&789/7 8 9&!2x2/5 6 7"),
    meaning("modular", LINES, "teal", "modul/ mod 3/remainder/147/1 4 7&!2x2/global"),
    meaning("zipper", LINES, "", "zipper|equidistant/same distance/equally& sum "),
    meaning("parity-line", LINES, "", "parity& line| odd & even &alternat/adjacent/pair& line/alternat"),
    meaning("sum-line", LINES, "", "10 line| sum &group/string/segment&overlap/divided/broken/split&!box/region"),
    meaning("between", &[Dumbbell], "any", "between line/betweenline|between&circle/ ends /bulb&! sum / dot"),
    meaning("double-arrow", &[Dumbbell], "", "double arrow| sum &circles/circled/ ends & line"),
    meaning("lockout", &[Dumbbell], "", "lockout/lock out/diamond"),
    meaning("slow-thermo", &[Thermo], "", "slow|not decrease/stay the same/remain the same/stays the same/or same/not strictly/not have to increase"),
    meaning("thermo", &[Thermo], "any", "thermo/bulb/increas&!slow/not decrease/the same/or same"),
    meaning("arrow", &[Arrow], "any", "arrow"),
    meaning("distinct", &[Diagonal], "any", "diagonal"),
    meaning("white-dot", &[Dot], "white", "kropki&!black|consecutive/differ&dot/circle/separat/join/connect&! line/orthogonal/ not be / not contain/not consecutive"),
    meaning("black-dot", &[Dot], "black", "kropki&!white| ratio/double/twice/ half / 1 2 / 2 1 &dot/circle/separat/join/connect/ ratio&!arrow"),
    meaning("sum", &[Dot], "", " sum &dot/circle/diamond&separat/join/connect/between&!arrow/ line/ x / v "),
    meaning("x-sign", &[X], "any", " x / xv / xs "),
    meaning("v-sign", &[V], "any", " v / xv / vs "),
    meaning("greater-than", &[Pointer], "any", "inequal/ point/greater/smaller/larger/maxim/minim/fortress"),
    meaning("quadruple", &[Corner], "any", "quad|circle&adjacent/ 4 /around"),
    meaning("odd", &[Circle, Square, Shading], "grey", " odd &circle/square/cell/shaded/digit&! line/alternat"),
    meaning("even", &[Square, Circle, Shading], "grey", " even &circle/square/cell/shaded/digit&! line/alternat"),
    meaning("counting-circles", &[Circle], "", "counting circle|circle&how many/number of/many times/that many&circles"),
    meaning("maximum", &[Shading, Circle, Square], "", "fortress/maximum&!minimum|greater/larger/higher/bigger&adjacent/orthogonal&! line"),
    meaning("minimum", &[Shading, Circle, Square], "", "minimum&cell&!maximum|smaller/lower/less&adjacent/orthogonal&! line"),
    meaning("column-indexer", &[Shading], "", "index/ 159 /indicate/column number&column&!row index"),
    meaning("row-indexer", &[Shading], "", "index/indicate& row &!column index/ 159 "),
    meaning("clone", &[Shading, BareCage], "", "clone/cloning|same&same position/same place/same relative/same order/same arrangement/same shape&shade/colo/area/region/shape/cage&!box"),
    meaning("distinct", &[Shading, Circle, Square], "", "extra region/windoku|shade/colo/area/cells/region/circles/squares/window&repeat/ 1 9 / 1 to 9 /different digits/ once &!cage/ line/ row/diagonal/position/knight/adjacent"),
    meaning("cage", &[Cage], "any", "cage/killer&!may repeat/can repeat"),
    meaning("sum", &[Cage], "", "cage&may repeat/can repeat/repeats are allowed/repeats allowed/may be repeated/can be repeated/include repeat"),
    meaning("distinct", &[BareCage], "any", "cage/killer&repeat/ once /different/killer/distinct/unique"),
    meaning("distinct", &[HiddenCage], "any", "repeat"),
    meaning("little-killer", &[OutsideDiagonal], "any", "little killer|diagonal& sum "),
    meaning("sandwich", &[Outside], "", "sandwich|between& 1 & 9 / 6 & sum "),
    meaning("x-sum", &[Outside], "", " x sum / xsum|first x/first n & sum "),
    meaning("skyscraper", &[Outside], "", "skyscraper/building"),
    meaning("numbered-room", &[Outside], "", "numbered room| nth / xth / n th / x th &! sum "),
];

/// The phrase for any of the rules whose lines run between circles.
pub(super) const DUMBBELLS: &str =
    "between line/betweenline/double arrow/lockout| line&circles/circled/diamond&between/ sum ";

/// The phrase that says that a line's digits differ, in addition to whatever else the line means.
pub(super) const NO_REPEATS_ON_A_LINE: &str = " line&not repeat/not contain repeat/not be repeat/\
    not contain any repeat/not digit&!diagonal/cage/consecutive/nabner/renban";

/// The rules for the whole grid, each with its phrase.
#[rustfmt::skip]
pub(super) const WHOLE_GRID: [(&str, &str); 11] = [
    ("antiknight", "knight&anti/ not /different&!consecutive/ sum "),
    ("antiking", " king/antiking&anti/ not /different&!consecutive/ sum |touch/adjacent&diagonally&same& not &!consecutive"),
    ("non-consecutive", "non consecutive/nonconsecutive&! line/dot|consecutive& not &adjacent/orthogonal/edge/domino/next to/touch&! line/dot/cage/knight/kropki/unless"),
    ("disjoint", "disjoint|position/place/location/spot&box& not /different/each possible/every possible&same/corresponding/each possible/every possible&!clone"),
    ("x", "sudoku x|diagonals&main/long/both/major/ 2 / 1 9 / 1 to 9 &repeat/ once / 1 9 / 1 to 9 &!outside/ sum /may repeat/can repeat"),
    ("windoku", "windoku"),
    ("column-indexer", " 159 |column 1 /columns 1 &column 5 / 5 and 9 / 5 9 &indicate/index/ where /position"),
    ("global-entropy", "global entropy|2x2& low /123/1 2 3"),
    ("modular-squares", "global mod|2x2&147/1 4 7/remainder"),
    ("anti-taxicab", "taxicab"),
    ("dutch-flatmates", "flat mate/flatmate"),
];

/// The negative rules, which are about neighbours that have no dot or sign between them, each with its phrase.
#[rustfmt::skip]
pub(super) const NEGATIVES: [(&str, &str); 3] = [
    ("no-white-dots", " all /every&given&dot/kropki&! not &!black| all &given&white&! not |negative constraint&dot/kropki&! not |consecutive& not &unless/not dot/not a dot/not white/not separated/not joined/not connected&dot"),
    ("no-black-dots", " all /every&given&dot/kropki&! not &!white/consecutive| all &given&black/ratio&! not |negative constraint&dot/kropki&! not | ratio/double& not &adjacent/orthogonal/domino/unless/not dot/not a dot/not black"),
    ("no-xv", " all /every&given& x / xs / xv / v / vs / xvs &! not |negative constraint& x / xv &! not | not & sum & 5 & 10 &! all "),
];
