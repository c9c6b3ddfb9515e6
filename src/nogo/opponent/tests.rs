//! No test waits for the clock: each search ends by its depth, its nodes or a proof.

use super::*;
use crate::side::Side::{Black, White};
use std::collections::HashMap;
use std::time::Duration;

const AMPLE: Duration = Duration::from_secs(300);

/// The move of a whole `level`, when it does not slip.
fn timed_answer(board: &Board, mover: Stone, level: u8, clock: Clock, chance: &mut Chance) -> Spot {
    let level =
        [Level::One, Level::Two, Level::Three, Level::Four, Level::Five][level as usize - 1];
    if level == Level::One {
        return casual::beginner_move(board, mover, clock, chance);
    }
    for_first_capture(board, mover, level.style(true).skill, clock, chance)
}

fn answer(board: &Board, mover: Stone, level: u8, chance: &mut Chance) -> Spot {
    let stop = AtomicBool::new(false);
    let spot = timed_answer(board, mover, level, Clock::new(Instant::now() + AMPLE, &stop), chance);
    assert_eq!(board.at(spot), None);
    spot
}

/// A board with `rows` drawn in its top left corner.
pub fn drawn(height: usize, width: usize, rows: &[&str]) -> Board {
    let mut board = Board::new(height, width).unwrap();
    for (row, letters) in rows.iter().enumerate() {
        for (column, letter) in letters.chars().enumerate() {
            if let Some(stone) = Stone::BOTH.into_iter().find(|stone| stone.letter() == letter) {
                assert_eq!(board.play(Spot { row, column }, stone), None);
            }
        }
    }
    board
}

fn empty_spots(board: &Board) -> Vec<Spot> {
    let row = |row| (0..board.width()).map(move |column| Spot { row, column });
    (0..board.height()).flat_map(row).filter(|&spot| board.at(spot).is_none()).collect()
}

/// Tries `tries` random stones, and leaves out those that would end the game.
fn strewn(height: usize, width: usize, tries: usize, chance: &mut Chance) -> Board {
    let mut board = Board::new(height, width).unwrap();
    for _ in 0..tries {
        let spot = Spot { row: chance.below(height), column: chance.below(width) };
        let stone = Stone::BOTH[chance.below(2)];
        if board.at(spot).is_none() && board.winner_after(spot, stone).is_none() {
            board.play(spot, stone);
        }
    }
    board
}

fn after(board: &Board, spot: Spot, stone: Stone) -> Board {
    let mut board = board.clone();
    board.play(spot, stone);
    board
}

/// The winner when Black moves first.
fn play_out(mut board: Board, levels: [u8; 2], chance: &mut Chance) -> Stone {
    let mut turns = Stone::BOTH.into_iter().zip(levels).cycle();
    let winner = turns.find_map(|(mover, level)| {
        let spot = answer(&board, mover, level, chance);
        board.play(spot, mover)
    });
    winner.unwrap()
}

/// Whether a move on `spot` wins, by trying every game.
fn wins(board: &Board, spot: Spot, mover: Stone, known: &mut HashMap<Vec<u8>, bool>) -> bool {
    if let Some(winner) = board.winner_after(spot, mover) {
        return winner == mover;
    }
    let next = after(board, spot, mover);
    let mut key = vec![0; board.height() * board.width()];
    for (spot, stone) in next.stones() {
        key[spot.row * board.width() + spot.column] = stone.letter() as u8;
    }
    if let Some(&is_won) = known.get(&key) {
        return is_won;
    }
    let is_won =
        !empty_spots(&next).into_iter().any(|reply| wins(&next, reply, mover.other(), known));
    known.insert(key, is_won);
    is_won
}

#[test]
fn from_level_2_captures_and_escapes_are_never_missed() {
    let mut chance = Chance::new(1);
    let mut captures = 0;
    let mut escapes = 0;
    for _ in 0..2_000 {
        let height = 4 + chance.below(16);
        let width = 4 + chance.below(16);
        let board = strewn(height, width, height * width / 3, &mut chance);
        let ataris = board.ataris();
        let saves = |spot: Spot| !after(&board, spot, Black).is_in_danger(spot);
        for level in 2..=5 {
            if ataris.iter().any(|atari| atari.stone == White) {
                let spot = answer(&board, Black, level, &mut chance);
                assert_eq!(board.winner_after(spot, Black), Some(Black));
                captures += 1;
            } else if ataris.iter().any(|atari| saves(atari.liberty)) {
                let spot = answer(&board, Black, level, &mut chance);
                assert!(saves(spot) && ataris.iter().any(|atari| atari.liberty == spot));
                escapes += 1;
            }
        }
    }
    assert!(captures > 400 && escapes > 400);
}

