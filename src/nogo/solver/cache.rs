//! What the search remembers, in shards that its threads lock one at a time. Each grows as it fills; at its limit, cheap results give way.

use super::estimate::Effort;
use super::position::Position;
use std::sync::{Mutex, MutexGuard, PoisonError};

const WAYS: usize = 4;
const SHARDS: usize = 1 << 9;
const FIRST_BUCKETS: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: Position,
    pub effort: Effort,
    /// The nodes spent on the position, or 0 in a free entry.
    pub work: u64,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

struct Shard {
    buckets: Vec<Bucket>,
    filled: usize,
}

pub struct ProofCache {
    shards: Vec<Mutex<Shard>>,
    most_buckets: usize,
}

pub fn hash(key: Position) -> usize {
    let mixed = key.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ key.enemy;
    (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> 24) as usize
}

fn lock(shard: &Mutex<Shard>) -> MutexGuard<'_, Shard> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ProofCache {
    pub fn new(most_bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::new(Shard::new(FIRST_BUCKETS))).collect();
        Self { shards, most_buckets: most_bytes / SHARDS / size_of::<Bucket>() }
    }

    pub fn get(&self, key: Position) -> Option<Effort> {
        let mut shard = lock(&self.shards[hash(key) % SHARDS]);
        shard
            .bucket(key)
            .iter()
            .take_while(|entry| entry.work != 0)
            .find(|entry| entry.key == key)
            .map(|entry| entry.effort)
    }

    /// Its `work` is the nodes spent since the position was last stored, at least 1.
    pub fn store(&self, entry: Entry) {
        let mut shard = lock(&self.shards[hash(entry.key) % SHARDS]);
        let buckets = shard.buckets.len();
        if shard.filled > buckets * WAYS / 2 && 2 * buckets <= self.most_buckets {
            let smaller = std::mem::replace(&mut *shard, Shard::new(2 * buckets));
            for entry in smaller.entries(1) {
                shard.store(entry);
            }
        }
        shard.store(entry);
    }

    /// Those that took at least so much `work`.
    pub fn entries(&self, work: u64) -> Vec<Entry> {
        self.shards.iter().flat_map(|shard| lock(shard).entries(work).collect::<Vec<_>>()).collect()
    }
}

impl Shard {
    fn new(buckets: usize) -> Self {
        Self { buckets: vec![Bucket::default(); buckets], filled: 0 }
    }

    fn bucket(&mut self, key: Position) -> &mut [Entry; WAYS] {
        let index = (hash(key) / SHARDS) & (self.buckets.len() - 1);
        &mut self.buckets[index].0
    }

    fn entries(&self, work: u64) -> impl Iterator<Item = Entry> {
        self.buckets.iter().flat_map(|bucket| bucket.0).filter(move |entry| entry.work >= work)
    }

    /// A thread that is late must not undo another's proof.
    fn store(&mut self, new: Entry) {
        let entries = self.bucket(new.key);
        let place = entries.iter().position(|entry| entry.key == new.key && entry.work != 0);
        let old = place.map(|place| entries[place]);
        let place = place.or((0..WAYS).min_by_key(|&place| entries[place].work)).unwrap_or(0);
        let effort =
            old.map(|old| old.effort).filter(|effort| effort.is_settled()).unwrap_or(new.effort);
        let replaced = std::mem::replace(
            &mut entries[place],
            Entry { effort, work: new.work.saturating_add(old.map_or(0, |old| old.work)), ..new },
        );
        self.filled += usize::from(replaced.work == 0);
    }
}
