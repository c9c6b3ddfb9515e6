//! Text for diagrams and print, which have no pixels to fit it to. Lengths are in thousandths of an
//! em, and grow to the right and upwards.

use super::face::{Face, Hinting, Typeface};
use super::order::{self, Direction};
use super::shaping;
use image::RgbaImage;
use swash::GlyphId;
use swash::zeno::{Command, PathData};

pub const EM: f32 = 1000.0;
/// How far the middle of a line lies above its baseline.
pub const MIDDLE: f32 = 375.0;
/// The em of a coloured glyph, in pixels. Emoji fonts hold about half as many.
const PICTURE_EM: f32 = 218.0;

pub struct ScalableLine<'a> {
    /// From left to right.
    pub glyphs: Vec<PlacedGlyph<'a>>,
    pub width: f32,
}

pub struct PlacedGlyph<'a> {
    pub glyph: FaceGlyph,
    pub x: f32,
    pub rise: f32,
    pub advance: f32,
    /// What it stands for. Of the glyphs of one letter, the widest has all the text.
    pub text: &'a str,
}

impl<'a> ScalableLine<'a> {
    pub fn new(typeface: Typeface, line: &'a str, paragraph: Direction) -> Self {
        let mut glyphs = Vec::new();
        let mut width = 0.0;
        for run in order::runs(line, Some(paragraph)) {
            let run_text = &line[run.bytes.clone()];
            let shaped = shaping::shape(typeface, run_text, run.direction());
            for cluster in shaped.clusters(run_text.len()) {
                let mut unclaimed = &run_text[cluster.bytes];
                let widest = cluster.glyphs.iter().map(|glyph| glyph.advance).fold(0.0, f32::max);
                for glyph in cluster.glyphs {
                    let is_widest = glyph.advance == widest;
                    glyphs.push(PlacedGlyph {
                        glyph: FaceGlyph { face: glyph.face, id: glyph.id },
                        x: width + glyph.x * EM,
                        rise: glyph.rise * EM,
                        advance: glyph.advance * EM,
                        text: if is_widest { std::mem::take(&mut unclaimed) } else { "" },
                    });
                }
            }
            width += shaped.width * EM;
        }
        Self { glyphs, width }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FaceGlyph {
    face: &'static Face,
    id: GlyphId,
}

pub enum GlyphArt {
    /// To be filled with the ink. That of a space is empty.
    Outline(Vec<Segment>, Bounds),
    Picture(RgbaImage, Bounds),
}

pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    /// Two handles and the end.
    Curve([f32; 6]),
    Close,
}

#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub left: f32,
    pub bottom: f32,
    pub right: f32,
    pub top: f32,
}

impl FaceGlyph {
    pub fn art(self) -> GlyphArt {
        self.picture()
            .or_else(|| self.outline())
            .unwrap_or(GlyphArt::Outline(Vec::new(), Bounds::default()))
    }

    fn picture(self) -> Option<GlyphArt> {
        let picture = self.face.color_picture(self.id, PICTURE_EM)?;
        let at = picture.placement;
        if at.width == 0 || at.height == 0 {
            return None;
        }
        let scaled = |pixels: i32| pixels as f32 * EM / PICTURE_EM;
        let bounds = Bounds {
            left: scaled(at.left),
            bottom: scaled(at.top - at.height as i32),
            right: scaled(at.left + at.width as i32),
            top: scaled(at.top),
        };
        Some(GlyphArt::Picture(RgbaImage::from_raw(at.width, at.height, picture.data)?, bounds))
    }

    fn outline(self) -> Option<GlyphArt> {
        let outline =
            self.face.scaled(EM, Hinting::None, |scaler| scaler.scale_outline(self.id))?;
        let mut segments = Vec::new();
        let mut pen = swash::zeno::Point::ZERO;
        for command in outline.path().commands() {
            match command {
                Command::MoveTo(end) => {
                    segments.push(Segment::Move([end.x, end.y]));
                    pen = end;
                }
                Command::LineTo(end) => {
                    segments.push(Segment::Line([end.x, end.y]));
                    pen = end;
                }
                // PDF has only cubic curves.
                Command::QuadTo(handle, end) => {
                    let one = pen + (handle - pen) * (2.0 / 3.0);
                    let two = end + (handle - end) * (2.0 / 3.0);
                    segments.push(Segment::Curve([one.x, one.y, two.x, two.y, end.x, end.y]));
                    pen = end;
                }
                Command::CurveTo(one, two, end) => {
                    segments.push(Segment::Curve([one.x, one.y, two.x, two.y, end.x, end.y]));
                    pen = end;
                }
                Command::Close => segments.push(Segment::Close),
            }
        }
        let swash::zeno::Bounds { min, max } = outline.bounds();
        let bounds = Bounds { left: min.x, bottom: min.y, right: max.x, top: max.y };
        Some(GlyphArt::Outline(segments, bounds))
    }
}
