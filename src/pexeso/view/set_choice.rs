//! The upper part of New game: the sets, a file or a folder of the user's own, and how the chosen set is made.

use super::editor::Editor;
use super::gallery::{Gallery, Group};
use super::lesson_choice::LessonChoice;
use super::own_sets::{self, SetCommand};
use super::pairs_preview::{self, PairsPreview};
use crate::files::{Decoded, FileError, printable};
use crate::gfx::{PICTURE_ENDINGS, Size};
use crate::messages::{AnyError, Language, sentence};
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::sets::draft::Draft;
use crate::pexeso::sets::{
    LIST_ENDINGS, Listing, MySets, OpenedSets, PictureSet, Reading, SetList,
};
use crate::sound::SpokenLanguage;
use crate::ui::{DroppedFiles, FileRequest, FileWork, Form, Key, Reply, Room, SessionAtSeat};
use encoding_rs::Encoding;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const GALLERY: Room = Room::new(Size::new(800, 250), Size::new(700, 150));
/// For the bold words of the chosen tab. With more, their row would not fit a small screen.
const TAB_PADDING: i32 = 4;

/// Where a set can come from, besides the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Pictures,
    Words,
    Clipboard,
}

/// What a worker has read.
enum Arrival {
    Own(OpenedSets),
    /// A word list whose pairs the user is to see.
    ToPreview(Result<OpenedSets, FileError>),
    Previewed(OpenedSets),
    Picked(usize, Result<PictureSet, FileError>),
    /// The chosen set, made in another way.
    Remade(Reading, Result<PictureSet, FileError>),
    ToEdit(Result<PictureSet, FileError>),
    Saved(OpenedSets),
    Exported(String),
    Deleted(Result<PathBuf, FileError>),
    Restored(Result<SetList, FileError>),
}

pub struct SetChoice {
    sets: Rc<RefCell<SetList>>,
    gallery: Gallery,
    index: usize,
    set: Result<Rc<PictureSet>, FileError>,
    lesson: Option<LessonChoice>,
    arrival: Reply<Arrival>,
    folder: PathBuf,
    /// Why the last work on a file has failed.
    complaint: Option<FileError>,
    /// What came of the last button beside the user's sets.
    news: Option<String>,
    /// The one that the gallery shows.
    group: Group,
    my_sets: Option<MySets>,
    listing: Option<FileWork<Listing>>,
    can_restore: bool,
}

/// Where a chooser begins.
pub fn folder_near(set: &PictureSet) -> PathBuf {
    let own = set.own_path().and_then(|path| path.ancestors().find(|path| path.is_dir()));
    // What is saved among the user's sets would move away with them.
    let own = own.filter(|folder| !MySets::could_have(folder));
    own.map(Path::to_owned).or_else(std::env::home_dir).unwrap_or(".".into())
}

pub fn read_dropped(
    files: &DroppedFiles,
    encoding: Option<&'static Encoding>,
) -> Result<Decoded<OpenedSets>, FileError> {
    OpenedSets::decode_any(files.paths(), encoding)
}

impl SetChoice {
    pub fn new(sets: Rc<RefCell<SetList>>, play: &SessionAtSeat<'_, PexesoSession>) -> Self {
        let set = play.set();
        let index = sets.borrow_mut().find(&set.origin).unwrap_or(0);
        let mut choice = Self {
            sets,
            gallery: Gallery::default(),
            index,
            set: Ok(set.clone()),
            lesson: None,
            arrival: Reply::default(),
            folder: folder_near(set),
            complaint: None,
            news: None,
            group: Group::Pictures,
            my_sets: own_sets::my_sets(play),
            listing: None,
            can_restore: false,
        };
        choice.select(index, Ok(set.clone()));
        choice.list_my_sets();
        choice
    }

    fn list_my_sets(&mut self) {
        self.listing = self.my_sets.clone().map(own_sets::list);
        let outcome = self.listing.as_ref().and_then(FileWork::wait_a_moment);
        self.take_listing(outcome);
    }

    fn take_listing(&mut self, outcome: Option<Result<Listing, FileError>>) {
        let Some(outcome) = outcome else { return };
        let listing = outcome.unwrap_or_default();
        self.listing = None;
        self.can_restore = listing.has_deleted;
        for list in listing.sets {
            self.sets.borrow_mut().join(list);
        }
    }

