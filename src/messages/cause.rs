//! Any error, kept as its type until it is shown.

use super::language::Language;
use std::error::Error;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

errors! {
    pub enum BadValue {
        "value-out-of-range" => OutOfRange { least: String, most: String },
        "value-not-among" => NotAmong { words: String },
    }
}

#[derive(Clone, Debug)]
pub struct AnyError(Arc<dyn Error + Send + Sync>);

impl<E: Error + Send + Sync + 'static> From<E> for AnyError {
    fn from(error: E) -> Self {
        Self(Arc::new(error))
    }
}

impl Display for AnyError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, out)
    }
}

impl PartialEq for AnyError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for AnyError {}

pub fn number_in<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, BadValue> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| BadValue::OutOfRange {
        least: range.start().to_string(),
        most: range.end().to_string(),
    })
}

/// As much of a user's text as an error quotes.
pub fn excerpt(text: &str) -> String {
    format!("{text:.40}")
}

/// An error as standard error has it, whatever language the windows speak.
pub fn in_english(error: impl Display) -> String {
    Language::with_window(None, || error.to_string())
}

/// An error, which starts in lower case, as a sentence. A file name is left alone, and a square
/// keeps its case.
pub fn sentence(error: impl Display) -> String {
    let message = error.to_string();
    let (initial, rest) = message.split_at(message.ceil_char_boundary(1));
    match message.split(' ').next().unwrap_or_default() {
        word if word.is_empty() || word.contains(['/', '.']) => message,
        word if word.contains(char::is_numeric) => tr!("error-sentence", error = message),
        _ => tr!("error-sentence", error = initial.to_uppercase() + rest),
    }
}
