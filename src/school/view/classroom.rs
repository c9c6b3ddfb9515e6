//! What the school's page needs of a game's view: a board, and words.

use crate::gfx::Rect;
use crate::school::course::{Course, MoveOf, PositionOf};
use crate::school::{Happening, Heading, School};
use crate::session::Match;
use crate::ui::{SessionAtSeat, Touch, Ui};
use std::time::Instant;

pub type TopicOf<R> = <<R as Classroom>::Course as Course>::Topic;
pub type ProblemOf<R> = <<R as Classroom>::Course as Course>::Problem;
/// The game that waits behind the page.
pub type MatchOf<R> = Match<<<R as Classroom>::Course as Course>::Game>;

pub enum BoardInput<M> {
    Move(M),
    /// A click that makes no move. It may have been refused, with a reason in whole sentences.
    Click {
        refusal: Option<String>,
    },
}

pub trait Classroom: Sized + 'static {
    type Course: Course;

    /// The page puts a lesson's number before it.
    fn title(topic: TopicOf<Self>) -> String;

    /// It stands beside the board throughout the chapter, and may be empty.
    fn explanation(topic: TopicOf<Self>) -> String;

    /// The words for one step of a demonstration, which has this `position`.
    fn step_words(
        topic: TopicOf<Self>,
        _step: usize,
        _position: &PositionOf<Self::Course>,
    ) -> String {
        Self::explanation(topic)
    }

    /// What the sign says until a problem of this topic is ready.
    fn waiting_words(_topic: TopicOf<Self>) -> String {
        tr!("school-examining")
    }

    /// What the learner is to do now.
    fn task(problem: &ProblemOf<Self>) -> String;

    /// What the sign says of a problem that has been solved with no hint.
    fn praise(_problem: &ProblemOf<Self>) -> String {
        tr!("lesson-solved")
    }

    /// What the sign says of the game that the open chapter leads into.
    fn invitation(_school: &School<Self::Course>) -> String {
        String::new()
    }

    /// Begins that game. The page has been closed.
    fn begin_game(_school: &School<Self::Course>, _play: &mut SessionAtSeat<'_, MatchOf<Self>>) {}

    /// The author's words on a problem. They must not give the answer away before it `is_solved`.
    fn note(problem: &ProblemOf<Self>, is_solved: bool) -> String;

    /// The board follows a change of the last position in the school's trail.
    fn hear(
        &mut self,
        happening: Happening,
        position: &PositionOf<Self::Course>,
        play: &SessionAtSeat<'_, MatchOf<Self>>,
    );

    /// Shows the `position` in the `area`, whose `touch` it is given. `play` is for the preferences.
    fn show_board(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        touch: Touch,
        position: &PositionOf<Self::Course>,
        school: &School<Self::Course>,
        play: &SessionAtSeat<'_, MatchOf<Self>>,
    ) -> Option<BoardInput<MoveOf<Self::Course>>>;

    /// For a board with animations, as in `View`.
    fn advance(&mut self, _now: Instant) {}

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }
}

/// That of the chapter of this `index`.
pub fn chapter_title<R: Classroom>(school: &School<R::Course>, index: usize) -> String {
    match &school.chapters()[index].heading {
        &Heading::Lesson(topic) => format!("{}. {}", index + 1, R::title(topic)),
        &Heading::Exercises(topic) => R::title(topic),
        Heading::Practice => tr!("school-practice"),
        Heading::Own => tr!("school-own"),
        Heading::Mistakes => tr!("school-mistakes"),
        Heading::File(title) => title.clone(),
    }
}
