//! A match as it is kept between runs.

use super::board_game::BoardGame;
use super::playable::Playable;
use super::two_sided_match::Match;
use crate::collection::Source;
use crate::files::Fault;
use crate::keep::{Fields, ResumeError, Saved};
use crate::messages::number_in;
use crate::record::{ROOT, Record};
use std::time::Duration;

const MOST_MILLISECONDS: u64 = u32::MAX as u64;

/// Each game's own part of what is kept.
pub trait KeptGame: BoardGame {
    type Preferences: Copy;

    fn settings(&self, preferences: Self::Preferences) -> Fields;
    /// The record, and the settings that it is played with.
    fn fields(&self, record: &Record<Self::Move>, preferences: Self::Preferences) -> Fields;
    fn read_record(kept: &Fields) -> Result<Record<Self::Move>, Fault>;
    fn resumed(&self, kept: &Fields) -> Result<(Self, Self::Preferences), Fault>;
    /// For a file that names none, as `collection::Entry` has them.
    fn assumed_rules(_preferences: Self::Preferences) -> String {
        String::new()
    }
    /// In a sentence, after so many `moves`.
    fn describe(kept: &Fields, position: &Self::Position, moves: usize) -> Result<String, Fault>;
}

/// All of a kept match but its players. Before format 3 it had only a line of moves.
struct Kept<M> {
    record: Record<M>,
    seed: u64,
    /// Whether it is a study, is being played at its cursor, and has work that no file holds.
    switches: Option<[bool; 3]>,
    time_left: Vec<Duration>,
}

const SWITCH_KEYS: [&str; 3] = ["study", "live", "unsaved"];

fn read<G: KeptGame>(kept: &Fields) -> Result<Kept<G::Move>, Fault> {
    let (mut record, mut switches, mut time_left) = (G::read_record(kept)?, None, Vec::new());
    G::Position::first(&record).map_err(Fault::new)?;
    record.follow(ROOT);
    if kept.text("branches").is_some() {
        kept.each("branches", |word| {
            let (ply, rank) = word.split_once(':')?;
            let parent = *record.line().get(ply.parse::<usize>().ok()?)?;
            record[parent]
                .children()
                .get(rank.parse::<usize>().ok()?)
                .copied()
                .map(|child| record.follow(child))
        })?;
        kept.each("time-left", |word| {
            number_in(word, 0..=MOST_MILLISECONDS)
                .ok()
                .map(|left| time_left.push(Duration::from_millis(left)))
        })?;
        let [study, live, unsaved] = SWITCH_KEYS.map(|key| kept.switch(key));
        switches = Some([study?, live?, unsaved?]);
    }
    record.go_to(kept.number("ply", 0..=record.line().len() - 1)?);
    Ok(Kept { record, seed: kept.get("seed")?, switches, time_left })
}

impl<G: KeptGame> Saved for Match<G> {
    type Preferences = G::Preferences;

    fn settings(&self, preferences: G::Preferences) -> Fields {
        self.game.settings(preferences)
    }

    fn game_in_progress(&self, preferences: G::Preferences) -> Option<Fields> {
        let fields = (self.has_changed && !self.is_played_out())
            .then(|| self.game.fields(&self.record, preferences))?
            .with("seed", self.seed)
            .with("ply", self.record.ply())
            .with_list(
                "branches",
                self.record.branches().map(|(ply, rank)| format!("{ply}:{rank}")),
            )
            .with_list(
                "time-left",
                self.clocks.iter().flat_map(|clocks| clocks.left).map(|left| left.as_millis()),
            );
        let switches =
            [self.is_study, self.live == Some(self.record.here()), self.has_unsaved_work];
        let fields = SWITCH_KEYS
            .into_iter()
            .zip(switches)
            .fold(fields, |fields, (key, is_on)| fields.with(key, is_on));
        Some(self.source.iter().fold(fields, |fields, source| source.add_to(fields)))
    }

    fn is_played_out(&self) -> bool {
        self.has_changed && !self.has_unsaved_work && !self.is_study && self.ending().is_some()
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let mut record = read::<G>(kept)?.record;
        let position = G::Position::reach(&mut record).0;
        Ok(G::describe(kept, &position, record.node().moves())?)
    }

    fn resume(&mut self, kept: &Fields) -> Result<G::Preferences, ResumeError> {
        let (Kept { record, seed, switches, time_left }, (game, preferences)) =
            (read::<G>(kept)?, self.game.resumed(kept)?);
        // An older format left out notes, so its game must not be saved over the one in the file.
        let source = Source::read(kept)
            .map(|source| if switches.is_some() { source } else { source.file_only() });
        self.restart(game, record, source, seed);
        if let Some([is_study, is_live, has_unsaved_work]) = switches {
            (self.is_study, self.has_unsaved_work) = (is_study, has_unsaved_work);
            self.live = is_live.then_some(self.record.here());
        }
        if self.live.is_none() && !self.is_closed {
            self.live = self.record.line().last().copied();
        }
        if let (Some(mut clocks), Ok(left)) = (self.time_control().clocks(), time_left.try_into()) {
            clocks.left = left;
            self.clocks = Some(clocks);
        }
        self.has_changed = true;
        self.log.resume(self.record.node().moves());
        Ok(preferences)
    }
}
