//! The set editor: pairs of photos, words and sounds, and their back.

use super::editor_card::{self, CardEditor};
use super::set_choice::folder_near;
use crate::files::{FileError, printable};
use crate::gfx::{PICTURE_ENDINGS, Rect, Size};
use crate::library::Game;
use crate::messages::Label;
use crate::pexeso::rules::Grid;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::sets::draft::{BACKS, Draft, Side};
use crate::pexeso::sets::{PictureSet, SetList};
use crate::sound::SOUND_ENDINGS;
use crate::ui::{
    Align, Answer, Dialog, DraftFate, FileChooser, FileReading, Key, Purpose, Scroll,
    SessionAtSeat, Style, Ui, WindowSpec,
};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("editor-title"), Size::new(920, 520), Size::new(860, 460));
/// The back is the third of the cards that are shown.
const BACK: usize = 2;

static CARD_ENDINGS: LazyLock<Vec<&str>> =
    LazyLock::new(|| [&PICTURE_ENDINGS[..], &SOUND_ENDINGS].concat());

/// What a file or a folder is being chosen for.
#[derive(Clone, Copy)]
enum FileUse {
    Card(usize),
    Photos,
    Saving,
}

pub struct Editor {
    sets: Rc<RefCell<SetList>>,
    /// It always has a pair.
    draft: Draft,
    selected: usize,
    scroll: Scroll,
    cards: [CardEditor; 3],
    chooser: Option<(FileUse, FileChooser)>,
    /// Of the file that the chooser has given for a card.
    reading: Option<FileReading<Side>>,
    folder: PathBuf,
    has_changes: bool,
    has_tried_saving: bool,
    is_saved: bool,
}

impl Editor {
    pub fn new(sets: Rc<RefCell<SetList>>, set: &PictureSet) -> Self {
        Self::of(sets, Draft::new(set), folder_near(set))
    }

    /// Goes on with a draft from the library, at its last pair.
    pub fn resumed(sets: Rc<RefCell<SetList>>, draft: Draft) -> Self {
        let last_file = draft.pairs.iter().flatten().rev().find_map(|side| side.file.as_ref());
        let folder = last_file.and_then(|file| file.path.parent()).map(Path::to_owned);
        let folder = folder.or_else(std::env::home_dir).unwrap_or(".".into());
        let selected = draft.pairs.len() - 1;
        Self { selected, has_changes: true, ..Self::of(sets, draft, folder) }
    }

    fn of(sets: Rc<RefCell<SetList>>, draft: Draft, folder: PathBuf) -> Self {
        Self {
            sets,
            draft,
            selected: 0,
            scroll: Scroll::default(),
            cards: Default::default(),
            chooser: None,
            reading: None,
            folder,
            has_changes: false,
            has_tried_saving: false,
            is_saved: false,
        }
    }

    fn side(&mut self, card: usize) -> &mut Side {
        if card == BACK { &mut self.draft.back } else { &mut self.draft.pairs[self.selected][card] }
    }

    fn choose(&mut self, file_use: FileUse) {
        let chooser = match file_use {
            FileUse::Card(BACK) => FileChooser::new(Purpose::Open, &PICTURE_ENDINGS, &self.folder),
            FileUse::Card(_) => FileChooser::new(Purpose::Open, &CARD_ENDINGS, &self.folder),
            FileUse::Photos => FileChooser::new(Purpose::Folder, &PICTURE_ENDINGS, &self.folder),
            FileUse::Saving => {
                let folder = std::env::home_dir().unwrap_or(self.folder.clone());
                FileChooser::new(Purpose::Save, &["/"], &folder)
                    .offering(&folder.join(tr!("editor-usual-name")))
            }
        };
        self.chooser = Some((file_use, chooser));
    }

