//! Points, sizes and rectangles in whole pixels, with y pointing down.

use serde::{Deserialize, Serialize};

pub type Point = glam::IVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub const fn square(side: i32) -> Self {
        Self::new(side, side)
    }

    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// Never less than one pixel each way.
    pub fn scaled(self, factor: f32) -> Self {
        let scale = |length: i32| ((length as f32 * factor).round() as i32).max(1);
        Self::new(scale(self.width), scale(self.height))
    }

    /// The largest factor by which this size still fits into `room`.
    pub fn factor_to_fit(self, room: Self) -> f32 {
        (room.width as f32 / self.width as f32).min(room.height as f32 / self.height as f32)
    }

    pub fn at_most(self, limit: Self) -> Self {
        Self::new(self.width.min(limit.width), self.height.min(limit.height))
    }
}

/// Its width and height are never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at(Point::default(), size)
    }
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    /// The pixels that hold these points. There must be one.
    pub fn around(points: impl IntoIterator<Item = [f32; 2]>) -> Self {
        /// Far beyond any window, and small enough to add.
        const REACH: f32 = 1e6;
        let widen = |[left, top, right, bottom]: [f32; 4], [x, y]: [f32; 2]| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        };
        let edges = points.into_iter().fold([REACH, REACH, -REACH, -REACH], widen);
        let [left, top, right, bottom] = edges.map(|edge| edge.clamp(-REACH, REACH) as i32);
        Self::new(left, top, right - left, bottom - top).inset(-1, -1)
    }

    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersect(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Negative margins grow the rectangle.
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    pub fn shifted(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// A rectangle of `size` with the same centre.
    pub fn centred(self, size: Size) -> Self {
        let margin = Point::new((self.width - size.width) / 2, (self.height - size.height) / 2);
        Self::at(self.origin() + margin, size)
    }

    /// Takes a strip off the top and returns it. The other `cut_` methods do likewise.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let rest = self.cut_top(self.height - height);
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        let rest = self.cut_left(self.width - width);
        std::mem::replace(self, rest)
    }

    /// Column `index` of `count` equal ones with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| self.x + (self.width + gap) * index as i32 / count as i32;
        Self::new(edge(index), self.y, edge(index + 1) - edge(index) - gap, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_never_take_more_than_there_is() {
        let mut rect = Rect::new(10, 10, 30, 20);
        assert_eq!(rect.cut_bottom(5), Rect::new(10, 25, 30, 5));
        assert_eq!(rect.cut_left(10), Rect::new(10, 10, 10, 15));
        assert_eq!(rect.cut_right(99), Rect::new(20, 10, 20, 15));
        assert!(rect.is_empty());
    }

    #[test]
    fn columns_reach_both_edges() {
        let rect = Rect::new(5, 0, 100, 10);
        assert_eq!(rect.column(0, 3, 4).x, 5);
        assert_eq!(rect.column(2, 3, 4).right(), 105);
    }
}
