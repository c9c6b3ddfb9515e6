//! A match of two sides: its record, its players and how things stand.

use super::action::MatchHappening;
use super::board_game::{BoardGame, Standing, Task};
use super::match_state::{Counting, Mode, NextUndo, Progress, Search, Unsaved};
use super::playable::{Ending, Playable};
use crate::clocks::Clocks;
use crate::collection::{Detail, Listing, Source};
use crate::game_log::GameLog;
use crate::library::{Id, Who};
use crate::messages::AnyError;
use crate::record::{NodeId, Properties, Record};
use crate::side::Side;
use crate::worker::Worker;
use std::time::Instant;

/// What a record calls a person who has given no name.
pub const UNNAMED_PERSON: &str = "Human";

pub struct Match<G: BoardGame> {
    /// By which the library tells this game from the next.
    pub(super) key: Id,
    /// Who plays each side. A game from a file or the clipboard has only names.
    pub(super) people: [Option<Who>; 2],
    pub(super) game: G,
    pub(super) record: Record<G::Move>,
    /// The one at the record's cursor.
    pub(super) position: G::Position,
    pub(super) seed: u64,
    pub(super) source: Option<Source>,
    pub(super) listing: Option<Listing<G::File>>,
    pub(super) mode: Mode,
    pub(super) progress: Progress,
    pub(super) unsaved: Unsaved,
    pub(super) next_undo: NextUndo,
    /// An ending that the board does not show, and where it came.
    pub(super) declared: Option<(NodeId, Ending)>,
    /// Whether the main line is a finished game, which a further move must not lengthen.
    pub(super) is_closed: bool,
    pub(super) clocks: Option<Clocks>,
    /// When the last move has been shown, and the mover's clock starts.
    pub(super) clock_start: Instant,
    /// A question covers the board of the player to move.
    pub(super) are_clocks_held: bool,
    pub(super) search: Option<Search<G::Move>>,
    /// Finds out whether the computer takes the draw that it has been offered.
    pub(super) draw_offer: Option<Worker<bool>>,
    pub(super) counting: Counting,
    /// Why the last search failed.
    pub(super) trouble: Option<AnyError>,
    /// When the computer may move.
    pub(super) due: Instant,
    pub(super) hint: Option<G::Move>,
    /// The computer and the clocks stand still behind a dialog, whatever the mode.
    pub(super) is_paused: bool,
    pub(super) now: Instant,
    pub(super) log: GameLog,
    pub(super) happenings: Vec<MatchHappening>,
}

impl<G: BoardGame> Match<G> {
    /// Those who play, and for any other side somebody with no name.
    pub fn people(&self) -> [Who; 2] {
        self.people.clone().map(Option::unwrap_or_default)
    }

    /// The game's own players and engines.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn record(&self) -> &Record<G::Move> {
        &self.record
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn listing(&self) -> Option<&Listing<G::File>> {
        self.listing.as_ref()
    }

    pub fn hint(&self) -> Option<&G::Move> {
        self.hint.as_ref()
    }

    pub fn trouble(&self) -> Option<&AnyError> {
        self.trouble.as_ref()
    }

    pub fn is_weighing_draw(&self) -> bool {
        self.draw_offer.is_some()
    }

    pub fn clocks(&self) -> Option<Clocks> {
        self.clocks
    }

    /// Each game takes the next seed, so that `-seed` can repeat any game in a log.
    pub fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(1)
    }

    pub fn is_study(&self) -> bool {
        self.mode.is_study()
    }

    pub fn has_changed(&self) -> bool {
        self.progress == Progress::Changed
    }

    /// Otherwise the game is our own, though Save may still know the last file.
    pub fn is_from_file(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.index().is_some())
    }

    pub fn can_undo(&self) -> bool {
        self.next_undo == NextUndo::Rearrangement || self.record.ply() > 0
    }

    pub fn detail(&self, detail: Detail) -> Option<&str> {
        let value = self.record.tags().get(G::DETAIL_TAGS[detail as usize])?;
        let is_unknown = value == "*" || value == "?";
        if is_unknown { None } else { Some(value) }
    }

    pub(super) fn has_result(&self) -> bool {
        self.detail(Detail::Result).is_some()
    }

    /// The result that the record gives for its main line, if it is a win or a draw.
    pub fn recorded_ending(&self) -> Option<Ending> {
        let result = self.detail(Detail::Result)?.to_ascii_uppercase();
        // Both have forfeited, though it begins as a draw does in SGF.
        if result == "0-0" {
            return None;
        }
        let endings = [Some(Side::Black), Some(Side::White), None].map(Ending::by_the_rules);
        endings.into_iter().find(|&ending| result.starts_with(&G::result(&self.position, ending)))
    }

    /// The record's result, at the end of its main line.
    pub fn result_here(&self) -> Option<&str> {
        let is_at_end = self.record.node().children().is_empty();
        if self.is_closed && is_at_end && self.record.is_in_main_line() {
            self.detail(Detail::Result)
        } else {
            None
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some((node, ending)) = self.declared
            && node == self.record.here()
            && !self.is_study()
        {
            return Some(ending);
        }
        self.position.ending()
    }

    pub fn standing(&self) -> Standing {
        Standing {
            ply: self.record.ply(),
            length: self.record.line().len() - 1,
            mover: self.position.mover(),
            is_over: self.ending().is_some(),
        }
    }

    /// The side of the only person, if just one plays the computer.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| !self.game.is_computer(side) && self.game.is_computer(side.other()))
    }

    /// Whether a game is being played or counted at the cursor.
    pub fn is_live(&self) -> bool {
        self.mode == Mode::Playing(self.record.here()) && self.ending().is_none()
    }

    /// What the computer is doing, or about to do.
    pub fn task(&self) -> Option<Task> {
        if let Some(search) = &self.search {
            return Some(search.task);
        }
        if self.is_computers_turn() && !self.is_counting() {
            return Some(Task::Move);
        }
        None
    }

    /// It is another for each game that is begun.
    pub fn key(&self) -> Id {
        self.key
    }

    /// What Save writes. A game of our own gets the details that it lacks.
    pub fn to_file(&self) -> Record<G::Move> {
        let mut record = self.record.clone();
        if !self.is_from_file() {
            name_players(&self.game, record.tags_mut());
        }
        record
    }

    pub(super) fn play_on_if_at_the_end(&mut self) {
        if self.record.node().children().is_empty() && self.result_here().is_none() {
            self.mode.set_play_node(Some(self.record.here()));
        }
    }
}

/// Players that the `tags` do not name are named after their seats.
pub(super) fn name_players<G: BoardGame>(game: &G, tags: &mut Properties) {
    for side in Side::BOTH {
        let tag = G::DETAIL_TAGS[side as usize];
        if tags.get(tag).is_none() {
            tags.set(tag, &game.name(side));
        }
    }
}
