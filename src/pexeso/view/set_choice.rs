//! The upper part of New game: the sets, a file or a folder of the user's own, and how the chosen set is made.

use super::gallery::Gallery;
use crate::files::{self, FileError, MEGABYTE};
use crate::gfx::{PICTURE_ENDINGS, Rect};
use crate::messages::{AnyError, Label};
use crate::pexeso::sets::{LIST_ENDINGS, Lesson, PictureSet, SetError, SetList, Span};
use crate::ui::{
    Align, Answer, EncodingChoice, FileChooser, FileReading, Key, NumberField, Purpose, Style, Ui,
    WindowSpec, encoding,
};
use encoding_rs::Encoding;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MAX_SAMPLED_BYTES: u64 = 8 * MEGABYTE;

/// What a file or a folder has turned out to hold.
enum Contents {
    Sets { list: SetList, first: Box<PictureSet> },
    OtherEncoding(EncodingChoice),
}

fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Contents, FileError> {
    let load = |mut list: SetList| {
        list.reading(0).encoding = encoding;
        let first = Box::new(list.load(0)?);
        Ok(Contents::Sets { list, first })
    };
    match SetList::open(Some(path)).and_then(load) {
        Err(error) if encoding.is_none() && error.fault.cause == SetError::OtherEncoding.into() => {
            let sample = files::read(&error.path, MAX_SAMPLED_BYTES).unwrap_or_default();
            Ok(Contents::OtherEncoding(EncodingChoice::new(path, &sample)))
        }
        outcome => outcome,
    }
}

pub struct SetChoice {
    sets: Rc<RefCell<SetList>>,
    gallery: Gallery,
    index: usize,
    set: Result<Rc<PictureSet>, FileError>,
    /// Of a lesson that has a range.
    span: Option<[NumberField; 2]>,
    chooser: Option<FileChooser>,
    encoding: Option<EncodingChoice>,
    reading: Option<FileReading<Contents>>,
    folder: PathBuf,
}

/// Where a chooser begins.
pub fn folder_near(set: &PictureSet) -> PathBuf {
    let own = set.own_path().and_then(|path| path.ancestors().find(|path| path.is_dir()));
    own.map(Path::to_owned).or_else(std::env::home_dir).unwrap_or(".".into())
}

impl SetChoice {
    pub fn new(sets: Rc<RefCell<SetList>>, set: &Rc<PictureSet>) -> Self {
        let index = sets.borrow_mut().find(&set.origin).unwrap_or(0);
        let folder = folder_near(set);
        let mut choice = Self {
            sets,
            gallery: Gallery::default(),
            index,
            set: Ok(set.clone()),
            span: None,
            chooser: None,
            encoding: None,
            reading: None,
            folder,
        };
        choice.select(index, Ok(set.clone()));
        choice
    }

    pub fn set(&self) -> Result<Rc<PictureSet>, AnyError> {
        // The footer has no room for a whole path, and must not lose the cause.
        let shortened = |error: FileError| {
            let skipped = error.path.iter().count().saturating_sub(2);
            error.fault.in_file(&error.path.iter().skip(skipped).collect::<PathBuf>())
        };
        self.span()?;
        Ok(self.set.clone().map_err(shortened)?)
    }

    /// That of the chooser that has taken the dialog's place, if one has.
    pub fn window(&self) -> Option<WindowSpec> {
        self.encoding
            .as_ref()
            .map(|_| encoding::WINDOW)
            .or(self.chooser.as_ref().map(FileChooser::window))
    }

    pub fn show_chooser(&mut self, ui: &mut Ui<'_>) {
        if let Some(reading) = &self.reading {
            if reading.show(ui) {
                self.reading = None;
            }
        } else if let Some(mut question) = self.encoding.take() {
            match question.show(ui) {
                Some(Answer::Accepted(encoding)) => self.open(&question.path, Some(encoding)),
                Some(Answer::Cancelled) => {}
                None => self.encoding = Some(question),
            }
        } else if let Some(answer) = self.chooser.as_mut().and_then(|chooser| chooser.show(ui)) {
            match answer {
                Answer::Accepted(path) => self.open(&path, None),
                Answer::Cancelled => self.chooser = None,
            }
        }
    }

