//! Drawing on the board: a stroke within one square makes a circle, and one to another an arrow.

use super::shapes::pen_color;
use crate::gfx::{Point, Rect, Size};
use crate::record::{BoardMark, Drawing, Figure, Pen, Place};
use crate::session::{Edit, KeptGame, Match, MatchAction};
use crate::ui::{Key, SessionAtSeat, Touch, Ui};

#[derive(Default)]
pub struct Pencil {
    pen: Pen,
    stroke: Option<Stroke>,
    /// Whether the right button is down. If it missed the squares, there is no stroke.
    is_held: bool,
}

#[derive(Clone, Copy)]
struct Stroke {
    from: Place,
    to: Place,
}

impl Pencil {
    /// Gives up the stroke under way.
    pub fn lift(&mut self) {
        self.stroke = None;
    }

    /// `drawing` with the stroke under way.
    pub fn preview(&self, drawing: &Drawing) -> Drawing {
        let mut shown = drawing.clone();
        if let Some(stroke) = self.stroke {
            shown.0.push(self.mark(stroke));
        }
        shown
    }

    /// Takes a drag with the right button out of `touch`, and returns its mark when it ends.
    pub fn follow_pointer(
        &mut self,
        touch: &mut Touch,
        place_at: impl Fn(Point) -> Option<Place>,
    ) -> Option<BoardMark> {
        if let Some(at) = touch.right_press {
            self.is_held = true;
            self.stroke = place_at(at).map(|from| Stroke { from, to: from });
        }
        if touch.grab.is_none() || touch.middle_press.is_some() {
            // The release may have gone to a menu or a dialog.
            if self.is_held {
                self.lift();
            }
            self.is_held = false;
        }
        if !self.is_held {
            return None;
        }
        let at = touch.grab.take()?;
        let mut stroke = self.stroke.take()?;
        let pointed = place_at(at);
        if touch.is_let_go {
            self.is_held = false;
            // A stroke that ends beside the squares is given up.
            return Some(self.mark(Stroke { to: pointed?, ..stroke }));
        }
        stroke.to = pointed.unwrap_or(stroke.to);
        self.stroke = Some(stroke);
        None
    }

    /// Shift and Space begin a stroke at the keyboard's `cursor`, and end it there.
    pub fn follow_keys(&mut self, ui: &mut Ui<'_>, cursor: Option<Place>) -> Option<BoardMark> {
        if !ui.is_shifted() || !ui.pressed(&[Key::SPACE]) {
            return None;
        }
        let place = cursor?;
        if let Some(stroke) = self.stroke.take() {
            return Some(self.mark(Stroke { to: place, ..stroke }));
        }
        self.stroke = Some(Stroke { from: place, to: place });
        None
    }

    /// A button that shows the pen, and goes on to the next. Returns whether it was used.
    pub(super) fn button(&mut self, ui: &mut Ui<'_>, place: Rect) -> bool {
        let color = pen_color(self.pen);
        let is_used = ui.custom_button(place, ui.theme.control, ui.theme.edge, |ui, _| {
            let icon = place.centred(Size::square(ui.px(20)));
            ui.drawing(("pen", color), icon, move |canvas, whole| {
                let arrow = [(0.15, 0.85), (0.85, 0.15), (0.4, 0.15), (0.85, 0.15), (0.85, 0.6)];
                canvas.line(whole, &arrow, 0.2, color);
            });
        });
        if is_used {
            self.pen = match self.pen {
                Pen::Green => Pen::Red,
                Pen::Red => Pen::Blue,
                Pen::Blue => Pen::Yellow,
                Pen::Yellow => Pen::Green,
            };
        }
        is_used
    }

    fn mark(&self, Stroke { from, to }: Stroke) -> BoardMark {
        let figure = if from == to { Figure::Circle } else { Figure::ArrowTo(to) };
        BoardMark { place: from, figure, pen: self.pen }
    }
}

impl<G: KeptGame> SessionAtSeat<'_, Match<G>> {
    /// Puts `mark` on the present position, or takes it off.
    pub fn toggle_mark(&mut self, mark: BoardMark) {
        let mut drawing = self.record().node().drawing.clone();
        drawing.toggle(mark);
        self.act(MatchAction::Edit(Edit::Drawing(drawing)));
    }
}
