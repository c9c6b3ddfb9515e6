//! A block of wood whose top is level: a board or a tray. Its grain, its inlays and the rounding of
//! its edges are worked out for each pixel, so they are sharp at any size.

use super::band::{BLOCK_WIDTH, Band, Run};
use super::grain::Grain;
use super::instructions::{Kernel, LANES, Vector};
use super::lanes::{Floats, Triples};
use super::light::{Light, Lighting, Material};
use super::plane::{Hits, Plane};
use crate::gfx::Color;
use crate::gfx::solid::Camera;
use glam::{Vec2, Vec3};

/// How far the rounding of an edge reaches into the faces beside it.
const ROUNDING: f32 = 0.07;
/// The sine of the slope at which two rounded faces meet.
const EDGE_SLOPE: f32 = 0.68;
const JOINT: Color = Color(0x1c0e06);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    /// Of its top.
    pub centre: Vec3,
    /// From there to the edges of the field, in x and z.
    pub half: Vec2,
    /// The width of the frame around the field, which may be 0.
    pub border: f32,
    pub thickness: f32,
    /// Also of the sides.
    pub frame: Material,
    pub field: Field,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// Of one unit each, with a line of the `inlay` around them all. The square with the least x
    /// and z is of the first wood.
    Squares { woods: [Material; 2], inlay: Color },
    /// One piece, with its grain along z.
    Plank(Material),
    /// Sunk into the frame.
    Felt(Color),
}

impl Slab {
    /// From the centre to the outer edges.
    pub fn reach(&self) -> Vec2 {
        self.half + self.border
    }

    /// Its least and its greatest corner.
    pub fn bounds(&self) -> [Vec3; 2] {
        let reach = Vec3::new(self.reach().x, 0.0, self.reach().y);
        [self.centre - reach - Vec3::Y * self.thickness, self.centre + reach]
    }

    pub(super) fn top(&self, camera: &Camera) -> Plane {
        Plane::level(camera, self.centre, Vec2::X, self.reach())
    }

    /// Each with half its length. Their z axes point down.
    pub(super) fn sides(&self, camera: &Camera) -> [(Plane, f32); 4] {
        let reach = Vec3::new(self.reach().x, 0.0, self.reach().y);
        [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|normal| {
            let along = Vec3::Y.cross(normal);
            let half = Vec2::new(along.dot(reach).abs(), self.thickness / 2.0);
            let centre = self.centre + normal * reach - Vec3::Y * half.y;
            (Plane::new(camera, centre, along, normal, half), half.x)
        })
    }
}

/// The share of a pixel that lies before an edge, if its middle is so far `beyond` that.
#[inline(always)]
fn before<V: Vector>(beyond: Floats<V>, sharpness: Floats<V>) -> Floats<V> {
    (Floats::from(0.5) - beyond * sharpness).share()
}

/// The share of a pixel that a line of this `width` covers, at this `distance` from its middle.
#[inline(always)]
fn line<V: Vector>(distance: Floats<V>, width: f32, sharpness: Floats<V>) -> Floats<V> {
    before(distance - width / 2.0, sharpness) - before(distance + width / 2.0, sharpness)
}

/// Normals that lean towards x and z by these sines.
#[inline(always)]
fn leaning<V: Vector>(x: Floats<V>, z: Floats<V>) -> Triples<V> {
    let square = (x.squared() + z.squared()).rest().max(0.01);
    Triples { x, y: square * square.inverse_root(), z }
}

/// Where on the generated plank 16 pixels lie.
#[derive(Clone, Copy)]
struct Cut<V> {
    across: Floats<V>,
    along: Floats<V>,
    blur: Floats<V>,
}

impl<V: Vector> Cut<V> {
    #[inline(always)]
    fn grain(self, grain: &Grain, wood: &Material) -> Floats<V> {
        let fineness = wood.fineness;
        grain.at(self.across * fineness, self.along * fineness, self.blur * fineness)
    }
}

pub struct PaintTop<'a> {
    pub slab: Slab,
    pub plane: &'a Plane,
    pub light: Light,
    pub band: &'a mut Band,
}

impl Kernel for PaintTop<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { slab, plane, light, band } = self;
        let grain = Grain::shared();
        let top = Top { slab, light, grain };
        let plain = slab.half.min(slab.reach() - ROUNDING);
        for whole_run in band.runs(Some(&plane.outline)) {
            for run in whole_run.pieces() {
                let blocks = BlockValues::new::<V>(&top, plane, &run);
                for (index, (left, block)) in band.blocks(&run).enumerate() {
                    let level = blocks.at::<V>(index);
                    let hits = Hits {
                        blur_x: level.blur_x,
                        blur_z: level.blur_z,
                        ..plane.hits(left, run.y)
                    };
                    let out_x = hits.x.abs() + hits.blur_x - plain.x;
                    let out_z = hits.z.abs() + hits.blur_z - plain.y;
                    if out_x.max(out_z).is_any_more(0.0) {
                        let (color, cover) = top.with_frame(&hits, &level, plane);
                        color.veil(block, cover);
                    } else {
                        let (color, gloss) = top.field(&hits, &level);
                        *block = level.lighting.show(color, gloss).pixels().store();
                    }
                }
            }
        }
    }
}

