//! Quick games with slips, and the positions in and beside them that may be exercises.

use super::examiner::{Examiner, MOST_MOVES};
use super::shots::shortest_shot;
use crate::chance::Chance;
use crate::damas::exercises::lead;
use crate::damas::network::{self, Evaluator};
use crate::damas::rules::{Game, Position, Rules};
use crate::damas::search::Score;
use crate::tools::damas::training::player::play_plausibly;

const NODES_OF_A_MOVE: u64 = 60;
/// So many moves at the start are played by their looks alone, which makes the games differ.
const OPENING_PLIES: usize = 8;
/// The share of the later moves that are played so.
const SLIPS: f64 = 0.15;
/// A game ends when one side is this far ahead.
const DECIDED: Score = 110;
/// It also ends when only kings have stepped for so many plies.
const IDLE_PLIES: usize = 6;

pub struct Candidate {
    pub position: Position,
    /// The length of its shot. One without a shot may be won by a quiet move.
    pub moves: Option<usize>,
}

/// The candidates of one game. Each move that a side could have made counts as a slip.
pub fn candidates(
    rules: Rules,
    examiner: &mut Examiner<'_>,
    chance: &mut Chance,
) -> Vec<Candidate> {
    let weights = network::built_in(rules);
    let mut guide = Evaluator::new(&weights);
    let mut game = Game::new(rules.start());
    let mut candidates = Vec::new();
    while game.outcome().is_none() && game.quiet_positions().len() <= IDLE_PLIES {
        let position = game.position();
        position.for_each_move(|slip| candidates.extend(with_shot(position.after(slip))));
        let routes = position.routes();
        if routes.len() == 1 || game.ply() < OPENING_PLIES || chance.happens(SLIPS) {
            play_plausibly(&mut game, &mut guide, chance);
            continue;
        }
        let Some(verdict) = examiner.best(&game, routes, NODES_OF_A_MOVE) else { break };
        if verdict.score >= DECIDED {
            if may_start(position) && shortest_shot(position, MOST_MOVES).is_none() {
                candidates.push(Candidate { position, moves: None });
            }
            break;
        }
        game.play(verdict.route);
    }
    candidates
}

fn with_shot(position: Position) -> Option<Candidate> {
    if !may_start(position) {
        return None;
    }
    Some(Candidate { position, moves: Some(shortest_shot(position, MOST_MOVES)?) })
}

/// The solver has a free choice and is not ahead. With a man on the board, the only mirror image
/// of a position is the one with the colours changed.
fn may_start(position: Position) -> bool {
    let board = position.board();
    !position.must_capture()
        && position.only_move().is_none()
        && lead(position, position.side()) <= 0
        && (board.own | board.enemy) != board.kings
}