    fn follow_reading(&mut self) {
        let Some(outcome) = FileReading::take_finished(&mut self.reading) else { return };
        let Some((FileUse::Card(card), chooser)) = &mut self.chooser else { return };
        let card = *card;
        match outcome {
            Ok(side) => {
                *self.side(card) = side;
                self.has_changes = true;
                self.chooser = None;
            }
            Err(error) => chooser.complain(error),
        }
    }

    fn add_photos(&mut self, folder: &Path) -> Result<(), FileError> {
        self.draft.add_photos(folder)?;
        self.selected = self.selected.min(self.draft.pairs.len() - 1);
        self.folder = folder.to_owned();
        self.has_changes = true;
        Ok(())
    }

    fn save_and_deal(
        &mut self,
        path: &Path,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> Result<(), FileError> {
        self.draft.save(path)?;
        let own = SetList::open(Some(path))?;
        let set = own.load(0)?;
        self.is_saved = true;
        self.has_changes = true;
        self.sets.borrow_mut().join(own);
        let settings = play.contest().settings().clone();
        play.act(PexesoAction::Deal(Rc::new(set), Grid::FOR_WORDS, settings));
        play.notify(printable(&tr!("saved-new", path = path.display())));
        Ok(())
    }

    fn show_chooser(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        if let Some(reading) = &self.reading {
            if reading.show(ui) {
                self.reading = None;
            }
            return;
        }
        let Some((file_use, chooser)) = &mut self.chooser else { return };
        let file_use = *file_use;
        let Some(answer) = chooser.show(ui) else { return };
        let Answer::Accepted(path) = answer else { return self.chooser = None };
        let outcome = match file_use {
            FileUse::Card(_) => {
                self.folder = path.parent().unwrap_or(&path).to_owned();
                self.reading = Some(FileReading::start(&path, Side::of_file));
                return;
            }
            FileUse::Photos => self.add_photos(&path),
            FileUse::Saving => self.save_and_deal(&path, play),
        };
        match (outcome, &mut self.chooser) {
            (Err(error), Some((_, chooser))) => chooser.complain(error),
            _ => self.chooser = None,
        }
    }

    /// The two fields come first, so that a list of words is typed with Tab and Enter alone.
    fn show_words(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let pairs = &mut self.draft.pairs;
        let mut is_typing = false;
        for (card, side) in pairs[self.selected].iter_mut().enumerate() {
            let room = area.column(card, 3, ui.px(16));
            let old = side.text.clone();
            is_typing |= self.cards[card].show_words(ui, room, &mut side.text);
            self.has_changes |= old != side.text;
        }
        let is_begun = !pairs[self.selected].iter().all(Side::is_empty);
        if is_typing && is_begun && ui.pressed(&[Key::Enter]) {
            self.selected += 1;
            pairs.resize_with(pairs.len().max(self.selected + 1), Default::default);
            ui.focus_first();
        }
    }

    fn show_cards(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let titles = area.cut_top(ui.px(30));
        self.show_words(ui, area);
        for (card, title) in
            [tr!("editor-first"), tr!("editor-second"), tr!("editor-back")].iter().enumerate()
        {
            ui.text(titles.column(card, 3, ui.px(16)), Style::Strong, Align::Centre, title);
            let room = area.column(card, 3, ui.px(16));
            let blank = (card == BACK).then_some(BACKS[self.draft.back_number]);
            let mut side = self.side(card).clone();
            if self.cards[card].show(ui, room, &mut side, card % 2, blank) {
                self.choose(FileUse::Card(card));
            }
            let old = std::mem::replace(self.side(card), side.clone());
            self.has_changes |= old.file.is_some() != side.file.is_some();
            self.has_changes |= (old.text, old.framing) != (side.text, side.framing);
            if card == BACK
                && ui.button(
                    Rect { y: room.bottom() - ui.px(106), height: ui.px(30), ..room },
                    &tr!("editor-other-back"),
                )
            {
                (self.draft.back, self.draft.back_number) =
                    (Side::default(), (self.draft.back_number + 1) % BACKS.len());
                self.has_changes = true;
            }
        }
    }

    fn show_list(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let [lower, upper] = [(); 2].map(|()| area.cut_bottom(ui.px(38)).cut_bottom(ui.px(30)));
        let pairs = &mut self.draft.pairs;
        let pick = ui.drawn_list(
            area,
            &mut self.scroll,
            [pairs.len(), 1],
            Some(self.selected),
            |ui, index, row| {
                for (kind, side) in pairs[index].iter().enumerate() {
                    let mut cell = row.column(kind, 2, ui.px(6));
                    if side.file.is_some() {
                        editor_card::draw(
                            ui,
                            cell.cut_left(cell.height + ui.px(2))
                                .centred(Size::square(row.height - ui.px(4))),
                            side,
                            kind,
                        );
                    }
                    ui.text(cell, Style::Body, Align::Left, &printable(&side.text));
                }
            },
        );
        self.selected = pick.map_or(self.selected, |pick| pick.index);
        let selected = self.selected;
        let count = pairs.len();
        let is_single = |pair: &[Side; 2]| pair[1].is_empty();
        let can_join =
            is_single(&pairs[selected]) && pairs.get(selected + 1).is_some_and(is_single);
        let place = |row: Rect, column: usize| row.column(column, 2, ui.theme.px(6));
        let [add, photos, join, remove] =
            [place(upper, 0), place(upper, 1), place(lower, 0), place(lower, 1)];
        if ui.button(add, &tr!("editor-add")) {
            pairs.push(Default::default());
            self.selected = count;
            ui.focus_first();
        }
        let wants_photos = ui.button(photos, &tr!("editor-add-photos"));
        if ui.command_button(join, Style::Body, &tr!("editor-join"), can_join) && can_join {
            let [next, _] = pairs.remove(selected + 1);
            pairs[selected][1] = next;
        }
        if ui.button(remove, &tr!("editor-remove")) {
            pairs.remove(selected);
            pairs.resize_with(pairs.len().max(1), Default::default);
            self.selected = selected.min(pairs.len() - 1);
        }
        self.has_changes |= pairs.len() != count;
        if wants_photos {
            self.choose(FileUse::Photos);
        }
    }
}

impl Dialog<PexesoSession> for Editor {
    fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(WINDOW, |(_, chooser)| chooser.window())
    }

