//! Pexeso's window: the players, the table and the status line.

mod board;
mod card;
mod double_click;
mod gallery;
mod motion;
mod new_game;
mod result;
mod scores;
mod settings_dialog;
mod status;
#[cfg(test)]
mod tests;

use super::rules::game::Phase;
use super::session::play::{PexesoAction, PexesoHappening, PexesoSession};
use super::sets::SetList;
use crate::gfx::Size;
use crate::messages::Label;
use crate::ui::{
    Answer, Command, GameInfo, Key, MORE_MENU, Seated, Theme, Ui, View, WindowSpec, bars_height,
};
use board::Board;
use new_game::NewGameDialog;
use settings_dialog::SettingsDialog;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

pub const INFO: GameInfo = GameInfo {
    program: "xpexeso",
    class: "XPexeso",
    title: Label("pexeso-title"),
    motto: Label("pexeso-motto"),
    icon: include_str!("icon.svg"),
    help: Label("pexeso-help"),
    colors: || vec![card::CARDBOARD],
};
const COMPACT: Size = Size::new(460, 480);
const MIN_NATURAL: Size = Size::new(560, 480);

pub struct PexesoView {
    /// It grows as folders are chosen in the New game dialog.
    sets: Rc<RefCell<SetList>>,
    board: Board,
    is_result_dismissed: bool,
}

impl PexesoView {
    /// With no `picture_size`, pictures follow the window.
    pub fn new(sets: SetList, picture_size: Option<Size>) -> Self {
        Self {
            sets: Rc::new(RefCell::new(sets)),
            board: Board::new(picture_size),
            is_result_dismissed: false,
        }
    }
}

type Row = Command<PexesoView>;

impl View for PexesoView {
    type Session = PexesoSession;

    const COMMANDS: &[Row] = &[
        Row::new_game(|view, play| play.open(NewGameDialog::new(view.sets.clone(), play))),
        Row::settings(|_, play| play.open(SettingsDialog::new(play.contest().settings()))),
        Row::new(MORE_MENU, Label("pexeso-pass"), &[Key::Char('p')], |_, play| {
            play.act(PexesoAction::PassTo(play.contest().game().next_player()))
        })
        .when(|_, play| {
            play.contest().game().phase() == Phase::Ready
                && play.contest().game().scores().len() > 1
        }),
        Row::full_screen(MORE_MENU),
    ];

    fn window(&self, play: &PexesoSession) -> WindowSpec {
        let (board, settings) = (self.board.natural_size(play), play.contest().settings());
        let width = board.width.max(MIN_NATURAL.width);
        let seats = scores::height(&Theme::default(), width, settings.players.len());
        let height = board.height + seats + bars_height(status::lines(settings));
        WindowSpec::new(INFO.title, Size::new(width, height.max(MIN_NATURAL.height)), COMPACT)
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, PexesoSession>) {
        let settings = play.contest().settings().clone();
        let [_, mut table, bottom] = ui.table_areas(status::lines(&settings));
        let seats = table.cut_top(scores::height(ui.theme, table.width, settings.players.len()));
        // The board comes first, so that it has the keyboard at the start.
        for place in self.board.show(ui, table, play) {
            play.act(PexesoAction::Touch(place));
        }
        if self.board.has_ended(play) && !self.is_result_dismissed {
            match result::show(ui, table, play) {
                Some(Answer::Accepted(())) => {
                    play.act(PexesoAction::Deal(play.set().clone(), play.grid(), settings))
                }
                Some(Answer::Cancelled) => self.is_result_dismissed = true,
                None => {}
            }
        }
        if let Some(player) = scores::show(ui, seats, play.contest()) {
            play.act(PexesoAction::PassTo(player));
        }
        status::show(ui, bottom, play);
    }

    fn hear(&mut self, happening: &PexesoHappening, play: &Seated<'_, PexesoSession>) {
        self.is_result_dismissed &= *happening != PexesoHappening::Dealt;
        self.board.hear(*happening, play);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }
}
