//! The games of earlier releases: those in progress, and My games.

use super::upgrade::OldText;
use crate::collection::{Collection, Entry, Format};
use crate::damas::pdn::mark_old_braces;
use crate::damas::session::Checkers;
use crate::files::InputError;
use crate::keep::Fields;
use crate::library::{Change, Game, Kind, People, ResumeError, Saved, Stage, StoredGame, Summary};
use crate::session::{KeptGame, game_of_record, summary_of_details};
use crate::side::Side;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A name in a record may be anybody's, so it counts as a person only if that one is known.
fn recognise_people(summary: &mut Summary, people: &People) {
    for player in summary.players.iter_mut().filter(|player| player.who.is_none()) {
        player.who = people.with_name(&player.name).map(Into::into);
    }
}

fn input_error_of(error: ResumeError) -> InputError {
    match error {
        ResumeError::Damaged(error) | ResumeError::Waiting(error) => error,
    }
}

/// A journal whose last state is damaged gives the latest one that is sound.
fn sound_state<S: Saved>(old: &OldText) -> Option<Game> {
    const MOST_STEPS_BACK: usize = 200;
    let fields = old.fields();
    match S::summarise(&fields) {
        Ok(summary) => return Some(Game { fields, summary }),
        Err(error) => old.warn(input_error_of(error)),
    }
    let earlier_ends = old.text.rmatch_indices("\nend").skip(1).take(MOST_STEPS_BACK);
    for (start, end) in earlier_ends {
        let (fields, _) = Fields::of_old_file(&old.text[..start + end.len()]);
        if let Ok(summary) = S::summarise(&fields) {
            return Some(Game { fields, summary });
        }
    }
    None
}

pub fn kept_game<S: Saved>(old: &OldText, people: &People) -> Vec<Change> {
    let Some(mut game) = sound_state::<S>(old) else { return Vec::new() };
    recognise_people(&mut game.summary, people);
    if S::KIND == Kind::Checkers
        && let Some(pdn) = game.fields.text(Checkers::RECORD_KEY).map(mark_old_braces)
    {
        game.fields.set(Checkers::RECORD_KEY, pdn);
        game.summary.notes = game.summary.notes.replace('｛', "{").replace('｝', "}");
    }
    let display = game.fields.take("display").unwrap_or_default();
    vec![Change::AddGame(StoredGame {
        changed: old.modified,
        display: Some(display),
        ..StoredGame::new(old.id(0), S::KIND, game)
    })]
}

/// Earlier releases began each game of SGF on a line of its own, with a root that has `CA`. Parting
/// there first keeps one lost bracket from swallowing all the games after it.
fn parts(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if line.starts_with("(;") && line.contains("CA[") {
            starts.push(offset);
        }
        offset += line.len();
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

/// A game that cannot be read is kept as it is written, so that it can still be exported and mended.
fn game_of<G: KeptGame>(entry: Entry<'_>, old: &OldText) -> Game {
    let text =
        if G::KIND == Kind::Checkers { mark_old_braces(entry.text) } else { entry.text.to_owned() };
    let fields = Fields::default().with(G::RECORD_KEY, text);
    match G::read_record(&fields) {
        Ok(record) => game_of_record::<G>(&record),
        Err(_) => {
            if let Err(error) = G::File::read(entry) {
                old.warn(error);
            }
            let summary = summary_of_details(&G::File::details(entry), Side::Black);
            let closed = G::closed(entry.text);
            Game { fields: fields.with(G::RECORD_KEY, closed), summary }
        }
    }
}

/// Noon of the day that the record gives, where that is a whole date.
fn day_of<G: KeptGame>(entry: Entry<'_>) -> Option<Timestamp> {
    let [.., date] = G::File::details(entry);
    let date = Date::strptime(G::DATE_FORMAT, date).ok()?;
    TimeZone::system().to_timestamp(date.at(12, 0, 0, 0)).ok()
}

pub fn my_games<G: KeptGame>(old: &OldText, people: &People) -> Vec<Change> {
    let mut games = Vec::new();
    let mut lines_before = 0;
    for part in parts(&old.text) {
        let collection =
            Collection::<G::File>::of(old.path(), part.into(), Some(encoding_rs::UTF_8));
        for entry in (0..collection.len()).filter_map(|index| collection.entry(index).ok()) {
            let entry = Entry { line: lines_before + entry.line, number: games.len() + 1, ..entry };
            let mut game = game_of::<G>(entry, old);
            recognise_people(&mut game.summary, people);
            if game.summary.stage == Stage::Unfinished {
                game.summary.stage = Stage::Studied;
            }
            games.push((game, day_of::<G>(entry)));
        }
        lines_before += part.matches('\n').count();
    }
    // The file has the order of play. A game with no date, or with an old one because it was only
    // studied, is taken to be of the same time as the one before it.
    let first_day = games.iter().find_map(|(_, day)| *day);
    let mut changed = first_day.unwrap_or(old.modified);
    let mut changes = Vec::new();
    for (number, (game, day)) in games.into_iter().enumerate() {
        changed = day.unwrap_or(changed).max(changed).min(old.modified);
        let stored = StoredGame::new(old.id(number), G::KIND, game);
        changes.push(Change::AddGame(StoredGame { changed, ..stored }));
    }
    changes
}
