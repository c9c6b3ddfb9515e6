//! The Find tab: which games it searches. They are those of the reference collection, of the open
//! file, or of My games.

use super::explorer::{Explorer, PickedGame, explain};
use super::presented::Presented;
use super::reference::{Reference, index_cache};
use crate::collection::{Collection, Format, IndexCache, Listing, Searchable, Source};
use crate::files::printable;
use crate::gfx::Rect;
use crate::library::{GameId, Purpose, Reading};
use crate::messages::sentence;
use crate::session::{Match, Origin};
use crate::ui::{FileWork, SessionAtSeat, Ui};
use std::path::Path;
use std::sync::Arc;

const ROW: i32 = 28;
const GAP: i32 = 6;

/// My games as a collection, and the row of each of its games.
struct MyGames<F> {
    games: Arc<Collection<F>>,
    rows: Vec<GameId>,
}

/// Whose games are shown while there is a reference.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Searched {
    Reference,
    /// The open file, or else My games.
    Own,
}

pub struct Finder<G: Presented> {
    searched: Searched,
    reference: Reference<G>,
    reference_explorer: Option<Explorer<G>>,
    own_explorer: Option<Explorer<G>>,
    /// While no file is open.
    my_games: Option<Reading<MyGames<G::File>>>,
    reading: Option<FileWork<Listing<G::File>>>,
    /// The file that was last read, so that a bad one is not tried again and again.
    tried: Option<Source>,
}

impl<G: Presented> Default for Finder<G> {
    fn default() -> Self {
        Self {
            searched: Searched::Reference,
            reference: Reference::default(),
            reference_explorer: None,
            own_explorer: None,
            my_games: None,
            reading: None,
            tried: None,
        }
    }
}

impl<G: Presented> Finder<G> {
    /// My games is read afresh when Find is next shown, and so is whatever has failed.
    pub fn rest(&mut self) {
        self.my_games = None;
        self.own_explorer.take_if(|explorer| explorer.has_failed());
        self.reference_explorer.take_if(|explorer| explorer.has_failed());
        self.reference.check_soon();
    }

    /// A dialog may change the reference's file.
    pub fn pause(&mut self) {
        self.reference.check_soon();
    }

    fn ask_for_my_games(play: &SessionAtSeat<'_, Match<G>>) -> Reading<MyGames<G::File>> {
        play.own.library.ask(|database| {
            let path = Path::new(G::File::ENDINGS[0]);
            let mut rows = Vec::new();
            let mut text = String::new();
            for id in database.games_to_export(G::KIND)? {
                let fields = database.text_of(id)?;
                let Some(record) = fields.text(G::RECORD_KEY) else { continue };
                if G::File::split(path, record).len() == 1 {
                    rows.push(id);
                    text.extend([record, "\n\n"]);
                }
            }
            let games = Collection::of(path, text.into_bytes(), Some(encoding_rs::UTF_8));
            Ok(MyGames { games: Arc::new(games), rows })
        })
    }

    fn follow_file(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        if play.source() != self.tried.as_ref()
            && let Some(reading) = play.read_listing()
        {
            self.tried = play.source().cloned();
            self.reading = Some(reading);
        }
        let Some(outcome) = self.reading.as_ref().and_then(FileWork::take_outcome) else { return };
        self.reading = None;
        match outcome {
            Ok(listing) => {
                if play.take_listing(listing) {
                    self.tried = None;
                }
            }
            Err(error) => play.notify(printable(&sentence(error))),
        }
    }

    /// Those of the open file, or else My games, once they have been read.
    fn games_to_search(
        &mut self,
        play: &SessionAtSeat<'_, Match<G>>,
    ) -> Option<Arc<Collection<G::File>>> {
        if let Some(listing) = play.listing() {
            self.my_games = None;
            return Some(listing.games.clone());
        }
        if self.reading.is_some() {
            return None;
        }
        let reading = self.my_games.get_or_insert_with(|| Self::ask_for_my_games(play));
        let mine = reading.answer()?;
        if mine.rows.is_empty() { None } else { Some(mine.games.clone()) }
    }

