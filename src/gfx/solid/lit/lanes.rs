//! Arithmetic on 16 numbers, directions or colours at once.

use super::instructions::{Block, LANES, Vector};
use crate::gfx::Color;
use glam::Vec3;
use std::ops::{Add, Div, Mul, Sub};

/// Adding this to a number below four million leaves it, rounded, in the low bits.
const ROUNDER: f32 = 12_582_912.0;
const SIGN: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub struct Floats<V>(pub V);

impl<V: Vector> From<f32> for Floats<V> {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Self(V::splat(value.to_bits()))
    }
}

macro_rules! operators {
    ($($operator:ident $name:ident),*) => {$(
        impl<V: Vector, Other: Into<Self>> $operator<Other> for Floats<V> {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Other) -> Self {
                Self(self.0.$name(other.into().0))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl<V: Vector> Floats<V> {
    #[inline(always)]
    pub fn of(values: [f32; LANES]) -> Self {
        Self(V::load(&Block(bytemuck::cast(values))))
    }

    #[inline(always)]
    pub fn values(self) -> [f32; LANES] {
        bytemuck::cast(self.0.store().0)
    }

    /// The middles of the pixels from `left` on.
    #[inline(always)]
    pub fn columns(left: i32) -> Self {
        let middles =
            [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 11.5, 12.5, 13.5, 14.5, 15.5];
        Self::of(middles) + left as f32
    }

    /// The number that `count` bits of each word hold, from the bit `lowest` up.
    #[inline(always)]
    pub fn unpack(words: V, lowest: u32, count: u32) -> Self {
        Self(words.shift_bits_right(lowest).and_bits(V::splat((1 << count) - 1)).float_of_bits())
    }

    /// The nearest whole numbers, of which only the bits in `mask` are kept.
    #[inline(always)]
    pub fn whole(self, mask: V) -> V {
        (self + ROUNDER).0.and_bits(mask)
    }

    /// A whole number may give the one below it.
    #[inline(always)]
    pub fn floor(self) -> Self {
        self - 0.5 + ROUNDER - ROUNDER
    }

    #[inline(always)]
    pub fn fraction(self) -> Self {
        self - self.floor()
    }

    #[inline(always)]
    pub fn min(self, other: impl Into<Self>) -> Self {
        Self(self.0.min(other.into().0))
    }

    #[inline(always)]
    pub fn max(self, other: impl Into<Self>) -> Self {
        Self(self.0.max(other.into().0))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.and_bits(V::splat(!SIGN)))
    }

    /// Negated where `other` is negative.
    #[inline(always)]
    pub fn signed_as(self, other: Self) -> Self {
        Self(self.0.add_bits(other.0.and_bits(V::splat(SIGN))))
    }

    /// Kept between 0 and 1.
    #[inline(always)]
    pub fn share(self) -> Self {
        self.max(0.0).min(1.0)
    }

    /// One minus this.
    #[inline(always)]
    pub fn rest(self) -> Self {
        Self::from(1.0) - self
    }

    /// Goes evenly from 0 at `from` to 1 at `to`, and no further.
    #[inline(always)]
    pub fn ramp(self, from: f32, to: f32) -> Self {
        ((self - from) * (1.0 / (to - from))).share()
    }

    /// A share that leaves 0 and reaches 1 gently.
    #[inline(always)]
    pub fn eased(self) -> Self {
        self.squared() * (self * -2.0 + 3.0)
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        self * self
    }

    /// Within a thousandth. The processors' own estimates differ from each other.
    #[inline(always)]
    pub fn inverse_root(self) -> Self {
        let guess = Self(V::splat(0x5f1f_fff9).sub_bits(self.0.shift_bits_right(1)));
        guess * 0.703_952_25 * (Self::from(2.389_244_6) - self * guess * guess)
    }

    #[inline(always)]
    pub fn mix(self, other: impl Into<Self>, share: impl Into<Self>) -> Self {
        self + (other.into() - self) * share.into()
    }

    #[inline(always)]
    pub fn if_less(
        self,
        other: impl Into<Self>,
        then: impl Into<Self>,
        otherwise: impl Into<Self>,
    ) -> Self {
        Self(self.0.if_less(other.into().0, then.into().0, otherwise.into().0))
    }

    #[inline(always)]
    pub fn is_any_less(self, other: impl Into<Self>) -> bool {
        self.0.is_any_less(other.into().0)
    }

    #[inline(always)]
    pub fn is_any_more(self, other: impl Into<Self>) -> bool {
        other.into().is_any_less(self)
    }
}

/// Points or directions, or colours with red, green and blue from 0 to 255.
#[derive(Clone, Copy)]
pub struct Triples<V> {
    pub x: Floats<V>,
    pub y: Floats<V>,
    pub z: Floats<V>,
}

impl<V: Vector> From<Vec3> for Triples<V> {
    #[inline(always)]
    fn from(value: Vec3) -> Self {
        Self { x: value.x.into(), y: value.y.into(), z: value.z.into() }
    }
}

impl<V: Vector> From<Floats<V>> for Triples<V> {
    #[inline(always)]
    fn from(value: Floats<V>) -> Self {
        Self { x: value, y: value, z: value }
    }
}

impl<V: Vector> From<Color> for Triples<V> {
    #[inline(always)]
    fn from(color: Color) -> Self {
        let [red, green, blue] = color.rgb();
        Vec3::new(red.into(), green.into(), blue.into()).into()
    }
}

macro_rules! triple_operators {
    ($($operator:ident $name:ident),*) => {$(
        impl<V: Vector, Other: Into<Self>> $operator<Other> for Triples<V> {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Other) -> Self {
                let other = other.into();
                Self { x: self.x.$name(other.x), y: self.y.$name(other.y), z: self.z.$name(other.z) }
            }
        }
    )*};
}

triple_operators!(Add add, Sub sub, Mul mul);

impl<V: Vector> Triples<V> {
    #[inline(always)]
    pub fn dot(self, other: impl Into<Self>) -> Floats<V> {
        let products = self * other.into();
        products.x + products.y + products.z
    }

    #[inline(always)]
    pub fn normalized(self) -> Self {
        self * self.dot(self).inverse_root()
    }

    #[inline(always)]
    pub fn mix(self, other: impl Into<Self>, share: Floats<V>) -> Self {
        self + (other.into() - self) * share
    }

    #[inline(always)]
    pub fn of_pixels(pixels: V) -> Self {
        Self {
            x: Floats::unpack(pixels, 16, 8),
            y: Floats::unpack(pixels, 8, 8),
            z: Floats::unpack(pixels, 0, 8),
        }
    }

    #[inline(always)]
    pub fn at_most_white(self) -> Self {
        Self { x: self.x.min(255.0), y: self.y.min(255.0), z: self.z.min(255.0) }
    }

    #[inline(always)]
    pub fn pixels(self) -> V {
        Self { x: self.x.max(0.0), y: self.y.max(0.0), z: self.z.max(0.0) }.at_most_white().bytes()
    }

    /// In the low three bytes of a word. Each part must lie between 0 and 255.
    #[inline(always)]
    pub fn bytes(self) -> V {
        // The rounder's own bits are shifted out of the first, and taken off the other two.
        let rounders = ROUNDER.to_bits().wrapping_add(ROUNDER.to_bits() << 8);
        let high = (self.x + ROUNDER).0.shift_bits_left(16);
        let middle = (self.y + ROUNDER).0.shift_bits_left(8);
        high.add_bits(middle).add_bits((self.z + ROUNDER).0).sub_bits(V::splat(rounders))
    }

    /// Lays these colours over `block`.
    #[inline(always)]
    pub fn veil(self, block: &mut Block, opacity: Floats<V>) {
        let below = Self::of_pixels(V::load(block));
        *block = (below * opacity.rest() + self * opacity).pixels().store();
    }
}

/// Lays one `color` over `block`. Red and blue are far enough apart to be mixed in one word.
#[inline(always)]
pub fn tint<V: Vector>(block: &mut Block, color: Color, opacity: Floats<V>) {
    let share = (opacity * 256.0).whole(V::splat(0x1ff));
    let mut mixed = V::splat(0);
    for (mask, half) in [(0xff_00ff, 0x80_0080), (0xff00, 0x8000)] {
        let below = V::load(block).and_bits(V::splat(mask));
        let change = V::splat(color.0 & mask).sub_bits(below).mul_bits(share);
        let sum = below.shift_bits_left(8).add_bits(change).add_bits(V::splat(half));
        mixed = mixed.add_bits(sum.shift_bits_right(8).and_bits(V::splat(mask)));
    }
    *block = mixed.store();
}