/// What changes so slowly on a level surface that one value serves a whole block.
struct Level<V> {
    lighting: Lighting<V>,
    /// The lamp is not endlessly far, so the side that is nearer to it is brighter.
    pool: Floats<V>,
    blur_x: Floats<V>,
    blur_z: Floats<V>,
    /// One over the blur.
    sharp_x: Floats<V>,
    sharp_z: Floats<V>,
}

/// Those values for each block of a run.
struct BlockValues {
    diffuse: [f32; LANES],
    mirrored: [f32; LANES],
    pool: [f32; LANES],
    blur_x: [f32; LANES],
    blur_z: [f32; LANES],
    sharp_x: [f32; LANES],
    sharp_z: [f32; LANES],
}

impl BlockValues {
    #[inline(always)]
    fn new<V: Vector>(top: &Top, plane: &Plane, run: &Run) -> Self {
        let middles = Floats::<V>::columns(0) * BLOCK_WIDTH as f32 + run.left() as f32;
        let hits = plane.hits_at(middles, run.y);
        let lighting = top.light.on(Vec3::Y.into(), plane.views(&hits));
        let scale = 1.0 / top.slab.reach().max_element();
        let x = hits.x * scale - top.light.lamp.x * 0.45;
        let z = hits.z * scale - top.light.lamp.z * 0.45;
        let pool = (x.squared() + z.squared()).min(4.0) * -0.065 + 1.03;
        Self {
            diffuse: (lighting.diffuse * pool).values(),
            mirrored: lighting.mirrored.values(),
            pool: pool.values(),
            blur_x: hits.blur_x.values(),
            blur_z: hits.blur_z.values(),
            sharp_x: (Floats::from(1.0) / hits.blur_x).values(),
            sharp_z: (Floats::from(1.0) / hits.blur_z).values(),
        }
    }

    #[inline(always)]
    fn at<V: Vector>(&self, block: usize) -> Level<V> {
        Level {
            lighting: Lighting {
                diffuse: self.diffuse[block].into(),
                mirrored: self.mirrored[block].into(),
            },
            pool: self.pool[block].into(),
            blur_x: self.blur_x[block].into(),
            blur_z: self.blur_z[block].into(),
            sharp_x: self.sharp_x[block].into(),
            sharp_z: self.sharp_z[block].into(),
        }
    }
}

struct Top {
    slab: Slab,
    light: Light,
    grain: &'static Grain,
}

impl Top {
    /// Its colour and its gloss.
    #[inline(always)]
    fn field<V: Vector>(&self, hits: &Hits<V>, level: &Level<V>) -> (Triples<V>, Floats<V>) {
        match &self.slab.field {
            Field::Squares { woods, .. } => self.squares(hits, level, woods),
            Field::Plank(wood) => {
                let cut = Cut { across: hits.x, along: hits.z * 0.5, blur: hits.blur_x };
                (wood.color(cut.grain(self.grain, wood)), wood.gloss.into())
            }
            Field::Felt(color) => {
                // The rim shades the felt, and most on the lamp's side.
                let x = (hits.x + self.light.lamp.x * 0.1).abs() - self.slab.half.x;
                let z = (hits.z + self.light.lamp.z * 0.1).abs() - self.slab.half.y;
                let open = x.ramp(0.06, -0.2).eased() * z.ramp(0.06, -0.2).eased();
                (Triples::from(*color) * (open * 0.5 + 0.48), 0.0.into())
            }
        }
    }

    #[inline(always)]
    fn squares<V: Vector>(
        &self,
        hits: &Hits<V>,
        level: &Level<V>,
        woods: &[Material; 2],
    ) -> (Triples<V>, Floats<V>) {
        let column = (hits.x + self.slab.half.x).floor();
        let row = (hits.z + self.slab.half.y).floor();
        let x = hits.x + (self.slab.half.x - 0.5) - column;
        let z = hits.z + (self.slab.half.y - 0.5) - row;
        let parity = ((column + row) * 0.5 + 0.25).fraction();
        // Each square is cut from another place of the plank, and the two woods lie crosswise.
        let luck = ((column * 0.377 + row * 0.613 + 0.31).squared() * 7.3).fraction();
        let along = parity.if_less(0.5, x, z);
        let across = parity.if_less(0.5, z, x) + along * (luck * 0.3 - 0.15);
        let cut = Cut {
            across: across + column * 1.37 + row * 0.83,
            along: along + luck * 5.0,
            blur: parity.if_less(0.5, hits.blur_z, hits.blur_x),
        };
        let grain = cut.grain(self.grain, &woods[0]) + (luck * 0.2 - 0.1);
        // From 0 on a joint to 1 half a pixel from it.
        let clear_x = ((x.abs() * -2.0 + 1.0) * level.sharp_x).min(1.0);
        let clear_z = ((z.abs() * -2.0 + 1.0) * level.sharp_z).min(1.0);
        let clear = clear_x * clear_z;
        let second = (parity * 2.0 - 1.0) * clear + 0.5;
        let color = woods[0].color(grain).mix(woods[1].color(grain), second);
        // Pores take less varnish.
        (color * (clear * 0.14 + 0.86), (grain * -0.6 + 1.25) * woods[0].gloss)
    }

