//! A match as a row of the library, and back.

use super::board_game::BoardGame;
use super::playable::{Ending, Playable};
use super::two_sided_match::{Match, UNNAMED_PERSON};
use crate::collection::{Detail, Details, Format, Source};
use crate::files::Fault;
use crate::keep::Fields;
use crate::library::{
    Game, Id, Kind, People, Player, Purpose, ResumeError, Saved, Snapshot, Stage, Summary, Who,
};
use crate::messages::number_in;
use crate::record::{ROOT, Record, Visit};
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
    fn read_record(kept: &Fields) -> Result<Record<Self::Move>, Fault>;
    /// The text of a damaged record, with whatever keeps it from running into the next one.
    fn closed(text: &str) -> String {
        text.to_owned()
    }
    fn resumed(&self, kept: &Fields) -> Result<(Self, Self::Preferences), Fault>;
    /// For a file that names none, as `collection::Entry` has them.
    fn assumed_rules(_preferences: Self::Preferences) -> String {
        String::new()
    }
    /// In a sentence, after so many `moves`.
    fn describe(kept: &Fields, position: &Self::Position, moves: usize) -> Result<String, Fault>;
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
fn read_record<G: KeptGame>(kept: &Fields) -> Result<Record<G::Move>, Fault> {
    let mut record = G::read_record(kept)?;
    G::Position::first(&record).map_err(Fault::new)?;
    record.follow(ROOT);
    if has_whole_record(kept) {
        kept.each("branches", |word| {
            let (ply, rank) = word.split_once(':')?;
            let parent = *record.line().get(ply.parse::<usize>().ok()?)?;
            let child = *record[parent].children().get(rank.parse::<usize>().ok()?)?;
            record.follow(child);
            Some(())
        })
        // A record that has lost a variation to damage is still worth having.
        .ok();
    }
    let last = record.line().len() - 1;
    record.go_to(kept.number("ply", 0..=last).unwrap_or(last));
    Ok(record)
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

/// Of a game that nobody here is known to have played, from its details alone.
pub fn summary_of_details(details: &Details, opener: Side) -> Summary {
    let detail = |detail: Detail| match details[detail as usize].as_str() {
        "*" | "?" => String::new(),
        text => text.to_owned(),
    };
    let player = |side: Side| {
        let name = detail([Detail::Black, Detail::White][side as usize]);
        let who = (name == UNNAMED_PERSON).then(Who::default);
        Player { seat: side as usize, name, who }
    };
    let result = detail(Detail::Result);
    Summary {
        stage: if result.is_empty() { Stage::Unfinished } else { Stage::Finished },
        players: vec![player(opener), player(opener.other())],
        title: detail(Detail::Event),
        result,
        moves: 0,
        notes: String::new(),
    }
}

fn summary_of_record<G: KeptGame>(record: &Record<G::Move>, opener: Side) -> Summary {
    let details =
        G::DETAIL_TAGS.map(|tag| format!("{:.200}", record.tags().get(tag).unwrap_or("")));
    let mut notes = vec![record[ROOT].note.trim()];
    for visit in record.in_reading_order() {
        if let Visit::Node(id) = visit {
            notes.push(record[id].note.trim());
        }
    }
    notes.retain(|note| !note.is_empty());
    let last = record.onwards(ROOT).last().unwrap_or(ROOT);
    Summary {
        moves: record[last].moves(),
        notes: notes.join("\n"),
        ..summary_of_details(&details, opener)
    }
}

impl<G: KeptGame> Match<G> {
    /// A kept game with its cursor moved to a `ply` of the main line.
    pub fn looking_at(mut kept: Fields, ply: usize) -> Fields {
        kept.take("declared");
        kept.with("ply", ply).with("branches", "").with("live", false)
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
            .with("study", self.is_study)
            .with("live", self.live == Some(here))
            .with("unsaved", self.is_worked_on)
            .with("behind", self.is_ahead_of_file);
        if let Some((node, Ending { winner, reason })) = self.declared
            && node == here
        {
            let winner = winner.map_or(NO_WINNER.to_owned(), |side| side.to_string());
            fields.set("declared", format!("{winner} {reason}"));
        }
        match &self.source {
            Some(source) => source.add_to(fields),
            None => fields,
        }
    }

    fn summary(&self) -> Summary {
        let mut summary = summary_of_record::<G>(&self.record, self.position.opener());
        let has_ended = !summary.result.is_empty() || self.ending().is_some();
        summary.stage = if has_ended && !self.is_worked_on && !self.is_live() {
            Stage::Finished
        } else if has_ended || self.is_study {
            Stage::Studied
        } else {
            Stage::Unfinished
        };
        for player in &mut summary.players {
            let side = Side::BOTH[player.seat];
            let is_person = |who: &Who| !who.is_nameless() || !self.is_computer(side);
            player.who = self.people[player.seat].clone().filter(is_person);
        }
        summary
    }
}

/// A `record` as it stood in a file, before an update dropped some of its moves.
pub fn game_of_record<G: KeptGame>(record: &Record<G::Move>) -> Game {
    let opener = G::Position::first(record).map_or(Side::Black, |position| position.opener());
    Game {
        fields: Fields::default().with(G::RECORD_KEY, G::write_record(record)),
        summary: summary_of_record::<G>(record, opener),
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
        if !self.has_changed && !self.is_set_up {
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
        self.has_changed = true;
        self.is_worked_on = is_on(kept, "unsaved");
        self.is_ahead_of_file = kept.switch("behind").unwrap_or(true);
        self.declared = read_declared(kept).map(|ending| (here, ending));
        self.is_study = match purpose {
            Purpose::AsItWasLeft => is_on(kept, "study"),
            Purpose::ToPlay => false,
            Purpose::ToLook => stored.summary.stage != Stage::Finished,
        };
        if has_whole_record(kept) {
            self.live = is_on(kept, "live").then_some(here);
        }
        if self.live.is_none() && !self.is_closed {
            self.live = self.record.line().last().copied();
        }
        self.clocks = None;
        if let Some(left) = read_time_left(kept)
            && let Some(mut clocks) = self.time_control().clocks()
        {
            clocks.left = left;
            self.clocks = Some(clocks);
        }
        self.log.resume(self.record.node().moves());
        Ok(self.key)
    }

    fn follow_people(&mut self, people: &People) {
        for side in Side::BOTH {
            let Some(old) = self.people[side as usize].clone() else { continue };
            let new = people.update(&old);
            if new.name != old.name {
                let name = if new.is_nameless() { self.name(side) } else { new.name.clone() };
                self.record.tags_mut().set(G::DETAIL_TAGS[side as usize], &name);
            }
            self.people[side as usize] = Some(new);
        }
    }

    fn file(&self) -> Option<(String, bool)> {
        let source = self.source.as_ref().filter(|source| source.index().is_some())?;
        let name = source.path.file_name().unwrap_or_default().to_string_lossy();
        Some((name.into_owned(), self.is_ahead_of_file))
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let mut record = read_record::<G>(kept)?;
        if !has_settings(kept) {
            return Ok(String::new());
        }
        let position = G::Position::reach(&mut record).0;
        Ok(G::describe(kept, &position, record.node().moves())?)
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
    fn export(kept: &Fields) -> Result<Vec<u8>, Fault> {
        match (G::read_record(kept), kept.text(G::RECORD_KEY)) {
            (Ok(record), _) => Ok(G::write_record(&record).into_bytes()),
            (Err(_), Some(text)) => Ok(format!("{}\n\n", text.trim_end()).into_bytes()),
            (Err(fault), None) => Err(fault),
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

    fn shown_name(name: &str) -> String {
        if name == UNNAMED_PERSON {
            tr!("library-human")
        } else if name == "Computer" || name.starts_with("Computer, ") {
            tr!("library-computer")
        } else {
            name.to_owned()
        }
    }

    fn shown_title(title: &str) -> String {
        if title == "Casual game" { String::new() } else { title.to_owned() }
    }
}