#[test]
fn an_old_atari_is_seen_from_across_the_largest_board() {
    let mut board = drawn(1000, 1000, &[".0.", "0X0"]);
    for row in (200..1000).step_by(2) {
        for column in 500..1000 {
            board.play(Spot { row, column }, Stone::BOTH[row / 2 % 2]);
        }
    }
    for level in 2..=5 {
        for mover in Stone::BOTH {
            let spot = answer(&board, mover, level, &mut Chance::new(1));
            assert_eq!(spot, Spot { row: 2, column: 1 });
        }
    }
}

#[test]
fn no_level_captures_itself_by_choice_even_without_time() {
    let mut chance = Chance::new(2);
    for round in 0..600 {
        let height = 4 + chance.below(10);
        let width = 4 + chance.below(10);
        let board = strewn(height, width, chance.below(4 * height * width), &mut chance);
        let survives = |spot: Spot| board.winner_after(spot, Black) != Some(White);
        let stop = AtomicBool::new(round % 2 == 0);
        let deadline = Instant::now() + AMPLE * (1 - round % 2);
        for level in 1..=5 {
            let spot = timed_answer(&board, Black, level, Clock::new(deadline, &stop), &mut chance);
            assert_eq!(board.at(spot), None);
            assert_eq!(survives(spot), empty_spots(&board).into_iter().any(survives));
        }
    }
}

pub const LADDER: [&str; 5] = ["", "", "...0", "..0X", "..0"];

#[test]
fn a_ladder_is_chased_to_the_far_edge() {
    for side in [9, 60] {
        assert_eq!(play_out(drawn(side, side, &LADDER), [5, 4], &mut Chance::new(1)), Black);
    }
}

#[test]
fn a_ladder_is_read_across_the_largest_board() {
    let mut board = drawn(1000, 1000, &LADDER);
    let prey = Spot { row: 3, column: 3 };
    let atari = Spot { row: 3, column: 4 };
    assert_eq!(answer(&board, Black, 5, &mut Chance::new(1)), atari);

    let stop = AtomicBool::new(false);
    let clock = Clock::new(Instant::now() + AMPLE, &stop);
    let defended = after(&board, answer(&board, White, 4, &mut Chance::new(1)), White);
    assert_eq!(Reader::new(&defended, clock).ladder(prey), None);
    board.play(Spot { row: 990, column: 990 }, White);
    assert_eq!(Reader::new(&board, clock).ladder(prey), None);
}

#[test]
fn a_net_catches_what_a_ladder_cannot() {
    let rows = ["", "", "..000", "..0X", "..0", "", "......XX", "......XX"];
    let board = drawn(9, 9, &rows);
    for seed in 0..3 {
        let mut chance = Chance::new(seed);
        assert_eq!(answer(&board, Black, 5, &mut chance), Spot { row: 4, column: 4 });
        assert_eq!(play_out(board.clone(), [5, 4], &mut chance), Black);
    }
}

#[test]
fn the_last_neutral_spot_is_taken_before_an_own_one() {
    // Each side has two safe moves at home, so the spot between the walls decides.
    let board = drawn(4, 5, &[".00X.", ".0.X.", ".0XX.", ".00X."]);
    for mover in Stone::BOTH {
        assert_eq!(answer(&board, mover, 5, &mut Chance::new(1)), Spot { row: 1, column: 2 });
    }
}

#[test]
fn level_5_wins_every_endgame_that_can_be_won() {
    let mut chance = Chance::new(3);
    let mut checked = 0;
    while checked < 25 {
        let mut board = Board::new(5, 5).unwrap();
        let mut mover = Black;
        for _ in 0..16 {
            let spot = answer(&board, mover, 3, &mut chance);
            if board.winner_after(spot, mover).is_some() {
                break;
            }
            board.play(spot, mover);
            mover = mover.other();
        }
        if board.stones().len() < 16 || !board.ataris().is_empty() {
            continue;
        }
        let mut winning = empty_spots(&board);
        let mut known = HashMap::new();
        winning.retain(|&spot| wins(&board, spot, mover, &mut known));
        if !winning.is_empty() {
            assert!(winning.contains(&answer(&board, mover, 5, &mut chance)));
            checked += 1;
        }
    }
}

