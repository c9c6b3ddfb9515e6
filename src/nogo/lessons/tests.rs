use super::*;
use crate::messages::Choice;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::rules::{Game, Move, Spot};
use crate::nogo::sgf;
use std::collections::HashSet;

fn problems() -> Vec<(String, Problem)> {
    let lessons = Lesson::ALL.iter().flat_map(|lesson| lesson.problems());
    let all = lessons.chain(exercises());
    all.enumerate().map(|(index, problem)| (format!("problem {}", index + 1), problem)).collect()
}

#[test]
fn every_problem_is_proved_in_just_its_moves_and_its_hints_solve_it() {
    let mut wrong = Vec::new();
    for (name, problem) in problems() {
        let mut attacker = problem.start.clone();
        let (Task::Capture(moves) | Task::HoldOut(moves)) = problem.task else { panic!("{name}") };
        let is_defence = matches!(problem.task, Task::HoldOut(_));
        attacker.give_move_to(if is_defence { attacker.mover().other() } else { attacker.mover() });
        let quickest = Prover::new(attempt::POSITIONS)
            .quickest(&attacker, moves)
            .map(|proof| proof.map(|(moves, _)| moves));
        let mut attempt = Attempt::new(problem);
        while let Some(hint) = attempt.hint() {
            attempt.play(hint);
        }
        let is_exact =
            quickest == Ok(Some(moves)) || (is_defence && matches!(quickest, Ok(Some(_))));
        wrong.extend((!is_exact || attempt.verdict != Verdict::Solved).then_some((
            name,
            quickest,
            attempt.verdict,
        )));
    }
    assert_eq!(wrong, []);
    let prints: HashSet<String> =
        problems().iter().map(|(_, problem)| Problem::fingerprint(&problem.start)).collect();
    assert!(prints.len() == problems().len() && prints.len() >= 170);
}

/// By the game's own rules alone, with every move of both sides.
fn plainly_wins(game: &Game, moves: u32) -> bool {
    moves > 0 && game.legal_spots().any(|spot| plainly_wins_with(game, spot, moves))
}

fn plainly_wins_with(game: &Game, spot: Spot, moves: u32) -> bool {
    let after = |game: &Game, spot: Option<Spot>| {
        let mut later = game.clone();
        if spot.is_some() {
            later.play(Move(spot))
        } else {
            later.give_move_to(game.mover().other())
        }
        later
    };
    let next = after(game, Some(spot));
    let is_won = |end: &Game| end.winner().map(|winner| winner == game.mover());
    let replies = std::iter::once(None).chain(next.legal_spots().map(Some));
    is_won(&next).unwrap_or_else(|| {
        replies
            .map(|reply| after(&next, reply))
            .all(|end| is_won(&end).unwrap_or_else(|| plainly_wins(&end, moves - 1)))
    })
}

#[test]
fn just_the_moves_that_plain_search_finds_are_accepted_and_the_others_are_refuted() {
    for (name, problem) in problems().into_iter().step_by(3) {
        let Task::Capture(moves @ ..=3) = problem.task else { continue };
        for spot in problem.start.legal_spots() {
            let mut attempt = Attempt::new(problem.clone());
            attempt.play(Move(Some(spot)));
            let is_accepted = matches!(attempt.verdict, Verdict::Open | Verdict::Solved);
            assert_eq!(
                is_accepted,
                plainly_wins_with(&problem.start, spot, moves),
                "{name} {spot:?}"
            );
            assert!(
                attempt.game.is_over() || plainly_wins(&attempt.game, moves - 1) == is_accepted,
                "{name} {spot:?}"
            );
        }
    }
}

#[test]
fn a_teachers_problem_is_proved_or_else_follows_its_variations() {
    let attempt = |text: &str| Problem::of_record(sgf::read(text, 1).unwrap().0).map(Attempt::new);
    let bare = attempt("(;SZ[19];AB[bb]AW[aa]PL[B])").unwrap();
    assert!(matches!(bare.problem.task, Task::Capture(2)) && attempt("(;SZ[9]AB[ee])").is_err());
    let written = "(;SZ[19]AW[dd](;B[aa];W[cc]C[Too low])(;B[cc];W[cd];B[dc]C[Correct.]))";
    for (moves, verdict, note) in [
        ("A19", Verdict::Escaped, "Too low"),
        ("C17", Verdict::Open, ""),
        ("C17 D17", Verdict::Solved, "Correct."),
        ("K10", Verdict::Unknown, ""),
    ] {
        let mut attempt = attempt(written).unwrap();
        for name in moves.split(' ') {
            attempt.play(Move(Some(attempt.game.board().named(name).unwrap())));
        }
        assert_eq!((attempt.verdict, attempt.note.as_str()), (verdict, note));
    }
}
