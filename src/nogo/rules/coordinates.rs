//! Spots as Go players write them: a column's letter, and the row counted from 1 at the bottom. A
//! board that is too wide for the letters has the original's numbers, from 0 at the top left.

use super::board::{Board, Spot};

/// There is no I.
pub const LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

impl Board {
    fn has_letters(&self) -> bool {
        self.width() <= LETTERS.len()
    }

    pub fn column_name(&self, column: usize) -> String {
        if self.has_letters() { LETTERS[column..=column].to_owned() } else { column.to_string() }
    }

    pub fn row_name(&self, row: usize) -> String {
        if self.has_letters() { self.height() - row } else { row }.to_string()
    }

    pub fn name(&self, Spot { row, column }: Spot) -> String {
        if self.has_letters() {
            self.column_name(column) + &self.row_name(row)
        } else {
            format!("{row},{column}")
        }
    }

    /// Nothing unless `text` is a letter and a number. The spot may be off the board.
    pub fn named(&self, text: &str) -> Option<Spot> {
        let (letter, digits) = text.split_at_checked(1)?;
        let column = LETTERS.find(&letter.to_ascii_uppercase())?;
        Some(Spot { row: self.height().wrapping_sub(digits.parse::<u8>().ok()?.into()), column })
    }
}
