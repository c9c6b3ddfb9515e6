//! Where a game came from.

use super::{Collection, Format};
use crate::files::{self, FileError};
use crate::keep::Fields;
use encoding_rs::Encoding;
use std::path::PathBuf;

/// The file that was last opened or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// If the present game is in it.
    pub(super) game: Option<PlaceInFile>,
    /// The one that the user named.
    pub encoding: Option<&'static Encoding>,
    /// As `Entry` has them.
    pub rules: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlaceInFile {
    pub index: usize,
    /// Both are of the time when the game was read or saved. Earlier releases had only the first.
    pub file_checksum: u64,
    pub game_checksum: Option<u64>,
}

impl Source {
    /// For another game.
    pub fn file_only(self) -> Self {
        Self { game: None, ..self }
    }

    /// Reads the file as it was read before.
    pub fn open<F: Format>(&self) -> Result<Collection<F>, FileError> {
        Ok(Collection::open(&self.path, self.encoding)?.assuming(&self.rules))
    }

    pub fn index(&self) -> Option<usize> {
        self.game.map(|place| place.index)
    }

    pub fn add_to(&self, fields: Fields) -> Fields {
        let fields = fields.with("file", files::path_to_text(&self.path));
        let fields = fields
            .with("file-encoding", self.encoding.map_or("", Encoding::name))
            .with("file-rules", &self.rules);
        let Some(place) = self.game else { return fields };
        fields
            .with("file-index", place.index)
            .with("file-checksum", place.file_checksum)
            .with_list("file-game-checksum", place.game_checksum)
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let game = match (fields.get("file-index"), fields.get("file-checksum")) {
            (Ok(index), Ok(file_checksum)) => {
                let game_checksum = fields.get("file-game-checksum").ok();
                Some(PlaceInFile { index, file_checksum, game_checksum })
            }
            _ => None,
        };
        let encoding =
            fields.text("file-encoding").and_then(|label| Encoding::for_label(label.as_bytes()));
        Some(Self {
            path: files::path_from_text(fields.text("file")?),
            game,
            encoding,
            rules: fields.text("file-rules").unwrap_or_default().to_owned(),
        })
    }
}
