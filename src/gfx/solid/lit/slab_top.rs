//! Paints the top of a slab. Each step is done for up to 16 blocks before the next, since a
//! processor overlaps the turns of a short loop, but not those of a long one.

use super::band::Band;
use super::grain::{Cut, Grain};
use super::instructions::{Kernel, LANES, Vector};
use super::lanes::{Floats, Triples};
use super::level::{BlockValues, Level};
use super::light::Light;
use super::plane::{Hits, Plane};
use super::slab::{EDGE_SLOPE, Field, ROUNDING, Slab, before, leaning};
use crate::gfx::Color;

const JOINT: Color = Color(0x1c0e06);

pub struct PaintTop<'a> {
    pub slab: Slab,
    pub plane: &'a Plane,
    pub light: Light,
    pub band: &'a mut Band,
}

/// What may show in a block.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Field,
    Frame,
    /// Also the edge of a slab with no frame.
    Both,
}

/// What the steps have found out about one block.
#[derive(Clone, Copy)]
struct Spots<V> {
    x: Floats<V>,
    z: Floats<V>,
    zone: Zone,
    cut: Cut<V>,
    grain: Floats<V>,
    square: Square<V>,
}

#[derive(Clone, Copy)]
struct Square<V> {
    /// The share of the second wood.
    second: Floats<V>,
    /// From 0 on a joint to 1 half a pixel from it.
    clear: Floats<V>,
    /// From 0 to 1, and different for each square.
    luck: Floats<V>,
}

impl Kernel for PaintTop<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { slab, plane, light, band } = self;
        let grain = Grain::shared();
        let top = Top { slab, light, plane };
        let zero = Floats::<V>::from(0.0);
        let cut = Cut { across: zero, along: zero, blur: zero };
        let square = Square { second: zero, clear: zero, luck: zero };
        let mut all =
            [Spots { x: zero, z: zero, zone: Zone::Field, cut, grain: zero, square }; LANES];
        for whole_run in band.runs(Some(&plane.outline)) {
            for run in whole_run.pieces() {
                let values = BlockValues::new::<V>(&slab, &light, plane, &run);
                let all = &mut all[..run.lefts().len()];
                for (index, left) in run.lefts().enumerate() {
                    top.locate(&mut all[index], plane.hits(left, run.y), &values.at(index));
                }
                for (index, spots) in all.iter_mut().enumerate() {
                    top.cut(spots, &values.at(index));
                }
                for spots in all.iter_mut() {
                    spots.grain = grain.at(spots.cut);
                }
                for (index, (_, block)) in band.blocks(&run).enumerate() {
                    let spots = &all[index];
                    let level = values.at(index);
                    if spots.zone == Zone::Field {
                        let (color, gloss) = top.field(spots);
                        *block = level.lighting.show(color, gloss).pixels().store();
                        continue;
                    }
                    let (color, cover) = top.with_frame(spots, &level);
                    if cover.is_any_less(1.0) {
                        color.veil(block, cover);
                    } else {
                        *block = color.pixels().store();
                    }
                }
            }
        }
    }
}

struct Top<'a> {
    slab: Slab,
    light: Light,
    plane: &'a Plane,
}