#[test]
fn the_lower_levels_each_beat_the_one_below() {
    let mut chance = Chance::new(4);
    for pair in [Level::One, Level::Two, Level::Three, Level::Four].windows(2) {
        let is_won = |&round: &usize| {
            let stronger = Stone::BOTH[round % 2];
            let mut game = Game::new(Board::new(9, 9).unwrap(), Black).unwrap();
            while !game.is_over() {
                let level = pair[usize::from(game.mover() == stronger)];
                let deadline = Instant::now() + AMPLE;
                game.play(choose(&game, level, deadline, &AtomicBool::new(false), &mut chance));
            }
            game.winner() == Some(stronger)
        };
        assert!((0..20).filter(is_won).count() >= 14, "level {}", pair[1]);
    }
}

#[test]
fn a_seed_repeats_the_lower_levels() {
    let board = Board::crosscut(13, 13).unwrap();
    for level in 1..=4 {
        let [one, other] = [5, 5].map(|seed| answer(&board, Black, level, &mut Chance::new(seed)));
        assert_eq!(one, other);
    }
}

#[test]
fn the_windows_rules_are_the_games_and_every_level_plays_by_them() {
    use crate::messages::Choice;
    use window::{PASS, each};
    let mut chance = Chance::new(5);
    let mut kos = 0;
    for &level in Level::ALL.iter().cycle().take(60) {
        let board = Board::new(4 + chance.below(3), 4 + chance.below(3)).unwrap();
        let mut game =
            Game::new(board, Black).unwrap().played_to(crate::nogo::rules::Goals([9, 6]));
        while !game.is_over() {
            let window = Window::counting(&game, Spot::default());
            for cell in each(window.position.empty | PASS) {
                let played = window.as_move(cell);
                let mut later = game.clone();
                let expected = played.0.is_none_or(|spot| game.check(spot).is_ok()).then(|| {
                    later.play(played);
                    (!later.is_over())
                        .then(|| Window::counting(&later, Spot::default()).position.key())
                });
                assert_eq!(
                    window.position.after(cell).map(|next| next
                        .tally
                        .unwrap()
                        .result()
                        .is_none()
                        .then(|| next.key())),
                    expected
                );
            }
            kos += usize::from(game.ko().is_some());
            let is_hurried = level > Level::Three || chance.happens(0.2);
            let deadline = Instant::now() + AMPLE;
            let played = choose(
                &game,
                if chance.happens(0.5) { level } else { Level::One },
                deadline,
                &AtomicBool::new(is_hurried),
                &mut chance,
            );
            assert!(played.0.is_none_or(|spot| game.check(spot).is_ok()));
            game.play(played);
        }
    }
    assert!(kos > 5, "{kos}");
}

pub fn clues_of(board: &Board) -> (Window, clues::Clues) {
    let window = Window::around(board, Spot::default(), Black);
    let clues = clues::Clues::of(&window.position, &judge::Survey::both(&window.position));
    (window, clues)
}

#[test]
fn shapes_are_the_same_on_a_turned_or_mirrored_board() {
    let mut chance = Chance::new(6);
    for round in 0..200 {
        let side = 5 + chance.below(6);
        let board = strewn(side, side, chance.below(side * side), &mut chance);
        let image = |Spot { row, column }| match round % 2 {
            0 => Spot { row: column, column: side - 1 - row },
            _ => Spot { row, column: side - 1 - column },
        };
        let mut other = Board::new(side, side).unwrap();
        for (spot, stone) in board.stones() {
            other.play(image(spot), stone);
        }
        let rings = |board: &Board| {
            let mut rings = Vec::from_iter(clues_of(board).1.shapes.all().map(|shapes| shapes[0]));
            rings.sort_unstable();
            rings
        };
        assert_eq!(rings(&board).len(), side * side);
        assert_eq!(rings(&board), rings(&other), "{board:?}");
    }
}