    /// The colours where the frame or an edge may show, and how much of each pixel they cover.
    #[inline(always)]
    fn with_frame<V: Vector>(
        &self,
        hits: &Hits<V>,
        level: &Level<V>,
        plane: &Plane,
    ) -> (Triples<V>, Floats<V>) {
        let Slab { half, border, frame, field, .. } = &self.slab;
        let out_x = hits.x.abs() - half.x;
        let out_z = hits.z.abs() - half.y;
        let out = out_x.max(out_z);
        let Level { sharp_x, sharp_z, .. } = *level;
        let sharpness = out_x.if_less(out_z, sharp_z, sharp_x);

        let cut = Cut {
            across: out_x.if_less(out_z, hits.z, hits.x + 1.7),
            along: out_x.if_less(out_z, hits.x, hits.z) * 0.45,
            blur: out_x.if_less(out_z, hits.blur_z, hits.blur_x),
        };
        let grain = cut.grain(self.grain, frame);
        let mitre = line(out_x - out_z, 0.012, sharpness * 0.6);
        let mut color = frame.color(grain).mix(JOINT, mitre * 0.55);
        let mut gloss = (grain * -0.6 + 1.25) * frame.gloss;
        let mut slope = Floats::from(0.0);
        match field {
            Field::Squares { inlay, .. } => {
                color = color.mix(JOINT, before(out - 0.085, sharpness) * 0.85);
                let strip = Triples::from(*inlay) * (grain * -0.25 + 1.1);
                color = color.mix(strip, line(out - 0.043, 0.034, sharpness));
            }
            Field::Felt(_) => slope = out.ramp(ROUNDING, 0.0) * -EDGE_SLOPE,
            Field::Plank(_) => {}
        }
        let in_field = if *border > 0.0 { before(out, sharpness) } else { 1.0.into() };
        if in_field.is_any_more(0.0) {
            let (field_color, field_gloss) = self.field(hits, level);
            color = color.mix(field_color, in_field);
            gloss = gloss.mix(field_gloss, in_field);
            slope = slope * in_field.rest();
        }

        let lean_x =
            out_x.ramp(border - ROUNDING, *border) * EDGE_SLOPE + out_x.if_less(out_z, 0.0, slope);
        let lean_z =
            out_z.ramp(border - ROUNDING, *border) * EDGE_SLOPE + out_x.if_less(out_z, slope, 0.0);
        let mut lighting = level.lighting;
        if (lean_x.abs() + lean_z.abs()).is_any_more(0.0) {
            let normals = leaning(lean_x.signed_as(hits.x), lean_z.signed_as(hits.z));
            lighting = self.light.on(normals, plane.views(hits));
            lighting.diffuse = lighting.diffuse * level.pool;
        }
        let color = lighting.show(color, gloss);
        (color, before(out_x - *border, sharp_x) * before(out_z - *border, sharp_z))
    }
}

pub struct PaintSide<'a> {
    pub slab: Slab,
    pub plane: &'a Plane,
    pub half_length: f32,
    pub light: Light,
    pub band: &'a mut Band,
}

impl Kernel for PaintSide<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { slab, plane, half_length, light, band } = self;
        let light = light.turned(plane.to_local);
        let grain = Grain::shared();
        let half_height = slab.thickness / 2.0;
        for run in band.runs(Some(&plane.outline)) {
            for (left, block) in band.blocks(&run) {
                let hits = plane.hits::<V>(left, run.y);
                let out_x = hits.x.abs() - half_length;
                let out_z = hits.z.abs() - half_height;
                // It reaches a little under its neighbours, so that nothing shows between them.
                let cover_x = before(out_x / hits.blur_x - 0.3, 1.0.into());
                let cover_z =
                    before(out_z / hits.blur_z - hits.z.if_less(0.0, 0.5, 0.0), 1.0.into());
                let cover = cover_x * cover_z;
                if !cover.is_any_more(0.0) {
                    continue;
                }
                let cut = Cut { across: hits.z + 0.9, along: hits.x * 0.45, blur: hits.blur_z };
                let color = slab.frame.color(cut.grain(grain, &slab.frame));
                let lean_x = (out_x.ramp(-ROUNDING, 0.0) * EDGE_SLOPE).signed_as(hits.x);
                let lean_z = (out_z.ramp(-ROUNDING, 0.0) * EDGE_SLOPE).signed_as(hits.z);
                let lighting = light.on(leaning(lean_x, lean_z), plane.views(&hits));
                let near_table = hits.z.ramp(-half_height, half_height) * -0.22 + 1.05;
                lighting.show(color * near_table, slab.frame.gloss).veil(block, cover);
            }
        }
    }
}
