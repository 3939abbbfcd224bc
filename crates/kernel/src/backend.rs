//! Choosing the instructions at run time.

use crate::frame::Frame;
use crate::round::wide::Lanes;
use crate::schedule::own::Batch;
use crate::tile::Node;
use crate::tree::Tree;
use crate::{Digits, Puzzles, vector};

type ShareLanes = unsafe fn(&mut Lanes, &mut [Tree], usize, Option<&mut Vec<Digits>>) -> usize;
type Alone = unsafe fn(&mut Vec<Node>, &mut Tree, usize, Option<&mut Vec<Digits>>);

/// The search, compiled for one kind of processor.
///
/// A back end comes only from detection, so holding one proves that this processor can run it.
/// All of them give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    pub(crate) name: &'static str,
    pub(crate) lanes: usize,
    pub(crate) own_lanes: unsafe fn(&mut Lanes, &mut Batch<'_>),
    pub(crate) share_lanes: ShareLanes,
    pub(crate) alone: Alone,
    pub(crate) load: unsafe fn(Puzzles<'_>, usize, &mut Frame),
}

/// Compiles the generic search for the vectors of its two layouts, with their target features.
macro_rules! entry_points {
    ($name:literal, $vector:expr, $tiles:expr, $lanes:expr $(, $features:literal)?) => {{
        use $crate::round::wide::{self, Lanes};
        use $crate::round::{Kind, Verdicts};
        use $crate::schedule::{alone, own, shared};
        use $crate::{Digits, Tree};

        // One copy of each round serves all schedules, and keeps the code within the processor's cache.
        $(#[target_feature(enable = $features)])?
        #[inline(never)]
        fn round<const PAIRS: bool>(lanes: &mut Lanes) -> Verdicts {
            wide::round::<_, PAIRS>($vector, lanes)
        }

        $(#[target_feature(enable = $features)])?
        #[inline]
        fn any_round(lanes: &mut Lanes, kind: Kind) -> Verdicts {
            if kind == Kind::Givens { round::<false>(lanes) } else { round::<true>(lanes) }
        }

        $(#[target_feature(enable = $features)])?
        fn own_lanes(lanes: &mut Lanes, batch: &mut own::Batch<'_>) {
            own::own_lanes($vector, lanes, batch, |lanes, kind| any_round(lanes, kind))
        }

        $(#[target_feature(enable = $features)])?
        fn share_lanes(lanes: &mut Lanes, trees: &mut [Tree], rounds: usize, list: Option<&mut Vec<Digits>>) -> usize {
            shared::share_lanes($vector, lanes, trees, rounds, list, |lanes, kind| any_round(lanes, kind))
        }

        $(#[target_feature(enable = $features)])?
        fn alone(stack: &mut Vec<$crate::tile::Node>, tree: &mut Tree, rounds: usize, list: Option<&mut Vec<Digits>>) {
            match tree.kind {
                Kind::Givens => alone::alone::<_, _, false>(($vector, $tiles), stack, tree, rounds, list),
                Kind::Candidates => alone::alone::<_, _, true>(($vector, $tiles), stack, tree, rounds, list),
            }
        }

        $(#[target_feature(enable = $features)])?
        fn load(puzzles: $crate::Puzzles<'_>, index: usize, frame: &mut $crate::frame::Frame) {
            puzzles.load($vector, index, frame)
        }

        Backend { name: $name, lanes: $lanes, own_lanes, share_lanes, alone, load }
    }};
}
pub(crate) use entry_points;

impl Backend {
    /// The back ends that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            vector::avx512::detect(),
            #[cfg(target_arch = "x86_64")]
            vector::avx2::detect(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Some(vector::neon::backend()),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(vector::simd128::backend()),
            // Beside SIMD it would only make a page's download longer.
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Some(vector::portable::backend()),
        ]
        .into_iter()
        .flatten()
    }

    /// The fastest back end for this processor.
    pub fn best() -> Self {
        Self::available().next().unwrap_or_else(vector::portable::backend)
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Runs `work` with this back end's instructions. Only what is inlined into it gains from them.
    #[inline(always)]
    pub fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx512bw,avx512vl,bmi1,bmi2,popcnt")]
            fn avx512<T>(work: impl FnOnce() -> T) -> T {
                work()
            }

            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }

            match self.name {
                // SAFETY: only detection, which has found these features, makes a back end of this name.
                "avx512" => return unsafe { avx512(work) },
                // SAFETY: likewise.
                "avx2" => return unsafe { avx2(work) },
                _ => {}
            }
        }
        work()
    }

    pub(crate) fn own_lanes(self, lanes: &mut Lanes, batch: &mut Batch<'_>) {
        // SAFETY: the function is unsafe only for its target features, which detection has found.
        unsafe { (self.own_lanes)(lanes, batch) }
    }

    pub(crate) fn load(self, puzzles: Puzzles<'_>, index: usize, frame: &mut Frame) {
        // SAFETY: the function is unsafe only for its target features, which detection has found.
        unsafe { (self.load)(puzzles, index, frame) }
    }

    pub(crate) fn alone(self, stack: &mut Vec<Node>, tree: &mut Tree, rounds: usize, list: Option<&mut Vec<Digits>>) {
        // SAFETY: the function is unsafe only for its target features, which detection has found.
        unsafe { (self.alone)(stack, tree, rounds, list) }
    }

    pub(crate) fn share_lanes(
        self,
        lanes: &mut Lanes,
        trees: &mut [Tree],
        rounds: usize,
        solutions: Option<&mut Vec<Digits>>,
    ) -> usize {
        // SAFETY: the function is unsafe only for its target features, which detection has found.
        unsafe { (self.share_lanes)(lanes, trees, rounds, solutions) }
    }
}
