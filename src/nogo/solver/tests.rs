use super::*;
use crate::chance::Chance;
use std::collections::HashMap;

fn empty_spots(board: &Board) -> Vec<Spot> {
    let spots = (0..board.height())
        .flat_map(|row| (0..board.width()).map(move |column| Spot { row, column }));
    spots.filter(|&spot| board.at(spot).is_none()).collect()
}

/// Minimax on `Board` itself, which shares nothing with the solver. It serves one starting
/// position and mover.
#[derive(Default)]
struct BruteForce {
    known: HashMap<[u64; 2], bool>,
}

impl BruteForce {
    fn wins(&mut self, board: &Board, mover: Stone) -> bool {
        let mut key = [0; 2];
        for (spot, stone) in board.stones() {
            key[stone as usize] |= 1 << (spot.row * board.width() + spot.column);
        }
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let spots = empty_spots(board);
        let wins = spots.iter().any(|&spot| board.winner_after(spot, mover) == Some(mover))
            || spots.iter().any(|&spot| self.wins_with(board, spot, mover));
        self.known.insert(key, wins);
        wins
    }

    fn wins_with(&mut self, board: &Board, spot: Spot, mover: Stone) -> bool {
        let mut after = board.clone();
        match after.play(spot, mover) {
            Some(winner) => winner == mover,
            None => !self.wins(&after, mover.other()),
        }
    }
}

/// An unfinished game, filled at random towards `room` empty points.
fn random_board(
    chance: &mut Chance,
    (height, width): (usize, usize),
    room: usize,
    allows_atari: bool,
) -> Board {
    loop {
        let mut board = Board::new(height, width).unwrap();
        let mut spots = empty_spots(&board);
        chance.shuffle(&mut spots);
        for spot in spots {
            let first = Stone::BOTH[chance.below(2)];
            let placed = [first, first.other()].into_iter().find_map(|stone| {
                let mut after = board.clone();
                let goes_on = after.play(spot, stone).is_none();
                (goes_on && (allows_atari || after.ataris().is_empty())).then_some(after)
            });
            board = placed.unwrap_or(board);
            if height * width - board.stones().len() == room {
                return board;
            }
        }
    }
}

fn winning_move(board: &Board, mover: Stone) -> Option<Spot> {
    solve(board, mover, &mut |_| {}).unwrap().winning_move
}

#[test]
fn the_known_results_are_found() {
    assert_eq!(winning_move(&Board::new(4, 4).unwrap(), Stone::Black), None);
    let first_player_wins = [
        Board::new(4, 5),
        Board::new(5, 4),
        Board::new(5, 5),
        Board::crosscut(4, 4),
        Board::crosscut(6, 6),
    ];
    for mut board in first_player_wins.map(Result::unwrap) {
        let spot = winning_move(&board, Stone::Black).unwrap();
        assert_eq!(board.play(spot, Stone::Black), None);
        assert_eq!(winning_move(&board, Stone::White), None);
    }
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut chance = Chance::new(1);
    let mut outcomes = [0; 2];
    for round in 0..600 {
        let size = chance.pick(&[(4, 4), (4, 4), (4, 5), (5, 4), (5, 5), (4, 6)]).unwrap();
        let room = 6 + chance.below(6);
        let board = random_board(&mut chance, size, room, round % 4 == 0);
        let mover = Stone::BOTH[chance.below(2)];
        let found = winning_move(&board, mover);
        let mut brute_force = BruteForce::default();
        let agrees = match found {
            Some(spot) => board.at(spot).is_none() && brute_force.wins_with(&board, spot, mover),
            None => !brute_force.wins(&board, mover),
        };
        assert!(agrees, "{found:?} for {mover:?} on {board:?}");
        outcomes[usize::from(found.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn a_capture_is_forced_on_the_last_point_of_the_largest_boards() {
    for (height, width) in [(8, 8), (4, 16), (16, 4)] {
        let mut board = Board::new(height, width).unwrap();
        board.play(Spot { row: height - 1, column: width - 1 }, Stone::White);
        board.play(Spot { row: height - 2, column: width - 2 }, Stone::Black);
        let spot = winning_move(&board, Stone::Black).unwrap();
        board.play(spot, Stone::Black);
        assert_eq!(winning_move(&board, Stone::White), None);
    }
}

#[test]
fn progress_counts_up_to_the_nodes() {
    let mut reports = Vec::new();
    let solution =
        solve(&Board::new(4, 6).unwrap(), Stone::Black, &mut |nodes| reports.push(nodes)).unwrap();
    assert!(solution.winning_move.is_some());
    assert!(reports.is_sorted() && reports.last().is_some_and(|&last| last <= solution.nodes));
}

#[test]
fn large_boards_and_finished_games_are_refused() {
    let refusal = |board: &Board| solve(board, Stone::Black, &mut |_| {}).unwrap_err().to_string();
    assert_eq!(
        refusal(&Board::new(5, 13).unwrap()),
        "the solver takes boards of up to 64 points, not 5x13"
    );
    let mut board = Board::new(4, 4).unwrap();
    for (row, column, stone) in [(0, 0, Stone::Black), (0, 1, Stone::White), (1, 0, Stone::White)] {
        board.play(Spot { row, column }, stone);
    }
    assert_eq!(refusal(&board), "the game is already over");
}
