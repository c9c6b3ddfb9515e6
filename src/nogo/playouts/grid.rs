//! The board of the playouts. Unlike the rules' board, it takes stones off in place and knows each
//! string's liberties.

use super::points::{Point, Points};
use super::shapes::{Cell, Surroundings};
use crate::nogo::rules::{Board, Spot, Stone};

/// How many words a set of points needs on a square board. One column of edge lies between rows.
pub const fn words_for(side: usize) -> usize {
    ((side + 2) * (side + 1) + 1).div_ceil(64)
}

#[derive(Clone, Copy)]
struct Site {
    cell: Cell,
    surroundings: Surroundings,
    /// Under a stone, the point at which its string is kept.
    head: u16,
    /// On an empty point, its index in `empty`.
    slot: u16,
}

#[derive(Clone, Copy)]
pub struct Chain<const WORDS: usize> {
    pub stones: Points<WORDS>,
    pub liberties: Points<WORDS>,
    pub size: usize,
    pub liberty_count: usize,
}

impl<const WORDS: usize> Chain<WORDS> {
    const NONE: Self =
        Self { stones: Points::NONE, liberties: Points::NONE, size: 0, liberty_count: 0 };
}

#[derive(Clone)]
pub struct Grid<const WORDS: usize> {
    height: usize,
    stride: usize,
    sites: Vec<Site>,
    chains: Vec<Chain<WORDS>>,
    empty: Vec<u16>,
    /// The heads of the strings with one liberty.
    in_atari: Points<WORDS>,
    ko: Option<Point>,
    pub mover: Stone,
    /// The last move, unless it was a pass.
    pub last: Option<Point>,
}

impl<const WORDS: usize> Grid<WORDS> {
    /// `WORDS` must be enough for the board.
    pub fn new(board: &Board, mover: Stone) -> Self {
        let stride = board.width() + 1;
        let length = (board.height() + 2) * stride + 1;
        let surroundings =
            (0..8).fold(Surroundings::default(), |so_far, place| so_far.with(place, Cell::Edge));
        let mut grid = Self {
            height: board.height(),
            stride,
            sites: vec![Site { cell: Cell::Edge, surroundings, head: 0, slot: 0 }; length],
            chains: vec![Chain::NONE; length],
            empty: Vec::new(),
            in_atari: Points::NONE,
            ko: None,
            mover,
            last: None,
        };
        for point in grid.points() {
            grid.clear(point);
        }
        for (spot, stone) in board.stones() {
            grid.place(grid.point(spot), stone);
        }
        grid
    }

    /// One more than the highest point.
    pub fn length(&self) -> usize {
        self.sites.len()
    }

    pub fn point(&self, spot: Spot) -> Point {
        (spot.row + 1) * self.stride + spot.column + 1
    }

    pub fn spot(&self, point: Point) -> Spot {
        Spot { row: point / self.stride - 1, column: point % self.stride - 1 }
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<WORDS> {
        let stride = self.stride;
        (1..=self.height).flat_map(move |row| row * stride + 1..(row + 1) * stride)
    }

    pub fn area(&self) -> usize {
        self.height * (self.stride - 1)
    }

    /// 1 on the edge, 2 on the second line, and so on.
    pub fn line(&self, point: Point) -> usize {
        let Spot { row, column } = self.spot(point);
        (row + 1).min(column + 1).min(self.height - row).min(self.stride - 1 - column)
    }

    pub fn neighbours(&self, point: Point) -> [Point; 4] {
        [point - self.stride, point - 1, point + 1, point + self.stride]
    }

    /// In the order of `Surroundings`.
    pub fn ring(&self, point: Point) -> [Point; 8] {
        let [above, left, right, below] = self.neighbours(point);
        [above, left, right, below, above - 1, above + 1, below - 1, below + 1]
    }

    pub fn at(&self, point: Point) -> Cell {
        self.sites[point].cell
    }

    pub fn has(&self, point: Point, stone: Stone) -> bool {
        self.at(point) == stone.into()
    }

    pub fn has_stone(&self, point: Point) -> bool {
        matches!(self.at(point), Cell::Black | Cell::White)
    }

    pub fn surroundings(&self, point: Point) -> Surroundings {
        self.sites[point].surroundings
    }

    /// The point that stands for the whole string of the stone on `point`.
    pub fn head(&self, point: Point) -> Point {
        self.sites[point].head.into()
    }

    /// The string of the stone on `point`.
    pub fn chain(&self, point: Point) -> &Chain<WORDS> {
        &self.chains[self.head(point)]
    }

    /// One point of each string.
    pub fn heads(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.has_stone(point) && self.head(point) == point)
    }

    /// The heads of the strings of `stone` that have one liberty.
    pub fn ataris(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.in_atari.iter().filter(move |&head| self.has(head, stone))
    }

