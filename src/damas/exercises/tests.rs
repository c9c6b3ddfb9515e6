use super::built_in::packed;
use super::gain::{gain, lead};
use super::*;
use crate::chance::Chance;
use crate::damas::rules::{Game, Position, Route, Rules, Written};
use crate::damas::search::Engine;
use crate::messages::Choice;
use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

/// 14-18 22x15 10x19x28 wins a man.
const TWO_FOR_ONE: &str = "B:W13,21,22,24,25,26,27,31,32:B1,2,3,5,6,8,9,10,14";
/// 28-24 allows that.
const BEFORE_THE_SLIP: &str = "W:W13,21,22,25,26,27,28,31,32:B1,2,3,5,6,8,9,10,14";
/// Many moves win.
const THREE_KINGS_TO_ONE: &str = "B:WK32:BK14,K15,K18";

fn line(start: Position, moves: &str) -> Vec<Route> {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play(Written::read(text, game.position()).unwrap());
    }
    game.routes().to_vec()
}

fn examine(fen: &str, moves: &str) -> Result<Problem, Flaw> {
    let position = fen.parse().unwrap();
    let line = line(position, moves);
    Problem::examine(position, &line, &mut Engine::new(1), &AtomicBool::new(false))
}

fn judge(problem: &Problem, text: &str) -> Judgement {
    let route = Written::read(text, problem.game().position()).unwrap();
    problem.judge(&route, &mut Engine::new(1), &AtomicBool::new(false)).unwrap()
}

/// Follows the hints, and gives the game as it is when the problem is solved.
fn solve_by_hints(mut problem: Problem) -> Game {
    let mut engine = Engine::new(1);
    loop {
        match problem.judge(problem.hint(), &mut engine, &AtomicBool::new(false)).unwrap() {
            Judgement::Right { next, .. } => problem = next,
            Judgement::Solved { reply } => {
                let mut game = problem.game().clone();
                game.play(problem.hint().clone());
                if let Some(reply) = reply {
                    game.play(reply);
                }
                return game;
            }
            wrong => panic!("a hint is judged {wrong:?}"),
        }
    }
}

#[test]
fn each_rule_set_has_enough_exercises_of_every_length_and_difficulty() {
    for &rules in Rules::ALL {
        let exercises = built_in(rules);
        let is_main = [Rules::English, Rules::International, Rules::Russian].contains(&rules);
        assert!(exercises.len() >= if is_main { 1000 } else { 300 }, "{rules}");
        assert!(exercises.is_sorted_by_key(|exercise| exercise.rating), "{rules}");
        let lengths: HashSet<usize> = exercises.iter().map(Exercise::moves).collect();
        assert_eq!(lengths, HashSet::from([2, 3, 4, 5]), "{rules}");
        for &difficulty in Difficulty::ALL {
            let selection = Selection { theme: None, difficulty: Some(difficulty) };
            assert!(selection.exercises(rules).len() >= 20, "{rules} {difficulty}");
        }
    }
    assert!(Rules::ALL.iter().map(|&rules| packed(rules).len()).sum::<usize>() < 1_000_000);
}

#[test]
fn no_exercise_is_a_repeat_a_mirror_image_or_a_forced_first_move() {
    for &rules in Rules::ALL {
        let mut seen = HashSet::new();
        for exercise in built_in(rules) {
            let position = exercise.position;
            assert!(seen.insert(position.upright()), "{}", exercise.key());
            assert!(!position.must_capture() && position.routes().len() > 1, "{}", exercise.key());
        }
    }
}

#[test]
fn each_solution_is_accepted_and_leads_from_no_lead_to_a_gain_or_the_end() {
    for &rules in Rules::ALL {
        for exercise in built_in(rules) {
            let start = exercise.position;
            let game = solve_by_hints(exercise.into());
            let end = game.position();
            assert_eq!(game.routes(), exercise.solution);
            assert!(lead(start, start.side()) <= 0, "{}", exercise.key());
            let is_ahead = lead(end, start.side()) >= 100 && !end.must_capture();
            let has_won = end.side() != start.side() && !end.can_move();
            assert!(is_ahead || has_won, "{}", exercise.key());
        }
    }
}