impl Top<'_> {
    #[inline(always)]
    fn locate<V: Vector>(&self, spots: &mut Spots<V>, hits: Hits<V>, level: &Level<V>) {
        let Slab { half, border, .. } = self.slab;
        let out = (hits.x.abs() - half.x).max(hits.z.abs() - half.y);
        let blur = level.blur_x.max(level.blur_z);
        spots.x = hits.x;
        spots.z = hits.z;
        spots.zone = if !(out + blur).is_any_more((border - ROUNDING).min(0.0)) {
            Zone::Field
        } else if border > 0.0 && !out.is_any_less(blur) {
            Zone::Frame
        } else {
            Zone::Both
        };
    }

    #[inline(always)]
    fn cut<V: Vector>(&self, spots: &mut Spots<V>, level: &Level<V>) {
        let Spots { x, z, zone, .. } = *spots;
        if zone != Zone::Frame {
            match &self.slab.field {
                Field::Squares { woods, .. } => {
                    self.cut_squares(spots, level);
                    spots.cut = spots.cut.finer(woods[0].fineness);
                }
                Field::Plank(wood) => {
                    spots.cut =
                        Cut { across: x, along: z * 0.5, blur: level.blur_x }.finer(wood.fineness)
                }
                Field::Felt(_) => spots.cut = Cut { across: x, along: z * 0.5, blur: level.blur_x },
            }
        }
        if zone == Zone::Field || self.slab.border == 0.0 {
            return;
        }
        // The grain of each side of the frame runs along it.
        let out_x = x.abs() - self.slab.half.x;
        let out_z = z.abs() - self.slab.half.y;
        let frame = Cut {
            across: out_x.if_less(out_z, z, x + 1.7),
            along: out_x.if_less(out_z, x, z) * 0.45,
            blur: out_x.if_less(out_z, level.blur_z, level.blur_x),
        }
        .finer(self.slab.frame.fineness);
        let out = out_x.max(out_z);
        spots.cut = Cut {
            across: out.if_less(0.0, spots.cut.across, frame.across),
            along: out.if_less(0.0, spots.cut.along, frame.along),
            blur: out.if_less(0.0, spots.cut.blur, frame.blur),
        };
    }

    /// Each square is from another place of the plank, and the two woods lie crosswise.
    #[inline(always)]
    fn cut_squares<V: Vector>(&self, spots: &mut Spots<V>, level: &Level<V>) {
        let column = (spots.x + self.slab.half.x).floor();
        let row = (spots.z + self.slab.half.y).floor();
        let x = spots.x + (self.slab.half.x - 0.5) - column;
        let z = spots.z + (self.slab.half.y - 0.5) - row;
        // A quarter on the first wood, and three quarters on the second.
        let parity = ((column + row) * 0.5 + 0.25).fraction();
        let luck = ((column * 1.019 + row * 1.656 + 0.84).squared()).fraction();
        let along = parity.if_less(0.5, x, z);
        let across = parity.if_less(0.5, z, x) + along * (luck * 0.3 - 0.15);
        spots.cut = Cut {
            across: across + column * 1.37 + row * 0.83,
            along: along + luck * 5.0,
            blur: parity.if_less(0.5, level.blur_z, level.blur_x),
        };
        let clear_x = ((x.abs() * -2.0 + 1.0) * level.sharp_x).min(1.0);
        let clear_z = ((z.abs() * -2.0 + 1.0) * level.sharp_z).min(1.0);
        let clear = clear_x * clear_z;
        spots.square = Square { second: (parity * 2.0 - 1.0) * clear + 0.5, clear, luck };
    }

    /// Its colour and its gloss.
    #[inline(always)]
    fn field<V: Vector>(&self, spots: &Spots<V>) -> (Triples<V>, Floats<V>) {
        match &self.slab.field {
            Field::Squares { woods, .. } => {
                let Square { second, clear, luck } = spots.square;
                let grain = spots.grain + (luck * 0.2 - 0.1);
                let color = woods[0].color(grain).mix(woods[1].color(grain), second);
                (color * (clear * 0.14 + 0.86), varnish(grain) * woods[0].gloss)
            }
            Field::Plank(wood) => (wood.color(spots.grain), wood.gloss.into()),
            Field::Felt(color) => {
                // The rim shades the felt, and most on the lamp's side.
                let x = (spots.x + self.light.lamp.x * 0.1).abs() - self.slab.half.x;
                let z = (spots.z + self.light.lamp.z * 0.1).abs() - self.slab.half.y;
                let open = x.ramp(0.06, -0.2).eased() * z.ramp(0.06, -0.2).eased();
                (Triples::from(*color) * (open * 0.5 + 0.48), 0.0.into())
            }
        }
    }

    /// The colours where the frame or an edge may show, and how much of each pixel they cover.
    #[inline(always)]
    fn with_frame<V: Vector>(&self, spots: &Spots<V>, level: &Level<V>) -> (Triples<V>, Floats<V>) {
        let Slab { half, border, frame, field, .. } = &self.slab;
        let out_x = spots.x.abs() - half.x;
        let out_z = spots.z.abs() - half.y;
        let out = out_x.max(out_z);
        let sharpness = out_x.if_less(out_z, level.sharp_z, level.sharp_x);
        let mitre = line(out_x - out_z, 0.012, sharpness * 0.6);
        let mut color = frame.color(spots.grain) * (mitre * -0.45 + 1.0);
        let mut gloss = varnish(spots.grain) * frame.gloss;
        let mut slope = Floats::from(0.0);
        match field {
            Field::Squares { inlay, .. } => {
                color = color.mix(JOINT, before(out - 0.085, sharpness) * 0.85);
                color = color.mix(*inlay, line(out - 0.043, 0.034, sharpness));
            }
            Field::Felt(_) => slope = out.ramp(ROUNDING, 0.0) * -EDGE_SLOPE,
            Field::Plank(_) => {}
        }
        if spots.zone == Zone::Both {
            let in_field = if *border > 0.0 { before(out, sharpness) } else { 1.0.into() };
            let (field_color, field_gloss) = self.field(spots);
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
            // A rounding that is thinner than two pixels would flicker.
            let lean_x = lean_x * (level.sharp_x * (ROUNDING / 2.0)).min(1.0);
            let lean_z = lean_z * (level.sharp_z * (ROUNDING / 2.0)).min(1.0);
            let normals = leaning(lean_x.signed_as(spots.x), lean_z.signed_as(spots.z));
            lighting = self.light.on(normals, self.plane.views(spots.x, spots.z));
            lighting.diffuse = lighting.diffuse * level.pool;
        }
        let cover = before(out_x - *border, level.sharp_x) * before(out_z - *border, level.sharp_z);
        (lighting.show(color, gloss), cover)
    }
}

/// Pores take less of it.
#[inline(always)]
fn varnish<V: Vector>(grain: Floats<V>) -> Floats<V> {
    grain * -0.6 + 1.25
}

/// The share of a pixel that a line of this `width` covers, at this `distance` from its middle.
#[inline(always)]
fn line<V: Vector>(distance: Floats<V>, width: f32, sharpness: Floats<V>) -> Floats<V> {
    before(distance - width / 2.0, sharpness) - before(distance + width / 2.0, sharpness)
}
