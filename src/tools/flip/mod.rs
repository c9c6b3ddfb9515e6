//! Measures the coins against recorded people, and fits the oracle to them.

mod people;
mod rivals;
mod training;
mod trick;

use crate::chance::Chance;
use crate::files::{self, FileError, MEGABYTE};
use crate::flip::oracle::{Oracle, Reach};
use crate::flip::rules::CoinKind;
use crate::flip::rules::coin::Coin;
use crate::flip::statistics::judge::Judge;
use people::{GAME_LENGTH, Person};
use rivals::{FiveGram, Mixture, Shannon};
use std::path::Path;

const MAX_FILE_BYTES: u64 = 16 * MEGABYTE;
const FOLDS: usize = 5;
/// Each recorded game is played this often, to average out the tosses.
const REPLAYS: usize = 10;
const TOSSED_GAMES: usize = 20_000;
const PATTERN_GAMES: usize = 2000;

/// Makes a fresh coin for each game, given the person's earlier guesses.
type Mint = Box<dyn Fn(&mut Chance, &[bool]) -> Box<dyn Coin>>;

/// Prepares a coin from other people's games.
type Training = fn(&[Person]) -> Mint;

fn open(path: &Path) -> Result<Vec<Person>, FileError> {
    people::read(&files::text(&files::read(path, MAX_FILE_BYTES)?))
        .map_err(|error| error.in_file(path))
}

/// Prints one of the oracle's models, fitted to everyone in the file.
pub fn fit_oracle(path: &Path, has_memory: bool) -> anyhow::Result<()> {
    print!("{}", training::fit(&open(path)?, if has_memory { Reach::Life } else { Reach::Game }));
    Ok(())
}

/// Prints how often the trick catches the people in the file, for each length.
pub fn measure_trick(path: &Path) -> anyhow::Result<()> {
    print!("{}", trick::catch_rates(&open(path)?)?);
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
    let coins: [(&str, Training); 9] = [
        ("fair", |_| Box::new(|chance, _| CoinKind::Fair.mint(chance, &[]))),
        ("classic", |_| Box::new(|chance, _| CoinKind::Classic.mint(chance, &[]))),
        ("Shannon's machine", |_| Box::new(|_, _| Box::<Shannon>::default())),
        ("Aaronson's 5-gram", |_| Box::new(|_, _| Box::<FiveGram>::default())),
        ("context-tree weighting", |_| copies(Mixture::context_tree())),
        ("mixture of trees and lags", |_| copies(Mixture::trees_and_lags())),
        ("the mixture with a prior", |others| copies(Mixture::trees_and_lags().with_prior(others))),
        ("oracle", |others| copies(Oracle::new(&training::fit(others, Reach::Game), &[]))),
        ("oracle that remembers", |others| {
            let of_a_game = training::fit(others, Reach::Game);
            let of_a_life = training::fit(others, Reach::Life);
            Box::new(move |_, earlier| {
                let model = if earlier.is_empty() { &of_a_game } else { &of_a_life };
                Box::new(Oracle::new(model, earlier))
            })
        }),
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
    measure_judge(&people);
    Ok(())
}

fn copies(coin: impl Coin + Clone + 'static) -> Mint {
    Box::new(move |_, _| Box::new(coin.clone()))
}

fn others(people: &[Person], fold: usize) -> Vec<Person> {
    let outside = people.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
    outside.map(|(_, person)| person.clone()).collect()
}

/// Prints how many of the people's games, and of tossed ones, the judge calls patterned.
fn measure_judge(people: &[Person]) {
    let caught = |fold: usize| {
        let judge = Judge::new(&training::fit(&others(people, fold), Reach::Game), [GAME_LENGTH]);
        people
            .iter()
            .skip(fold)
            .step_by(FOLDS)
            .flatten()
            .filter(|game| judge.judge(game).is_patterned())
            .count()
    };
    let caught = (0..FOLDS).map(caught).sum::<usize>();
    let games = people.iter().flatten().count();
    let judge = Judge::shipped([GAME_LENGTH]);
    let mut chance = Chance::new(2);
    let mut called = 0;
    for _ in 0..TOSSED_GAMES {
        let game: [bool; GAME_LENGTH] = std::array::from_fn(|_| chance.happens(0.5));
        if judge.judge(&game).is_patterned() {
            called += 1;
        }
    }
    println!(
        "\nthe judge calls {caught} of the people's {games} games patterned, and {called} of {TOSSED_GAMES} tossed ones"
    );
}

/// The mean over all games, and its standard error over people.
fn cross_validate(people: &[Person], train: Training) -> (f64, f64) {
    let mut chance = Chance::new(1);
    let mut totals = Vec::new();
    for fold in 0..FOLDS {
        let mint = train(&others(people, fold));
        for games in people.iter().skip(fold).step_by(FOLDS) {
            let replays = games.iter().enumerate().cycle().take(games.len() * REPLAYS);
            let total: f64 = replays
                .map(|(index, game)| {
                    play(mint(&mut chance, &games[..index].concat()), &mut chance, |turn, _, _| {
                        game[turn]
                    })
                })
                .sum();
            totals.push((total / REPLAYS as f64, games.len() as f64));
        }
    }
    let games: f64 = totals.iter().map(|(_, count)| count).sum();
    let mean = totals.iter().map(|(total, _)| total).sum::<f64>() / games;
    let squares: f64 = totals.iter().map(|(total, count)| (total - mean * count).powi(2)).sum();
    (mean, squares.sqrt() / games)
}

/// `player` is given the turn, the last coin, and the odds that a copy of the coin would give.
fn play(
    mut coin: Box<dyn Coin>,
    chance: &mut Chance,
    player: impl Fn(usize, bool, f64) -> bool,
) -> f64 {
    let mut score = 0.0;
    let mut last = true;
    for turn in 0..GAME_LENGTH {
        let odds = coin.chance_of_yes();
        let tossed = chance.happens(odds);
        let guess = player(turn, last, odds);
        coin.observe(guess, tossed);
        score += f64::from(guess == tossed);
        last = tossed;
    }
    score
}

fn against_simple_players(kind: CoinKind) -> Vec<(&'static str, f64)> {
    let mean = |player: &dyn Fn(usize, bool, f64) -> bool| {
        let mut chance = Chance::new(1);
        (0..PATTERN_GAMES)
            .map(|_| play(kind.mint(&mut chance, &[]), &mut chance, player))
            .sum::<f64>()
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
