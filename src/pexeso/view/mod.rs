//! Pexeso's window: the players, the table and the status line.

mod board;
mod card;
mod class_dialog;
#[cfg(test)]
mod class_tests;
mod double_click;
mod editor;
mod editor_card;
mod editor_pictures;
mod gallery;
mod language_fields;
#[cfg(test)]
mod learning_tests;
mod lesson_choice;
mod motion;
mod new_game;
mod own_sets;
mod pairs_preview;
mod pile;
mod print_dialog;
mod result;
mod results_dialog;
mod scores;
mod seats;
mod set_choice;
mod settings_dialog;
mod status;
#[cfg(test)]
mod tests;
pub(super) mod words;

use super::rules::game::{Phase, Step};
use super::session::gentle;
use super::session::play::{PexesoAction, PexesoHappening, PexesoSession};
use super::sets::draft::Draft;
use super::sets::{Content, OpenedSets, SetList};
use super::settings::Settings;
use crate::files::{FileError, InputError, printable};
use crate::gfx::Size;
use crate::keep::Fields;
use crate::messages::{Label, Language};
use crate::sound::{Cue, SpokenLanguage};
use crate::ui::{
    Answer, Command, Dialog, DroppedFiles, GameInfo, Key, MORE_MENU, Placing, Question,
    SessionAtSeat, Theme, Ui, View, WindowSpec, bars_height,
};
use board::Board;
use class_dialog::ClassDialog;
use editor::Editor;
use new_game::NewGameDialog;
use pairs_preview::PairsPreview;
use print_dialog::PrintDialog;
use results_dialog::ResultsDialog;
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
    colors: || vec![card::CARDBOARD],
    files: None,
};
const COMPACT: Size = Size::new(460, 480);
const MIN_NATURAL: Size = Size::new(560, 480);

pub struct PexesoView {
    /// It grows as folders are chosen in the New game dialog.
    sets: Rc<RefCell<SetList>>,
    board: Board,
    is_result_dismissed: bool,
    /// What New game offers again after the teddy has had its way.
    settings_before_teddy: Option<Settings>,
    /// The name of the last run's set, until the user has been told that it cannot be opened.
    lost_set: Option<String>,
}

impl PexesoView {
    /// With no `picture_size`, pictures follow the window.
    pub fn new(sets: SetList, picture_size: Option<Size>) -> Self {
        Self {
            sets: Rc::new(RefCell::new(sets)),
            board: Board::new(picture_size),
            is_result_dismissed: false,
            settings_before_teddy: None,
            lost_set: None,
        }
    }

    pub fn missing(self, lost_set: Option<String>) -> Self {
        Self { lost_set, ..self }
    }

    fn new_game_dialog(&self, play: &SessionAtSeat<'_, PexesoSession>) -> NewGameDialog {
        let mut settings = play.contest().settings();
        if settings.is_gentle
            && let Some(earlier) = &self.settings_before_teddy
        {
            settings = earlier;
        }
        NewGameDialog::new(self.sets.clone(), settings, play)
    }

    /// A child cannot read a question, so there is one only while a game is under way.
    fn begin_gently(&mut self, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let present = play.contest().settings();
        if !present.is_gentle {
            self.settings_before_teddy = Some(present.clone());
        }
        let settings = present.gentle();
        let deal = PexesoAction::Deal(play.set().clone(), gentle::next_board(play), settings);
        if play.contest().is_begun() && !play.is_played_out() {
            let question = Question {
                heading: tr!("pexeso-gentle"),
                explanation: tr!("pexeso-gentle-ends"),
                verb: tr!("dialog-start"),
            };
            play.ask_before(deal, question)
        } else {
            play.act(deal)
        }
    }
}

fn deal_again(play: &mut SessionAtSeat<'_, PexesoSession>) {
    let settings = play.contest().settings().clone();
    let grid = if gentle::is_on(play) { gentle::next_board(play) } else { play.grid() };
    play.act(PexesoAction::Deal(play.set().clone(), grid, settings))
}

fn make_heard(step: Step, play: &SessionAtSeat<'_, PexesoSession>) {
    let (card, cue) = match step {
        Step::First(card) => (card, Cue::Turn),
        Step::Second(played) if play.is_played_out() => (played.second, Cue::End),
        Step::Second(played) => {
            (played.second, if played.is_hit() { Cue::Pair } else { Cue::Turn })
        }
        Step::TurnedBack => return,
    };
    let speaker = &play.own.speaker;
    let face = &play.set().faces[card.face];
    speaker.play(cue);
    match face.content {
        Content::Sound => speaker.play_file(&face.path),
        // Its name would do the counting or the reading of the clock for the player.
        _ if face.is_puzzle() || !play.contest().settings().speaks => {}
        _ => {
            let language = if face.is_built_in() {
                SpokenLanguage::of_window(Language::present())
            } else {
                play.set().languages.0[card.face % 2]
            };
            speaker.say(&words::picture_title(face), language);
        }
    }
}

