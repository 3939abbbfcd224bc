//! The choice of vector instructions.

use ninefold_kernel::Backend;

/// A set of vector instructions that this processor has. All give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Simd(pub(super) Backend);

impl Simd {
    /// All that this processor can run, fastest first. The last is `portable`, except in WebAssembly with `simd128`.
    pub fn available() -> impl Iterator<Item = Self> {
        Backend::available().map(Self)
    }

    /// `avx512`, `avx2`, `neon`, `simd128` (WebAssembly) or `portable`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}