#[test]
fn a_key_is_the_rules_and_the_position() {
    assert_eq!(key_of(TWO_FOR_ONE.parse().unwrap()), format!("english {TWO_FOR_ONE}"));
}

#[test]
fn a_sheet_keeps_to_its_selection_and_its_seed() {
    let selection =
        Selection { theme: Some(Theme::Combination), difficulty: Some(Difficulty::Medium) };
    let sheet = |seed| selection.sheet(Rules::Russian, 12, &mut Chance::new(seed));
    assert_eq!(sheet(1).len(), 12);
    assert_eq!(sheet(1), sheet(1));
    assert_ne!(sheet(1), sheet(2));
    for exercise in sheet(1) {
        assert_eq!(exercise.theme, Theme::Combination);
        assert_eq!(exercise.difficulty(), Difficulty::Medium);
    }
}

#[test]
fn a_wrong_move_is_refuted() {
    let problem = examine(TWO_FOR_ONE, "14-18 22x15 10x19x28").unwrap();
    assert_eq!(problem.aim(), Aim::Win);
    let Judgement::Wrong { refutation, cost } = judge(&problem, "14-17") else { panic!() };
    assert_eq!(cost, Cost::Loses);
    assert_eq!(refutation[0].to_string(), "21x14x7");
    assert!(matches!(judge(&problem, "8-11"), Judgement::Wrong { cost: Cost::Misses, .. }));
}

#[test]
fn a_position_without_a_line_is_played_to_the_gain() {
    let game = solve_by_hints(examine(TWO_FOR_ONE, "").unwrap());
    assert_eq!(game.routes(), line(game.start(), "14-18 22x15 10x19x28"));
}

#[test]
fn another_winning_move_is_accepted_and_play_goes_on() {
    let problem = examine(THREE_KINGS_TO_ONE, "15-19").unwrap();
    let Judgement::Right { next, .. } = judge(&problem, "14-10") else { panic!() };
    let game = solve_by_hints(next);
    assert!(gain(game.start(), game.position()) >= 100 || !game.position().can_move());
}

#[test]
fn where_there_is_no_win_any_move_that_holds_solves_it() {
    // White is to move, and must parry the two-for-one.
    let problem = examine(&TWO_FOR_ONE.replacen('B', "W", 1), "").unwrap();
    assert_eq!(problem.aim(), Aim::Hold);
    assert_eq!(judge(&problem, "24-19"), Judgement::Solved { reply: None });
    let Judgement::Wrong { refutation, .. } = judge(&problem, "22-18") else { panic!() };
    assert!(!refutation.is_empty());
}

#[test]
fn an_unsound_problem_is_named() {
    assert_eq!(examine("B:W32:B28", ""), Err(Flaw::GameOver));
    assert_eq!(examine("B:WK14,K15,K18:BK32", ""), Err(Flaw::NothingToFind));
    assert_eq!(examine(TWO_FOR_ONE, "8-11"), Err(Flaw::MissesWin { better: "14-18".into() }));
    let endless = "1-5 32-28 5-1 28-32 ".repeat(51);
    assert_eq!(examine("B:WK32:BK1", &endless), Err(Flaw::TooLong { limit: 200 }));
    let refuted = Flaw::Refuted { text: "28-24".into(), reply: "14-18".into() };
    assert_eq!(examine(BEFORE_THE_SLIP, "28-24 8-11"), Err(refuted));
}

#[test]
fn a_stopped_search_judges_nothing() {
    let problem = Problem::from(&built_in(Rules::English)[0]);
    let routes = problem.game().position().routes();
    let other = routes.iter().find(|&route| route != problem.hint()).unwrap();
    assert_eq!(problem.judge(other, &mut Engine::new(1), &AtomicBool::new(true)), None);
}
