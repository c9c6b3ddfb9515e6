//! A match as a session: its actions and its seats.

use super::action::{Edit, MatchAction, MatchHappening};
use super::board_game::{BoardGame, Task};
use super::contract::{Refusal, Seat, Session};
use super::match_state::{Mode, Unsaved};
use super::playable::{Playable, Reason};
use super::sharing::{Occupant, Permission, Place};
use super::two_sided_match::Match;
use crate::collection::Source;
use crate::game_log::GameLog;
use crate::settings::engine::EngineProgram;
use crate::side::Side;
use std::time::Instant;

impl<G: BoardGame> Match<G> {
    /// Where the record has a seat under its old name, it gets the new one.
    fn change_players(&mut self, change: impl FnOnce(&mut G, &GameLog)) {
        let names = Side::BOTH.map(|side| self.game.name(side));
        change(&mut self.game, &self.log);
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            let tag = G::DETAIL_TAGS[side as usize];
            if self.record.tags().get(tag) == Some(&name) {
                self.record.tags_mut().set(tag, &self.game.name(side));
            }
        }
    }

    /// Play goes on where the last engine has failed, but not in a game that is only looked at.
    fn use_engine(&mut self, program: Option<EngineProgram>) {
        self.change_players(|game, _| game.use_engine(program));
        if self.trouble.take().is_some() && !self.would_move_for_somebody() {
            self.play_on_if_at_the_end();
        }
        self.interrupt(MatchHappening::EngineChanged);
    }

    fn reseat(&mut self, change: impl FnOnce(&mut G, &GameLog)) {
        let control = self.game.time_control();
        self.change_players(change);
        if self.game.time_control() != control {
            self.clocks = self.game.time_control().clocks();
            if self.has_changed() && self.is_live() {
                self.note_time_control();
            }
        }
        self.play_on_if_at_the_end();
        self.interrupt(MatchHappening::Interrupted);
    }

    fn set_study(&mut self, is_study: bool) {
        if self.is_study() == is_study {
            return;
        }
        self.log.write(|| format!("mode study={is_study}"));
        let is_over = self.result_here().is_some();
        let play_node = if is_over { None } else { Some(self.record.here()) };
        self.mode = Mode::new(is_study, play_node);
        self.interrupt(MatchHappening::Interrupted);
    }

    fn note_saved(&mut self, source: Source, is_whole: bool) {
        self.record = self.to_file();
        self.listing = None;
        self.source = Some(source);
        if is_whole {
            self.unsaved = Unsaved::Nothing;
        } else {
            self.unsaved.add_play();
        }
    }
}

impl<G: BoardGame> Session for Match<G> {
    type Action = MatchAction<G>;
    type Happening = MatchHappening;

    fn act(&mut self, seat: Seat, action: MatchAction<G>) -> Result<(), Refusal> {
        match action {
            MatchAction::Begin(game, record, origin) => self.begin(game, record, origin),
            MatchAction::Reseat(players) => self.reseat(|game, log| game.reseat(players, log)),
            MatchAction::UseEngine(program) => self.use_engine(program),
            MatchAction::Play(candidate) => {
                self.check_turn(seat)?;
                if !self.position.is_legal(&candidate) {
                    return Err(Refusal::Illegal);
                }
                self.play(candidate, false)?;
            }
            MatchAction::Step(by) => self.step(by)?,
            MatchAction::GoTo(ply) => self.move_cursor(|record| record.go_to(ply))?,
            MatchAction::Visit(node) => self.move_cursor(|record| record.visit(node))?,
            MatchAction::Follow(node) if self.record.holds(node) => {
                self.move_cursor(|record| record.follow(node))?
            }
            MatchAction::Follow(_) => {}
            MatchAction::FindHint => {
                self.check_turn(seat)?;
                self.think_for_person(Task::Hint);
            }
            MatchAction::ShowHint(hint) => self.hint = hint,
            MatchAction::MoveNow => self.move_now(seat)?,
            MatchAction::Resign => {
                let side = self.own_side(seat)?;
                self.declare(Some(side.other()), Reason::Resignation);
            }
            MatchAction::Draw => {
                let side = self.own_side(seat)?;
                self.offer_draw_to(side.other());
            }
            MatchAction::Count(action) => self.act_on_count(seat, action)?,
            MatchAction::Study(is_study) => self.set_study(is_study),
            MatchAction::Edit(edit) => self.edit(edit)?,
            MatchAction::SavedAs { source, is_whole } => self.note_saved(source, is_whole),
            MatchAction::List(listing) => {
                self.source = self.source.take().map(|source| listing.follow(source));
                self.listing = Some(listing);
            }
        }
        Ok(())
    }

    fn take_happenings(&mut self) -> Vec<MatchHappening> {
        std::mem::take(&mut self.happenings)
    }

    fn advance(&mut self, now: Instant) {
        self.run_clocks(now);
        self.advance_computer();
        self.advance_count();
    }

    fn deadline(&self) -> Option<Instant> {
        [self.next_tick(), self.computers_deadline(), self.counts_deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    fn hold_clocks(&mut self, are_held: bool) {
        self.are_clocks_held = are_held;
    }

    fn permission(&self, action: &MatchAction<G>) -> Permission {
        self.permission_for(action)
    }

    fn counts_as_move(action: &MatchAction<G>) -> bool {
        !matches!(
            action,
            MatchAction::Step(_)
                | MatchAction::GoTo(_)
                | MatchAction::Visit(_)
                | MatchAction::Follow(_)
                | MatchAction::Edit(Edit::Note(_) | Edit::Detail(..))
        )
    }

    fn places(&self) -> Vec<Place> {
        let place = |side: Side| Place { is_computer: self.game.is_computer(side), can_pass: true };
        Side::BOTH.map(place).into()
    }

    fn mover(&self) -> Option<usize> {
        Some(self.position.mover() as usize)
    }

    fn fill(&mut self, player: usize, occupant: Occupant<'_>) {
        let side = Side::BOTH[player];
        let is_computer = matches!(occupant, Occupant::Computer);
        if self.game.is_computer(side) != is_computer {
            self.reseat(|game, log| game.set_computer(side, is_computer, log));
        }
    }

    /// A search under way is given up, and begun afresh afterwards.
    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        if is_paused {
            self.search.take_if(|search| !search.worker.is_finished());
        }
    }
}
