//! The targets that need no data, met by the shipped model.

use super::*;
use crate::chance::Chance;

/// All that a player could know before guessing.
struct Turn {
    number: usize,
    last_coin: Option<bool>,
    chance_of_yes: f64,
}

fn mean_score(games: usize, flips: usize, player: impl Fn(Turn) -> bool) -> f64 {
    let fresh = Oracle::shipped(&[]);
    let mut chance = Chance::new(1);
    let mut hits = 0;
    for _ in 0..games {
        let mut oracle = fresh.clone();
        let mut last_coin = None;
        for number in 0..flips {
            let chance_of_yes = oracle.chance_of_yes();
            let coin = (chance.below(1000) as f64) < chance_of_yes * 1000.0;
            let guess = player(Turn { number, last_coin, chance_of_yes });
            hits += usize::from(guess == coin);
            oracle.observe(guess, coin);
            last_coin = Some(coin);
        }
    }
    hits as f64 / games as f64
}

#[test]
fn the_simplest_patterns_score_under_six() {
    for pattern in ["Y", "YN", "YYN", "YYNYN"] {
        let score =
            mean_score(20, 50, |turn| pattern.as_bytes()[turn.number % pattern.len()] == b'Y');
        assert!(score < 6.0, "{pattern} scores {score}");
    }
}

#[test]
fn win_stay_lose_shift_scores_under_six() {
    for opening in [true, false] {
        let score = mean_score(20, 50, |turn| turn.last_coin.unwrap_or(opening));
        assert!(score < 6.0, "{score}");
    }
}

#[test]
fn every_period_up_to_six_scores_under_nine() {
    for period in 1..=6 {
        for pattern in 0..1 << period {
            let score = mean_score(10, 50, |turn| pattern >> (turn.number % period) & 1 == 1);
            assert!(score < 9.0, "{pattern:0period$b} scores {score}");
        }
    }
}

#[test]
fn a_copy_of_the_oracle_averages_at_most_thirty() {
    let score = mean_score(1000, 50, |turn| turn.chance_of_yes >= 0.5);
    assert!((29.0..=30.0).contains(&score), "{score}");
}

#[test]
fn a_lead_of_nine_turns_the_coin_fair_for_good() {
    let mut oracle = Oracle::shipped(&[]);
    for _ in 0..8 {
        oracle.observe(true, true);
    }
    assert_eq!(oracle.chance_of_yes(), 0.0);
    oracle.observe(true, true);
    for _ in 0..20 {
        assert_eq!(oracle.chance_of_yes(), 0.5);
        oracle.observe(true, false);
    }
}

#[test]
fn a_change_of_pattern_is_caught_late_in_the_longest_game() {
    let score =
        mean_score(1, 10_000, |turn| turn.number % if turn.number < 9000 { 3 } else { 5 } < 2);
    assert!(score < 30.0, "{score}");
}

#[test]
fn a_remembered_habit_is_known_from_the_first_flip() {
    let habit = |turn: usize| turn % 5 < 3;
    let hits = |earlier: &[bool]| {
        let mut oracle = Oracle::shipped(earlier);
        let is_hit = |&turn: &usize| {
            let coin = oracle.chance_of_yes() > 0.5;
            oracle.observe(habit(turn), coin);
            coin == habit(turn)
        };
        (0..15).filter(is_hit).count()
    };
    assert!(hits(&[]) >= 4 && hits(&Vec::from_iter((0..100).map(habit))) == 0);
}
