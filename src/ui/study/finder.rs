//! The games of the open collection, or else of My games, that reach the position on the board, and what they played.

use super::presented::Presented;
use crate::collection::{Collection, Format, Listing, PositionIndex, Sightings, Source};
use crate::files::printable;
use crate::gfx::Rect;
use crate::library::{GameId, Purpose, Reading};
use crate::messages::{AnyError, Choice, sentence};
use crate::record::Record;
use crate::session::{Match, MatchAction, Origin, Playable};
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
    scrolls: [Scroll; 2],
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
            scrolls: Default::default(),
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

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        self.follow_file(play);
        let games = match play.listing() {
            Some(listing) => {
                self.my_games = None;
                Some(listing.games.clone())
            }
            None if self.reading.is_some() => None,
            None => {
                let mine = self.my_games.get_or_insert_with(|| Self::ask_for_my_games(play));
                if let Some(Err(error)) = mine.outcome() {
                    self.failure = Some(error.clone().into());
                }
                mine.answer().filter(|mine| !mine.rows.is_empty()).map(|mine| mine.games.clone())
            }
        };
        if games.as_ref().map(Arc::as_ptr) != self.games.as_ref().map(Arc::as_ptr) {
            let worker = games
                .clone()
                .map(|games| Worker::start(move |stop, _| PositionIndex::of(&games, stop)));
            *self = Self {
                my_games: self.my_games.take(),
                games,
                worker,
                reading: self.reading.take(),
                tried: self.tried.take(),
                ..Self::default()
            };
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
        self.scrolls = Default::default();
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
            let is_reading = self.my_games.as_ref().is_some_and(|mine| mine.outcome().is_none());
            let words = if let Some(failure) = &self.failure {
                printable(&sentence(failure))
            } else if self.games.is_some() || is_reading || self.reading.is_some() {
                tr!("find-working")
            } else {
                tr!("find-no-collection")
            };
            return ui.paragraph(body.inset(ui.px(4), ui.px(8)), Style::Body, Align::Left, &words);
        };
        ui.text(
            body.cut_top(ui.px(26)),
            Style::Strong,
            Align::Left,
            &tr!("find-games", games = found.games.len(), all = games.len()),
        );
        if !index.faults.is_empty() {
            ui.note(
                body.cut_top(ui.px(18)),
                Style::Small,
                Align::Left,
                &tr!("find-left-out", games = index.faults.len()),
            );
        }
        let width = body.width - ui.px(36);
        let opener = play.position().opener();
        let titles = [
            tr!("find-move"),
            tr!("find-count"),
            opener.label(),
            tr!("study-drawn"),
            opener.other().label(),
        ];
        let header = Rect { width, ..body.cut_top(ui.px(20)).shifted(ui.px(13), 0) };
        ui.on(ui.swatch.quiet(), |ui| ui.cells(header, Style::Small, &MOVE_SHARES, &titles));
        let [move_scroll, game_scroll] = &mut self.scrolls;
        let upper = body.cut_top(body.height * 2 / 5);
        body.cut_top(ui.px(8));
        let next = ui.picking_list(upper, move_scroll, found.moves.len(), |ui, row, face| {
            let (text, tally @ [_, _, drawn, _]) = &found.moves[row];
            let [first, second] = [opener, opener.other()].map(|side| tally[side as usize]);
            let numbers =
                [tally.iter().sum(), first, *drawn, second].map(|number: usize| number.to_string());
            ui.cells(
                Rect { width, ..face },
                Style::Body,
                &MOVE_SHARES,
                &[&[text.clone()][..], &numbers].concat(),
            );
        });
        let game = ui.picking_list(body, game_scroll, found.games.len(), |ui, row, face| {
            ui.cells(face, Style::Small, &GAME_SHARES, &games.listed_details(found.games[row]))
        });
        if let Some(row) = next {
            // The index has only its text, and a game has the move itself.
            let record = games
                .game(found.examples[row])
                .ok()
                .and_then(|record| at_position::<G>(record, play.position()));
            let step = record.and_then(|record| {
                record.line()[record.ply() + 1..].iter().find_map(|&id| record[id].step.clone())
            });
            if let Some((_, played)) = step {
                play.act(MatchAction::Play(played));
            }
        } else if let Some(index) = game.map(|row| found.games[row])
            && let Some(record) =
                games.game(index).ok().and_then(|record| at_position::<G>(record, play.position()))
        {
            match self.my_games.as_ref().and_then(Reading::answer) {
                Some(mine) => open_my_game(play, mine.rows.get(index).copied(), record.ply()),
                None => play.begin(record, Origin::File(games.source(Some(index)))),
            }
        }
    }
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

/// Puts the cursor where the main line first has this position.
fn at_position<G: Presented>(
    mut record: Record<G::Move>,
    position: &G::Position,
) -> Option<Record<G::Move>> {
    record.go_to(position.ply_in(&record)?);
    Some(record)
}