    pub fn set(&self) -> Result<Rc<PictureSet>, AnyError> {
        // The footer has no room for a whole path, and must not lose the cause.
        let shortened = |error: FileError| {
            let skipped = error.path.iter().count().saturating_sub(2);
            error.input_error.in_file(&error.path.iter().skip(skipped).collect::<PathBuf>())
        };
        if let Some(lesson) = &self.lesson {
            lesson.span()?;
        }
        Ok(self.set.clone().map_err(shortened)?)
    }

    /// Takes what the workers have read. Returns whether there is another set now.
    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, PexesoSession>) -> bool {
        self.gallery.advance();
        let listing = self.listing.as_ref().and_then(FileWork::take_outcome);
        self.take_listing(listing);
        let Some(arrival) = self.arrival.take() else { return false };
        match arrival {
            Arrival::Own(opened) if !opened.needs_preview() => self.choose_own(opened),
            Arrival::Previewed(opened) => self.choose_own(opened),
            Arrival::Own(opened) | Arrival::ToPreview(Ok(opened)) => {
                PairsPreview::open(opened, play, self.arrival.sequel_as(Arrival::Previewed));
                return false;
            }
            Arrival::ToEdit(Ok(set)) => {
                self.open_editor(Draft::of_set(&set, self.my_sets.as_ref()), play);
                return false;
            }
            Arrival::Saved(saved) => {
                // A set that has a new name has left its place in the list.
                self.gallery = Gallery::default();
                self.choose_own(saved);
            }
            Arrival::Exported(news) => {
                self.news = Some(news);
                return false;
            }
            Arrival::Deleted(Ok(path)) => self.follow_deletion(&path, play),
            Arrival::Restored(Ok(list)) => {
                let index = self.sets.borrow_mut().join(list);
                self.list_my_sets();
                self.pick(index, play);
                return self.advance(play);
            }
            Arrival::ToPreview(Err(error))
            | Arrival::ToEdit(Err(error))
            | Arrival::Deleted(Err(error))
            | Arrival::Restored(Err(error)) => {
                self.complaint = Some(error);
                return false;
            }
            Arrival::Picked(index, set) => self.select(index, set.map(Rc::new)),
            Arrival::Remade(reading, set) => {
                *self.sets.borrow_mut().reading(self.index) = reading;
                self.set = set.map(Rc::new);
                self.gallery.show_as(self.index, self.set.clone().ok());
            }
        }
        true
    }

    pub fn choose_own(&mut self, OpenedSets { list, first }: OpenedSets) {
        let index = self.sets.borrow_mut().join(list);
        *self.sets.borrow_mut().reading(index) = first.origin.reading;
        self.folder = folder_near(&first);
        let my_sets = self.my_sets.as_ref();
        let could_be_kept = my_sets.is_some() && own_sets::is_outside(&first, my_sets);
        self.select(index, Ok(Rc::new(first)));
        if could_be_kept {
            self.news = Some(tr!("my-sets-not-kept"));
        }
    }

    pub fn take_drop(&self, files: &DroppedFiles, play: &mut SessionAtSeat<'_, PexesoSession>) {
        play.read_dropped_text(files, read_dropped, self.arrival.sequel_as(Arrival::Own));
    }

    fn select(&mut self, index: usize, set: Result<Rc<PictureSet>, FileError>) {
        let mut sets = self.sets.borrow_mut();
        let reading = *sets.reading(index);
        self.lesson = sets.lesson(index).map(|lesson| LessonChoice::new(lesson, reading));
        self.gallery.show_as(index, set.clone().ok());
        self.complaint = None;
        self.news = None;
        self.group = Group::of(&sets, index);
        self.index = index;
        self.set = set;
    }

    pub fn show_gallery(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        // The gallery is the first widget, so that it has the keyboard at the start.
        form.bare_row();
        let tabs = Group::ALL.map(|group| {
            let width = form.ui.button_width(&group.label()) + form.ui.px(TAB_PADDING);
            (group, form.place(width))
        });
        let mut area = form.stretching(GALLERY);
        let mut buttons = Vec::new();
        if self.group == Group::Own {
            buttons = own_sets::cut_buttons(form.ui, &mut area);
        }
        let mut picked =
            self.gallery.show(form.ui, area, &self.sets.borrow(), self.group, self.index);
        for (group, place) in tabs {
            if form.ui.toggle_button(place, &group.label(), group == self.group)
                && group != self.group
            {
                self.group = group;
                picked = group.members(&self.sets.borrow()).first().copied();
            }
        }
        self.show_sources(form, play);
        self.show_names(form, play);
        let command = own_sets::show_buttons(form.ui, &buttons, |command| self.allows(command));
        if let Some(command) = command {
            self.obey(command, play);
        }
        match picked {
            Some(index) if index == self.index => {
                self.group = Group::of(&self.sets.borrow(), index);
            }
            Some(index) => self.pick(index, play),
            None => {}
        }
    }

    fn pick(&self, index: usize, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let work = load(self.sets.borrow().only(index));
        play.wait_for(work, self.arrival.sequel_as(move |set| Arrival::Picked(index, set)));
    }

    /// Whether each picture is paired with itself, or with its name in some language.
    fn show_names(&self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        // My sets is shown also while it is empty, and a set of another group is the chosen one.
        if Group::of(&self.sets.borrow(), self.index) != self.group {
            return;
        }
        let old = *self.sets.borrow_mut().reading(self.index);
        if old.names_in.is_none() && !self.set.as_ref().is_ok_and(|set| set.is_of_pictures()) {
            return;
        }
        let mut options = vec![(None, tr!("pexeso-two-pictures"))];
        for language in Language::all().filter_map(SpokenLanguage::of_window) {
            let label = tr!("pexeso-picture-and-word", language = language.own_name());
            options.push((Some(language), label));
        }
        let mut reading = old;
        form.drop_down(&options, &mut reading.names_in);
        if reading != old {
            self.remake(reading, play);
        }
    }

    fn remake(&self, reading: Reading, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let mut only = self.sets.borrow().only(self.index);
        *only.reading(0) = reading;
        play.wait_for(load(only), self.arrival.sequel_as(move |set| Arrival::Remade(reading, set)));
    }

    fn allows(&self, command: SetCommand) -> bool {
        let sets = self.sets.borrow();
        let is_own = Group::of(&sets, self.index) == Group::Own;
        match command {
            SetCommand::New => true,
            SetCommand::Edit | SetCommand::Copy | SetCommand::Export => is_own && self.set.is_ok(),
            SetCommand::Delete => {
                self.my_sets.as_ref().is_some_and(|my_sets| my_sets.has(&sets.path(self.index)))
            }
            SetCommand::Restore => self.can_restore,
        }
    }

    fn obey(&self, command: SetCommand, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let path = self.sets.borrow().path(self.index);
        match (command, &self.set, self.my_sets.clone()) {
            (SetCommand::New, ..) => self.open_editor(Draft::new(tr!("editor-usual-name")), play),
            (SetCommand::Edit, ..) => {
                // The editor gets all that the set holds, however it is dealt.
                let mut only = self.sets.borrow().only(self.index);
                only.reading(0).names_in = None;
                let work = FileWork::read(&path, move |_| only.preview(0));
                play.wait_for(work, self.arrival.sequel_as(Arrival::ToEdit));
            }
            (SetCommand::Copy, Ok(set), _) => self.open_editor(Draft::copy_of(set), play),
            (SetCommand::Export, Ok(set), my_sets) => {
                let has_folder = my_sets.is_some_and(|my_sets| my_sets.has_folder(&path));
                let request = own_sets::export(set, if has_folder { Some(path) } else { None });
                play.request_file(request, self.arrival.sequel_as(Arrival::Exported));
            }
            (SetCommand::Delete, _, Some(my_sets)) => {
                let work = FileWork::write(&path, move |path| {
                    my_sets.delete(path)?;
                    Ok(path.to_owned())
                });
                play.wait_for(work, self.arrival.sequel_as(Arrival::Deleted));
            }
            (SetCommand::Restore, _, Some(my_sets)) => {
                let restore = my_sets.clone();
                let work = FileWork::write(&my_sets.folder(), move |_| {
                    SetList::open(Some(&restore.restore()?))
                });
                play.wait_for(work, self.arrival.sequel_as(Arrival::Restored));
            }
            _ => {}
        }
    }

    fn open_editor(&self, draft: Draft, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let editor = Editor::of(self.sets.clone(), draft, self.folder.clone());
        play.open(editor.then(self.arrival.sequel_as(Arrival::Saved)));
    }

    /// The first built-in set takes the place of the deleted one, on the table too.
    fn follow_deletion(&mut self, path: &Path, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let name = printable(&self.sets.borrow().origin(self.index).name);
        let Ok(first) = SetList::open(None).and_then(|sets| sets.load(0)) else { return };
        let first = Rc::new(first);
        self.sets.borrow_mut().forget(path);
        let index = self.sets.borrow_mut().find(&first.origin).unwrap_or(0);
        if play.set().own_path() == Some(path) {
            let settings = play.contest().settings().clone();
            play.act(PexesoAction::Deal(first.clone(), play.grid(), settings));
        }
        self.gallery = Gallery::default();
        self.select(index, Ok(first));
        self.group = Group::Own;
        self.can_restore = true;
        self.news = Some(tr!("my-sets-deleted", name));
    }

    fn show_sources(&self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let mut source = None;
        if self.group == Group::Own {
            let sources = [
                (Source::Pictures, tr!("pexeso-own-pictures")),
                (Source::Words, tr!("pexeso-own-words")),
                (Source::Clipboard, tr!("pexeso-paste-words")),
            ];
            source = form.menu(&tr!("my-sets-add"), &sources);
        }
        if form.ui.pressed(&[Key::Control('o')]) {
            source = Some(Source::Pictures);
        }
        let chooser = |endings: &'static [&'static str]| {
            FileRequest::open_text(endings, &self.folder, OpenedSets::decode)
        };
        let request = match source {
            Some(Source::Pictures) => chooser(&PICTURE_ENDINGS).of_folder(),
            Some(Source::Words) => chooser(&LIST_ENDINGS),
            Some(Source::Clipboard) => return form.ui.ask_for_whole_paste(),
            None => return,
        };
        play.request_file(request, self.arrival.sequel_as(Arrival::Own));
    }

    /// It comes after the text fields, which take a paste while they have the keyboard.
    pub fn follow_paste(
        &self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        if form.ui.pressed(&[Key::Control('v')]) {
            form.ui.ask_for_whole_paste();
        }
        if let Some(text) = form.ui.take_pasted() {
            self.preview(SetList::of_pasted(&text, &tr!("pairs-my-words")), play);
        }
        if let Some(error) = &self.complaint {
            form.objection(&sentence(&error.input_error));
        }
    }

    /// It comes last, so that it has the footer.
    pub fn show_news(&self, form: &mut Form<'_, '_>) {
        if let Some(news) = &self.news {
            form.quiet_remark(news);
        }
    }

    fn preview(&self, only: SetList, play: &mut SessionAtSeat<'_, PexesoSession>) {
        play.wait_for(pairs_preview::look_over(only), self.arrival.sequel_as(Arrival::ToPreview));
    }

    /// A lesson's choices, or the way to a word list's preview. Returns whether the set has changed.
    pub fn show_reading(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> bool {
        if self.set.as_ref().is_ok_and(|set| has_rows_to_see(set))
            && form.button(&tr!("pexeso-see-pairs"))
        {
            let only = self.sets.borrow().only(self.index);
            self.preview(only, play);
        }
        let Some(lesson) = &mut self.lesson else { return false };
        let mut sets = self.sets.borrow_mut();
        let old = *sets.reading(self.index);
        let reading = lesson.show(form, old);
        if reading == old {
            return false;
        }
        // A lesson reads no file, so it needs no worker.
        *sets.reading(self.index) = reading;
        self.set = sets.load(self.index).map(Rc::new);
        self.gallery.show_as(self.index, self.set.clone().ok());
        true
    }
}

/// The list has only the one set.
fn load(only: SetList) -> FileWork<PictureSet> {
    FileWork::read(&only.path(0), move |_| only.load(0))
}

/// The list of a set of photos from the editor holds only the names of files.
fn has_rows_to_see(set: &PictureSet) -> bool {
    let is_from_editor = set.own_path().is_some_and(MySets::could_have);
    let has_photos = set.faces.iter().any(|face| face.is_photo());
    set.word_list.is_some() && !(is_from_editor && has_photos)
}
