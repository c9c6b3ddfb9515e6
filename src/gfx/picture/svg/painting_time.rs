//! Estimates how long resvg would paint, in rough nanoseconds. A layer costs by its area, so this
//! bounds memory too. No clock is read: a drawing is treated alike on every machine.

use crate::gfx::Size;
use resvg::usvg::filter::Filter;
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, ImageKind, Node, Paint, Path, Tree};
use tiny_skia::{Rect, Transform};

const MAX_TIME: f64 = 6e8;
const NODE_TIME: f64 = 3000.0;
const SEGMENT_TIME: f64 = 500.0;
/// These are for a pixel.
const EDGE_TIME: f64 = 20.0;
const GRADIENT_TIME: f64 = 8.0;
const LAYER_TIME: f64 = 20.0;
const PATTERN_TIME: f64 = 80.0;
const UNPACKING_TIME: f64 = 8.0;
const FILTER_TIME: f64 = 30.0;
/// resvg cuts a filter's region to this many times the picture, each way.
const FILTER_REACH: f64 = 5.0;

pub fn is_short(tree: &Tree, transform: Transform, size: Size) -> bool {
    let layer = Layer { transform, width: size.width.into(), height: size.height.into() };
    let reach = (layer.width * FILTER_REACH, layer.height * FILTER_REACH);
    Estimate { time: 0.0, reach }.group(tree.root(), layer).is_some()
}

/// What is being painted on.
#[derive(Clone, Copy)]
struct Layer {
    transform: Transform,
    width: f64,
    height: f64,
}

impl Layer {
    fn area(self) -> f64 {
        self.width * self.height
    }

    fn under(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// The most that a length is stretched.
    fn scale(self) -> f64 {
        let Transform { sx, kx, ky, sy, .. } = self.transform;
        f64::from(sx.hypot(ky).max(kx.hypot(sy)))
    }

    /// The part of this layer that `rect` can cover.
    fn part(self, rect: Option<Rect>) -> Self {
        rect.and_then(|rect| rect.transform(self.transform)).map_or(self, |rect| Self {
            width: self.width.min(f64::from(rect.width()) + 1.0),
            height: self.height.min(f64::from(rect.height()) + 1.0),
            ..self
        })
    }
}

/// Each method gives `None` as soon as the time is too long.
struct Estimate {
    time: f64,
    reach: (f64, f64),
}

impl Estimate {
    fn spend(&mut self, time: f64) -> Option<()> {
        self.time += time;
        (self.time <= MAX_TIME).then_some(())
    }

    fn group(&mut self, group: &Group, layer: Layer) -> Option<()> {
        let mut layer = layer.under(group.transform());
        if !group.filters().is_empty() {
            (layer.width, layer.height) = self.reach;
        }
        if group.should_isolate() {
            layer = layer.part(group.layer_bounding_box().map(|rect| rect.to_rect()));
            self.spend(layer.area() * LAYER_TIME)?;
        }
        self.spend(NODE_TIME)?;
        group.filters().iter().try_for_each(|filter| self.filter(filter, layer))?;
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.spend(layer.area() * LAYER_TIME)?;
            self.group(clip.root(), layer.under(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.spend(layer.area() * LAYER_TIME)?;
            self.group(mask.root(), layer)?;
        }
        group.children().iter().try_for_each(|child| match child {
            Node::Group(group) => self.group(group, layer),
            Node::Path(path) => self.path(path, layer),
            Node::Text(text) => self.group(text.flattened(), layer),
            Node::Image(image) => {
                let pixels = f64::from(image.size().width() * image.size().height());
                self.spend(
                    NODE_TIME + layer.part(Some(image.bounding_box())).area() * PATTERN_TIME,
                )?;
                match image.kind() {
                    ImageKind::SVG(tree) => {
                        self.spend(layer.area() * LAYER_TIME)?;
                        self.group(tree.root(), layer)
                    }
                    _ => self.spend(pixels * UNPACKING_TIME),
                }
            }
        })
    }

    fn path(&mut self, path: &Path, layer: Layer) -> Option<()> {
        let points = path.data().points();
        let scale = layer.scale();
        let steps = points.windows(2).map(|ends| f64::from(ends[0].distance(ends[1])));
        let across = layer.width + layer.height;
        let corners: f64 = points.len() as f64;
        let visible: f64 = steps.clone().map(|step| (step * scale).min(across)).sum();
        self.spend(NODE_TIME + corners * SEGMENT_TIME / 10.0)?;
        let covered = layer.part(path.stroke_bounding_box());
        if let Some(fill) = path.fill() {
            self.edges(corners, visible, covered)?;
            self.paint(fill.paint(), covered)?;
        }
        if let Some(stroke) = path.stroke() {
            let length: f64 = steps.sum();
            let dashes = stroke.dasharray().map_or(0.0, |lengths| {
                lengths.len() as f64 * (1.0 + length / f64::from(lengths.iter().sum::<f32>()))
            });
            let width = (f64::from(stroke.width().get()) * scale).min(across);
            let pieces = corners + dashes;
            self.edges(4.0 * pieces, 2.0 * (visible + pieces * width), covered)?;
            self.paint(stroke.paint(), covered)?;
        }
        Some(())
    }

    /// Edges that are crowded into a small place cross, and each crossing must be sorted.
    fn edges(&mut self, count: f64, length: f64, covered: Layer) -> Option<()> {
        let side_by_side = count.min(length / covered.width.max(covered.height));
        self.spend(count * SEGMENT_TIME + length * EDGE_TIME + 4.0 * side_by_side.powi(2))
    }

    fn paint(&mut self, paint: &Paint, covered: Layer) -> Option<()> {
        let gradient = |stops: usize| (covered.area() + 100.0) * (GRADIENT_TIME + stops as f64);
        match paint {
            Paint::Color(_) => self.spend(covered.area()),
            Paint::LinearGradient(linear) => self.spend(gradient(linear.stops().len())),
            Paint::RadialGradient(radial) => self.spend(gradient(radial.stops().len())),
            Paint::Pattern(pattern) => {
                let scale = covered.under(pattern.transform()).scale();
                let tile = Layer {
                    transform: Transform::from_scale(scale as f32, scale as f32),
                    width: f64::from(pattern.rect().width()) * scale + 1.0,
                    height: f64::from(pattern.rect().height()) * scale + 1.0,
                };
                self.spend(covered.area() * PATTERN_TIME + tile.area() * LAYER_TIME)?;
                self.group(pattern.root(), tile)
            }
        }
    }

    fn filter(&mut self, filter: &Filter, layer: Layer) -> Option<()> {
        filter.nodes().iter().try_for_each(|step| {
            let passes = match &step.primitive {
                Primitive::Turbulence(noise) => noise.num_octaves.clamp(1, 10) as usize,
                Primitive::ConvolveMatrix(convolve) => convolve.kernel.len() / 8,
                Primitive::Image(image) => self.group(image, layer).map(|()| 0)?,
                _ => 0,
            };
            self.spend(
                NODE_TIME + layer.area() * FILTER_TIME * (1 + step.inputs.len() + passes) as f64,
            )
        })
    }
}
