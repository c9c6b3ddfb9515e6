//! The light that all things share, and how a material answers it.

use super::instructions::Vector;
use super::lanes::{Floats, Triples};
use crate::gfx::Color;
use glam::{Mat3, Vec3};

/// A lamp above the viewer's left shoulder, and a window ahead that shows in level varnish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The directions towards each.
    pub lamp: Vec3,
    pub window: Vec3,
    up: Vec3,
    /// How much wider and fainter than usual the highlights are.
    spread: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The colours of the palest and the deepest grain. They are equal where there is none.
    pub pale: Color,
    pub deep: Color,
    /// At 2, the grain is twice as fine.
    pub fineness: f32,
    /// From 0 for felt to 1 for lacquer.
    pub gloss: f32,
    /// From 0 to 1. A metal takes its brightness from what it mirrors.
    pub metal: f32,
}

impl Material {
    pub const fn wood(pale: u32, deep: u32, gloss: f32) -> Self {
        Self { pale: Color(pale), deep: Color(deep), fineness: 1.0, gloss, metal: 0.0 }
    }

    pub const fn plain(color: u32, gloss: f32) -> Self {
        Self::wood(color, color, gloss)
    }

    pub const fn metal(color: u32) -> Self {
        Self { metal: 1.0, ..Self::plain(color, 0.7) }
    }

    #[inline(always)]
    pub(super) fn color<V: Vector>(&self, grain: Floats<V>) -> Triples<V> {
        Triples::from(self.pale).mix(self.deep, grain)
    }
}

/// The light that reaches the eye from 16 points.
#[derive(Clone, Copy)]
pub struct Lighting<V> {
    /// About 1 on a level surface.
    pub diffuse: Floats<V>,
    /// What a full gloss mirrors, from 0 to 1.
    pub mirrored: Floats<V>,
}

impl Light {
    /// For a camera with this `yaw`.
    pub fn for_viewer(yaw: f32) -> Self {
        let turn = Mat3::from_rotation_y(yaw);
        Self {
            lamp: turn * Vec3::new(-0.62, 0.74, 0.2).normalize(),
            window: turn * Vec3::new(0.42, 0.62, -0.66).normalize(),
            up: Vec3::Y,
            spread: 0.0,
        }
    }

    pub(super) fn turned(self, rotation: Mat3) -> Self {
        Self {
            lamp: rotation * self.lamp,
            window: rotation * self.window,
            up: rotation * self.up,
            ..self
        }
    }

    /// For a thing on which a pixel is so wide. A highlight thinner than that would break into dots.
    pub(super) fn blurred(self, pixel: f32) -> Self {
        Self { spread: (pixel * 11.0).min(0.2), ..self }
    }

    /// `views` point to the eye. Both they and the `normals` are of length 1.
    #[inline(always)]
    pub(super) fn on<V: Vector>(&self, normals: Triples<V>, views: Triples<V>) -> Lighting<V> {
        let facing = normals.dot(views).max(0.0);
        let to_lamp = normals.dot(self.lamp);
        let upward = normals.dot(self.up);
        let lit = to_lamp.ramp(-0.35, 1.0);
        let diffuse = lit * (lit * -0.14 + 0.66) + upward * 0.13 + 0.43;

        let mirrors = normals * (facing + facing) - views;
        let lamp = mirrors.dot(self.lamp).max(0.0);
        let window = mirrors.dot(self.window).max(0.0).squared().squared();
        let halo = lamp.squared().squared().squared();
        let spot = lamp.ramp(0.94 - self.spread, 0.99).eased() * (1.0 - 2.0 * self.spread);
        let grazing = facing.rest().squared().squared() * (upward * 0.25 + 0.3);
        // On a level surface the window's own image would hide the game.
        let pane = window.ramp(0.7 - 2.0 * self.spread, 0.92).eased() * upward.ramp(0.995, 0.95);
        let mirrored = spot * 0.7
            + pane * (0.3 - 0.5 * self.spread)
            + halo * 0.2
            + window.squared() * 0.3
            + grazing;
        Lighting { diffuse, mirrored: mirrored.min(1.0) }
    }
}

impl<V: Vector> Lighting<V> {
    #[inline(always)]
    pub fn show(self, color: Triples<V>, gloss: impl Into<Floats<V>>) -> Triples<V> {
        // Shade is warm, since the wood around gives back its light.
        let tint = Triples {
            x: self.diffuse * 0.92 + 0.08,
            y: self.diffuse,
            z: self.diffuse * 1.08 - 0.08,
        };
        (color * tint).mix(Color(0xfffaf0), self.mirrored * gloss.into())
    }

    #[inline(always)]
    pub fn as_metal(self, metal: f32) -> Self {
        let bright = (self.mirrored * 2.2).min(0.6) + self.diffuse * 0.45 + 0.26;
        Self { diffuse: self.diffuse.mix(bright, metal), ..self }
    }
}
