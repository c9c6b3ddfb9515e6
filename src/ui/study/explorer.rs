//! The games of one collection that reach the position on the board, and how each move has done.

use super::presented::Presented;
use crate::collection::{Collection, IndexCache, IndexedGames, Searchable, Sightings};
use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::sentence;
use crate::record::Record;
use crate::session::{Match, MatchAction, Playable};
use crate::side::Side;
use crate::ui::{Align, Scroll, SessionAtSeat, Style, Ui};
use crate::worker::{WorkFailure, Worker};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const MOVE_SHARES: [i32; 6] = [22, 19, 17, 14, 14, 14];
const GAME_SHARES: [i32; 3] = [39, 39, 22];
/// A count from this on is given in thousands, to fit its column.
const LEAST_ROUNDED: usize = 10_000;

enum Indexing<F> {
    Working(Worker<IndexedGames<F>>),
    Done(Arc<IndexedGames<F>>),
    Failed(WorkFailure),
}

pub struct Explorer<G: Presented> {
    games: Arc<Collection<G::File>>,
    indexing: Indexing<G::File>,
    /// With the key of their position.
    sightings: Option<(u64, Sightings)>,
    /// The index has only hashes. What it gives is shown at once, and this plays each hit through.
    confirmation: Option<Worker<Sightings>>,
    move_scroll: Scroll,
    game_scroll: Scroll,
}

/// A game that the user has picked, with its cursor at the position.
pub struct PickedGame<G: Presented> {
    pub record: Record<G::Move>,
    pub index: usize,
}

impl<G: Presented> Explorer<G> {
    pub fn new(searchable: &Searchable<G::File>, cache: IndexCache) -> Self {
        let indexing = match searchable {
            Searchable::Indexed(indexed) => Indexing::Done(indexed.clone()),
            Searchable::Unindexed(games) => {
                let games = games.clone();
                Indexing::Working(Worker::start(move |stop, _| {
                    IndexedGames::of(games, &cache, stop)
                }))
            }
        };
        Self {
            games: searchable.games().clone(),
            indexing,
            sightings: None,
            confirmation: None,
            move_scroll: Scroll::default(),
            game_scroll: Scroll::default(),
        }
    }

    pub fn games(&self) -> &Arc<Collection<G::File>> {
        &self.games
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.indexing, Indexing::Failed(_))
    }

    pub fn advance(&mut self, position: &G::Position) {
        let indexing =
            std::mem::replace(&mut self.indexing, Indexing::Failed(WorkFailure::Panicked));
        self.indexing = match indexing {
            Indexing::Working(worker) if worker.is_finished() => match worker.finish() {
                Ok(indexed) => Indexing::Done(Arc::new(indexed)),
                Err(failure) => Indexing::Failed(failure),
            },
            unchanged => unchanged,
        };
        let key = position.key();
        if self.sightings.as_ref().is_none_or(|&(known, _)| known != key) {
            self.look_up(position);
        }
        if let Some(worker) = self.confirmation.take_if(|worker| worker.is_finished()) {
            match worker.finish() {
                Ok(confirmed) => self.sightings = Some((key, confirmed)),
                Err(failure) => self.indexing = Indexing::Failed(failure),
            }
        }
    }

    fn look_up(&mut self, position: &G::Position) {
        let Indexing::Done(indexed) = &self.indexing else { return };
        let indexed = indexed.clone();
        let key = position.key();
        self.sightings = Some((key, indexed.index.find(key)));
        self.move_scroll = Scroll::default();
        self.game_scroll = Scroll::default();
        let position = position.clone();
        let confirm = move |stop: &AtomicBool| {
            let IndexedGames { games, index, .. } = &*indexed;
            index.find_confirmed(key, |game| {
                !stop.load(Ordering::Relaxed)
                    && games.game(game).is_ok_and(|record| position.ply_in(&record).is_some())
            })
        };
        self.confirmation = Some(Worker::start(move |stop, _| confirm(stop)));
    }

    /// A move that the user picks is played.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) -> Option<PickedGame<G>> {
        let (indexed, found) = match (&self.indexing, &self.sightings) {
            (Indexing::Done(indexed), Some((_, found))) => (indexed, found),
            (Indexing::Failed(failure), _) => {
                explain(ui, body, &sentence(failure));
                return None;
            }
            _ => {
                explain(ui, body, &tr!("find-working"));
                return None;
            }
        };
        let games = &self.games;
        let count = tr!("find-games", games = found.games.len(), all = games.len());
        ui.text(body.cut_top(ui.px(26)), Style::Strong, Align::Left, &count);
        show_faults(ui, &mut body, indexed);
        let mover = play.position().mover();
        let move_row = move_table(ui, &mut body, &mut self.move_scroll, found, mover);
        body.cut_top(ui.px(8));
        let game_row =
            ui.picking_list(body, &mut self.game_scroll, found.games.len(), |ui, row, face| {
                ui.cells(face, Style::Small, &GAME_SHARES, &games.listed_details(found.games[row]))
            });
        // The index has only a move's text, and a game has the move itself.
        if let Some(row) = move_row
            && let Some(played) = next_move::<G>(games, found.examples[row], play.position())
        {
            play.act(MatchAction::Play(played));
        }
        let index = found.games[game_row?];
        Some(PickedGame { record: game_at::<G>(games, index, play.position())?, index })
    }
}

