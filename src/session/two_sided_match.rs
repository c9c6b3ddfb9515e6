//! A match of two sides: its record, its players and how things stand.

use super::action::{Edit, MatchAction, MatchHappening, Origin};
use super::board_game::{BoardGame, Standing, Task};
use super::contract::{Refusal, Seat};
use super::match_state::{Mode, NextUndo, Progress, Search, Unsaved};
use super::playable::{Ending, Playable};
use super::sharing::{ConsentTopic, Permission};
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
    pub fn new(
        mut game: G,
        mut record: Record<G::Move>,
        source: Option<Source>,
        seed: u64,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let position = G::Position::reach(&mut record).0;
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
    fn would_move_for_somebody(&self) -> bool {
        let mover = self.position.mover();
        let player = match mover {
            Side::Black => Detail::Black,
            Side::White => Detail::White,
        };
        let Some(name) = self.detail(player) else { return false };
        let is_ours = name == self.game.name(mover) || name.starts_with("Computer");
        self.game.is_computer(mover) && !is_ours && name != UNNAMED_PERSON
    }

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

    pub(super) fn has_changed(&self) -> bool {
        self.progress == Progress::Changed
    }

    /// Otherwise the game is our own, though Save may still know the last file.
    pub(super) fn is_from_file(&self) -> bool {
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
        endings.into_iter().find(|&ending| result.starts_with(G::result(&self.position, ending)))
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

    /// Whether a game is being played at the cursor.
    pub fn is_live(&self) -> bool {
        self.mode == Mode::Playing(self.record.here()) && self.ending().is_none()
    }

    /// What the computer is doing, or about to do.
    pub fn task(&self) -> Option<Task> {
        if let Some(search) = &self.search {
            return Some(search.task);
        }
        if self.game.is_computer(self.position.mover()) && self.is_live() {
            return Some(Task::Move);
        }
        None
    }

    /// Whether a person at `seat` may move now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        if self.task() == Some(Task::Move) {
            return Err(Refusal::ComputersMove);
        }
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        if self.is_study() {
            return Ok(());
        }
        seat.check_turn(self.position.mover() as usize)
    }

    /// The side for which `seat` would resign or offer a draw.
    pub fn own_side(&self, seat: Seat) -> Result<Side, Refusal> {
        if seat == Seat::Watcher {
            return Err(Refusal::Watching);
        }
        if self.is_study() {
            return Err(Refusal::InStudy);
        }
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let side = seat.side().or(self.lone_person()).unwrap_or(self.position.mover());
        if self.game.is_computer(side) {
            return Err(Refusal::ComputersMove);
        }
        Ok(side)
    }

    /// What Save writes. A game of our own gets the details that it lacks.
    pub fn to_file(&self) -> Record<G::Move> {
        let mut record = self.record.clone();
        if !self.is_from_file() {
            name_players(&self.game, record.tags_mut());
        }
        record
    }

    /// Who may do what, when people on several displays share the match. Study is the host's alone.
    pub(super) fn right_to(&self, action: &MatchAction<G>) -> Permission {
        if self.is_study() {
            return Permission::Host;
        }
        let is_undecided = !self.has_result();
        let is_under_way = is_undecided && self.record.len() > 1;
        match action {
            MatchAction::Play(_)
            | MatchAction::FindHint
            | MatchAction::ShowHint(_)
            | MatchAction::Resign => Permission::Player,
            MatchAction::Begin(..) => Permission::Agreed(ConsentTopic::NewGame),
            MatchAction::Draw => Permission::Agreed(ConsentTopic::Draw),
            MatchAction::Step(..0) if is_under_way => Permission::Agreed(ConsentTopic::Undo),
            MatchAction::Step(_) | MatchAction::GoTo(_) | MatchAction::Visit(_) if is_under_way => {
                Permission::Agreed(ConsentTopic::Change)
            }
            MatchAction::Step(_) | MatchAction::GoTo(_) | MatchAction::Visit(_) => {
                Permission::Player
            }
            MatchAction::Study(true) if is_under_way => Permission::HostAgreed(ConsentTopic::Study),
            MatchAction::Edit(Edit::Promote | Edit::Delete | Edit::Restore | Edit::SetUp(_))
                if is_undecided =>
            {
                Permission::HostAgreed(ConsentTopic::Change)
            }
            _ => Permission::Host,
        }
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

    pub(super) fn play_on_if_at_the_end(&mut self) {
        if self.record.node().children().is_empty() && self.result_here().is_none() {
            self.mode.set_play_node(Some(self.record.here()));
        }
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
        if is_put_away {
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

/// Players that the `tags` do not name are named after their seats.
pub(super) fn name_players<G: BoardGame>(game: &G, tags: &mut Properties) {
    for side in Side::BOTH {
        let tag = G::DETAIL_TAGS[side as usize];
        if tags.get(tag).is_none() {
            tags.set(tag, &game.name(side));
        }
    }
}
