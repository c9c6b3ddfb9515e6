//! The user chooses a file, and a worker reads or writes it. The chooser stays open until that has
//! succeeded, and tells why it has not.

use super::dialog::{Answer, Dialog, DialogState, Reply, Sequel};
use super::file_work::{Access, FileWork};
use crate::files::{Decoded, FileError, FileErrorKind, printable};
use crate::library::Saved;
use crate::messages::Label;
use crate::session::Session;
use crate::ui::dialogs::encoding::EncodingChoice;
use crate::ui::dialogs::file_chooser::{FileChooser, Purpose};
use crate::ui::{DroppedFiles, Question, SessionAtSeat, Ui};
use encoding_rs::Encoding;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Endings = &'static [&'static str];
type Work<T> =
    Arc<dyn Fn(&Path, Option<&'static Encoding>) -> Result<Decoded<T>, FileError> + Send + Sync>;

/// What happens if the name to save under is that of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    AskToReplace,
    /// For the kinds of file that hold people's work.
    Refuse,
    /// The writer itself takes care that nothing in it is lost.
    GoOn,
}

pub struct FileRequest<T> {
    chooser: FileChooser,
    access: Access,
    if_exists: IfExists,
    work: Work<T>,
}

impl<T: Send + 'static> FileRequest<T> {
    /// The chooser begins in `folder`, and lists the files with these `endings`.
    pub fn open(
        endings: Endings,
        folder: &Path,
        read: impl Fn(&Path) -> Result<T, FileError> + Send + Sync + 'static,
    ) -> Self {
        Self::open_text(endings, folder, move |path, _| read(path).map(Decoded::Read))
    }

    /// Like `open`, for a file whose encoding the user may have to name.
    pub fn open_text(
        endings: Endings,
        folder: &Path,
        read: impl Fn(&Path, Option<&'static Encoding>) -> Result<Decoded<T>, FileError>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self {
            chooser: FileChooser::new(Purpose::Open, endings, folder),
            access: Access::Read,
            if_exists: IfExists::GoOn,
            work: Arc::new(read),
        }
    }

    /// The chooser offers the `usual` path. One with no folder is in the present folder.
    pub fn save(
        endings: Endings,
        usual: &Path,
        if_exists: IfExists,
        write: impl Fn(&Path) -> Result<T, FileError> + Send + Sync + 'static,
    ) -> Self {
        let usual = Path::new(".").join(usual);
        let folder = usual.parent().unwrap_or(&usual);
        Self {
            chooser: FileChooser::new(Purpose::Save, endings, folder).offering(&usual),
            access: Access::Write,
            if_exists,
            work: Arc::new(move |path, _| write(path).map(Decoded::Read)),
        }
    }

    /// A folder is to be opened. The files are listed only to show what it holds.
    pub fn of_folder(mut self) -> Self {
        self.chooser.purpose = Purpose::Folder;
        self
    }

    /// Says from the start why the file that it offers would not do.
    pub fn complaining(mut self, error: FileError) -> Self {
        self.chooser.complain(error);
        self
    }
}

impl FileRequest<String> {
    /// Saves something that is made afresh, such as a picture or a table, and gives words that say so.
    pub fn export(
        endings: Endings,
        usual: &Path,
        if_exists: IfExists,
        write: impl Fn(&Path) -> Result<(), FileError> + Send + Sync + 'static,
    ) -> Self {
        Self::save(endings, usual, if_exists, move |path| {
            write(path)?;
            Ok(printable(&tr!("saved-new", path = path.display())))
        })
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// The `sequel` is left out if the user cancels.
    pub fn request_file<T: Send + 'static>(
        &mut self,
        request: FileRequest<T>,
        sequel: impl FnOnce(T, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        self.open(FileDialog { request, sequel: Some(Box::new(sequel)), next: Reply::default() });
    }
}

/// What the dialogs over the chooser lead to.
enum Step<T> {
    Work(PathBuf, Option<&'static Encoding>),
    Conclude(PathBuf, Result<Decoded<T>, FileError>),
}

struct FileDialog<S: Session + Saved, T> {
    request: FileRequest<T>,
    sequel: Option<Sequel<S, T>>,
    next: Reply<Step<T>>,
}

impl<S: Session + Saved, T: Send + 'static> FileDialog<S, T> {
    fn take_path(&mut self, path: PathBuf, play: &mut SessionAtSeat<'_, S>) {
        if self.request.if_exists == IfExists::GoOn || !path.exists() {
            self.work_on(path, None, play);
        } else if self.request.if_exists == IfExists::Refuse {
            self.request.chooser.complain(FileError::new(&path, FileErrorKind::Exists));
        } else {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let question = Question {
                heading: tr!("save-exists", name),
                explanation: tr!("save-cannot-add"),
                verb: tr!("save-replace"),
            };
            play.ask(question, self.next.sequel_as(|()| Step::Work(path, None)));
        }
    }

    fn work_on(
        &self,
        path: PathBuf,
        encoding: Option<&'static Encoding>,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        let work = self.request.work.clone();
        let work = FileWork::start(self.request.access, &path, move |path| work(path, encoding));
        play.wait_for(work, self.next.sequel_as(|outcome| Step::Conclude(path, outcome)));
    }
}

impl<S: Session + Saved, T: Send + 'static> Dialog<S> for FileDialog<S, T> {
    fn title(&self) -> Label {
        match self.request.chooser.purpose {
            Purpose::Open => Label("command-open"),
            Purpose::Save => Label("command-save"),
            Purpose::Folder => Label("dialog-choose-folder"),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        match self.request.chooser.show(ui) {
            Some(Answer::Cancelled) => return DialogState::Closed,
            Some(Answer::Accepted(path)) => self.take_path(path, play),
            None => {}
        }
        DialogState::Open
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), FileError> {
        let path = files.only()?;
        files.check()?;
        if let Some(path) = self.request.chooser.take_dropped(path) {
            self.take_path(path, play);
        }
        Ok(())
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        self.request.chooser.follow_listing();
        while let Some(step) = self.next.take() {
            match step {
                Step::Work(path, encoding) => self.work_on(path, encoding, play),
                Step::Conclude(_, Err(error)) => self.request.chooser.complain(error),
                Step::Conclude(path, Ok(Decoded::InOtherEncoding(sample))) => {
                    let sequel = self.next.sequel_as(|encoding| Step::Work(path, Some(encoding)));
                    play.ask(EncodingChoice::new(sample), sequel);
                }
                Step::Conclude(_, Ok(Decoded::Read(value))) => {
                    if let Some(sequel) = self.sequel.take() {
                        sequel(value, play);
                    }
                    return DialogState::Closed;
                }
            }
        }
        DialogState::Open
    }
}
