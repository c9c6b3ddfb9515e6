//! The upper part of New game: the sets, a file or a folder of the user's own, and how the chosen set is made.

use super::gallery::Gallery;
use super::lesson_choice::LessonChoice;
use super::pairs_preview::{self, PairsPreview};
use crate::files::{Decoded, FileError};
use crate::gfx::{PICTURE_ENDINGS, Size};
use crate::messages::{AnyError, sentence};
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::sets::{LIST_ENDINGS, OpenedSets, PictureSet, SetList};
use crate::ui::{DroppedFiles, FileRequest, FileWork, Form, Key, Reply, Room, SessionAtSeat};
use encoding_rs::Encoding;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const GALLERY: Room = Room::new(Size::new(800, 250), Size::new(700, 170));

/// What a worker has read.
enum Arrival {
    Own(OpenedSets),
    /// A word list whose pairs the user is to see.
    ToPreview(Result<OpenedSets, FileError>),
    Previewed(OpenedSets),
    Picked(usize, Result<PictureSet, FileError>),
}

pub struct SetChoice {
    sets: Rc<RefCell<SetList>>,
    gallery: Gallery,
    index: usize,
    set: Result<Rc<PictureSet>, FileError>,
    lesson: Option<LessonChoice>,
    arrival: Reply<Arrival>,
    folder: PathBuf,
    /// Why the last words that were to be previewed could not be read.
    complaint: Option<FileError>,
}

/// Where a chooser begins.
pub fn folder_near(set: &PictureSet) -> PathBuf {
    let own = set.own_path().and_then(|path| path.ancestors().find(|path| path.is_dir()));
    own.map(Path::to_owned).or_else(std::env::home_dir).unwrap_or(".".into())
}

pub fn read_dropped(
    files: &DroppedFiles,
    encoding: Option<&'static Encoding>,
) -> Result<Decoded<OpenedSets>, FileError> {
    OpenedSets::decode_any(files.paths(), encoding)
}

impl SetChoice {
    pub fn new(sets: Rc<RefCell<SetList>>, set: &Rc<PictureSet>) -> Self {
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
        };
        choice.select(index, Ok(set.clone()));
        choice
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
        let Some(arrival) = self.arrival.take() else { return false };
        match arrival {
            Arrival::Own(opened) if !opened.needs_preview() => self.choose_own(opened),
            Arrival::Previewed(opened) => self.choose_own(opened),
            Arrival::Own(opened) | Arrival::ToPreview(Ok(opened)) => {
                PairsPreview::open(opened, play, self.arrival.sequel_as(Arrival::Previewed));
                return false;
            }
            Arrival::ToPreview(Err(error)) => {
                self.complaint = Some(error);
                return false;
            }
            Arrival::Picked(index, set) => self.select(index, set.map(Rc::new)),
        }
        true
    }

    pub fn choose_own(&mut self, OpenedSets { list, first }: OpenedSets) {
        let index = self.sets.borrow_mut().join(list);
        *self.sets.borrow_mut().reading(index) = first.origin.reading;
        self.folder = folder_near(&first);
        self.select(index, Ok(Rc::new(first)));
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
        self.index = index;
        self.set = set;
    }

    pub fn show_gallery(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        let area = form.stretching(GALLERY);
        let picked = self.gallery.show(form.ui, area, &self.sets.borrow(), self.index);
        if let Some(index) = picked
            && index != self.index
        {
            let work = load(self.sets.borrow().only(index));
            play.wait_for(work, self.arrival.sequel_as(move |set| Arrival::Picked(index, set)));
        }
    }

    pub fn show_own_files(
        &self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        form.row(&tr!("pexeso-pictures"));
        if form.button(&tr!("pexeso-own-pictures")) || form.ui.pressed(&[Key::Control('o')]) {
            let request =
                FileRequest::open_text(&PICTURE_ENDINGS, &self.folder, OpenedSets::decode);
            play.request_file(request.of_folder(), self.arrival.sequel_as(Arrival::Own));
        }
        if form.button(&tr!("pexeso-own-words")) {
            let request = FileRequest::open_text(&LIST_ENDINGS, &self.folder, OpenedSets::decode);
            play.request_file(request, self.arrival.sequel_as(Arrival::Own));
        }
        if form.button(&tr!("pexeso-paste-words")) {
            form.ui.ask_for_whole_paste();
        }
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

    fn preview(&self, only: SetList, play: &mut SessionAtSeat<'_, PexesoSession>) {
        play.wait_for(pairs_preview::look_over(only), self.arrival.sequel_as(Arrival::ToPreview));
    }

    /// A lesson's choices, or the way to a word list's preview. Returns whether the set has changed.
    pub fn show_reading(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> bool {
        if self.set.as_ref().is_ok_and(|set| set.word_list.is_some())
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
