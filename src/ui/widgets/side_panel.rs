//! The parts of the panel beside a board.

use crate::gfx::{Color, Rect, Size};
use crate::ui::{Align, Panel, Style, Ui};

impl Ui<'_> {
    /// Runs `draw` with the room inside the panel.
    pub fn side_panel<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self, Rect) -> T) -> T {
        self.frame.fill(area, self.theme.paper.ground);
        self.frame.fill(Rect { width: self.px(2), ..area }, self.theme.wood.ground);
        self.on(self.theme.paper, |ui| draw(ui, area.inset(ui.px(14), ui.px(12))))
    }

    /// A player's line: the colour of the pieces, the name and a `tally`.
    pub fn player_line(
        &mut self,
        rect: Rect,
        color: Color,
        name: &str,
        tally: &str,
        is_to_move: bool,
    ) {
        self.preload(|ui| ui.draw_player(rect, color, name, tally, !is_to_move));
        self.draw_player(rect, color, name, tally, is_to_move);
    }

    fn draw_player(&mut self, rect: Rect, color: Color, name: &str, tally: &str, is_to_move: bool) {
        let swatch = if is_to_move { self.theme.accent } else { self.swatch };
        self.panel(rect, Panel::plain(swatch, self.px(6)));
        self.on(swatch, |ui| {
            let mut line = rect.inset(ui.px(6), 0);
            let disc = line.cut_left(ui.px(20)).centred(Size::square(ui.px(20)));
            ui.piece_disc(disc, color);
            line.cut_left(ui.px(8));
            let tally_place = line.cut_right(ui.text_width(Style::Strong, tally) + ui.px(4));
            ui.text(tally_place, Style::Strong, Align::Right, tally);
            let is_bold = is_to_move && ui.text_width(Style::Strong, name) <= line.width;
            let style = if is_bold { Style::Strong } else { Style::Body };
            ui.text(line, ui.style_to_fit(style, name, line.width), Align::Left, name);
        });
    }

    pub(in crate::ui) fn piece_disc(&mut self, rect: Rect, color: Color) {
        let edge = self.swatch.ink;
        let edge_width = self.px(1);
        self.drawing(("seat", color, edge), rect, move |canvas, whole| {
            canvas.rounded(whole, whole.width, edge);
            canvas.rounded(whole.inset(edge_width, edge_width), whole.width, color);
        });
    }
}
