//! Holds each claim to a count of all sequences, or to a seeded simulation.

use super::catch_rate::CatchRate;
use super::habits::habits;
use super::judge::Judge;
use super::luck::{self, Runs};
use crate::chance::Chance;
use crate::flip::rules::{CoinKind, Flip, Game, Rules};
use crate::flip::view::{reasons, sides};

fn every_sequence(length: usize) -> impl Iterator<Item = Vec<bool>> {
    (0..1 << length).map(move |bits| (0..length).map(|turn| bits >> turn & 1 == 1).collect())
}

fn tossed(length: usize, chance: &mut Chance) -> Vec<bool> {
    (0..length).map(|_| chance.happens(0.5)).collect()
}

fn leaves(hits: &[bool], band: f64) -> bool {
    let mut lead = 0.0_f64;
    hits.iter().zip(1..).any(|(&is_hit, done)| {
        lead += if is_hit { 1.0 } else { -1.0 };
        lead.abs() > band * f64::from(done).sqrt()
    })
}

#[test]
fn luck_leaves_the_band_at_most_once_in_20_and_a_narrower_one_more_often() {
    assert!((luck::chance_of_staying(50, 1.96) - 0.69).abs() < 0.01);
    for length in 1..=14 {
        let share = |band: f64| {
            every_sequence(length).filter(|hits| leaves(hits, band)).count() as f64
                / f64::from(1 << length)
        };
        let band = luck::band(length);
        assert!(share(band) <= 0.05 && (length == 1 || share(band - 0.01) > 0.05), "{length}");
    }
    let chance = &mut Chance::new(1);
    for length in [50, 400] {
        let band = luck::band(length);
        let left = (0..10_000).filter(|_| leaves(&tossed(length, chance), band)).count();
        assert!((400..540).contains(&left), "{length}: {left}");
    }
}

#[test]
fn random_guesses_are_told_of_a_habit_at_most_once_in_20() {
    let chance = &mut Chance::new(1);
    for (flips, games) in
        [(5, 500), (10, 2000), (20, 2000), (50, 4000), (130, 2000), (600, 1500), (3000, 600)]
    {
        let has_habit = |&seed: &u64| {
            let mut game = Game::new(Rules { coin: CoinKind::Classic, flips }, seed, &[]);
            while game.guess(chance.happens(0.5)).is_some() {}
            !habits(game.flips()).is_empty()
        };
        let told = (2..games + 2).filter(has_habit).count() as u64;
        assert!(20 * told <= games, "{flips}: {told} of {games}");
    }
}

#[test]
fn habits_are_counted_truly_and_told_once() {
    let habits_of = |guesses: &str| -> Vec<String> {
        let flips: Vec<Flip> =
            guesses.chars().map(|letter| Flip { guess: letter == 'Y', coin: true }).collect();
        habits(&flips).iter().map(reasons::habit).collect()
    };
    assert_eq!(
        habits_of(&"YN".repeat(10)),
        ["From one guess to the next you switched 19 times in 19."]
    );
    assert_eq!(
        habits_of(&"YYNN".repeat(6)),
        [
            "After two alike you switched 11 times in 11.",
            "Just after switching you stayed 11 times in 11."
        ]
    );
    assert!(habits_of(&"N".repeat(9)).contains(&"You said tails 9 times in 9.".to_owned()));
    assert!(habits_of("YYYNYNNNYY").is_empty() && habits_of("").is_empty());
}

#[test]
fn the_odds_of_runs_and_switches_are_those_of_all_sequences() {
    for length in 1..=11 {
        let runs = every_sequence(length).fold(Runs::default(), |runs, sides| runs.and(&sides));
        assert_eq!(runs.counts.map(|count| count as f64), runs.expected);
        let short =
            every_sequence(length).filter(|sides| luck::run_lengths(sides).all(|run| run <= 3));
        assert_eq!(
            short.count() as f64,
            luck::chance_of_no_run_over(3, length) * f64::from(1 << length)
        );
    }
    assert_eq!([0, 5, 6, 49].map(luck::usual_heads), [0..=0, 0..=5, 1..=5, 18..=31]);
}

#[test]
fn the_judge_calls_at_most_one_tossed_sequence_in_20_patterned() {
    let judge = Judge::shipped([9, 50, 300]);
    let chance = &mut Chance::new(2);
    assert!(
        20 * every_sequence(9).filter(|sides| judge.judge(sides).is_patterned()).count() <= 512
    );
    for (length, count, least) in [(50, 4000, 120), (300, 200, 0)] {
        let called =
            (0..count).filter(|_| judge.judge(&tossed(length, chance)).is_patterned()).count();
        assert!(called >= least && 20 * called <= count, "{length}: {called}");
    }
    for (text, reason) in [
        ("HTHHTHTTHTHHTHTHTTHHTHTHTTHTHHTTHTHTHHTHTTHTHTHHTH", "The longest run is only 2."),
        (&"HHHTHTT".repeat(8)[..50], "A flip is like the one 7 before it 43 times in 43."),
    ] {
        let judgement = judge.judge(&sides::spellings().read(text).unwrap());
        assert!(judgement.is_patterned());
        assert_eq!(reasons::reason(&judgement.reason), reason);
    }
}

#[test]
fn a_p_value_does_not_depend_on_the_other_lengths_that_are_judged() {
    let sides = tossed(8, &mut Chance::new(3));
    let alone = Judge::shipped([8]).judge(&sides).p_value;
    assert_eq!(Judge::shipped([3, 8, 10]).judge(&sides).p_value, alone);
    assert!(alone < Judge::shipped([]).judge(&sides).p_value);
}

#[test]
fn every_length_has_a_catch_rate_and_100_flips_do_better_than_50() {
    for flips in 0..300 {
        assert!((50..100).contains(&CatchRate::at(flips).percent), "{flips}");
    }
    assert_eq!(CatchRate::at(2000).flips, 200);
    assert!(CatchRate::at(100).percent > CatchRate::at(50).percent);
}
