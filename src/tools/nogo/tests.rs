use super::{fitting, solver_training};
use crate::chance::Chance;
use crate::nogo::opponent::network::{Network, chance_of};
use crate::nogo::opponent::tests::{LADDER, clues_of, drawn};
use crate::nogo::rules::Board;
use crate::nogo::solver::ease;

#[test]
fn fitting_learns_a_value_and_a_move_that_last_through_the_file() {
    let boards = [drawn(6, 6, &LADDER), drawn(6, 6, &["", ".X"])];
    let corner = 1;
    let lesson = |(board, value): (&Board, f32)| {
        let (window, clues) = clues_of(board);
        fitting::Lesson { clues, value, empty: window.position.empty, choice: Some(corner) }
    };
    let teach =
        |_: &Network, _, _: &mut Chance| boards.iter().zip([0.9, 0.2]).map(lesson).collect();
    let bytes = fitting::train(None, 2, &mut |_, _| {}, teach);
    let network = Network::read(bytes[..].try_into().unwrap());
    assert_eq!(network.to_bytes(), bytes);
    for (board, value) in boards.iter().zip([0.9, 0.2]) {
        let clues = clues_of(board).1;
        assert!((chance_of(network.logit(&clues)) - value).abs() < 0.05);
        assert!(network.rating(&clues, corner) > network.rating(&clues, 1 << 4));
    }
}

#[test]
fn a_round_of_training_gives_whole_weights() {
    let mut errors = Vec::new();
    let weights = solver_training::train_go_solver(1, &mut |_, error| errors.push(error));
    assert_eq!(weights.len(), ease::BUILT_IN.to_bytes().len());
    assert!(matches!(errors[..], [error] if error < 0.1), "{errors:?}");
}
