//! Pexeso's window: the buttons, the players, the table and the status line.

mod board;
mod card;
mod double_click;
mod gallery;
mod loader;
mod motion;
mod new_game;
mod play;
mod records;
mod result;
mod scores;
mod settings_dialog;
mod status;
#[cfg(test)]
mod tests;

use super::contest::Contest;
use super::rules::Grid;
use super::rules::game::Phase;
use super::{PictureSet, Preferences, SetList, Settings, saved};
use crate::files::printable;
use crate::game_log::GameLog;
use crate::gfx::Size;
use crate::keep::{Document, Fields, ResumeError};
use crate::ui::{
    Answer, GameInfo, NEW_GAME, SETTINGS, Screen, Theme, Tool, Ui, WindowSpec, bars_height, counted,
};
use crate::worker::GLANCE;
use board::Board;
use loader::Loader;
use new_game::NewGameDialog;
use play::Play;
use records::Records;
use settings_dialog::SettingsDialog;
use std::rc::Rc;
use std::time::Instant;

pub const INFO: GameInfo = GameInfo {
    program: "xpexeso",
    class: "XPexeso",
    title: "Pexeso",
    motto: "Turn the cards and find the pairs",
    icon: include_str!("icon.svg"),
    help: include_str!("help.txt"),
    colors: || vec![card::CARDBOARD],
};

const COMPACT: Size = Size::new(420, 480);
const MIN_NATURAL: Size = Size::new(560, 480);

/// How the first game begins. The set must fill the grid.
pub struct Setup {
    pub sets: SetList,
    pub set: PictureSet,
    pub grid: Grid,
    /// The size of every picture, if it is not to follow the window.
    pub picture_size: Option<Size>,
    pub settings: Settings,
    pub seed: u64,
    /// Where the best solitaire results are kept.
    pub records: Document,
}

#[derive(Clone, Copy)]
enum Command {
    NewGame,
    Settings,
}

const TOOLBAR: [(Tool, Command); 2] = [(NEW_GAME, Command::NewGame), (SETTINGS, Command::Settings)];

enum Dialog {
    NewGame(Box<NewGameDialog>),
    Settings(Box<SettingsDialog>),
}

pub struct PexesoScreen {
    sets: SetList,
    play: Play,
    board: Board,
    dialog: Option<Dialog>,
    loader: Option<Loader>,
    records: Records,
    /// How a finished solitaire compares with the best.
    verdict: Option<String>,
    is_result_dismissed: bool,
}

impl PexesoScreen {
    pub fn new(setup: Setup, log: GameLog, now: Instant) -> Self {
        let Setup { sets, set, grid, picture_size, settings, seed, records } = setup;
        let contest = Contest::new(seed, grid, set.faces.len(), settings);
        Self {
            sets,
            loader: Loader::start(&set, contest.game().faces()),
            play: Play::new(contest, Rc::new(set), log, now),
            board: Board::new(picture_size),
            dialog: None,
            records: Records::new(records),
            verdict: None,
            is_result_dismissed: false,
        }
    }

    /// Each deal takes the next seed, so that `-seed` can repeat any game in a log.
    fn deal(&mut self, set: Rc<PictureSet>, grid: Grid, settings: Settings) {
        self.deal_with(self.play.contest().seed().wrapping_add(1), set, grid, settings);
    }

    fn deal_with(&mut self, seed: u64, set: Rc<PictureSet>, grid: Grid, settings: Settings) {
        let set = set.for_next_deal().map_or(set, Rc::new);
        self.begin(Contest::new(seed, set.fitted(grid), set.faces.len(), settings), set);
    }

    fn begin(&mut self, contest: Contest, set: Rc<PictureSet>) {
        self.loader = Loader::start(&set, contest.game().faces());
        self.play.restart(contest, set);
        self.board.reset_cursor();
        (self.verdict, self.is_result_dismissed) = (None, false);
    }

    /// Damage that comes to light before a card has been turned is dealt away.
    fn follow_loader(&mut self) {
        let is_done = self.loader.as_ref().is_some_and(Loader::is_finished);
        let (contest, set) = (self.play.contest(), self.play.set());
        let can_redeal = contest.acts().is_empty()
            && !self.play.is_paused()
            && set.faces.iter().any(|face| face.known_flaw().is_none());
        if can_redeal && self.loader.as_ref().is_some_and(Loader::has_found_damage) {
            self.deal_with(
                contest.seed(),
                set.clone(),
                self.play.grid(),
                contest.settings().clone(),
            );
        } else if self.loader.take_if(|_| is_done).is_some() {
            set.faces
                .iter()
                .filter_map(|face| Some(face.error(face.known_flaw()?)))
                .for_each(|fault| log::warn!("{fault}"));
        }
    }

    fn note_solitaire(&mut self) {
        let (contest, grid) = (self.play.contest(), self.play.grid());
        if self.verdict.is_none() && contest.game().phase() == Phase::Over && contest.is_solitaire()
        {
            let cheer =
                if self.records.note(grid, contest.game().moves()) { "A new record! " } else { "" };
            self.verdict = Some(format!("{cheer}{}", self.records.sentence(grid)));
        }
    }

