//! A game's rules, as the root's RU and KM give them.

use super::error::SgfError;
use crate::messages::excerpt;
use crate::nogo::rules::{BoardError, Komi, Rules};
use crate::record::Properties;

/// In RU, the goals follow it.
const CAPTURE_RULES: &str = "Capture";
/// The name by which other programs know area scoring without self-capture.
pub(super) const AREA_RULES: &str = "Chinese";
/// Rules with one of these words in their name are those of Atari Go.
const ATARI_GO_WORDS: [&str; 2] = ["capture", "atari"];

/// The value of RU.
pub(super) fn name(rules: Rules) -> String {
    match rules {
        Rules::FIRST_CAPTURE => "First capture".to_owned(),
        Rules::Capture(goals) => format!("{CAPTURE_RULES} {goals}"),
        Rules::Counted(_) => AREA_RULES.to_owned(),
    }
}

/// Nothing if the `root` has neither rules nor a komi.
pub(super) fn stated(root: &Properties) -> Result<Option<Rules>, SgfError> {
    let name = root.get("RU").unwrap_or_default().trim();
    if let Some(numbers) = numbers_of_goals(name) {
        let blame = |cause: BoardError| SgfError::InValue {
            name: "RU".to_owned(),
            text: excerpt(name),
            cause: cause.into(),
        };
        return Ok(Some(Rules::Capture(numbers.parse().map_err(blame)?)));
    }
    let name = name.to_lowercase();
    if ATARI_GO_WORDS.iter().any(|word| name.contains(word)) {
        return Ok(Some(Rules::FIRST_CAPTURE));
    }
    if name.is_empty() && root.get("KM").is_none() {
        return Ok(None);
    }
    Ok(Some(Rules::Counted(komi(root).unwrap_or_default())))
}

fn numbers_of_goals(name: &str) -> Option<&str> {
    let (word, rest) = name.split_at_checked(CAPTURE_RULES.len())?;
    let numbers = rest.trim_start_matches([' ', '-']);
    let are_goals =
        word.eq_ignore_ascii_case(CAPTURE_RULES) && numbers.starts_with(char::is_numeric);
    if are_goals { Some(numbers) } else { None }
}

/// A game is worth showing even if its komi cannot be read.
fn komi(root: &Properties) -> Option<Komi> {
    Komi::near(root.get("KM")?.trim().replace(',', ".").parse().ok()?)
}
