//! How a match begins, and how the next game takes the place of the last.

use super::action::{MatchAction, MatchHappening, Origin};
use super::board_game::BoardGame;
use super::match_state::{Counting, Mode, NextUndo, Progress, Unsaved};
use super::playable::Playable;
use super::two_sided_match::{Match, UNNAMED_PERSON};
use crate::collection::{Detail, Source};
use crate::game_log::GameLog;
use crate::library::{Id, Who};
use crate::record::Record;
use crate::side::Side;
use std::time::Instant;

impl<G: BoardGame> Match<G> {
    pub fn new(
        mut game: G,
        mut record: Record<G::Move>,
        source: Option<Source>,
        seed: u64,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let (position, _) = G::Position::reach(&mut record);
        let is_own = source.as_ref().and_then(Source::index).is_none();
        game.begin(seed, &record, &position, &log);
        let person = if is_own { Some(Who::default()) } else { None };
        let clocks = if is_own { game.time_control().clocks() } else { None };
        let mut new = Self {
            key: Id::fresh(),
            people: [person.clone(), person],
            due: now + game.pace(&position).wait,
            clocks,
            game,
            record,
            position,
            seed,
            source,
            listing: None,
            mode: Mode::Looking,
            progress: Progress::Untouched,
            unsaved: Unsaved::Nothing,
            next_undo: NextUndo::Move,
            declared: None,
            is_closed: false,
            clock_start: now,
            are_clocks_held: false,
            search: None,
            draw_offer: None,
            counting: Counting::Open,
            trouble: None,
            hint: None,
            is_paused: false,
            now,
            log,
            happenings: vec![MatchHappening::Began],
        };
        new.is_closed = new.has_result();
        if is_own || !new.would_move_for_somebody() {
            new.play_on_if_at_the_end();
        }
        new
    }

    /// Whether the computer sits at the side to move, which the record gives to a person by name.
    pub(super) fn would_move_for_somebody(&self) -> bool {
        let mover = self.position.mover();
        let player = match mover {
            Side::Black => Detail::Black,
            Side::White => Detail::White,
        };
        let Some(name) = self.detail(player) else { return false };
        let is_ours = name == self.game.name(mover) || name.starts_with("Computer");
        self.game.is_computer(mover) && !is_ours && name != UNNAMED_PERSON
    }

    /// The same players, from the same start.
    pub fn rematch(&self) -> MatchAction<G> {
        let mut tags = self.record.tags().clone();
        tags.remove(G::DETAIL_TAGS[Detail::Result as usize]);
        tags.remove(G::DETAIL_TAGS[Detail::Date as usize]);
        if let Some(tag) = G::ENDING_TAG {
            tags.remove(tag);
        }
        for (tag, _) in G::clock_tags(self.game.time_control()) {
            tags.remove(tag);
        }
        MatchAction::Begin(
            self.game.opened(&self.record),
            Record::new(tags),
            Origin::New(self.people()),
        )
    }

    pub(super) fn restart(
        &mut self,
        game: G,
        record: Record<G::Move>,
        source: Option<Source>,
        seed: u64,
    ) {
        let mut new = Self::new(game, record, source, seed, self.log.clone(), self.now);
        new.is_paused = self.is_paused;
        if let Some(listing) = self.listing.take()
            && let Some(source) = &new.source
            && listing.is_of(source)
        {
            new.listing = Some(listing);
        }
        *self = new;
    }

    pub(super) fn begin(&mut self, game: G, record: Record<G::Move>, origin: Origin) {
        let has_ended = self.has_result() || self.ending().is_some();
        let is_put_away = self.unsaved == Unsaved::Study || (self.has_changed() && !has_ended);
        let is_of_file = self.source.as_ref().and_then(Source::index).is_some();
        let file_lacks_changes = is_of_file && self.unsaved == Unsaved::Study;
        let source = match &origin {
            Origin::File(source) => Some(source.clone()),
            // Save still offers the last file.
            _ => self.source.take().map(Source::file_only),
        };
        self.restart(game, record, source, self.next_seed());
        if matches!(origin, Origin::NewFromPosition(_) | Origin::Made) {
            self.progress = Progress::SetUp;
        }
        match origin {
            Origin::New(people) | Origin::NewFromPosition(people) => self.seat_people(people),
            Origin::Made | Origin::File(_) => self.people = [None, None],
        }
        if file_lacks_changes {
            self.happenings.push(MatchHappening::ChangesPutAway);
        } else if is_put_away {
            self.happenings.push(MatchHappening::PutAway);
        }
    }

    /// A name that is given to a computer goes into the record, and makes no person.
    fn seat_people(&mut self, people: [Who; 2]) {
        for (side, who) in Side::BOTH.into_iter().zip(people) {
            if !who.is_nameless() {
                self.record.tags_mut().set(G::DETAIL_TAGS[side as usize], &who.name);
            }
            if !self.game.is_computer(side) {
                self.people[side as usize] = Some(who);
            }
        }
    }
}
