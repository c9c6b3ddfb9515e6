//! Checkers on the school's page: its board and its words.

use super::board::Board;
use super::board_user::BoardUser;
use super::ending_words;
use super::lesson_words;
use crate::collection::Collection;
use crate::damas::exercises::Aim;
use crate::damas::lessons::{Drill, Goal};
use crate::damas::pdn::{Pdn, rules_in};
use crate::damas::rules::{Game, Route, Rules, Square};
use crate::damas::session::{Assignment, CheckersCourse, CheckersMatch, Topic};
use crate::damas::settings::Preferences;
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::school::{BoardInput, Classroom, Happening, School, SchoolPage, Stage};
use crate::session::Refusal;
use crate::settings::Look;
use crate::ui::{Key, SessionAtSeat, Touch, Ui};
use std::sync::Arc;
use std::time::Instant;

pub struct CheckersClassroom {
    board: Board,
}

impl CheckersClassroom {
    /// Its board looks like the game's.
    pub fn like(games_board: &Board) -> Self {
        Self { board: games_board.twin() }
    }

    pub fn page(self, rules: Rules, play: &SessionAtSeat<'_, CheckersMatch>) -> SchoolPage<Self> {
        SchoolPage::new(CheckersCourse::new(rules, play.game()), self, play)
    }

    /// The rest of the course is that of the first problem's rules.
    pub fn open_problems(
        self,
        games: Collection<Pdn>,
        problem: Option<usize>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) {
        let rules = games.entry(0).map_or(play.position().rules(), rules_in);
        self.page(rules, play).open_with_file(Arc::new(games), problem, play);
    }
}

/// The school as the board has it during one pass.
struct Learner<'a> {
    game: &'a Game,
    school: &'a School<CheckersCourse>,
    preferences: Preferences,
    look: Look,
    now: Instant,
    input: Option<BoardInput<Route>>,
}

impl BoardUser for Learner<'_> {
    fn position(&self) -> &Game {
        self.game
    }

    fn hint(&self) -> Option<&Route> {
        self.school.hint()
    }

    fn destination(&self) -> Option<Square> {
        match self.school.problem()? {
            &Assignment::Lesson(Drill { goal: Goal::Reach(square), .. })
                if *self.school.stage() != Stage::Solved =>
            {
                Some(square)
            }
            _ => None,
        }
    }

    fn is_to_find_the_capture(&self) -> bool {
        matches!(self.school.problem(), Some(Assignment::Lesson(Drill { goal: Goal::Obey, .. })))
    }

    fn may_move(&self) -> Result<(), Refusal> {
        if *self.school.stage() == Stage::Asking { Ok(()) } else { Err(Refusal::OthersMove) }
    }

    fn preferences(&self) -> Preferences {
        self.preferences
    }

    fn look(&self) -> Look {
        self.look
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn make_move(&mut self, route: Route) {
        self.input = Some(BoardInput::Move(route));
    }

    fn set_notice(&mut self, refusal: Option<String>) {
        if self.is_to_move() {
            self.input = Some(BoardInput::Click { refusal });
        } else if matches!(self.school.stage(), Stage::Showing(_)) {
            self.input = Some(BoardInput::Click { refusal: Some(tr!("course-watch-first")) });
        }
    }
}

impl Classroom for CheckersClassroom {
    type Course = CheckersCourse;

    fn title(topic: Topic) -> String {
        match topic {
            Topic::Lesson(lesson) => lesson.label(),
            Topic::Theme(theme) => theme.label(),
            Topic::StandardEndings => tr!("ending-standard"),
            Topic::ThisPosition => tr!("ending-this-position"),
        }
    }

    fn explanation(topic: Topic) -> String {
        match topic {
            Topic::Lesson(lesson) => lesson_words::explanation(lesson),
            Topic::Theme(_) => tr!("checkers-lesson-exercises"),
            Topic::StandardEndings => tr!("ending-about"),
            Topic::ThisPosition => format!("{} {}", tr!("ending-about"), tr!("ending-other-side")),
        }
    }

    fn waiting_words(_: Topic) -> String {
        tr!("ending-waiting")
    }

    fn step_words(topic: Topic, step: usize, game: &Game) -> String {
        let Topic::Lesson(lesson) = topic else { return Self::explanation(topic) };
        lesson_words::step(game.rules(), lesson, step)
    }

    fn task(assignment: &Assignment) -> String {
        let task = match assignment {
            Assignment::Lesson(drill) => return lesson_words::task(drill),
            Assignment::Exercise(task) => task,
        };
        let game = task.problem.game();
        let side = game.position().side();
        match task.problem.aim() {
            Aim::PlayOut(promise) => ending_words::task(game, promise),
            _ if game.ply() > 0 => tr!("checkers-lesson-go-on"),
            Aim::Win => tr!("checkers-lesson-win", side),
            Aim::Hold => tr!("checkers-lesson-hold", side),
            Aim::Improve => tr!("mistakes-improve", side),
        }
    }

    fn note(assignment: &Assignment, is_solved: bool) -> String {
        let Assignment::Exercise(task) = assignment else { return String::new() };
        if let Aim::PlayOut(promise) = task.problem.aim() {
            ending_words::advice(task.problem.game(), promise)
        } else if is_solved && !task.comments.trim().is_empty() {
            task.comments.clone()
        } else {
            task.introduction.clone()
        }
    }

    fn hear(&mut self, happening: Happening, game: &Game, play: &SessionAtSeat<'_, CheckersMatch>) {
        match happening {
            Happening::Opened => {
                self.board.face(game.rules(), game.position().side());
                // In an ending, the computer may have moved first.
                self.board.show_step(game.last_step(), play.now);
            }
            Happening::WentBack => self.board.show_step(None, play.now),
            Happening::Moved => self.board.show_step(game.last_step(), play.now),
            Happening::Solved => {}
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        touch: Touch,
        game: &Game,
        school: &School<CheckersCourse>,
        play: &SessionAtSeat<'_, CheckersMatch>,
    ) -> Option<BoardInput<Route>> {
        if !self.board.path().is_empty() && ui.pressed(&[Key::Escape]) {
            self.board.put_down();
            return Some(BoardInput::Click { refusal: None });
        }
        let preferences = play.own.preferences;
        let mut learner =
            Learner { game, school, preferences, look: play.own.look, now: play.now, input: None };
        self.board.show_plain(ui, area, touch, &mut learner);
        learner.input
    }

    fn advance(&mut self, now: Instant) {
        self.board.advance(now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.deadline(now)
    }
}
