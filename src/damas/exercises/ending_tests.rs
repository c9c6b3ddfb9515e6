//! Endings against the tables.

use super::{Aim, Cost, Flaw, Judgement, MOVES_TO_HOLD, Problem, standard_endings};
use crate::damas::endgame::cache::Cache;
use crate::damas::endgame::tests::{THREE_PIECES, large_of_three_pieces};
use crate::damas::endgame::{GameValue, Tables};
use crate::damas::rules::{Position, Rules, Side, Written};
use crate::damas::search::{Engine, Resources};
use crate::keep::Home;
use crate::messages::Choice;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

static NO_STOP: AtomicBool = AtomicBool::new(false);

fn engine_with(tables: Arc<Tables>) -> Engine {
    let endgames = Arc::new(move |_| Some(tables.clone()));
    Engine::with_resources(0, Resources { endgames, ..Resources::default() })
}

fn ending(fen: &str, solver: Side, engine: &mut Engine) -> Result<Problem, Flaw> {
    Problem::ending(fen.parse::<Position>().unwrap(), solver, engine, &NO_STOP)
}

fn cost_of(text: &str, problem: &Problem, engine: &mut Engine) -> Option<Cost> {
    let route = Written::read(text, problem.game().position()).unwrap();
    match problem.judge(&route, engine, &NO_STOP).unwrap() {
        Judgement::Wrong { cost, .. } => Some(cost),
        _ => None,
    }
}

/// The last judgement, and the number of the solver's moves.
fn follow_hints(mut problem: Problem, engine: &mut Engine) -> (Judgement, usize) {
    let mut moves = 1;
    loop {
        match problem.judge(problem.hint(), engine, &NO_STOP).unwrap() {
            Judgement::Right { next, .. } => problem = next,
            last => return (last, moves),
        }
        moves += 1;
    }
}

#[test]
#[ignore = "builds the usual tables of every rule set"]
fn each_standard_ending_has_its_verdict_and_can_be_played_to_it() {
    for &rules in Rules::ALL {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(&Home::caching_in(folder.path()), rules);
        let mut engine = engine_with(Arc::new(cache.tables(Tables::USUAL_PIECES)));
        let endings = standard_endings(rules);
        assert!(endings.len() >= 8);
        for ending in endings {
            let position = ending.position;
            let problem =
                Problem::ending(position, position.side(), &mut engine, &NO_STOP).unwrap();
            assert_eq!(problem.aim(), Aim::PlayOut(ending.value), "{rules} {position}");
            let (last, _) = follow_hints(problem, &mut engine);
            assert!(matches!(last, Judgement::Solved { .. }), "{rules} {position} {last:?}");
        }
    }
}

#[test]
fn a_win_that_is_thrown_away_is_named_at_once_by_either_kind_of_table() {
    let folder = tempfile::tempdir().unwrap();
    for tables in [THREE_PIECES.clone(), Arc::new(large_of_three_pieces(folder.path()))] {
        let engine = &mut engine_with(tables);
        let problem = ending("B:WK27:BK1,K19", Side::Black, engine).unwrap();
        assert_eq!(problem.aim(), Aim::PlayOut(GameValue::Win));
        assert_eq!(cost_of("19-23", &problem, engine), Some(Cost::ThrowsWin));
        assert_eq!(cost_of("1-5", &problem, engine), None);
    }
}

#[test]
fn the_losing_side_plays_after_the_computer_and_to_the_end() {
    let engine = &mut engine_with(THREE_PIECES.clone());
    let problem = ending("B:WK27:BK1,K19", Side::White, engine).unwrap();
    assert_eq!((problem.aim(), problem.game().ply()), (Aim::PlayOut(GameValue::Loss), 1));
    let (last, _) = follow_hints(problem, engine);
    assert!(matches!(last, Judgement::Wrong { cost: Cost::EndsResistance, .. }));
}

#[test]
fn a_draw_is_held_for_a_limited_time_or_thrown_away() {
    let engine = &mut engine_with(THREE_PIECES.clone());
    let problem = ending("W:WK24:BK23", Side::White, engine).unwrap();
    assert_eq!(cost_of("24-19", &problem, engine), Some(Cost::ThrowsDraw));
    let (last, moves) = follow_hints(problem, engine);
    assert!(matches!(last, Judgement::Solved { .. }));
    assert!(moves <= MOVES_TO_HOLD);
}

#[test]
fn marking_time_loses_the_win_to_the_draw_rules() {
    let engine = &mut engine_with(THREE_PIECES.clone());
    let mut problem = ending("B:WK32:BK1,K4", Side::Black, engine).unwrap();
    for text in ["1-5", "5-1"].into_iter().cycle() {
        let route = Written::read(text, problem.game().position()).unwrap();
        match problem.judge(&route, engine, &NO_STOP).unwrap() {
            Judgement::Right { next, .. } => problem = next,
            last => return assert!(matches!(last, Judgement::Wrong { cost: Cost::TooSlow, .. })),
        }
    }
}

#[test]
fn an_ending_needs_tables_and_a_move() {
    let engine = &mut engine_with(THREE_PIECES.clone());
    assert_eq!(ending("start", Side::Black, engine), Err(Flaw::NoTables));
    assert_eq!(ending("B:W32:B28", Side::White, engine), Err(Flaw::GameOver));
    assert_eq!(ending("B:WK32:BK1", Side::Black, &mut Engine::new(0)), Err(Flaw::NoTables));
}
