//! Paints one crossing with whatever is on it.

use crate::files::printable;
use crate::gfx::{Canvas, Color, Font, Pixels, Point, Rect, Size, Typeface};
use crate::nogo::rules::Stone;
use crate::record::Figure;

pub const WOOD: Color = Color(0xe2b873);
pub const LINE: Color = Color(0x5a4022);
const WARNING: Color = Color(0xd8352a);
const GUIDE: Color = Color(0x1f6fd0);

pub fn color(stone: Stone) -> Color {
    if stone == Stone::Black { Color(0x24252b) } else { Color(0xe9e6dd) }
}

pub fn colors() -> Vec<Color> {
    [WOOD, LINE, WARNING, GUIDE].into_iter().chain(Stone::BOTH.map(color)).collect()
}

/// Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Liberty,
    Danger,
    Captured,
    Hint,
    Triangle,
    Square,
    Circle,
    Cross,
    /// A point that counts for this side.
    Territory(Stone),
    /// Leaves room for letters.
    Text,
}

pub const OUTLINE_WIDTH: f32 = 0.06;

impl Mark {
    /// An arrow or a line belongs to no one crossing.
    pub fn of(figure: &Figure) -> Option<Self> {
        match figure {
            Figure::Triangle => Some(Self::Triangle),
            Figure::Square => Some(Self::Square),
            Figure::Circle => Some(Self::Circle),
            Figure::Cross => Some(Self::Cross),
            Figure::Text(_) => Some(Self::Text),
            Figure::ArrowTo(_) | Figure::LineTo(_) => None,
        }
    }

    /// The line that draws one of a record's shapes.
    pub fn outline(self) -> Option<Vec<(f32, f32)>> {
        match self {
            Self::Triangle => Some(vec![(0.5, 0.24), (0.73, 0.64), (0.27, 0.64), (0.5, 0.24)]),
            Self::Square => Some(vec![(0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7), (0.3, 0.3)]),
            Self::Circle => Some(circle(0.26)),
            Self::Cross => Some(vec![(0.3, 0.3), (0.7, 0.7), (0.5, 0.5), (0.7, 0.3), (0.3, 0.7)]),
            _ => None,
        }
    }
}

fn circle(radius: f32) -> Vec<(f32, f32)> {
    let angles = (0..=32).map(|step| step as f32 * std::f32::consts::TAU / 32.0);
    angles.map(|angle| (0.5 + radius * angle.cos(), 0.5 + radius * angle.sin())).collect()
}

/// The colour of a mark on `stone`, or on the wood.
pub fn ink(stone: Option<Stone>) -> Color {
    stone.map_or(LINE, |stone| color(stone.other()))
}

