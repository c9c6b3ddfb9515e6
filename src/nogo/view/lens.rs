//! Which part of the board is in view, and how large.

use crate::gfx::{Point, Rect, Size};
use crate::nogo::rules::Spot;
use std::ops::Range;

/// The distance between lines, in pixels.
const SMALLEST_PITCH: i32 = 8;
const LARGEST_PITCH: i32 = 400;
/// A board that would fit only with less is shown in part at first, in layout units.
pub const COMFORTABLE_PITCH: i32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    /// Without a pitch, the board is fitted to the window.
    pitch: Option<i32>,
    /// The point in the middle of the view, in columns and rows. None is the board's centre.
    middle: Option<[f32; 2]>,
    /// The columns and rows that are fitted to the window, if that is not the whole board.
    part: Option<Size>,
}

/// A lens applied to a board in some room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub pitch: i32,
    /// The whole board, which may reach far outside the window.
    pub board: Rect,
    pub view: Rect,
}

impl Lens {
    /// It shows only these lines, until the user zooms or pans.
    pub fn on(rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let middle = [columns, rows].map(|lines| (lines.start + lines.end) as f32 / 2.0);
        let part = Size::new(columns.len() as i32, rows.len() as i32);
        Self { pitch: None, middle: Some(middle), part: Some(part) }
    }

    /// `cells` are the board's columns and rows.
    pub fn place(self, cells: Size, room: Rect, comfortable: i32) -> Placement {
        let part = self.part.unwrap_or(cells);
        let fitting = part.factor_to_fit(room.size()) as i32;
        let usual = if fitting >= comfortable.min(room.width.min(room.height) / 19) {
            fitting
        } else {
            comfortable * 3 / 2
        };
        let wanted = match self.pitch {
            Some(pitch) => pitch.max(fitting),
            None => usual,
        };
        let smallest = SMALLEST_PITCH.min(fitting.max(4).max(usual));
        let pitch = wanted.clamp(smallest, LARGEST_PITCH);
        let size = Size::new(cells.width * pitch, cells.height * pitch);
        let view =
            room.centred(Size::new(part.width * pitch, part.height * pitch).at_most(room.size()));
        let [x, y] = self.middle.unwrap_or([cells.width as f32 / 2.0, cells.height as f32 / 2.0]);
        let hidden = |middle: f32, whole: i32, seen: i32| {
            ((middle * pitch as f32).round() as i32 - seen / 2).clamp(0, whole - seen)
        };
        let offset =
            Point::new(hidden(x, size.width, view.width), hidden(y, size.height, view.height));
        let board = Rect::at(view.origin() - offset, size);
        Placement { pitch, board, view }
    }

    pub fn look_at(&mut self, middle: [f32; 2]) {
        self.middle = Some(middle);
    }

    /// Keeps what is under `anchor` where it is.
    pub fn zoom(&mut self, from: Placement, steps: i32, anchor: Point) {
        let pitch = ((from.pitch as f32 * 1.25f32.powi(steps)).round() as i32)
            .clamp(SMALLEST_PITCH, LARGEST_PITCH);
        let [x, y] = from.cells_at(anchor);
        let off_centre = from.view.centre() - anchor;
        *self = Self {
            pitch: Some(pitch),
            part: None,
            middle: Some([
                x + off_centre.x as f32 / pitch as f32,
                y + off_centre.y as f32 / pitch as f32,
            ]),
        };
    }

    pub fn reveal(&mut self, placement: Placement, spot: Spot) {
        let tile = placement.tile(spot);
        if tile.intersect(placement.view) != tile {
            self.look_at(placement.cells_at(tile.centre()));
        }
    }
}

impl Placement {
    pub fn cells_at(self, point: Point) -> [f32; 2] {
        [point.x - self.board.x, point.y - self.board.y]
            .map(|pixels| pixels as f32 / self.pitch as f32)
    }

    pub fn spot_at(self, point: Point) -> Option<Spot> {
        let [column, row] = self.cells_at(point).map(|cells| cells as usize);
        if self.view.contains(point) { Some(Spot { row, column }) } else { None }
    }

    pub fn tile(self, spot: Spot) -> Rect {
        Rect::at(
            self.board.origin()
                + Point::new(spot.column as i32 * self.pitch, spot.row as i32 * self.pitch),
            Size::square(self.pitch),
        )
    }

    /// The rows and the columns in view.
    pub fn visible(self) -> (Range<usize>, Range<usize>) {
        let lines = |hidden: i32, seen: i32| {
            (hidden / self.pitch) as usize..((hidden + seen + self.pitch - 1) / self.pitch) as usize
        };
        let rows = lines(self.view.y - self.board.y, self.view.height);
        let columns = lines(self.view.x - self.board.x, self.view.width);
        (rows, columns)
    }
}
