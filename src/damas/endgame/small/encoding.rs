//! The tables as bytes: a gzip stream, whose checksum shows any damage.

use super::SmallTables;
use crate::damas::endgame::material::Material;
use crate::damas::rules::Rules;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use std::io::{self, Read, Write};

/// The version must change with the order or the meaning of the entries.
fn heading(rules: Rules, pieces: u32) -> String {
    let kind = if rules == Rules::English { String::new() } else { format!(", {rules}") };
    format!("damas endgames, version 1, {pieces} pieces{kind}\n")
}

impl SmallTables {
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let mut stream = GzEncoder::new(Vec::new(), Compression::fast());
        stream.write_all(heading(self.rules, self.pieces).as_bytes())?;
        for material in Material::up_to(self.pieces) {
            stream.write_all(&self.entries[material.code()])?;
        }
        stream.finish()
    }

    /// Gives nothing unless `bytes` are whole and sound tables of just so many `pieces`.
    pub fn decode(bytes: &[u8], rules: Rules, pieces: u32) -> Option<Self> {
        let mut stream = GzDecoder::new(bytes);
        let mut take = |length: usize| {
            let mut bytes = vec![0; length];
            stream.read_exact(&mut bytes).ok()?;
            Some(bytes)
        };
        let mut tables = Self::blank(rules, pieces);
        let heading = heading(rules, pieces);
        if take(heading.len())? != heading.as_bytes() {
            return None;
        }
        for material in Material::up_to(pieces) {
            tables.entries[material.code()] = take(material.size(rules))?;
        }
        // The checksum is compared only on reading past the end.
        match stream.read(&mut [0]) {
            Ok(0) => Some(tables),
            _ => None,
        }
    }
}
