//! A match as a row of the library, and back.

use super::board_game::BoardGame;
use super::match_state::{Mode, Progress, Unsaved};
use super::playable::{Ending, Playable};
use super::summary::game_of_record;
use super::two_sided_match::{Match, UNNAMED_PERSON};
use crate::clocks::Clocks;
use crate::collection::{Format, Source};
use crate::files::InputError;
use crate::keep::Fields;
use crate::library::{
    Game, Id, Kind, People, Purpose, ResumeError, Saved, Snapshot, Stage, Summary,
};
use crate::messages::number_in;
use crate::record::{ROOT, Record};
use crate::side::Side;
use std::time::Duration;

const MOST_MILLISECONDS: u64 = u32::MAX as u64;
/// In the value of `declared`, in the place of the winner.
const NO_WINNER: &str = "draw";

/// Each game's own part of what is kept.
pub trait KeptGame: BoardGame {
    type Preferences: Copy;
    const KIND: Kind;
    /// The field that holds the record.
    const RECORD_KEY: &str;

    fn settings(&self, preferences: Self::Preferences) -> Fields;
    /// The settings that the present game is played with.
    fn game_settings(&self, preferences: Self::Preferences) -> Fields {
        self.settings(preferences)
    }
    /// Unlike a file, it takes any game.
    fn write_record(record: &Record<Self::Move>) -> String;
    fn read_record(kept: &Fields) -> Result<Record<Self::Move>, InputError>;
    /// The text of a damaged record, with whatever keeps it from running into the next one.
    fn closed(text: &str) -> String {
        text.to_owned()
    }
    fn resumed(&self, kept: &Fields) -> Result<(Self, Self::Preferences), InputError>;
}

/// A game from the My games of an earlier release has its record and nothing else.
fn has_settings(kept: &Fields) -> bool {
    kept.text("seed").is_some()
}

/// Before format 3, a kept game had one line of moves and no notes.
fn has_whole_record(kept: &Fields) -> bool {
    kept.text("branches").is_some()
}

/// The record, with its cursor where it was left.
fn read_record<G: KeptGame>(kept: &Fields) -> Result<Record<G::Move>, InputError> {
    let mut record = G::read_record(kept)?;
    G::Position::first(&record).map_err(InputError::new)?;
    record.follow(ROOT);
    if has_whole_record(kept) {
        // A record that has lost a variation to damage is still worth having.
        kept.each("branches", |word| follow_branch(&mut record, word)).ok();
    }
    let last = record.line().len() - 1;
    record.go_to(kept.number("ply", 0..=last).unwrap_or(last));
    Ok(record)
}

/// Turns into the variation that a word such as `12:1` names by its ply and its rank.
fn follow_branch<M: PartialEq>(record: &mut Record<M>, word: &str) -> Option<()> {
    let (ply, rank) = word.split_once(':')?;
    let ply: usize = ply.parse().ok()?;
    let rank: usize = rank.parse().ok()?;
    let parent = *record.line().get(ply)?;
    let child = *record[parent].children().get(rank)?;
    record.follow(child);
    Some(())
}

fn read_unsaved(kept: &Fields) -> Unsaved {
    if is_on(kept, "unsaved") {
        Unsaved::Study
    } else if kept.switch("behind") == Ok(false) {
        Unsaved::Nothing
    } else {
        Unsaved::Play
    }
}

fn read_time_left(kept: &Fields) -> Option<[Duration; 2]> {
    let (black, white) = kept.text("time-left")?.split_once(' ')?;
    let read = |word: &str| number_in(word, 0..=MOST_MILLISECONDS).ok().map(Duration::from_millis);
    Some([read(black)?, read(white)?])
}

fn read_declared(kept: &Fields) -> Option<Ending> {
    let (winner, reason) = kept.text("declared")?.split_once(' ')?;
    Some(Ending { winner: winner.parse().ok(), reason: reason.parse().ok()? })
}

fn is_on(kept: &Fields, key: &str) -> bool {
    kept.switch(key) == Ok(true)
}

impl<G: KeptGame> Match<G> {
    /// A kept game with its cursor moved to a `ply` of the main line.
    pub fn looking_at(mut kept: Fields, ply: usize) -> Fields {
        kept.take("declared");
        kept.with("ply", ply).with("branches", "").with("live", false)
    }

    /// Checks a kept game, and gives its position and the number of moves that led there. A game
    /// that is only a record stands nowhere.
    pub fn kept_position(kept: &Fields) -> Result<Option<(G::Position, usize)>, InputError> {
        let mut record = read_record::<G>(kept)?;
        if !has_settings(kept) {
            return Ok(None);
        }
        let (position, _) = G::Position::reach(&mut record);
        Ok(Some((position, record.node().moves())))
    }

    /// For a match that has just been restarted with the record of `stored`.
    fn resumed_mode(&self, stored: &Game, purpose: Purpose) -> Mode {
        let kept = &stored.fields;
        let is_study = match purpose {
            Purpose::AsItWasLeft => is_on(kept, "study"),
            Purpose::ToPlay => false,
            Purpose::ToLook => stored.summary.stage != Stage::Finished,
        };
        let mut play_node = if !has_whole_record(kept) {
            self.mode.play_node()
        } else if is_on(kept, "live") {
            Some(self.record.here())
        } else {
            None
        };
        if play_node.is_none() && !self.is_closed {
            play_node = self.record.line().last().copied();
        }
        Mode::new(is_study, play_node)
    }

