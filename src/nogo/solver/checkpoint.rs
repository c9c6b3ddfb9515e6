//! The solver's dearer results as a gzip stream, from which a stopped run goes on. After a heading,
//! each has its stones and its work in three words, and its two efforts, all little-endian.

use super::Solver;
use super::cache::Entry;
use super::estimate::Effort;
use super::position::Position;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use std::io::{self, Read, Write};

/// What took fewer nodes is found again in no time.
const LEAST_WORK: u64 = 200;
const MOST_BYTES: u64 = 1 << 30;

#[derive(Debug, thiserror::Error)]
#[error("this is no checkpoint of the solver for {height}x{width}, or it is damaged")]
pub struct BadCheckpoint {
    height: usize,
    width: usize,
}

impl Solver {
    fn heading(&self) -> String {
        format!("nogo solver 1, {}x{}\n", self.shared.grid.height, self.shared.grid.width)
    }

    pub fn checkpoint(&self) -> io::Result<Vec<u8>> {
        let mut bytes = self.heading().into_bytes();
        for Entry { key, effort, work } in self.shared.table.entries(LEAST_WORK) {
            bytes.extend([key.own, key.enemy, work].map(u64::to_le_bytes).as_flattened());
            bytes.extend([effort.to_win, effort.to_lose].map(f32::to_le_bytes).as_flattened());
        }
        let mut stream = GzEncoder::new(Vec::new(), Compression::fast());
        stream.write_all(&bytes)?;
        stream.finish()
    }

    pub fn restore(&self, checkpoint: &[u8]) -> Result<(), BadCheckpoint> {
        let mut bytes = Vec::new();
        let grid = &self.shared.grid;
        let refusal = || BadCheckpoint { height: grid.height, width: grid.width };
        GzDecoder::new(checkpoint)
            .take(MOST_BYTES)
            .read_to_end(&mut bytes)
            .map_err(|_| refusal())?;
        let Some((records, [])) =
            bytes.strip_prefix(self.heading().as_bytes()).map(<[u8]>::as_chunks::<32>)
        else {
            return Err(refusal());
        };
        for record in records {
            let [own, enemy, work] =
                [0, 1, 2].map(|word| u64::from_le_bytes(record.as_chunks().0[word]));
            let [to_win, to_lose] =
                [6, 7].map(|word| f32::from_le_bytes(record.as_chunks().0[word]));
            let effort = Effort { to_win, to_lose };
            let is_sound = work > 0
                && (effort.is_settled()
                    || [to_win, to_lose].iter().all(|part| part.is_normal() && *part > 0.0));
            if !is_sound {
                return Err(refusal());
            }
            self.shared.table.store(Entry { key: Position { own, enemy }, effort, work });
        }
        Ok(())
    }
}
