//! Paints one side of a slab.

use super::band::Band;
use super::grain::{Cut, Grain};
use super::instructions::{Kernel, Vector};
use super::light::Light;
use super::plane::Plane;
use super::slab::{EDGE_SLOPE, ROUNDING, Slab, before, leaning};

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
                let color = slab.frame.color(grain.at(cut.finer(slab.frame.fineness)));
                let lean_x = (out_x.ramp(-ROUNDING, 0.0) * EDGE_SLOPE).signed_as(hits.x);
                let lean_z = (out_z.ramp(-ROUNDING, 0.0) * EDGE_SLOPE).signed_as(hits.z);
                let lighting = light.on(leaning(lean_x, lean_z), plane.views(hits.x, hits.z));
                let near_table = hits.z.ramp(-half_height, half_height) * -0.22 + 1.05;
                lighting.show(color * near_table, slab.frame.gloss).veil(block, cover);
            }
        }
    }
}
