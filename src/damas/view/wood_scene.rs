//! Turns the placed parts of the board into a scene of the wood look.

use super::lettering::Lettering;
use super::model::{Model, Part};
use super::scene::{self, PIECE_LEVEL, PlacedPart};
use super::viewport::View;
use super::woodwork;
use crate::damas::rules::Square;
use crate::gfx::Color;
use crate::gfx::solid::lit::{Backdrop, Light, Object, Patch, Quality, Scene, Slab};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};

const REFLECTION_STRENGTH: f32 = 0.3;
/// The width that coordinates need, in squares.
const LEAST_FRAME: f32 = 0.39;
const LAST_MOVE_TINT: Color = Color(0xffcf4a);

/// It keeps the lettering from one scene to the next.
#[derive(Default)]
pub struct WoodScenes {
    lettering: Lettering,
}

/// The board or a tray.
enum Furniture {
    BuiltIn(Slab),
    Users(Object),
}

impl Furniture {
    fn of(model: &Model, view: View, thing: &PlacedPart) -> Option<Self> {
        let slab = match thing.part {
            Part::Board | Part::LargeBoard => woodwork::board(scene::half_side(view.rules), false),
            Part::MirroredBoard => woodwork::board(scene::half_side(view.rules), true),
            Part::Tray => woodwork::tray(thing.position, 2.7),
            Part::LargeTray => woodwork::tray(thing.position, 4.44),
            _ => return None,
        };
        if model.is_replaced(thing.part) {
            return Some(Self::Users(Object::new(model.smooth_mesh(thing.part), thing.position)));
        }
        Some(Self::BuiltIn(slab))
    }

    fn bounds(&self) -> [Vec3; 2] {
        match self {
            Self::BuiltIn(slab) => slab.bounds(),
            Self::Users(object) => object.mesh.bounds.map(|corner| corner + object.position),
        }
    }
}

impl WoodScenes {
    pub fn scene(
        &mut self,
        model: &Model,
        view: View,
        things: &[PlacedPart],
        backdrop: Backdrop,
        quality: Quality,
    ) -> Scene {
        let light = Light::for_viewer(view.orbit.yaw());
        let mut scene = Scene { quality, ..Scene::new(view.size, view.camera(), light, backdrop) };
        self.lettering.prepare(view);
        let surfaces = self.add_furniture(&mut scene, model, view, things);
        add_marks(&mut scene, model, things);
        if view.shows_numbers {
            for square in view.rules.squares() {
                let is_bright_mark = |thing: &PlacedPart| {
                    matches!(thing.part, Part::LastMove | Part::Forced)
                        && thing.position.xz() == scene::centre_of(square).xz()
                };
                let is_pale =
                    !view.rules.is_dark(square.cell()) || things.iter().any(is_bright_mark);
                scene.add_decal(self.lettering.number(square, is_pale));
            }
        }
        add_pieces(&mut scene, model, view, things, &surfaces);
        scene
    }

    /// Gives the least and greatest x and z of each top.
    fn add_furniture(
        &mut self,
        scene: &mut Scene,
        model: &Model,
        view: View,
        things: &[PlacedPart],
    ) -> Vec<[Vec2; 2]> {
        let mut all: Vec<Furniture> =
            things.iter().filter_map(|thing| Furniture::of(model, view, thing)).collect();
        // They stand in a row along x, so that alone tells which is behind.
        let eye = scene.camera.eye.x;
        let distance = |furniture: &Furniture| {
            let [least, most] = furniture.bounds();
            (least.x - eye).max(eye - most.x)
        };
        all.sort_by(|one, other| distance(other).total_cmp(&distance(one)));
        for furniture in &all {
            scene.add_shadow_under(furniture.bounds());
        }
        let surfaces = all.iter().map(|furniture| furniture.bounds().map(Vec3::xz)).collect();
        for furniture in all {
            let [least, most] = furniture.bounds();
            match furniture {
                Furniture::Users(object) => scene.add_object(object),
                Furniture::BuiltIn(slab) => scene.add_slab(slab),
            }
            // A tray has no coordinates, nor has a user's board whose frame is too narrow for them.
            let reach = scene::half_side(view.rules) + LEAST_FRAME;
            if least.xz().max_element() <= -reach && most.xz().min_element() >= reach {
                for decal in self.lettering.coordinates(view.rules) {
                    scene.add_decal(decal);
                }
            }
        }
        surfaces
    }
}

fn add_marks(scene: &mut Scene, model: &Model, things: &[PlacedPart]) {
    for part in [Part::LastMove, Part::Chosen, Part::Cursor, Part::Forced, Part::Target] {
        for thing in things.iter().filter(|thing| thing.part == part) {
            if part == Part::LastMove && !model.is_replaced(part) {
                let centre = thing.position.with_y(0.0);
                scene.add_patch(Patch::rectangle(centre, Vec2::splat(0.5), LAST_MOVE_TINT, 0.16));
            }
            let opacity = if part == Part::Chosen { 0.75 } else { 1.0 };
            scene.add_object(Object {
                opacity,
                ..Object::new(model.smooth_mesh(part), thing.position)
            });
        }
    }
}

fn add_pieces(
    scene: &mut Scene,
    model: &Model,
    view: View,
    things: &[PlacedPart],
    surfaces: &[[Vec2; 2]],
) {
    let mut pieces: Vec<Object> =
        things.iter().filter_map(|thing| piece(model, view, thing)).collect();
    // Shadows that overlap must keep their order from one picture to the next.
    pieces.sort_by_key(|piece| piece.position.to_array().map(f32::to_bits));
    for piece in &pieces {
        if scene::is_on_board(view.rules, piece.position) {
            scene.add_reflection(piece, 0.0, REFLECTION_STRENGTH);
        }
    }
    for piece in &pieces {
        for shadow in piece.shadows(&scene.light, 0.0) {
            for &within in surfaces {
                let nearest = shadow.centre.xz().clamp(within[0], within[1]);
                if nearest.distance(shadow.centre.xz()) < shadow.half.x + shadow.softness / 2.0 {
                    scene.add_patch(Patch { within, ..shadow });
                }
            }
        }
    }
    scene.add_objects(&pieces);
}

fn piece(model: &Model, view: View, thing: &PlacedPart) -> Option<Object> {
    let is_king = thing.part.piece()?.is_king;
    let position = thing.position - Vec3::Y * PIECE_LEVEL;
    // A crown is upright for the viewer, and no two men have their grain the same way.
    let angle = match (model.is_replaced(thing.part), is_king) {
        (true, _) => 0.0,
        (false, true) => view.orbit.yaw(),
        (false, false) => 0.7 * position.x + 0.3 * position.z,
    };
    Some(Object {
        rotation: Mat3::from_rotation_y(angle),
        ..Object::new(model.smooth_mesh(thing.part), position)
    })
}

/// The square of the nearest piece that shows at `pixel`.
pub fn piece_at(model: &Model, view: View, things: &[PlacedPart], pixel: Vec2) -> Option<Square> {
    let camera = view.camera();
    let mut standing: Vec<&PlacedPart> =
        things.iter().filter(|thing| thing.square.is_some()).collect();
    let distance = |thing: &PlacedPart| thing.position.distance(camera.eye);
    standing.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    let is_hit = |thing: &&PlacedPart| {
        piece(model, view, thing).is_some_and(|piece| piece.is_at(&camera, pixel))
    };
    standing.into_iter().find(is_hit)?.square
}
