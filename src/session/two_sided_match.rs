//! A match of two sides: its record, its players and how things stand.

use super::action::{Edit, MatchAction, MatchHappening, Origin};
use super::board_game::{BoardGame, Found, Standing, Task};
use super::contract::{Refusal, Seat};
use super::playable::{Ending, Playable};
use super::sharing::{Right, Wish};
use crate::clocks::Clocks;
use crate::collection::{Detail, Listing, Source};
use crate::game_log::GameLog;
use crate::library::{Id, Who};
use crate::messages::Cause;
use crate::record::{NodeId, Properties, Record};
use crate::side::Side;
use crate::worker::Worker;
use std::ops::Deref;
use std::time::Instant;

/// What a record calls a person who has given no name.
pub(super) const UNNAMED_PERSON: &str = "Human";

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
    /// Where play stands. Anywhere else a person is only looking, and the computer waits.
    pub(super) live: Option<NodeId>,
    /// An ending that the board does not show, and where it came.
    pub(super) declared: Option<(NodeId, Ending)>,
    /// Whether the main line is a finished game, which a further move must not lengthen.
    pub(super) is_closed: bool,
    pub(super) clocks: Option<Clocks>,
    /// When the last move has been shown, and the mover's clock starts.
    pub(super) clock_start: Instant,
    pub(super) are_clocks_held: bool,
    pub(super) thought: Option<(Task, Worker<Found<G::Move>>)>,
    /// Finds out whether the computer takes the draw that it has been offered.
    pub(super) draw_offer: Option<Worker<bool>>,
    /// Why the last search failed.
    pub(super) trouble: Option<Cause>,
    /// When the computer may move.
    pub(super) due: Instant,
    pub(super) hint: Option<G::Move>,
    /// A game that was only looked through, or only opened by the computer, is not worth keeping.
    pub(super) has_changed: bool,
    /// Whether it began from something that a person made, which is worth keeping as it is.
    pub(super) is_set_up: bool,
    /// Whether it has had notes or variations since it was last finished or saved.
    pub(super) is_worked_on: bool,
    pub(super) is_ahead_of_file: bool,
    /// Whether the last change was a promotion or a deletion.
    pub(super) is_rearranged: bool,
    pub(super) is_study: bool,
    pub(super) is_paused: bool,
    pub(super) now: Instant,
    pub(super) log: GameLog,
    pub(super) happenings: Vec<MatchHappening>,
}

