use super::*;
use crate::chance::Chance;
use crate::damas::rules::game::tests::game;
use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Game, Outcome, Route, Side};
use crate::messages::Choice;
use std::sync::LazyLock;

static THREE_PIECES: LazyLock<&SmallTables> =
    LazyLock::new(|| crate::damas::endgame::tests::THREE_PIECES.small());

fn positions() -> impl Iterator<Item = Position> {
    positions_in(Rules::English)
}

fn positions_in(rules: Rules) -> impl Iterator<Item = Position> {
    Material::up_to(3).flat_map(move |material| {
        let boards = material.boards(rules);
        (0..material.size(rules))
            .filter_map(move |index| Some(Position::black_to_move(rules, boards.at(index)?)))
    })
}

#[test]
fn a_forward_search_confirms_the_tables_of_every_rule_set_and_refutes_wrong_ones() {
    for &rules in Rules::ALL {
        let mut tables = SmallTables::build(rules, 3, &mut |_| {});
        assert_eq!(tables.refuted(400, &mut Chance::new(1)), None, "{rules}");
        for entry in tables.entries.iter_mut().flatten().step_by(9) {
            *entry ^= 2;
        }
        assert!(tables.refuted(400, &mut Chance::new(1)).is_some(), "{rules}");
    }
}

#[test]
fn a_ruling_comes_true_within_the_countdowns() {
    let mut results = [0; 2];
    for rules in [Rules::International, Rules::Russian, Rules::Czech] {
        let tables = SmallTables::build(rules, 3, &mut |_| {});
        let is_long = |&one: &Position| matches!(tables.fate(one), Some(Fate::Win { plies: 11.. }));
        let long: Vec<Position> = positions_in(rules).filter(is_long).collect();
        let fresh = long.iter().step_by(long.len() / 60).map(|&position| Game::new(position));
        // Kings that have wandered have used up most of their countdown.
        let mut chance = Chance::new(1);
        let wander = |position: Position| {
            let mut game = Game::new(position);
            while game.ply() < 8 && game.outcome().is_none() {
                let mut routes = game.position().routes();
                game.play(routes.swap_remove(chance.below(routes.len())));
            }
            let is_won = matches!(tables.fate(game.position()), Some(Fate::Win { plies: 3.. }));
            (is_won && game.outcome().is_none()).then_some(game)
        };
        let kings = positions_in(rules).filter(|one| one.board().kings.count_ones() == 3);
        for mut game in fresh.chain(kings.filter_map(wander).take(60)) {
            let position = game.position();
            let is_won = tables.ruling(&game, &mut || false).unwrap().fate != Fate::Draw;
            while game.outcome().is_none() {
                let moves = tables.ruling(&game, &mut || false).unwrap().moves;
                game.play(game.position().routes_along(&moves[..1]).remove(0));
            }
            assert_eq!(
                game.outcome() == Some(Outcome::Won(Side::Black)),
                is_won,
                "{rules} {position}"
            );
            results[usize::from(is_won)] += 1;
        }
    }
    assert!(results.iter().all(|&count| count > 0), "{results:?}");
}

#[test]
fn a_board_is_found_at_its_index() {
    for (material, rules) in [Rules::English, Rules::International].into_iter().flat_map(|rules| {
        Material::up_to(SmallTables::most_pieces(rules)).map(move |one| (one, rules))
    }) {
        let boards = material.boards(rules);
        for index in (0..material.size(rules)).step_by(997) {
            let found =
                boards.at(index).map(|board| (Material::of(board), material.index(board, rules)));
            assert!(found.is_none_or(|found| found == (material, index)), "{material:?} {index}");
        }
    }
}

#[test]
fn each_fate_follows_from_those_after_its_moves() {
    for position in positions() {
        let mut wins = Vec::new();
        let mut losses = vec![0];
        let mut draws = false;
        position.for_each_move(|played| match THREE_PIECES.fate(position.after(played)).unwrap() {
            Fate::Loss { plies } => wins.push(plies + 1),
            Fate::Win { plies } => losses.push(plies + 1),
            Fate::Draw => draws = true,
        });
        let expected = match wins.into_iter().min() {
            Some(plies) => Fate::Win { plies },
            None if draws => Fate::Draw,
            None => Fate::Loss { plies: losses.into_iter().max().unwrap() },
        };
        assert_eq!(THREE_PIECES.fate(position), Some(expected), "{position}");
    }
}

#[test]
fn tables_survive_encoding_and_any_damage_is_noticed() {
    let bytes = THREE_PIECES.encode().unwrap();
    assert!(
        SmallTables::decode(&bytes, Rules::English, 3).unwrap().entries == THREE_PIECES.entries
    );
    assert!(
        SmallTables::decode(&bytes, Rules::English, 2).is_none()
            && SmallTables::decode(&bytes, Rules::English, 4).is_none()
    );
    // The first ten bytes are gzip's own remarks.
    for place in (10..bytes.len()).step_by(bytes.len() / 40).chain([bytes.len() - 1]) {
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        // A changed bit may only copy the same entries from another place.
        let is_whole = |tables: SmallTables| tables.entries == THREE_PIECES.entries;
        assert!(SmallTables::decode(&changed, Rules::English, 3).is_none_or(is_whole), "{place}");
        assert!(SmallTables::decode(&bytes[..place], Rules::English, 3).is_none(), "{place}");
    }
}