    fn deal_again(&mut self, settings: Settings) {
        self.deal(self.play.set().clone(), self.play.grid(), settings);
    }

    fn natural_size(&self) -> Size {
        let (board, settings) =
            (self.board.natural_size(&self.play), self.play.contest().settings());
        let width = board.width.max(MIN_NATURAL.width);
        let seats = scores::height(&Theme::default(), width, settings.players.len());
        Size::new(
            width,
            (board.height + seats + bars_height(status::lines(settings))).max(MIN_NATURAL.height),
        )
    }

    fn obey(&mut self, command: Command) {
        self.dialog = match command {
            Command::NewGame => Some(Dialog::NewGame(Box::new(NewGameDialog::new(
                &mut self.sets,
                self.play.set().clone(),
                self.play.grid(),
                self.play.contest().settings().clone(),
            )))),
            Command::Settings => Some(Dialog::Settings(Box::new(SettingsDialog::new(
                self.play.contest().settings(),
            )))),
        };
    }

    /// Returns nothing while the dialog stays open.
    fn answer_dialog(&mut self, ui: &mut Ui<'_>) -> Option<()> {
        match self.dialog.as_mut()? {
            Dialog::NewGame(dialog) => {
                if let Answer::Accepted((set, grid, settings)) =
                    dialog.show(ui, &mut self.sets, &self.records)?
                {
                    self.deal(set, grid, settings);
                }
            }
            Dialog::Settings(dialog) => match dialog.show(ui)? {
                Answer::Accepted(settings)
                    if settings.players.len() == self.play.contest().settings().players.len() =>
                {
                    self.play.adopt(settings)
                }
                Answer::Accepted(settings) => self.deal_again(settings),
                Answer::Cancelled => {}
            },
        }
        Some(())
    }
}

impl Screen for PexesoScreen {
    fn window(&self) -> WindowSpec {
        WindowSpec { title: INFO.title, size: self.natural_size(), compact: COMPACT }
    }

    fn dialog(&self) -> Option<WindowSpec> {
        self.dialog.as_ref().map(|dialog| match dialog {
            Dialog::NewGame(dialog) => dialog.window(),
            Dialog::Settings(_) => SettingsDialog::WINDOW,
        })
    }

    fn show(&mut self, ui: &mut Ui<'_>) {
        let settings = self.play.contest().settings();
        let [top, mut table, bottom] = ui.table_areas(status::lines(settings));
        let seats = table.cut_top(scores::height(ui.theme, table.width, settings.players.len()));

        // The board comes first, so that it has the keyboard at the start.
        for place in self.board.show(ui, table, &self.play) {
            self.play.touch(place);
            self.note_solitaire();
        }
        if self.play.has_ended() && !self.is_result_dismissed {
            match result::show(ui, table, self.play.contest(), self.verdict.as_deref()) {
                Some(Answer::Accepted(())) => {
                    self.deal_again(self.play.contest().settings().clone())
                }
                Some(Answer::Cancelled) => self.is_result_dismissed = true,
                None => {}
            }
        }
        let command = ui.toolbar(top, &TOOLBAR);
        if let Some(player) = scores::show(ui, seats, self.play.contest()) {
            self.play.pass_to(player);
        }
        status::show(ui, bottom, &self.play, self.loader.as_ref());

        if let Some(command) = command {
            self.obey(command);
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        if self.answer_dialog(ui).is_some() {
            self.dialog = None;
        }
    }

    fn set_paused(&mut self, is_paused: bool) {
        if is_paused { self.play.pause() } else { self.play.resume() }
    }

    fn advance(&mut self, now: Instant) {
        self.play.advance(now);
        self.follow_loader();
    }

    fn deadline(&self) -> Option<Instant> {
        self.play
            .deadline()
            .into_iter()
            .chain(self.loader.as_ref().map(|_| self.play.now() + GLANCE))
            .min()
    }

    fn settings(&self) -> Fields {
        Preferences::of(self.play.contest(), self.play.set()).fields()
    }

    fn game_in_progress(&self) -> Option<Fields> {
        let contest = self.play.contest();
        (contest.is_begun() && !self.is_played_out()).then(|| saved::game(contest, self.play.set()))
    }

    fn is_played_out(&self) -> bool {
        self.play.contest().game().phase() == Phase::Over
    }

    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        let (contest, set) = saved::read_game(game)?;
        let game = contest.game();
        let scores = game
            .scores()
            .iter()
            .enumerate()
            .map(|(player, score)| format!("{} {}", contest.name(player), score.pairs));
        let (left, scores) =
            (counted(game.pairs_left(), "pair"), scores.collect::<Vec<_>>().join(", "));
        Ok(printable(&format!(
            "{}, {}, with {left} left. Pairs so far: {scores}.",
            set.name(),
            game.spread().grid
        )))
    }

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError> {
        let (contest, set) = saved::read_game(game)?;
        self.begin(contest, Rc::new(set));
        Ok(())
    }
}
