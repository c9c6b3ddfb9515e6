use super::classic::leaf_value;
use super::evaluation::evaluate;
use super::line::Line;
use super::transpositions::{Bound, Finding, Key, Transpositions};
use super::*;
use crate::chance::Chance;
use crate::damas::endgame::tests::{THREE_PIECES, large_of_three_pieces};
use crate::damas::endgame::{Fate, GameValue};
use crate::damas::rules::game::tests::game;
use crate::damas::rules::route::tests::{any_position, turned};
use crate::damas::rules::{Game, Outcome, Position, Rules, Side};
use crate::messages::Choice;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

fn choose(engine: &mut Engine, game: &Game, level: Level, depth: u32) -> Option<Verdict> {
    engine.choose(
        game,
        level,
        Limits { deadline: None, depth: Some(depth), stop: &AtomicBool::new(false) },
        &mut |_| {},
    )
}

/// The value of `route` by minimax without pruning.
fn minimax(line: &mut Line, route: &Route, depth: u32) -> Score {
    line.push(route.effect());
    let value = leaf_value(line, depth - 1).or_else(|| {
        line.position().routes().iter().map(|reply| minimax(line, reply, depth - 1)).max()
    });
    line.pop();
    -value.unwrap()
}

#[test]
fn the_classic_levels_find_plain_minimaxs_value_and_a_move_that_has_it() {
    let mut chance = Chance::new(1);
    let mut engine = Engine::new(1);
    for game in (0..120).map(|_| Game::new(any_position(&mut chance))) {
        for (level, depth) in [(Level::VeryEasy, 2), (Level::Easy, 3), (Level::Hard, 5)] {
            let value = |route: &Route| minimax(&mut Line::new(&game), route, depth);
            let best = game.position().routes().iter().map(value).max();
            let found = choose(&mut engine, &game, level, 1)
                .map(|verdict| (verdict.score, value(&verdict.route), verdict.depth));
            assert_eq!(found, best.map(|best| (best, best, depth)), "{}", game.position());
        }
    }
}

#[test]
fn the_seed_chooses_among_equal_moves() {
    let chosen = |seed: u64| {
        choose(&mut Engine::new(seed), &Game::new(Position::START), Level::Easy, 1)
            .unwrap()
            .route
            .to_string()
    };
    assert_eq!(chosen(5), chosen(5));
    assert!((0..20).map(chosen).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn the_evaluation_favours_neither_colour() {
    let mut chance = Chance::new(1);
    for position in (0..1000).map(|_| any_position(&mut chance)) {
        assert_eq!(evaluate(position), evaluate(turned(position)), "{position}");
    }
}

#[test]
fn the_master_sees_captures_past_its_depth() {
    // 14-18 steps into the centre, where 23x14 takes it.
    let verdict =
        choose(&mut Engine::new(1), &game("B:W23,27,32:B14,1,3", ""), Level::Master, 1).unwrap();
    assert_ne!(verdict.route.to_string(), "14-18");
}

#[test]
fn the_master_wins_with_two_kings_against_one() {
    let mut game = game("B:WK32:BK1,K2", "");
    let mut engine = Engine::new(1);
    while game.outcome().is_none() {
        game.play(choose(&mut engine, &game, Level::Master, 16).unwrap().route);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::Black)));
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let game = Game::new(Position::START);
    for &level in Level::ALL {
        let limits = Limits { deadline: None, depth: None, stop: &AtomicBool::new(true) };
        let verdict = Engine::new(1).choose(&game, level, limits, &mut |_| {}).unwrap();
        assert!(game.position().routes().contains(&verdict.route) && verdict.nodes < 10_000);
    }
}

/// Each report, and then the final verdict.
fn analyse(engine: &mut Engine, game: &Game, depth: u32) -> (Vec<Verdict>, Verdict) {
    let limits = Limits { deadline: None, depth: Some(depth), stop: &AtomicBool::new(false) };
    let mut reports = Vec::new();
    let verdict =
        engine.analyse(game, limits, NodeLimit::NONE, &mut |verdict| reports.push(verdict.clone()));
    (reports, verdict.unwrap())
}

/// The game after the verdict's line, which must be legal.
fn followed(game: &Game, verdict: &Verdict) -> Game {
    let mut game = game.clone();
    for route in verdict.line() {
        assert!(game.position().routes().contains(route));
        game.play(route.clone());
    }
    game
}

fn engine_with_tables() -> Engine {
    let endgames = Arc::new(|_| Some(THREE_PIECES.clone()));
    Engine::with_resources(1, Resources { endgames, ..Resources::default() })
}

