//! Tells whether a problem needs the idea of its lesson.

use super::drill::{Drill, Progress};
use super::goal::Goal;
use super::lesson::Lesson;
use super::solver::Solver;
use crate::damas::rules::{Objection, Position, Route, Square};

/// Each move of both sides, with the position before it.
pub type Line = Vec<(Position, Route)>;

/// The play after the `first` move of a learner who then follows the hints, if it solves the problem.
pub fn solution(drill: &Drill, first: Route) -> Option<Line> {
    let mut drill = drill.clone();
    let mut line = Vec::new();
    let mut route = first;
    loop {
        let position = drill.game.position();
        line.push((position, route.clone()));
        match drill.play(&route) {
            Progress::Solved => return Some(line),
            Progress::Right { reply } => line.push((position.after(route.effect()), reply)),
            Progress::Wrong { .. } => return None,
        }
        route = drill.hint()?;
    }
}

/// Why the pieces that have no legal move may not capture.
pub fn objections(position: Position) -> Vec<Objection> {
    let routes = position.routes();
    let mut objections = Vec::new();
    for from in position.rules().squares_in(position.board().own) {
        if routes.iter().all(|route| route.from() != from) {
            objections.extend(position.objection(&[from]));
            for to in position.rules().squares() {
                if from.between(to).count() == 1 && is_ahead(position, from, to) {
                    objections.extend(position.objection(&[from, to]));
                }
            }
        }
    }
    objections
}

/// Whether `to` lies diagonally forwards for the side to move.
fn is_ahead(position: Position, from: Square, to: Square) -> bool {
    let is_diagonal = from.cell().0.abs_diff(to.cell().0) == from.cell().1.abs_diff(to.cell().1);
    is_diagonal && position.is_forwards(from, to)
}

fn is_king(position: Position, square: Square) -> bool {
    position.board().kings & square.bit() != 0
}

fn goes_back(position: Position, route: &Route) -> bool {
    route.squares().windows(2).any(|hop| !is_ahead(position, hop[0], hop[1]))
}

fn flies(route: &Route) -> bool {
    let passed_by_man = usize::from(route.effect().captured != 0);
    route.squares().windows(2).any(|hop| hop[0].between(hop[1]).count() > passed_by_man)
}

fn passes_far_row(position: Position, route: &Route) -> bool {
    let far_row = position.rules().crowning_row(position.side());
    let landings = &route.squares()[1..route.squares().len() - 1];
    !is_king(position, route.from()) && landings.iter().any(|square| square.bit() & far_row != 0)
}

/// Whether the side to move is faced across one square, and would be in no danger if it could pass.
fn is_opposed(position: Position) -> bool {
    let rules = position.rules();
    let is_faced = rules.squares_in(position.board().own).any(|own| {
        let (row, column) = own.cell();
        let is_opposite =
            |other: Square| [(row - 2, column), (row + 2, column)].contains(&other.cell());
        rules.squares_in(position.board().enemy).any(is_opposite)
    });
    is_faced && !position.is_threatened()
}

/// Whether the mover could not win in so many `moves` with any one piece fewer.
fn needs_every_piece(position: Position, moves: u32) -> bool {
    let rules = position.rules();
    rules.squares_in(position.board().own).all(|absent| {
        let rest: Vec<_> = position.pieces().filter(|&(square, _)| square != absent).collect();
        let fewer = Position::set_up(rules, position.side(), &rest).unwrap();
        Solver::new(Goal::Win, fewer).moves_needed(fewer, moves).is_none()
    })
}

/// Whether this solution uses the idea.
pub fn uses_idea(lesson: Lesson, goal: Goal, line: &Line) -> bool {
    let (start, first) = &line[0];
    let start = *start;
    let board = start.board();
    let taken: Vec<usize> = line.iter().map(|(_, route)| route.prey().count()).collect();
    let mut own_moves = line.iter().step_by(2);
    let mut their_turns = line.iter().skip(1).step_by(2);
    let is_objected = |is_meant: fn(&Objection) -> bool| objections(start).iter().any(is_meant);
    let ends_as_king = is_king(start.after(first.effect()), first.to());
    let kings = [board.own, board.enemy].map(|pieces| (pieces & board.kings).count_ones());
    let pieces = [board.own, board.enemy].map(u64::count_ones);
    // The first lessons must not need what comes later.
    let has_kings =
        line.iter().any(|(position, route)| position.after(route.effect()).board().kings != 0);
    if lesson < Lesson::KingFirst && (has_kings || board.kings != 0) {
        return false;
    }
    match lesson {
        Lesson::Moving => taken.iter().all(|&count| count == 0),
        Lesson::Capturing => taken == [1] && !goes_back(start, first),
        Lesson::Backwards => goes_back(start, first),
        Lesson::Forced => taken == [0, 1, 1],
        Lesson::Multiple => taken[0] >= 2,
        Lesson::FreeChoice => taken[0] > 0 && start.routes().len() > 1,
        Lesson::MostPieces => is_objected(|why| matches!(why, Objection::MostPieces { .. })),
        Lesson::KingFirst => is_objected(|why| matches!(why, Objection::WithKing { .. })),
        Lesson::MostKings => is_objected(|why| matches!(why, Objection::MostKings { .. })),
        Lesson::Precedence => is_objected(|why| {
            use Objection::{KingsFirst, MostKings, WithKing};
            matches!(why, WithKing { .. } | MostKings { .. } | KingsFirst { .. })
        }),
        Lesson::Crowning => goal == Goal::Crown && board.kings == 0,
        Lesson::ShortKings => own_moves.any(|(position, route)| goes_back(*position, route)),
        Lesson::FlyingKings => own_moves.any(|(_, route)| flies(route)),
        Lesson::PassingAsKing => passes_far_row(start, first) && ends_as_king && flies(first),
        Lesson::PassingAsMan => passes_far_row(start, first) && !ends_as_king,
        Lesson::SafeKings => is_objected(|why| *why == Objection::ManAgainstKing),
        Lesson::TwoForOne => taken == [0, 1, 2],
        Lesson::Breakthrough => goal == Goal::Crown && taken.starts_with(&[0, 1]) && kings[0] == 0,
        Lesson::Opposition => {
            goal == Goal::Win && their_turns.any(|(position, _)| is_opposed(*position))
        }
        Lesson::KingAgainstMan => goal == Goal::Win && pieces[0] == 1 && kings == [1, 0],
        Lesson::TwoKings => {
            goal == Goal::Win
                && kings == [2, 1]
                && needs_every_piece(start, line.len().div_ceil(2) as u32)
        }
        Lesson::ThreeKings => goal == Goal::Win && pieces == [3, 1] && kings == pieces,
    }
}
