//! The best move and its worth, for analysis and review. No clock and no chance decide it.

use super::clock::Clock;
use super::ladder::Reader;
use super::network::Network;
use super::search::{self, Assessment, Outlook, Skill};
use super::window::Window;
use super::{casual, counting_move, latest_fight};
use crate::chance::Chance;
use crate::nogo::rules::{Board, Game, Move, Stone};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

const NO_HURRY: Duration = Duration::from_secs(86_400);
/// So many ataris in a row are followed.
const MOST_FORCED_MOVES: u32 = 20;

/// For a game that is not over. At first capture, beside a capture or a forced escape, no other move is named.
pub fn assess(game: &Game, excluded: &[Move], nodes: u64, stop: &AtomicBool) -> Option<Assessment> {
    let clock = Clock::new(Instant::now() + NO_HURRY, stop);
    if game.is_first_capture() {
        return after_forced_moves(game.board(), game.mover(), excluded, nodes, clock, 0);
    }
    let skill = full_skill(Some(Network::built_in(false)), nodes);
    counting_move(game, excluded, skill, clock, &mut Chance::new(0))
}

fn full_skill(network: Option<&Network>, nodes: u64) -> Skill<'_> {
    Skill { nodes: nodes.max(1000), ..Skill::full(network) }
}

fn after_forced_moves(
    board: &Board,
    mover: Stone,
    excluded: &[Move],
    nodes: u64,
    clock: Clock,
    forced: u32,
) -> Option<Assessment> {
    let ataris = board.ataris();
    let Some(atari) = ataris.iter().max_by_key(|atari| atari.stone != mover) else {
        return quiet(board, mover, excluded, nodes, clock);
    };
    if !excluded.is_empty() {
        return None;
    }
    let spot = atari.liberty;
    let mut later = board.clone();
    let outlook = match later.play(spot, mover) {
        Some(winner) if winner == mover => Outlook::Wins(1),
        Some(_) => Outlook::Loses(1),
        None if forced == MOST_FORCED_MOVES => Outlook::Open(0),
        None => {
            let reply = after_forced_moves(&later, mover.other(), &[], nodes, clock, forced + 1)?;
            return Some(Assessment {
                played: Move(Some(spot)),
                outlook: reply.outlook.a_move_earlier(),
                depth: reply.depth + 1,
            });
        }
    };
    Some(Assessment { played: Move(Some(spot)), outlook, depth: 1 })
}

fn quiet(
    board: &Board,
    mover: Stone,
    excluded: &[Move],
    nodes: u64,
    clock: Clock,
) -> Option<Assessment> {
    let window = Window::around(board, latest_fight(board), mover);
    let chance = &mut Chance::new(0);
    let network = if window.is_whole_board() { Some(Network::built_in(true)) } else { None };
    let skill = full_skill(network, nodes);
    let mut reader = Reader::new(board, clock);
    let best = search::best_move(&window, excluded, skill, clock, chance, |spot| {
        reader.is_safe(spot, mover)
    });
    if best.is_some() || !excluded.is_empty() {
        return best;
    }
    let outlook = if window.is_whole_board() { Outlook::Loses(2) } else { Outlook::Open(0) };
    let played = Move(Some(casual::any_move(board, mover, clock, chance)));
    Some(Assessment { played, outlook, depth: 1 })
}
