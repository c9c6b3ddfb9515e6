//! The user chooses a file, and a worker reads or writes it. The chooser stays open until that has
//! succeeded, and tells why it has not.

use super::dialog::{Dialog, DialogState, Reply, Sequel};
use super::file_work::{Access, FileWork};
use crate::files::{self, Decoded, FileError, FileErrorKind, printable};
use crate::library::Saved;
use crate::messages::Label;
use crate::session::Session;
use crate::ui::dialogs::encoding::EncodingChoice;
use crate::ui::dialogs::file_chooser::new_folder::FolderNameQuestion;
use crate::ui::dialogs::file_chooser::{ChooserAnswer, FileChooser, Purpose};
use crate::ui::{DroppedFiles, Question, SessionAtSeat, Ui};
use encoding_rs::Encoding;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Endings = &'static [&'static str];
type Work<T> = Arc<
    dyn Fn(&[PathBuf], Option<&'static Encoding>) -> Result<Decoded<T>, FileError> + Send + Sync,
>;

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
    purpose: Purpose,
    endings: Endings,
    /// Where the chooser begins.
    folder: PathBuf,
    offered: Option<PathBuf>,
    /// Why the offered file would not do.
    complaint: Option<FileError>,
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
        let work: Work<T> = Arc::new(move |paths, encoding| read(&paths[0], encoding));
        Self::new(Purpose::Open, endings, folder, work)
    }

    /// Like `open`, for the files that the user ticks. With none ticked, it is given the folder.
    pub fn open_several(
        endings: Endings,
        folder: &Path,
        read: impl Fn(&[PathBuf]) -> Result<T, FileError> + Send + Sync + 'static,
    ) -> Self {
        let work: Work<T> = Arc::new(move |paths, _| read(paths).map(Decoded::Read));
        Self::new(Purpose::Several, endings, folder, work)
    }

    fn new(purpose: Purpose, endings: Endings, folder: &Path, work: Work<T>) -> Self {
        Self {
            purpose,
            endings,
            folder: folder.to_owned(),
            offered: None,
            complaint: None,
            if_exists: IfExists::GoOn,
            work,
        }
    }

    /// The chooser offers the `usual` path. One with no folder is in the present folder.
    pub fn save(
        endings: Endings,
        usual: &Path,
        if_exists: IfExists,
        write: impl Fn(&Path) -> Result<T, FileError> + Send + Sync + 'static,
    ) -> Self {
        Self::save_text(endings, usual, if_exists, move |path, _| write(path).map(Decoded::Read))
    }

    /// Like `save`, for adding to a file whose encoding the user may have to name.
    pub fn save_text(
        endings: Endings,
        usual: &Path,
        if_exists: IfExists,
        write: impl Fn(&Path, Option<&'static Encoding>) -> Result<Decoded<T>, FileError>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let usual = Path::new(".").join(usual);
        let work: Work<T> = Arc::new(move |paths, encoding| write(&paths[0], encoding));
        let request = Self::new(Purpose::Save, endings, usual.parent().unwrap_or(&usual), work);
        Self { offered: Some(usual), if_exists, ..request }
    }

    /// A folder is to be opened. The files are listed only to show what it holds.
    pub fn of_folder(self) -> Self {
        Self { purpose: Purpose::Folder, ..self }
    }

    /// Says from the start why the file that it offers would not do.
    pub fn complaining(self, error: FileError) -> Self {
        Self { complaint: Some(error), ..self }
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
            // A window's user cannot tell what its working folder is.
            let whole = std::path::absolute(path).unwrap_or(path.to_owned());
            Ok(printable(&tr!("saved-new", path = whole.display())))
        })
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// Asks where to save a `table` of CSV, and offers the `usual` name.
    pub fn export_table(&mut self, usual: &str, table: Vec<u8>) {
        let save = move |path: &Path| crate::files::save(path, &table);
        let request =
            FileRequest::export(&[".csv"], Path::new(usual), IfExists::AskToReplace, save);
        self.request_file(request, |notice, play| play.notify(notice));
    }

    /// The `sequel` is left out if the user cancels.
    pub fn request_file<T: Send + 'static>(
        &mut self,
        request: FileRequest<T>,
        sequel: impl FnOnce(T, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        let recent = self.program.recent_files.clone();
        let mut chooser =
            FileChooser::new(request.purpose, request.endings, &request.folder, recent);
        if let Some(path) = &request.offered {
            chooser.offer_path(path);
        }
        if let Some(error) = request.complaint.clone() {
            chooser.complain(error);
        }
        let sequel: Option<Sequel<S, T>> = Some(Box::new(sequel));
        self.open(FileDialog { request, chooser, sequel, next: Reply::default() });
    }
}

