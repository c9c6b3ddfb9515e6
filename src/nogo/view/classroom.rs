//! Atari Go on the school's page: its board and its words.

use super::board::BoardWidget;
use super::goban::{Scene, number_moves};
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::nogo::lessons::{Attempt, Lesson, Task, Topic};
use crate::nogo::rules::{Game, Move, Spot};
use crate::nogo::session::{GoCourse, GoMatch};
use crate::nogo::settings::Aids;
use crate::record::Drawing;
use crate::school::{BoardInput, Classroom, Happening, Heading, School, Stage};
use crate::ui::{SessionAtSeat, Touch, Ui};

#[derive(Default)]
pub struct GoClassroom {
    board: BoardWidget,
}

impl Classroom for GoClassroom {
    type Course = GoCourse;

    fn title(topic: Topic) -> String {
        match topic {
            Topic::Lesson(lesson) => lesson.label(),
            Topic::Capturing { moves } => tr!("exercises-capture", moves),
            Topic::HoldingOut => tr!("exercises-hold"),
        }
    }

    fn explanation(topic: Topic) -> String {
        match topic {
            Topic::Lesson(lesson) => tr!("lesson-text", choice = lesson),
            Topic::Capturing { .. } | Topic::HoldingOut => String::new(),
        }
    }

    /// Tells what the last stone has done.
    fn step_words(_: Topic, _: usize, game: &Game) -> String {
        let Some(last) = game.last() else { return tr!("lesson-watch", side = game.mover()) };
        let side = game.mover().other();
        let spot = game.spell(&Move(Some(last)));
        let board = game.board();
        let is_in_atari =
            |near: Spot| board.at(near) == Some(game.mover()) && board.is_in_danger(near);
        if game.is_over() || !game.removed().is_empty() {
            tr!("lesson-step-capture", side, spot)
        } else if board.neighbours(last).any(is_in_atari) {
            tr!("lesson-step-atari", side, spot)
        } else {
            tr!("lesson-step-stone", side, spot, liberties = board.chain(last).liberties.len())
        }
    }

    fn task(attempt: &Attempt) -> String {
        let side = attempt.problem.start.mover();
        let stones = attempt.problem.start.need(side);
        match attempt.problem.task {
            Task::Capture(moves) if attempt.line.is_empty() => {
                tr!("lesson-capture", side, stones, moves)
            }
            Task::Capture(moves) => tr!("lesson-go-on", moves = attempt.moves_left_of(moves)),
            Task::HoldOut(_) => tr!("lesson-hold", side),
            Task::AsWritten(_) => tr!("match-to-move", side),
        }
    }

    fn note(attempt: &Attempt, _: bool) -> String {
        attempt.note.clone()
    }

    fn hear(&mut self, happening: Happening, game: &Game, _: &SessionAtSeat<'_, GoMatch>) {
        if happening == Happening::Opened {
            self.board = BoardWidget::new(game.board());
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        touch: Touch,
        game: &Game,
        school: &School<GoCourse>,
        _: &SessionAtSeat<'_, GoMatch>,
    ) -> Option<BoardInput<Move>> {
        let is_finished = matches!(school.stage(), Stage::Solved | Stage::Failed(_));
        // Lessons show liberties and ataris. In exercises, seeing them is the task.
        let chapter = school.chapter();
        let asks_for_ataris = chapter.heading == Heading::Lesson(Topic::Lesson(Lesson::Atari))
            && school.problem().is_some();
        let aids = Aids {
            last_move: !is_finished,
            liberties: chapter.is_lesson(),
            ataris: chapter.is_lesson() && !asks_for_ataris,
        };
        let scene = Scene {
            game,
            aids,
            drawing: drawing(school, is_finished),
            hint: school.hint().and_then(|hint| hint.0),
            ghost: if *school.stage() == Stage::Asking { Some(game.mover()) } else { None },
        };
        let spot = self.board.show(ui, area, touch, &scene, true)?;
        Some(BoardInput::Move(Move(Some(spot))))
    }
}

/// The teacher's marks. The moves of a finished attempt are numbered, if there were several.
fn drawing(school: &School<GoCourse>, is_finished: bool) -> Drawing {
    let trail = school.trail();
    let mut drawing = match school.problem() {
        // The problem is ahead of the board while replies are being shown.
        Some(attempt) if attempt.line.len() + 1 == trail.len() => attempt.drawing(),
        _ => Drawing::default(),
    };
    if is_finished && trail.len() > 2 {
        let moves: Vec<Move> = trail[1..].iter().map(|game| Move(game.last())).collect();
        number_moves(&mut drawing, &moves);
    }
    drawing
}
