//! Every rule set against published counts, a plain model, and a position for each of its rules.

use super::route::tests::any_position_in;
use super::rule_set::Priority;
use super::*;
use crate::chance::Chance;
use crate::messages::Choice;
use Rules::{
    Brazilian, Czech, English, International, Italian, Pool, Portuguese, Russian, Spanish,
    UnifiedPool,
};
use std::collections::BTreeSet;

/// Rein Halbersma's counts.
#[test]
fn the_counts_are_the_published_ones() {
    for (rules, fen, depth, leaves) in [
        (Brazilian, "start", 10, 21_560_022),
        (Pool, "start", 10, 22_435_955),
        (UnifiedPool, "start", 9, 4_570_534),
        (Russian, "start", 10, 22_444_032),
        (Czech, "start", 10, 18_368_918),
        (Spanish, "start", 10, 17_743_464),
        (Portuguese, "start", 9, 3_860_866),
        (Italian, "start", 10, 17_761_384),
        (International, "start", 8, 6_483_961),
        (International, "B:W6,9-11,20-23,30,K31,33,37,41-44,46:BK17,K24", 7, 9_041_010),
        (International, "W:W25,27,28,30,32-35,37,38:B12-14,16,18,19,21,23,24,26", 12, 1_910_989),
        (International, "W:WK31-50:BK1-20", 8, 1_333_217),
        (International, "W:W6-10:B41-45", 6, 936_311),
    ] {
        assert_eq!(perft(rules.position(fen).unwrap(), depth), leaves, "{rules} {fen}");
    }
}

/// A move of the model: its ends, the pieces taken in order, and whether it ends as a king.
#[derive(Clone)]
struct Plain {
    from: Square,
    to: Square,
    taken: Vec<Square>,
    is_king: bool,
}

fn rays(position: Position, so_far: &Plain, may_go_back: bool) -> Vec<Vec<Square>> {
    let (row, column) = so_far.to.cell();
    let forwards = if position.side() == Side::Black { 1 } else { -1 };
    let ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        .into_iter()
        .filter(|way| so_far.is_king || may_go_back || way.0 == forwards);
    ways.map(|(down, across)| {
        (1..)
            .map_while(|steps| position.rules().at((row + steps * down, column + steps * across)))
            .collect()
    })
    .collect()
}

fn plain_captures(position: Position, so_far: &Plain) -> Vec<Plain> {
    let set = position.rules().set();
    let mut found = Vec::new();
    let is_free = |square: &&Square| **square == so_far.from || position.piece(**square).is_none();
    let reach = if so_far.is_king && set.kings_fly { 10 } else { 1 };
    for ray in rays(position, so_far, set.men_take_backwards) {
        let gap = ray.iter().take(reach - 1).take_while(is_free).count();
        let Some((&over, beyond)) = ray[gap..].split_first() else { continue };
        let is_prey = |piece: Piece| {
            piece.side != position.side()
                && (so_far.is_king || set.men_take_kings || !piece.is_king)
        };
        if !position.piece(over).is_some_and(is_prey) || so_far.taken.contains(&over) {
            continue;
        }
        let land = |&to: &Square| {
            let is_crowned = set.crowns_in_passing
                && to.bit() & position.rules().crowning_row(position.side()) != 0;
            Plain {
                to,
                taken: [&so_far.taken[..], &[over]].concat(),
                is_king: so_far.is_king || is_crowned,
                ..*so_far
            }
        };
        let stops: Vec<Plain> = beyond.iter().take(reach).take_while(is_free).map(land).collect();
        let longer: Vec<Plain> =
            stops.iter().flat_map(|stop| plain_captures(position, stop)).collect();
        found.extend(if longer.is_empty() { stops } else { longer });
    }
    found
}

