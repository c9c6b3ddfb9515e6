//! The vector operations in one AVX-512 register.
//!
//! SAFETY, for the whole file: only `run` names the type, and it is called only with AVX-512.

use super::instructions::{Block, Kernel, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

#[target_feature(enable = "avx512f")]
pub fn run(kernel: impl Kernel) {
    kernel.run::<Avx512>();
}

#[derive(Clone, Copy)]
struct Avx512(__m512);

impl Avx512 {
    #[inline(always)]
    fn of_bits(bits: __m512i) -> Self {
        Self(unsafe { _mm512_castsi512_ps(bits) })
    }

    #[inline(always)]
    fn bits(self) -> __m512i {
        unsafe { _mm512_castps_si512(self.0) }
    }
}

macro_rules! on_floats {
    ($($name:ident => $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

macro_rules! on_bits {
    ($($name:ident => $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self::of_bits(unsafe { $instruction(self.bits(), other.bits()) })
        }
    )*};
}

impl Vector for Avx512 {
    on_floats! {
        add => _mm512_add_ps;
        sub => _mm512_sub_ps;
        mul => _mm512_mul_ps;
        div => _mm512_div_ps;
        min => _mm512_min_ps;
        max => _mm512_max_ps;
    }

    on_bits! {
        and_bits => _mm512_and_si512;
        add_bits => _mm512_add_epi32;
        sub_bits => _mm512_sub_epi32;
        mul_bits => _mm512_mullo_epi32;
    }

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Self::of_bits(unsafe { _mm512_set1_epi32(bits as i32) })
    }

    #[inline(always)]
    fn load(block: &Block) -> Self {
        Self(unsafe { transmute::<Block, __m512>(*block) })
    }

    #[inline(always)]
    fn store(self) -> Block {
        unsafe { transmute::<__m512, Block>(self.0) }
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        unsafe {
            let is_less = _mm512_cmp_ps_mask::<_CMP_LT_OQ>(self.0, other.0);
            Self(_mm512_mask_blend_ps(is_less, otherwise.0, then.0))
        }
    }

    #[inline(always)]
    fn is_any_less(self, other: Self) -> bool {
        unsafe { _mm512_cmp_ps_mask::<_CMP_LT_OQ>(self.0, other.0) != 0 }
    }

    #[inline(always)]
    fn shift_bits_left(self, count: u32) -> Self {
        Self::of_bits(unsafe { _mm512_sllv_epi32(self.bits(), Self::splat(count).bits()) })
    }

    #[inline(always)]
    fn shift_bits_right(self, count: u32) -> Self {
        Self::of_bits(unsafe { _mm512_srlv_epi32(self.bits(), Self::splat(count).bits()) })
    }

    #[inline(always)]
    fn float_of_bits(self) -> Self {
        Self(unsafe { _mm512_cvtepi32_ps(self.bits()) })
    }

    #[inline(always)]
    fn unzip(self, other: Self) -> [Self; 2] {
        let even = Self::load(&Block([0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]));
        let odd = even.add_bits(Self::splat(1));
        unsafe {
            let first = Self(_mm512_permutex2var_ps(self.0, even.bits(), other.0));
            let second = Self(_mm512_permutex2var_ps(self.0, odd.bits(), other.0));
            [first, second]
        }
    }

    #[inline(always)]
    fn look_up_bits(self, table: &[u32]) -> Self {
        let last = i32::try_from(table.len()).unwrap_or(i32::MAX) - 1;
        assert!(last >= 0);
        // SAFETY: no index is past `last`.
        unsafe {
            let indices = _mm512_min_epu32(self.bits(), _mm512_set1_epi32(last));
            Self::of_bits(_mm512_i32gather_epi32::<4>(indices, table.as_ptr().cast()))
        }
    }
}
