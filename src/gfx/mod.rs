//! Pixels, colours, text and pictures. Nothing here knows of windows or games.

mod bitmap_font;
mod canvas;
mod color;
mod color_name;
mod font;
mod geometry;
mod outline_font;
mod picture;
mod pixels;
mod region;
pub mod solid;

pub use bitmap_font::{BitmapFont, Glyph};
pub use canvas::Canvas;
pub use color::Color;
pub use font::{Font, Typeface};
pub use geometry::{Point, Rect, Size};
pub use picture::{
    Likeness, MAX_PICTURE_BYTES, PICTURE_ENDINGS, Picture, PictureError, is_picture,
    picture_extension,
};
pub use pixels::Pixels;
pub use region::Region;
