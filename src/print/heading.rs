//! What a game's tags say of it, as a book puts it.

use super::printable::Printable;
use crate::collection::Detail;
use crate::record::Record;
use crate::side::Side;

/// Files have these for a player whose name is not known.
const NO_NAMES: [&str; 3] = ["black", "white", "red"];

/// Empty if the tag is missing or says that it is not known.
pub fn detail<G: Printable>(record: &Record<G::Move>, detail: Detail) -> &str {
    known(record.tags().get(G::DETAIL_TAGS[detail as usize]).unwrap_or_default())
}

pub fn known(value: &str) -> &str {
    let is_filler = |letter: char| "?.-* ".contains(letter);
    if value.chars().all(is_filler) { "" } else { value.trim() }
}

/// Those who are named, with the `opener` first.
pub fn players<G: Printable>(record: &Record<G::Move>, opener: Side) -> Vec<&str> {
    let mut names = vec![detail::<G>(record, Detail::Black), detail::<G>(record, Detail::White)];
    if opener == Side::White {
        names.reverse();
    }
    names.retain(|name| !name.is_empty() && !NO_NAMES.contains(&name.to_lowercase().as_str()));
    names
}

/// The title, the event, the place, the round and the date, as far as they are known.
pub fn occasion<G: Printable>(record: &Record<G::Move>) -> Vec<String> {
    let credits = G::credits(record);
    let event = detail::<G>(record, Detail::Event);
    let mut parts = vec![known(&credits.title).to_owned()];
    // A game that was played in a window has this event in every language.
    if event != "Casual game" {
        parts.push(event.to_owned());
    }
    parts.push(known(&credits.place).to_owned());
    let round = known(&credits.round);
    if !round.is_empty() {
        parts.push(tr!("print-round", round));
    }
    let date = detail::<G>(record, Detail::Date).trim_end_matches(['?', '.', ' ']);
    if !parts.iter().any(|part| part.contains(date)) {
        parts.push(date.to_owned());
    }
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    parts
}

pub fn result<G: Printable>(record: &Record<G::Move>) -> String {
    detail::<G>(record, Detail::Result).replace("1/2", "½").replace('-', "–")
}
