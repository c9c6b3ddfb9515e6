//! Seeded randomness. The generator is named and the sampling is ours, so that a seed deals the
//! same game in every release.

use rand::{Rng, SeedableRng, TryRng};
use rand_pcg::Pcg64;
use std::convert::Infallible;

#[derive(Clone, Debug)]
pub struct Chance(Pcg64);

impl SeedableRng for Chance {
    type Seed = <Pcg64 as SeedableRng>::Seed;

    fn from_seed(seed: Self::Seed) -> Self {
        Self(Pcg64::from_seed(seed))
    }
}

impl TryRng for Chance {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self::seed_from_u64(seed)
    }

    /// A number in `0..bound`, biased by at most `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// True with this `probability`.
    pub fn happens(&mut self, probability: f64) -> bool {
        ((self.next_u64() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn pick_weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> Option<T> {
        let ticket = self.below(items.iter().map(|(_, weight)| weight).sum());
        let mut passed = 0;
        items.iter().find_map(|&(item, weight)| {
            passed += weight;
            (ticket < passed).then_some(item)
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn every_order_is_equally_likely() {
        let mut chance = Chance::new(1);
        let mut counts = HashMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            chance.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9_600..10_400).contains(count)));
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Chance::new(1).pick::<u8>(&[]), None);
        assert_eq!(Chance::new(1).pick_weighted::<u8>(&[]), None);
    }
}