    fn shows_reference(&self) -> bool {
        self.searched == Searched::Reference && self.reference.name().is_some()
    }

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let is_chosen = self.reference.advance(play);
        if is_chosen {
            self.searched = Searched::Reference;
        }
        if self.shows_reference() {
            let games = self.reference.games().and_then(Result::ok);
            explore(&mut self.reference_explorer, games, index_cache(play), play.position());
            return;
        }
        self.follow_file(play);
        let games = self.games_to_search(play).map(Searchable::Unindexed);
        // My games is in no file, and changes with each move.
        let cache = if self.my_games.is_some() { IndexCache::default() } else { index_cache(play) };
        explore(&mut self.own_explorer, games.as_ref(), cache, play.position());
    }

    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let row = body.cut_top(ui.px(ROW + GAP)).cut_top(ui.px(ROW));
        self.show_choice(ui, row, play);
        let is_reference = self.shows_reference();
        let explorer =
            if is_reference { &mut self.reference_explorer } else { &mut self.own_explorer };
        let Some(explorer) = explorer else {
            return explain(ui, body, &self.why_nothing_is_listed());
        };
        let Some(PickedGame { record, index }) = explorer.show(ui, body, play) else { return };
        match self.my_games.as_ref().and_then(Reading::answer) {
            Some(mine) if !is_reference => {
                open_my_game(play, mine.rows.get(index).copied(), record.ply())
            }
            _ => play.begin(record, Origin::File(explorer.games().source(Some(index)))),
        }
    }

    fn show_choice(
        &mut self,
        ui: &mut Ui<'_>,
        mut row: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let Some(name) = self.reference.name() else {
            if ui.button(row, &tr!("find-choose-reference")) {
                self.reference.choose(play);
            }
            return;
        };
        let own =
            if play.source().is_some() { tr!("find-open-file") } else { tr!("command-my-games") };
        if ui.toggle_button(
            row.cut_left(ui.button_width(&own)),
            &own,
            self.searched == Searched::Own,
        ) {
            self.searched = Searched::Own;
        }
        row.cut_left(ui.px(GAP));
        let cross = row.cut_right(ui.px(ROW));
        row.cut_right(ui.px(2));
        if ui.toggle_button(row, &name, self.searched == Searched::Reference) {
            self.searched = Searched::Reference;
        }
        if ui.button(cross, "×") {
            self.reference.close(play);
            self.reference_explorer = None;
        }
    }

    fn why_nothing_is_listed(&self) -> String {
        if self.shows_reference() {
            return match self.reference.games() {
                Some(Err(error)) => sentence(error),
                _ => tr!("find-working"),
            };
        }
        match self.my_games.as_ref().map(Reading::outcome) {
            Some(Some(Err(error))) => sentence(error),
            Some(Some(Ok(_))) => tr!("find-no-collection"),
            _ => tr!("find-working"),
        }
    }
}

/// Keeps an `explorer` at the `position` in these `games`. For other games it begins afresh.
fn explore<G: Presented>(
    explorer: &mut Option<Explorer<G>>,
    games: Option<&Searchable<G::File>>,
    cache: IndexCache,
    position: &G::Position,
) {
    let Some(games) = games else {
        *explorer = None;
        return;
    };
    explorer.take_if(|explorer| !Arc::ptr_eq(explorer.games(), games.games()));
    explorer.get_or_insert_with(|| Explorer::new(games, cache)).advance(position);
}

/// With the cursor at a `ply` of its main line.
fn open_my_game<G: Presented>(
    play: &mut SessionAtSeat<'_, Match<G>>,
    row: Option<GameId>,
    ply: usize,
) {
    let Some(id) = row else { return };
    let reading = play.own.library.read(move |database| database.game(id));
    if let Some(Some(stored)) = reading.answer() {
        let mut stored = stored.clone();
        stored.game.fields = Match::<G>::looking_at(stored.game.fields, ply);
        play.open_stored(stored, Purpose::ToLook);
    }
}