impl<G: BoardGame> Deref for Match<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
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
        let person = is_own.then(Who::default);
        let mut new = Self {
            key: Id::fresh(),
            people: [person.clone(), person],
            due: now + game.pace(&position).wait,
            clocks: game.time_control().clocks().filter(|_| is_own),
            game,
            record,
            position,
            seed,
            source,
            listing: None,
            live: None,
            declared: None,
            is_closed: false,
            clock_start: now,
            are_clocks_held: false,
            thought: None,
            draw_offer: None,
            trouble: None,
            hint: None,
            has_changed: false,
            is_set_up: false,
            is_worked_on: false,
            is_ahead_of_file: false,
            is_rearranged: false,
            is_study: false,
            is_paused: false,
            now,
            log,
            happenings: vec![MatchHappening::Began],
        };
        new.is_closed = new.detail(Detail::Result).is_some();
        if is_own || !new.would_move_for_somebody() {
            new.play_on_if_at_the_end();
        }
        new
    }

    /// Whether the computer sits at the side to move, which the record gives to a person by name.
    fn would_move_for_somebody(&self) -> bool {
        let mover = self.position.mover();
        let Some(name) = self.detail([Detail::Black, Detail::White][mover as usize]) else {
            return false;
        };
        let is_ours = name == self.name(mover) || name.starts_with("Computer");
        self.is_computer(mover) && !is_ours && name != UNNAMED_PERSON
    }

    /// Those who play, and for any other side somebody with no name.
    pub fn people(&self) -> [Who; 2] {
        self.people.clone().map(Option::unwrap_or_default)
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

    pub fn trouble(&self) -> Option<&Cause> {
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
        self.is_study
    }

    pub fn can_undo(&self) -> bool {
        self.is_rearranged || self.record.ply() > 0
    }

    pub fn detail(&self, detail: Detail) -> Option<&str> {
        self.record
            .tags()
            .get(G::DETAIL_TAGS[detail as usize])
            .filter(|&value| !["*", "?"].contains(&value))
    }

    /// The result that the record gives for its main line, if it is a win or a draw.
    pub fn recorded_ending(&self) -> Option<Ending> {
        let result = self.detail(Detail::Result)?.to_ascii_uppercase();
        let endings = [Some(Side::Black), Some(Side::White), None].map(Ending::by_the_rules);
        endings.into_iter().find(|&ending| {
            result.starts_with(G::result(&self.position, ending)) && result != "0-0"
        })
    }

    /// The record's result, at the end of its main line.
    pub fn result_here(&self) -> Option<&str> {
        (self.is_closed
            && self.record.node().children().is_empty()
            && self.record.is_in_main_line())
        .then(|| self.detail(Detail::Result))?
    }

    pub fn ending(&self) -> Option<Ending> {
        let declared =
            self.declared.filter(|&(node, _)| node == self.record.here() && !self.is_study);
        declared.map(|(_, ending)| ending).or_else(|| self.position.ending())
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
            .find(|&side| !self.is_computer(side) && self.is_computer(side.other()))
    }

    /// Whether a game is being played at the cursor.
    pub fn is_live(&self) -> bool {
        !self.is_study && self.live == Some(self.record.here()) && self.ending().is_none()
    }

    /// What the computer is doing, or about to do.
    pub fn task(&self) -> Option<Task> {
        let is_its_turn = self.is_computer(self.position.mover()) && self.is_live();
        self.thought.as_ref().map(|&(task, _)| task).or(is_its_turn.then_some(Task::Move))
    }

    /// Whether a person at `seat` may move now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.standing() {
            _ if self.task() == Some(Task::Move) => Err(Refusal::ComputersMove),
            Standing { is_over: true, .. } => Err(Refusal::GameOver),
            _ if self.is_study => Ok(()),
            Standing { mover, .. } => seat.check_turn(mover as usize),
        }
    }

    /// The side for which `seat` would resign or offer a draw.
    pub fn own_side(&self, seat: Seat) -> Result<Side, Refusal> {
        match seat.side().or(self.lone_person()).unwrap_or(self.position.mover()) {
            _ if seat == Seat::WATCHER => Err(Refusal::Watching),
            _ if self.is_study => Err(Refusal::InStudy),
            _ if self.ending().is_some() => Err(Refusal::GameOver),
            side if self.is_computer(side) => Err(Refusal::ComputersMove),
            side => Ok(side),
        }
    }

    /// What Save writes. A game of our own gets the details that it lacks.
    pub fn to_file(&self) -> Record<G::Move> {
        let mut record = self.record.clone();
        if self.source.as_ref().and_then(Source::index).is_none() {
            name_players(&self.game, record.tags_mut());
        }
        record
    }

    /// Who may do what, when people on several displays share the match. Study is the host's alone.
    pub(super) fn right_to(&self, action: &MatchAction<G>) -> Right {
        let is_undecided = self.detail(Detail::Result).is_none();
        let is_under_way = is_undecided && self.record.len() > 1;
        match action {
            _ if self.is_study => Right::Host,
            MatchAction::Play(_)
            | MatchAction::FindHint
            | MatchAction::ShowHint(_)
            | MatchAction::Resign => Right::Player,
            MatchAction::Begin(..) => Right::Agreed(Wish::NewGame),
            MatchAction::Draw => Right::Agreed(Wish::Draw),
            MatchAction::Step(..0) if is_under_way => Right::Agreed(Wish::Undo),
            MatchAction::Step(_) | MatchAction::GoTo(_) | MatchAction::Visit(_) if is_under_way => {
                Right::Agreed(Wish::Change)
            }
            MatchAction::Step(_) | MatchAction::GoTo(_) | MatchAction::Visit(_) => Right::Player,
            MatchAction::Study(true) if is_under_way => Right::HostAgreed(Wish::Study),
            MatchAction::Edit(Edit::Promote | Edit::Delete | Edit::Restore | Edit::SetUp(_))
                if is_undecided =>
            {
                Right::HostAgreed(Wish::Change)
            }
            _ => Right::Host,
        }
    }

    /// The same players, from the same start.
    pub fn rematch(&self) -> MatchAction<G> {
        let mut tags = self.record.tags().clone();
        let details = [Detail::Result, Detail::Date].map(|detail| G::DETAIL_TAGS[detail as usize]);
        for tag in details.into_iter().chain(G::ENDING_TAG) {
            tags.remove(tag);
        }
        for (tag, _) in G::clock_tags(self.time_control()) {
            tags.remove(tag);
        }
        MatchAction::Begin(self.opened(&self.record), Record::new(tags), Origin::New(self.people()))
    }

    pub(super) fn play_on_if_at_the_end(&mut self) {
        if self.record.node().children().is_empty() && self.result_here().is_none() {
            self.live = Some(self.record.here());
        }
    }

    pub(super) fn restart(
        &mut self,
        game: G,
        record: Record<G::Move>,
        source: Option<Source>,
        seed: u64,
    ) {
        let listing = self
            .listing
            .take()
            .filter(|listing| source.as_ref().is_some_and(|source| listing.is_of(source)));
        let new = Self::new(game, record, source, seed, self.log.clone(), self.now);
        *self = Self { is_paused: self.is_paused, listing, ..new };
    }

    pub(super) fn begin(&mut self, game: G, record: Record<G::Move>, origin: Origin) {
        let has_ended = self.detail(Detail::Result).is_some() || self.ending().is_some();
        let is_put_away = self.is_worked_on || (self.has_changed && !has_ended);
        let source = match &origin {
            Origin::File(source) => Some(source.clone()),
            // Save still offers the last file.
            _ => self.source.take().map(Source::file_only),
        };
        self.restart(game, record, source, self.next_seed());
        self.is_set_up = matches!(origin, Origin::NewFromPosition(_) | Origin::Made);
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
            if !self.is_computer(side) {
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