    fn draft(&self) -> Option<Game> {
        self.has_changes.then(|| self.draft.to_library())
    }

    fn fate_of_draft(&self) -> DraftFate {
        if self.is_saved { DraftFate::Used } else { DraftFate::Stays }
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, PexesoSession>) -> bool {
        self.follow_reading();
        false
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, PexesoSession>) -> Option<()> {
        if self.chooser.is_some() {
            self.show_chooser(ui, play);
            return self.is_saved.then_some(());
        }
        let (mut body, footer) = ui.dialog_areas();
        let list = body.cut_left(ui.px(310)).cut_left(ui.px(290));
        ui.note(
            body.cut_bottom(ui.px(30)).cut_bottom(ui.px(20)),
            Style::Small,
            Align::Centre,
            &tr!("card-editor-advice"),
        );
        self.show_cards(ui, body);
        self.show_list(ui, list);
        // A new set is empty through no fault of the user, so it opens without a complaint.
        let is_judged = self.has_changes || self.has_tried_saving;
        let outcome = if is_judged { self.draft.check() } else { Ok(()) };
        match ui.dialog_footer(footer, &tr!("command-save"), outcome)? {
            Answer::Accepted(()) if self.draft.check().is_ok() => self.choose(FileUse::Saving),
            Answer::Accepted(()) => self.has_tried_saving = true,
            Answer::Cancelled => {
                if self.has_changes {
                    play.notify(tr!("editor-kept"));
                }
                return Some(());
            }
        }
        None
    }
}
