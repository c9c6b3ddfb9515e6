//! What the library's lists show of a two-sided game.

use super::keeping::KeptGame;
use super::match_state::Unsaved;
use super::playable::Playable;
use super::two_sided_match::{Match, UNNAMED_PERSON};
use crate::collection::{Detail, Details};
use crate::keep::Fields;
use crate::library::{Game, Player, Stage, Summary, Who};
use crate::record::{ROOT, Record, Visit};
use crate::side::Side;

/// Of a game that nobody here is known to have played, from its details alone.
pub fn summary_of_details(details: &Details, opener: Side) -> Summary {
    let detail = |detail: Detail| match details[detail as usize].as_str() {
        "*" | "?" => String::new(),
        text => text.to_owned(),
    };
    let player = |side: Side| {
        let name = match side {
            Side::Black => detail(Detail::Black),
            Side::White => detail(Detail::White),
        };
        let who = if name == UNNAMED_PERSON { Some(Who::default()) } else { None };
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

/// A `record` as it stood in a file, before an update dropped some of its moves.
pub fn game_of_record<G: KeptGame>(record: &Record<G::Move>) -> Game {
    let opener = G::Position::first(record).map_or(Side::Black, |position| position.opener());
    Game {
        fields: Fields::default().with(G::RECORD_KEY, G::write_record(record)),
        summary: summary_of_record::<G>(record, opener),
    }
}

impl<G: KeptGame> Match<G> {
    pub(super) fn summary(&self) -> Summary {
        let mut summary = summary_of_record::<G>(&self.record, self.position.opener());
        let has_ended = !summary.result.is_empty() || self.ending().is_some();
        summary.stage = if has_ended && self.unsaved != Unsaved::Study && !self.is_live() {
            Stage::Finished
        } else if has_ended || self.is_study() {
            Stage::Studied
        } else {
            Stage::Unfinished
        };
        for player in &mut summary.players {
            let side = Side::BOTH[player.seat];
            let is_person = |who: &Who| !who.is_nameless() || !self.game.is_computer(side);
            player.who = self.people[player.seat].clone().filter(is_person);
        }
        summary
    }
}
