//! Where a game came from.

use crate::files;
use crate::keep::Fields;
use encoding_rs::Encoding;
use std::path::PathBuf;

/// The file that was last opened or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// If the present game is in it: its index, and the file's checksum at that time.
    pub(super) game: Option<(usize, u64)>,
    /// The one that the user named.
    pub encoding: Option<&'static Encoding>,
    /// As `Entry` has them.
    pub(super) rules: String,
}

impl Source {
    /// For another game.
    pub fn file_only(self) -> Self {
        Self { game: None, ..self }
    }

    pub fn index(&self) -> Option<usize> {
        self.game.map(|(index, _)| index)
    }

    pub fn add_to(&self, fields: Fields) -> Fields {
        let fields = fields.with("file", files::path_to_text(&self.path));
        let fields = fields
            .with("file-encoding", self.encoding.map_or("", Encoding::name))
            .with("file-rules", &self.rules);
        self.game.iter().fold(fields, |fields, (index, checksum)| {
            fields.with("file-index", index).with("file-checksum", checksum)
        })
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let game = fields.get("file-index").ok().zip(fields.get("file-checksum").ok());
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
