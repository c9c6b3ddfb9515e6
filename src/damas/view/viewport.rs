//! Keeps the rendered picture of the board, and repaints only where things have moved.

use super::flat::Plan;
use super::model::Model;
use super::orbit::Orbit;
use super::scene::{self, PlacedPart};
use super::wood_scene::{self, WoodScenes};
use crate::damas::rules::{Rules, Square};
use crate::gfx::solid::lit::{Backdrop, Quality, Renderer};
use crate::gfx::solid::{Camera, Drawing};
use crate::gfx::{Canvas, Color, Font, Picture, Pixels, Point, Rect, Shape, Size, Typeface};
use crate::settings::Look;
use glam::{Vec2, Vec3};
use std::rc::Rc;
use std::sync::Arc;

/// All that the picture depends on, other than the things in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub size: Size,
    pub orbit: Orbit,
    pub ground: Color,
    pub look: Look,
    /// Whether the camera is on the move.
    pub is_turning: bool,
    pub is_smooth: bool,
    pub shows_numbers: bool,
    pub is_flat: bool,
    pub has_trays: bool,
    pub rules: Rules,
}

impl View {
    fn plan(self) -> Plan {
        Plan::new(self.size.into(), self.orbit.nearer_side(), self.rules)
    }

    fn is_wooden(self) -> bool {
        self.look == Look::Wood && !self.is_flat
    }

    pub fn camera(self) -> Camera {
        if self.has_trays {
            self.orbit.camera(self.size, self.rules)
        } else {
            self.orbit.camera_without_trays(self.size, self.rules)
        }
    }

    /// A `shape` that is measured in squares, as it shows when it lies at this `height`.
    pub fn project(self, shape: &Shape, height: f32) -> Option<Shape> {
        let point = |at: Vec2| scene::on_board(self.rules, at).with_y(height);
        if self.is_flat {
            let plan = self.plan();
            return shape.mapped(|at| Some(plan.pixel(point(at)) + plan.frame.origin().as_vec2()));
        }
        let camera = self.camera();
        shape.mapped(|at| camera.pixel(point(at)))
    }

    /// The point of the board's plane that `pixel` shows.
    pub fn ground(self, pixel: Vec2) -> Option<Vec3> {
        if self.is_flat { Some(self.plan().ground(pixel)) } else { self.camera().ground(pixel) }
    }
}

pub struct Viewport {
    background: Option<Picture>,
    /// The background at the view's size.
    backdrop: Option<Arc<Pixels>>,
    wood_scenes: WoodScenes,
    wood_renderer: Renderer,
    last: Option<Rendered>,
    last_overlay: Option<Overlaid>,
}

/// A picture, and what it shows.
struct Rendered {
    view: View,
    things: Vec<PlacedPart>,
    pixels: Rc<Pixels>,
}

/// The last rendered picture with shapes over it.
struct Overlaid {
    shapes: Vec<Shape>,
    pixels: Rc<Pixels>,
}

impl Viewport {
    pub fn new(background: Option<Picture>) -> Self {
        Self {
            background,
            backdrop: None,
            wood_scenes: WoodScenes::default(),
            wood_renderer: Renderer::default(),
            last: None,
            last_overlay: None,
        }
    }

    /// Like `render`, with `shapes` that are measured in pixels laid over the picture.
    pub fn render_with(
        &mut self,
        model: &Model,
        view: View,
        things: Vec<PlacedPart>,
        shapes: Vec<Shape>,
    ) -> Rc<Pixels> {
        let is_unchanged =
            self.last.as_ref().is_some_and(|last| last.view == view && last.things == things);
        self.last_overlay.take_if(|last| !is_unchanged || last.shapes != shapes);
        let mut pixels = self.render(model, view, things);
        if shapes.is_empty() {
            return pixels;
        }
        let overlaid = self.last_overlay.get_or_insert_with(|| {
            for shape in &shapes {
                shape.paint(Rc::make_mut(&mut pixels), view.is_smooth);
            }
            Overlaid { shapes, pixels }
        });
        overlaid.pixels.clone()
    }

