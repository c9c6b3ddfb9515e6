//! A position in a game: the board, who is to move, and who has won.
//!
//! At first capture, the original's rules hold: a move that captures itself is allowed and loses,
//! and no stone leaves the board. With any other goals, captured stones leave, self-capture and
//! retaking a ko at once are forbidden, and a pass gives the other side a stone. After two passes in
//! a row, the side that needs fewer stones has won.

use super::board::{Board, BoardError, Spot, Stone};
use super::goals::Goals;
use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A stone, or a pass. At first capture only a record can hold one, and it costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub Option<Spot>);

impl Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(Spot { row, column }) => write!(out, "{row},{column}"),
            None => out.write_str("–"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    goals: Goals,
    mover: Stone,
    winner: Option<Stone>,
    last: Option<Spot>,
    /// How many stones each side has gained.
    taken: [u32; 2],
    /// The stones that the last move took off.
    removed: Vec<Spot>,
    ko: Option<Spot>,
    /// In a row.
    passes: u8,
}

impl Game {
    /// At first capture. Refuses a board on which there is nothing left to play for.
    pub fn new(start: Board, first: Stone) -> Result<Self, BoardError> {
        if start.stones().len() == start.height() * start.width() {
            return Err(BoardError::Full);
        }
        if let Some((spot, _)) = start.stones().find(|&(spot, _)| start.is_captured(spot)) {
            return Err(BoardError::Captured { row: spot.row, column: spot.column });
        }
        Ok(Self {
            board: start,
            goals: Goals::FIRST_CAPTURE,
            mover: first,
            winner: None,
            last: None,
            taken: [0; 2],
            removed: Vec::new(),
            ko: None,
            passes: 0,
        })
    }

    /// For a game that has not begun.
    pub fn played_to(self, goals: Goals) -> Self {
        Self { goals, ..self }
    }

    /// The same game with other stones.
    pub fn set_up(&self, board: Board) -> Result<Self, BoardError> {
        Ok(Self { goals: self.goals, taken: self.taken, ..Self::new(board, self.mover)? })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goals(&self) -> Goals {
        self.goals
    }

    pub fn is_first_capture(&self) -> bool {
        self.goals == Goals::FIRST_CAPTURE
    }

    pub fn taken(&self, side: Stone) -> u32 {
        self.taken[side as usize]
    }

    /// How many more stones would win.
    pub fn need(&self, side: Stone) -> u32 {
        self.goals.0[side as usize].saturating_sub(self.taken(side))
    }

    pub fn mover(&self) -> Stone {
        self.mover
    }

    pub fn winner(&self) -> Option<Stone> {
        self.winner
    }

    /// Also in a draw.
    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.passes >= 2
    }

    pub fn last(&self) -> Option<Spot> {
        self.last
    }

    pub fn removed(&self) -> &[Spot] {
        &self.removed
    }

    /// Where the mover may not play for one move.
    pub fn ko(&self) -> Option<Spot> {
        self.ko
    }

    pub fn passes(&self) -> u8 {
        self.passes
    }

    /// Whether it is the same in all that goes into the key.
    pub fn has_position_of(&self, other: &Self) -> bool {
        let size = |game: &Self| (game.board.height(), game.board.width());
        size(self) == size(other)
            && self.mover == other.mover
            && self.goals == other.goals
            && self.taken == other.taken
            && self.board.stones().eq(other.board.stones())
    }