    pub fn empty_count(&self) -> usize {
        self.empty.len()
    }

    pub fn empty_point(&self, slot: usize) -> Point {
        self.empty[slot].into()
    }

    /// Changes only the order of the empty points.
    pub fn swap_empty(&mut self, slot: usize, other_slot: usize) {
        self.empty.swap(slot, other_slot);
        self.sites[usize::from(self.empty[slot])].slot = slot as u16;
        self.sites[usize::from(self.empty[other_slot])].slot = other_slot as u16;
    }

    /// For the mover. Of repeated positions, only the simple ko is known.
    pub fn is_legal(&self, point: Point) -> bool {
        if self.at(point) != Cell::Empty || self.ko == Some(point) {
            return false;
        }
        self.surroundings(point).has_liberty()
            || self.neighbours(point).into_iter().any(|neighbour| {
                self.has_stone(neighbour)
                    && self.has(neighbour, self.mover) == (self.chain(neighbour).liberty_count > 1)
            })
    }

    /// A legal stone of the mover, or a pass.
    pub fn play(&mut self, played: Option<Point>) {
        let stone = self.mover;
        self.mover = stone.other();
        self.last = played;
        self.ko = None;
        let Some(point) = played else { return };
        self.place(point, stone);
        let mut captured = 0;
        for neighbour in self.neighbours(point) {
            if self.has(neighbour, stone.other()) && self.chain(neighbour).liberty_count == 0 {
                captured += self.chain(neighbour).size;
                self.take_off(neighbour);
            }
        }
        let own = self.chain(point);
        if captured == 1 && own.size == 1 && own.liberty_count == 1 {
            self.ko = own.liberties.first();
        }
    }

    /// Takes the string of the stone on `member` off the board.
    pub fn take_off(&mut self, member: Point) {
        let stones = self.chain(member).stones;
        self.in_atari.remove(self.head(member));
        for point in stones.iter() {
            self.clear(point);
        }
        for point in stones.iter() {
            for neighbour in self.neighbours(point) {
                if self.has_stone(neighbour) && !self.chain(neighbour).liberties.contains(point) {
                    let head = self.head(neighbour);
                    self.chains[head].liberties.insert(point);
                    self.set_liberty_count(head, self.chains[head].liberty_count + 1);
                }
            }
        }
    }

    /// Captures nothing.
    fn place(&mut self, point: Point, stone: Stone) {
        self.swap_empty(self.sites[point].slot.into(), self.empty.len() - 1);
        self.empty.pop();
        self.set_cell(point, stone.into());
        self.sites[point].head = point as u16;
        self.chains[point] = Chain { stones: Points::of(point), size: 1, ..Chain::NONE };
        let mut own = point;
        for neighbour in self.neighbours(point) {
            let head = self.head(neighbour);
            match self.at(neighbour) {
                Cell::Edge => {}
                Cell::Empty => self.chains[own].liberties.insert(neighbour),
                cell if cell == stone.into() => own = self.join(head, own),
                _ if self.chains[head].liberties.contains(point) => {
                    self.chains[head].liberties.remove(point);
                    self.set_liberty_count(head, self.chains[head].liberty_count - 1);
                }
                _ => {}
            }
        }
        self.chains[own].liberties.remove(point);
        self.set_liberty_count(own, self.chains[own].liberties.len());
    }

    /// Returns the head of the joined string, which is that of the larger part.
    fn join(&mut self, mut head: Point, mut other_head: Point) -> Point {
        if head == other_head {
            return head;
        }
        if self.chains[head].size < self.chains[other_head].size {
            std::mem::swap(&mut head, &mut other_head);
        }
        let smaller = self.chains[other_head];
        for point in smaller.stones.iter() {
            self.sites[point].head = head as u16;
        }
        self.in_atari.remove(other_head);
        let larger = &mut self.chains[head];
        larger.stones.insert_all(&smaller.stones);
        larger.liberties.insert_all(&smaller.liberties);
        larger.size += smaller.size;
        head
    }

    fn set_liberty_count(&mut self, head: Point, count: usize) {
        self.chains[head].liberty_count = count;
        if count == 1 {
            self.in_atari.insert(head);
        } else {
            self.in_atari.remove(head);
        }
    }

    fn clear(&mut self, point: Point) {
        self.set_cell(point, Cell::Empty);
        self.sites[point].slot = self.empty.len() as u16;
        self.empty.push(point as u16);
    }

    fn set_cell(&mut self, point: Point, cell: Cell) {
        self.sites[point].cell = cell;
        let ring = self.ring(point);
        for (place, opposite) in Surroundings::OPPOSITE.into_iter().enumerate() {
            let site = &mut self.sites[ring[place]];
            site.surroundings = site.surroundings.with(opposite, cell);
        }
    }
}