    fn open(&mut self, path: &Path, encoding: Option<&'static Encoding>) {
        self.reading = Some(FileReading::start(path, move |path| read(path, encoding)));
    }

    pub fn follow_reading(&mut self) {
        match FileReading::take_finished(&mut self.reading) {
            Some(Ok(Contents::Sets { list, first })) => {
                let index = self.sets.borrow_mut().join(list);
                *self.sets.borrow_mut().reading(index) = first.origin.reading;
                self.folder = folder_near(&first);
                self.chooser = None;
                self.select(index, Ok(Rc::from(first)));
            }
            Some(Ok(Contents::OtherEncoding(choice))) => self.encoding = Some(choice),
            Some(Err(error)) => {
                if let Some(chooser) = &mut self.chooser {
                    chooser.complain(error);
                }
            }
            None => {}
        }
    }

    fn select(&mut self, index: usize, set: Result<Rc<PictureSet>, FileError>) {
        let mut sets = self.sets.borrow_mut();
        self.span = sets.lesson(index).and_then(Lesson::spans).map(|[usual, widest]| {
            let Span(first, last) = sets.reading(index).span.unwrap_or(usual);
            [first.max(widest.0), last].map(|end| NumberField::new(end, widest.0..=widest.1))
        });
        self.gallery.show_as(index, set.clone().ok());
        self.index = index;
        self.set = set;
    }

    fn span(&self) -> Result<Option<Span>, AnyError> {
        let Some([first, last]) = &self.span else { return Ok(None) };
        Ok(Some(Span(first.value(Label("pexeso-range"))?, last.value(Label("pexeso-range"))?)))
    }

    pub fn show_gallery(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let picked = self.gallery.show(ui, area, &self.sets.borrow(), self.index);
        if let Some(index) = picked.filter(|&index| index != self.index) {
            let set = self.sets.borrow().load(index);
            self.select(index, set.map(Rc::new));
        }
    }

    pub fn show_heading(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let [words, pictures] = [(); 2].map(|()| row.cut_right(ui.px(180)).cut_right(ui.px(170)));
        if ui.button(pictures, &tr!("pexeso-own-pictures")) || ui.pressed(&[Key::Control('o')]) {
            self.chooser = Some(FileChooser::new(Purpose::Folder, &PICTURE_ENDINGS, &self.folder));
        }
        if ui.button(words, &tr!("pexeso-own-words")) {
            self.chooser = Some(FileChooser::new(Purpose::Open, &LIST_ENDINGS, &self.folder));
        }
        ui.text(row, Style::Strong, Align::Left, &tr!("pexeso-pictures"));
    }

    /// A lesson's range, or whether a word list has a header.
    pub fn show_reading(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let shared = self.sets.clone();
        let index = self.index;
        let sets = &mut *shared.borrow_mut();
        let span_before = self.span();
        let mut reading = *sets.reading(index);
        if let Some(fields) = &mut self.span {
            for (field, label) in fields.iter_mut().zip([tr!("pexeso-from"), tr!("pexeso-to")]) {
                ui.text(
                    row.cut_left(ui.text_width(Style::Body, &label) + ui.px(16)),
                    Style::Body,
                    Align::Centre,
                    &label,
                );
                ui.number_field(row.cut_left(ui.px(100)), field);
            }
            reading.span =
                self.span().ok().filter(|span| span_before != Ok(*span)).unwrap_or(reading.span);
        } else if let Some(set) = self.set.as_ref().ok().filter(|_| sets.is_word_list(index)) {
            let mut has_header = set.has_header;
            ui.check_box(row, &tr!("pexeso-has-header"), &mut has_header);
            reading.has_header =
                Some(has_header).filter(|&has| has != set.has_header).or(reading.has_header);
        }
        if std::mem::replace(sets.reading(index), reading) != reading {
            self.set = sets.load(index).map(Rc::new);
            self.gallery.show_as(index, self.set.clone().ok());
        }
    }
}
