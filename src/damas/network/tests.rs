use super::*;
use crate::chance::Chance;
use crate::damas::rules::route::tests::{any_position_in, turned};
use crate::damas::rules::{Route, Rules};
use crate::messages::Choice;

fn ratings(evaluator: &mut Evaluator<'_>, position: Position) -> Vec<Rating> {
    let routes = if position.must_capture() { Vec::new() } else { position.routes() };
    let mut ratings = vec![0; routes.len()];
    evaluator.rate(position, routes.iter().map(Route::effect).zip(&mut ratings));
    ratings.sort();
    ratings
}

fn assert_every_path_agrees(weights: &Weights, rules: Rules) {
    let mut chance = Chance::new(1);
    for instructions in Instructions::available() {
        let mut evaluator = Evaluator { instructions, ..Evaluator::new(weights) };
        for position in (0..300).map(|_| any_position_in(rules, &mut chance)) {
            let mut afresh =
                Evaluator { instructions: Instructions::Portable, ..Evaluator::new(weights) };
            let expected = (afresh.evaluate(position), ratings(&mut afresh, position));
            for position in [position, turned(position)] {
                let found = (evaluator.evaluate(position), ratings(&mut evaluator, position));
                assert_eq!(found, expected, "{position}");
            }
        }
    }
}

#[test]
fn vectors_updates_and_colours_change_no_value() {
    for &rules in Rules::ALL.iter() {
        assert_every_path_agrees(&built_in(rules), rules);
    }
}

#[test]
fn even_weights_that_overflow_give_equal_values() {
    for rules in [Rules::English, Rules::International] {
        let mut chance = Chance::new(1);
        let mut weights = Weights::zero(Shape::of(rules));
        for weight in weights.slices().flatten() {
            *weight = chance.below(1 << 16) as i16;
        }
        assert_every_path_agrees(&weights, rules);
    }
}

#[test]
fn the_start_is_even_and_a_man_is_worth_about_a_hundred() {
    let weights = built_in(Rules::English);
    let value = |fen: &str| Evaluator::new(&weights).evaluate(fen.parse().unwrap());
    assert!(value("start").abs() < 15);
    assert!((70..160).contains(&value("B:W21,22,24-32:B1-12")));
    assert!((-160..-70).contains(&value("B:W21-32:B1-9,11,12")));
}

#[test]
fn weights_survive_their_file_and_other_files_are_refused() {
    let bytes = Weights::clone(&built_in(Rules::English)).into_bytes();
    assert!(bytes.len() < 1 << 20);
    let mut read_again = Weights::from_bytes(&bytes, Shape::Small).unwrap();
    let mut original = Weights::clone(&built_in(Rules::English));
    assert!(read_again.slices().eq(original.slices()));
    assert!(Weights::from_bytes(&bytes, Shape::Large).is_err());
    for bad in [&[], &bytes[1..], &bytes[..bytes.len() - 2], &[&bytes[..], &[0, 0]].concat()] {
        assert!(Weights::from_bytes(bad, Shape::Small).is_err());
    }
}

#[test]
fn a_step_is_safe_if_it_leaves_the_enemy_no_capture() {
    for rules in [Rules::English, Rules::International] {
        let mut chance = Chance::new(1);
        let mut found = [0; 2];
        // A flying king's captures from afar are not counted.
        let is_calm = |one: &Position| {
            !one.must_capture()
                && !one.is_threatened()
                && (one.is_english() || one.board().kings == 0)
        };
        for position in
            (0..40_000).map(|_| any_position_in(rules, &mut chance).upright()).filter(is_calm)
        {
            let mut expected = [0; 2];
            let board = position.board();
            let half = rules.set().size as u32 / 2;
            position.for_each_move(|played| {
                let is_safe = !position.after(played).must_capture();
                expected[(played.from.ilog2().abs_diff(played.to.ilog2()) - half) as usize] |=
                    played.from * u64::from(is_safe);
                found[usize::from(is_safe)] += 1;
            });
            let two_way = if rules.set().men_take_backwards { !0 } else { board.kings };
            assert_eq!(
                board.safe_steppers::<true>(rules.geometry().all, [half, half + 1], two_way),
                expected,
                "{position}"
            );
        }
        assert!(found.iter().all(|&count| count > 200), "{found:?}");
    }
}

#[test]
fn kept_weights_give_the_values_that_they_gave() {
    let large = (Rules::International, [-313, 136, 494, -466, -194, -799]);
    let small = (Rules::English, [199, -128, 64, -37, -7, -44]);
    for (name, (rules, expected)) in [
        ("weights-2.bin.gz", small),
        ("weights-2-10x10.bin.gz", large),
        ("weights-3.bin", small),
        ("weights-3-10x10.bin", large),
    ] {
        let path = format!("{}/tests/kept/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut bytes = std::fs::read(path).unwrap();
        if name.ends_with(".gz") {
            let packed = std::mem::take(&mut bytes);
            std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut bytes).unwrap();
        }
        let weights = Weights::from_bytes(&bytes, Shape::of(rules)).unwrap();
        let mut chance = Chance::new(1);
        let values =
            [0; 6].map(|_| Evaluator::new(&weights).evaluate(any_position_in(rules, &mut chance)));
        assert_eq!(values, expected, "{name}");
    }
}
