//! Plays each level against the one below it.

use crate::damas::rules::{Game, Outcome, Position, Side};
use crate::damas::search::{Deadline, Engine, Level, Limits};
use crate::messages::Choice;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

const OPENING_PLIES: usize = 3;
const MASTER_TIME: Duration = Duration::from_millis(50);

/// Prints each level's score against the one below, over every three-ply opening with both colours.
/// Arguments pick levels by name.
pub fn checkers_levels() {
    let openings = openings();
    let names: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for pair in Level::ALL
        .windows(2)
        .filter(|pair| names.is_empty() || names.contains(&pair[1].to_string()))
    {
        let weak = pair[0];
        let strong = pair[1];
        let games = openings.iter().zip(0..).flat_map(|(&start, seed)| {
            Side::BOTH.map(|side| half_points(start, side, [weak, strong], seed))
        });
        let points: Vec<f64> = games.map(|halves| f64::from(halves) / 2.0).collect();
        let count = |value: f64| points.iter().filter(|&&point| point == value).count();
        let wins = count(1.0);
        let draws = count(0.5);
        let losses = count(0.0);
        let games = points.len() as f64;
        let mean = points.iter().sum::<f64>() / games;
        let margin =
            1.96 * points.iter().map(|point| (point - mean).powi(2)).sum::<f64>().sqrt() / games;
        println!(
            "{} against {}: +{wins} ={draws} -{losses}, {:.1}% +- {:.1}",
            strong,
            weak,
            100.0 * mean,
            100.0 * margin
        );
    }
}

fn openings() -> Vec<Position> {
    let mut openings = vec![Position::START];
    for _ in 0..OPENING_PLIES {
        for position in std::mem::take(&mut openings) {
            openings.extend(position.routes().iter().map(|route| position.after(route.effect())));
        }
    }
    openings.sort_by_cached_key(Position::to_string);
    openings.dedup();
    openings
}

/// What the second of `levels` scores as `side`.
fn half_points(start: Position, side: Side, levels: [Level; 2], seed: u64) -> u8 {
    let mut game = Game::new(start);
    let mut engines = [0, 1].map(|player| Engine::new(2 * seed + player));
    while game.outcome().is_none() {
        let limits = Limits {
            deadline: Some(Deadline::Fixed(Instant::now() + MASTER_TIME)),
            depth: None,
            stop: &AtomicBool::new(false),
        };
        let player = usize::from(game.position().side() == side);
        let verdict = engines[player].choose(&game, levels[player], limits, &mut |_| {});
        game.play(verdict.expect("the game is not over").route);
    }
    match game.outcome() {
        Some(Outcome::Won(winner)) => 2 * u8::from(winner == side),
        _ => 1,
    }
}
