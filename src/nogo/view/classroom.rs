//! Atari Go on the school's page: its board and its words.

use super::board::BoardWidget;
use super::dialogs;
use super::figure::Window;
use super::goban::{Scene, number_moves};
use crate::gfx::{Rect, Size};
use crate::library::Who;
use crate::messages::Choice;
use crate::nogo::Strength;
use crate::nogo::lessons::{Attempt, Lesson, Problem, Task, Topic};
use crate::nogo::rules::{Game, Move, Spot, Stone};
use crate::nogo::session::{GoCourse, GoMatch, invited_game};
use crate::nogo::settings::{Aids, Settings};
use crate::record::Drawing;
use crate::school::{BoardInput, Classroom, Happening, Heading, School, Stage};
use crate::ui::{Key, SessionAtSeat, Style, Touch, Ui};

const PASS_HEIGHT: i32 = 32;

#[derive(Default)]
pub struct GoClassroom {
    /// It is made when a problem or a demonstration is first shown.
    board: Option<BoardWidget>,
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

    fn step_words(topic: Topic, step: usize, _: &Game) -> String {
        let Topic::Lesson(lesson) = topic else { return String::new() };
        tr!("lesson-show", step = format!("{lesson}-{}", step + 1))
    }

    fn task(attempt: &Attempt) -> String {
        let side = attempt.problem.start.mover();
        let stones = attempt.problem.start.need(side);
        match attempt.problem.task {
            Task::Capture(_) if attempt.line.is_empty() && attempt.game.ko().is_some() => {
                tr!("lesson-ko-threat")
            }
            Task::Capture(moves) if attempt.line.is_empty() => {
                tr!("lesson-capture", side, stones, moves)
            }
            Task::Capture(moves) => tr!("lesson-go-on", moves = attempt.moves_left_of(moves)),
            Task::HoldOut(_) => tr!("lesson-hold", side),
            Task::Live(_) => tr!("lesson-live"),
            Task::Kill(_) => tr!("lesson-kill"),
            Task::Surround(points) => tr!("lesson-surround", points),
            Task::Finish(_) if attempt.game.awaits_count() => tr!("lesson-find-dead"),
            Task::Finish(_) if attempt.game.passes() > 0 => tr!("lesson-finish-after-pass"),
            Task::Finish(_) => tr!("lesson-finish"),
            Task::AsWritten(_) => tr!("match-to-move", side),
        }
    }

    fn praise(attempt: &Attempt) -> String {
        match (&attempt.problem.task, attempt.game.count()) {
            (Task::Live(_), _) => tr!("lesson-solved-live"),
            (Task::Kill(_), _) => tr!("lesson-solved-kill"),
            (Task::Finish(_), Some(count)) => {
                let [black, white] =
                    Stone::BOTH.map(|side| count.living(side) + count.territory(side).count());
                tr!("lesson-solved-count", black, white)
            }
            _ => tr!("lesson-solved"),
        }
    }

    fn invitation(school: &School<GoCourse>) -> String {
        let Some(settings) = invited_game(school) else { return String::new() };
        let level = settings.strength.level;
        if settings.is_counted {
            tr!("lesson-play-counted", level)
        } else {
            tr!("lesson-play-capture", level)
        }
    }

    fn begin_game(school: &School<GoCourse>, play: &mut SessionAtSeat<'_, GoMatch>) {
        let Some(game) = invited_game(school) else { return };
        let Settings { aids, strength, .. } = play.own.preferences;
        let strength = Strength { level: game.strength.level, ..strength };
        let people = [school.learner().clone(), Who::default()];
        dialogs::begin(play, Settings { aids, strength, ..game }, people);
    }

    fn note(attempt: &Attempt, _: bool) -> String {
        attempt.note.clone()
    }

