//! Describes each chain technique, such as the W-Wing or the XY-chain, by the links and lengths that it may have.

use super::graph::{CELL, GROUP, Graph, PAIR, SET, Strong};
use super::shape::{Ends, Path};
use crate::logic::Technique::{self, *};
use crate::logic::techniques::Position;
use std::ops::RangeInclusive;

/// The most strong links that a chain may have.
const LONGEST: usize = 14;

pub(in crate::logic::techniques) struct ChainSpec {
    /// The kinds that the strong links may be of: one item for all, or one for each link of a fixed length.
    pub(super) kinds: &'static [u8],
    pub(super) lengths: RangeInclusive<usize>,
    /// Whether a weak link must keep the digit.
    keeps_digit: bool,
    /// Whether all its cells must have the same two candidates.
    keeps_pair: bool,
    starts_in_box: bool,
    /// Whether a chain whose ends conflict counts as a loop.
    may_close: bool,
    /// Whether this is the last chain technique to be tried. Only that one looks for the longest chains.
    pub(super) is_last: bool,
    /// Names a chain, or returns `None` if its shape belongs to another technique.
    name: fn(&Path<'_>) -> Option<Technique>,
}

macro_rules! specs {
    ($($name:ident: $kinds:expr, $lengths:expr, $shape:expr $(, $flag:ident)*;)+) => {$(
        pub(in crate::logic::techniques) const $name: ChainSpec = {
            let spec = ChainSpec {
                kinds: &$kinds,
                lengths: $lengths,
                keeps_digit: false,
                keeps_pair: false,
                starts_in_box: false,
                may_close: false,
                is_last: false,
                name: $shape,
            };
            $(let spec = ChainSpec { $flag: true, ..spec };)*
            spec
        };
    )+};
}

// Each entry has the kinds of strong link, the number of them, the function that names a chain, and the flags that are
// set.
specs! {
    TURBOT_FISH: [PAIR], 2..=2, |path| path.turbot_fish(), keeps_digit;
    EMPTY_RECTANGLE: [PAIR | GROUP, PAIR], 2..=2,
        |path| path.is_empty_rectangle().then_some(EmptyRectangle), keeps_digit, starts_in_box;
    W_WING: [CELL, PAIR, CELL], 3..=3, |path| path.has_like_ends().then_some(WWing), keeps_digit;
    REMOTE_PAIR: [CELL], 4..=LONGEST, |path| path.has_like_ends().then_some(RemotePair), keeps_digit, keeps_pair;
    X_CHAIN: [PAIR], 3..=LONGEST, |_| Some(XChain), keeps_digit;
    XY_CHAIN: [CELL], 4..=LONGEST, |path| path.has_like_ends().then_some(XyChain), keeps_digit;
    AIC: [CELL | PAIR], 1..=LONGEST, |path| Some(path.general_name()), may_close;
    GROUPED: [CELL | PAIR | GROUP], 1..=LONGEST, |path| path.has(GROUP).then(|| path.general_name()), may_close;
    ALS_XZ: [CELL | SET], 2..=2,
        |path| (path.has(SET) && (path.has_like_ends() || path.is_loop)).then_some(AlsXz), keeps_digit, may_close;
    ALS_XY_WING: [CELL | SET], 3..=3,
        |path| (path.has(SET) && path.has_like_ends()).then_some(AlsXyWing), keeps_digit;
    ALS_CHAIN: [CELL | SET], 4..=LONGEST,
        |path| (path.has(SET) && path.has_like_ends()).then_some(AlsChain), keeps_digit;
    ANY_CHAIN: [CELL | PAIR | GROUP | SET], 1..=LONGEST, |path| Some(path.general_name()), may_close, is_last;
}

impl ChainSpec {
    /// Makes a named chain of the nodes and links. Returns `None` if it removes nothing, or has the wrong shape.
    pub(super) fn path<'a>(
        &self,
        position: &'a Position,
        graph: &'a Graph,
        nodes: Vec<usize>,
        links: Vec<Strong>,
    ) -> Option<Path<'a>> {
        let ends = match (self.may_close, self.keeps_pair) {
            (true, _) => Ends::MayClose,
            (_, true) => Ends::HoldPair,
            _ => Ends::Open,
        };
        let mut path = Path::new(position, graph, ends, nodes, links)?;
        path.technique = (self.name)(&path)?;
        Some(path)
    }

    /// Whether `link` may be strong link number `length`, counted from 1, of a chain from `start`.
    #[inline]
    pub(super) fn takes(&self, position: &Position, graph: &Graph, start: usize, length: usize, link: &Strong) -> bool {
        link.kind & self.kinds[length.min(self.kinds.len()) - 1] != 0
            && (!self.keeps_pair || graph.strong.of(start)[0].mask == link.mask)
            && (!self.starts_in_box || length > 1 || position.structure.houses[usize::from(link.house)].is_box())
    }

    #[inline]
    pub(super) fn weak_links(&self, graph: &Graph, node: usize) -> impl Iterator<Item = usize> {
        let digit = graph.first_of(node).digit;
        let others = graph.weak.of(node).iter().map(|&other| other as usize);
        others.filter(move |&other| !self.keeps_digit || graph.first_of(other).digit == digit)
    }
}
