//! The study table that checkers and Go share: the moves, notes and details, the finder, analysis
//! and review.

mod analysis_strip;
mod commands;
mod details;
mod exchange;
mod finder;
mod move_tree;
mod moves_tab;
mod notes;
mod panel;
mod player_lines;
mod presented;
mod printing;
mod review_plot;
mod review_strip;
mod table;
mod words;

pub use commands::StudyView;
pub use presented::Presented;
pub use table::{Areas, StudyTable};
