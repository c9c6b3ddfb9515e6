//! Reads the lessons from `syllabus.txt`, which describes its own lines, and the exercises.

use super::course::Lesson;
use super::problem::{Problem, Task};
use crate::nogo::rules::{Board, Game, Komi, Move, Rules, Spot, Stone};
use crate::nogo::save_file;
use crate::record::{BoardMark, Drawing, Figure, Pen};
use std::sync::LazyLock;

/// `examples/go_exercises.rs` writes them.
const EXERCISES: &str = include_str!("exercises.txt");
const COUNTED: Rules = Rules::Counted(Komi::HALF);

/// Indexed by `Lesson`.
static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
    let paragraphs = include_str!("syllabus.txt").split("\n\nlesson ").skip(1);
    paragraphs.map(read_unit).collect()
});

/// What one lesson shows and asks.
pub struct Unit {
    pub steps: Vec<Step>,
    pub problems: Vec<Problem>,
}

/// One position of a demonstration.
pub struct Step {
    pub game: Game,
    pub drawing: Drawing,
    /// Those that have been played since the step before.
    pub moves: Vec<Move>,
}

impl Lesson {
    pub fn unit(self) -> &'static Unit {
        &UNITS[self as usize]
    }
}

/// Those of one topic follow each other.
pub fn exercises() -> Vec<Problem> {
    let read = |line: &str| read_problem(line).expect("the built-in exercises are sound");
    EXERCISES.lines().map(read).collect()
}

fn read_unit(paragraph: &str) -> Unit {
    let mut unit = Unit { steps: Vec::new(), problems: Vec::new() };
    for line in paragraph.lines().skip(1) {
        if let Some(step) = read_step(line, unit.steps.last()) {
            unit.steps.push(step);
        } else if let Some(problem) = read_problem(line) {
            unit.problems.push(problem);
        } else {
            panic!("the built-in lessons are sound, but for {line}");
        }
    }
    unit
}

fn read_step(line: &str, last: Option<&Step>) -> Option<Step> {
    let words: Vec<&str> = line.split(' ').collect();
    match &words[..] {
        ["show", diagram, options @ ..] => with_options(read_diagram(diagram)?, options),
        ["then", options @ ..] => with_options(last?.game.clone(), options),
        _ => None,
    }
}

fn read_problem(line: &str) -> Option<Problem> {
    let words: Vec<&str> = line.split(' ').collect();
    let [verb, object, diagram, ref options @ ..] = words[..] else { return None };
    let Step { game: mut start, mut drawing, .. } = with_options(read_diagram(diagram)?, options)?;
    let board = start.board();
    let task = match verb {
        "take" => Task::Capture(object.parse().ok()?),
        "hold" => Task::HoldOut(object.parse().ok()?),
        "live" => Task::Live(board.named(object)?),
        "kill" => Task::Kill(board.named(object)?),
        "surround" => Task::Surround(object.parse().ok()?),
        "finish" => Task::Finish(read_strings(object, board)?),
        _ => return None,
    };
    if let Task::Live(spot) | Task::Kill(spot) = task {
        mark(&mut drawing, &board.chain(spot).stones, &Figure::Triangle);
    }
    if !matches!(task, Task::Capture(_) | Task::HoldOut(_)) {
        start = start.under(COUNTED);
    }
    Some(Problem { start, task, note: String::new(), drawing })
}

fn read_diagram(diagram: &str) -> Option<Game> {
    let rows: Vec<&str> = diagram.split('/').collect();
    let mut board = Board::new(rows.len(), rows[0].len()).ok()?;
    for (row, letters) in rows.iter().enumerate() {
        save_file::read_row(letters, row, &mut board).ok()?;
    }
    Game::new(board, Stone::Black).ok()
}

fn with_options(mut game: Game, options: &[&str]) -> Option<Step> {
    let mut drawing = Drawing::default();
    let mut moves = Vec::new();
    for option in options {
        let (name, value) = option.split_once('=')?;
        match name {
            "goals" if value == "count" => game = game.under(COUNTED),
            "goals" => game = game.played_to(value.parse().ok()?),
            "black" | "white" => {
                game.give_move_to(name.parse().ok()?);
                moves = play(&mut game, value)?;
            }
            "triangle" => mark(&mut drawing, &read_spots(value, game.board())?, &Figure::Triangle),
            "square" => mark(&mut drawing, &read_spots(value, game.board())?, &Figure::Square),
            "dead" => game.set_count(game.count_with(&read_strings(value, game.board())?)),
            _ => return None,
        }
    }
    Some(Step { game, drawing, moves })
}

/// Gives nothing if one of the moves is illegal.
fn play(game: &mut Game, names: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    for name in names.split(',') {
        let played = Move(game.board().named(name));
        if let Some(spot) = played.0 {
            game.check(spot).ok()?;
        }
        game.play(played);
        moves.push(played);
    }
    Some(moves)
}

fn read_spots(names: &str, board: &Board) -> Option<Vec<Spot>> {
    if names == "-" {
        return Some(Vec::new());
    }
    names.split(',').map(|name| board.named(name)).collect()
}

/// All stones of the strings on the named points, row by row.
fn read_strings(names: &str, board: &Board) -> Option<Vec<Spot>> {
    let mut stones = Vec::new();
    for spot in read_spots(names, board)? {
        stones.extend(board.chain(spot).stones);
    }
    stones.sort_unstable();
    Some(stones)
}

fn mark(drawing: &mut Drawing, spots: &[Spot], figure: &Figure) {
    for &spot in spots {
        drawing.0.push(BoardMark { place: spot.into(), figure: figure.clone(), pen: Pen::Green });
    }
}
