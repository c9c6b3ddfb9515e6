//! Games on paper: as a book in two columns, or as worksheets with their solutions overleaf.
//! Lengths are in tenths of a millimetre.

mod book;
mod columns;
mod heading;
mod lines;
mod marks;
mod moves;
mod page;
mod paragraph;
mod printable;
mod printout;
#[cfg(test)]
mod tests;
mod worksheet;

pub use marks::{MarkGround, draw_mark};
pub use moves::running_text;
pub use paragraph::{Anchor, Block, Illustration, Paragraph, Role, note_paragraphs};
pub use printable::{Credits, Printable, Problem};
pub use printout::{Contents, GameToPrint, Layout, PrintJob, title_of_file};
