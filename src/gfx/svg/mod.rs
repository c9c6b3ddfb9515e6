//! Reads and paints SVG. A few lines of it can ask for hours of work, which resvg would begin, so
//! the work is counted first.

mod expansion;
mod markup;
mod painting_time;
mod shield;
#[cfg(test)]
mod tests;

use super::Size;
use super::canvas::blank_pixmap;
use crate::files::Fault;
use resvg::usvg;
use shield::shielded;
use tiny_skia::{Pixmap, Transform};

/// A drawing must be quick to paint at this size.
const SMALLEST_SIDE: i32 = 128;
const MAX_STATED_SIDE: i32 = 16_384;
const EXTREME: &str = "a number in it is too large or too small to draw with";

pub struct Svg(Box<usvg::Tree>);

impl Svg {
    pub fn read(source: &str) -> Result<Self, Fault> {
        let document = markup::parse(source)?;
        expansion::check(&document)?;
        let mut resolvers = usvg::Resolvers::default();
        // A picture must not read other files, nor hold one that has not been checked.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
        let options = usvg::Options::default();
        let tree = shielded(|| usvg::Tree::from_xmltree(&document, &options, &resolvers))
            .ok_or_else(|| Fault::new(EXTREME))?;
        let svg = Self(Box::new(tree.map_err(Fault::new)?));
        if !svg.is_quick(Size::square(SMALLEST_SIDE)) {
            return Err(Fault::new("this drawing would take too long to paint; save it as a PNG"));
        }
        Ok(svg)
    }

    pub fn size(&self) -> Size {
        let side = |length: f32| (length.round() as i32).clamp(1, MAX_STATED_SIDE);
        Size::new(side(self.0.size().width()), side(self.0.size().height()))
    }

    /// Covers `size`, or a smaller one of that shape if the drawing is too heavy for it.
    pub fn paint(&self, mut size: Size) -> Pixmap {
        while size.width.max(size.height) > SMALLEST_SIDE && !self.is_quick(size) {
            size = size.scaled(0.75);
        }
        let mut pixmap = blank_pixmap(size);
        if shielded(|| resvg::render(&self.0, self.covering(size), &mut pixmap.as_mut())).is_none()
        {
            log::warn!("an SVG is painted only in part: {EXTREME}");
        }
        pixmap
    }

    fn is_quick(&self, size: Size) -> bool {
        painting_time::is_short(&self.0, self.covering(size), size)
    }

    fn covering(&self, size: Size) -> Transform {
        let (width, height, source) = (size.width as f32, size.height as f32, self.0.size());
        let scale = (width / source.width()).max(height / source.height());
        let (left, top) =
            ((width - source.width() * scale) / 2.0, (height - source.height() * scale) / 2.0);
        Transform::from_row(scale, 0.0, 0.0, scale, left, top)
    }
}
