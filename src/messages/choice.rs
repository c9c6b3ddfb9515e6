//! A setting with a few values.

use super::catalogue::word;
use std::fmt::Display;

/// It displays and parses as the word that options, logs and files have, in every language.
pub trait Choice: Copy + PartialEq + Display + 'static {
    const ALL: &[Self];
    /// That of a message which selects on `$choice`.
    const KEY: &str;

    /// What a window calls it.
    fn label(self) -> String {
        word(Self::KEY, &[("choice", &self)])
    }
}

/// One or more choices, as "a, b or c". They are worded only when they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternatives<T>(pub Vec<T>);

impl<T: Choice> std::fmt::Display for Alternatives<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(&super::one_of(self.0.iter().map(|choice| choice.label())))
    }
}
