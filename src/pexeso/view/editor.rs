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
use crate::pexeso::sets::{OpenedSets, PictureSet, SetList};
use crate::sound::SOUND_ENDINGS;
use crate::ui::{
    Align, Answer, Dialog, DialogState, DraftFate, DroppedFiles, FileRequest, Form, IfExists, Key,
    Reply, Room, Scroll, SessionAtSeat, Style, Ui,
};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

const PAIRS: Room = Room::for_list(15).wide(310, 190);
const CARDS: Room = Room::new(Size::new(570, 340), Size::new(510, 300));
const CARD_GAP: i32 = 16;
/// The back is the third of the cards that are shown.
const BACK: usize = 2;

static CARD_ENDINGS: LazyLock<Vec<&str>> =
    LazyLock::new(|| [&PICTURE_ENDINGS[..], &SOUND_ENDINGS].concat());

/// What has come of a file or a folder that the user has chosen.
enum Arrival {
    Card { card: usize, side: Side, path: PathBuf },
    Photos { sides: Vec<Side>, folder: PathBuf },
    Saved { sets: Box<OpenedSets>, path: PathBuf },
}

pub struct Editor {
    sets: Rc<RefCell<SetList>>,
    /// It always has a pair.
    draft: Draft,
    selected: usize,
    scroll: Scroll,
    cards: [CardEditor; 3],
    arrival: Reply<Arrival>,
    folder: PathBuf,
    has_changes: bool,
    has_tried_saving: bool,
    fate: DraftFate,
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
            arrival: Reply::default(),
            folder,
            has_changes: false,
            has_tried_saving: false,
            fate: DraftFate::Stays,
        }
    }

    fn side(&mut self, card: usize) -> &mut Side {
        if card == BACK { &mut self.draft.back } else { &mut self.draft.pairs[self.selected][card] }
    }

    fn choose_file(&self, card: usize, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let endings: &[&str] = if card == BACK { &PICTURE_ENDINGS } else { &CARD_ENDINGS };
        let request = FileRequest::open(endings, &self.folder, move |path| {
            Ok(Arrival::Card { card, side: Side::of_file(path)?, path: path.to_owned() })
        });
        play.request_file(request, self.arrival.sequel());
    }

    fn choose_photos(&self, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let request = FileRequest::open_several(&PICTURE_ENDINGS, &self.folder, read_photos);
        play.request_file(request, self.arrival.sequel());
    }

    fn save(&self, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let draft = self.draft.clone();
        let home = std::env::home_dir().unwrap_or(self.folder.clone());
        let usual = home.join(tr!("editor-usual-name"));
        let request = FileRequest::save(&[], &usual, IfExists::GoOn, move |path| {
            draft.save(path)?;
            let sets = Box::new(OpenedSets::open(path, None)?);
            Ok(Arrival::Saved { sets, path: path.to_owned() })
        });
        play.request_file(request, self.arrival.sequel());
    }

    fn deal(&self, saved: OpenedSets, play: &mut SessionAtSeat<'_, PexesoSession>) {
        self.sets.borrow_mut().join(saved.list);
        let settings = play.contest().settings().clone();
        play.act(PexesoAction::Deal(Rc::new(saved.first), Grid::FOR_WORDS, settings));
    }

    /// The two fields come first, so that a list of words is typed with Tab and Enter alone.
    fn show_words(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let pairs = &mut self.draft.pairs;
        let mut is_typing = false;
        for (card, side) in pairs[self.selected].iter_mut().enumerate() {
            let room = area.column(card, 3, ui.px(CARD_GAP));
            let old = side.text.clone();
            if self.cards[card].show_words(ui, room, &mut side.text) {
                is_typing = true;
            }
            if old != side.text {
                self.has_changes = true;
            }
        }
        let is_begun = !pairs[self.selected].iter().all(Side::is_empty);
        if is_typing && is_begun && ui.pressed(&[Key::Enter]) {
            self.selected += 1;
            pairs.resize_with(pairs.len().max(self.selected + 1), Default::default);
            ui.focus_first();
        }
    }

    /// Returns the card for which the user asks to choose a file.
    fn show_cards(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> Option<usize> {
        let titles = area.cut_top(ui.px(30));
        self.show_words(ui, area);
        let gap = ui.px(CARD_GAP);
        let mut asking = None;
        let names = [tr!("editor-first"), tr!("editor-second"), tr!("editor-back")];
        for (card, name) in names.iter().enumerate() {
            ui.text(titles.column(card, 3, gap), Style::Strong, Align::Centre, name);
            if self.show_card(ui, area.column(card, 3, gap), card) {
                asking = Some(card);
            }
        }
        let words_row = editor_card::Places::of(ui, area.column(BACK, 3, gap)).words;
        if ui.button(words_row, &tr!("editor-other-back")) {
            self.draft.back = Side::default();
            self.draft.back_number = (self.draft.back_number + 1) % BACKS.len();
            self.has_changes = true;
        }
        asking
    }

    /// Returns whether the user asks to choose a file.
    fn show_card(&mut self, ui: &mut Ui<'_>, room: Rect, card: usize) -> bool {
        let blank = if card == BACK { Some(BACKS[self.draft.back_number]) } else { None };
        let old = self.side(card).clone();
        let mut side = old.clone();
        let asks = self.cards[card].show(ui, room, &mut side, card % 2, blank);
        let has_lost_file = old.file.is_some() && side.file.is_none();
        if has_lost_file || old.text != side.text || old.framing != side.framing {
            self.has_changes = true;
        }
        *self.side(card) = side;
        asks
    }

    /// Returns whether the user asks to add photos.
    fn show_list(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> bool {
        let add = tr!("editor-add");
        let photos = tr!("editor-add-photos");
        let join = tr!("editor-join");
        let remove = tr!("editor-remove");
        let [add_place, photos_place, join_place, remove_place] =
            ui.cut_buttons(&mut area, [&add, &photos, &join, &remove]);
        let pairs = &mut self.draft.pairs;
        let count = pairs.len();
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| draw_pair(ui, row, &pairs[index]);
        let pick = ui.drawn_list(area, &mut self.scroll, [count, 1], Some(self.selected), draw);
        if let Some(pick) = pick {
            self.selected = pick.index;
        }
        let selected = self.selected;
        let is_single = |pair: &[Side; 2]| pair[1].is_empty();
        let can_join =
            is_single(&pairs[selected]) && pairs.get(selected + 1).is_some_and(is_single);
        if ui.button(add_place, &add) {
            pairs.push(Default::default());
            self.selected = count;
            ui.focus_first();
        }
        let wants_photos = ui.button(photos_place, &photos);
        if ui.command_button(join_place, Style::Body, &join, can_join) && can_join {
            let [next, _] = pairs.remove(selected + 1);
            pairs[selected][1] = next;
        }
        if ui.button(remove_place, &remove) {
            pairs.remove(selected);
            pairs.resize_with(pairs.len().max(1), Default::default);
            self.selected = selected.min(pairs.len() - 1);
        }
        if pairs.len() != count {
            self.has_changes = true;
        }
        wants_photos
    }
}

/// There is at least one path, and each may be a folder.
fn read_photos(paths: &[PathBuf]) -> Result<Arrival, FileError> {
    let first = &paths[0];
    let folder = if first.is_dir() { first } else { first.parent().unwrap_or(first) };
    Ok(Arrival::Photos { sides: Side::of_paths(paths)?, folder: folder.to_owned() })
}

fn draw_pair(ui: &mut Ui<'_>, row: Rect, pair: &[Side; 2]) {
    // A card that is its own mate has the whole row.
    let sides = if pair[1].is_empty() { &pair[..1] } else { pair };
    for (kind, side) in sides.iter().enumerate() {
        let mut cell = row.column(kind, sides.len(), ui.px(6));
        if side.file.is_some() {
            let place = cell.cut_left(cell.height + ui.px(2));
            editor_card::draw(ui, place.centred(Size::square(row.height - ui.px(4))), side, kind);
        }
        ui.cut_text(cell, Style::Body, &printable(&side.text));
    }
}

impl Dialog<PexesoSession> for Editor {
    fn title(&self) -> Label {
        Label("editor-title")
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> Result<(), FileError> {
        play.read_dropped(files, |files| read_photos(files.paths()), self.arrival.sequel());
        Ok(())
    }

    fn draft(&self) -> Option<Game> {
        if self.has_changes { Some(self.draft.to_library()) } else { None }
    }

    fn fate_of_draft(&self) -> Option<DraftFate> {
        Some(self.fate)
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, PexesoSession>) -> DialogState {
        let Some(arrival) = self.arrival.take() else { return DialogState::Open };
        self.has_changes = true;
        match arrival {
            Arrival::Card { card, side, path } => {
                *self.side(card) = side;
                self.folder = path.parent().unwrap_or(&path).to_owned();
            }
            Arrival::Photos { sides, folder } => {
                self.draft.add_photos(sides);
                self.selected = self.selected.min(self.draft.pairs.len() - 1);
                self.folder = folder;
            }
            Arrival::Saved { sets, path } => {
                self.fate = DraftFate::Used;
                self.deal(*sets, play);
                play.notify(printable(&tr!("saved-new", path = path.display())));
                return DialogState::Closed;
            }
        }
        DialogState::Open
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        let list = form.side(PAIRS);
        let cards = form.stretching(CARDS);
        form.aside(&tr!("card-editor-advice"));
        if let Some(card) = self.show_cards(form.ui, cards) {
            self.choose_file(card, play);
        }
        if self.show_list(form.ui, list) {
            self.choose_photos(play);
        }
        // A new set is empty through no fault of the user, so it opens without a complaint.
        let is_judged = self.has_changes || self.has_tried_saving;
        let outcome = if is_judged { self.draft.check() } else { Ok(()) };
        match form.end(&tr!("command-save"), outcome) {
            Some(Answer::Accepted(())) if self.draft.check().is_ok() => self.save(play),
            Some(Answer::Accepted(())) => self.has_tried_saving = true,
            Some(Answer::Cancelled) => {
                if self.has_changes {
                    play.notify(tr!("editor-kept"));
                }
                return DialogState::Closed;
            }
            None => {}
        }
        DialogState::Open
    }
}
