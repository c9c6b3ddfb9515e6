//! Games of the master against itself, to learn from.

use super::parallel::in_threads;
use super::player::{Searcher, chance_of_game, play_at_random, play_plausibly, random_opening};
use super::record::Record;
use super::{Effort, Player};
use crate::chance::Chance;
use crate::damas::endgame::Tables;
use crate::damas::network::{Evaluator, Weights};
use crate::damas::rules::{Game, Outcome};
use crate::damas::search::{self, NodeLimit, Score, Selectivity, Style, WIN};
use std::ops::Range;
use std::sync::Arc;

/// A game opens with random plies, and then with plausible ones: most of what a search must judge
/// arises from sound play.
const RANDOM_PLIES: Range<usize> = 2..7;
const PLAUSIBLE_PLIES: usize = 14;
/// Most openings that are more lopsided than this are not played out.
const FAIR_SCORE: Score = 70;
const LOPSIDED_SHARE: f64 = 0.15;
/// The share of moves that are random, so that the network also sees what good play avoids.
const STRAY_SHARE: f64 = 0.02;
/// Kings that shuffle for this long teach nothing more.
const IDLE_PLIES: usize = 40;
const IDLE_PLIES_WHEN_EVEN: usize = 10;
const EVEN_SCORE: Score = 25;
/// Most games end once a side leads by this much, since open positions teach more.
const DECISIVE_SCORE: Score = 130;
const PLAYED_OUT_SHARE: f64 = 0.15;
/// The share of positions from which a side line starts, and its most plies.
const SIDE_SHARE: f64 = 0.4;
const SIDE_PLIES: usize = 4;
/// How many positions in the endgame tables follow a game that reaches them.
const TABLE_PLIES: usize = 8;

/// The rules are those of the `tables`, and a search goes no deeper after so many `nodes`.
/// The same `seed` gives the same games on any number of `threads`.
pub fn play(
    weights: &Arc<Weights>,
    nodes: u64,
    tables: &Tables,
    games: usize,
    seed: u64,
    threads: usize,
    report: &mut dyn FnMut(f64),
) -> Vec<Record> {
    let style = Style {
        rules: tables.rules(),
        weights: Some(weights.clone()),
        selectivity: Selectivity::ENGLISH,
    };
    let player = Player {
        style,
        effort: Effort::Nodes(NodeLimit { enough: nodes, most: nodes.saturating_mul(4) }),
    };
    let new_worker = || {
        let mut searcher = player.searcher();
        let mut guide = Evaluator::new(weights);
        move |game: usize| {
            let chance = &mut chance_of_game(seed, game);
            searcher.forget();
            let game = opening(&mut searcher, &mut guide, chance);
            let mut records = play_game(game, &mut searcher, tables, chance);
            records.extend(side_lines(&records, &mut searcher, tables, chance));
            records
        }
    };
    in_threads(games, threads, new_worker, report).concat()
}

fn play_game(
    mut game: Game,
    player: &mut Searcher,
    tables: &Tables,
    chance: &mut Chance,
) -> Vec<Record> {
    let mut records = Vec::new();
    let is_played_out = chance.happens(PLAYED_OUT_SHARE);
    loop {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let score = if matches!(outcome, Outcome::Won(_)) { -WIN } else { 0 };
            records.push(Record::ending(position, score));
            return records;
        }
        if tables.fate(position).is_some() {
            records.extend(wander_in_tables(game, tables, chance));
            return records;
        }
        let verdict = player.choose(&game, Some(tables));
        let is_even = verdict.score.abs() <= EVEN_SCORE;
        let idle_plies = if is_even { IDLE_PLIES_WHEN_EVEN } else { IDLE_PLIES };
        if game.quiet_positions().len() > idle_plies {
            let is_proven = search::proven(verdict.score).is_some();
            records.push(Record::ending(position, verdict.score / if is_proven { 1 } else { 2 }));
            return records;
        }
        let is_quiet = !position.must_capture();
        if is_quiet && !is_played_out && verdict.score.abs() >= DECISIVE_SCORE {
            records.push(Record::searched(position, verdict.score, false));
            return records;
        }
        let strays = is_quiet && chance.happens(STRAY_SHARE);
        records.push(Record::searched(position, verdict.score, !strays));
        if strays { play_at_random(&mut game, chance) } else { game.play(verdict.route) }
    }
}

/// Positions a few random moves off a game, like most of those that a search evaluates.
fn side_lines(
    game: &[Record],
    player: &mut Searcher,
    tables: &Tables,
    chance: &mut Chance,
) -> Vec<Record> {
    let branch = |record: &Record| {
        if !chance.happens(SIDE_SHARE) {
            return None;
        }
        let mut line = Game::new(record.position);
        let plies = 1 + chance.below(SIDE_PLIES);
        while line.position().can_move() && (line.ply() < plies || line.position().must_capture()) {
            play_at_random(&mut line, chance);
        }
        let position = line.position();
        if !position.can_move() {
            return None;
        }
        let score = match tables.fate(position) {
            Some(fate) => search::of_fate(fate, 0),
            None => player.choose(&Game::new(position), Some(tables)).score,
        };
        Some(Record::searched(position, score, false))
    };
    game.iter().filter_map(branch).collect()
}

fn opening(player: &mut Searcher, guide: &mut Evaluator<'_>, chance: &mut Chance) -> Game {
    let may_be_lopsided = chance.happens(LOPSIDED_SHARE);
    for _ in 0..20 {
        let random_plies = RANDOM_PLIES.start + chance.below(RANDOM_PLIES.len());
        let mut game = random_opening(player.rules(), random_plies, chance);
        let plies = game.ply() + 1 + chance.below(PLAUSIBLE_PLIES);
        while game.ply() < plies && game.outcome().is_none() {
            play_plausibly(&mut game, guide, chance);
        }
        let is_fit = may_be_lopsided
            || game.outcome().is_none() && player.choose(&game, None).score.abs() <= FAIR_SCORE;
        if is_fit {
            return game;
        }
    }
    // Bad weights may find no opening fair.
    random_opening(player.rules(), RANDOM_PLIES.start, chance)
}

/// Positions with their exact scores, which cost no search.
fn wander_in_tables(mut game: Game, tables: &Tables, chance: &mut Chance) -> Vec<Record> {
    let mut records = Vec::new();
    while let Some(fate) = tables.fate(game.position())
        && records.len() < TABLE_PLIES
    {
        records.push(Record::searched(game.position(), search::of_fate(fate, 0), false));
        if !game.position().can_move() {
            break;
        }
        play_at_random(&mut game, chance);
    }
    records
}
