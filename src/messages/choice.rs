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
