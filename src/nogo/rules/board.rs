//! The board and the rule of first capture. Strings are kept in a union-find forest, so a move
//! costs next to nothing, however large the board.

use crate::side::Side;
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub const SIDES: RangeInclusive<usize> = 4..=1000;
/// A counted game can be saved only as SGF, which has no larger board.
pub const MOST_COUNTED_SIDE: usize = 52;

errors! {
    pub enum BoardError {
        "board-size"(least = SIDES.start(), most = SIDES.end()) => Size { height: usize, width: usize },
        "board-full" => Full,
        "board-captured" => Captured { row: usize, column: usize },
        "board-over" => Over,
        "board-outside" => Outside { row: usize, column: usize },
        "board-taken" => Taken,
        "board-no-liberty" => NoLiberty,
        "board-ko" => Ko,
        "board-repetition" => Repetition,
        "board-komi"(most = super::Komi::MOST) => Komi,
        "board-counted-size"(most = MOST_COUNTED_SIDE) => TooLargeToCount,
        "board-handicap" => Handicap { most: usize },
        "board-goals"(most = super::Goals::MOST) => Goals,
    }
}

/// Black is the original's `0`, and White its `X`.
pub type Stone = Side;

impl Stone {
    pub fn letter(self) -> char {
        if self == Self::Black { '0' } else { 'X' }
    }
}

/// A crossing, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

/// A string with one liberty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atari {
    pub stone: Stone,
    pub member: Spot,
    pub liberty: Spot,
}

/// A whole string.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub stones: Vec<Spot>,
    pub liberties: Vec<Spot>,
}

/// One placed stone. At a root, the rest describes its whole string.
#[derive(Clone, Copy, Debug)]
struct Node {
    stone: Stone,
    cell: u32,
    parent: u32,
    size: u32,
    contacts: Contacts,
}

/// The empty cells beside a string, each counted once for every stone that touches it. They are
/// all one cell exactly when their variance is zero.
#[derive(Clone, Copy, Debug, Default)]
struct Contacts {
    count: i64,
    sum: i64,
    sum_of_squares: i64,
}

