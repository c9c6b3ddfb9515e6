//! Eyes, self-atari, escapes, killing shapes and ladders, always for the side to move.

use super::grid::{Chain, Grid};
use super::points::{Point, Points};
use super::shapes::Cell;

/// No larger eye can be killed by one stone.
const LARGEST_DEAD_EYE: usize = 6;
/// How many ataris of a ladder are read, with all its branches.
const LADDER_STEPS: u32 = 40;

impl<const WORDS: usize> Grid<WORDS> {
    pub fn is_own_eye(&self, point: Point) -> bool {
        let surroundings = self.surroundings(point);
        if !surroundings.is_enclosed_by(self.mover) {
            return false;
        }
        if !surroundings.is_cut_for(self.mover) {
            return true;
        }
        // One string needs no connection, whoever has the corners.
        let stones = self.neighbours(point).into_iter().filter(|&stone| self.has_stone(stone));
        let mut heads = stones.map(|stone| self.head(stone));
        let first = heads.next();
        heads.all(|head| Some(head) == first)
    }

    /// Legal, and not into an own eye.
    pub fn is_playable(&self, point: Point) -> bool {
        !self.is_own_eye(point) && self.is_legal(point)
    }

    /// Playable, and no self-atari but a sacrifice. Refusing the others keeps a seki standing.
    pub fn is_sensible(&self, point: Point) -> bool {
        self.is_playable(point) && (!self.is_self_atari(point) || self.is_sacrifice(point))
    }

    /// The string that a stone on `point` would be part of. All that it captures count as liberties.
    pub fn chain_after(&self, point: Point) -> Chain<WORDS> {
        let mut stones = Points::of(point);
        let mut liberties = Points::NONE;
        for neighbour in self.neighbours(point) {
            if self.at(neighbour) == Cell::Empty {
                liberties.insert(neighbour);
            } else if self.has(neighbour, self.mover) {
                stones.insert_all(&self.chain(neighbour).stones);
                liberties.insert_all(&self.chain(neighbour).liberties);
            } else if self.is_prey(neighbour, 1) {
                liberties.insert_all(&self.chain(neighbour).stones);
            }
        }
        liberties.remove(point);
        Chain { stones, liberties, size: stones.len(), liberty_count: liberties.len() }
    }

    pub fn is_self_atari(&self, point: Point) -> bool {
        if self.surroundings(point).has_two_liberties() {
            return false;
        }
        let is_strong =
            |&next: &Point| self.has(next, self.mover) && self.chain(next).liberty_count > 2;
        !self.neighbours(point).iter().any(is_strong) && self.chain_after(point).liberty_count < 2
    }

    /// Whether `point` has a stone of the other side, whose string has at most so many liberties.
    pub fn is_prey(&self, point: Point, liberties: usize) -> bool {
        self.has(point, self.mover.other()) && self.chain(point).liberty_count <= liberties
    }

    /// Whether a stone on `point` touches a string of the other side with at most so many liberties.
    pub fn touches_prey(&self, point: Point, liberties: usize) -> bool {
        self.neighbours(point).into_iter().any(|neighbour| self.is_prey(neighbour, liberties))
    }

    /// Whether a self-atari takes a ko, is thrown in, or fills an eye with a shape that kills.
    fn is_sacrifice(&self, point: Point) -> bool {
        if !self.surroundings(point).touches(self.mover) {
            return self.touches_prey(point, 3);
        }
        if self.touches_prey(point, 1) {
            return true;
        }
        if !self.touches_prey(point, 2) {
            return false;
        }
        let chain = self.chain_after(point);
        let gives_up_eye = chain.liberties.iter().any(|liberty| self.is_own_eye(liberty));
        chain.size <= LARGEST_DEAD_EYE && !gives_up_eye && self.is_dead_shape(chain.stones)
    }

