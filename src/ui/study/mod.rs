//! The study table that checkers and Go share: the moves, notes and details, the finder, analysis
//! and review.

mod analysis_box;
mod commands;
mod details;
mod exchange;
mod explorer;
mod finder;
mod move_list;
mod moves_tab;
mod notes;
mod panel;
mod pencil;
mod player_lines;
mod presented;
mod printing;
mod reference;
mod review_box;
mod review_plot;
mod shapes;
mod stepping;
mod table;
mod verdict_list;
mod words;

pub use commands::StudyView;
pub use pencil::Pencil;
pub use presented::Presented;
pub(in crate::ui) use printing::LastPrint;
pub use shapes::{advice_arrows, advice_ring, shapes_of};
pub use table::{Areas, StudyTable};