impl Contacts {
    fn add(&mut self, cell: u32, times: i64) {
        let cell = i64::from(cell);
        self.merge(Self { count: times, sum: times * cell, sum_of_squares: times * cell * cell });
    }

    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    fn only_cell(self) -> Option<u32> {
        let is_one_cell = self.count > 0
            && i128::from(self.count) * i128::from(self.sum_of_squares)
                == i128::from(self.sum).pow(2);
        if is_one_cell { Some((self.sum / self.count) as u32) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    height: usize,
    width: usize,
    /// For each cell, 0 if it is empty, or else one more than its stone's index in `nodes`.
    cells: Vec<u32>,
    nodes: Vec<Node>,
    /// Roots that were in atari at some time, which includes all that are now.
    threatened: Vec<u32>,
    key: u64,
}

impl Board {
    pub fn new(height: usize, width: usize) -> Result<Self, BoardError> {
        if !SIDES.contains(&height) || !SIDES.contains(&width) {
            return Err(BoardError::Size { height, width });
        }
        Ok(Self {
            height,
            width,
            cells: vec![0; height * width],
            nodes: Vec::new(),
            threatened: Vec::new(),
            key: 0,
        })
    }

    /// Four stones crosswise in the middle, which start a fight at once.
    pub fn crosscut(height: usize, width: usize) -> Result<Self, BoardError> {
        let mut board = Self::new(height, width)?;
        for (down, across) in [(0, 0), (0, 1), (1, 1), (1, 0)] {
            board.play(
                Spot { row: height / 2 - 1 + down, column: width / 2 - 1 + across },
                Stone::BOTH[down ^ across],
            );
        }
        Ok(board)
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn contains(&self, spot: Spot) -> bool {
        spot.row < self.height && spot.column < self.width
    }

    /// `spot` must be on the board, here and in all that follows.
    pub fn at(&self, spot: Spot) -> Option<Stone> {
        self.node_at(spot).map(|node| self.nodes[node].stone)
    }

    /// Every stone, in the order of placing.
    pub fn stones(&self) -> impl DoubleEndedIterator<Item = (Spot, Stone)> + ExactSizeIterator {
        self.nodes.iter().map(|node| (self.spot(node.cell), node.stone))
    }

    pub fn neighbours(&self, Spot { row, column }: Spot) -> impl Iterator<Item = Spot> + use<> {
        let height = self.height;
        let width = self.width;
        let around = [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ];
        around
            .into_iter()
            .filter(move |&(row, column)| row < height && column < width)
            .map(|(row, column)| Spot { row, column })
    }

    /// Who would win at once if `stone` were played on the empty `spot`. A capture comes first,
    /// so the mover wins if both sides are left without a liberty.
    pub fn winner_after(&self, spot: Spot, stone: Stone) -> Option<Stone> {
        let mut breathes = false;
        for neighbour in self.neighbours(spot) {
            let string = self.node_at(neighbour).map(|node| &self.nodes[self.root(node)]);
            match string
                .map(|string| (string.stone == stone, string.contacts.only_cell().is_some()))
            {
                Some((false, true)) => return Some(stone),
                None | Some((true, false)) => breathes = true,
                Some(_) => {}
            }
        }
        if breathes { None } else { Some(stone.other()) }
    }

    /// Places `stone` on the empty `spot`, and returns the winner if that ends the game. Captured
    /// stones stay where they are.
    pub fn play(&mut self, spot: Spot, stone: Stone) -> Option<Stone> {
        let winner = self.winner_after(spot, stone);
        let cell = self.cell(spot);
        let mut own = self.nodes.len();
        self.nodes.push(Node {
            stone,
            cell,
            parent: own as u32,
            size: 1,
            contacts: Contacts::default(),
        });
        self.cells[cell as usize] = own as u32 + 1;
        self.key ^= self.key_of(spot, stone);
        for neighbour in self.neighbours(spot) {
            let Some(string) = self.node_at(neighbour).map(|node| self.root(node)) else {
                let liberty = self.cell(neighbour);
                self.nodes[own].contacts.add(liberty, 1);
                continue;
            };
            self.nodes[string].contacts.add(cell, -1);
            if self.nodes[string].stone != stone {
                self.note_if_threatened(string);
            } else if string != own {
                own = self.join(own, string);
            }
        }
        self.note_if_threatened(own);
        winner
    }

    /// It depends on the stones alone, and not on their order.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// What a stone changes in the key, by SplitMix64's mixing.
    pub fn key_of(&self, spot: Spot, stone: Stone) -> u64 {
        let number = 2 * u64::from(self.cell(spot)) + stone as u64 + 1;
        let mut key = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        key ^ (key >> 31)
    }

    /// The other side's stones that `stone` would capture on the empty `spot`.
    pub fn captured_by(&self, spot: Spot, stone: Stone) -> Vec<Spot> {
        let mut captured = Vec::new();
        for neighbour in self.neighbours(spot) {
            if self.at(neighbour) == Some(stone.other())
                && self.is_in_danger(neighbour)
                && !captured.contains(&neighbour)
            {
                captured.extend(self.chain(neighbour).stones);
            }
        }
        captured
    }

    /// Strings cannot be split, so the board is built afresh.
    pub fn without(&self, gone: &[Spot]) -> Self {
        let mut board = Self {
            cells: vec![0; self.cells.len()],
            nodes: Vec::new(),
            threatened: Vec::new(),
            key: 0,
            ..*self
        };
        let gone: HashSet<&Spot> = gone.iter().collect();
        for (spot, stone) in self.stones().filter(|(spot, _)| !gone.contains(spot)) {
            _ = board.play(spot, stone);
        }
        board
    }

    /// Row by row.
    pub fn empty_spots(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.cells.len() as u32)
            .filter(|&cell| self.cells[cell as usize] == 0)
            .map(|cell| self.spot(cell))
    }

    /// Each string with one liberty, once.
    pub fn ataris(&self) -> Vec<Atari> {
        let mut roots: Vec<u32> = self
            .threatened
            .iter()
            .copied()
            .filter(|&node| self.nodes[node as usize].parent == node)
            .collect();
        roots.sort_unstable();
        roots.dedup();
        let describe = |root: u32| {
            let Node { stone, cell, contacts, .. } = self.nodes[root as usize];
            Some(Atari {
                stone,
                member: self.spot(cell),
                liberty: self.spot(contacts.only_cell()?),
            })
        };
        roots.into_iter().filter_map(describe).collect()
    }

    /// Whether the string of the stone on `spot` has at most one liberty.
    pub fn is_in_danger(&self, spot: Spot) -> bool {
        self.contacts(spot)
            .is_some_and(|contacts| contacts.count == 0 || contacts.only_cell().is_some())
    }

    /// Whether the string of the stone on `spot` has no liberty.
    pub fn is_captured(&self, spot: Spot) -> bool {
        self.contacts(spot).is_some_and(|contacts| contacts.count == 0)
    }

    /// The string of the stone on `spot`. It costs time in proportion to its size.
    pub fn chain(&self, spot: Spot) -> Chain {
        let mut chain = Chain { stones: vec![spot], liberties: Vec::new() };
        let mut seen = HashSet::from([spot]);
        let mut next = 0;
        while let Some(&member) = chain.stones.get(next) {
            next += 1;
            for neighbour in self.neighbours(member).filter(|&neighbour| seen.insert(neighbour)) {
                match self.at(neighbour) {
                    None => chain.liberties.push(neighbour),
                    stone if stone == self.at(spot) => chain.stones.push(neighbour),
                    Some(_) => {}
                }
            }
        }
        chain
    }

    fn cell(&self, spot: Spot) -> u32 {
        (spot.row * self.width + spot.column) as u32
    }

    fn spot(&self, cell: u32) -> Spot {
        Spot { row: cell as usize / self.width, column: cell as usize % self.width }
    }

    fn node_at(&self, spot: Spot) -> Option<usize> {
        (self.cells[self.cell(spot) as usize] as usize).checked_sub(1)
    }

    fn contacts(&self, spot: Spot) -> Option<Contacts> {
        Some(self.nodes[self.root(self.node_at(spot)?)].contacts)
    }

    fn root(&self, mut node: usize) -> usize {
        while self.nodes[node].parent as usize != node {
            node = self.nodes[node].parent as usize;
        }
        node
    }

    /// Hangs the smaller string under the larger, which keeps every path short.
    fn join(&mut self, one: usize, other: usize) -> usize {
        let (root, child) =
            if self.nodes[one].size > self.nodes[other].size { (one, other) } else { (other, one) };
        let Node { size, contacts, .. } = self.nodes[child];
        self.nodes[child].parent = root as u32;
        self.nodes[root].size += size;
        self.nodes[root].contacts.merge(contacts);
        root
    }

    fn note_if_threatened(&mut self, root: usize) {
        if self.nodes[root].contacts.only_cell().is_some() {
            self.threatened.push(root as u32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    #[test]
    fn the_board_agrees_with_a_flood_fill() {
        let mut chance = Chance::new(1);
        for _ in 0..400 {
            let mut board = Board::new(4 + chance.below(5), 4 + chance.below(5)).unwrap();
            let mut spots: Vec<Spot> =
                (0..board.cells.len() as u32).map(|cell| board.spot(cell)).collect();
            chance.shuffle(&mut spots);
            // Lopsided games grow long strings before anything is captured.
            let odds = 2 + chance.below(6);
            for spot in spots {
                let stone = Stone::BOTH[usize::from(chance.below(odds) == 0)];
                let winner = board.play(spot, stone);
                let flooded: Vec<(Spot, Stone, Chain)> =
                    board.stones().map(|(spot, stone)| (spot, stone, board.chain(spot))).collect();
                let has_lost = |side: Stone| {
                    flooded
                        .iter()
                        .any(|(_, stone, chain)| *stone == side && chain.liberties.is_empty())
                };
                assert_eq!(
                    winner,
                    [stone, stone.other()].into_iter().find(|side| has_lost(side.other()))
                );
                let ataris = board.ataris();
                for (spot, _, chain) in &flooded {
                    let own: Vec<Spot> = ataris
                        .iter()
                        .filter(|atari| chain.stones.contains(&atari.member))
                        .map(|atari| atari.liberty)
                        .collect();
                    assert_eq!(
                        own,
                        if chain.liberties.len() == 1 { &chain.liberties[..] } else { &[] }
                    );
                    assert_eq!(
                        (board.is_captured(*spot), board.is_in_danger(*spot)),
                        (chain.liberties.is_empty(), chain.liberties.len() <= 1)
                    );
                }
                if winner.is_some() {
                    break;
                }
            }
        }
    }
}