    fn hear(&mut self, happening: Happening, _: &Game, _: &SessionAtSeat<'_, GoMatch>) {
        if happening == Happening::Opened {
            self.board = None;
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        touch: Touch,
        game: &Game,
        school: &School<GoCourse>,
        play: &SessionAtSeat<'_, GoMatch>,
    ) -> Option<BoardInput<Move>> {
        let is_asking = *school.stage() == Stage::Asking;
        let task = school.problem().map(|attempt| &attempt.problem.task);
        if matches!(task, Some(Task::Finish(_))) && show_pass(ui, &mut area, game, school) {
            return Some(BoardInput::Move(Move(None)));
        }
        let board = self.board.get_or_insert_with(|| match school.problem() {
            Some(attempt) => BoardWidget::on(&scene_of(&attempt.problem)),
            None => BoardWidget::new(game.board()),
        });
        let game = &game.cleared();
        let scene = Scene {
            game,
            look: play.own.look,
            aids: aids(school),
            drawing: drawing(school, game),
            hint: school.hint().and_then(|hint| hint.0),
            ghost: if is_asking && !game.awaits_count() { Some(game.mover()) } else { None },
        };
        let spot = board.show(ui, area, touch, &scene, true)?;
        Some(BoardInput::Move(Move(Some(spot))))
    }
}

/// The button under the board. Returns whether the learner passes.
fn show_pass(ui: &mut Ui<'_>, area: &mut Rect, game: &Game, school: &School<GoCourse>) -> bool {
    let is_hinted = school.hint() == Some(&Move(None));
    let label = if is_hinted { format!("→ {} ←", tr!("go-pass")) } else { tr!("go-pass") };
    let size = Size::new(ui.button_width(&label).max(ui.px(120)), ui.px(PASS_HEIGHT));
    let place = area.cut_bottom(size.height + ui.px(8)).cut_top(size.height).centred(size);
    let may_pass = *school.stage() == Stage::Asking && !game.awaits_count();
    let is_clicked = ui.command_button(place, Style::Body, &label, may_pass);
    may_pass && (is_clicked || ui.pressed(&[Key::Char('x')]))
}

/// The part of the board that a problem needs, such as a corner of 19x19.
fn scene_of(problem: &Problem) -> Window {
    let board = problem.start.board();
    if let Task::AsWritten(answers) = &problem.task {
        return Window::of(&answers.record, board);
    }
    let mut spots: Vec<Spot> = board.stones().map(|(spot, _)| spot).collect();
    spots.extend(problem.drawing.0.iter().map(|mark| Spot::from(mark.place)));
    Window::round(&spots, board)
}

fn is_finished(school: &School<GoCourse>) -> bool {
    matches!(school.stage(), Stage::Solved | Stage::Failed(_))
}

/// The lessons on capturing show liberties and ataris. In exercises, seeing them is the task.
fn aids(school: &School<GoCourse>) -> Aids {
    let lesson = match school.chapter().heading {
        Heading::Lesson(Topic::Lesson(lesson)) => Some(lesson),
        _ => None,
    };
    // A demonstration marks the liberties that it speaks of.
    let has_problem = school.problem().is_some();
    let asks_for_ataris = lesson == Some(Lesson::Atari) && has_problem;
    Aids {
        last_move: !is_finished(school),
        liberties: has_problem && lesson.is_some_and(|lesson| lesson <= Lesson::LAST_OF_CAPTURING),
        ataris: lesson.is_some() && !asks_for_ataris,
    }
}

/// The marks of a step or a problem. Where several moves are to be read at once, their stones are numbered.
fn drawing(school: &School<GoCourse>, game: &Game) -> Drawing {
    let trail = school.trail();
    let (mut drawing, mut moves) = match (school.stage(), &school.chapter().heading) {
        (&Stage::Showing(step), Heading::Lesson(Topic::Lesson(lesson))) => {
            let step = &lesson.unit().steps[step];
            (step.drawing.clone(), step.moves.clone())
        }
        _ if is_finished(school) && game.count().is_none() => (
            problems_marks(school, game),
            trail[1..].iter().map(|game| Move(game.last())).collect(),
        ),
        _ => (problems_marks(school, game), Vec::new()),
    };
    for played in &mut moves {
        if played.0.is_some_and(|spot| game.board().at(spot).is_none()) {
            *played = Move(None);
        }
    }
    if moves.len() > 1 {
        // The teacher's own marks come last, so that they hide the numbers.
        let own = std::mem::take(&mut drawing);
        number_moves(&mut drawing, &moves);
        drawing.0.extend(own.0);
    }
    drawing
}

fn problems_marks(school: &School<GoCourse>, game: &Game) -> Drawing {
    let Some(attempt) = school.problem() else { return Drawing::default() };
    // The problem is ahead of the board while replies are being shown.
    let is_ahead = school.deadline().is_some();
    let mut drawing = if is_ahead { attempt.problem.drawing.clone() } else { attempt.drawing() };
    drawing.0.retain(|mark| !game.removed().contains(&mark.place.into()));
    drawing
}
