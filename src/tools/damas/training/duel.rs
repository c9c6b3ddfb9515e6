//! A match between two networks, to tell whether training gained.

use super::Player;
use super::parallel::in_threads;
use super::player::{Searcher, chance_of_game, random_opening};
use crate::chance::Chance;
use crate::damas::endgame::Fate;
use crate::damas::rules::{Game, Outcome, Side};
use crate::damas::search::{self, Score};
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

const OPENING_PLIES: usize = 6;
/// Even openings end in draws and lopsided ones in wins, whoever plays. Those between tell most.
const TELLING_SCORES: RangeInclusive<Score> = 15..=60;
/// A game is called drawn after this many plies in a row with scores so small and so few pieces.
const DULL_PLIES: usize = 10;
const DULL_SCORE: Score = 4;
const DULL_PIECES: u32 = 12;

/// The first player's half points in the two games of each opening.
#[derive(Debug, PartialEq, Eq)]
pub struct Tally(pub Vec<[u8; 2]>);

/// Plays each of some random `openings` with both colours, without endgame tables.
pub fn duel(
    players: &[Player; 2],
    openings: usize,
    seed: u64,
    threads: usize,
    report: &mut dyn FnMut(f64),
) -> Tally {
    let new_worker = || {
        let mut searchers = players.each_ref().map(Player::searcher);
        move |number: usize| {
            let opening = telling_opening(&mut searchers[1], &mut chance_of_game(seed, number));
            Side::BOTH.map(|side| match winner(opening.clone(), &mut searchers, side) {
                Some(winner) => 2 * u8::from(winner == side),
                None => 1,
            })
        }
    };
    Tally(in_threads(openings, threads, new_worker, report))
}

fn telling_opening(judge: &mut Searcher, chance: &mut Chance) -> Game {
    judge.forget();
    let rules = judge.rules();
    for _ in 0..20 {
        let game = random_opening(rules, OPENING_PLIES, chance);
        if game.outcome().is_none()
            && TELLING_SCORES.contains(&judge.choose(&game, None).score.abs())
        {
            return game;
        }
    }
    random_opening(rules, OPENING_PLIES, chance)
}

/// The first of `searchers` plays `side`.
fn winner(mut game: Game, searchers: &mut [Searcher; 2], side: Side) -> Option<Side> {
    for searcher in searchers.iter_mut() {
        searcher.forget();
    }
    let mut dull_plies = 0;
    while game.outcome().is_none() && dull_plies < DULL_PLIES {
        let position = game.position();
        let mover = if position.side() == side { 0 } else { 1 };
        let verdict = searchers[mover].choose(&game, None);
        if let Some(Fate::Loss { .. }) = search::proven(verdict.score) {
            return Some(position.side().other());
        }
        let is_dull =
            verdict.score.abs() <= DULL_SCORE && position.board().piece_count() <= DULL_PIECES;
        dull_plies = if is_dull { dull_plies + 1 } else { 0 };
        game.play(verdict.route);
    }
    match game.outcome() {
        Some(Outcome::Won(winner)) => Some(winner),
        _ => None,
    }
}

/// The margin is for 95% confidence, with the two games of an opening as one trial.
impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] =
            [0, 1, 2].map(|halves| self.0.iter().flatten().filter(|&&got| got == halves).count());
        let shares = self.0.iter().map(|[one, other]| f64::from(one + other) / 4.0);
        let trials = self.0.len() as f64;
        let mean = shares.clone().sum::<f64>() / trials;
        let margin = 1.96 * shares.map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / trials;
        write!(out, "+{wins} ={draws} -{losses}, {:.1}% +- {:.1}", 100.0 * mean, 100.0 * margin)
    }
}
