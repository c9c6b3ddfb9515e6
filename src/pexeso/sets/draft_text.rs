//! A set that is being made, as the library keeps it.

use super::draft::{BACKS, Draft, Side};
use super::error::SetError;
use crate::files::{self, InputError};
use crate::gfx::Framing;
use crate::keep::Fields;
use crate::library::{Game, Summary};

/// Its words, its file, and the four numbers of its framing.
const CELLS_OF_A_SIDE: usize = 6;
const MOST_ZOOM: i32 = 1000;
const MOST_SHIFT: i32 = 100_000;

fn cells(side: &Side) -> [String; CELLS_OF_A_SIDE] {
    let Framing { turns, zoom, shift: [across, down] } = side.framing;
    let path = side.file.as_ref().map(|file| files::path_to_text(&file.path));
    [
        side.text.clone(),
        path.unwrap_or_default(),
        turns.to_string(),
        zoom.to_string(),
        across.to_string(),
        down.to_string(),
    ]
}

/// A file is not looked at here, since the stick that it is on may come back.
fn side_in(row: &csv::StringRecord) -> Option<Side> {
    let number =
        |cell: usize, most: i32| Some(row.get(cell)?.parse::<i32>().ok()?.clamp(-most, most));
    let framing = Framing {
        turns: row.get(2)?.parse::<u8>().ok()? % 4,
        zoom: number(3, MOST_ZOOM)?.max(0),
        shift: [number(4, MOST_SHIFT)?, number(5, MOST_SHIFT)?],
    };
    let side = match row.get(1)? {
        "" => Side::default(),
        path => Side::unread(&files::path_from_text(path)),
    };
    Some(Side { text: row.get(0)?.to_owned(), framing, ..side })
}

impl Draft {
    /// The cards are rows of CSV: the back, and then the two of each pair.
    pub fn to_library(&self) -> Game {
        let mut table =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        for side in [&self.back].into_iter().chain(self.pairs.iter().flatten()) {
            table.write_record(cells(side)).expect("memory can be written");
        }
        let mut words: Vec<&str> =
            self.pairs.iter().flatten().map(|side| side.text.trim()).collect();
        words.retain(|word| !word.is_empty());
        let table = table.into_inner().expect("memory can be written");
        let fields = Fields::default()
            .with("cards", String::from_utf8_lossy(&table))
            .with("back", self.back_number);
        Game { fields, summary: Summary::of_draft("", words.join(", ")) }
    }

    pub fn of_library(fields: &Fields) -> Result<Self, InputError> {
        let sides: Vec<Side> = fields.read("cards", |text| {
            let mut table =
                csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
            let sides: Option<Vec<Side>> = table.records().map(|row| side_in(&row.ok()?)).collect();
            sides.filter(|sides| sides.len() >= 3).ok_or(SetError::EmptyPair { number: 1 })
        })?;
        let (pairs, _) = sides[1..].as_chunks::<2>();
        Ok(Self {
            pairs: pairs.to_vec(),
            back: sides[0].clone(),
            back_number: fields.number("back", 0..=BACKS.len() - 1)?,
        })
    }
}
