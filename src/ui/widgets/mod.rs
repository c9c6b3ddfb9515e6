//! The widgets, as methods of `Ui`. Those with state of their own have a type for it.

mod bars;
mod button;
mod choice;
mod editing;
mod face;
mod gallery;
mod list;
mod number_field;
mod painter;
mod scroll;
mod side_panel;
#[cfg(test)]
mod tests;
mod text_area;
mod text_field;

pub use bars::bars_height;
pub use list::Items;
pub(super) use list::{Grid, Pick, list_height, table_columns};
pub use number_field::{BadField, NumberField};
pub use painter::{Align, Panel};
pub(super) use scroll::Rows;
pub use scroll::Scroll;
pub use text_area::TextArea;
pub use text_field::TextField;
