//! How boards and pieces are drawn.

use crate::messages::{BadValue, one_of};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    /// Grain, highlights and soft shadows.
    Wood,
    /// Flat colours, which need few colours and few bytes.
    #[default]
    Classic,
}

impl Look {
    pub fn other(self) -> Self {
        if self == Self::Wood { Self::Classic } else { Self::Wood }
    }
}

impl Display for Look {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(if *self == Self::Wood { "wood" } else { "classic" })
    }
}

impl FromStr for Look {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        match text.to_lowercase().as_str() {
            "wood" => Ok(Self::Wood),
            "classic" => Ok(Self::Classic),
            _ => Err(BadValue::NotAmong { words: one_of(["wood", "classic"]) }),
        }
    }
}
