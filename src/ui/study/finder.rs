//! The games of the open collection, or else of My games, that reach the position on the board, and what they played.

use super::presented::Presented;
use crate::collection::{Collection, Format, Listing, PositionIndex, Sightings, Source};
use crate::files::printable;
use crate::gfx::Rect;
use crate::library::{GameId, Purpose, Reading};
use crate::messages::{AnyError, Choice, sentence};
use crate::record::Record;
use crate::session::{Match, MatchAction, Origin, Playable};
use crate::side::Side;
use crate::ui::{Align, FileWork, Scroll, SessionAtSeat, Style, Ui};
use crate::worker::Worker;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const MOVE_SHARES: [i32; 5] = [26, 20, 18, 18, 18];
const GAME_SHARES: [i32; 3] = [39, 39, 22];

/// My games as a collection, and the row of each of its games.
struct MyGames<F> {
    games: Arc<Collection<F>>,
    rows: Vec<GameId>,
}

pub struct Finder<G: Presented> {
    /// While no file is open.
    my_games: Option<Reading<MyGames<G::File>>>,
    games: Option<Arc<Collection<G::File>>>,
    worker: Option<Worker<PositionIndex>>,
    index: Option<Arc<PositionIndex>>,
    /// With the key of their position.
    sightings: Option<(u64, Sightings)>,
    /// The index has only hashes. What it gives is shown at once, and this plays each hit through.
    confirmation: Option<Worker<Sightings>>,
    reading: Option<FileWork<Listing<G::File>>>,
    /// The file that was last read, so that a bad one is not tried again and again.
    tried: Option<Source>,
    /// Why there is no index.
    failure: Option<AnyError>,
    move_scroll: Scroll,
    game_scroll: Scroll,
}

impl<G: Presented> Default for Finder<G> {
    fn default() -> Self {
        Self {
            my_games: None,
            games: None,
            worker: None,
            index: None,
            sightings: None,
            confirmation: None,
            reading: None,
            tried: None,
            failure: None,
            move_scroll: Scroll::default(),
            game_scroll: Scroll::default(),
        }
    }
}

impl<G: Presented> Finder<G> {
    /// My games is read afresh when Find is next shown.
    pub fn rest(&mut self) {
        self.my_games = None;
        // So is whatever has failed.
        if self.failure.take().is_some() {
            self.games = None;
        }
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
        if let Some(Err(error)) = reading.outcome() {
            self.failure = Some(error.clone().into());
        }
        let mine = reading.answer()?;
        if mine.rows.is_empty() { None } else { Some(mine.games.clone()) }
    }