#[test]
fn analysis_reports_each_depth_with_a_legal_line_even_for_a_forced_move() {
    for game in [game("start", ""), game("start", "11-15 22-18")] {
        let (reports, verdict) = analyse(&mut Engine::new(1), &game, 10);
        assert!(reports.iter().map(|report| report.depth).eq(1..=10));
        assert_eq!((reports.last(), proven(verdict.score)), (Some(&verdict), None));
        assert!(followed(&game, &verdict).ply() >= game.ply() + 8, "{verdict:?}");
    }
}

#[test]
fn analysis_without_limits_ends_when_it_is_stopped() {
    let stop = &AtomicBool::new(false);
    let mut report = |verdict: &Verdict| stop.store(verdict.depth >= 9, Ordering::Relaxed);
    let limits = Limits { deadline: None, depth: None, stop };
    let verdict =
        Engine::new(1).analyse(&game("start", ""), limits, NodeLimit::NONE, &mut report).unwrap();
    assert!((9..=10).contains(&verdict.depth));
}

#[test]
fn a_deadline_that_has_passed_ends_the_search() {
    let limits = Limits {
        deadline: Some(Deadline::Fixed(Instant::now())),
        depth: None,
        stop: &AtomicBool::new(false),
    };
    let verdict = Engine::new(1).choose(&game("start", ""), Level::Master, limits, &mut |_| {});
    assert!(verdict.unwrap().nodes < 1000);
}

#[test]
fn what_the_search_proves_the_tables_confirm() {
    let mut chance = Chance::new(1);
    let mut engine = Engine::new(1);
    let mut proofs = 0;
    let few_pieces = |position: Position| {
        Position::set_up(
            position.rules(),
            position.side(),
            &position.pieces().step_by(3).take(3).collect::<Vec<_>>(),
        )
    };
    for position in (0..600).map(|_| few_pieces(any_position(&mut chance)).unwrap()) {
        let Some(truth) = THREE_PIECES.fate(position).filter(|_| position.can_move()) else {
            continue;
        };
        let score = analyse(&mut engine, &Game::new(position), 10).1.score;
        if proven(score).is_some() {
            let best = of_fate(truth, 0);
            assert!(score.signum() == best.signum() && score.abs() <= best.abs(), "{position}");
            proofs += 1;
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn the_tables_give_the_result_and_the_line_to_the_end() {
    let won = game("B:WK32:BK1,K2", "");
    let verdict = analyse(&mut engine_with_tables(), &won, 1).1;
    let end = followed(&won, &verdict);
    assert_eq!(end.outcome(), Some(Outcome::Won(Side::Black)));
    assert_eq!(proven(verdict.score), Some(Fate::Win { plies: end.ply() as u32 }));

    let (reports, verdict) = analyse(&mut engine_with_tables(), &game("B:WK32:BK1", ""), 5);
    assert!(reports.iter().chain([&verdict]).all(|report| report.score == 0));
}

#[test]
fn the_search_sees_a_win_in_the_tables_behind_a_capture() {
    let game = game("B:WK32,6:BK1,K3", "");
    assert_eq!(proven(analyse(&mut Engine::new(1), &game, 2).1.score), None);
    let score = analyse(&mut engine_with_tables(), &game, 2).1.score;
    assert!(matches!(proven(score), Some(Fate::Win { .. })));
}

#[test]
fn a_win_with_no_distance_is_seen_from_outside_the_tables_and_is_brought_home() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Arc::new(large_of_three_pieces(folder.path()));
    let endgames = Arc::new(move |_| Some(tables.clone()));
    let mut winner = Engine::with_resources(1, Resources { endgames, ..Resources::default() });
    let mut game = game("B:WK32,6:BK1,K3", "");
    assert_eq!(by_tables(analyse(&mut winner, &game, 3).1.score), Some(GameValue::Win));
    let mut players = [winner, engine_with_tables()];
    while game.outcome().is_none() {
        let player = &mut players[game.position().side() as usize];
        let verdict = player.best_other(&game, &[], 20_000, &AtomicBool::new(false));
        game.play(verdict.unwrap().route);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::Black)));
}

#[test]
fn the_losing_master_takes_a_repetition() {
    let game = game("W:WK32:BK1,K2,K3", "32-28 1-5 28-32 5-1");
    let verdict = choose(&mut Engine::new(1), &game, Level::Master, 6).unwrap();
    assert_eq!((verdict.route.to_string().as_str(), verdict.score), ("32-28", 0));
}

