//! Chooses the vector instructions at run time.

use super::portable::{PORTABLE, ROWS, Words};
use crate::Backend;
use crate::schedule::Scheduler;

impl Backend {
    /// The back ends that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            super::avx512::detect(),
            #[cfg(target_arch = "x86_64")]
            super::avx2::detect(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Some(super::neon::backend()),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(super::simd128::backend()),
            // WebAssembly with SIMD leaves it out, to keep the download small.
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Some(portable_backend()),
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
                // SAFETY: only detection, which has found AVX-512, makes a back end of this name.
                "avx512" => return unsafe { avx512(work) },
                // SAFETY: only detection, which has found AVX2, makes a back end of this name.
                "avx2" => return unsafe { avx2(work) },
                _ => {}
            }
        }
        work()
    }
}

#[allow(dead_code, reason = "WebAssembly with SIMD has no use for it")]
fn portable_backend() -> Backend {
    Backend { name: "portable", new_scheduler: || Scheduler::boxed(Words(0, 0), PORTABLE, ROWS) }
}