    fn resumed_clocks(&self, kept: &Fields) -> Option<Clocks> {
        let mut clocks = self.game.time_control().clocks()?;
        clocks.left = read_time_left(kept)?;
        Some(clocks)
    }

    fn fields(&self, preferences: G::Preferences) -> Fields {
        let here = self.record.here();
        let branches = self.record.branches().map(|(ply, rank)| format!("{ply}:{rank}"));
        let time_left = self.clocks.iter().flat_map(|clocks| clocks.left);
        let mut fields = self
            .game
            .game_settings(preferences)
            .with(G::RECORD_KEY, G::write_record(&self.record))
            .with("seed", self.seed)
            .with("ply", self.record.ply())
            .with_list("branches", branches)
            .with_list("time-left", time_left.map(|left| left.as_millis()))
            .with("study", self.is_study())
            .with("live", self.mode.play_node() == Some(here))
            .with("unsaved", self.unsaved == Unsaved::Study)
            .with("behind", self.unsaved != Unsaved::Nothing);
        if let Some((node, Ending { winner, reason })) = self.declared
            && node == here
        {
            let winner = match winner {
                Some(side) => side.to_string(),
                None => NO_WINNER.to_owned(),
            };
            fields.set("declared", format!("{winner} {reason}"));
        }
        match &self.source {
            Some(source) => source.add_to(fields),
            None => fields,
        }
    }
}

impl<G: KeptGame> Saved for Match<G> {
    type Preferences = G::Preferences;
    const KIND: Kind = G::KIND;
    const EXPORT_ENDINGS: &[&str] = G::File::ENDINGS.split_at(1).0;
    const HAS_STUDY: bool = true;

    fn settings(&self, preferences: G::Preferences) -> Fields {
        self.game.settings(preferences)
    }

    fn games(&self, preferences: G::Preferences) -> Vec<Snapshot> {
        if self.progress == Progress::Untouched {
            return Vec::new();
        }
        let game = Game { fields: self.fields(preferences), summary: self.summary() };
        vec![Snapshot::new(self.key, game)]
    }

    fn resume(
        &mut self,
        stored: &Game,
        purpose: Purpose,
        preferences: &mut G::Preferences,
    ) -> Result<Id, ResumeError> {
        let kept = &stored.fields;
        let record = read_record::<G>(kept)?;
        let (game, seed) = if has_settings(kept) {
            let (game, its_preferences) = self.game.resumed(kept)?;
            let seed = kept.get("seed")?;
            *preferences = its_preferences;
            (game, seed)
        } else {
            (self.game.opened(&record), self.next_seed())
        };
        let mut source = Source::read(kept);
        if !has_whole_record(kept) {
            // It lacks the notes of the game in that file, and so must not be saved over it.
            source = source.map(Source::file_only);
        }
        self.restart(game, record, source, seed);

        let here = self.record.here();
        self.people = [None, None];
        for player in stored.summary.players.iter().filter(|player| player.seat < 2) {
            self.people[player.seat] = player.who.clone();
        }
        self.progress = Progress::Changed;
        self.unsaved = read_unsaved(kept);
        self.declared = read_declared(kept).map(|ending| (here, ending));
        self.mode = self.resumed_mode(stored, purpose);
        self.clocks = self.resumed_clocks(kept);
        self.log.resume(self.record.node().moves());
        Ok(self.key)
    }

    fn follow_people(&mut self, people: &People) {
        for side in Side::BOTH {
            let Some(old) = self.people[side as usize].clone() else { continue };
            let new = people.update(&old);
            if new.name != old.name {
                let name = if new.is_nameless() { self.game.name(side) } else { new.name.clone() };
                self.record.tags_mut().set(G::DETAIL_TAGS[side as usize], &name);
            }
            self.people[side as usize] = Some(new);
        }
    }

    fn file(&self) -> Option<(String, bool)> {
        if !self.is_from_file() {
            return None;
        }
        let source = self.source.as_ref()?;
        let name = source.path.file_name().unwrap_or_default().to_string_lossy();
        Some((name.into_owned(), self.unsaved != Unsaved::Nothing))
    }

    fn summarise(kept: &Fields) -> Result<Summary, ResumeError> {
        let mut summary = game_of_record::<G>(&G::read_record(kept)?).summary;
        // Earlier releases kept a game that had a result only while it was being worked on.
        if is_on(kept, "study") || (has_settings(kept) && summary.stage == Stage::Finished) {
            summary.stage = Stage::Studied;
        }
        Ok(summary)
    }

    /// A record that came damaged from an earlier release is given as it is.
    fn export(kept: &Fields) -> Result<Vec<u8>, InputError> {
        match G::read_record(kept) {
            Ok(record) => Ok(G::write_record(&record).into_bytes()),
            Err(fault) => {
                let text = kept.text(G::RECORD_KEY).ok_or(fault)?;
                Ok(format!("{}\n\n", text.trim_end()).into_bytes())
            }
        }
    }

    fn rename(kept: &mut Fields, seat: usize, name: &str) -> String {
        let name = if name.is_empty() { UNNAMED_PERSON } else { name };
        if let Ok(mut record) = G::read_record(kept) {
            record.tags_mut().set(G::DETAIL_TAGS[seat.min(1)], name);
            kept.set(G::RECORD_KEY, G::write_record(&record));
        }
        name.to_owned()
    }
}
