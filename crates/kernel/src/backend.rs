//! Choosing the instructions at run time.

use crate::schedule::AnyScheduler;
use crate::vector;

/// The search, compiled for one kind of processor.
///
/// A back end comes only from detection, so holding one proves that this processor can run it.
/// All of them give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    pub(crate) name: &'static str,
    pub(crate) new_scheduler: fn() -> Box<dyn AnyScheduler>,
}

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
        Self::available().next().expect("the last back end needs no detection")
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Runs `work` with this back end's instructions. Only what is inlined into it gains from them.
    #[inline(always)]
    pub fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
        vector::with_instructions(self, work)
    }
}
