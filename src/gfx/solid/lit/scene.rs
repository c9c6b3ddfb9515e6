//! All that a picture shows.

use super::decal::Decal;
use super::light::Light;
use super::object::Object;
use super::patch::Patch;
use super::slab::Slab;
use crate::gfx::solid::Camera;
use crate::gfx::solid::order::{Order, Shape};
use crate::gfx::{Color, Pixels, Size};
use glam::{Vec3, Vec3Swizzles};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Backdrop {
    /// Felt of this colour, which is darker towards the corners.
    Table(Color),
    /// Of the scene's size.
    Picture(Arc<Pixels>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    /// Like `Draft`, at half the width and height.
    Coarse,
    /// Objects have one sample in a pixel, and no reflections.
    Draft,
    Full,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    Slab(Slab),
    Patch(Patch),
    Decal(Decal),
    Object(Object),
    /// In a level mirror at this height.
    Reflection(Object, f32),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub size: Size,
    pub camera: Camera,
    pub light: Light,
    pub backdrop: Backdrop,
    pub quality: Quality,
    /// In the order of painting.
    pub things: Vec<Thing>,
}

impl Scene {
    pub fn new(size: Size, camera: Camera, light: Light, backdrop: Backdrop) -> Self {
        Self { size, camera, light, backdrop, quality: Quality::Full, things: Vec::new() }
    }

    /// The shadow on the table of a box with these least and greatest corners.
    pub fn add_shadow_under(&mut self, [least, most]: [Vec3; 2]) {
        let foot = least.midpoint(most).with_y(least.y);
        let height = most.y - least.y;
        let away = -self.light.lamp.with_y(0.0) * height * 0.6;
        let shadow = |centre: Vec3, softness: f32, opacity: f32| Patch {
            softness,
            radius: softness / 2.0,
            ..Patch::rectangle(
                centre,
                (most - least).xz() / 2.0 + softness * 0.1,
                Color::BLACK,
                opacity,
            )
        };
        self.add_patch(shadow(foot + away, height * 1.7, 0.55));
        self.add_patch(shadow(foot, height * 0.35, 0.6));
    }

    pub fn add_slab(&mut self, slab: Slab) {
        self.things.push(Thing::Slab(slab));
    }

    pub fn add_object(&mut self, object: Object) {
        self.things.push(Thing::Object(object));
    }

    pub fn add_patch(&mut self, patch: Patch) {
        if patch.opacity > 0.0 {
            self.things.push(Thing::Patch(patch));
        }
    }

    pub fn add_decal(&mut self, decal: Decal) {
        self.things.push(Thing::Decal(decal));
    }

    /// How `object` shows in varnish at this `height`. It is strongest where the two touch.
    pub fn add_reflection(&mut self, object: &Object, height: f32, strength: f32) {
        if self.quality == Quality::Full {
            self.things
                .push(Thing::Reflection(Object { opacity: strength, ..object.clone() }, height));
        }
    }

    /// Round objects, which hide each other rightly if they do not overlap.
    pub fn add_objects(&mut self, objects: &[Object]) {
        let boxes: Vec<[Vec3; 2]> = objects.iter().map(Object::round_bounds).collect();
        for index in self.far_to_near(&boxes) {
            self.add_object(objects[index].clone());
        }
    }

    /// Whether only their things differ.
    pub(super) fn has_setting_of(&self, other: &Self) -> bool {
        self.size == other.size
            && self.camera == other.camera
            && self.light == other.light
            && self.quality == other.quality
            && self.backdrop == other.backdrop
    }

    fn far_to_near(&self, boxes: &[[Vec3; 2]]) -> Vec<usize> {
        let shape = |&[least, most]: &[Vec3; 2]| Shape {
            corners: [least, least, most, most],
            normal: None,
        };
        let shapes: Vec<Shape> = boxes.iter().map(shape).collect();
        let mut indices = Vec::new();
        Order::new(&shapes).far_to_near(self.camera.eye, &mut |index| indices.push(index));
        indices
    }
}
