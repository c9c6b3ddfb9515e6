use super::*;
use crate::chance::Chance;
use crate::damas::route::tests::{any_position, turned};

fn assert_every_path_agrees(weights: &Weights) {
    let mut chance = Chance::new(1);
    for instructions in Instructions::available() {
        let mut evaluator = Evaluator { instructions, ..Evaluator::new(weights) };
        for position in (0..500).map(|_| any_position(&mut chance)) {
            let afresh = portable::evaluate(weights, &mut Sums::new(), position);
            assert_eq!(evaluator.evaluate(position), afresh, "{position}");
            assert_eq!(evaluator.evaluate(turned(position)), afresh, "{position}");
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
