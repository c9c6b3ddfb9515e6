//! The Atari Go window: the buttons, the board, the panel beside it and the status line.

mod dialogs;
mod goban;
mod lens;
mod panel;
mod play;
mod settings;
mod status;
#[cfg(test)]
mod tests;
mod tile;
mod view;

pub use settings::Settings;

use super::archive::{self, GoFile, Record};
use super::rules::{Game, Spot};
use super::{Player, saved};
use crate::collection::{Collection, Source};
use crate::files::Fault;
use crate::game_log::GameLog;
use crate::gfx::Size;
use crate::keep::{Fields, ResumeError};
use crate::ui::{
    Answer, FileDialog, FileOutcome, GameInfo, Key, NEW_GAME, OPEN, SAVE, SETTINGS, Screen, Tool,
    Ui, WindowSpec, counted, sentence,
};
use dialogs::GameDialog;
use lens::{Lens, Placement};
use play::Play;
use std::time::Instant;
use view::View;

pub const INFO: GameInfo = GameInfo {
    program: "xnogo",
    class: "XNogo",
    title: "Atari Go",
    motto: "The first capture wins",
    icon: include_str!("icon.svg"),
    help: include_str!("help.txt"),
    colors: tile::colors,
};

const WINDOW: WindowSpec =
    WindowSpec { title: INFO.title, size: Size::new(860, 700), compact: Size::new(560, 480) };
/// In a smaller table the panel is left out, and its keys still work.
const LEAST_FOR_PANEL: Size = Size::new(540, 330);

/// How the window begins.
pub struct Setup {
    pub game: Game,
    pub players: [Player; 2],
    pub settings: Settings,
    pub seed: u64,
    pub source: Option<Source>,
    /// A file of several games, of which one is to be chosen.
    pub choice: Option<Collection<GoFile>>,
    pub remark: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
enum Command {
    NewGame,
    Settings,
    Open,
    Save,
    Undo,
    Redo,
    Hint,
    Zoom(i32),
    ResetView,
    /// A point in columns and rows.
    LookAt([f32; 2]),
}

const TOOLBAR: [(Tool, Command); 4] = [
    (NEW_GAME, Command::NewGame),
    (SETTINGS, Command::Settings),
    (OPEN, Command::Open),
    (SAVE, Command::Save),
];

fn command_for(key: Key) -> Option<Command> {
    Some(match key {
        Key::Char('u' | 'U') | Key::Control('z') => Command::Undo,
        Key::Char('y' | 'Y') | Key::Control('y') => Command::Redo,
        Key::Char('h' | 'H') => Command::Hint,
        Key::Char('+' | '=') | Key::PageUp => Command::Zoom(1),
        Key::Char('-') | Key::PageDown => Command::Zoom(-1),
        Key::Char('r' | 'R') => Command::ResetView,
        _ => return None,
    })
}

enum Dialog {
    Game(Box<GameDialog>),
    File(Box<FileDialog<GoFile>>),
    SelfCapture(Spot),
}

pub struct NogoScreen {
    play: Play,
    view: View,
    /// An opened file has its own board and players, and leaves these alone.
    settings: Settings,
    /// The answer to the user's last action, and the ply at which it was given.
    notice: Option<(String, usize)>,
    source: Option<Source>,
    dialog: Option<Dialog>,
}

impl NogoScreen {
    pub fn new(
        Setup { game, players, settings, seed, source, choice, remark }: Setup,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let view = View::new(game.board());
        let play = Play::new(game, players, settings.strength, seed, log, now);
        let dialog = choice.map(|games| Dialog::File(Box::new(FileDialog::choose_among(games))));
        let notice = remark.map(|remark| (sentence(remark), play.game().played().len()));
        Self { play, view, settings, notice, source, dialog }
    }

    /// The settings with the players of the game under way.
    fn present_settings(&self) -> Settings {
        Settings { players: self.play.players(), ..self.settings }
    }

    fn choose(&mut self, spot: Spot) {
        let game = self.play.game();
        match game.check(spot) {
            Err(cause) => self.notify(sentence(&cause)),
            Ok(()) if !self.play.awaits_person() => {}
            Ok(())
                if game.board().winner_after(spot, game.mover()) == Some(game.mover().other()) =>
            {
                self.dialog = Some(Dialog::SelfCapture(spot))
            }
            Ok(()) => self.play.make(spot),
        }
    }

    fn notify(&mut self, notice: String) {
        self.notice = Some((notice, self.play.game().played().len()));
    }

    fn obey(&mut self, command: Command, placement: Placement) {
        self.notice = None;
        let source = self.source.as_ref();
        match command {
            Command::NewGame => {
                self.dialog = Some(Dialog::Game(Box::new(GameDialog::new(self.settings, true))))
            }
            Command::Settings => {
                self.dialog =
                    Some(Dialog::Game(Box::new(GameDialog::new(self.present_settings(), false))))
            }
            Command::Open => self.dialog = Some(Dialog::File(Box::new(FileDialog::open(source)))),
            Command::Save => {
                let record = Record::new(self.play.game().clone(), self.play.players());
                self.dialog = Some(Dialog::File(Box::new(FileDialog::save(
                    record,
                    source,
                    archive::usual_name(self.play.game()),
                ))))
            }
            Command::Undo => self.play.step(-1),
            Command::Redo => self.play.step(1),
            Command::Hint => self.play.ask_for_hint(),
            Command::Zoom(steps) => self.view.lens.zoom(placement, steps, placement.view.centre()),
            Command::ResetView => self.view.lens = Lens::default(),
            Command::LookAt(middle) => self.view.lens.look_at(middle),
        }
    }

