//! One thread's latest values of the network, since a search meets most positions more than once.

use super::Score;
use super::transpositions::Key;

/// Few enough to stay in the processor's cache, beside the network.
const SLOTS: usize = 1 << 13;
/// The bits of a slot that hold the value. The rest are the key's.
const VALUE: u64 = 0xffff;

pub struct Estimates(Vec<u64>);

impl Estimates {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    #[inline]
    pub fn recall_or(&mut self, Key(key): Key, evaluate: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) & !VALUE != 0 {
            *slot = key & !VALUE | evaluate() as u64 & VALUE;
        }
        (*slot as i16).into()
    }
}
