//! Measures the coins against recorded people, and fits the oracle to them.

mod people;
mod rivals;

use super::oracle::{Model, Oracle};
use super::rules::CoinKind;
use super::rules::coin::Coin;
use crate::chance::Chance;
use crate::files::{self, FileError, MEGABYTE};
use people::{GAME_LENGTH, Person};
use rivals::{FiveGram, Mixture, Shannon};
use std::path::Path;

const MAX_FILE_BYTES: u64 = 16 * MEGABYTE;
const FOLDS: usize = 5;
/// Each recorded game is played this often, to average out the tosses.
const REPLAYS: usize = 10;
const PATTERN_GAMES: usize = 2000;

/// Makes a fresh coin for each game.
type Mint = Box<dyn Fn(&mut Chance) -> Box<dyn Coin>>;

/// Prepares a coin from other people's games.
type Training = fn(&[Person]) -> Mint;

fn open(path: &Path) -> Result<Vec<Person>, FileError> {
    people::read(&files::text(&files::read(path, MAX_FILE_BYTES)?))
        .map_err(|fault| fault.in_file(path))
}

/// Prints the oracle's model, fitted to everyone in the file.
pub fn fit_oracle(path: &Path) -> anyhow::Result<()> {
    print!("{}", Model::fit(&open(path)?));
    Ok(())
}

/// Prints each coin's mean score against the people in the file, and against simple players.
pub fn flip_coins(path: &Path) -> anyhow::Result<()> {
    let people = open(path)?;
    println!(
        "{} people, {} games of {GAME_LENGTH}; each person is scored by a coin fitted to others only",
        people.len(),
        people.iter().flatten().count()
    );
    let coins: [(&str, Training); 8] = [
        ("fair", |_| Box::new(|chance| CoinKind::Fair.mint(chance))),
        ("classic", |_| Box::new(|chance| CoinKind::Classic.mint(chance))),
        ("Shannon's machine", |_| Box::new(|_| Box::<Shannon>::default())),
        ("Aaronson's 5-gram", |_| Box::new(|_| Box::<FiveGram>::default())),
        ("context-tree weighting", |_| copies(Mixture::context_tree())),
        ("mixture of trees and lags", |_| copies(Mixture::trees_and_lags())),
        ("the mixture with a prior", |others| copies(Mixture::trees_and_lags().with_prior(others))),
        ("oracle", |others| copies(Oracle::new(&Model::fit(others)))),
    ];
    for (name, train) in coins {
        let (mean, error) = cross_validate(&people, train);
        println!("{name:<28}{mean:6.2} +- {error:.2}");
    }
    println!("\n{:<28}classic  oracle", "player");
    let [classic, oracle] = [CoinKind::Classic, CoinKind::Oracle].map(against_simple_players);
    for ((name, classic), (_, oracle)) in classic.into_iter().zip(oracle) {
        println!("{name:<28}{classic:7.1}{oracle:8.1}");
    }
    Ok(())
}

fn copies(coin: impl Coin + Clone + 'static) -> Mint {
    Box::new(move |_| Box::new(coin.clone()))
}

/// The mean over all games, and its standard error over people.
fn cross_validate(people: &[Person], train: Training) -> (f64, f64) {
    let (mut chance, mut totals) = (Chance::new(1), Vec::new());
    for fold in 0..FOLDS {
        let others: Vec<Person> = people
            .iter()
            .enumerate()
            .filter(|(index, _)| index % FOLDS != fold)
            .map(|(_, person)| person.clone())
            .collect();
        let mint = train(&others);
        for games in people.iter().skip(fold).step_by(FOLDS) {
            let replays = games.iter().cycle().take(games.len() * REPLAYS);
            let total: f64 = replays
                .map(|game| play(mint(&mut chance), &mut chance, |turn, _, _| game[turn]))
                .sum();
            totals.push((total / REPLAYS as f64, games.len() as f64));
        }
    }
    let games: f64 = totals.iter().map(|person| person.1).sum();
    let mean = totals.iter().map(|person| person.0).sum::<f64>() / games;
    (
        mean,
        totals.iter().map(|(total, count)| (total - mean * count).powi(2)).sum::<f64>().sqrt()
            / games,
    )
}

/// `player` is given the turn, the last coin, and the odds that a copy of the coin would give.
fn play(
    mut coin: Box<dyn Coin>,
    chance: &mut Chance,
    player: impl Fn(usize, bool, f64) -> bool,
) -> f64 {
    let (mut score, mut last) = (0.0, true);
    for turn in 0..GAME_LENGTH {
        let odds = coin.chance_of_yes();
        let (tossed, guess) = (chance.happens(odds), player(turn, last, odds));
        coin.observe(guess, tossed);
        (score, last) = (score + f64::from(guess == tossed), tossed);
    }
    score
}

fn against_simple_players(kind: CoinKind) -> Vec<(&'static str, f64)> {
    let mean = |player: &dyn Fn(usize, bool, f64) -> bool| {
        let mut chance = Chance::new(1);
        (0..PATTERN_GAMES).map(|_| play(kind.mint(&mut chance), &mut chance, player)).sum::<f64>()
            / PATTERN_GAMES as f64
    };
    let repeating = |bits: u32, period: usize| {
        mean(&|turn, _, _| bits >> (period - 1 - turn % period) & 1 == 1)
    };
    let every_pattern = (1..=6).flat_map(|period| (0..1 << period).map(move |bits| (bits, period)));
    vec![
        ("always Y", repeating(1, 1)),
        ("alternating", repeating(0b10, 2)),
        ("YYN", repeating(0b110, 3)),
        ("YYNYN", repeating(0b11010, 5)),
        ("win-stay-lose-shift", mean(&|_, last_coin, _| last_coin)),
        (
            "best pattern up to period 6",
            every_pattern.map(|(bits, period)| repeating(bits, period)).fold(0.0, f64::max),
        ),
        ("a copy of the coin", mean(&|_, _, odds| odds >= 0.5)),
    ]
}
