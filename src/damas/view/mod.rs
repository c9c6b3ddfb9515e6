//! The checkers window: the buttons, the 3D board, the panel beside it and the status line.

mod analysis;
pub mod benchmark;
mod board;
mod command;
mod flight;
mod game_dialog;
mod model;
mod orbit;
mod panel;
mod play;
mod progress_grid;
mod review_strip;
mod scene;
mod seats;
mod selection;
mod status;
#[cfg(test)]
mod tests;
mod thinker;
mod viewport;

pub use model::Model;
pub use seats::{Seat, Seats};

use super::pdn::{Pdn, Record};
use super::rules::Side;
use super::saved::{KeptGame, Settings};
use super::search::Resources;
use crate::collection::{Collection, Source};
use crate::game_log::GameLog;
use crate::gfx::{Picture, Size};
use crate::keep::{Fields, ResumeError};
use crate::ui::{
    Answer, FileDialog, FileOutcome, GameInfo, Key, Screen, Scroll, Ui, WindowSpec, counted,
};
use crate::worker::GLANCE;
use analysis::Analysis;
use board::Board;
use command::Command;
use game_dialog::GameDialog;
use orbit::Orbit;
use play::{Play, Task};
use review_strip::ReviewStrip;
use std::time::Instant;

pub const INFO: GameInfo = GameInfo {
    program: "xdamas",
    class: "XDamas",
    title: "Checkers",
    motto: "Jump and be crowned, in 3D",
    icon: include_str!("icon.svg"),
    help: include_str!("help.txt"),
    colors: Model::tones,
};

const WINDOW: WindowSpec =
    WindowSpec { title: INFO.title, size: Size::new(1140, 700), compact: Size::new(640, 560) };
/// In a smaller table the panel is left out, and its keys still work.
const LEAST_FOR_PANEL: Size = Size::new(600, 440);
const MAX_TYPED_LENGTH: usize = 40;

/// How the window begins.
pub struct Setup {
    pub record: Record,
    pub source: Option<Source>,
    /// A file of several games, of which one is to be chosen.
    pub choice: Option<Collection<Pdn>>,
    pub settings: Settings,
    pub seed: u64,
    pub resources: Resources,
    pub model: Model,
    pub background: Option<Picture>,
    pub is_remote: bool,
}

enum Dialog {
    Game(Box<GameDialog>),
    File(Box<FileDialog<Pdn>>),
}

pub struct DamasScreen {
    play: Play,
    board: Board,
    analysis: Option<Analysis>,
    review: Option<ReviewStrip>,
    move_list: Scroll,
    /// The start of a move that is being typed.
    typed: String,
    source: Option<Source>,
    dialog: Option<Dialog>,
}

impl DamasScreen {
    pub fn new(setup: Setup, log: GameLog, now: Instant) -> Self {
        let Setup {
            record,
            source,
            choice,
            settings,
            seed,
            resources,
            model,
            background,
            is_remote,
        } = setup;
        let Settings { seats, shows_numbers } = settings;
        let dialog = choice.map(|games| Dialog::File(Box::new(FileDialog::choose_among(games))));
        let play = Play::new(record, seats, seed, resources, log, now);
        let mut board = Board::new(model, background, is_remote, own_side(seats));
        board.shows_numbers = shows_numbers;
        Self {
            play,
            board,
            analysis: None,
            review: None,
            move_list: Scroll::default(),
            typed: String::new(),
            source,
            dialog,
        }
    }

    /// A digit starts a move, whatever has the focus.
    fn follow_typing(&mut self, ui: &mut Ui<'_>) {
        let (typed, play) = (&mut self.typed, &mut self.play);
        ui.take_key(|key| {
            match key {
                Key::Escape => {
                    typed.clear();
                    play.put_down();
                }
                Key::Char(letter @ '0'..='9') => typed.push(letter),
                _ if typed.is_empty() => return None,
                Key::Char('-' | ' ') => typed.push('-'),
                Key::Char('x' | 'X') => typed.push('x'),
                Key::Backspace => typed.truncate(typed.len() - 1),
                Key::Enter => play.enter(std::mem::take(typed)),
                _ => return None,
            }
            typed.truncate(MAX_TYPED_LENGTH);
            Some(())
        });
    }