    fn render(&mut self, model: &Model, view: View, things: Vec<PlacedPart>) -> Rc<Pixels> {
        let pixels = match self.last.take() {
            Some(last) if last.view == view && last.things == things => last.pixels,
            _ if view.is_wooden() => self.render_wood(model, view, &things),
            Some(last) if last.view == view => {
                let stale = stale_part(model, view, &last.things, &things);
                let mut pixels = last.pixels;
                if !stale.is_empty() {
                    let fresh = self.paint(model, view, &things, stale);
                    Rc::make_mut(&mut pixels).copy(stale, &fresh, Point::default());
                }
                pixels
            }
            _ => Rc::new(self.paint(model, view, &things, view.size.into())),
        };
        self.last = Some(Rendered { view, things, pixels: pixels.clone() });
        pixels
    }

    fn render_wood(&mut self, model: &Model, view: View, things: &[PlacedPart]) -> Rc<Pixels> {
        let backdrop = match self.backdrop(view) {
            Some(picture) => Backdrop::Picture(picture),
            None => Backdrop::Table(view.ground),
        };
        let quality =
            if view.is_turning { self.wood_renderer.quality_in_motion() } else { Quality::Full };
        self.wood_renderer.render(self.wood_scenes.scene(model, view, things, backdrop, quality))
    }

    fn backdrop(&mut self, view: View) -> Option<Arc<Pixels>> {
        let picture = self.background.as_ref()?;
        self.backdrop.take_if(|backdrop| backdrop.size() != view.size);
        let backdrop = self.backdrop.get_or_insert_with(|| {
            let mut canvas = Canvas::new(view.size, view.ground);
            canvas.picture(view.size.into(), 0, picture);
            Arc::new(canvas.finish())
        });
        Some(backdrop.clone())
    }

    fn paint(&mut self, model: &Model, view: View, things: &[PlacedPart], part: Rect) -> Pixels {
        let mut pixels = Pixels::new(part.size(), view.ground);
        if let Some(backdrop) = self.backdrop(view) {
            pixels.copy(part.size().into(), &backdrop, part.origin());
        }
        if view.is_flat {
            let plan = view.plan();
            pixels.copy(plan.frame, &plan.paint(things, view.shows_numbers), Point::default());
            return pixels;
        }
        let drawing = draw(model, view, things);
        if view.is_smooth {
            drawing.paint_smoothly(&mut pixels, part.origin())
        } else {
            drawing.paint(&mut pixels, part.origin())
        }
        if view.shows_numbers {
            paint_numbers(&mut pixels, view, part.origin());
        }
        pixels
    }
}

/// The part of the picture in which the things `before` and `after` differ.
fn stale_part(model: &Model, view: View, before: &[PlacedPart], after: &[PlacedPart]) -> Rect {
    let camera = view.camera();
    let whole = Rect::from(view.size);
    let gone = before.iter().filter(|thing| !after.contains(thing));
    let new = after.iter().filter(|thing| !before.contains(thing));
    let mut stale = Rect::default();
    for thing in gone.chain(new) {
        if view.is_flat {
            return whole;
        }
        stale = stale.union(reach(model, thing, &camera).unwrap_or(whole));
    }
    stale.intersect(whole)
}

pub fn draw<'a>(model: &'a Model, view: View, things: &[PlacedPart]) -> Drawing<'a> {
    Drawing::new(&scene::placed(model, things), &view.camera(), view.orbit.light(), &model.palette)
}

/// The square of the piece that shows at `pixel`, or else the square that does.
pub fn pick(model: &Model, view: View, things: &[PlacedPart], pixel: Vec2) -> Option<Square> {
    if view.is_wooden() {
        if let Some(square) = wood_scene::piece_at(model, view, things, pixel) {
            return Some(square);
        }
    } else if !view.is_flat {
        let is_piece = |owner: usize| things[owner].square.is_some();
        if let Some(owner) = draw(model, view, things).owner_at(pixel, is_piece) {
            return things[owner].square;
        }
    }
    scene::square_under(view.rules, view.ground(pixel)?)
}

