//! The vector operations for any processor. They build on glam's vectors of four, which use SSE2
//! or NEON where there is one.

use super::instructions::{Block, Kernel, Vector};
use glam::Vec4;

#[inline(never)]
pub fn run(kernel: impl Kernel) {
    kernel.run::<Portable>();
}

#[derive(Clone, Copy)]
struct Portable([Vec4; 4]);

/// An array with this `value` at each of four places. A loop would be far slower to compile.
macro_rules! four {
    ($index:ident => $value:expr) => {
        [four!(0, $index => $value), four!(1, $index => $value), four!(2, $index => $value), four!(3, $index => $value)]
    };
    ($number:literal, $index:ident => $value:expr) => {{
        let $index: usize = $number;
        $value
    }};
}

macro_rules! on_floats {
    ($($name:ident($a:ident, $b:ident) => $value:expr;)*) => {$(
        #[inline]
        fn $name(self, other: Self) -> Self {
            Self(four!(part => {
                let $a = self.0[part];
                let $b = other.0[part];
                $value
            }))
        }
    )*};
}

impl Portable {
    #[inline]
    fn on_bits(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(four!(part => {
            let a = self.0[part].to_array();
            let b = other.0[part].to_array();
            Vec4::from(four!(lane => f32::from_bits(operation(a[lane].to_bits(), b[lane].to_bits()))))
        }))
    }
}

impl Vector for Portable {
    on_floats! {
        add(a, b) => a + b;
        sub(a, b) => a - b;
        mul(a, b) => a * b;
        div(a, b) => a / b;
        min(a, b) => Vec4::select(a.cmplt(b), a, b);
        max(a, b) => Vec4::select(b.cmplt(a), a, b);
    }

    #[inline]
    fn splat(bits: u32) -> Self {
        Self([Vec4::splat(f32::from_bits(bits)); 4])
    }

    #[inline]
    fn load(block: &Block) -> Self {
        let parts: [[f32; 4]; 4] = bytemuck::cast(block.0);
        Self(four!(part => Vec4::from(parts[part])))
    }

    #[inline]
    fn store(self) -> Block {
        Block(bytemuck::cast(four!(part => self.0[part].to_array())))
    }

    #[inline]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(four!(part => {
            Vec4::select(self.0[part].cmplt(other.0[part]), then.0[part], otherwise.0[part])
        }))
    }

    #[inline]
    fn is_any_less(self, other: Self) -> bool {
        let [a, b, c, d] = four!(part => self.0[part].cmplt(other.0[part]));
        (a | b | c | d).any()
    }

    #[inline]
    fn and_bits(self, other: Self) -> Self {
        self.on_bits(other, |a, b| a & b)
    }

    #[inline]
    fn add_bits(self, other: Self) -> Self {
        self.on_bits(other, u32::wrapping_add)
    }

    #[inline]
    fn sub_bits(self, other: Self) -> Self {
        self.on_bits(other, u32::wrapping_sub)
    }

    #[inline]
    fn mul_bits(self, other: Self) -> Self {
        self.on_bits(other, u32::wrapping_mul)
    }

    #[inline]
    fn shift_bits_left(self, count: u32) -> Self {
        self.on_bits(self, |bits, _| bits << count)
    }

    #[inline]
    fn shift_bits_right(self, count: u32) -> Self {
        self.on_bits(self, |bits, _| bits >> count)
    }

    #[inline]
    fn float_of_bits(self) -> Self {
        self.on_bits(self, |bits, _| (bits as i32 as f32).to_bits())
    }

    #[inline]
    fn unzip(self, other: Self) -> [Self; 2] {
        let pairs: [[Vec4; 2]; 4] = four!(part => {
            let source = if part < 2 { self.0 } else { other.0 };
            [source[part % 2 * 2], source[part % 2 * 2 + 1]]
        });
        let even = |[a, b]: [Vec4; 2]| Vec4::new(a.x, a.z, b.x, b.z);
        let odd = |[a, b]: [Vec4; 2]| Vec4::new(a.y, a.w, b.y, b.w);
        [Self(four!(part => even(pairs[part]))), Self(four!(part => odd(pairs[part])))]
    }

    #[inline(never)]
    fn look_up_bits(self, table: &[u32]) -> Self {
        let last = table.len() - 1;
        self.on_bits(self, |index, _| table[last.min(index as usize)])
    }
}