    /// Spread over all 64 bits, for an index.
    pub fn key(&self) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let empty = hasher.hash_one((
            self.board.height(),
            self.board.width(),
            self.mover,
            self.goals,
            self.taken,
        ));
        self.board.stones().fold(empty, |key, stone| key ^ hasher.hash_one(stone))
    }

    /// Says why `spot` cannot be played.
    pub fn check(&self, spot: Spot) -> Result<(), BoardError> {
        self.check_for(self.mover, spot)
    }

    /// A record may give either side the move.
    pub fn check_for(&self, stone: Stone, spot: Spot) -> Result<(), BoardError> {
        let board = &self.board;
        if self.is_over() {
            Err(BoardError::Over)
        } else if !board.contains(spot) {
            Err(BoardError::Outside { row: board.height() - 1, column: board.width() - 1 })
        } else if board.at(spot).is_some() {
            Err(BoardError::Taken)
        } else if self.ko == Some(spot) && stone == self.mover {
            Err(BoardError::Ko)
        } else if !self.is_first_capture() && board.winner_after(spot, stone) == Some(stone.other())
        {
            Err(BoardError::NoLiberty)
        } else {
            Ok(())
        }
    }

    pub fn spell(&self, played: &Move) -> String {
        match played.0 {
            Some(spot) => self.board.name(spot),
            None => played.to_string(),
        }
    }

    pub fn legal_spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.board.empty_spots().filter(|&spot| self.check(spot).is_ok())
    }

    pub fn give_move_to(&mut self, stone: Stone) {
        if stone != self.mover {
            self.ko = None;
        }
        self.mover = stone;
    }

    /// The move must have been checked.
    pub fn play(&mut self, Move(spot): Move) {
        let capturer = spot.and_then(|spot| self.board.play(spot, self.mover));
        self.removed = Vec::new();
        self.ko = None;
        self.winner = if self.is_first_capture() { capturer } else { self.count(spot) };
        self.mover = self.mover.other();
        self.last = spot;
    }

    /// Takes off what a stone on `spot` has captured, or else charges a pass. Returns the winner.
    fn count(&mut self, spot: Option<Spot>) -> Option<Stone> {
        let own = self.mover;
        let other = own.other();
        if let Some(spot) = spot {
            self.passes = 0;
            self.remove_captured(spot);
            self.taken[own as usize] += self.removed.len() as u32;
        } else {
            self.passes += 1;
            self.taken[other as usize] += 1;
        }
        let is_decided = self.passes >= 2 || self.need(own) == 0 || self.need(other) == 0;
        if !is_decided {
            return None;
        }
        match self.need(own).cmp(&self.need(other)) {
            Ordering::Less => Some(own),
            Ordering::Greater => Some(other),
            Ordering::Equal => None,
        }
    }

    /// Also notes a ko.
    fn remove_captured(&mut self, spot: Spot) {
        let own = self.mover;
        for neighbour in self.board.neighbours(spot) {
            if self.board.at(neighbour) == Some(own.other())
                && self.board.is_captured(neighbour)
                && !self.removed.contains(&neighbour)
            {
                self.removed.extend(self.board.chain(neighbour).stones);
            }
        }
        if self.removed.is_empty() {
            return;
        }
        self.board = self.board.without(&self.removed);
        let is_lone =
            self.board.neighbours(spot).all(|neighbour| self.board.at(neighbour) != Some(own));
        if self.removed.len() == 1 && is_lone && self.board.is_in_danger(spot) {
            self.ko = Some(self.removed[0]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On 5x5, with the last move's refusal.
    fn played(goals: &str, moves: &str) -> (Game, Result<(), BoardError>) {
        let mut game = Game::new(Board::new(5, 5).unwrap(), Stone::Black)
            .unwrap()
            .played_to(goals.parse().unwrap());
        let outcome = moves.split(' ').try_for_each(|name| {
            let spot = game.board().named(name);
            spot.map_or(Ok(()), |spot| game.check(spot)).map(|()| game.play(Move(spot)))
        });
        (game, outcome)
    }

    const KO: &str = "A2 B2 B1 C1 E5 A3 D5 A1";

    #[test]
    fn stones_leave_and_count_towards_each_sides_own_goal() {
        let (game, _) = played("5,3", KO);
        assert_eq!(
            (game.taken(Stone::White), game.board().stones().len(), game.winner()),
            (2, 6, None)
        );
        assert_eq!(played("5,2", KO).0.winner(), Some(Stone::White));
        assert_eq!(played("1", KO).0.board().stones().len(), 8);
    }

    #[test]
    fn self_capture_and_retaking_a_ko_at_once_are_forbidden() {
        assert_eq!(played("5", "A2 E5 B1 A1").1, Err(BoardError::NoLiberty));
        assert_eq!(played("1", "A2 E5 B1 A1").0.winner(), Some(Stone::Black));
        let ko = "A2 B2 B1 C1 E5 A1";
        assert_eq!(played("5", &format!("{ko} B1")).1, Err(BoardError::Ko));
        assert_eq!(played("5", &format!("{ko} E4 D3 B1")).0.taken, [1, 1]);
    }

    #[test]
    fn a_pass_costs_a_stone_and_two_end_the_game() {
        let end = |goals: &str, moves: &str| {
            (played(goals, moves).0.is_over(), played(goals, moves).0.winner())
        };
        assert_eq!(
            [end("3", "pass"), end("3", "pass pass"), end("1", "pass pass")],
            [(false, None), (true, None), (false, None)]
        );
        assert_eq!(
            [end("3,4", "pass pass"), end("2", "pass A1 pass")],
            [Stone::Black, Stone::White].map(|side| (true, Some(side)))
        );
    }
}
