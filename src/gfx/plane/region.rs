//! A set of pixels, kept as rectangles that do not overlap.

use crate::gfx::Rect;

#[derive(Clone, Debug, Default)]
pub struct Region(Vec<Rect>);

impl Region {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().copied()
    }

    pub fn add(&mut self, rect: Rect) {
        let is_covered = self.0.iter().any(|old| old.intersect(rect) == rect);
        if !rect.is_empty() && !is_covered {
            self.take(rect);
            self.0.push(rect);
        }
    }

    /// Removes what lies inside `rect`, and returns it.
    pub fn take(&mut self, rect: Rect) -> Vec<Rect> {
        let touched: Vec<Rect> =
            self.0.extract_if(.., |old| !old.intersect(rect).is_empty()).collect();
        let mut taken = Vec::new();
        for mut old in touched {
            let inside = old.intersect(rect);
            let around = [
                old.cut_top(inside.y - old.y),
                old.cut_bottom(old.bottom() - inside.bottom()),
                old.cut_left(inside.x - old.x),
                old.cut_right(old.right() - inside.right()),
            ];
            self.0.extend(around.into_iter().filter(|part| !part.is_empty()));
            taken.push(inside);
        }
        taken
    }
}