/// The pixels that `thing` may cover, unless it reaches behind the camera.
fn reach(model: &Model, thing: &PlacedPart, camera: &Camera) -> Option<Rect> {
    let bounds = model.mesh(thing.part).bounds;
    let corner = |index: usize| {
        Vec3::new(bounds[index & 1].x, bounds[index >> 1 & 1].y, bounds[index >> 2].z)
            + thing.position
    };
    let pixels: Option<Vec<[f32; 2]>> =
        (0..8).map(|index| camera.pixel(corner(index)).map(Into::into)).collect();
    pixels.map(Rect::around)
}

/// Each number stands in its square's near left corner, in front of any piece.
fn paint_numbers(pixels: &mut Pixels, view: View, origin: Point) {
    let camera = view.camera();
    let corner = view.orbit.on_board(Point::new(-1, 1));
    let size = (camera.focal / camera.eye.length() * 0.22).clamp(8.0, 120.0) as i32;
    let font = Font::new(Typeface::Bold, size, None);
    for square in view.rules.squares() {
        let place =
            scene::centre_of(square) + Vec3::new(corner.x as f32, 0.0, corner.y as f32) * 0.34;
        let Some(at) = camera.pixel(place) else { continue };
        let number = square.to_string();
        let pen =
            Point::new(at.x as i32 - font.width(&number) / 2, at.y as i32 + size * 3 / 8) - origin;
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            font.paint(&number, pixels, pen + Point::new(x, y), Color(0x2a1a10));
        }
        font.paint(&number, pixels, pen, Color::WHITE);
    }
}

#[cfg(test)]
impl View {
    /// An English board at rest, with its numbers and trays.
    pub fn sample(size: Size, orbit: Orbit, ground: Color, look: Look) -> Self {
        Self {
            size,
            orbit,
            ground,
            look,
            is_turning: false,
            is_smooth: true,
            shows_numbers: true,
            is_flat: false,
            has_trays: true,
            rules: Rules::English,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::damas::rules::{Position, Side};
    use crate::damas::view::flight::{Flight, Layout};
    use crate::damas::view::scene::Scene;

    fn view(orbit: Orbit) -> View {
        View::sample(Size::new(500, 400), orbit, Color(0x123456), Look::Classic)
    }

    #[test]
    fn repainting_a_part_gives_the_same_picture_as_painting_the_whole() {
        let model = Model::built_in();
        let view = view(Orbit::behind(Side::White).turned(0.4, 0.0));
        let position: Position = "B:W6,K14,32:B2,4".parse().unwrap();
        let mut viewport = Viewport::new(None);
        for flight in Flight::finishing(position, &position.routes()[0], 0) {
            for progress in [0.0, 0.3, 0.7] {
                let mut scene = Scene::new(&model, &flight.rest, view.orbit.light());
                scene.fly(&flight, progress);
                assert!(
                    viewport.render(&model, view, scene.things.clone())
                        == Viewport::new(None).render(&model, view, scene.things)
                );
            }
        }
    }

    #[test]
    fn a_board_with_next_to_no_room_is_still_painted() {
        let model = Model::built_in();
        let things = Scene::new(&model, &Layout::of(Position::START), Vec3::Y).things;
        for size in [Size::new(68, 2), Size::new(1, 90)] {
            for is_flat in [true, false] {
                let view = View { size, is_flat, ..view(Orbit::behind(Side::White)) };
                assert_eq!(Viewport::new(None).render(&model, view, things.clone()).size(), size);
            }
        }
    }

    #[test]
    fn a_click_picks_the_piece_that_shows_and_not_the_square_behind_it() {
        let model = Model::built_in();
        let view = view(Orbit::behind(Side::White).turned(0.0, -1.0));
        let things = Scene::new(&model, &Layout::of("W:WK27:B1".parse().unwrap()), Vec3::Y).things;
        let above = |number: u32, height: f32| {
            let point =
                scene::centre_of(Rules::English.numbered(number).unwrap()) + Vec3::Y * height;
            pick(&model, view, &things, view.camera().pixel(point).unwrap()).map(Square::number)
        };
        assert_eq!([above(27, 0.39), above(21, 0.0), above(1, 3.0)], [Some(27), Some(21), None]);
    }
}