    fn obey(&mut self, command: Command) {
        let (seats, now) = (self.play.seats(), self.play.now());
        let source = self.source.as_ref();
        match command {
            Command::NewGame => {
                self.dialog = Some(Dialog::Game(Box::new(GameDialog::new_game(seats))))
            }
            Command::Settings => {
                self.dialog = Some(Dialog::Game(Box::new(GameDialog::settings(seats))))
            }
            Command::Open => self.dialog = Some(Dialog::File(Box::new(FileDialog::open(source)))),
            Command::Save => {
                self.dialog = Some(Dialog::File(Box::new(FileDialog::save(
                    self.named_record(),
                    source,
                    "game.pdn",
                ))))
            }
            Command::Undo => self.play.step(-1),
            Command::Redo => self.play.step(1),
            Command::GoTo(ply) => self.play.go_to(ply),
            Command::Hint => self.play.ask_for_hint(),
            Command::MoveNow => self.play.move_now(),
            Command::TopView => self.board.move_view(now, Orbit::toggled_top),
            Command::Flip => {
                self.board.move_view(now, |orbit| orbit.turned(std::f32::consts::PI, 0.0))
            }
            Command::ResetView => self.board.sit_behind(own_side(seats), now),
            Command::Zoom(steps) => self.board.move_view(now, |orbit| orbit.zoomed(steps.into())),
            Command::Numbers => self.board.shows_numbers ^= true,
            Command::Analysis => {
                self.analysis =
                    self.analysis.is_none().then(|| Analysis::new(self.play.resources()))
            }
            Command::Review if self.play.task() == Some(Task::Move) => {
                self.play.notify("The computer is about to move. Wait, or press Undo first.")
            }
            Command::Review if self.play.game().routes().is_empty() => {
                self.play.notify("There is no move to review yet.")
            }
            Command::Review => {
                self.review = self
                    .review
                    .is_none()
                    .then(|| ReviewStrip::new(self.play.record(), self.play.resources()))
            }
            Command::ShowMistake => {
                if let Some(mistake) = self.review.as_ref().and_then(|review| review.mistake()) {
                    self.play.suggest(mistake.ply, mistake.better);
                }
            }
        }
    }

    /// Returns the dialog that stays or follows.
    fn answer_dialog(&mut self, ui: &mut Ui<'_>, mut dialog: Dialog) -> Option<Dialog> {
        match &mut dialog {
            Dialog::Game(form) => match form.show(ui) {
                Some(Answer::Accepted((seats, Some(start)))) => {
                    self.begin(Record::new(start), seats)
                }
                Some(Answer::Accepted((seats, None))) => self.play.reseat(seats),
                Some(Answer::Cancelled) => {}
                None => return Some(dialog),
            },
            Dialog::File(files) => match files.show(ui) {
                Some(Answer::Accepted(FileOutcome::Opened(record, source))) => {
                    self.begin(record, self.play.seats());
                    self.source = Some(source);
                }
                Some(Answer::Accepted(FileOutcome::Saved(source, notice))) => {
                    self.source = Some(source);
                    self.play.notify(notice);
                }
                Some(Answer::Cancelled) => {}
                None => return Some(dialog),
            },
        }
        None
    }

    /// Players that the record does not name are named after their seats.
    fn named_record(&self) -> Record {
        let mut record = self.play.record().clone();
        let names = Side::BOTH.map(|side| (side.name(), self.play.seats().name(side)));
        for (tag, value) in [("Event", "Casual game".to_owned())].into_iter().chain(names) {
            if record.tags.get(tag).is_none() {
                record.tags.set(tag, &value);
            }
        }
        record
    }

    fn present_settings(&self) -> Settings {
        Settings { seats: self.play.seats(), shows_numbers: self.board.shows_numbers }
    }

    fn begin(&mut self, record: Record, seats: Seats) {
        self.play.restart(record, seats);
        self.source = self.source.take().map(Source::file_only);
        self.board.sit_behind(own_side(seats), self.play.now());
        self.move_list = Scroll::default();
        self.typed.clear();
    }
}

/// The side from which the board is seen at first.
fn own_side(seats: Seats) -> Side {
    seats.lone_human().unwrap_or(Side::Black)
}