/// Each legal move's ends, and the position after it.
fn plain_moves(position: Position) -> BTreeSet<(Square, Square, String)> {
    let rules = position.rules();
    let is_king = |square: &Square| position.piece(*square).unwrap().is_king;
    let own: Vec<Plain> = position
        .pieces()
        .filter(|(_, piece)| piece.side == position.side())
        .map(|(from, piece)| Plain { from, to: from, taken: Vec::new(), is_king: piece.is_king })
        .collect();
    let mut moves: Vec<Plain> =
        own.iter().flat_map(|piece| plain_captures(position, piece)).collect();
    for priority in rules.set().priorities {
        let merit = |capture: &Plain| match priority {
            Priority::MostPieces => vec![true; capture.taken.len()],
            Priority::WithKing => vec![is_king(&capture.from)],
            Priority::MostKings => capture.taken.iter().map(is_king).filter(|&king| king).collect(),
            Priority::KingsFirst => capture.taken.iter().map(is_king).collect(),
        };
        let best = moves.iter().map(merit).max();
        moves.retain(|capture| Some(merit(capture)) == best);
    }
    for piece in if moves.is_empty() { &own[..] } else { &[] } {
        let reach = if piece.is_king && rules.set().kings_fly { 10 } else { 1 };
        for ray in rays(position, piece, false) {
            moves.extend(
                ray.into_iter()
                    .take(reach)
                    .take_while(|&to| position.piece(to).is_none())
                    .map(|to| Plain { to, ..piece.clone() }),
            );
        }
    }
    let result = |Plain { from, to, taken, is_king }: Plain| {
        let rest =
            position.pieces().filter(|(square, _)| *square != from && !taken.contains(square));
        let pieces: Vec<_> = rest.chain([(to, Piece { side: position.side(), is_king })]).collect();
        (from, to, Position::set_up(rules, position.side().other(), &pieces).unwrap().to_string())
    };
    moves.into_iter().map(result).collect()
}

#[test]
fn the_generator_agrees_with_a_plain_model() {
    let mut chance = Chance::new(1);
    for position in
        Rules::ALL.repeat(2000).into_iter().map(|rules| any_position_in(rules, &mut chance))
    {
        let expected = plain_moves(position);
        let rules = position.rules();
        let mut moves = Vec::new();
        let result = |played: movegen::Move| {
            (rules.lowest(played.from), rules.lowest(played.to), position.after(played).to_string())
        };
        (position.generator().for_each_move)(position.board(), &mut |played| {
            moves.push(result(played))
        });
        assert_eq!(
            [moves.len(), (position.generator().perft)(position.board(), 1) as usize],
            [expected.len(); 2],
            "{rules} {position}"
        );
        assert_eq!(BTreeSet::from_iter(moves), expected, "{rules} {position}");
        assert_eq!(
            position.routes().iter().map(|route| result(route.effect())).collect::<BTreeSet<_>>(),
            expected,
            "{rules} {position}"
        );
        assert_eq!(
            (position.can_move(), rules.position(&position.to_string())),
            (!expected.is_empty(), Ok(position))
        );
    }
}

#[test]
fn each_rule_of_capture_decides_a_position_and_is_given_as_the_reason() {
    for (rules, fen, legal, tried, reason) in [
        (
            International,
            "W:W32:B27,28,19",
            "32x23x14",
            "32x21",
            "you must take the most pieces: 2 from here",
        ),
        (
            Brazilian,
            "W:Wa1,h2:Bb2,d4,g3",
            "a1xc3xe5",
            "h2xf4",
            "you must take the most pieces: 2 from square a1",
        ),
        (Russian, "W:Wa1,h2:Bb2,d4,g3", "h2:f4 a1:c3:e5", "a1:c3", "the capture goes on: a1:c3:e5"),
        (Russian, "W:Wb6:Bc7,f6", "b6:d8:g5 b6:d8:h4", "b6:d8", "the capture goes on"),
        (Brazilian, "W:Wb6:Bc7,f6", "b6xd8", "b6-a7", "must capture"),
        (UnifiedPool, "W:Wb6:Bc7,e7", "b6xd8xf6", "b6xd8", "the capture goes on"),
        (
            Russian,
            "W:WKa1:Bc3,f4",
            "a1:e5:g3 a1:e5:h2",
            "a1:d4",
            "the king must land where it can take on, such as on e5",
        ),
        (
            Czech,
            "W:WKa3,h2:Be7,g3,e5",
            "a3xf8",
            "h2xf8",
            "you must take with a king, such as the one on a3",
        ),
        (Spanish, "W:W1,4:B5,K7", "4x11", "1x10", "you must take the most kings: 1, with 4x11"),
        (Italian, "W:W22:BK18", "22-19", "22x13", "a man cannot take a king"),
        (Italian, "W:W21,K24:B18,20", "24x15", "21x14", "you must take with a king"),
        (Italian, "W:WK21,K24:BK18,20", "21x14", "24x15", "you must take the most kings"),
        (
            Italian,
            "W:WK21,K24:BK18,10,20,K12",
            "21x14x5",
            "24x8",
            "you must take the kings as early as you can",
        ),
    ] {
        let position = rules.position(fen).unwrap();
        let routes: Vec<String> = position.routes().iter().map(Route::to_string).collect();
        let refusal = Written::read(tried, position)
            .map_or_else(|why| why.to_string(), |route| route.to_string());
        assert!(
            routes.join(" ") == legal && refusal.contains(reason),
            "{rules} {fen}: {routes:?}, {refusal}"
        );
    }
}

