//! Open and Save, as checkers and Go share them.

use super::session_at_seat::SessionAtSeat;
use crate::collection::{
    Collection, FileContents, Format, Listing, SavedGame, SavedWay, Spelling, read_games, save_into,
};
use crate::files::{Decoded, FileError, check_is_file, has_ending, printable};
use crate::library::Id;
use crate::messages::sentence;
use crate::record::Record;
use crate::session::{KeptGame, Match, MatchAction, Origin, Standing};
use crate::ui::collection::CollectionDialog;
use crate::ui::shell::requests::ShellRequest;
use crate::ui::{DropError, DroppedFiles, FileRequest, FileWork, IfExists};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What Open has found in the chosen file.
enum Opened<F: Format> {
    Own(FileContents<F>),
    /// It belongs to the game at this place among the program's.
    OtherGames(usize, DroppedFiles),
}

/// A game as it was given to the worker. A guest may have changed it by the time it is saved.
struct Submitted<G: KeptGame> {
    key: Id,
    record: Record<G::Move>,
}

/// What the worker has done.
struct Written<G: KeptGame> {
    game: SavedGame<G::File>,
    /// The open collection, with what was saved into it.
    listing: Option<Listing<G::File>>,
}

impl<G: KeptGame> SessionAtSeat<'_, Match<G>> {
    /// That of the file that was last opened or saved.
    pub(in crate::ui) fn present_folder(&self) -> &Path {
        self.source().and_then(|source| source.path.parent()).unwrap_or(Path::new("."))
    }

    /// A file of another game opens there, as it does when it is dropped.
    pub(super) fn open_file(&mut self) {
        let others = self.program.other_games();
        let read = move |path: &Path, encoding| {
            if let Some((game, kind)) = others.owner_of(path) {
                check_is_file(path)?;
                (kind.check)(path)?;
                return Ok(Decoded::Read(Opened::OtherGames(game, DroppedFiles::of_one(path))));
            }
            Ok(match read_games::<G::File>(path, encoding)? {
                Decoded::Read(contents) => Decoded::Read(Opened::Own(contents)),
                Decoded::InOtherEncoding(sample) => Decoded::InOtherEncoding(sample),
            })
        };
        let request = FileRequest::open_text(G::File::ENDINGS, self.present_folder(), read);
        self.request_file(request, |opened, play| match opened {
            Opened::Own(contents) => play.open_contents(contents),
            Opened::OtherGames(game, file) => play.open_in_game(game, file),
        });
    }

    pub fn open_dropped(&mut self, files: &DroppedFiles) -> Result<(), FileError> {
        if !has_ending(files.first(), G::File::ENDINGS) {
            return Err(files.refusal(DropError::NoGameFile));
        }
        self.open_path(files.only()?);
        Ok(())
    }

    /// Does what Open does once a file has been chosen.
    pub fn open_path(&mut self, path: &Path) {
        self.read_dropped_text(
            &DroppedFiles::of_one(path),
            |files, encoding| read_games::<G::File>(files.first(), encoding),
            |contents, play| play.open_contents(contents),
        );
    }

    fn open_contents(&mut self, contents: FileContents<G::File>) {
        match contents {
            FileContents::One(record, listing) => {
                let doubt = listing.games.doubt_about_rules();
                self.begin_listed(record, 0, listing);
                if let Some(doubt) = doubt {
                    self.notify(sentence(doubt));
                }
            }
            FileContents::Many(games) => self.choose_among(games, 0),
            FileContents::Problems(file) => self.request_of_shell(ShellRequest::OpenProblems(file)),
        }
    }

    /// Opens the list of a file's games, at the `present` one.
    pub fn choose_among(&mut self, games: Arc<Collection<G::File>>, present: usize) {
        self.open(CollectionDialog::new(games, present));
    }

    pub(in crate::ui) fn begin_listed(
        &mut self,
        record: Record<G::Move>,
        index: usize,
        listing: Listing<G::File>,
    ) {
        self.begin(record, Origin::File(listing.games.source(Some(index))));
        self.act_quietly(MatchAction::List(listing));
    }

    /// A game that is in a file needs no dialog, unless that file will not do.
    pub(super) fn save(&mut self) {
        let Some(source) = self.source().filter(|source| source.index().is_some()) else {
            return self.save_as(None);
        };
        let submitted = self.submitted();
        let work = FileWork::write(&source.path, self.writer());
        self.wait_for(work, move |outcome, play| match outcome {
            Ok(written) => play.note_saving(&submitted, written),
            Err(error) => play.save_as(Some(error)),
        });
    }

    /// The `complaint` says why the game's own file would not do.
    pub(super) fn save_as(&mut self, complaint: Option<FileError>) {
        let usual = match self.source() {
            Some(source) => source.path.clone(),
            None => PathBuf::from(G::file_name(self.record())),
        };
        let mut request =
            FileRequest::save(G::File::ENDINGS, &usual, IfExists::GoOn, self.writer());
        if let Some(error) = complaint {
            request = request.complaining(error);
        }
        let submitted = self.submitted();
        self.request_file(request, move |written, play| play.note_saving(&submitted, written));
    }

    fn submitted(&self) -> Submitted<G> {
        Submitted { key: self.key(), record: self.to_file() }
    }

    fn writer(&self) -> impl Fn(&Path) -> Result<Written<G>, FileError> + Send + Sync + use<G> {
        let record = self.to_file();
        let source = self.source().cloned();
        let listing = self.listing().cloned();
        move |path| {
            let game = save_into::<G::File>(path, &record, source.as_ref())?;
            let listing = listing.clone().and_then(|listing| listing.read_again(&game.source));
            Ok(Written { game, listing })
        }
    }

    fn note_saving(&mut self, submitted: &Submitted<G>, written: Written<G>) {
        let Written { game, listing } = written;
        let Standing { ply, length, .. } = self.standing();
        let has_more_than_moves = self.record().is_annotated() || ply < length;
        let has_dropped_some = game.is_position_only && has_more_than_moves;
        let mut notice = describe(&game);
        if has_dropped_some {
            notice = tr!("saved-position-only");
        }
        if let Some(replaced) = &game.replaced {
            self.put_in_bin(replaced);
            notice = tr!("saved-dropping-moves");
        }
        if submitted.key == self.key() {
            let is_whole = !has_dropped_some && self.is_still(&submitted.record);
            self.act_quietly(MatchAction::SavedAs { source: game.source, is_whole });
            if let Some(listing) = listing {
                self.act_quietly(MatchAction::List(listing));
            }
        }
        self.notify(notice);
    }

    fn is_still(&self, record: &Record<G::Move>) -> bool {
        G::File::write(&self.to_file(), Spelling::USUAL) == G::File::write(record, Spelling::USUAL)
    }
}

fn describe<F: Format>(game: &SavedGame<F>) -> String {
    let number = game.source.index().unwrap_or(0) + 1;
    let path = game.source.path.display();
    printable(&match game.way {
        SavedWay::Alone => tr!("saved-new", path),
        SavedWay::OverItself => tr!("saved-over", number, path),
        SavedWay::Added => tr!("saved-added", number, path),
        SavedWay::BesideChanged => tr!("saved-beside-changed", number, path),
        SavedWay::BesideUnreadable => tr!("saved-beside-unreadable", number, path),
    })
}