#[test]
fn several_threads_win_a_won_ending() {
    let mut engine = Engine::with_resources(1, Resources { threads: 3, ..Resources::default() });
    let mut game = game("B:WK32:BK14,K15,K18", "");
    while game.outcome().is_none() {
        game.play(choose(&mut engine, &game, Level::Master, 14).unwrap().route);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::Black)));
}

#[test]
fn a_position_has_one_claim_at_a_time() {
    let claims = super::claims::Claims::new();
    let key = Key::of(Position::START);
    let first = claims.claim(key);
    assert!(first.is_some() && claims.claim(key).is_none() && claims.claim(key).is_none());
    assert!(claims.claim(Key::of(turned(Position::START))).is_some());
    drop(first);
    assert!(claims.claim(key).is_some());
}

#[test]
fn the_table_gives_back_a_finding_and_keeps_a_win_by_its_distance() {
    let table = Transpositions::new(1024);
    let key = Key::of(Position::START);
    assert_eq!(table.get(key, 0), None);
    let finding = Finding { score: -57, bound: Bound::AtMost, depth: 9, best: Some(0) };
    table.put(key, 3, finding);
    assert_eq!(
        (table.get(key, 8), table.get(Key::of(turned(Position::START)), 3)),
        (Some(finding), None)
    );
    table.put(key, 3, Finding { score: WIN - 10, ..finding });
    assert_eq!(table.get(key, 5).unwrap().score, WIN - 12);
}

#[test]
fn an_engine_that_forgets_searches_as_a_new_one() {
    let game = game("start", "");
    let mut engine = Engine::new(1);
    let first = choose(&mut engine, &game, Level::Master, 9);
    assert_ne!(choose(&mut engine, &game, Level::Master, 9), first);
    engine.forget();
    assert_eq!(choose(&mut engine, &game, Level::Master, 9), first);
}

#[test]
fn the_book_is_legal_and_is_played_with_variety_only_when_it_is_asked_for() {
    for line in book::TEXT.lines().step_by(7) {
        let (fen, moves) = line.split_once(' ').unwrap();
        assert_eq!(book::moves(fen.parse().unwrap()).len(), moves.split(' ').count(), "{line}");
    }
    assert!(
        crate::damas::ballots::positions()
            .iter()
            .all(|&one| one.only_move().is_some() || !book::moves(one).is_empty())
    );
    let first = |seed: u64, has_book: bool, rules: Rules| {
        let mut engine =
            Engine::with_resources(seed, Resources { has_book, ..Resources::default() });
        choose(&mut engine, &Game::new(rules.start()), Level::Master, 1).unwrap()
    };
    let nodes = [(true, Rules::English), (false, Rules::English), (true, Rules::Pool)]
        .map(|(has_book, rules)| first(1, has_book, rules).nodes > 0);
    assert_eq!(nodes, [false, true, true]);
    assert!(
        (0..20)
            .map(|seed| first(seed, true, Rules::English).route.to_string())
            .collect::<HashSet<_>>()
            .len()
            > 3
    );
}

#[test]
fn a_lead_that_the_count_of_its_ending_outlasts_scores_as_a_draw() {
    let score = |rules: Rules| {
        let game = Game::new(rules.position("W:WKc1,Ke1:BKh8").unwrap());
        choose(&mut Engine::new(1), &game, Level::Master, 16).unwrap().score
    };
    // Pool has no count of five moves for two kings against one.
    assert_eq!(score(Rules::Russian), 0);
    assert_ne!(score(Rules::UnifiedPool), 0);
}

#[test]
fn the_search_ends_a_line_where_the_game_would_end() {
    let mut chance = Chance::new(1);
    let mut counted_out = 0;
    for &rules in Rules::ALL {
        for fen in ["W:WK29,30:BK2", "W:WK29,K30,K32:BK2", "W:WK29,30,31:BK4"].repeat(60) {
            let mut game = Game::new(rules.position(fen).unwrap());
            let mut line = Line::new(&game);
            while game.outcome().is_none() {
                let mut routes = game.position().routes();
                let route = routes.swap_remove(chance.below(routes.len()));
                line.push(route.effect());
                game.play(route);
                let (present, earlier) = game.quiet_positions().split_last().unwrap();
                let outcome = game.outcome();
                let is_drawn = !matches!(outcome, None | Some(Outcome::Won(_)));
                assert_eq!(line.is_drawn(), is_drawn || earlier.contains(present), "{present}");
                counted_out += usize::from(matches!(outcome, Some(Outcome::Countdown(_))));
            }
        }
    }
    assert!(counted_out > 50, "{counted_out}");
}
