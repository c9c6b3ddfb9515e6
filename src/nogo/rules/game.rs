//! A position in a game: the board, who is to move, and who has won.
//!
//! At first capture, the original's rules hold: a move that captures itself is allowed and loses,
//! and no stone leaves the board. With any other goals, captured stones leave, self-capture and
//! retaking a ko at once are forbidden, and a pass gives the other side a stone. After two passes in
//! a row, the side that needs fewer stones has won.
//!
//! A counted game is Go. A pass is free, no position may come back, and two passes in a row begin
//! the count. Play may go on after that, so only the players can end such a game.

use super::board::{Board, BoardError, Spot, Stone};
use super::count::Count;
use super::goals::Goals;
use super::komi::Komi;
use std::cmp::Ordering;
use std::collections::HashSet;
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

/// What decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Capture(Goals),
    Counted(Komi),
}

impl Rules {
    pub const FIRST_CAPTURE: Self = Self::Capture(Goals::FIRST_CAPTURE);
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    rules: Rules,
    mover: Stone,
    winner: Option<Stone>,
    last: Option<Spot>,
    /// How many stones each side has gained.
    taken: [u32; 2],
    /// The stones that the last move took off.
    removed: Vec<Spot>,
    ko: Option<Spot>,
    /// In a row. When play goes on after a count, they start again.
    passes: u8,
    /// In a counted game, the keys of the boards before each stone.
    earlier: HashSet<u64>,
    /// In a counted game, what `steps` gives once a move has been made.
    steps: Vec<(Stone, Move)>,
    count: Option<Count>,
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
            rules: Rules::FIRST_CAPTURE,
            mover: first,
            winner: None,
            last: None,
            taken: [0; 2],
            removed: Vec::new(),
            ko: None,
            passes: 0,
            earlier: HashSet::new(),
            steps: Vec::new(),
            count: None,
        })
    }

    /// For a game that has not begun.
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// For a game that has not begun.
    pub fn played_to(self, goals: Goals) -> Self {
        self.under(Rules::Capture(goals))
    }

    /// The same game with other stones.
    pub fn set_up(&self, board: Board) -> Result<Self, BoardError> {
        Ok(Self { rules: self.rules, taken: self.taken, ..Self::new(board, self.mover)? })
    }

    /// The same position with no captured stones on it. Only the first capture leaves any.
    pub fn cleared(&self) -> Self {
        let mut game = self.clone();
        if self.is_first_capture()
            && let Some(winner) = self.winner
        {
            for (spot, stone) in self.board.stones() {
                if stone != winner && self.board.is_captured(spot) {
                    game.removed.push(spot);
                }
            }
            game.board = self.board.without(&game.removed);
        }
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_first_capture(&self) -> bool {
        self.rules == Rules::FIRST_CAPTURE
    }

    pub fn is_counted(&self) -> bool {
        self.komi().is_some()
    }

    /// Only a counted game has one.
    pub fn komi(&self) -> Option<Komi> {
        match self.rules {
            Rules::Counted(komi) => Some(komi),
            Rules::Capture(_) => None,
        }
    }

    /// Whether both have just passed in a counted game.
    pub fn awaits_count(&self) -> bool {
        self.is_counted() && self.passes >= 2
    }

    /// The moves that lead from an empty board to this position of a counted game. Stones that
    /// were set up come first.
    pub fn steps(&self) -> Vec<(Stone, Move)> {
        if !self.steps.is_empty() {
            return self.steps.clone();
        }
        self.board.stones().map(|(spot, stone)| (stone, Move(Some(spot)))).collect()
    }

    /// The count if these stones are `dead`.
    pub fn count_with(&self, dead: &[Spot]) -> Count {
        Count::new(&self.board, dead, self.komi().unwrap_or_default())
    }

    /// The one that has been made of this position, if any.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// It stands until the next move.
    pub fn set_count(&mut self, count: Count) {
        self.count = Some(count);
    }

    pub fn taken(&self, side: Stone) -> u32 {
        self.taken[side as usize]
    }

    /// How many more stones would win. In a counted game, that is always out of reach.
    pub fn need(&self, side: Stone) -> u32 {
        match self.rules {
            Rules::Capture(goals) => goals.0[side as usize].saturating_sub(self.taken(side)),
            Rules::Counted(_) => Goals::MOST,
        }
    }

    pub fn mover(&self) -> Stone {
        self.mover
    }

    pub fn winner(&self) -> Option<Stone> {
        self.winner
    }

    /// Also in a draw.
    pub fn is_over(&self) -> bool {
        self.winner.is_some() || (self.passes >= 2 && !self.is_counted())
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
        self.setting() == other.setting()
            && self.board.stones().len() == other.board.stones().len()
            && self.board.stones().all(|(spot, stone)| other.board.at(spot) == Some(stone))
    }

    /// Spread over all 64 bits, for an index.
    pub fn key(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.setting()) ^ self.board.key()
    }

    /// What tells positions with the same stones apart. A search from a game at first capture also
    /// finds counted games, whatever their komi.
    fn setting(&self) -> (usize, usize, Stone, Option<(Goals, [u32; 2])>) {
        let race = match self.rules {
            Rules::Capture(goals) if !self.is_first_capture() => Some((goals, self.taken)),
            _ => None,
        };
        (self.board.height(), self.board.width(), self.mover, race)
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
        } else if self.would_repeat(stone, spot) {
            Err(BoardError::Repetition)
        } else {
            Ok(())
        }
    }

    /// Whether `stone` on the empty `spot` brings back an earlier board of a counted game.
    fn would_repeat(&self, stone: Stone, spot: Spot) -> bool {
        if !self.is_counted() {
            return false;
        }
        let mut key = self.board.key() ^ self.board.key_of(spot, stone);
        for captured in self.board.captured_by(spot, stone) {
            key ^= self.board.key_of(captured, stone.other());
        }
        self.earlier.contains(&key)
    }

    /// The points that the mover may not take only because the position would come back.
    pub fn repeating_spots(&self) -> Vec<Spot> {
        self.board.empty_spots().filter(|&spot| self.would_repeat(self.mover, spot)).collect()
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

    /// The move must have been checked. A counted game takes any stone on an empty spot, since
    /// records come from other rules of Go too.
    pub fn play(&mut self, Move(spot): Move) {
        self.removed = Vec::new();
        self.ko = None;
        self.count = None;
        if self.is_counted() {
            if self.steps.is_empty() {
                self.steps = self.steps();
            }
            self.steps.push((self.mover, Move(spot)));
        }
        if self.is_first_capture() {
            self.winner = spot.and_then(|spot| self.board.play(spot, self.mover));
        } else {
            match spot {
                Some(spot) => self.place(spot),
                None => self.pass(),
            }
            self.winner = self.winner_of_race();
        }
        self.mover = self.mover.other();
        self.last = spot;
    }

    fn pass(&mut self) {
        self.passes = self.passes % 2 + 1;
        if !self.is_counted() {
            self.taken[self.mover.other() as usize] += 1;
        }
    }

    /// Takes off what the stone captures, and notes a ko.
    fn place(&mut self, spot: Spot) {
        let own = self.mover;
        self.passes = 0;
        if self.is_counted() {
            self.earlier.insert(self.board.key());
        }
        self.removed = self.board.captured_by(spot, own);
        let Some(capturer) = self.board.play(spot, own) else { return };
        if capturer != own {
            self.removed = self.board.chain(spot).stones;
        }
        self.taken[capturer as usize] += self.removed.len() as u32;
        self.board = self.board.without(&self.removed);
        let is_lone =
            self.board.neighbours(spot).all(|neighbour| self.board.at(neighbour) != Some(own));
        if self.removed.len() == 1 && is_lone && self.board.is_in_danger(spot) {
            self.ko = Some(self.removed[0]);
        }
    }

    /// In a counted game, both always need the same.
    fn winner_of_race(&self) -> Option<Stone> {
        let own = self.mover;
        let other = own.other();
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
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On 5x5, with the last move's refusal.
    fn played(goals: &str, moves: &str) -> (Game, Result<(), BoardError>) {
        played_under(Rules::Capture(goals.parse().unwrap()), moves)
    }

    fn counted(moves: &str) -> (Game, Result<(), BoardError>) {
        played_under(Rules::Counted(Komi::USUAL), moves)
    }

    fn played_under(rules: Rules, moves: &str) -> (Game, Result<(), BoardError>) {
        let mut game = Game::new(Board::new(5, 5).unwrap(), Stone::Black).unwrap().under(rules);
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
    fn in_a_counted_game_no_position_comes_back() {
        let ko = "A2 B2 B1 C1 E5 A1";
        assert_eq!(counted(&format!("{ko} B1")).1, Err(BoardError::Ko));
        assert_eq!(counted(&format!("{ko} pass pass B1")).1, Err(BoardError::Repetition));
        assert_eq!(counted(&format!("{ko} E4 D3 B1")).1, Ok(()));
        // Black gives two stones, and may not take one back.
        let (game, outcome) = counted("A1 A2 C2 B2 D1 pass B1 C1 B1");
        assert_eq!(outcome, Ok(()));
        assert_eq!(game.taken, [1, 2]);
        let (game, outcome) = counted("A1 A2 C2 B2 D1 pass B1 C1 B1 pass A1");
        assert_eq!(outcome, Err(BoardError::Repetition));
        assert_eq!(game.repeating_spots(), [game.board().named("A1").unwrap()]);
    }

    #[test]
    fn two_passes_begin_the_count_and_play_may_go_on() {
        for (moves, awaits_count) in [
            ("C3 pass", false),
            ("C3 pass pass", true),
            ("C3 pass pass B2", false),
            ("C3 pass pass pass", false),
            ("C3 pass pass pass pass", true),
        ] {
            let (game, outcome) = counted(moves);
            assert_eq!((game.awaits_count(), outcome), (awaits_count, Ok(())), "{moves}");
            assert_eq!((game.is_over(), game.taken), (false, [0; 2]));
        }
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
