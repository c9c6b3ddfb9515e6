//! The fewest moves in which one person has cleared each size of board.

use crate::keep::{Document, Sheet};
use crate::pexeso::Grid;
use crate::pexeso::solitaire::perfect_average;
use crate::ui::counted;

pub struct Records {
    file: Document,
    /// Also holds this run's records when the file cannot.
    best: Sheet,
}

impl Records {
    pub fn new(file: Document) -> Self {
        Self { best: file.read(Ok).unwrap_or_default(), file }
    }

    /// Returns whether it beats an earlier record.
    pub fn note(&mut self, grid: Grid, moves: usize) -> bool {
        let improve = |sheet: Sheet| {
            let fewest = best(&sheet, grid).map_or(moves, |best| best.min(moves));
            sheet.with(&key(grid), fewest)
        };
        // Another window may have set one meanwhile.
        let known = self.best.clone().under(&self.file.read(Ok).unwrap_or_default());
        let is_beaten = best(&known, grid).is_some_and(|best| moves < best);
        self.best = improve(known);
        self.file.update(improve);
        is_beaten
    }

    pub fn sentence(&self, grid: Grid) -> String {
        let average = format!("Perfect memory averages {:.1}", perfect_average(grid));
        match best(&self.best, grid) {
            Some(moves) => format!("Your best: {}. {average}.", counted(moves, "move")),
            None => format!("{average} moves."),
        }
    }
}

/// 4x3 and 3x4 are one size.
fn key(grid: Grid) -> String {
    format!("best-of-{}-cards", grid.cards())
}

fn best(sheet: &Sheet, grid: Grid) -> Option<usize> {
    sheet.get(&key(grid)).ok()
}
