//! Games that come and go: through the clipboard, from the open collection, and from My games.

use super::listing_dialog::{ListingDialog, Sequel};
use super::pasted_games::PastedGames;
use super::presented::Presented;
use crate::collection::{Collection, Source};
use crate::files::{InputError, printable};
use crate::gfx::Diagram;
use crate::library::{LibraryError, Purpose, Stage};
use crate::messages::sentence;
use crate::record::Record;
use crate::session::{Match, MatchAction, Origin, Playable};
use crate::ui::dialogs::game_list::GameList;
use crate::ui::{ExportDialog, NameChooser};
use crate::ui::{FileDialog, MAX_PASTE_BYTES, Request, SessionAtSeat};
use std::path::Path;
use std::sync::Arc;

impl<G: Presented> SessionAtSeat<'_, Match<G>> {
    pub(super) fn copy(&mut self, text: Result<String, InputError>) {
        self.notify(text.as_ref().map_or_else(sentence, |_| tr!("study-copied")));
        self.request = text.ok().map(Request::Copy);
    }

    pub(super) fn paste(&mut self, text: &str) {
        if text.len() > MAX_PASTE_BYTES {
            return self.notify(tr!("study-paste-too-long", megabytes = MAX_PASTE_BYTES >> 20));
        }
        let games = Collection::<G::File>::of(Path::new(""), text.into(), Some(encoding_rs::UTF_8))
            .assuming(&G::assumed_rules(self.own.preferences));
        let record = match G::read_position(self.position(), text) {
            Some(position) => position,
            None if games.len() > 1 => {
                return self.open(PastedGames(GameList::new(Arc::new(games), 0)));
            }
            None => games.game(0).map_err(Into::into),
        };
        match record {
            Ok(record) => self.study_pasted(record),
            Err(cause) => self.notify(printable(&tr!("study-not-pasted", cause))),
        }
    }

    pub(super) fn study_pasted(&mut self, record: Record<G::Move>) {
        self.begin(record, Origin::Made);
        self.act_quietly(MatchAction::Study(true));
    }

    /// Those of the file that was last opened or saved. If that has yet to be read, there are none
    /// now, and the `sequel` follows the reading.
    fn games_for(&mut self, sequel: Sequel) -> Option<Arc<Collection<G::File>>> {
        if let Some(listing) = self.listing() {
            return Some(listing.games.clone());
        }
        match self.unlisted_source() {
            Some(source) => self.open(ListingDialog::<G>::new(source, sequel)),
            None => self.notify(tr!("study-no-file")),
        }
        None
    }

    pub(super) fn list_games(&mut self) {
        let present = self.source().and_then(Source::index).unwrap_or(0);
        if let Some(games) = self.games_for(Sequel::ShowList) {
            self.open(FileDialog::choose_among(games, present));
        }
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

    /// A game that cannot be read is passed over, and named.
    pub(super) fn go_to_game(&mut self, by: isize) {
        if let Some(place) = self.place_in_my_games() {
            return self.go_to_my_game(place, by);
        }
        let Some(games) = self.games_for(Sequel::GoToGame(by)) else { return };
        let mut index = self.source().and_then(Source::index);
        let mut skipped = None;
        while let Some(next) = self.listing().and_then(|listing| listing.neighbour(index, by)) {
            match games.game(next) {
                Ok(record) => {
                    self.begin(record, Origin::File(games.source(Some(next))));
                    let place = tr!("study-game-of", number = next + 1, games = games.len());
                    self.own.notice = skipped.or(self.own.notice.take()).or(Some(place));
                    return;
                }
                Err(fault) => (index, skipped) = (Some(next), Some(printable(&sentence(fault)))),
            }
        }
        self.notify(skipped.unwrap_or_else(|| tr!("study-no-more-games")));
    }

    /// Under the `diagram` go the side to move and the note.
    pub(super) fn save_picture(&mut self, mut diagram: Diagram) {
        diagram.caption(&tr!("match-to-move", side = self.position().mover()));
        diagram.caption(self.record().node().note.trim());
        let folder =
            self.source().and_then(|source| source.path.parent()).unwrap_or(Path::new("."));
        self.open(ExportDialog(
            NameChooser::new(Diagram::ENDINGS, &folder.join("position.png")),
            move |path: &Path| diagram.save(path),
        ));
    }
}
