use super::fit::{Schedule, fit, to_floats};
use super::gradient::{Model, Pass, accumulate};
use super::lesson::{Lesson, lessons, outlook, steepness};
use super::record::{Record, decode, encode};
use super::*;
use crate::damas::endgame::Tables;
use crate::damas::endgame::tests::THREE_PIECES;
use crate::damas::network::{self, Evaluator, Shape, Weights};
use crate::damas::rules::{Position, Route, Rules};
use crate::damas::search::{NodeLimit, Style, WIN};
use std::sync::Arc;

fn player(weights: Arc<Weights>) -> Player {
    Player {
        style: Style { weights: Some(weights), ..Style::built_in(Rules::English) },
        effort: Effort::Nodes(NodeLimit { enough: 100, most: 400 }),
    }
}

fn games(count: usize, seed: u64, threads: usize) -> Vec<Record> {
    self_play::play(
        &network::built_in(Rules::English),
        100,
        &THREE_PIECES,
        count,
        seed,
        threads,
        &mut |_| {},
    )
}

#[test]
fn the_seed_alone_decides_the_games() {
    assert!(games(4, 1, 1) == games(4, 1, 3) && games(4, 1, 1) != games(4, 2, 1));
}

#[test]
fn games_survive_their_file_and_other_files_are_refused() {
    let records = games(2, 1, 1);
    let bytes = encode(&records);
    assert_eq!(decode(&bytes, Rules::English), Ok(records));
    assert!(
        decode(&bytes[1..], Rules::English).is_err()
            && decode(&[0xff; 16], Rules::English).is_err()
    );
}

#[test]
fn a_result_reaches_back_as_far_as_a_random_move() {
    let even = |leads_on: bool| Record::searched(Position::START, 0, leads_on);
    let records = [even(false), even(true), even(true), Record::ending(Position::START, -WIN)];
    let found: Vec<f32> = lessons(&records, 0.5).map(|lesson| lesson.outlook).collect();
    assert_eq!(found.iter().map(|one| (one * 20.0).round()).collect::<Vec<_>>(), [10.0, -5.0, 0.0]);
}

#[test]
fn the_float_network_is_the_integer_one() {
    let weights = network::built_in(Rules::English);
    let model = to_floats(&weights);
    let mut evaluator = Evaluator::new(&weights);
    for lesson in lessons(&games(3, 1, 1), 0.0) {
        let whole = evaluator.evaluate(lesson.position);
        assert!((Pass::new(&model, &lesson).score - whole as f32).abs() < 3.0, "{whole}");
    }
}

#[test]
fn the_gradient_tells_how_the_score_changes() {
    let mut model = to_floats(&network::built_in(Rules::English));
    let position = "B:WK7,19,21,28,30:B5,12,13,K22,K25".parse::<Position>().unwrap();
    let lesson = Lesson { position, outlook: -1.0, best_step: None };
    let mut slopes = Model::zero(Shape::Small);
    accumulate(&model, &[lesson], &mut slopes);
    let before = Pass::new(&model, &lesson).score;
    let pull = (outlook(before) + 1.0) * steepness(before);
    let squares: f32 = slopes.slices().flatten().map(|slope| *slope * *slope).sum();
    // A step that should raise the output by a thousandth, which is a tenth of a point.
    for (weight, slope) in model.slices().flatten().zip(slopes.slices().flatten()) {
        *weight += 0.001 * pull * *slope / squares;
    }
    let gain = Pass::new(&model, &lesson).score - before;
    assert!((0.09..0.11).contains(&gain), "{gain}");
}

#[test]
fn fitting_teaches_the_step_that_was_played() {
    for (number, route) in Position::START.routes().iter().enumerate().step_by(3) {
        let next = Record::ending(Position::START.after(route.effect()), 0);
        let records = [Record::searched(Position::START, 0, true), next];
        let schedule = Schedule { epochs: 10, rate: 0.01, foresight: 0.5, seed: 1 };
        let weights = fit(&records, Shape::Small, None, schedule, &mut |_| {}).weights;
        let steps = Position::START.routes();
        let mut ratings = [0; 7];
        Evaluator::new(&weights)
            .rate(Position::START, steps.iter().map(Route::effect).zip(&mut ratings));
        assert_eq!((0..7).max_by_key(|&step| ratings[step]), Some(number), "{ratings:?}");
    }
}

#[test]
fn fitting_lowers_the_error_and_repeats_with_its_seed() {
    let records = games(8, 1, 1);
    let fitted = |epochs: usize| {
        let schedule = Schedule { epochs, rate: 0.01, foresight: 0.5, seed: 1 };
        fit(&records, Shape::Small, None, schedule, &mut |_| {})
    };
    assert!(fitted(25).training_error < 0.7 * fitted(1).training_error);
    assert!(fitted(2).weights.into_bytes() == fitted(2).weights.into_bytes());
}

#[test]
fn a_duel_is_level_between_twins_and_won_against_a_count_of_material() {
    let tally = |rival: Arc<Weights>| {
        duel::duel(&[network::built_in(Rules::English), rival].map(player), 10, 1, 2, &mut |_| {})
    };
    assert!(tally(network::built_in(Rules::English)).to_string().ends_with(", 50.0% +- 0.0"));
    assert!(tally(Arc::new(Weights::zero(Shape::Small))).0.iter().flatten().sum::<u8>() >= 32);
}

#[test]
fn games_on_the_large_board_survive_their_file_and_both_networks_agree_on_them() {
    let rules = Rules::International;
    let weights = network::built_in(Rules::International);
    let records =
        self_play::play(&weights, 30, &Tables::build(rules, 2, &mut |_| {}), 2, 1, 1, &mut |_| {});
    assert_eq!(decode(&encode(&records), rules).as_ref(), Ok(&records));
    let model = to_floats(&weights);
    let mut evaluator = Evaluator::new(&weights);
    let gaps: Vec<f32> = lessons(&records, 0.0)
        .map(|lesson| Pass::new(&model, &lesson).score - evaluator.evaluate(lesson.position) as f32)
        .collect();
    assert!(gaps.len() > 20 && gaps.iter().all(|gap| gap.abs() < 3.0), "{gaps:?}");
}

#[test]
fn a_book_grows_by_the_positions_asked_for_and_the_same_each_time() {
    let grown = |positions: usize| {
        book::Book::new(&THREE_PIECES, 200).grown(&[Position::START], positions, &mut |_| {})
    };
    assert_eq!((grown(12).lines().count(), grown(12)), (13, grown(12)));
    let mut covering = book::Book::new(&THREE_PIECES, 200);
    covering.cover(Position::START, 1);
    assert_eq!(covering.grown(&[Position::START], 0, &mut |_| {}).lines().count(), 1 + 7);
}