    /// Returns nothing while the dialog stays open.
    fn answer_dialog(&mut self, ui: &mut Ui<'_>, dialog: &mut Dialog) -> Option<()> {
        match dialog {
            Dialog::Game(form) => {
                if let Answer::Accepted((settings, game)) = form.show(ui)? {
                    self.settings = settings;
                    match game {
                        Some(game) => self.begin(game, settings.players),
                        None => self.play.reseat(settings.players, settings.strength),
                    }
                }
            }
            Dialog::File(files) => match files.show(ui)? {
                Answer::Accepted(FileOutcome::Opened(record, source)) => {
                    let players = record.players_or(self.play.players());
                    self.begin(record.game, players);
                    record.remark.into_iter().for_each(|remark| self.notify(sentence(remark)));
                    self.source = Some(source);
                }
                Answer::Accepted(FileOutcome::Saved(source, notice)) => {
                    self.source = Some(source);
                    self.notify(notice);
                }
                Answer::Cancelled => {}
            },
            Dialog::SelfCapture(spot) => {
                if dialogs::ask_about_self_capture(ui)? == Answer::Accepted(()) {
                    self.play.make(*spot);
                }
            }
        }
        Some(())
    }

    fn begin(&mut self, game: Game, players: [Player; 2]) {
        self.view = View::new(game.board());
        self.source = self.source.take().map(Source::file_only);
        self.play.restart(game, players, self.settings.strength);
    }
}

fn read_kept(fields: &Fields) -> Result<(Game, Settings, u64), Fault> {
    Ok((saved::read_game(fields)?, Settings::read(fields)?, fields.get("seed")?))
}

impl Screen for NogoScreen {
    fn window(&self) -> WindowSpec {
        WINDOW
    }

    fn dialog(&self) -> Option<WindowSpec> {
        self.dialog.as_ref().map(|dialog| match dialog {
            Dialog::Game(form) => form.window(),
            Dialog::File(chooser) => chooser.window(),
            Dialog::SelfCapture(_) => dialogs::QUESTION,
        })
    }

    fn show(&mut self, ui: &mut Ui<'_>) {
        let [top, mut table, bottom] = ui.table_areas(1);
        let has_panel = ui.theme.fits(LEAST_FOR_PANEL, table.size());
        let side = has_panel.then(|| table.cut_right(ui.px(panel::WIDTH)));
        let touch = ui.touch_and_focus(table);
        if let Some(spot) = self.view.show(ui, table, touch, &self.play, self.settings.aids) {
            self.choose(spot);
        }
        let placement = self.view.placement(ui, table, self.play.game().board());
        let on_panel = side
            .and_then(|side| panel::show(ui, side, &self.play, &mut self.settings.aids, placement));
        let on_toolbar = ui.toolbar(top, &TOOLBAR);
        let by_key = ui.take_key(command_for);

        let ply = self.play.game().played().len();
        self.notice.take_if(|(_, when)| *when != ply);
        let line = self.notice.clone().map_or_else(
            || status::prompt(&self.play, self.settings.aids.ataris),
            |(notice, _)| notice,
        );
        ui.preload_status(status::USUAL_WORDS);
        ui.status_bar(bottom, &[&line], &format!("Moves: {ply}"));
        if let Some(command) = on_panel.or(on_toolbar).or(by_key) {
            self.obey(command, placement);
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        if let Some(mut dialog) = self.dialog.take() {
            self.dialog = self.answer_dialog(ui, &mut dialog).is_none().then_some(dialog);
        }
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.play.set_paused(is_paused);
    }

    fn advance(&mut self, now: Instant) {
        self.play.advance(now);
    }

    fn deadline(&self) -> Option<Instant> {
        self.play.deadline()
    }

    fn settings(&self) -> Fields {
        self.settings.fields()
    }

    fn game_in_progress(&self) -> Option<Fields> {
        let fields = || {
            self.source
                .iter()
                .fold(saved::game(self.play.game()), |fields, source| source.add_to(fields))
                .under(&self.present_settings().fields())
                .with("seed", self.play.seed())
        };
        (self.play.has_moved() && !self.is_played_out()).then(fields)
    }

    fn is_played_out(&self) -> bool {
        self.play.has_moved() && self.play.game().winner().is_some()
    }

    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        let (game, Settings { players: [black, white], .. }, _) = read_kept(game)?;
        let (board, moves) = (game.board(), counted(game.played().len(), "move"));
        Ok(format!(
            "{} against {} on {}x{}, after {moves}.",
            black.label(),
            white.label().to_lowercase(),
            board.height(),
            board.width()
        ))
    }

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError> {
        self.source = Source::read(game);
        let (game, settings, seed) = read_kept(game)?;
        (self.view, self.settings) = (View::new(game.board()), settings);
        self.play.resume(game, settings.players, settings.strength, seed);
        Ok(())
    }
}
