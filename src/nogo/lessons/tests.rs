use super::attempt::Failure;
use super::*;
use crate::messages::Choice;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::rules::{Game, Move, Spot};
use crate::nogo::sgf;
use crate::side::Side;
use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

fn problems() -> Vec<(String, Problem)> {
    let lessons = Lesson::ALL.iter().flat_map(|lesson| lesson.unit().problems.clone());
    let all = lessons.chain(exercises());
    all.enumerate().map(|(index, problem)| (format!("problem {}", index + 1), problem)).collect()
}

#[test]
fn every_problem_is_proved_in_just_its_moves_and_its_hints_solve_it() {
    let mut wrong = Vec::new();
    for (name, problem) in problems() {
        let mut attacker = problem.start.clone();
        let (Task::Capture(moves) | Task::HoldOut(moves)) = problem.task else { continue };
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
        ("A19", Verdict::Failed(Failure::NotTheAnswer), "Too low"),
        ("C17", Verdict::Open, ""),
        ("C17 D17", Verdict::Solved, "Correct."),
        ("K10", Verdict::Failed(Failure::NotTheAnswer), ""),
    ] {
        let mut attempt = attempt(written).unwrap();
        for name in moves.split(' ') {
            attempt.play(Move(Some(attempt.game.board().named(name).unwrap())));
        }
        assert_eq!((attempt.verdict, attempt.note.as_str()), (verdict, note));
    }
}

fn right_lines(variations: &str) -> Result<String, String> {
    let (record, _) = sgf::read(&format!("(;SZ[9]AW[ee]{variations})"), 1).unwrap();
    let extent = sgf::Extent::of(record.tags()).unwrap();
    let lines = Problem::right_lines(record).map_err(|cause| cause.to_string())?;
    let spell = |line: &Vec<Move>| -> String {
        line.iter().map(|played| extent.name(played.0.unwrap())).collect()
    };
    Ok(Vec::from_iter(lines.iter().map(spell)).join(" "))
}

#[test]
fn each_programs_sign_for_a_right_line_is_understood() {
    for sign in [
        "C[RIGHT]",
        "C[White dies. RIGHT]",
        "C[Correct.]",
        "C[Also correct]",
        "C[That's right! Well played.]",
        "C[Správně]",
        "C[+]",
        "GB[1]",
        "TE[1]",
        "TE[2]",
        ";C[RIGHT]",
    ] {
        assert_eq!(right_lines(&format!("(;B[aa])(;B[bb]{sign})")).unwrap(), "bb", "{sign}");
    }
    for no_sign in
        ["C[Right idea, wrong point.]", "C[Not correct]", "C[NOT RIGHT]", ";W[cc]TE[1]", "GW[1]"]
    {
        let lines = right_lines(&format!("(;B[aa]C[Correct])(;B[bb]{no_sign})"));
        assert_eq!(lines.unwrap(), "aa", "{no_sign}");
    }
}

#[test]
fn right_lines_follow_from_wrong_ones_and_else_from_the_main_line() {
    for (variations, lines) in [
        ("(;B[aa]WV[];W[bb])(;B[bb];W[cc](;B[dd])(;B[ff]WV[]))(;B[cc])", "bbccdd cc"),
        ("(;B[aa]C[Wrong.])(;B[bb])", "bb"),
        ("(;B[aa]C[Right idea, wrong point])(;B[bb])", "bb"),
        ("(;B[aa]C[Good. Wrong would be B8.])(;B[bb])", "aa"),
        ("(;B[aa];W[bb])(;B[cc])", "aabb"),
        (";B[aa]TE[1];W[bb](;B[cc])(;B[dd]C[RIGHT])", "aabbdd"),
        ("(;W[aa];B[bb]GB[1])(;W[cc]GW[1])", "cc"),
        ("AB[de][ed][fe]", "ef"),
    ] {
        assert_eq!(right_lines(variations).unwrap(), lines, "{variations}");
    }
    for variations in ["", ";B[aa]WV[]", ";B[aa]C[Right idea, wrong point]", ";B[ee]C[RIGHT]"] {
        assert!(right_lines(variations).is_err(), "{variations}");
    }
}

#[test]
fn a_verdict_in_a_node_of_its_own_solves_the_problem_and_the_marks_stay() {
    let text = "(;SZ[19]AW[dd]TR[dd]LB[cc:A](;B[aa])(;B[cc];C[RIGHT]))";
    let mut attempt = Attempt::new(Problem::of_record(sgf::read(text, 1).unwrap().0).unwrap());
    assert_eq!(attempt.drawing().0.len(), 2);
    let replies = attempt.play(attempt.hint().unwrap());
    assert_eq!((replies.len(), attempt.drawing().0.len()), (0, 1));
    assert_eq!((attempt.verdict, attempt.note.as_str()), (Verdict::Solved, "RIGHT"));
}

#[test]
fn a_loss_is_told_by_the_stones_that_were_caught() {
    let ignored_atari = ";B[ee];W[de];B[hg];W[ed];B[hh];W[fe];B[gh];W[ef]";
    for (game, last, rescue) in [
        (ignored_atari, "InAtari E5 7", "InAtari E5 7"),
        // Running along the edge would not have helped.
        (";B[aa];W[ba];B[gg];W[ab]", "InAtari A9 3", "Chased A9 1"),
        ("AW[ba];B[aa];W[ab]", "SelfAtari A9 1", "SelfAtari A9 1"),
        ("AW[ba][ab];B[aa]", "SelfAtari A9 1", "SelfAtari A9 1"),
    ] {
        let (mut record, lines) = sgf::read(&format!("(;SZ[9]{game})"), 1).unwrap();
        let end = sgf::check(&mut record, &lines).unwrap();
        let loss = Loss::find(&record, Side::Black, &AtomicBool::new(false)).unwrap();
        let spell = |Moment { node, peril, spot, .. }: Moment| {
            format!("{peril:?} {} {}", end.board().name(spot), record[node].moves() + 1)
        };
        assert_eq!([spell(loss.last), spell(loss.rescue.unwrap().0)], [last, rescue]);
    }
}