    fn neighbours_in(&self, point: Point, shape: Points<WORDS>) -> usize {
        self.neighbours(point).into_iter().filter(|&neighbour| shape.contains(neighbour)).count()
    }

    /// Whether an eye of this connected `shape` can be kept from becoming two.
    fn is_dead_shape(&self, shape: Points<WORDS>) -> bool {
        let mut contacts = 0;
        let mut most = 0;
        for point in shape.iter() {
            let count = self.neighbours_in(point, shape);
            contacts += count;
            most = most.max(count);
        }
        // Two in a row, three, the pyramid, the square, the cross, the bulky five, the rabbity six.
        matches!((shape.len(), contacts / 2, most), (..=3, _, _) | (4, 3, 3) | (4, 4, 2))
            || matches!((shape.len(), contacts / 2, most), (5, 4, 4) | (5, 5, 3) | (6, 6, 4))
    }

    /// The point that kills the eye at the empty `start`, if the other side alone encloses it.
    pub fn vital_point(&self, start: Point) -> Option<Point> {
        if !self.surroundings(start).may_be_in_small_eye_of(self.mover.other()) {
            return None;
        }
        let mut eye = Points::of(start);
        let mut waiting = eye;
        let mut size = 1;
        while let Some(point) = waiting.first() {
            waiting.remove(point);
            for neighbour in self.neighbours(point) {
                if self.at(neighbour) == Cell::Empty && !eye.contains(neighbour) {
                    if !self.surroundings(neighbour).may_be_in_small_eye_of(self.mover.other()) {
                        return None;
                    }
                    eye.insert(neighbour);
                    waiting.insert(neighbour);
                    size += 1;
                }
            }
            if size > LARGEST_DEAD_EYE {
                return None;
            }
        }
        if size < 3 || !self.is_dead_shape(eye) {
            return None;
        }
        eye.iter().max_by_key(|&point| self.neighbours_in(point, eye))
    }

    /// The captures and the extension that get the own string on `member` out of atari.
    pub fn escapes(&self, member: Point) -> Points<WORDS> {
        let chain = self.chain(member);
        let mut escapes = Points::NONE;
        for head in self.ataris(self.mover.other()) {
            let prey = self.chain(head);
            let mut beside = prey.stones.iter().flat_map(|stone| self.neighbours(stone));
            if beside.any(|point| chain.stones.contains(point)) {
                escapes.insert_all(&prey.liberties);
            }
        }
        for liberty in chain.liberties.iter() {
            if !self.is_self_atari(liberty) {
                escapes.insert(liberty);
            }
        }
        escapes
    }

    /// Whether the atari on `point` catches the string on `prey`, which has two liberties.
    pub fn starts_ladder(&self, point: Point, prey: Point) -> bool {
        let mut steps = LADDER_STEPS;
        self.catches(point, prey, &mut steps)
    }

    /// Whether a legal stone on `point` would be left with two liberties, and caught in a ladder.
    pub fn runs_into_ladder(&self, point: Point) -> bool {
        let mut steps = LADDER_STEPS;
        self.chain_after(point).liberty_count == 2 && self.flees_in_vain(point, point, &mut steps)
    }

    fn catches(&self, atari: Point, prey: Point, steps: &mut u32) -> bool {
        if *steps == 0 || !self.is_legal(atari) {
            return false;
        }
        *steps -= 1;
        let mut grid = self.clone();
        grid.play(Some(atari));
        let mut escapes = grid.escapes(prey).iter();
        escapes.all(|escape| !grid.is_legal(escape) || grid.flees_in_vain(escape, prey, steps))
    }

    fn flees_in_vain(&self, escape: Point, prey: Point, steps: &mut u32) -> bool {
        let mut grid = self.clone();
        grid.play(Some(escape));
        let chain = grid.chain(prey);
        match chain.liberty_count {
            1 => true,
            2 => chain.liberties.iter().any(|atari| grid.catches(atari, prey, steps)),
            _ => false,
        }
    }
}
