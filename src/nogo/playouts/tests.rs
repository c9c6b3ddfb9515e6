use super::shapes::Cell;
use super::*;
use crate::chance::Chance;
use crate::nogo::computer::by_playouts;
use crate::nogo::rules::{Game, Komi, Rules};

/// Enough for every search here, so that the seed alone decides.
const TIME: Duration = Duration::from_secs(600);

const FINISHED: &str = ".X.XO.O/XXXXOOO/.o.XO.x/XXXXOOO/.X.XO.O";
const SEKI: &str = ".OOO.XO./XXXXXXO./OOOOOOOO/.O.OOO.O";
const SEKI_WITH_EYES: &str = ".X.O.OX.X/XXXOOOXXX/OOOXXXX.X/.OOX.XXXX/O.OXXXXXX";
const ONE_BIG_EYE: &str = ".OO.xO.O/xxxxxOOO/OOOOOOOO/.O.OOO.O";

/// The board of a picture with `X` for Black and `O` for White, and its stones in small letters.
fn read(picture: &str) -> (Board, Vec<Spot>) {
    let rows: Vec<&str> = picture.split('/').collect();
    let mut board = Board::new(rows.len(), rows[0].len()).unwrap();
    let mut marked = Vec::new();
    for (row, letters) in rows.iter().enumerate() {
        for (column, letter) in letters.char_indices() {
            let spot = Spot { row, column };
            match letter {
                'X' | 'x' => _ = board.play(spot, Stone::Black),
                'O' | 'o' => _ = board.play(spot, Stone::White),
                _ => {}
            }
            if letter.is_lowercase() {
                marked.push(spot);
            }
        }
    }
    (board, marked)
}

fn task<'a>(board: &'a Board, mover: Stone, level: Level) -> Task<'a> {
    static GO_ON: AtomicBool = AtomicBool::new(false);
    Task {
        board,
        mover,
        komi: 0.5,
        forbidden: &[],
        opponent_passed: false,
        last: None,
        level,
        time: TIME,
        stop: &GO_ON,
        seed: 1,
    }
}

fn at(row: usize, column: usize) -> Move {
    Move(Some(Spot { row, column }))
}

fn new_game(height: usize, width: usize) -> Game {
    let game = Game::new(Board::new(height, width).unwrap(), Stone::Black).unwrap();
    game.under(Rules::Counted(Komi::HALF))
}

#[test]
fn the_grid_agrees_with_the_rules() {
    let mut chance = Chance::new(1);
    for _ in 0..6 {
        let mut game = new_game(4 + chance.below(6), 4 + chance.below(6));
        let mut grid = SmallGrid::new(game.board(), game.mover());
        for _ in 0..150 {
            let repeating = game.repeating_spots();
            let mut legal = Vec::new();
            for point in grid.points() {
                let spot = grid.spot(point);
                assert_eq!(grid.at(point), game.board().at(spot).map_or(Cell::Empty, Cell::from));
                if grid.has_stone(point) {
                    let chain = game.board().chain(spot);
                    assert_eq!(grid.chain(point).size, chain.stones.len());
                    assert_eq!(grid.chain(point).liberty_count, chain.liberties.len());
                } else if game.check(spot).is_ok() {
                    assert!(grid.is_legal(point));
                    legal.push(spot);
                } else {
                    assert!(!grid.is_legal(point) || repeating.contains(&spot));
                }
            }
            let spot = chance.pick(&legal);
            game.play(Move(spot));
            grid.play(spot.map(|spot| grid.point(spot)));
        }
    }
}

#[test]
fn a_ladder_is_read_to_its_breaker() {
    for (picture, is_caught) in [
        ("......./..X..../.XO..../.X...../......./......./.......", true),
        ("......./..X..../.XO..../.X...../......./.....O./.......", false),
    ] {
        let grid = SmallGrid::new(&read(picture).0, Stone::Black);
        let atari = grid.point(Spot { row: 2, column: 3 });
        assert_eq!(grid.starts_ladder(atari, atari - 1), is_caught);
    }
}

