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
        let mut fields = Fields::default()
            .with("name", &self.name)
            .with("languages", self.languages)
            .with("back-is-chosen", self.chosen_back.is_some())
            .with("cards", String::from_utf8_lossy(&table))
            .with("back", self.back_number());
        if let Some(folder) = &self.replaces {
            fields.set("replaces", files::path_to_text(folder));
        }
        let contents = format!("{}: {}", self.name, words.join(", "));
        Game { fields, summary: Summary::of_draft("", contents) }
    }

    /// The draft of an earlier release gets the `usual_name`.
    pub fn of_library(fields: &Fields, usual_name: &str) -> Result<Self, InputError> {
        let sides: Vec<Side> = fields.read("cards", |text| {
            let mut table =
                csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
            let sides: Option<Vec<Side>> = table.records().map(|row| side_in(&row.ok()?)).collect();
            sides.filter(|sides| sides.len() >= 3).ok_or(SetError::EmptyPair { number: 1 })
        })?;
        let (pairs, _) = sides[1..].as_chunks::<2>();
        let mut draft = Self::new(fields.text("name").unwrap_or(usual_name).to_owned());
        draft.pairs = pairs.to_vec();
        draft.back = sides[0].clone();
        draft.replaces = fields.text("replaces").map(files::path_from_text);
        if fields.text("languages").is_some() {
            draft.languages = fields.get("languages")?;
        }
        let back_number = fields.number("back", 0..=BACKS.len() - 1)?;
        // Earlier releases began every set with the camera.
        if fields.switch("back-is-chosen").unwrap_or(back_number != 0) {
            draft.chosen_back = Some(back_number);
        }
        Ok(draft)
    }
}
