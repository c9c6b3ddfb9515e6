//! The original's computer player: the first empty spot on a fixed walk over the board.

use super::rules::{Board, Game, Move, Spot, Stone};

const MODULUS: usize = 10_000_003;
const STEPS: [(usize, usize); 4] = [(1, 1), (2, 1), (1, 0), (0, 1)];

/// The original starts afresh on each turn. Going on from the last hit gives the same moves for
/// as long as no stone is taken back.
#[derive(Clone, Debug)]
pub struct Walk {
    row: usize,
    column: usize,
    count: usize,
    base: usize,
    factor: usize,
}

impl Walk {
    /// One for each side.
    pub fn both(board: &Board) -> [Self; 2] {
        Stone::BOTH.map(|stone| {
            let (row, column, factor) =
                if stone == Stone::Black { (1, 4, 29) } else { (2, 10, 17) };
            Self { row, column, count: 0, base: row * board.width() + column, factor }
        })
    }

    /// It passes over what the rules forbid, and passes only if that is all. A counted game would
    /// never end unless it also left its own eyes alone.
    pub fn next(&mut self, game: &Game) -> Move {
        let board = game.board();
        let is_own_eye =
            |spot: Spot| board.neighbours(spot).all(|next| board.at(next) == Some(game.mover()));
        let is_allowed =
            |spot: Spot| game.check(spot).is_ok() && !(game.is_counted() && is_own_eye(spot));
        if !game.is_first_capture() && !board.empty_spots().any(is_allowed) {
            return Move(None);
        }
        Move(std::iter::repeat_with(|| self.next_empty(board)).find(|&spot| is_allowed(spot)))
    }

    /// The board must not be full. The jumps reach every spot, since no factor divides the modulus.
    fn next_empty(&mut self, board: &Board) -> Spot {
        loop {
            self.count += 1;
            (self.row, self.column) = match (self.count % 5).checked_sub(1) {
                Some(step) => (self.row + STEPS[step].0, self.column + STEPS[step].1),
                None => {
                    let jump = (self.base + self.count / 5 * self.factor) % MODULUS;
                    (jump / board.width(), jump % board.width())
                }
            };
            let spot = Spot { row: self.row % board.height(), column: self.column % board.width() };
            if board.at(spot).is_none() {
                return spot;
            }
        }
    }
}
