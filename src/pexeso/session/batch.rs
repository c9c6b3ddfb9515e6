//! Plays many games among computers, with no display and no delays.

use super::contest::Contest;
use super::log_lines;
use crate::game_log::{GameLog, word};
use crate::pexeso::rules::Grid;
use crate::pexeso::sets::PictureSet;
use crate::pexeso::settings::Settings;

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: usize,
    draws: usize,
    pairs: usize,
    moves: usize,
}

/// Returns a line of results for each player, or none once nobody `is_listening`. All must be computers.
pub fn play_batch(
    games: u32,
    seed: u64,
    grid: Grid,
    set: &PictureSet,
    settings: &Settings,
    log: &GameLog,
    is_listening: impl Fn() -> bool,
) -> Vec<String> {
    let deck = set.deck();
    let mut tallies = vec![Tally::default(); settings.players.len()];
    for round in 0..games {
        if !is_listening() {
            return Vec::new();
        }
        let mut contest =
            Contest::new(seed.wrapping_add(round.into()), grid, &deck, settings.clone());
        contest.pass_to(round as usize % tallies.len());
        log_lines::start(log, &contest, set);
        while let Some(step) = contest.step_computer() {
            log_lines::step(log, &contest, set, step);
        }
        for (tally, score) in tallies.iter_mut().zip(contest.game().scores()) {
            tally.pairs += score.pairs;
            tally.moves += score.moves;
        }
        match &contest.game().leaders()[..] {
            &[winner] => tallies[winner].wins += 1,
            tied => {
                for &player in tied {
                    tallies[player].draws += 1;
                }
            }
        }
    }
    let mean = |sum: usize| sum as f64 / f64::from(games);
    let mut lines = Vec::new();
    for (player, Tally { wins, draws, pairs, moves }) in settings.players.iter().zip(tallies) {
        let name = word(player.name());
        let pairs = mean(pairs);
        let moves = mean(moves);
        lines.push(format!("{name} wins={wins} draws={draws} pairs={pairs:.3} moves={moves:.3}"));
    }
    lines
}
