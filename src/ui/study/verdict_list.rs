//! Under the analysis's lines: every legal move, sorted by what the endgame tables say of it.

use crate::gfx::Rect;
use crate::session::{Playable, Worth};
use crate::ui::{Align, Style, Ui};

const MARGIN: i32 = 4;

/// A paragraph for each verdict that some move has.
pub struct VerdictList(Vec<String>);

impl VerdictList {
    pub fn new<P: Playable>(verdicts: &[(P::Move, Worth)], position: &P) -> Self {
        let mut paragraphs = Vec::new();
        for worth in [Worth::WinsByTables, Worth::DrawByTables, Worth::LosesByTables] {
            let alike = verdicts.iter().filter(|(_, other)| *other == worth);
            let moves: Vec<String> = alike.map(|(played, _)| position.spell(played)).collect();
            if moves.is_empty() {
                continue;
            }
            let moves = moves.join(", ");
            paragraphs.push(match worth {
                Worth::WinsByTables => tr!("analysis-winning-moves", moves),
                Worth::DrawByTables => tr!("analysis-drawing-moves", moves),
                _ => tr!("analysis-losing-moves", moves),
            });
        }
        Self(paragraphs)
    }

    pub fn height(&self, ui: &Ui<'_>, width: i32) -> i32 {
        self.0.iter().map(|text| ui.px(MARGIN) + text_height(ui, text, width)).sum()
    }

    pub fn show(&self, ui: &mut Ui<'_>, mut area: Rect) {
        for text in &self.0 {
            area.cut_top(ui.px(MARGIN));
            let place = area.cut_top(text_height(ui, text, area.width));
            ui.paragraph(place.inset(ui.px(MARGIN), 0), Style::Small, Align::Left, text);
        }
    }
}

fn text_height(ui: &Ui<'_>, text: &str, width: i32) -> i32 {
    ui.paragraph_height(Style::Small, text, width - 2 * ui.px(MARGIN))
}
