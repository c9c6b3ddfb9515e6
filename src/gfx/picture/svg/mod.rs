//! Reads and paints SVG. A few lines of it can ask for hours of work, which resvg would begin, so
//! the work is counted first.

mod embedded;
mod error;
mod expansion;
mod fonts;
mod markup;
mod painting_time;
#[cfg(test)]
mod tests;

use super::raster::blank_pixmap;
use super::shield::shielded;
use crate::files::InputError;
use crate::gfx::Size;
use embedded::Embedded;
use error::SvgError;
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

/// A drawing must be quick to paint at this size.
const SMALLEST_SIDE: i32 = 128;
const MAX_STATED_SIDE: i32 = 16_384;

pub struct Svg {
    tree: Box<usvg::Tree>,
    /// Why a picture that is embedded in it could not be used.
    pub left_out: Option<InputError>,
}

impl Svg {
    pub fn read(source: &str) -> Result<Self, InputError> {
        let embedded = Embedded::default();
        let tree = Box::new(Self::parse(source, &embedded)?);
        let svg = Self { tree, left_out: embedded.into_fault() };
        if !svg.is_quick(Size::square(SMALLEST_SIDE)) {
            return Err(InputError::new(SvgError::TooSlow));
        }
        Ok(svg)
    }

    fn parse(source: &str, embedded: &Embedded) -> Result<usvg::Tree, InputError> {
        let document = markup::parse(source)?;
        expansion::check(&document)?;
        let mut resolvers = usvg::Resolvers { font: &fonts::BuiltIn, ..Default::default() };
        // A picture must not read other files, nor hold one that has not been checked.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        resolvers.image_href.resolve_data =
            Box::new(|_, bytes, _, _| embedded.decode(&bytes, Self::parse));
        let options = usvg::Options::default();
        let tree = shielded(|| usvg::Tree::from_xmltree(&document, &options, &resolvers))
            .ok_or_else(|| InputError::new(SvgError::Extreme))?;
        tree.map_err(InputError::new)
    }

    pub fn size(&self) -> Size {
        let side = |length: f32| (length.round() as i32).clamp(1, MAX_STATED_SIDE);
        Size::new(side(self.tree.size().width()), side(self.tree.size().height()))
    }

    /// Covers `size`, or a smaller one of that shape if the drawing is too heavy for it.
    pub fn paint(&self, mut size: Size) -> Pixmap {
        while size.width.max(size.height) > SMALLEST_SIDE && !self.is_quick(size) {
            size = size.scaled(0.75);
        }
        let mut pixmap = blank_pixmap(size);
        if shielded(|| resvg::render(&self.tree, self.covering(size), &mut pixmap.as_mut()))
            .is_none()
        {
            log::warn!("an SVG is painted only in part: {}", SvgError::Extreme);
        }
        pixmap
    }

    fn is_quick(&self, size: Size) -> bool {
        painting_time::is_short(&self.tree, self.covering(size), size)
    }

    fn covering(&self, size: Size) -> Transform {
        let width = size.width as f32;
        let height = size.height as f32;
        let source = self.tree.size();
        let scale = (width / source.width()).max(height / source.height());
        let left = (width - source.width() * scale) / 2.0;
        let top = (height - source.height() * scale) / 2.0;
        Transform::from_row(scale, 0.0, 0.0, scale, left, top)
    }
}
