use super::*;
use crate::chance::Chance;
use crate::damas::rules::Route;
use crate::damas::rules::route::tests::{any_position, turned};

fn ratings(evaluator: &mut Evaluator<'_>, position: Position) -> Vec<Rating> {
    let routes = if position.must_capture() { Vec::new() } else { position.routes() };
    let mut ratings = vec![0; routes.len()];
    evaluator.rate(position, routes.iter().map(Route::effect).zip(&mut ratings));
    ratings.sort();
    ratings
}

fn assert_every_path_agrees(weights: &Weights) {
    let mut chance = Chance::new(1);
    for instructions in Instructions::available() {
        let mut evaluator = Evaluator { instructions, ..Evaluator::new(weights) };
        for position in (0..500).map(|_| any_position(&mut chance)) {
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
    assert_every_path_agrees(&built_in());
}

#[test]
fn even_weights_that_overflow_give_equal_values() {
    let (mut chance, mut weights) = (Chance::new(1), Weights::zero());
    weights.slices().flatten().for_each(|weight| *weight = chance.below(1 << 16) as i16);
    assert_every_path_agrees(&weights);
}

#[test]
fn the_start_is_even_and_a_man_is_worth_about_a_hundred() {
    let weights = built_in();
    let value = |fen: &str| Evaluator::new(&weights).evaluate(fen.parse().unwrap());
    assert!(value("start").abs() < 15);
    assert!((70..160).contains(&value("B:W21,22,24-32:B1-12")));
    assert!((-160..-70).contains(&value("B:W21-32:B1-9,11,12")));
}

#[test]
fn weights_survive_their_file_and_other_files_are_refused() {
    let bytes = Weights::clone(&built_in()).into_bytes();
    assert!(bytes == include_bytes!("weights.bin") && bytes.len() < 2 << 20);
    for bad in [&[], &bytes[1..], &bytes[..bytes.len() - 2], &[&bytes[..], &[0, 0]].concat()] {
        assert!(Weights::from_bytes(bad).is_err());
    }
}

#[test]
fn a_step_is_safe_if_it_leaves_the_enemy_no_capture() {
    let (mut chance, mut found) = (Chance::new(1), [0; 2]);
    let is_calm = |one: &Position| !one.must_capture() && !one.is_threatened();
    for position in (0..20_000).map(|_| any_position(&mut chance)).filter(is_calm) {
        let position = Position::black_to_move(position.upright_board());
        let mut expected = [0; 2];
        position.for_each_move(|played| {
            let is_safe = !position.after(played).must_capture();
            expected[inputs::step(played, Side::Black) % 2] |= played.from * u64::from(is_safe);
            found[usize::from(is_safe)] += 1;
        });
        assert_eq!(position.board().safe_steppers::<true>(), expected, "{position}");
    }
    assert!(found.iter().all(|&count| count > 500), "{found:?}");
}

#[test]
fn weights_of_format_1_give_the_values_that_they_gave() {
    let mut chance = Chance::new(1);
    let numbers = (0..204_484).flat_map(|_| (chance.below(801) as i16 - 400).to_le_bytes());
    let bytes: Vec<u8> = format_1::SIGNATURE.iter().copied().chain(numbers).collect();
    let weights = Weights::from_bytes(&bytes).unwrap();
    let values = [0; 8].map(|_| Evaluator::new(&weights).evaluate(any_position(&mut chance)));
    assert_eq!(values, [-310, 528, -407, 409, -13, 317, 105, -393]);
    assert!(Weights::from_bytes(&bytes[..bytes.len() - 2]).is_err());
    assert!(Weights::from_bytes(&[&bytes[..], &[0, 0]].concat()).is_err());
}