/// Plays quiet moves that offer nothing and repeat nothing, for as long as the game lasts.
fn shuffle_about(
    mut game: Game,
    is_allowed: &dyn Fn(&Game, &Route) -> bool,
    chance: &mut Chance,
) -> Option<(Outcome, usize)> {
    while game.outcome().is_none() {
        let position = game.position();
        let mut routes = game.position().routes();
        chance.shuffle(&mut routes);
        let is_calm = |next: Position| {
            !next.must_capture() && !next.is_threatened() && !game.quiet_positions().contains(&next)
        };
        game.play(
            routes.into_iter().find(|route| {
                is_calm(position.after(route.effect())) && is_allowed(&game, route)
            })?,
        );
    }
    game.outcome().zip(Some(game.ply()))
}

#[test]
fn each_rule_of_drawing_ends_a_game_on_time() {
    type Allowed<'a> = &'a dyn Fn(&Game, &Route) -> bool;
    let is_king = |game: &Game, route: &Route| game.position().is_reversible(route.effect());
    let on_diagonal =
        |game: &Game, route: &Route| route.effect().to & game.rules().geometry().long_diagonal != 0;
    let [on, off] = [true, false].map(|is_on| {
        move |game: &Game, route: &Route| {
            is_king(game, route)
                && (game.position().side() == Side::White || on_diagonal(game, route) == is_on)
        }
    });
    // A man steps just often enough to keep the other rule away.
    let now_and_then = |game: &Game, route: &Route| {
        is_king(game, route) != (game.ply() % 26 == 24)
            && route.effect().to & game.rules().crowning_row(Side::White) == 0
    };
    let quiet = |moves: usize| (Outcome::QuietMoves, 2 * moves);
    let ending = |moves: usize| (Outcome::Countdown(moves), 2 * moves);
    let cases: [(Rules, &str, Allowed<'_>, (Outcome, usize)); _] = [
        (English, "W:WK29,K30:BK1,K2", &is_king, quiet(40)),
        (Italian, "W:WK29,K30:BK1,K2", &is_king, quiet(40)),
        (International, "W:WK47,K48:BK2,K3", &is_king, quiet(25)),
        (International, "W:WK47,48,49:BK2", &is_king, ending(16)),
        (International, "W:WK47,48:BK2", &is_king, ending(5)),
        (Pool, "W:WK30,K31:BK2", &is_king, quiet(30)),
        (Pool, "W:WK30,K31,K32:BK1", &is_king, ending(13)),
        (Pool, "W:WK30,K31,K32,28:BK1", &is_king, quiet(30)),
        (UnifiedPool, "W:WKc1,Ke1,Kg1:BKd8", &is_king, ending(13)),
        (UnifiedPool, "W:WKc1,Ke1:BKd8,Kf8", &is_king, quiet(30)),
        (Spanish, "W:WK3,K4:BK31", &is_king, quiet(20)),
        (Portuguese, "W:WK3,K4:BK31", &is_king, quiet(20)),
        (Russian, "W:WKc1,Ke1:BKd8,Kf8", &is_king, quiet(15)),
        (Brazilian, "W:WKc1,e1:BKd8", &is_king, ending(5)),
        (Brazilian, "W:WKc1,e1,g1:BKh8", &on, ending(5)),
        (Brazilian, "W:WKc1,Ke1,Kg1:BKd8", &off, quiet(20)),
        (Brazilian, "W:WKc1,Ke1:BKd8,Kf8", &is_king, quiet(20)),
        (Russian, "W:WKc1,Ke1,Kg1:BKd8", &off, quiet(15)),
        (Russian, "W:WKc1,e1,g1:BKh8", &on, ending(5)),
        (Russian, "W:WKc1,Ke1,Kg1,h2:BKd8", &now_and_then, ending(30)),
        (Russian, "W:WKc1,e1:BKd8,b8", &now_and_then, ending(30)),
        (Russian, "W:WKc1,e1,g1:BKd8,b8,f8", &now_and_then, ending(60)),
        (Czech, "W:WKc1,Ke1,Kg1:BKh8", &on, ending(5)),
        (Czech, "W:WKc1,Ke1,Kg1:BKd8", &off, quiet(15)),
        (Czech, "W:WKc1,e1:BKd8", &is_king, ending(5)),
        (Portuguese, "W:WK1,K3,K4:BK31", &is_king, ending(12)),
    ];
    let mut chance = Chance::new(1);
    for (rules, fen, is_allowed, expected) in cases {
        let game = Game::new(rules.position(fen).unwrap());
        assert_eq!(
            (0..2000).find_map(|_| shuffle_about(game.clone(), is_allowed, &mut chance)),
            Some(expected),
            "{rules} {fen}"
        );
    }
}

#[test]
fn the_count_against_kings_begins_when_that_material_arises() {
    for (rules, fen, moves, plies) in [
        // The last man is crowned.
        (Russian, "W:WKc1,Ke1,Kg1,a7:BKh4", "a7-b8", 30),
        (UnifiedPool, "W:WKc1,Ke1,a7:BKh4", "a7-b8", 26),
        // One of four kings is taken.
        (Russian, "W:WKc1,Kg1,Kb8,Kh6:BKh4", "h6-g5 h4:e7", 30),
    ] {
        let mut game = Game::new(rules.position(fen).unwrap());
        for text in moves.split(' ') {
            game.play(Written::read(text, game.position()).unwrap());
        }
        assert!(!game.ages().runs_out_in(plies - 1, rules), "{rules} {fen}");
        assert!(game.ages().runs_out_in(plies, rules), "{rules} {fen}");
    }
}

#[test]
fn italian_rules_wait_for_a_fourth_repetition() {
    for (rules, round, rounds) in
        [(Italian, "32-28 1-5 28-32 5-1", 3), (International, "47-42 2-7 42-47 7-2", 2)]
    {
        let mut game = Game::new(
            rules
                .position(if rules == Italian { "W:WK32:BK1" } else { "W:WK47,50:BK2,3" })
                .unwrap(),
        );
        for text in round.split(' ').cycle().take(4 * rounds) {
            assert_eq!(game.outcome(), None);
            game.play(Written::read(text, game.position()).unwrap());
        }
        assert_eq!(game.outcome(), Some(Outcome::Repetition));
    }
}

#[test]
fn the_help_of_each_rule_set_has_its_own_counts_in_every_language() {
    for language in crate::messages::Language::all() {
        let mut texts = BTreeSet::new();
        for &rules in Rules::ALL {
            let help = language.speaking(|| tr!("checkers-help-rules", choice = rules));
            let (_, on_draws) = help.rsplit_once("\n\n").unwrap();
            let numbers = on_draws.split(|letter: char| !letter.is_ascii_digit());
            let taught: BTreeSet<usize> = numbers.filter_map(|word| word.parse().ok()).collect();
            let draws = &rules.set().draws;
            let mut counts = BTreeSet::from([draws.quiet_moves]);
            counts.extend(draws.countdowns.iter().map(|countdown| countdown.moves));
            assert_eq!(taught, counts, "{language} {rules}");
            assert!(!help.contains("\n "), "{help}");
            texts.insert(help);
        }
        assert_eq!(texts.len(), Rules::ALL.len());
    }
}
