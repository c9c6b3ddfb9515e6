//! The `-geometry` syntax, and the size and place that it gives a window.

use crate::gfx::{Point, Rect, Size};
use std::str::FromStr;

const MAX_WINDOW_SIDE: i32 = 16_384;

/// `[=][WIDTH][xHEIGHT][{+-}X[{+-}Y]]`, as for XParseGeometry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    pub(super) sides: [Option<i32>; 2],
    pub(super) offsets: Option<[Offset; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offset {
    pub from_far_edge: bool,
    distance: i16,
}

impl Geometry {
    /// The size asked for, or else the `natural` one, as far as it leaves room for a frame and a
    /// panel on the screen.
    pub fn size(self, natural: Size, screen: Option<Size>) -> Size {
        let room = screen.map_or(Size::square(MAX_WINDOW_SIDE), |screen| {
            Size::new(screen.width * 24 / 25, screen.height * 9 / 10)
        });
        let usual = natural.at_most(room);
        let [width, height] = self.sides;
        Size::new(width.unwrap_or(usual.width), height.unwrap_or(usual.height))
    }

    /// `outer` is the window's size with its border.
    pub(super) fn position(self, outer: Size, screen: Size) -> Option<Point> {
        let place = |offset: Offset, spare: i32| {
            if offset.from_far_edge {
                spare - i32::from(offset.distance)
            } else {
                offset.distance.into()
            }
        };
        self.offsets.map(|[x, y]| {
            Point::new(place(x, screen.width - outer.width), place(y, screen.height - outer.height))
        })
    }
}

/// The nearest place at which `rect` lies within the screen.
pub(super) fn on_screen(rect: Rect, screen: Size) -> Point {
    Point::new(
        rect.x.min(screen.width - rect.width).max(0),
        rect.y.min(screen.height - rect.height).max(0),
    )
}

/// Where a window that has grown must move to, if anywhere. A window manager puts its frame there,
/// and the window lower, so the frame needs room too.
pub(super) fn place_after_growing(rect: Rect, screen: Size) -> Option<Point> {
    const FRAME: Size = Size::new(8, 40);
    let framed = Size::new(rect.width + FRAME.width, rect.height + FRAME.height);
    let place = on_screen(Rect::at(rect.origin(), framed), screen);
    if place == rect.origin() { None } else { Some(place) }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "expected WIDTHxHEIGHT, +X+Y or both, such as 800x600-0+0; a side is 1 to {MAX_WINDOW_SIDE}"
)]
pub struct BadGeometry;

impl FromStr for Geometry {
    type Err = BadGeometry;

    fn from_str(text: &str) -> Result<Self, BadGeometry> {
        parse(text).ok_or(BadGeometry)
    }
}

fn parse(text: &str) -> Option<Geometry> {
    let text = text.strip_prefix('=').unwrap_or(text);
    let (size, offsets) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let mut geometry = Geometry::default();
    let side =
        |digits: &str| digits.parse().ok().filter(|side| (1..=MAX_WINDOW_SIDE).contains(side));
    let (width, height) =
        size.split_once(['x', 'X']).map_or((size, None), |(width, height)| (width, Some(height)));
    for (slot, digits) in
        geometry.sides.iter_mut().zip([Some(width).filter(|width| !width.is_empty()), height])
    {
        *slot = digits.map_or(Some(None), |digits| side(digits).map(Some))?;
    }
    if !offsets.is_empty() {
        // A distance may have a sign of its own, as in +-10+0.
        let second = offsets.get(2..)?.find(['+', '-']);
        let (x, y) = second.map_or((offsets, "+0"), |second| offsets.split_at(2 + second));
        let offset = |text: &str| {
            Some(Offset { from_far_edge: text.starts_with('-'), distance: text[1..].parse().ok()? })
        };
        geometry.offsets = Some([offset(x)?, offset(y)?]);
    }
    (geometry != Geometry::default()).then_some(geometry)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_grows_leaves_room_for_its_frame() {
        let screen = Size::square(1000);
        assert_eq!(place_after_growing(Rect::new(100, 100, 500, 500), screen), None);
        let moved = place_after_growing(Rect::new(100, 400, 500, 600), screen);
        assert_eq!(moved, Some(Point::new(100, 360)));
    }

    #[test]
    fn a_geometry_sizes_and_places_the_window() {
        let natural = Size::new(300, 5000);
        let screen = Size::square(1000);
        for (text, size, position) in [
            ("640x480", Size::new(640, 480), None),
            ("=200X100+5+7", Size::new(200, 100), Some(Point::new(5, 7))),
            ("800", Size::new(800, 900), None),
            ("x60+5", Size::new(300, 60), Some(Point::new(5, 0))),
            ("-0-0", Size::new(300, 900), Some(Point::new(700, 100))),
            ("+-10--10", Size::new(300, 900), Some(Point::new(-10, 110))),
        ] {
            let geometry: Geometry = text.parse().unwrap();
            assert_eq!(
                (geometry.size(natural, Some(screen)), geometry.position(size, screen)),
                (size, position),
                "{text}"
            );
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in
            ["", "big", "0x10", "10x", "99999x10", "+", "x", "+é+1", "1x1+1+1+1", "+99999+0"]
        {
            assert!(text.parse::<Geometry>().is_err(), "{text}");
        }
    }
}
