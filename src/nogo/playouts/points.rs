//! A set of points, as bits.

/// An index into a `Grid`.
pub type Point = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Points<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(point: Point) -> Self {
        let mut points = Self::NONE;
        points.insert(point);
        points
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point / 64] & (1 << (point % 64)) != 0
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point / 64] |= 1 << (point % 64);
    }

    pub fn remove(&mut self, point: Point) {
        self.0[point / 64] &= !(1 << (point % 64));
    }

    pub fn insert_all(&mut self, other: &Self) {
        for (word, other_word) in self.0.iter_mut().zip(other.0) {
            *word |= other_word;
        }
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<Point> {
        for (index, word) in self.0.iter().enumerate() {
            if *word != 0 {
                return Some(index * 64 + word.trailing_zeros() as usize);
            }
        }
        None
    }

    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let point = self.first()?;
            self.remove(point);
            Some(point)
        })
    }
}
