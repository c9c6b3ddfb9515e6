//! The games of the open collection that reach the position on the board, and what they played.

use super::presented::Presented;
use crate::collection::{Collection, PositionIndex, Sightings, Source};
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::record::Record;
use crate::session::{Match, MatchAction, Playable};
use crate::side::Side;
use crate::ui::{Align, Scroll, Seated, Style, Ui};
use crate::worker::Worker;
use std::sync::Arc;

const MOVE_SHARES: [i32; 5] = [26, 20, 18, 18, 18];
const GAME_SHARES: [i32; 3] = [39, 39, 22];

pub struct Finder<G: Presented> {
    games: Option<Arc<Collection<G::File>>>,
    worker: Option<Worker<PositionIndex>>,
    index: Option<PositionIndex>,
    /// With the key of their position.
    sightings: Option<(u64, Sightings)>,
    /// The file that could not be read, so that it is not tried again and again.
    unreadable: Option<Source>,
    scrolls: [Scroll; 2],
}

impl<G: Presented> Default for Finder<G> {
    fn default() -> Self {
        Self {
            games: None,
            worker: None,
            index: None,
            sightings: None,
            unreadable: None,
            scrolls: Default::default(),
        }
    }
}

impl<G: Presented> Finder<G> {
    pub fn advance(&mut self, play: &mut Seated<'_, Match<G>>) {
        if play.source() != self.unreadable.as_ref() && play.listed_games().is_err() {
            self.unreadable = play.source().cloned();
        }
        let games = play.listing().map(|listing| listing.games.clone());
        if games.as_ref().map(Arc::as_ptr) != self.games.as_ref().map(Arc::as_ptr) {
            let worker = games
                .clone()
                .map(|games| Worker::start(move |stop, _| PositionIndex::of(&games, stop)));
            *self = Self { games, worker, unreadable: self.unreadable.take(), ..Self::default() };
        }
        if let Some(mut worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.index = worker.finish();
        }
        let key = play.position().key();
        if let Some(index) = self
            .index
            .as_ref()
            .filter(|_| self.sightings.as_ref().is_none_or(|&(known, _)| known != key))
        {
            (self.sightings, self.scrolls) = (Some((key, index.find(key))), Default::default());
        }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>, mut body: Rect, play: &mut Seated<'_, Match<G>>) {
        let (Some(games), Some(index), Some((key, found))) =
            (&self.games, &self.index, &self.sightings)
        else {
            let words =
                if self.games.is_some() { tr!("find-working") } else { tr!("find-no-collection") };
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
        let titles = [
            tr!("find-move"),
            tr!("find-count"),
            Side::Black.label(),
            tr!("study-drawn"),
            Side::White.label(),
        ];
        let header = Rect { width, ..body.cut_top(ui.px(20)).shifted(ui.px(13), 0) };
        ui.on(ui.swatch.quiet(), |ui| ui.cells(header, Style::Small, &MOVE_SHARES, &titles));
        let ([move_scroll, game_scroll], upper) =
            (&mut self.scrolls, body.cut_top(body.height * 2 / 5));
        body.cut_top(ui.px(8));
        let next = ui.picking_list(upper, move_scroll, found.moves.len(), |ui, row, face| {
            let (text, tally @ [black, white, drawn, _]) = &found.moves[row];
            let numbers = [tally.iter().sum(), *black, *drawn, *white]
                .map(|number: usize| number.to_string());
            ui.cells(
                Rect { width, ..face },
                Style::Body,
                &MOVE_SHARES,
                &[&[text.clone()][..], &numbers].concat(),
            );
        });
        let game = ui.picking_list(body, game_scroll, found.games.len(), |ui, row, face| {
            ui.cells(face, Style::Small, &GAME_SHARES, &games.details(found.games[row]))
        });
        if let Some(row) = next {
            // The index has only its text, and a game has the move itself.
            let record = games
                .game(found.examples[row])
                .ok()
                .and_then(|record| at_position::<G>(record, *key));
            let step = record.and_then(|record| {
                record.line()[record.ply() + 1..].iter().find_map(|&id| record[id].step.clone())
            });
            step.into_iter().for_each(|(_, played)| play.act(MatchAction::Play(played)));
        } else if let Some(index) = game.map(|row| found.games[row])
            && let Some(record) =
                games.game(index).ok().and_then(|record| at_position::<G>(record, *key))
        {
            play.begin(record, Some(games.source(Some(index))));
        }
    }
}

/// Puts the cursor where the main line first has this key.
fn at_position<G: Presented>(mut record: Record<G::Move>, key: u64) -> Option<Record<G::Move>> {
    let (mut position, mut ply) = (G::Position::first(&record).ok()?, 0);
    while position.key() != key {
        ply += 1;
        position.enter(&record[*record.line().get(ply)?]).ok()?;
    }
    record.go_to(ply);
    Some(record)
}
