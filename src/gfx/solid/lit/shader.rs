//! Gives an object's pixels their colours.

use super::grain::{Cut, Grain};
use super::instructions::{Block, Vector};
use super::lanes::{Floats, Triples};
use super::light::{Light, Material};
use super::object::Object;
use super::projection::Pose;
use crate::gfx::solid::Camera;
use glam::{Mat3, Vec3};

/// A reflection has faded away at this depth below its mirror.
const REFLECTION_DEPTH: f32 = 0.55;

/// What shows of an object in 16 pixels.
pub struct Surfaces<V, const SAMPLES: usize> {
    /// The inverse of the depth.
    pub nearness: Floats<V>,
    /// They are shorter than 1 in a hollow.
    pub normals: Triples<V>,
    /// For each sample, its material's number plus 1, or 0 if it misses the object.
    pub materials: [Floats<V>; SAMPLES],
}

/// Lights an object in its own frame, where its grain is fixed.
pub struct Shader<'a> {
    materials: &'a [Material],
    grain: &'static Grain,
    light: Light,
    eye: Vec3,
    /// From a pixel's x, its y and 1 to the direction in which it looks.
    rays: Mat3,
    /// A pixel's width on the object.
    blur: f32,
    /// At the frame's origin, and how it changes from there.
    opacity: f32,
    fading: Vec3,
}

impl<'a> Shader<'a> {
    pub fn new(
        object: &'a Object,
        mirror_height: Option<f32>,
        camera: &Camera,
        light: Light,
    ) -> Self {
        let pose = Pose::of(object, mirror_height);
        let to_local = pose.axes.transpose();
        let mut opacity = object.opacity;
        let mut fading = Vec3::ZERO;
        if let Some(height) = mirror_height {
            fading = to_local * Vec3::Y * (opacity / REFLECTION_DEPTH);
            opacity *= 1.0 - (object.position.y - height) / REFLECTION_DEPTH;
        }
        let blur = camera.eye.distance(pose.origin) / camera.focal;
        Self {
            materials: &object.mesh.materials,
            grain: Grain::shared(),
            light: light.turned(object.rotation.transpose()).blurred(blur),
            eye: to_local * (camera.eye - pose.origin),
            rays: to_local * camera.rays(),
            blur,
            opacity,
            fading,
        }
    }

    /// Over `block`, whose first pixel is at `left` in this `row`.
    #[inline(always)]
    pub fn paint<V: Vector, const SAMPLES: usize>(
        &self,
        surfaces: &Surfaces<V, SAMPLES>,
        left: i32,
        row: i32,
        block: &mut Block,
    ) {
        let row_start = self.rays.y_axis * (row as f32 + 0.5) + self.rays.z_axis;
        let rays = Triples::from(self.rays.x_axis) * Floats::<V>::columns(left) + row_start;
        let points = rays * (Floats::from(1.0) / surfaces.nearness.max(1e-4)) + self.eye;
        let views = rays * (rays.dot(rays).inverse_root() * -1.0);
        let square = surfaces.normals.dot(surfaces.normals) + 1e-4;
        let inverse_length = square.inverse_root();
        let openness = square * inverse_length;
        let mut lighting = self.light.on(surfaces.normals * inverse_length, views);
        lighting.diffuse = lighting.diffuse * openness;
        lighting.mirrored = lighting.mirrored * openness;

        let sample_opacity =
            (points.dot(self.fading) + self.opacity).share() * (1.0 / SAMPLES as f32);
        let below = Triples::of_pixels(V::load(block));
        let mut colors = below;
        for (index, material) in self.materials.iter().enumerate() {
            let mut count = Floats::from(0.0);
            for &numbers in &surfaces.materials {
                count = count + (numbers - (index + 1) as f32).abs().if_less(0.5, 1.0, 0.0);
            }
            if !count.is_any_more(0.0) {
                continue;
            }
            let mut color = Triples::from(material.pale);
            if material.pale != material.deep {
                let cut = Cut {
                    across: points.x + points.y * 0.8 + 0.33,
                    along: points.z + points.y * 0.5,
                    blur: self.blur.into(),
                };
                color = material.color(self.grain.at(cut.finer(material.fineness)));
            }
            let lit =
                if material.metal > 0.0 { lighting.as_metal(material.metal) } else { lighting };
            let shown = lit.show(color, material.gloss).at_most_white();
            colors = colors + (shown - below) * (count * sample_opacity);
        }
        *block = colors.pixels().store();
    }
}