type Row = Command<PexesoView>;

impl View for PexesoView {
    type Session = PexesoSession;

    const COMMANDS: &[Row] = &[
        Row::new_game(|view, play| play.open(view.new_game_dialog(play)))
            .for_guests_as(|_, play| deal_again(play)),
        Row::settings(|_, play| play.open(SettingsDialog::new(play.contest().settings()))),
        Row::new(
            Placing::Left,
            Label("pexeso-gentle"),
            &[Key::Char('g')],
            PexesoView::begin_gently,
        )
        .pictured([include_str!("teddy.svg"); 2]),
        Row::new(MORE_MENU, Label("pexeso-pass"), &[Key::Char('p')], |_, play| {
            play.act_quietly(PexesoAction::PassTo(play.contest().game().next_player()))
        })
        .for_guests()
        .when(|_, play| {
            play.contest().game().phase() == Phase::Ready
                && play.contest().game().scores().len() > 1
        }),
        Row::new(MORE_MENU, Label("editor-title"), &[Key::Control('e')], |view, play| {
            play.open_editor(Editor::for_new_set(view.sets.clone(), play))
        }),
        Row::new(MORE_MENU, Label("print-title"), &[Key::Control('p')], |_, play| {
            play.open(PrintDialog::new(play))
        }),
        Row::new(MORE_MENU, Label("results-title"), &[Key::Control('r')], |_, play| {
            play.open(ResultsDialog::new(play))
        }),
        Row::new(MORE_MENU, Label("pupils-results"), &[], |_, play| {
            play.open(ClassDialog::new(play))
        }),
        Row::my_games(MORE_MENU),
        Row::people(MORE_MENU),
        Row::guests(MORE_MENU),
        Row::language(MORE_MENU),
        Row::full_screen(MORE_MENU),
    ];

    fn for_guest(&self, _: bool) -> Self {
        Self {
            sets: self.sets.clone(),
            board: Board::new(None),
            is_result_dismissed: false,
            settings_before_teddy: None,
            lost_set: None,
        }
    }

    fn sit_down(&mut self, play: &SessionAtSeat<'_, PexesoSession>) {
        self.board.hear(PexesoHappening::Dealt, play);
    }

    fn help(_: &PexesoSession) -> String {
        tr!("pexeso-help")
    }

    fn window(&self, play: &PexesoSession) -> WindowSpec {
        let board = self.board.natural_size(play);
        let settings = play.contest().settings();
        let width = board.width.max(MIN_NATURAL.width);
        let seats = scores::height(&Theme::default(), width, settings.players.len());
        let height = board.height + seats + bars_height(status::lines(settings));
        WindowSpec::new(INFO.title, Size::new(width, height.max(MIN_NATURAL.height)), COMPACT)
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        if let Some(name) = self.lost_set.take() {
            play.notify(printable(&tr!("set-last-gone", name)));
        }
        let settings = play.contest().settings().clone();
        let [_, mut table, bottom] = ui.table_areas(status::lines(&settings));
        let seats = table.cut_top(scores::height(ui.theme, table.width, settings.players.len()));
        // The board comes first, so that it has the keyboard at the start.
        for action in self.board.show(ui, table, play) {
            play.own.notice = None;
            play.act_quietly(action);
        }
        if self.board.has_ended(play) && !self.is_result_dismissed {
            match result::show(ui, table, play) {
                Some(Answer::Accepted(())) => deal_again(play),
                Some(Answer::Cancelled) => self.is_result_dismissed = true,
                None => {}
            }
        }
        // A small child clicks on faces for the fun of it.
        if let Some(player) = scores::show(ui, seats, play.contest(), play.set())
            && !gentle::is_on(play)
        {
            play.act_quietly(PexesoAction::PassTo(player));
        }
        status::show(ui, bottom, play);
    }

    fn hear(&mut self, happening: &PexesoHappening, play: &SessionAtSeat<'_, PexesoSession>) {
        if *happening == PexesoHappening::Dealt {
            self.is_result_dismissed = false;
        }
        self.board.hear(*happening, play);
        if let &PexesoHappening::Turned(step) = happening {
            make_heard(step, play);
        }
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> Result<(), FileError> {
        let dialog = self.new_game_dialog(play);
        let choose = |own: OpenedSets, play: &mut SessionAtSeat<'_, PexesoSession>| {
            play.open(dialog.choosing(own))
        };
        play.read_dropped_text(files, set_choice::read_dropped, |own, play| {
            if own.needs_preview() {
                PairsPreview::open(own, play, choose);
            } else {
                choose(own, play);
            }
        });
        Ok(())
    }

    fn editor_of(&self, draft: &Fields) -> Result<Box<dyn Dialog<PexesoSession>>, InputError> {
        let draft = Draft::of_library(draft, &tr!("editor-usual-name"))?;
        Ok(Box::new(Editor::resumed(self.sets.clone(), draft)))
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }
}
