//! Places the model's partitions in the world. A square is one unit, and Black's side is at -z.

use super::flight::{Flight, Layout, Spot};
use super::model::{Model, Part};
use crate::damas::rules::rule_set::Squares;
use crate::damas::rules::{Cell, Piece, Rules, Side, Square};
use crate::gfx::solid::Placed;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// From the edge of the squares to the middle of a tray.
const TRAY_GAP: f32 = 1.35;
const TRAY_SPACING: f32 = 0.87;
/// Each kind of mark lies this much above the one before, and pieces above them all.
const LAYER: f32 = 0.002;
pub const PIECE_LEVEL: f32 = 0.02;
/// How far a travelling piece clears a king.
const CLEARANCE: f32 = 0.08;
const SHADOW_LENGTH: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedPart {
    pub part: Part,
    pub position: Vec3,
    /// The square that a click on it means.
    pub square: Option<Square>,
}

/// From the board's middle to the edge of its squares.
pub fn half_side(rules: Rules) -> f32 {
    rules.set().size as f32 / 2.0
}

pub fn centre(rules: Rules, (row, column): Cell) -> Vec3 {
    Vec3::new(column as f32 + 0.5 - half_side(rules), 0.0, row as f32 + 0.5 - half_side(rules))
}

/// The point that lies so many squares across and down from the top left corner, as White sees it.
pub fn on_board(rules: Rules, at: Vec2) -> Vec3 {
    (at - half_side(rules)).extend(0.0).xzy()
}

/// A cursor's `cell` after a `step` in columns and rows.
pub fn moved(rules: Rules, cell: Cell, step: glam::IVec2) -> Cell {
    let last = rules.set().size - 1;
    ((cell.0 + step.y).clamp(0, last), (cell.1 + step.x).clamp(0, last))
}

pub fn centre_of(square: Square) -> Vec3 {
    centre(square.rules(), square.cell())
}

pub fn square_under(rules: Rules, point: Vec3) -> Option<Square> {
    let corner = (point + half_side(rules)).floor();
    rules.at((corner.z as i32, corner.x as i32))
}

pub fn is_on_board(rules: Rules, point: Vec3) -> bool {
    point.x.abs().max(point.z.abs()) < half_side(rules)
}

pub struct Scene<'a> {
    model: &'a Model,
    rules: Rules,
    /// From a piece to its shadow.
    shadow_offset: Vec3,
    pub things: Vec<PlacedPart>,
}

impl<'a> Scene<'a> {
    pub fn new(model: &'a Model, layout: &Layout, light: Vec3) -> Self {
        let shadow_offset = -(light * Vec3::new(1.0, 0.0, 1.0)).normalize_or_zero() * SHADOW_LENGTH;
        let mut scene = Self { model, rules: layout.rules, shadow_offset, things: Vec::new() };
        let (board, tray) = match layout.rules.set() {
            set if set.size > 8 => (Part::LargeBoard, Part::LargeTray),
            set if set.squares == Squares::DarkRight => (Part::MirroredBoard, Part::Tray),
            _ => (Part::Board, Part::Tray),
        };
        scene.put(board, Vec3::ZERO, None);
        for side in [-1.0, 1.0] {
            scene.put(tray, Vec3::X * side * scene.tray_distance(), None);
        }
        for &(spot, piece) in &layout.pieces {
            let square = if let Spot::Square(square) = spot { Some(square) } else { None };
            scene.stand(piece, scene.locate(spot), square);
        }
        scene
    }

    pub fn mark(&mut self, part: Part, cell: Cell) {
        self.put(part, centre(self.rules, cell) + level(part), None);
    }

    /// A piece in the hand, above `point`.
    pub fn carry(&mut self, piece: Piece, point: Vec3) {
        let over_board = point
            .xz()
            .clamp(Vec2::splat(-half_side(self.rules)), Vec2::splat(half_side(self.rules)));
        self.stand(piece, over_board.extend(self.cruising_height()).xzy(), None);
    }