/// What the dialogs over the chooser lead to.
enum Step<T> {
    Work(Vec<PathBuf>, Option<&'static Encoding>),
    Conclude(Vec<PathBuf>, Result<Decoded<T>, FileError>),
    MakeFolder(PathBuf),
    EnterFolder(Result<PathBuf, FileError>),
}

struct FileDialog<S: Session + Saved, T> {
    request: FileRequest<T>,
    chooser: FileChooser,
    sequel: Option<Sequel<S, T>>,
    next: Reply<Step<T>>,
}

impl<S: Session + Saved, T: Send + 'static> FileDialog<S, T> {
    fn take_paths(&mut self, paths: Vec<PathBuf>, play: &mut SessionAtSeat<'_, S>) {
        let path = &paths[0];
        if self.request.if_exists == IfExists::GoOn || !path.exists() {
            self.work_on(paths, None, play);
        } else if self.request.if_exists == IfExists::Refuse {
            self.chooser.complain(FileError::new(path, FileErrorKind::Exists));
        } else {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let question = Question {
                heading: tr!("save-exists", name),
                explanation: tr!("save-cannot-add"),
                verb: tr!("save-replace"),
            };
            play.ask(question, self.next.sequel_as(|()| Step::Work(paths, None)));
        }
    }

    fn work_on(
        &self,
        paths: Vec<PathBuf>,
        encoding: Option<&'static Encoding>,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        let access =
            if self.request.purpose == Purpose::Save { Access::Write } else { Access::Read };
        let work = self.request.work.clone();
        let recent = play.program.recent_files.clone();
        let workers_paths = paths.clone();
        let work = FileWork::start(access, &paths[0], move |first| {
            let outcome = work(&workers_paths, encoding)?;
            if matches!(outcome, Decoded::Read(_)) {
                recent.add(first);
            }
            Ok(outcome)
        });
        play.wait_for(work, self.next.sequel_as(|outcome| Step::Conclude(paths, outcome)));
    }

    fn take_step(&mut self, step: Step<T>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        match step {
            Step::Work(paths, encoding) => self.work_on(paths, encoding, play),
            Step::Conclude(_, Err(error)) => self.chooser.complain(error),
            Step::Conclude(paths, Ok(Decoded::InOtherEncoding(sample))) => {
                let sequel = self.next.sequel_as(|encoding| Step::Work(paths, Some(encoding)));
                play.ask(EncodingChoice::new(sample), sequel);
            }
            Step::Conclude(_, Ok(Decoded::Read(value))) => {
                if let Some(sequel) = self.sequel.take() {
                    sequel(value, play);
                }
                return DialogState::Closed;
            }
            Step::MakeFolder(folder) => {
                let work = FileWork::write(&folder, |folder| {
                    files::make_folder(folder)?;
                    Ok(folder.to_owned())
                });
                play.wait_for(work, self.next.sequel_as(Step::EnterFolder));
            }
            Step::EnterFolder(Ok(folder)) => self.chooser.enter(&folder),
            Step::EnterFolder(Err(error)) => self.chooser.mention(error),
        }
        DialogState::Open
    }
}

impl<S: Session + Saved, T: Send + 'static> Dialog<S> for FileDialog<S, T> {
    fn title(&self) -> Label {
        match self.request.purpose {
            Purpose::Open => Label("command-open"),
            Purpose::Save => Label("command-save"),
            Purpose::Folder => Label("dialog-choose-folder"),
            Purpose::Several => Label("chooser-several"),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        match self.chooser.show(ui) {
            Some(ChooserAnswer::Cancelled) => return DialogState::Closed,
            Some(ChooserAnswer::Chosen(paths)) => self.take_paths(paths, play),
            Some(ChooserAnswer::NewFolderIn(folder)) => {
                let sequel =
                    self.next.sequel_as(move |name: String| Step::MakeFolder(folder.join(name)));
                play.ask(FolderNameQuestion::new(), sequel);
            }
            None => {}
        }
        DialogState::Open
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), FileError> {
        if self.request.purpose != Purpose::Several {
            files.only()?;
        }
        files.check()?;
        if let Some(paths) = self.chooser.take_dropped(files.paths()) {
            self.take_paths(paths, play);
        }
        Ok(())
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        self.chooser.advance();
        while let Some(step) = self.next.take() {
            if self.take_step(step, play) == DialogState::Closed {
                return DialogState::Closed;
            }
        }
        DialogState::Open
    }
}
