//! The vector operations in two AVX2 registers.
//!
//! SAFETY, for the whole file: only `run` names the type, and it is called only with AVX2.

use super::instructions::{Block, Kernel, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

#[target_feature(enable = "avx2")]
pub fn run(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

#[derive(Clone, Copy)]
struct Avx2([__m256; 2]);

/// A vector with this `value` in each `half`.
macro_rules! each {
    ($half:ident => $value:expr) => {
        unsafe { Avx2([each!(0, $half => $value), each!(1, $half => $value)]) }
    };
    ($number:literal, $half:ident => $value:expr) => {{
        let $half = $number;
        $value
    }};
}

impl Avx2 {
    #[inline(always)]
    fn bits(self, half: usize) -> __m256i {
        unsafe { _mm256_castps_si256(self.0[half]) }
    }

    #[inline(always)]
    fn with_middle_quarters_swapped(self) -> Self {
        each!(half => _mm256_castsi256_ps(_mm256_permute4x64_epi64::<0b11_01_10_00>(self.bits(half))))
    }
}

macro_rules! on_floats {
    ($($name:ident => $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            each!(half => $instruction(self.0[half], other.0[half]))
        }
    )*};
}

macro_rules! on_bits {
    ($($name:ident => $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            each!(half => _mm256_castsi256_ps($instruction(self.bits(half), other.bits(half))))
        }
    )*};
}

impl Vector for Avx2 {
    on_floats! {
        add => _mm256_add_ps;
        sub => _mm256_sub_ps;
        mul => _mm256_mul_ps;
        div => _mm256_div_ps;
        min => _mm256_min_ps;
        max => _mm256_max_ps;
    }

    on_bits! {
        and_bits => _mm256_and_si256;
        add_bits => _mm256_add_epi32;
        sub_bits => _mm256_sub_epi32;
        mul_bits => _mm256_mullo_epi32;
    }

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Self([unsafe { _mm256_set1_ps(f32::from_bits(bits)) }; 2])
    }

    #[inline(always)]
    fn load(block: &Block) -> Self {
        Self(unsafe { transmute::<Block, [__m256; 2]>(*block) })
    }

    #[inline(always)]
    fn store(self) -> Block {
        unsafe { transmute::<[__m256; 2], Block>(self.0) }
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        each!(half => {
            let is_less = _mm256_cmp_ps::<_CMP_LT_OQ>(self.0[half], other.0[half]);
            _mm256_blendv_ps(otherwise.0[half], then.0[half], is_less)
        })
    }

    #[inline(always)]
    fn is_any_less(self, other: Self) -> bool {
        let Self([low, high]) =
            each!(half => _mm256_cmp_ps::<_CMP_LT_OQ>(self.0[half], other.0[half]));
        unsafe { _mm256_movemask_ps(_mm256_or_ps(low, high)) != 0 }
    }

    #[inline(always)]
    fn shift_bits_left(self, count: u32) -> Self {
        let counts = Self::splat(count).bits(0);
        each!(half => _mm256_castsi256_ps(_mm256_sllv_epi32(self.bits(half), counts)))
    }

    #[inline(always)]
    fn shift_bits_right(self, count: u32) -> Self {
        let counts = Self::splat(count).bits(0);
        each!(half => _mm256_castsi256_ps(_mm256_srlv_epi32(self.bits(half), counts)))
    }

    #[inline(always)]
    fn float_of_bits(self) -> Self {
        each!(half => _mm256_cvtepi32_ps(self.bits(half)))
    }

    #[inline(always)]
    fn unzip(self, other: Self) -> [Self; 2] {
        let sources = [self.0, other.0];
        let even =
            each!(half => _mm256_shuffle_ps::<0b10_00_10_00>(sources[half][0], sources[half][1]));
        let odd =
            each!(half => _mm256_shuffle_ps::<0b11_01_11_01>(sources[half][0], sources[half][1]));
        [even.with_middle_quarters_swapped(), odd.with_middle_quarters_swapped()]
    }

    #[inline(always)]
    fn look_up_bits(self, table: &[u32]) -> Self {
        let last = i32::try_from(table.len()).unwrap_or(i32::MAX) - 1;
        assert!(last >= 0);
        // SAFETY: no index is past `last`.
        each!(half => {
            let indices = _mm256_min_epu32(self.bits(half), _mm256_set1_epi32(last));
            _mm256_i32gather_ps::<4>(table.as_ptr().cast(), indices)
        })
    }
}
