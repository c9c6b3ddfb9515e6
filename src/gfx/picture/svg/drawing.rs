//! Parses and paints SVG in this process, for however long that takes.

use super::{embedded, fonts};
use crate::files::InputError;
use crate::gfx::Size;
use crate::gfx::picture::raster::blank_pixmap;
use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{Options, Resolvers, Tree};
use std::sync::OnceLock;
use tiny_skia::{Pixmap, Transform};

const MAX_NODES: u32 = 200_000;
const MAX_STATED_SIDE: i32 = 16_384;

pub struct Drawing {
    pub(super) tree: Box<Tree>,
    /// Why a picture that is embedded in it could not be used.
    pub(super) left_out: Option<InputError>,
}

impl Drawing {
    pub fn parse(source: &str) -> Result<Self, InputError> {
        // Illustrator names its namespaces and styles by entities.
        let options =
            ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
        let document =
            Document::parse_with_options(source.trim_start(), options).map_err(InputError::new)?;
        let first_error = OnceLock::new();
        let mut resolvers = Resolvers { font: &fonts::BuiltIn, ..Default::default() };
        // A drawing must not read other files.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        resolvers.image_href.resolve_data =
            Box::new(|_, bytes, _, _| match embedded::decode(&bytes) {
                Ok(picture) => Some(picture),
                Err(error) => {
                    first_error.get_or_init(|| error);
                    None
                }
            });
        let tree = Tree::from_xmltree(&document, &Options::default(), &resolvers)
            .map_err(InputError::new)?;
        Ok(Self { tree: Box::new(tree), left_out: first_error.get().cloned() })
    }

    pub fn size(&self) -> Size {
        let side = |length: f32| (length.round() as i32).clamp(1, MAX_STATED_SIDE);
        Size::new(side(self.tree.size().width()), side(self.tree.size().height()))
    }

    /// Covers `size`, keeping the drawing's shape and cropping what sticks out.
    pub fn paint(&self, size: Size) -> Pixmap {
        let width = size.width as f32;
        let height = size.height as f32;
        let source = self.tree.size();
        let scale = (width / source.width()).max(height / source.height());
        let left = (width - source.width() * scale) / 2.0;
        let top = (height - source.height() * scale) / 2.0;
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, left, top);
        let mut pixmap = blank_pixmap(size);
        resvg::render(&self.tree, transform, &mut pixmap.as_mut());
        pixmap
    }
}