    /// Forgets all that was found, and begins to index the `games`.
    fn turn_to(&mut self, games: Option<Arc<Collection<G::File>>>) {
        *self = Self {
            my_games: self.my_games.take(),
            games: games.clone(),
            reading: self.reading.take(),
            tried: self.tried.take(),
            ..Self::default()
        };
        if let Some(games) = games {
            self.worker = Some(Worker::start(move |stop, _| PositionIndex::of(&games, stop)));
        }
    }

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        self.follow_file(play);
        let games = self.games_to_search(play);
        if games.as_ref().map(Arc::as_ptr) != self.games.as_ref().map(Arc::as_ptr) {
            self.turn_to(games);
        }
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            match worker.finish() {
                Ok(index) => self.index = Some(Arc::new(index)),
                Err(failure) => self.failure = Some(failure.into()),
            }
        }
        let key = play.position().key();
        if self.sightings.as_ref().is_none_or(|&(known, _)| known != key) {
            self.look_up(play.position());
        }
        if let Some(worker) = self.confirmation.take_if(|worker| worker.is_finished()) {
            match worker.finish() {
                Ok(confirmed) => self.sightings = Some((key, confirmed)),
                Err(failure) => {
                    self.index = None;
                    self.failure = Some(failure.into());
                }
            }
        }
    }

    fn look_up(&mut self, position: &G::Position) {
        let (Some(games), Some(index)) = (self.games.clone(), self.index.clone()) else { return };
        let key = position.key();
        self.sightings = Some((key, index.find(key)));
        self.move_scroll = Scroll::default();
        self.game_scroll = Scroll::default();
        let position = position.clone();
        let confirm = move |stop: &AtomicBool| {
            index.find_confirmed(key, |game| {
                !stop.load(Ordering::Relaxed)
                    && games.game(game).is_ok_and(|record| position.ply_in(&record).is_some())
            })
        };
        self.confirmation = Some(Worker::start(move |stop, _| confirm(stop)));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let (Some(games), Some(index), Some((_, found))) =
            (&self.games, &self.index, &self.sightings)
        else {
            let area = body.inset(ui.px(4), ui.px(8));
            return ui.paragraph(area, Style::Body, Align::Left, &self.why_nothing_is_listed());
        };
        let count = tr!("find-games", games = found.games.len(), all = games.len());
        ui.text(body.cut_top(ui.px(26)), Style::Strong, Align::Left, &count);
        if !index.faults.is_empty() {
            let left_out = tr!("find-left-out", games = index.faults.len());
            ui.note(body.cut_top(ui.px(18)), Style::Small, Align::Left, &left_out);
        }
        let opener = play.position().opener();
        let move_row = move_table(ui, &mut body, &mut self.move_scroll, found, opener);
        body.cut_top(ui.px(8));
        let game_row =
            ui.picking_list(body, &mut self.game_scroll, found.games.len(), |ui, row, face| {
                ui.cells(face, Style::Small, &GAME_SHARES, &games.listed_details(found.games[row]))
            });
        if let Some(row) = move_row {
            // The index has only its text, and a game has the move itself.
            if let Some(played) = next_move::<G>(games, found.examples[row], play.position()) {
                play.act(MatchAction::Play(played));
            }
        } else if let Some(row) = game_row {
            self.open_game(games, found.games[row], play);
        }
    }

    fn why_nothing_is_listed(&self) -> String {
        let is_reading = self.my_games.as_ref().is_some_and(|mine| mine.outcome().is_none());
        if let Some(failure) = &self.failure {
            printable(&sentence(failure))
        } else if self.games.is_some() || is_reading || self.reading.is_some() {
            tr!("find-working")
        } else {
            tr!("find-no-collection")
        }
    }

    fn open_game(
        &self,
        games: &Collection<G::File>,
        index: usize,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let Some(record) = game_at::<G>(games, index, play.position()) else { return };
        match self.my_games.as_ref().and_then(Reading::answer) {
            Some(mine) => open_my_game(play, mine.rows.get(index).copied(), record.ply()),
            None => play.begin(record, Origin::File(games.source(Some(index)))),
        }
    }
}

/// Cuts its room off the top of `body`, and returns the row that the user picks.
fn move_table(
    ui: &mut Ui<'_>,
    body: &mut Rect,
    scroll: &mut Scroll,
    found: &Sightings,
    opener: Side,
) -> Option<usize> {
    let width = body.width - ui.px(36);
    let titles = [
        tr!("find-move"),
        tr!("find-count"),
        opener.label(),
        tr!("study-drawn"),
        opener.other().label(),
    ];
    let header = Rect { width, ..body.cut_top(ui.px(20)).shifted(ui.px(13), 0) };
    ui.on(ui.swatch.quiet(), |ui| ui.cells(header, Style::Small, &MOVE_SHARES, &titles));
    let list = body.cut_top(body.height * 2 / 5);
    ui.picking_list(list, scroll, found.moves.len(), |ui, row, face| {
        let (played, tally) = &found.moves[row];
        let [_, _, drawn, _] = tally;
        let all: usize = tally.iter().sum();
        let texts = [
            played.clone(),
            all.to_string(),
            tally[opener as usize].to_string(),
            drawn.to_string(),
            tally[opener.other() as usize].to_string(),
        ];
        ui.cells(Rect { width, ..face }, Style::Body, &MOVE_SHARES, &texts);
    })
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

/// The game at an `index`, with its cursor where the main line first has this position.
fn game_at<G: Presented>(
    games: &Collection<G::File>,
    index: usize,
    position: &G::Position,
) -> Option<Record<G::Move>> {
    let mut record = games.game(index).ok()?;
    record.go_to(position.ply_in(&record)?);
    Some(record)
}

/// What the game at an `index` plays in this position.
fn next_move<G: Presented>(
    games: &Collection<G::File>,
    index: usize,
    position: &G::Position,
) -> Option<G::Move> {
    let record = game_at::<G>(games, index, position)?;
    let later = &record.line()[record.ply() + 1..];
    let (_, played) = later.iter().find_map(|&id| record[id].step.clone())?;
    Some(played)
}
