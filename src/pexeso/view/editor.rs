//! The set editor: pairs of photos, words and sounds, and their back.

use super::editor_card::{self, CardEditor};
use super::editor_pictures::BuiltInPictures;
use super::set_choice::folder_near;
use super::{language_fields, own_sets};
use crate::files::{FileError, printable};
use crate::gfx::{PICTURE_ENDINGS, Rect, Size};
use crate::library::Game;
use crate::messages::{Label, sentence};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::session::results;
use crate::pexeso::sets::draft::{BACKS, Draft, MAX_CELL_LETTERS, Side};
use crate::pexeso::sets::{MySets, OpenedSets, SetList};
use crate::sound::SOUND_ENDINGS;
use crate::ui::{
    Align, Answer, Dialog, DialogState, DraftFate, DroppedFiles, FileRequest, FileWork, Form,
    IfExists, Key, Reply, Room, Scroll, SessionAtSeat, Style, TextField, Thumbnails, Ui,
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
/// The longer side of a photo, in pixels, for a row of the list and for a card.
const SMALL_SIDE: u32 = 160;
const LARGE_SIDE: u32 = 800;
const MOST_SMALL_PHOTOS: usize = 200;
const MOST_LARGE_PHOTOS: usize = 8;

static CARD_ENDINGS: LazyLock<Vec<&str>> =
    LazyLock::new(|| [&PICTURE_ENDINGS[..], &SOUND_ENDINGS].concat());

/// What has come of a file or a folder that the user has chosen.
enum Arrival {
    Card { card: usize, side: Side, path: PathBuf },
    Photos { sides: Vec<Side>, folder: PathBuf },
    BuiltIn(Vec<Side>),
    Saved(Result<Box<SavedSet>, FileError>),
}

struct SavedSet {
    saved: OpenedSets,
    /// That of the set whose place it has taken.
    old_name: Option<String>,
}

type Sequel = Box<dyn FnOnce(OpenedSets, &mut SessionAtSeat<'_, PexesoSession>)>;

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
    name: TextField,
    /// Each with the place that it had. The last was removed last.
    removed: Vec<(usize, [Side; 2])>,
    small_photos: Thumbnails,
    large_photos: Thumbnails,
    /// Why it could not be saved.
    trouble: Option<FileError>,
    /// With none, the saved set is dealt.
    sequel: Option<Sequel>,
}

impl Editor {
    /// It begins empty, unless the present set is a folder or a list of the user's own that is not
    /// among My sets yet. What it saves never replaces a set.
    pub fn for_new_set(
        sets: Rc<RefCell<SetList>>,
        play: &SessionAtSeat<'_, PexesoSession>,
    ) -> Self {
        let set = play.set();
        let draft = if own_sets::is_outside(set, own_sets::my_sets(play).as_ref()) {
            Draft::copy_of(set)
        } else {
            Draft::new(tr!("editor-usual-name"))
        };
        Self::of(sets, draft, folder_near(set))
    }

    /// The `sequel` gets the saved set.
    pub fn then(
        self,
        sequel: impl FnOnce(OpenedSets, &mut SessionAtSeat<'_, PexesoSession>) + 'static,
    ) -> Self {
        Self { sequel: Some(Box::new(sequel)), ..self }
    }

    /// Goes on with a draft from the library, at its last pair.
    pub fn resumed(sets: Rc<RefCell<SetList>>, draft: Draft) -> Self {
        let last_file = draft.pairs.iter().flatten().rev().find_map(|side| side.file.as_ref());
        let last_file = last_file.filter(|file| !file.is_built_in());
        let folder = last_file.and_then(|file| file.path.parent()).map(Path::to_owned);
        let folder = folder.or_else(std::env::home_dir).unwrap_or(".".into());
        let selected = draft.pairs.len() - 1;
        Self { selected, has_changes: true, ..Self::of(sets, draft, folder) }
    }

    /// Its choosers begin in the `folder`.
    pub fn of(sets: Rc<RefCell<SetList>>, draft: Draft, folder: PathBuf) -> Self {
        let read_small = |path: &Path| Side::read_photo(path, SMALL_SIDE);
        let read_large = |path: &Path| Side::read_photo(path, LARGE_SIDE);
        Self {
            name: TextField::new(&draft.name, MAX_CELL_LETTERS),
            removed: Vec::new(),
            small_photos: Thumbnails::new(read_small, MOST_SMALL_PHOTOS),
            large_photos: Thumbnails::new(read_large, MOST_LARGE_PHOTOS),
            trouble: None,
            sequel: None,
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
        let present = self.draft.photos();
        let read = move |paths: &[PathBuf]| read_photos(paths, &present);
        let request = FileRequest::open_several(&PICTURE_ENDINGS, &self.folder, read);
        play.request_file(request, self.arrival.sequel());
    }

    fn choose_built_in(&self, play: &mut SessionAtSeat<'_, PexesoSession>) {
        match BuiltInPictures::new() {
            Ok(pictures) => play.ask(pictures, self.arrival.sequel_as(Arrival::BuiltIn)),
            Err(error) => play.notify(error),
        }
    }

    fn save(&self, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let Some(my_sets) = own_sets::my_sets(play) else { return self.save_elsewhere(play) };
        let draft = self.draft.clone();
        let work = FileWork::write(&my_sets.folder(), move |_| {
            let old_name = draft.replaces.as_deref().and_then(MySets::name_of);
            let saved = OpenedSets::open(&my_sets.save(&draft)?, None)?;
            Ok(Box::new(SavedSet { saved, old_name }))
        });
        play.wait_for(work, self.arrival.sequel_as(Arrival::Saved));
    }

    /// For a user who has no data folder.
    fn save_elsewhere(&self, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let draft = self.draft.clone();
        let home = std::env::home_dir().unwrap_or(self.folder.clone());
        let usual = home.join(draft.name.replace('/', " "));
        let request = FileRequest::save(&[], &usual, IfExists::GoOn, move |path| {
            draft.save(path, None)?;
            let saved = OpenedSets::open(path, None)?;
            Ok(Arrival::Saved(Ok(Box::new(SavedSet { saved, old_name: None }))))
        });
        play.request_file(request, self.arrival.sequel());
    }

    fn finish(
        &mut self,
        SavedSet { saved, old_name }: SavedSet,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        self.fate = DraftFate::Used;
        let replaced = self.draft.replaces.as_deref();
        let new_name = saved.first.name();
        let former_name = old_name.filter(|name| name != new_name);
        if let Some(name) = &former_name {
            results::follow_renaming(&play.own.library, name, &saved.first);
        }
        if let Some(old) = replaced
            && (former_name.is_some() || saved.first.own_path() != Some(old))
        {
            self.sets.borrow_mut().forget(old);
        }
        self.sets.borrow_mut().join(saved.list.only(0));
        // A game cannot go on with files that have changed under it.
        let is_on_table = replaced.is_some() && play.set().own_path() == replaced;
        if is_on_table || self.sequel.is_none() {
            let settings = play.contest().settings().clone();
            let grid = if is_on_table { play.grid() } else { Grid::FOR_WORDS };
            play.act(PexesoAction::Deal(Rc::new(saved.first.clone()), grid, settings));
        }
        play.notify(printable(&tr!("saved-new", path = saved.first.name())));
        if let Some(sequel) = self.sequel.take() {
            sequel(saved, play);
        }
    }

    fn add_pairs(&mut self, sides: Vec<Side>) {
        if sides.is_empty() {
            return;
        }
        let count = sides.len();
        self.draft.add_photos(sides);
        self.selected = self.draft.pairs.len() - count;
    }

    fn remove_pair(&mut self) {
        let pairs = &mut self.draft.pairs;
        let pair = pairs.remove(self.selected);
        if !pair.iter().all(Side::is_empty) {
            self.removed.push((self.selected, pair));
        }
        pairs.resize_with(pairs.len().max(1), Default::default);
        self.selected = self.selected.min(pairs.len() - 1);
        self.has_changes = true;
    }

    fn put_pair_back(&mut self) {
        let Some((place, pair)) = self.removed.pop() else { return };
        let pairs = &mut self.draft.pairs;
        if pairs.len() == 1 && pairs[0].iter().all(Side::is_empty) {
            pairs.clear();
        }
        self.selected = place.min(pairs.len());
        pairs.insert(self.selected, pair);
    }

    fn show_name_and_languages(&mut self, form: &mut Form<'_, '_>) {
        let languages_before = self.draft.languages;
        form.row(&tr!("people-name"));
        form.text_field(&mut self.name);
        language_fields::show(form, &mut self.draft.languages);
        if self.name.text() != self.draft.name || self.draft.languages != languages_before {
            self.draft.name = self.name.text().to_owned();
            self.has_changes = true;
        }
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
        let shown = self.draft.pairs[self.selected].iter().chain([&self.draft.back]);
        self.large_photos.want(shown.filter_map(Side::photo).map(Path::to_owned).collect());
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
            self.draft.chosen_back = Some((self.draft.back_number() + 1) % BACKS.len());
            self.has_changes = true;
        }
        asking
    }

    /// Returns whether the user asks to choose a file.
    fn show_card(&mut self, ui: &mut Ui<'_>, room: Rect, card: usize) -> bool {
        let blank = if card == BACK { Some(BACKS[self.draft.back_number()]) } else { None };
        let old = self.side(card).clone();
        let mut side = old.clone();
        let photo = side.photo().and_then(|path| self.large_photos.get(path));
        let asks = self.cards[card].show(ui, room, &mut side, card % 2, blank, photo);
        let has_lost_file = old.file.is_some() && side.file.is_none();
        if has_lost_file || old.text != side.text || old.framing != side.framing {
            self.has_changes = true;
        }
        *self.side(card) = side;
        asks
    }

    fn show_list(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        let add = tr!("editor-add");
        let join = tr!("editor-join");
        let photos = tr!("editor-add-photos");
        let built_in = tr!("editor-add-built-in");
        let remove = tr!("editor-remove");
        let put_back = tr!("editor-put-back");
        let [add_place, join_place, photos_place, built_in_place, remove_place, put_back_place] =
            ui.cut_buttons(&mut area, [&add, &join, &photos, &built_in, &remove, &put_back]);
        let pairs = &mut self.draft.pairs;
        let count = pairs.len();
        let photos_in_view = RefCell::new(Vec::new());
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            let paths = pairs[index].iter().filter_map(Side::photo).map(Path::to_owned);
            photos_in_view.borrow_mut().extend(paths);
            draw_pair(ui, row, &pairs[index], &self.small_photos);
        };
        let is_deleted = ui.has_focus_next() && ui.pressed(&[Key::Delete]);
        let pick = ui.drawn_list(area, &mut self.scroll, [count, 1], Some(self.selected), draw);
        self.small_photos.want(photos_in_view.into_inner());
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
        if ui.command_button(join_place, Style::Body, &join, can_join) && can_join {
            let [next, _] = pairs.remove(selected + 1);
            pairs[selected][1] = next;
        }
        if pairs.len() != count {
            self.has_changes = true;
        }
        if ui.button(photos_place, &photos) {
            self.choose_photos(play);
        }
        if ui.button(built_in_place, &built_in) {
            self.choose_built_in(play);
        }
        if ui.button(remove_place, &remove) || is_deleted {
            self.remove_pair();
        }
        if ui.command_button(put_back_place, Style::Body, &put_back, !self.removed.is_empty()) {
            self.put_pair_back();
        }
    }
}

/// There is at least one path, and each may be a folder.
fn read_photos(paths: &[PathBuf], present: &[PathBuf]) -> Result<Arrival, FileError> {
    let first = &paths[0];
    let folder = if first.is_dir() { first } else { first.parent().unwrap_or(first) };
    Ok(Arrival::Photos { sides: Side::of_paths(paths, present)?, folder: folder.to_owned() })
}

fn draw_pair(ui: &mut Ui<'_>, row: Rect, pair: &[Side; 2], photos: &Thumbnails) {
    // A card that is its own mate has the whole row.
    let sides = if pair[1].is_empty() { &pair[..1] } else { pair };
    for (kind, side) in sides.iter().enumerate() {
        let mut cell = row.column(kind, sides.len(), ui.px(6));
        if side.file.is_some() {
            let place = cell.cut_left(cell.height + ui.px(2));
            let square = place.centred(Size::square(row.height - ui.px(4)));
            let photo = side.photo().and_then(|path| photos.get(path));
            editor_card::draw(ui, square, side, kind, photo);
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
        let present = self.draft.photos();
        let read = move |files: &DroppedFiles| read_photos(files.paths(), &present);
        play.read_dropped(files, read, self.arrival.sequel());
        Ok(())
    }

    fn draft(&self) -> Option<Game> {
        if self.has_changes { Some(self.draft.to_library()) } else { None }
    }

    fn fate_of_draft(&self) -> Option<DraftFate> {
        Some(self.fate)
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, PexesoSession>) -> DialogState {
        self.small_photos.advance();
        self.large_photos.advance();
        let Some(arrival) = self.arrival.take() else { return DialogState::Open };
        self.has_changes = true;
        self.trouble = None;
        match arrival {
            Arrival::Card { card, side, path } => {
                *self.side(card) = side;
                self.folder = path.parent().unwrap_or(&path).to_owned();
            }
            Arrival::Photos { sides, folder } => {
                self.add_pairs(sides);
                self.folder = folder;
            }
            Arrival::BuiltIn(sides) => self.add_pairs(sides),
            Arrival::Saved(Err(error)) => self.trouble = Some(error),
            Arrival::Saved(Ok(saved)) => {
                self.finish(*saved, play);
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
        self.show_list(form.ui, list, play);
        self.show_name_and_languages(&mut form);
        if let Some(error) = &self.trouble {
            form.objection(&printable(&sentence(error)));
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
