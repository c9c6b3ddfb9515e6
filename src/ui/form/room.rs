//! Room for a list, a board or a picture, which has no words to give it a size.

use super::{Form, MARGIN};
use crate::gfx::{Rect, Size};
use crate::ui::widgets::list_height;

/// The gap between the side and the rows.
const SIDE_GAP: i32 = 20;
const LEAST_LIST_ROWS: usize = 3;

/// In units. It has its usual size unless the screen is too small, or the user resizes the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub usual: Size,
    pub least: Size,
}

impl Room {
    pub const fn new(usual: Size, least: Size) -> Self {
        Self { usual, least }
    }

    /// For a list that usually shows so many `rows`, and is as wide as the rest of its form.
    pub const fn for_list(rows: usize) -> Self {
        let least_rows = if rows < LEAST_LIST_ROWS { rows } else { LEAST_LIST_ROWS };
        Self::new(Size::new(0, list_height(rows)), Size::new(0, list_height(least_rows)))
    }

    pub const fn wide(self, usual: i32, least: i32) -> Self {
        Self::new(Size::new(usual, self.usual.height), Size::new(least, self.least.height))
    }
}

/// A `Room` in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extent {
    pub usual: Size,
    pub least: Size,
}

impl Form<'_, '_> {
    /// Room across the rows, which takes up the height that they leave. A form has at most one.
    pub fn stretching(&mut self, room: Room) -> Rect {
        self.block = self.extent_of(room);
        let most_loss = self.block.usual.height - self.block.least.height;
        if let Some(last) = self.last_needs() {
            self.stretch = (self.view.height - last.rows_height).max(-most_loss);
        }
        self.line(self.block.usual.height + self.stretch)
    }

    /// Room at the left of all rows, which does not scroll with them. It comes first.
    pub fn side(&mut self, room: Room) -> Rect {
        self.side = self.extent_of(room);
        let mut size = self.side.usual;
        if let Some(last) = self.last_needs() {
            // It has its share of whatever the window has more or less than usual.
            let own_slack = self.side.usual.width - self.side.least.width;
            let whole_slack = (last.usual.width - last.least.width).max(1);
            let surplus = self.view.width - last.usual.width;
            size.width += (surplus * own_slack / whole_slack).max(-own_slack);
            size.height = (self.view.height - self.vertical_margins()).max(0);
        }
        let place = Rect::new(self.left, self.view.y + self.ui.px(MARGIN), size.width, size.height);
        let gap = self.ui.px(SIDE_GAP);
        self.left = place.right() + gap;
        self.side.usual.width += gap;
        self.side.least.width += gap;
        place
    }

    /// Room across the rows that keeps its usual height.
    pub fn fixed(&mut self, room: Room) -> Rect {
        let extent = self.extent_of(room);
        self.area(Size::new(extent.least.width, extent.usual.height))
    }

    /// Room across the rows for something that has been measured in pixels.
    pub fn area(&mut self, least: Size) -> Rect {
        self.widest_line = self.widest_line.max(least.width);
        self.line(least.height)
    }

    fn extent_of(&self, room: Room) -> Extent {
        Extent { usual: self.ui.theme.size(room.usual), least: self.ui.theme.size(room.least) }
    }
}
