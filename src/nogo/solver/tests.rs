use super::search::Answer;
use super::*;
use crate::chance::Chance;
use verifier::{Minimax, verify};

fn solve(
    board: &Board,
    mover: Stone,
    progress: &mut dyn FnMut(u64),
) -> Result<Solution, Unsolvable> {
    Solver::new(board, 1 << 26, 2)?.solve(board, mover, progress)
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
        let mut spots = Vec::from_iter(board.empty_spots());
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
        let mut brute_force = Minimax::default();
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

#[test]
fn a_checkpoint_saves_the_work_and_a_sample_of_the_proof_holds() {
    let board = Board::new(4, 6).unwrap();
    let chance = &mut Chance::new(1);
    let [first, second] = [(); 2].map(|()| Solver::new(&board, 1 << 26, 1).unwrap());
    let nodes = |solver: &Solver| solver.solve(&board, Stone::Black, &mut |_| {}).unwrap().nodes;
    let afresh = nodes(&first);
    let checkpoint = first.checkpoint().unwrap();
    assert!(
        second.restore(&checkpoint[..checkpoint.len() - 1]).is_err()
            && second.restore(&checkpoint).is_ok()
    );
    assert!(Solver::new(&Board::new(6, 4).unwrap(), 0, 1).unwrap().restore(&checkpoint).is_err());
    assert!(100 * nodes(&second) < afresh);
    assert!(
        verify(&second, &board, Stone::Black, Stone::Black, 10, chance)
            .is_ok_and(|sample| sample.confirmed > 0 && sample.most_empty > 13)
    );
    assert!(
        verify(&second, &Board::new(4, 6).unwrap(), Stone::White, Stone::Black, 200, chance)
            .is_err()
    );
}

#[test]
fn threads_that_share_a_search_agree_with_one() {
    for (board, is_won) in
        [(Board::new(4, 4), false), (Board::new(5, 5), true), (Board::new(4, 6), true)]
    {
        let board = board.unwrap();
        let shared = Shared::new(board.height(), board.width(), 1 << 20);
        let search =
            || Search::new(&shared, &mut |_| {}).answer(Position::default(), shared.grid.all);
        let answers = thread::scope(|scope| {
            [(); 3].map(|()| scope.spawn(search)).map(|thread| thread.join().unwrap())
        });
        assert!(
            answers.iter().any(Option::is_some)
                && answers
                    .iter()
                    .flatten()
                    .all(|answer| matches!(answer, Answer::WinsBy(_)) == is_won)
        );
    }
}

#[test]
fn a_released_checkpoint_still_saves_work() {
    let board = Board::new(5, 5).unwrap();
    let [fresh, resumed] = [(); 2].map(|()| Solver::new(&board, 1 << 20, 1).unwrap());
    resumed.restore(include_bytes!("../../../tests/kept/solver-1-5x5.gz")).unwrap();
    let [fresh, resumed] =
        [fresh, resumed].map(|solver| solver.solve(&board, Stone::Black, &mut |_| {}).unwrap());
    assert!(resumed.winning_move.is_some() && resumed.nodes < fresh.nodes);
}