impl Screen for DamasScreen {
    fn window(&self) -> WindowSpec {
        WINDOW
    }

    fn dialog(&self) -> Option<WindowSpec> {
        self.dialog.as_ref().map(|dialog| match dialog {
            Dialog::Game(form) => form.window(),
            Dialog::File(files) => files.window(),
        })
    }

    fn show(&mut self, ui: &mut Ui<'_>) {
        self.follow_typing(ui);
        let [top, mut table, bottom] = ui.table_areas(1);
        let has_panel = ui.theme.fits(LEAST_FOR_PANEL, table.size());
        let side = has_panel.then(|| table.cut_right(ui.px(panel::WIDTH)));

        self.review.take_if(|review| !review.is_of(self.play.game()));
        let strip = self.review.as_ref().map(|_| ReviewStrip::area(ui, &mut table));
        if let Some(analysis) = &self.analysis {
            analysis.show(ui, &mut table, self.play.game(), self.board.orbit().nearer_side());
        }

        // The board is first in the Tab order, but takes only the keys that nothing else wants.
        let touch = ui.touch_and_focus(table);
        let on_panel = side.and_then(|side| {
            panel::show(
                ui,
                side,
                &self.play,
                &mut self.move_list,
                &self.board,
                self.analysis.is_some(),
            )
        });
        let on_toolbar = ui.toolbar(top, &command::TOOLBAR);
        let on_review = self
            .review
            .as_ref()
            .zip(strip)
            .and_then(|(review, area)| review.show(ui, area, self.play.game()));
        let by_key = ui.take_key(command::for_key);
        self.board.show(ui, table, touch, &mut self.play);
        if self.review.is_none() {
            status::show_result(ui, table, &self.play);
        }
        status::show(ui, bottom, &self.play, &self.typed);
        if let Some(command) = on_panel.or(on_toolbar).or(on_review).or(by_key) {
            self.obey(command);
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        self.dialog = self.dialog.take().and_then(|dialog| self.answer_dialog(ui, dialog));
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.play.set_paused(is_paused);
        self.analysis.iter_mut().for_each(Analysis::stop);
    }

    fn advance(&mut self, now: Instant) {
        self.play.advance(now);
        self.board.advance(now);
        if !self.play.is_paused() {
            self.analysis.iter_mut().for_each(|analysis| analysis.follow(self.play.game()));
            self.review.iter_mut().for_each(ReviewStrip::advance);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let is_studying =
            self.analysis.as_ref().is_some_and(|analysis| analysis.is_working(self.play.game()))
                || self.review.as_ref().is_some_and(ReviewStrip::is_working);
        let glance = (is_studying && !self.play.is_paused()).then(|| self.play.now() + GLANCE);
        [self.play.deadline(), self.board.deadline(self.play.now()), glance]
            .into_iter()
            .flatten()
            .min()
    }

    fn settings(&self) -> Fields {
        self.present_settings().fields()
    }

    fn game_in_progress(&self) -> Option<Fields> {
        let kept = || KeptGame {
            record: self.play.record().clone(),
            settings: self.present_settings(),
            seed: self.play.seed(),
        };
        (self.play.has_moved() && !self.is_played_out()).then(|| {
            self.source.iter().fold(kept().fields(), |fields, source| source.add_to(fields))
        })
    }

    fn is_played_out(&self) -> bool {
        self.play.has_moved() && self.play.game().outcome().is_some()
    }

    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        let KeptGame { record, settings, .. } = KeptGame::read(game)?;
        let [black, white] = Side::BOTH.map(|side| {
            let pieces = record.game.position().bits(side).count_ones() as usize;
            format!(
                "{} ({}) has {}",
                side.name(),
                settings.seats.name(side).to_lowercase(),
                counted(pieces, "piece")
            )
        });
        Ok(format!(
            "{black}, and {white}. It is move {}.",
            record.game.numbering(record.game.ply()).0
        ))
    }

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError> {
        let KeptGame { record, settings, seed } = KeptGame::read(game)?;
        self.play.resume(record, settings.seats, seed);
        self.source = Source::read(game);
        self.board.shows_numbers = settings.shows_numbers;
        self.board.sit_behind(own_side(settings.seats), self.play.now());
        Ok(())
    }
}
