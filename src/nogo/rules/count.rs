//! Area scoring: each side has its living stones, and the points that only they surround.

use super::board::{Board, Spot, Stone};
use super::komi::Komi;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// Empty points and those of dead stones, each with the side that gets it.
    territory: BTreeMap<Spot, Stone>,
    dead: Vec<Spot>,
    /// Indexed by `Stone`.
    living: [usize; 2],
    komi: Komi,
}

impl Count {
    /// Of `dead`, only the spots that hold a stone matter.
    pub fn new(board: &Board, dead: &[Spot], komi: Komi) -> Self {
        let cleared = board.without(dead);
        let mut territory = BTreeMap::new();
        let mut seen = BTreeSet::new();
        for spot in cleared.empty_spots() {
            if seen.contains(&spot) {
                continue;
            }
            let region = cleared.empty_region(spot);
            if let Some(owner) = only_neighbour(&cleared, &region) {
                territory.extend(region.iter().map(|&spot| (spot, owner)));
            }
            seen.extend(region);
        }
        // SGF knows a dead stone only by this, so it holds even where the borders are open.
        for (spot, stone) in board.stones() {
            if cleared.at(spot).is_none() {
                territory.insert(spot, stone.other());
            }
        }
        Self::of_territory(board, territory, komi)
    }

    /// As a record gives it. A stone in the other side's `territory` is dead.
    pub fn of_territory(board: &Board, mut territory: BTreeMap<Spot, Stone>, komi: Komi) -> Self {
        territory.retain(|&spot, &mut owner| board.at(spot) != Some(owner));
        let mut dead = Vec::new();
        let mut living = [0; 2];
        for (spot, stone) in board.stones() {
            if territory.contains_key(&spot) {
                dead.push(spot);
            } else {
                living[stone as usize] += 1;
            }
        }
        dead.sort_unstable();
        Self { territory, dead, living, komi }
    }

    /// With the string on `spot` dead if it was alive, and alive if it was dead.
    pub fn toggled(&self, board: &Board, spot: Spot) -> Self {
        let string = board.chain(spot).stones;
        let mut dead = self.dead.clone();
        if dead.contains(&spot) {
            dead.retain(|stone| !string.contains(stone));
        } else {
            dead.extend(string);
        }
        Self::new(board, &dead, self.komi)
    }

    /// Who gets an empty point, or that of a dead stone.
    pub fn owner(&self, spot: Spot) -> Option<Stone> {
        self.territory.get(&spot).copied()
    }

    pub fn territory(&self, side: Stone) -> impl Iterator<Item = Spot> {
        self.territory.iter().filter(move |&(_, &owner)| owner == side).map(|(&spot, _)| spot)
    }

    /// Row by row.
    pub fn dead(&self) -> &[Spot] {
        &self.dead
    }

    pub fn living(&self, side: Stone) -> usize {
        self.living[side as usize]
    }

    pub fn komi(&self) -> Komi {
        self.komi
    }

    /// White's include the komi.
    pub fn points(&self, side: Stone) -> f32 {
        let area = (self.living(side) + self.territory(side).count()) as f32;
        if side == Stone::White { area + self.komi.points() } else { area }
    }

    /// By how many points the winner is ahead.
    pub fn margin(&self) -> f32 {
        (self.points(Stone::Black) - self.points(Stone::White)).abs()
    }

    pub fn winner(&self) -> Option<Stone> {
        Stone::BOTH.into_iter().find(|&side| self.points(side) > self.points(side.other()))
    }
}

/// As SGF and GTP write a result: `B+3.5`, or `0` for a draw.
impl Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) => write!(out, "{}+{}", &winner.tag()[..1], self.margin()),
            None => out.write_str("0"),
        }
    }
}

impl Board {
    /// The empty points that can be reached from the empty `start`.
    pub fn empty_region(&self, start: Spot) -> BTreeSet<Spot> {
        let mut region = BTreeSet::from([start]);
        let mut waiting = vec![start];
        while let Some(spot) = waiting.pop() {
            for neighbour in self.neighbours(spot) {
                if self.at(neighbour).is_none() && region.insert(neighbour) {
                    waiting.push(neighbour);
                }
            }
        }
        region
    }
}

/// The side whose stones touch the `region`, if the other's do not.
fn only_neighbour(board: &Board, region: &BTreeSet<Spot>) -> Option<Stone> {
    let around = region.iter().flat_map(|&spot| board.neighbours(spot));
    let mut stones = around.filter_map(|spot| board.at(spot));
    let first = stones.next()?;
    if stones.all(|stone| stone == first) { Some(first) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nogo::save_file;

    fn board(rows: &str) -> Board {
        let text = format!("5 5 h h 0\n{}", rows.replace('/', "\n"));
        save_file::read(&text).unwrap().0.board().clone()
    }

    #[test]
    fn stones_and_surrounded_points_count_and_shared_points_do_not() {
        let board = board(".0.X./.0.X./.0XX./.00X./..0X.");
        let count = Count::new(&board, &[], Komi::HALF);
        assert_eq!(Stone::BOTH.map(|side| count.points(side)), [12.0, 11.5]);
        assert_eq!(count.owner(Spot { row: 0, column: 2 }), None);
        assert_eq!(count.to_string(), "B+0.5");
        assert_eq!(Count::new(&board, &[], Komi::of_halves(2)).to_string(), "0");
        assert_eq!(Count::new(&Board::new(5, 5).unwrap(), &[], Komi::USUAL).to_string(), "W+7.5");
    }

    #[test]
    fn a_dead_string_gives_its_points_and_the_region_to_the_other_side() {
        let board = board("..0X./X.0X./X.0X./..0X./..0X.");
        let alive = Count::new(&board, &[], Komi::default());
        assert_eq!(alive.to_string(), "W+7");
        let dead = alive.toggled(&board, Spot { row: 1, column: 0 });
        assert_eq!((dead.dead().len(), dead.to_string()), (2, "B+5".to_owned()));
        assert_eq!(dead.toggled(&board, Spot { row: 2, column: 0 }), alive);
    }
}