pub fn text_size(pitch: i32, text: &str) -> i32 {
    (pitch * 11 / 10 / text.chars().count().clamp(2, 4) as i32).max(4)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arms {
    pub left: bool,
    pub up: bool,
    pub right: bool,
    pub down: bool,
}

impl Arms {
    pub const ALL: Self = Self { left: true, up: true, right: true, down: true };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// The directions in which a line leaves the crossing.
    pub arms: Arms,
    pub is_star: bool,
    pub stone: Option<Stone>,
    pub ghost: Option<Stone>,
    pub mark: Option<Mark>,
    pub is_last: bool,
    pub has_cursor: bool,
}

/// Where a line begins within its tile, and how thick it is.
pub fn line(pitch: i32) -> (i32, i32) {
    let thickness = 1 + pitch / 56;
    ((pitch - thickness) / 2, thickness)
}

impl Tile {
    /// Whether it shows nothing but lines.
    pub fn is_bare(self) -> bool {
        self == Self { arms: self.arms, ..Self::default() }
    }

    /// The tiles that nearly every game shows.
    pub fn usual() -> impl Iterator<Item = Self> {
        let inner = Self { arms: Arms::ALL, ..Self::default() };
        let of = move |stone: Stone| {
            let plain = Self { stone: Some(stone), ..inner };
            [
                Self { is_last: true, ..plain },
                Self { mark: Some(Mark::Danger), ..plain },
                Self { ghost: Some(stone), ..inner },
            ]
        };
        Stone::BOTH.into_iter().flat_map(of).chain([Self { mark: Some(Mark::Liberty), ..inner }])
    }

    /// The tile with one peculiarity less, if it has any.
    pub fn simpler(self) -> Option<Self> {
        let steps = [
            Self { has_cursor: false, ..self },
            Self { arms: Arms::ALL, is_star: false, ..self },
            Self { is_last: false, ..self },
            Self { mark: None, ..self },
        ];
        steps.into_iter().find(|&simpler| simpler != self)
    }

    pub fn paint(self, canvas: &mut Canvas, whole: Rect) {
        let pitch = whole.width;
        let (start, thickness) = line(pitch);
        let end = start + thickness;
        let left = if self.arms.left { 0 } else { start };
        let top = if self.arms.up { 0 } else { start };
        let right = if self.arms.right { pitch } else { end };
        let bottom = if self.arms.down { pitch } else { end };
        canvas.rounded(Rect::new(left, start, right - left, thickness), 0, LINE);
        canvas.rounded(Rect::new(start, top, thickness, bottom - top), 0, LINE);
        let disc = |hundredths: i32| disc(pitch, hundredths);
        if self.is_star {
            paint_star(canvas, pitch, LINE);
        }
        if let Some(ghost) = self.ghost {
            canvas.veil(disc(88), pitch, color(ghost), 0.55);
        }
        if let Some(stone) = self.stone {
            paint_stone(canvas, disc(88), stone);
        }
        if self.hides_lines() {
            canvas.rounded(disc(64), pitch, WOOD);
        }
        self.paint_marks(canvas, whole);
    }

    /// Whether a record's mark stands on the bare crossing.
    pub fn hides_lines(self) -> bool {
        let is_written = matches!(
            self.mark,
            Some(Mark::Triangle | Mark::Square | Mark::Circle | Mark::Cross | Mark::Text)
        );
        is_written && self.stone.or(self.ghost).is_none()
    }

    /// Up to four letters, in the middle of the tile's `pixels`.
    pub fn paint_text(self, pixels: &mut Pixels, text: &str) {
        let pitch = pixels.size().width;
        let size = text_size(pitch, text);
        let text = printable(&format!("{text:.4}"));
        let font = Font::new(Typeface::Bold, size, None);
        let pen = Point::new((pitch - font.width(&text)) / 2, pitch / 2 + size * 3 / 8);
        font.paint(&text, pixels, pen, ink(self.stone));
    }

    /// What lies over the lines and the stone.
    pub fn paint_marks(self, canvas: &mut Canvas, whole: Rect) {
        let pitch = whole.width;
        let disc = |hundredths: i32| disc(pitch, hundredths);
        let ink = ink(self.stone);
        let ring = |canvas: &mut Canvas, radius: f32, width: f32, ink: Color| {
            canvas.line(disc(100), &circle(radius), width, ink)
        };
        if self.is_last {
            ring(canvas, if self.mark.is_some() { 0.36 } else { 0.2 }, 0.05, ink);
        }
        match self.mark {
            Some(Mark::Liberty) => canvas.rounded(disc(20), pitch / 20, GUIDE),
            Some(Mark::Hint) => ring(canvas, 0.32, 0.1, GUIDE),
            Some(Mark::Danger) => {
                canvas.rounded(disc(50), pitch, WARNING);
                canvas.line(disc(50), &[(0.5, 0.24), (0.5, 0.54)], 0.15, Color::WHITE);
                canvas.line(disc(50), &[(0.5, 0.76), (0.5, 0.77)], 0.16, Color::WHITE);
            }
            Some(Mark::Captured) => {
                canvas.line(
                    disc(46),
                    &[(0.0, 0.0), (1.0, 1.0), (0.5, 0.5), (1.0, 0.0), (0.0, 1.0)],
                    0.22,
                    WARNING,
                );
            }
            Some(Mark::Territory(owner)) => super::count_marks::paint(canvas, disc(100), owner),
            Some(written) => {
                if let Some(outline) = written.outline() {
                    canvas.line(disc(100), &outline, OUTLINE_WIDTH, ink);
                }
            }
            None => {}
        }
        if self.has_cursor {
            for (x, y) in [(0.06, 0.06), (0.94, 0.06), (0.06, 0.94), (0.94, 0.94)] {
                canvas.line(
                    whole,
                    &[(x, 0.25 + y / 2.0), (x, y), (0.25 + x / 2.0, y)],
                    0.08,
                    GUIDE,
                );
            }
        }
    }
}

/// The square around a disc on the crossing, which is so many `hundredths` of the pitch wide.
fn disc(pitch: i32, hundredths: i32) -> Rect {
    let (start, thickness) = line(pitch);
    let reach = pitch * hundredths / 200;
    Rect::new(start, start, thickness, thickness).inset(-reach, -reach)
}

pub fn paint_star(canvas: &mut Canvas, pitch: i32, ink: Color) {
    canvas.rounded(disc(pitch, if pitch < 40 { 22 } else { 14 }), pitch, ink);
}

fn paint_stone(canvas: &mut Canvas, body: Rect, stone: Stone) {
    const GLEAMS: i32 = 16;
    let side = body.width;
    let drop = (body.width + 10) / 22;
    canvas.veil(body.shifted(drop / 2, drop), side, Color::BLACK, 0.3);
    canvas.rounded(body, side, color(stone).mix(Color::BLACK, 0.2));
    canvas.rounded(body.inset(1, 1), side, color(stone));
    if side < GLEAMS {
        return;
    }
    // Ever smaller veils that drift towards the light make the stone look round.
    for step in 1..GLEAMS {
        let drift = -side * step / (6 * GLEAMS);
        let gleam = body
            .centred(Size::square(side * (GLEAMS - step) / GLEAMS * 9 / 10))
            .shifted(drift, drift);
        canvas.veil(gleam, side, Color::WHITE, if stone == Stone::Black { 0.022 } else { 0.13 });
    }
}
