//! Pixels, colours, text and pictures. Nothing here knows of windows or games.

mod canvas;
mod diagram;
pub mod pdf;
mod picture;
mod plane;
mod shape;
pub mod solid;
mod text;

pub use canvas::Canvas;
pub use diagram::{Diagram, Stroke};
pub use picture::{
    Framing, Likeness, MAX_PICTURE_BYTES, PICTURE_ENDINGS, Picture, PictureError, is_picture,
    is_svg_painter, picture_extension, run_svg_painter,
};
pub use plane::color::Color;
pub use plane::geometry::{Point, Rect, Size};
pub use plane::pixels::Pixels;
pub use plane::region::Region;
pub use plane::stamp::Stamp;
pub use shape::Shape;
pub use text::bitmap_font::{BitmapFont, Glyph};
pub use text::face::Typeface;
pub use text::fallback::LackingLetter;
pub use text::fitting::FittedText;
pub use text::font::Font;
pub use text::order::Direction;
