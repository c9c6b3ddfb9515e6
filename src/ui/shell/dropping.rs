//! Takes dropped files to the dialog on top, to the view, or to the game that they belong to.

use super::dropped_files::DroppedFiles;
use super::requests::SwitcherRequest;
use crate::files::{Decoded, FileError};
use crate::library::Saved;
use crate::session::Session;
use crate::ui::dialogs::drop_refusal::DropRefusal;
use crate::ui::dialogs::encoding::EncodingChoice;
use crate::ui::library::offer::OfferQuestion;
use crate::ui::{FileWork, Prompt, SessionAtSeat, View};
use encoding_rs::Encoding;
use std::sync::Arc;

type Reader<T> = Arc<
    dyn Fn(&DroppedFiles, Option<&'static Encoding>) -> Result<Decoded<T>, FileError> + Send + Sync,
>;

pub(super) fn take_drop<V: View>(
    dropped: Result<DroppedFiles, FileError>,
    view: &mut V,
    play: &mut SessionAtSeat<'_, V::Session>,
) {
    // A drop answers both of these. A game that was offered stays in the library.
    play.own.dialogs.withdraw(DropRefusal::TITLE);
    play.own.dialogs.withdraw(OfferQuestion::TITLE);
    if let Err(error) = dropped.and_then(|files| deliver(&files, view, play)) {
        play.refuse_drop(error);
    }
}

fn deliver<V: View>(
    files: &DroppedFiles,
    view: &mut V,
    play: &mut SessionAtSeat<'_, V::Session>,
) -> Result<(), FileError> {
    if !play.own.dialogs.is_empty() {
        return play.drop_on_top_dialog(files);
    }
    if let Some(page) = play.own.page.clone() {
        return page.borrow_mut().take_drop(files, play);
    }
    if let Some((game, kind)) = play.program.other_games().owner_of(files.first()) {
        files.only()?;
        let read = move |files: &DroppedFiles| (kind.check)(files.first()).map(|()| files.clone());
        play.read_dropped(files, read, move |files, play| play.open_in_game(game, files));
        return Ok(());
    }
    view.take_drop(files, play)
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// Reads the `files` on a worker. If that fails, a message says why, and the `sequel` is left out.
    pub fn read_dropped<T: Send + 'static>(
        &mut self,
        files: &DroppedFiles,
        read: impl Fn(&DroppedFiles) -> Result<T, FileError> + Send + Sync + 'static,
        sequel: impl FnOnce(T, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        self.read_dropped_text(files, move |files, _| read(files).map(Decoded::Read), sequel);
    }

    /// Like `read_dropped`, for a file whose encoding the user may have to name.
    pub fn read_dropped_text<T: Send + 'static>(
        &mut self,
        files: &DroppedFiles,
        read: impl Fn(&DroppedFiles, Option<&'static Encoding>) -> Result<Decoded<T>, FileError>
        + Send
        + Sync
        + 'static,
        sequel: impl FnOnce(T, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        self.read_in_encoding(files.clone(), None, Arc::new(read), sequel);
    }

    fn read_in_encoding<T: Send + 'static>(
        &mut self,
        files: DroppedFiles,
        encoding: Option<&'static Encoding>,
        read: Reader<T>,
        sequel: impl FnOnce(T, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        let workers_files = files.clone();
        let workers_read = read.clone();
        let recent = self.program.recent_files.clone();
        let work = FileWork::read(files.first(), move |first| {
            workers_files.check()?;
            let outcome = workers_read(&workers_files, encoding)?;
            if matches!(outcome, Decoded::Read(_)) {
                recent.add(first);
            }
            Ok(outcome)
        });
        self.wait_for(work, move |outcome, play| match outcome {
            Ok(Decoded::Read(value)) => sequel(value, play),
            Ok(Decoded::InOtherEncoding(sample)) => play
                .ask(EncodingChoice::new(sample), move |encoding, play| {
                    play.read_in_encoding(files, Some(encoding), read, sequel)
                }),
            Err(error) => play.refuse_drop(error),
        });
    }

    /// Goes to another `game`, and drops the `files` on it.
    pub(in crate::ui) fn open_in_game(&mut self, game: usize, files: DroppedFiles) {
        self.request_of_switcher(SwitcherRequest::OpenIn(game, files));
    }

    fn refuse_drop(&mut self, error: FileError) {
        self.ask(DropRefusal::new(error), |(), _| {});
    }
}
