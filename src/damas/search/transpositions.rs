//! The master's hash table, which its threads share without locks.

use super::score::{PROVEN, Score};
use crate::damas::rules::Position;
use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// What each search since a finding was made takes off its worth, in plies of depth.
const AGEING: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// What a `score` that was searched with this window says of the true one.
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        match score {
            _ if score >= beta => Self::AtLeast,
            _ if score <= alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    /// The best move's place in the order of generation.
    pub best: Option<u8>,
}

impl Finding {
    /// Whether the score is the answer for this window.
    pub fn decides(self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Key(pub u64);

impl Key {
    #[inline]
    pub fn of(position: Position) -> Self {
        let board = position.board();
        let stir = |key: u64, bits: u64| {
            let product = u128::from(key ^ bits) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let spare_bit = if position.is_english() { 40 } else { 60 };
        let words = [board.own | (position.side() as u64) << spare_bit, board.enemy, board.kings];
        Self(words.into_iter().fold(0x243f_6a88_85a3_08d3, stir))
    }
}

/// From the lowest bit: 24 bits of the key, 16 of the score, 8 of the depth, 8 of the best move, 2
/// of the bound and 6 of the age. One word is written at once, so no thread sees half of it.
#[derive(Clone, Copy)]
struct Entry(u64);

const CHECK: u64 = (1 << 24) - 1;
const AGES: u8 = 1 << 6;

impl Entry {
    #[inline]
    fn new(key: Key, finding: Finding, age: u8) -> Self {
        let [first, second, third, ..] = key.0.to_le_bytes();
        let [low, high] = (finding.score as i16).to_le_bytes();
        let best = finding.best.map_or(0, |best| best.wrapping_add(1));
        // No bound is 0, so that an empty slot holds no finding.
        let rest = (finding.bound as u8 + 1) | age << 2;
        Self(u64::from_le_bytes([first, second, third, low, high, finding.depth, best, rest]))
    }

    #[inline]
    fn is_of(self, key: Key) -> bool {
        (self.0 ^ key.0) & CHECK == 0
    }

    #[inline]
    fn finding(self) -> Option<Finding> {
        let [.., low, high, depth, best, rest] = self.0.to_le_bytes();
        let bounds = [None, Some(Bound::Exact), Some(Bound::AtLeast), Some(Bound::AtMost)];
        let score = i16::from_le_bytes([low, high]).into();
        let bound = bounds[usize::from(rest % 4)]?;
        Some(Finding { score, bound, depth, best: best.checked_sub(1) })
    }

    #[inline]
    fn worth(self, now: u8) -> i32 {
        let [.., depth, _, rest] = self.0.to_le_bytes();
        i32::from(depth) - AGEING * i32::from(now.wrapping_sub(rest >> 2) % AGES)
    }
}

/// Lies within one line of the processor's cache.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Transpositions {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Transpositions {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn slots(&self, key: Key) -> &[AtomicU64; 4] {
        &self.buckets[((u128::from(key.0) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// Starts to fetch the key's bucket from memory, which takes longer than searching a node.
    #[inline]
    pub fn prefetch(&self, key: Key) {
        let slots = self.slots(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(slots.as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(slots[0].load(Relaxed));
    }

    #[inline]
    pub fn get(&self, key: Key, ply: usize) -> Option<Finding> {
        let mut found = Entry(0);
        for entry in self.slots(key).iter().map(|slot| Entry(slot.load(Relaxed))) {
            found = select_unpredictable(entry.is_of(key), entry, found);
        }
        let finding = found.finding()?;
        Some(Finding { score: moved(finding.score, -(ply as Score)), ..finding })
    }

    /// Takes the place of the same position, or else of the shallowest and oldest finding.
    #[inline]
    pub fn put(&self, key: Key, ply: usize, finding: Finding) {
        let slots = self.slots(key);
        let mut victim = &slots[0];
        let mut least = i32::MAX;
        for slot in slots {
            let entry = Entry(slot.load(Relaxed));
            let worth = select_unpredictable(entry.is_of(key), i32::MIN, entry.worth(self.age));
            victim = select_unpredictable(worth < least, slot, victim);
            least = least.min(worth);
        }
        let finding = Finding { score: moved(finding.score, ply as Score), ..finding };
        victim.store(Entry::new(key, finding, self.age).0, Relaxed);
    }
}

/// With small pages, nearly every probe would first have to look its page up. A refusal costs only
/// speed.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(memory: &mut [std::mem::MaybeUninit<Bucket>]) {
    use rustix::mm::{Advice, madvise};
    const HUGE_PAGE: usize = 2 << 20;
    if let Some(pages) = memory.get_mut(memory.as_ptr().align_offset(HUGE_PAGE)..) {
        // SAFETY: the memory is ours, and this advice does not change what it holds.
        unsafe { madvise(pages.as_mut_ptr().cast(), size_of_val(pages), Advice::LinuxHugepage) }
            .ok();
    }
}

/// A win is stored by its distance from the position, not from the root.
fn moved(score: Score, plies: Score) -> Score {
    if score.abs() >= PROVEN { score + plies * score.signum() } else { score }
}
