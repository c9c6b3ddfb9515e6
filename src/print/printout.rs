//! One PDF in the making, from records in memory or from the games of a file.

use super::book::Book;
use super::printable::{Printable, Problem};
use super::worksheet::Worksheets;
use crate::collection::Collection;
use crate::files::{self, FileError, InputError};
use crate::gfx::pdf::Paper;
use crate::messages::AnyError;
use crate::record::Record;
use crate::worker::report_progress;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Arc;

choices! {
    pub enum Layout: "print-layout" {
        Book = "book",
        SixProblems = "six" | "6",
        TwelveProblems = "twelve" | "12",
    }
}

errors! {
    pub enum PrintError {
        "print-no-set-up" => NoSetUp,
        "print-not-a-pdf" => NotAPdf,
        "print-own-input" => OwnInput,
        "print-nothing" => Nothing,
        "print-left-out-game" => LeftOut { number: usize, cause: AnyError },
    }
}

/// What the pages of a file's games are headed by, unless the user has a better title.
pub fn title_of_file(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ")
}

impl Layout {
    pub fn for_problems(count: usize) -> Self {
        if count > 6 { Self::TwelveProblems } else { Self::SixProblems }
    }

    /// Says why `record` cannot be printed in this way.
    pub fn check<G: Printable>(self, record: &Record<G::Move>) -> Result<(), AnyError> {
        if self != Self::Book && posed::<G>(record)?.is_empty() {
            return Err(PrintError::NoSetUp.into());
        }
        Ok(())
    }

    /// Whether a worksheet suits it better than a book.
    pub fn is_problem<G: Printable>(record: &Record<G::Move>) -> bool {
        Problem::<G>::of(record)
            .is_ok_and(|problem| G::is_set_up(&problem.position) && G::is_problem(&problem))
    }
}

/// A game is posed at each of its diagrams. One with neither a diagram nor a set-up has no problem.
fn posed<G: Printable>(record: &Record<G::Move>) -> Result<Vec<Problem<'_, G>>, AnyError> {
    if !Layout::is_problem::<G>(record) {
        let marked = Problem::at_marks(record)?;
        if !marked.is_empty() {
            return Ok(marked);
        }
    }
    let problem = Problem::<G>::of(record)?;
    Ok(if G::is_set_up(&problem.position) { vec![problem] } else { Vec::new() })
}

/// Takes records one at a time, and keeps only those that the present page needs.
pub enum Printout {
    Book(Book),
    Worksheets(Worksheets),
}

impl Printout {
    pub fn new(layout: Layout, paper: Paper, title: &str) -> Self {
        match layout {
            Layout::Book => Self::Book(Book::new(paper, title)),
            Layout::SixProblems => Self::Worksheets(Worksheets::new(paper, title, 2, 3)),
            Layout::TwelveProblems => Self::Worksheets(Worksheets::new(paper, title, 3, 4)),
        }
    }

    /// A book gives a game its `number`, unless it is alone. One that is refused leaves no trace.
    pub fn add<G: Printable>(
        &mut self,
        record: &Record<G::Move>,
        number: Option<usize>,
    ) -> Result<(), AnyError> {
        match self {
            Self::Book(book) => book.add::<G>(record, number),
            Self::Worksheets(sheets) => {
                let reordered = if Layout::is_problem::<G>(record) {
                    G::with_solution_first(record)
                } else {
                    None
                };
                let record = reordered.as_ref().unwrap_or(record);
                for problem in posed::<G>(record)? {
                    sheets.add(&problem);
                }
                Ok(())
            }
        }
    }

    fn contents(&self) -> Contents {
        match self {
            Self::Book(_) => Contents::Games,
            Self::Worksheets(sheets) => Contents::Problems(sheets.count()),
        }
    }

    /// The bytes of the PDF.
    pub fn finish(self) -> Vec<u8> {
        match self {
            Self::Book(book) => book.finish(),
            Self::Worksheets(sheets) => sheets.finish(),
        }
    }
}

/// What a PDF has been filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Games,
    Problems(usize),
}

/// What is to be printed, and how.
pub struct PrintJob<G: Printable> {
    pub games: Vec<GameToPrint<G>>,
    /// With none, problems get worksheets and all else a book.
    pub layout: Option<Layout>,
    pub paper: Paper,
    pub title: String,
}

pub enum GameToPrint<G: Printable> {
    InMemory(Arc<Record<G::Move>>),
    /// By its index. It is read when its turn comes.
    InFile(Arc<Collection<G::File>>, usize),
}

impl<G: Printable> GameToPrint<G> {
    fn read(&self) -> Result<Arc<Record<G::Move>>, InputError> {
        match self {
            Self::InMemory(record) => Ok(record.clone()),
            Self::InFile(games, index) => Ok(Arc::new(games.game(*index)?)),
        }
    }

    fn add_to(&self, printout: &mut Printout, number: Option<usize>) -> Result<(), InputError> {
        let Err(cause) = printout.add::<G>(&*self.read()?, number) else { return Ok(()) };
        let Self::InFile(games, index) = self else { return Err(InputError::new(cause)) };
        let line = games.entry(*index)?.line;
        Err(InputError::on_line(line, PrintError::LeftOut { number: index + 1, cause }))
    }
}

impl<G: Printable> PrintJob<G> {
    /// Writes the PDF, unless no game could be printed. Tells `left_out` of each that could not.
    pub fn save(
        &self,
        path: &Path,
        input: Option<&Path>,
        mut left_out: impl FnMut(InputError),
    ) -> Result<Contents, FileError> {
        check_may_replace(path, input).map_err(|cause| FileError::new(path, cause))?;
        let layout = self.layout.unwrap_or_else(|| self.suitable_layout());
        let mut printout = Printout::new(layout, self.paper, &self.title);
        let mut printed = 0;
        for (done, game) in self.games.iter().enumerate() {
            report_progress(done, self.games.len()).map_err(|cause| FileError::new(path, cause))?;
            let number = if self.games.len() > 1 { Some(done + 1) } else { None };
            match game.add_to(&mut printout, number) {
                Ok(()) => printed += 1,
                Err(error) => left_out(error),
            }
        }
        if printed == 0 {
            return Err(FileError::new(path, PrintError::Nothing));
        }
        let contents = printout.contents();
        if contents == Contents::Problems(0) {
            return Err(FileError::new(path, PrintError::NoSetUp));
        }
        files::save(path, &printout.finish())?;
        Ok(contents)
    }

    fn suitable_layout(&self) -> Layout {
        let mut records = self.games.iter().filter_map(|game| game.read().ok());
        if records.all(|record| Layout::is_problem::<G>(&record)) {
            Layout::for_problems(self.games.len())
        } else {
            Layout::Book
        }
    }
}

/// Only a PDF is replaced, so that two names in the wrong order cost nobody a collection.
fn check_may_replace(path: &Path, input: Option<&Path>) -> Result<(), PrintError> {
    let Ok(old) = fs::metadata(path) else { return Ok(()) };
    if let Some(input) = input
        && let Ok(read) = fs::metadata(input)
        && (read.dev(), read.ino()) == (old.dev(), old.ino())
    {
        return Err(PrintError::OwnInput);
    }
    if !old.is_file() || old.len() == 0 {
        return Ok(());
    }
    let mut start = [0; 5];
    let reading = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    if reading.is_ok() && start == *b"%PDF-" { Ok(()) } else { Err(PrintError::NotAPdf) }
}