fn ruling(game: &Game) -> Ruling {
    THREE_PIECES.ruling(game, &mut || false).unwrap()
}

fn play_ruling(game: &mut Game) {
    let route = game.position().routes_along(&ruling(game).moves[..1]).remove(0);
    game.play(route);
}

#[test]
fn a_win_takes_just_the_plies_that_the_tables_say() {
    let mut played = 0;
    for position in positions().step_by(301) {
        if let Some(Fate::Win { plies }) = THREE_PIECES.fate(position) {
            let mut game = Game::new(position);
            while game.outcome().is_none() {
                play_ruling(&mut game);
            }
            assert_eq!((game.outcome(), game.ply()), (Some(Outcome::Won(Side::Black)), plies as _));
            assert_eq!(THREE_PIECES.best_play(position).len(), game.ply());
            played += 1;
        }
    }
    assert!(played > 300);
}

/// A game of so many king's steps that is not over, if chance finds one.
fn dawdle(fen: &str, plies: usize, chance: &mut Chance) -> Option<Game> {
    let mut game = game(fen, "");
    while game.ply() < plies {
        let position = game.position();
        let is_idle = |route: &Route| {
            position.is_reversible(route.effect()) && !position.after(route.effect()).must_capture()
        };
        let routes: Vec<Route> = position.routes().into_iter().filter(is_idle).collect();
        game.play(routes.get(chance.below(routes.len()))?.clone());
        if game.outcome().is_some() {
            return None;
        }
    }
    Some(game)
}

/// Whether Black can force a win within the rules, by plain minimax up to a capture or a man's move.
fn black_wins(game: &Game) -> bool {
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        return outcome == Outcome::Won(Side::Black);
    }
    if game.quiet_positions().len() == 1 {
        return match THREE_PIECES.fate(position).unwrap() {
            Fate::Win { .. } => position.side() == Side::Black,
            Fate::Loss { .. } => position.side() == Side::White,
            Fate::Draw => false,
        };
    }
    let mut results = position.routes().into_iter().map(|route| {
        let mut later = game.clone();
        later.play(route);
        black_wins(&later)
    });
    if position.side() == Side::Black { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

#[test]
fn near_a_draw_by_rule_the_ruling_is_that_of_minimax() {
    let mut chance = Chance::new(1);
    let mut saved = 0;
    let mut won = 0;
    for fen in ["B:WK32:BK1,K2", "B:WK32:BK1,12"].repeat(400) {
        let plies = 79 - chance.below(6);
        let Some(mut game) = dawdle(fen, plies, &mut chance) else { continue };
        let position = game.position();
        let fate = ruling(&game).fate;
        let is_won = black_wins(&game);
        let black_is_ahead = matches!(fate, Fate::Win { .. }) == (position.side() == Side::Black);
        assert_eq!(fate != Fate::Draw && black_is_ahead, is_won, "{position} at {plies}");
        play_ruling(&mut game);
        assert_eq!(black_wins(&game), is_won, "{position} at {plies}");
        won += usize::from(is_won);
        saved += usize::from(THREE_PIECES.fate(position) != Some(Fate::Draw) && !is_won);
    }
    assert!(won > 20 && saved > 20, "{won} {saved}");
}

#[test]
fn a_win_steers_clear_of_a_third_repetition() {
    let mut steered = 0;
    for position in positions().filter(|&one| one.board().kings.count_ones() == 3).step_by(97) {
        let Some(Fate::Win { plies: 5.. }) = THREE_PIECES.fate(position) else { continue };
        let [best, reply, ..] = THREE_PIECES.best_play(position)[..] else { unreachable!() };
        let back = |step: Move| Move { from: step.to, to: step.from, captured: 0 };
        // After these, the best move would bring the first position for the third time.
        let lap = [reply, back(best), back(reply), best];
        let moves = [&lap[..], &lap[..3]].concat();
        let mut game = Game::new(position.after(best));
        for route in game.position().routes_along(&moves) {
            game.play(route);
        }
        if game.ply() == moves.len() && matches!(ruling(&game).fate, Fate::Win { .. }) {
            assert_ne!(ruling(&game).moves, [best], "{position}");
            while game.outcome().is_none() {
                play_ruling(&mut game);
            }
            assert_eq!(game.outcome(), Some(Outcome::Won(Side::Black)), "{position}");
            steered += 1;
        }
    }
    assert!(steered > 20, "{steered}");
}

#[test]
fn five_kings_are_built_and_kept_apart() {
    let mut tables = SmallTables::blank(Rules::English, 4);
    let stop = &AtomicBool::new(false);
    let of_kings: Vec<Material> = Material::up_to(4).filter(|one| one.0[..2] == [0, 0]).collect();
    tables.solve(&of_kings, stop, &mut |_| {}).unwrap();
    let double_corners: Position = "B:WK1,K32:BK14,K18,K19".parse().unwrap();
    assert!(tables.lacks_five_kings() && tables.fate(double_corners).is_none());
    tables.build_five_kings(stop).unwrap();
    assert!(matches!(tables.fate(double_corners), Some(Fate::Win { plies: 21.. })));

    let bytes = tables.encode_five_kings().unwrap();
    let mut read = SmallTables::blank(Rules::English, 4);
    assert!(!read.decode_five_kings(&bytes[..bytes.len() - 1]));
    assert_eq!(read.fate(double_corners), None);
    assert!(read.decode_five_kings(&bytes));
    assert_eq!(read.fate(double_corners), tables.fate(double_corners));
}