#[test]
fn dead_stones_are_found_and_those_in_seki_live() {
    for picture in [FINISHED, SEKI, SEKI_WITH_EYES, ONE_BIG_EYE, "..../..../..../...."] {
        let (board, dead) = read(picture);
        assert_eq!(dead_stones(&board, 0.5, 1), dead, "{picture}");
    }
}

#[test]
fn dead_stones_are_found_on_large_boards() {
    for height in [19, 25, 60] {
        let mut rows = vec!["..XO.."; height];
        rows[0] = "oXXO..";
        let (board, dead) = read(&rows.join("/"));
        assert_eq!(dead_stones(&board, 0.5, 1), dead, "{height}");
    }
}

#[test]
fn both_sides_pass_in_a_finished_game() {
    for picture in [FINISHED, SEKI, SEKI_WITH_EYES] {
        let board = read(picture).0;
        for mover in Stone::BOTH {
            for level in [Level::One, Level::Four] {
                assert_eq!(choose(&task(&board, mover, level)).played, Move(None), "{picture}");
            }
        }
    }
}

#[test]
fn a_pass_gives_the_count_for_the_mover() {
    let board = read(FINISHED).0;
    let [black, white] = Stone::BOTH.map(|mover| choose(&task(&board, mover, Level::Three)));
    assert_eq!((black.lead, black.winning_share), (4.5, 1.0));
    assert_eq!((white.lead, white.winning_share), (-4.5, 0.0));
}

#[test]
fn the_last_neutral_point_is_taken_even_after_a_pass() {
    let board = read(".X.XO.O/XXXXOOO/.XX.OO./XXXXOOO/.X.XO.O").0;
    for mover in Stone::BOTH {
        let task = Task { opponent_passed: true, ..task(&board, mover, Level::One) };
        assert_eq!(choose(&task).played, at(2, 3));
    }
}

#[test]
fn closed_borders_do_not_end_a_game_while_a_group_can_live_or_die() {
    let board = read("...XO.O/XXXXOOO/OOOOO.O/.O.OOOO").0;
    for mover in Stone::BOTH {
        assert_eq!(choose(&task(&board, mover, Level::Four)).played, at(0, 1));
    }
}

#[test]
fn a_forbidden_point_is_not_played() {
    let board = read("...XO.O/XXXXOOO/OOOOO.O/.O.OOOO").0;
    let forbidden = [Spot { row: 0, column: 1 }];
    let task = Task { forbidden: &forbidden, ..task(&board, Stone::Black, Level::Four) };
    assert_ne!(choose(&task).played, at(0, 1));
}

#[test]
fn a_stopped_search_still_gives_a_stone() {
    let board = Board::new(9, 9).unwrap();
    let stop = AtomicBool::new(true);
    let task = Task { stop: &stop, time: Duration::MAX, ..task(&board, Stone::Black, Level::Five) };
    assert_ne!(choose(&task).played, Move(None));
    assert_ne!(choose(&Task { time: Duration::ZERO, ..task }).played, Move(None));
}

#[test]
fn a_larger_board_gets_a_pass() {
    let board = Board::new(9, 10).unwrap();
    assert_eq!(choose(&task(&board, Stone::Black, Level::One)).played, Move(None));
}

#[test]
fn games_are_legal_fill_no_eye_and_end() {
    let stop = AtomicBool::new(false);
    for (height, width) in [(4, 4), (4, 9), (7, 5)] {
        let mut game = new_game(height, width);
        let mut moves = 0;
        while !game.awaits_count() {
            let level = [Level::One, Level::TwoPlus][game.mover() as usize];
            let played = by_playouts(&game, &[], level, TIME, &stop, moves).played;
            if let Move(Some(spot)) = played {
                assert!(game.check(spot).is_ok());
                let grid = SmallGrid::new(game.board(), game.mover());
                assert!(!grid.is_own_eye(grid.point(spot)));
            }
            game.play(played);
            moves += 1;
            assert!(moves < 3 * (height * width) as u64);
        }
    }
}