/// Words in the place of the tables.
pub fn explain(ui: &mut Ui<'_>, body: Rect, words: &str) {
    ui.paragraph(body.inset(ui.px(4), ui.px(8)), Style::Body, Align::Left, &printable(words));
}

fn show_faults<F>(ui: &mut Ui<'_>, body: &mut Rect, indexed: &IndexedGames<F>) {
    let Some(fault) = &indexed.first_fault else { return };
    let left_out = tr!("find-left-out", games = indexed.index.left_out.len());
    ui.note(body.cut_top(ui.px(18)), Style::Small, Align::Left, &left_out);
    let place = body.cut_top(ui.px(18));
    ui.on(ui.swatch.quiet(), |ui| ui.cut_text(place, Style::Small, &sentence(fault)));
}

/// Cuts its room off the top of `body`, and returns the row that the user picks.
fn move_table(
    ui: &mut Ui<'_>,
    body: &mut Rect,
    scroll: &mut Scroll,
    found: &Sightings,
    mover: Side,
) -> Option<usize> {
    let whose = tr!("find-results-of", side = mover);
    ui.note(body.cut_top(ui.px(18)), Style::Small, Align::Left, &whose);
    let width = body.width - ui.px(36);
    let mut titles = vec![tr!("find-move"), tr!("find-count"), tr!("find-score")];
    titles.extend(["+", "=", "−"].map(str::to_owned));
    let header = Rect { width, ..body.cut_top(ui.px(20)).shifted(ui.px(13), 0) };
    ui.on(ui.swatch.quiet(), |ui| ui.cells(header, Style::Small, &MOVE_SHARES, &titles));
    let list = body.cut_top(body.height / 2);
    ui.picking_list(list, scroll, found.moves.len(), |ui, row, face| {
        let (played, tally) = &found.moves[row];
        let [_, _, drawn, _] = *tally;
        let results = [tally[mover as usize], drawn, tally[mover.other() as usize]];
        let all: usize = tally.iter().sum();
        let mut texts = vec![played.clone(), all.to_string(), score(results)];
        texts.extend(results.map(short_count));
        ui.cells(Rect { width, ..face }, Style::Small, &MOVE_SHARES, &texts);
    })
}

/// The share of the points that were won. A draw is half a point, and an unfinished game is left out.
fn score([won, drawn, lost]: [usize; 3]) -> String {
    let finished = won + drawn + lost;
    if finished == 0 {
        return "–".to_owned();
    }
    format!("{}%", (100 * won + 50 * drawn + finished / 2) / finished)
}

fn short_count(count: usize) -> String {
    if count < LEAST_ROUNDED { count.to_string() } else { format!("{}k", (count + 500) / 1000) }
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
