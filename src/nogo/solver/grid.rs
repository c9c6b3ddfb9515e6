//! The geometry of a board whose points are the bits of one word.

use crate::nogo::rules::Spot;

/// A set of points, row after row from the lowest bit.
pub type Points = u64;

pub const MOST_POINTS: usize = Points::BITS as usize;

/// Each point of `points`, as a set of its own.
pub fn each(mut points: Points) -> impl Iterator<Item = Points> {
    std::iter::from_fn(move || {
        let point = lowest(points);
        points ^= point;
        if point == 0 { None } else { Some(point) }
    })
}

fn lowest(points: Points) -> Points {
    points & points.wrapping_neg()
}

pub fn has_several(points: Points) -> bool {
    points & points.wrapping_sub(1) != 0
}

pub struct Grid {
    pub height: usize,
    pub width: usize,
    pub all: Points,
    beyond_first_column: Points,
    before_last_column: Points,
}

impl Grid {
    /// The board must have at most `MOST_POINTS` points.
    pub fn new(height: usize, width: usize) -> Self {
        let all = Points::MAX >> (MOST_POINTS - height * width);
        let first_column: Points = (0..height).map(|row| 1 << (row * width)).sum();
        let last_column = first_column << (width - 1);
        Self {
            height,
            width,
            all,
            beyond_first_column: all ^ first_column,
            before_last_column: all ^ last_column,
        }
    }

    pub fn point(&self, spot: Spot) -> Points {
        1 << (spot.row * self.width + spot.column)
    }

    pub fn spot(&self, point: Points) -> Spot {
        let index = point.trailing_zeros() as usize;
        Spot { row: index / self.width, column: index % self.width }
    }

    /// `points` moved one step left, right, up and down.
    fn shifts(&self, points: Points) -> [Points; 4] {
        [
            (points >> 1) & self.before_last_column,
            (points << 1) & self.beyond_first_column,
            points >> self.width,
            (points << self.width) & self.all,
        ]
    }

    /// The points with a neighbour in `points`.
    pub fn beside(&self, points: Points) -> Points {
        let [left, right, up, down] = self.shifts(points);
        left | right | up | down
    }

    /// `seed` and all that is joined to it through `within`.
    fn flood(&self, mut seed: Points, within: Points) -> Points {
        loop {
            let grown = seed | (self.beside(seed) & within);
            if grown == seed {
                return seed;
            }
            seed = grown;
        }
    }

    /// The liberties of each string of `stones` that has a stone in `seeds`.
    pub fn liberties(
        &self,
        mut seeds: Points,
        stones: Points,
        empty: Points,
    ) -> impl Iterator<Item = Points> {
        std::iter::from_fn(move || {
            if seeds == 0 {
                return None;
            }
            let string = self.flood(lowest(seeds), stones);
            seeds &= !string;
            Some(self.beside(string) & empty)
        })
    }

    /// Groups less the holes in them, where stones that touch at a corner are one group.
    pub fn euler_number(&self, stones: Points) -> i32 {
        let [left, right, up, _] = self.shifts(stones);
        let [up_left, up_right] = [left, right].map(|shifted| shifted >> self.width);
        // Scanned from the bottom right, a stone either starts a group, extends one or joins two.
        let starts = stones & !(left | up | up_left | up_right);
        let joins = stones & !up & up_right & (left | up_left);
        starts.count_ones() as i32 - joins.count_ones() as i32
    }
}
