//! The few operations that the renderer needs on 16 values at once, for each kind of processor.
//! Every one is exact or rounds as IEEE 754 says, so all kinds give the same pixels.

pub const LANES: usize = 16;

/// Sixteen pixels, or the bits of sixteen numbers.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Block(pub [u32; LANES]);

/// Sixteen words. The operations whose names end in `bits` take them as whole numbers, and the
/// others as `f32`.
pub trait Vector: Copy {
    fn splat(bits: u32) -> Self;
    fn load(block: &Block) -> Self;
    fn store(self) -> Block;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn div(self, other: Self) -> Self;
    /// `other`, if either is not a number. So is `max`.
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn is_any_less(self, other: Self) -> bool;
    fn and_bits(self, other: Self) -> Self;
    fn add_bits(self, other: Self) -> Self;
    fn sub_bits(self, other: Self) -> Self;
    fn mul_bits(self, other: Self) -> Self;
    fn shift_bits_left(self, count: u32) -> Self;
    fn shift_bits_right(self, count: u32) -> Self;
    fn float_of_bits(self) -> Self;
    /// The words at even places of `self` and then `other`, and those at odd places.
    fn unzip(self, other: Self) -> [Self; 2];
    /// An index past the end gives the last word. There must be a word.
    fn look_up_bits(self, table: &[u32]) -> Self;
}

/// Work that is written once and compiled for each instruction set. Its `run`, and all that this
/// calls with vectors, must be `#[inline(always)]`, and so cannot be a closure.
pub trait Kernel {
    fn run<V: Vector>(self);
}

/// One that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    /// The fastest comes first.
    pub fn available() -> Vec<Self> {
        let mut sets = Vec::new();
        #[cfg(target_arch = "x86_64")]
        {
            if is_x86_feature_detected!("avx512f") {
                sets.push(Self(Kind::Avx512));
            }
            if is_x86_feature_detected!("avx2") {
                sets.push(Self(Kind::Avx2));
            }
        }
        sets.push(Self(Kind::Portable));
        sets
    }

    pub(super) fn run(self, kernel: impl Kernel) {
        match self.0 {
            Kind::Portable => super::portable::run(kernel),
            // SAFETY: only `available` makes these two, after asking the processor.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { super::avx2::run(kernel) },
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { super::avx512::run(kernel) },
        }
    }
}

impl std::fmt::Display for InstructionSet {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(&format!("{:?}", self.0))
    }
}
