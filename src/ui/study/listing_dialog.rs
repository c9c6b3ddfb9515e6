//! Reads the file that a resumed game came from, for a command that needs its other games.

use super::presented::Presented;
use crate::collection::{Listing, Source};
use crate::files::printable;
use crate::gfx::Size;
use crate::messages::{Label, sentence};
use crate::session::{Match, MatchAction};
use crate::ui::{Dialog, FileReading, SessionAtSeat, Ui, WindowSpec};

const WINDOW: WindowSpec = WindowSpec::fixed(Label("dialog-reading"), Size::new(500, 180));

/// What is done once the games are there.
#[derive(Clone, Copy)]
pub(super) enum Sequel {
    ShowList,
    GoToGame(isize),
}

pub(super) struct ListingDialog<G: Presented> {
    reading: Option<FileReading<Listing<G::File>>>,
    sequel: Sequel,
}

pub(super) fn read_listing<G: Presented>(source: Source) -> FileReading<Listing<G::File>> {
    FileReading::start(&source.path.clone(), move |_| Listing::of(&source))
}

impl<G: Presented> ListingDialog<G> {
    pub fn new(source: Source, sequel: Sequel) -> Self {
        Self { reading: Some(read_listing::<G>(source)), sequel }
    }
}

impl<G: Presented> Dialog<Match<G>> for ListingDialog<G> {
    fn window(&self) -> WindowSpec {
        WINDOW
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, Match<G>>) -> Option<()> {
        self.reading.as_ref()?.show(ui).then_some(())
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) -> bool {
        match FileReading::take_finished(&mut self.reading) {
            None => return false,
            Some(Err(error)) => play.notify(printable(&sentence(error))),
            Some(Ok(listing)) => {
                if play.take_listing(listing) {
                    match self.sequel {
                        Sequel::ShowList => play.list_games(),
                        Sequel::GoToGame(by) => play.go_to_game(by),
                    }
                }
            }
        }
        true
    }
}

impl<G: Presented> SessionAtSeat<'_, Match<G>> {
    /// The file that was last opened or saved, if its games have not been read.
    pub(super) fn unlisted_source(&self) -> Option<Source> {
        if self.listing().is_some() {
            return None;
        }
        self.source().filter(|source| source.path.is_file()).cloned()
    }

    /// Returns whether it is still that of the present file, which may have changed meanwhile.
    pub(super) fn take_listing(&mut self, listing: Listing<G::File>) -> bool {
        if self.source().is_some_and(|source| listing.is_of(source)) {
            self.act_quietly(MatchAction::List(listing));
        }
        self.listing().is_some()
    }
}