    pub fn fly(&mut self, flight: &Flight, progress: f32) {
        let ease = |from: f32, to: f32| {
            let share = ((progress - from) / (to - from)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let from = self.locate(flight.from);
        let to = self.locate(flight.to);
        if flight.is_slide {
            return self.stand(flight.piece, from.lerp(to, ease(0.0, 1.0)), None);
        }
        // It rises before it sets off, so that it passes through nothing.
        let rise = ease(0.0, 0.2) - ease(0.8, 1.0);
        let mut position = from.lerp(to, ease(0.15, 0.85));
        position.y += rise * (self.cruising_height() - position.y)
            + 0.3 * (progress * std::f32::consts::PI).sin();
        self.stand(flight.piece, position, None);
    }

    /// A captured piece then flies to the edge of the board, and is gone.
    pub fn take_trays_away(&mut self) {
        let edge = half_side(self.rules) + SHADOW_LENGTH;
        self.things.retain(|thing| thing.position.x.abs() <= edge);
    }

    fn tray_distance(&self) -> f32 {
        half_side(self.rules) + TRAY_GAP
    }

    fn cruising_height(&self) -> f32 {
        let mut tallest: f32 = 0.0;
        for side in Side::BOTH {
            let king = self.model.height(Piece { side, is_king: true });
            let two_men = 2.0 * self.model.height(Piece { side, is_king: false });
            tallest = tallest.max(king).max(two_men);
        }
        tallest + CLEARANCE
    }

    /// Each player's captures are at the right hand, in a row and then in a second layer.
    fn locate(&self, spot: Spot) -> Vec3 {
        match spot {
            Spot::Square(square) => centre_of(square),
            Spot::Tray(side, place) => {
                let rows = self.rules.men() / 2;
                let towards_captor = if side == Side::Black { 1.0 } else { -1.0 };
                let along = ((rows - 1) as f32 / 2.0 - (place % rows) as f32) * TRAY_SPACING;
                let height =
                    (place / rows) as f32 * self.model.height(Piece { side, is_king: false });
                Vec3::new(self.tray_distance() * towards_captor, height, along * towards_captor)
            }
        }
    }

    fn stand(&mut self, piece: Piece, position: Vec3, square: Option<Square>) {
        self.put(Part::of(piece), position + Vec3::Y * PIECE_LEVEL, square);
        let shadow = position.with_y(0.0) + self.shadow_offset + level(Part::Shadow);
        // Over the gap beside a tray there is nothing to catch it, and a stack has one already.
        let is_over_gap =
            (half_side(self.rules) + 0.1..self.tray_distance() - 0.2).contains(&position.x.abs());
        if !is_over_gap && !self.things.iter().any(|thing| thing.position == shadow) {
            self.put(Part::Shadow, shadow, None);
        }
    }

    fn put(&mut self, part: Part, position: Vec3, square: Option<Square>) {
        self.things.push(PlacedPart { part, position, square });
    }
}

fn level(mark: Part) -> Vec3 {
    Vec3::Y * LAYER * (1 + mark as usize - Part::LastMove as usize) as f32
}

pub fn placed<'a>(model: &'a Model, things: &[PlacedPart]) -> Vec<Placed<'a>> {
    things
        .iter()
        .map(|thing| Placed { mesh: model.mesh(thing.part), position: thing.position })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::damas::rules::route::tests::any_position_in;
    use crate::damas::view::orbit::Orbit;
    use crate::gfx::Size;
    use crate::gfx::solid::Camera;
    use crate::gfx::solid::reference::wrong_pixels;

    const SIZE: Size = Size::new(320, 240);

    /// Any position with marks under it, and a piece in flight or in the hand.
    fn any_scene<'a>(model: &'a Model, light: Vec3, chance: &mut Chance) -> Scene<'a> {
        let position = any_position_in(
            chance.pick(&[Rules::English, Rules::International, Rules::Italian]).unwrap(),
            chance,
        );
        let flights: Vec<Flight> = position
            .routes()
            .iter()
            .flat_map(|route| Flight::finishing(position, route, 0))
            .collect();
        let flight = flights.get(chance.below(flights.len())).filter(|_| chance.below(5) > 0);
        let mut scene =
            Scene::new(model, flight.map_or(&Layout::of(position), |flight| &flight.rest), light);
        let mut share = || chance.below(1001) as f32 / 1000.0;
        match flight {
            Some(flight) => scene.fly(flight, share()),
            None => scene.carry(
                Piece { side: Side::White, is_king: true },
                Vec3::new(share(), 0.5, share()) * 8.0 - 4.0,
            ),
        }
        for part in [Part::LastMove, Part::Chosen, Part::Cursor, Part::Forced, Part::Target] {
            scene.mark(part, (3 + chance.below(2) as i32, 3));
        }
        scene
    }

    #[test]
    fn the_picture_equals_a_z_buffers_from_any_allowed_camera() {
        let model = Model::built_in();
        let mut chance = Chance::new(1);
        for round in 0..300 {
            // Turning and zooming far too much also finds the limits.
            let mut amount = |most: f32| (chance.below(2001) as f32 / 1000.0 - 1.0) * most;
            let orbit =
                Orbit::behind(Side::Black).turned(amount(4.0), amount(0.9)).zoomed(amount(12.0));
            let scene = any_scene(&model, orbit.light(), &mut chance);
            let wrong = wrong_pixels(
                &placed(&model, &scene.things),
                &orbit.camera(SIZE, scene.rules),
                orbit.light(),
                &model.palette,
                SIZE,
            );
            assert!(
                wrong.is_empty(),
                "round {round}, {orbit:?}: {} wrong pixels from {:?}",
                wrong.len(),
                wrong[0]
            );
        }
    }

    #[test]
    fn faces_are_clipped_at_the_near_plane() {
        let model = Model::built_in();
        let mut chance = Chance::new(2);
        for step in 0..10 {
            let mut camera = Camera::orbiting(step as f32, 0.05, 1.0 + step as f32 / 3.0);
            camera.focal = 40.0;
            camera.centre = Vec2::new(160.0, 60.0);
            let scene = any_scene(&model, Vec3::Y, &mut chance);
            assert_eq!(
                wrong_pixels(
                    &placed(&model, &scene.things),
                    &camera,
                    Vec3::Y,
                    &model.palette,
                    SIZE
                ),
                [],
                "step {step}"
            );
        }
    }
}
