//! What the search remembers. The table grows as it fills; at its limit, cheap results give way.

use super::estimate::Effort;
use super::position::Position;

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;
/// 256 MiB, and half as much again while it grows to that.
const MOST_BUCKETS: usize = 1 << 21;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Position,
    effort: Effort,
    /// The nodes spent on the position, or 0 in a free entry.
    work: u64,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

pub struct ProofCache {
    buckets: Vec<Bucket>,
    filled: usize,
}

impl ProofCache {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], filled: 0 }
    }

    pub fn get(&self, key: Position) -> Option<Effort> {
        let Bucket(entries) = &self.buckets[self.index(key)];
        entries
            .iter()
            .take_while(|entry| entry.work != 0)
            .find(|entry| entry.key == key)
            .map(|entry| entry.effort)
    }

    /// `work` is the nodes spent since the position was last stored, at least 1.
    pub fn store(&mut self, key: Position, effort: Effort, work: u64) {
        if self.filled > self.buckets.len() * WAYS / 3 && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        let index = self.index(key);
        let Bucket(entries) = &mut self.buckets[index];
        if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
            self.filled += usize::from(entry.work == 0);
            *entry = Entry { key, effort, work: entry.work + work };
        } else if let Some(cheapest) = entries.iter_mut().min_by_key(|entry| entry.work) {
            self.filled += usize::from(cheapest.work == 0);
            *cheapest = Entry { key, effort, work };
        }
    }

    fn grow(&mut self) {
        let larger = Self { buckets: vec![Bucket::default(); 2 * self.buckets.len()], filled: 0 };
        let smaller = std::mem::replace(self, larger);
        for entry in
            smaller.buckets.iter().flat_map(|bucket| &bucket.0).filter(|entry| entry.work != 0)
        {
            self.store(entry.key, entry.effort, entry.work);
        }
    }

    fn index(&self, key: Position) -> usize {
        let mixed = key.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ key.enemy;
        (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (u64::BITS - self.buckets.len().ilog2()))
            as usize
    }
}
