use super::classic::leaf_value;
use super::evaluation::evaluate;
use super::line::Line;
use super::*;
use crate::damas::game::tests::game;
use crate::damas::route::tests::any_position;
use crate::damas::{Outcome, Piece, Position, Side, Square};
use std::collections::HashSet;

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
    let (mut chance, mut engine) = (Chance::new(1), Engine::new(1));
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
        let turn = |(square, piece): (Square, Piece)| {
            (
                Square::numbered(33 - square.number()).unwrap(),
                Piece { side: piece.side.other(), ..piece },
            )
        };
        let turned = Position::set_up(
            position.side().other(),
            &position.pieces().map(turn).collect::<Vec<_>>(),
        )
        .unwrap();
        assert_eq!(evaluate(position), evaluate(turned), "{position}");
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
    let (mut game, mut engine) = (game("B:WK32:BK1,K2", ""), Engine::new(1));
    while game.outcome().is_none() {
        game.play(choose(&mut engine, &game, Level::Master, 16).unwrap().route);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::Black)));
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let game = Game::new(Position::START);
    for (level, _) in Level::ALL {
        let limits = Limits { deadline: None, depth: None, stop: &AtomicBool::new(true) };
        let verdict = Engine::new(1).choose(&game, level, limits, &mut |_| {}).unwrap();
        assert!(game.position().routes().contains(&verdict.route) && verdict.nodes < 10_000);
    }
}
