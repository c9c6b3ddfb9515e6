//! Games that come and go: through the clipboard, from the open collection, and from My games.

use super::presented::Presented;
use crate::collection::{Collection, Listing, Source};
use crate::files::{InputError, printable};
use crate::gfx::Diagram;
use crate::library::{LibraryError, Purpose, Stage};
use crate::messages::sentence;
use crate::record::Record;
use crate::session::{Match, MatchAction, Origin, Playable};
use crate::ui::dialogs::game_list::GameList;
use crate::ui::{FileRequest, FileWork, IfExists, MAX_PASTE_BYTES, Request, SessionAtSeat};
use std::path::Path;
use std::sync::Arc;

impl<G: Presented> SessionAtSeat<'_, Match<G>> {
    pub(super) fn copy(&mut self, text: Result<String, InputError>) {
        match text {
            Ok(text) => {
                self.notify(tr!("study-copied"));
                self.request = Some(Request::Copy(text));
            }
            Err(error) => self.notify(sentence(error)),
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if text.len() > MAX_PASTE_BYTES {
            return self.notify(tr!("study-paste-too-long", megabytes = MAX_PASTE_BYTES >> 20));
        }
        let games = Collection::<G::File>::of(Path::new(""), text.into(), Some(encoding_rs::UTF_8));
        let mut doubt = None;
        let record = match G::read_position(self.position(), text) {
            Some(position) => position,
            None if games.len() > 1 => {
                let list = GameList::of_pasted(Arc::new(games));
                return self.ask(list, |chosen, play| play.study_pasted(chosen.game));
            }
            None => {
                doubt = games.doubt_about_rules();
                games.game(0).map_err(Into::into)
            }
        };
        match record {
            Ok(record) => {
                self.study_pasted(record);
                if let Some(doubt) = doubt {
                    self.notify(sentence(doubt));
                }
            }
            Err(cause) => self.notify(printable(&tr!("study-not-pasted", cause))),
        }
    }

    fn study_pasted(&mut self, record: Record<G::Move>) {
        self.begin(record, Origin::Made);
        self.act_quietly(MatchAction::Study(true));
    }

    /// Begins to read the file that was last opened or saved, unless its games are there.
    pub(super) fn read_listing(&self) -> Option<FileWork<Listing<G::File>>> {
        if self.listing().is_some() {
            return None;
        }
        let source = self.source()?.clone();
        Some(FileWork::read(&source.path.clone(), move |_| Listing::of(&source)))
    }

    /// Returns whether it is still that of the present file, which may have changed meanwhile.
    pub(super) fn take_listing(&mut self, listing: Listing<G::File>) -> bool {
        if self.source().is_some_and(|source| listing.is_of(source)) {
            self.act_quietly(MatchAction::List(listing));
        }
        self.listing().is_some()
    }

    /// Does `work` with the games of the file that was last opened or saved, once they have been read.
    fn with_games(
        &mut self,
        work: impl FnOnce(Arc<Collection<G::File>>, &mut SessionAtSeat<'_, Match<G>>) + 'static,
    ) {
        if let Some(listing) = self.listing() {
            return work(listing.games.clone(), self);
        }
        let Some(reading) = self.read_listing() else { return self.notify(tr!("study-no-file")) };
        self.wait_for(reading, |outcome, play| match outcome {
            Ok(listing) => {
                let games = listing.games.clone();
                if play.take_listing(listing) {
                    work(games, play);
                }
            }
            Err(error) => play.notify(printable(&sentence(error))),
        });
    }

    pub(super) fn list_games(&mut self) {
        let present = self.source().and_then(Source::index).unwrap_or(0);
        self.with_games(move |games, play| play.choose_among(games, present));
    }

    /// Where the game that was last opened from My games is in that list, if it is still on the table.
    fn place_in_my_games(&self) -> Option<usize> {
        self.own.listed_games.iter().position(|&id| Some(id) == self.own.opened_game)
    }

    pub(super) fn has_neighbouring_games(&self) -> bool {
        self.source().is_some() || self.own.opened_game.is_some()
    }

    /// Drafts are passed over.
    fn go_to_my_game(&mut self, mut place: usize, by: isize) {
        while let Some(next) = place.checked_add_signed(by)
            && let Some(&id) = self.own.listed_games.get(next)
        {
            let reading = self.own.library.read(move |database| database.game(id));
            let Some(found) = reading.answer() else {
                return self.notify(sentence(LibraryError::Busy));
            };
            if let Some(stored) = found
                && stored.game.summary.stage != Stage::Draft
                && G::read_record(&stored.game.fields).is_ok()
            {
                return self.open_stored(stored.clone(), Purpose::ToLook);
            }
            place = next;
        }
        self.notify(tr!("study-no-more-games"));
    }

    pub(super) fn go_to_game(&mut self, by: isize) {
        match self.place_in_my_games() {
            Some(place) => self.go_to_my_game(place, by),
            None => self.with_games(move |games, play| play.go_to_files_game(&games, by)),
        }
    }

    /// A game that cannot be read is passed over, and named.
    fn go_to_files_game(&mut self, games: &Collection<G::File>, by: isize) {
        let mut index = self.source().and_then(Source::index);
        let mut skipped = None;
        while let Some(next) = self.listing().and_then(|listing| listing.neighbour(index, by)) {
            match games.game(next) {
                Ok(record) => {
                    self.begin(record, Origin::File(games.source(Some(next))));
                    if let Some(words) = skipped {
                        self.notify(words);
                    } else if self.own.notice.is_none() {
                        self.notify(tr!("study-game-of", number = next + 1, games = games.len()));
                    }
                    return;
                }
                Err(fault) => {
                    index = Some(next);
                    skipped = Some(printable(&sentence(fault)));
                }
            }
        }
        self.notify(skipped.unwrap_or_else(|| tr!("study-no-more-games")));
    }

    /// Under the `diagram` go the side to move and the note.
    pub(super) fn save_picture(&mut self, mut diagram: Diagram) {
        diagram.caption(&tr!("match-to-move", side = self.position().mover()));
        diagram.caption(self.record().node().note.trim());
        let usual = self.present_folder().join("position.png");
        let save = move |path: &Path| diagram.save(path);
        let request = FileRequest::export(Diagram::ENDINGS, &usual, IfExists::AskToReplace, save);
        self.request_file(request, |notice, play| play.notify(notice));
    }
}
