//! The original's opponent: minimax to a fixed depth, here with alpha-beta.

use super::evaluation::evaluate;
use super::line::Line;
use super::{Progress, Score, Verdict, WIN};
use crate::chance::Chance;
use crate::damas::rules::Game;
use std::sync::atomic::{AtomicBool, Ordering};

/// `progress` holds the depth and the legal moves, of which there must be one.
pub fn search(
    game: &Game,
    mut progress: Progress,
    stop: &AtomicBool,
    chance: &mut Chance,
    report: &mut dyn FnMut(&Progress),
) -> Verdict {
    let mut line = Line::new(game);
    let mut nodes = 0;
    let mut score = -WIN;
    let mut equals = Vec::new();
    while progress.tested < progress.routes.len()
        && (equals.is_empty() || !stop.load(Ordering::Relaxed))
    {
        report(&progress);
        line.push(progress.routes[progress.tested].effect());
        // The window starts just below the best, so that an equal move gets its true value.
        let value = -alpha_beta(&mut line, progress.depth - 1, -WIN, 1 - score, &mut nodes);
        line.pop();
        if value > score {
            score = value;
            equals.clear();
        }
        if value == score {
            equals.push(progress.tested);
        }
        progress.tested += 1;
    }
    report(&progress);
    let route = progress.routes.swap_remove(equals[chance.below(equals.len())]);
    Verdict { route, score, depth: progress.depth, nodes, sequel: Vec::new() }
}

/// The value of a position that is not searched further, if it is one.
pub fn leaf_value(line: &Line, depth: u32) -> Option<Score> {
    if !line.position().can_move() {
        Some(line.ply() as Score - WIN)
    } else if line.is_drawn() {
        Some(0)
    } else if depth == 0 {
        Some(evaluate(line.position()))
    } else {
        None
    }
}

fn alpha_beta(line: &mut Line, depth: u32, alpha: Score, beta: Score, nodes: &mut u64) -> Score {
    *nodes += 1;
    if let Some(value) = leaf_value(line, depth) {
        return value;
    }
    let mut best = -WIN;
    line.position().for_each_move(|played| {
        if best < beta {
            line.push(played);
            best = best.max(-alpha_beta(line, depth - 1, -beta, -alpha.max(best), nodes));
            line.pop();
        }
    });
    best
}
