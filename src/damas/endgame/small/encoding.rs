//! The tables as bytes: a gzip stream, whose checksum shows any damage.

use super::{FIVE_KINGS, SmallTables};
use crate::damas::endgame::material::Material;
use crate::damas::rules::Rules;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use std::io::{self, Read, Write};

/// The version must change with the order or the meaning of the entries.
fn heading(rules: Rules, contents: &str) -> String {
    let kind = if rules == Rules::English { String::new() } else { format!(", {rules}") };
    format!("damas endgames, version 1, {contents}{kind}\n")
}

impl SmallTables {
    /// Without the five kings.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        self.write(&format!("{} pieces", self.pieces), Material::up_to(self.pieces))
    }

    pub fn encode_five_kings(&self) -> io::Result<Vec<u8>> {
        self.write("5 kings", FIVE_KINGS)
    }

    /// Gives nothing unless `bytes` are whole and sound tables of just so many `pieces`.
    pub fn decode(bytes: &[u8], rules: Rules, pieces: u32) -> Option<Self> {
        let mut tables = Self::blank(rules, pieces);
        tables.read(bytes, &format!("{pieces} pieces"), Material::up_to(pieces))?;
        Some(tables)
    }

    /// Returns whether `bytes` were whole and sound.
    pub fn decode_five_kings(&mut self, bytes: &[u8]) -> bool {
        let is_sound = self.read(bytes, "5 kings", FIVE_KINGS).is_some();
        if is_sound {
            self.kings = 5;
        }
        is_sound
    }

    fn write(
        &self,
        contents: &str,
        materials: impl IntoIterator<Item = Material>,
    ) -> io::Result<Vec<u8>> {
        let mut stream = GzEncoder::new(Vec::new(), Compression::fast());
        stream.write_all(heading(self.rules, contents).as_bytes())?;
        for material in materials {
            stream.write_all(&self.entries[material.code()])?;
        }
        stream.finish()
    }

    fn read(
        &mut self,
        bytes: &[u8],
        contents: &str,
        materials: impl IntoIterator<Item = Material>,
    ) -> Option<()> {
        let mut stream = GzDecoder::new(bytes);
        let mut take = |length: usize| {
            let mut bytes = vec![0; length];
            stream.read_exact(&mut bytes).ok()?;
            Some(bytes)
        };
        let heading = heading(self.rules, contents);
        if take(heading.len())? != heading.as_bytes() {
            return None;
        }
        for material in materials {
            self.entries[material.code()] = take(material.size(self.rules))?;
        }
        // The checksum is compared only on reading past the end.
        match stream.read(&mut [0]) {
            Ok(0) => Some(()),
            _ => None,
        }
    }
}
