//! Faces with a normal at each corner, so that they look like a curved surface.

use super::light::Material;
use crate::gfx::solid::Mesh;
use crate::gfx::solid::mesh::Material as FaceColor;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// A sample has one byte for its material.
const MAX_MATERIALS: usize = 255;
/// Faces of a model meet in a sharp edge if the cosine between them is below this.
const CREASE: f32 = 0.6;
/// A corner of a model is smoothed among at most so many faces.
const MOST_NEIGHBOURS: usize = 64;
/// A hollow is darkened by walls that are nearer than this.
const HOLLOW_REACH: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    /// It is shorter than 1 in a hollow, which less light reaches.
    pub normal: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// Anticlockwise from the front. It is the two triangles beside the diagonal from its first
    /// corner, and a lone triangle repeats its last corner.
    pub corners: [u32; 4],
    pub material: u32,
}

#[derive(Clone, Debug, Default)]
pub struct SmoothMesh {
    pub vertices: Vec<Vertex>,
    pub quads: Vec<Quad>,
    pub materials: Vec<Material>,
    /// The least and the greatest corner of the box around it.
    pub bounds: [Vec3; 2],
}

impl SmoothMesh {
    /// A model's mesh, with a material for each colour of its palette. Its shadows are left out.
    pub fn of_faces(mesh: &Mesh, materials: &[Material]) -> Self {
        let mut normals_at = vec![Vec::new(); mesh.vertices.len()];
        for face in &mesh.faces {
            for corner in face.corners {
                if normals_at[corner].len() < MOST_NEIGHBOURS {
                    normals_at[corner].push(face.normal);
                }
            }
        }
        let mut smooth = Self::default();
        for face in &mesh.faces {
            let FaceColor::Color(color) = face.material else { continue };
            let corners = face.corners.map(|corner| {
                let alike =
                    normals_at[corner].iter().filter(|other| other.dot(face.normal) > CREASE);
                let normal = alike.sum::<Vec3>().normalize_or(face.normal);
                smooth.add_vertex(mesh.vertices[corner], normal)
            });
            smooth.add_quad(corners, materials[color]);
        }
        smooth
    }

    /// Turns an `outline` of radii and heights about the y axis. It runs from the foot outwards,
    /// up, and in towards the top.
    pub fn turn(&mut self, outline: &[Vec2], segments: u32, material: Material) {
        let first = self.vertices.len() as u32;
        let around: Vec<Vec2> = (0..segments)
            .map(|step| Vec2::from_angle(-TAU * step as f32 / segments as f32))
            .collect();
        for (index, point) in outline.iter().enumerate() {
            let normal = outline_normal(outline, index);
            for way in &around {
                let spin = |flat: Vec2| Vec3::new(flat.x * way.x, flat.y, flat.x * way.y);
                self.add_vertex(spin(*point), spin(normal));
            }
        }
        for ring in 1..outline.len() as u32 {
            let upper = first + ring * segments;
            let lower = upper - segments;
            for this in 0..segments {
                let next = (this + 1) % segments;
                self.add_quad([lower + this, lower + next, upper + next, upper + this], material);
            }
        }
    }

    /// A level shape at this `height`, which is lit as if it bulged. Its `outline` in x and z runs
    /// anticlockwise from above, and all of it can be seen from `middle`.
    pub fn inlay(&mut self, middle: Vec2, outline: &[Vec2], height: f32, material: Material) {
        let raised = |point: Vec2, y: f32| Vec3::new(point.x, y, point.y);
        let hub = self.add_vertex(raised(middle, height), Vec3::Y);
        for &point in outline {
            let lean = (point - middle).normalize_or_zero() * 0.4;
            self.add_vertex(raised(point, height), raised(lean, 1.0).normalize());
        }
        let count = outline.len() as u32;
        for this in 0..count {
            let next = hub + 1 + (this + 1) % count;
            self.add_quad([hub, hub + 1 + this, next, next], material);
        }
    }

    /// Adds `other`, with each of its points moved by `offset`.
    pub fn add(&mut self, other: &Self, offset: Vec3) {
        let first = self.vertices.len() as u32;
        for vertex in &other.vertices {
            self.add_vertex(vertex.position + offset, vertex.normal);
        }
        for quad in &other.quads {
            let material = other.materials[quad.material as usize];
            self.add_quad(quad.corners.map(|corner| first + corner), material);
        }
    }

    pub fn add_vertex(&mut self, position: Vec3, normal: Vec3) -> u32 {
        if self.vertices.is_empty() {
            self.bounds = [position; 2];
        }
        self.bounds = [self.bounds[0].min(position), self.bounds[1].max(position)];
        self.vertices.push(Vertex { position, normal });
        self.vertices.len() as u32 - 1
    }

    pub fn add_quad(&mut self, corners: [u32; 4], material: Material) {
        let known = self.materials.iter().position(|&other| other == material);
        let index = known.unwrap_or(self.materials.len());
        if known.is_none() {
            assert!(index < MAX_MATERIALS);
            self.materials.push(material);
        }
        self.quads.push(Quad { corners, material: index as u32 });
    }
}

/// A long stretch keeps its own normal, and the short ones beside it do the bending.
fn outline_normal(outline: &[Vec2], index: usize) -> Vec2 {
    let point = outline[index];
    let before = point - outline[index.saturating_sub(1)];
    let after = outline[(index + 1).min(outline.len() - 1)] - point;
    let along = before * before.length() + after * after.length();
    let mut normal = -along.normalize_or_zero().perp();
    if point.x == 0.0 {
        normal = Vec2::new(0.0, normal.y.signum());
    }
    let mut highest_wall: f32 = 0.0;
    for &other in outline {
        let nearness = 1.0 - point.distance(other) / HOLLOW_REACH;
        highest_wall =
            highest_wall.max((other - point).normalize_or_zero().dot(normal) * nearness.max(0.0));
    }
    normal * (1.0 - 0.6 * highest_wall)
}

/// An outline for `turn`, from corners that each have a radius, a height, and how far from the
/// corner its rounding begins.
pub fn rounded_outline(corners: &[(f32, f32, f32)]) -> Vec<Vec2> {
    let at = |index: usize| Vec2::new(corners[index].0, corners[index].1);
    let mut outline = Vec::new();
    for (index, &(.., rounding)) in corners.iter().enumerate() {
        let corner = at(index);
        if rounding == 0.0 || index == 0 || index == corners.len() - 1 {
            outline.push(corner);
            continue;
        }
        let from = corner.move_towards(at(index - 1), rounding);
        let to = corner.move_towards(at(index + 1), rounding);
        let steps = (rounding * 60.0).clamp(1.0, 6.0).round();
        for step in 0..=steps as u32 {
            let share = step as f32 / steps;
            let point = from.lerp(corner, share).lerp(corner.lerp(to, share), share);
            if outline.last().is_none_or(|last| point.distance(*last) > 0.004) {
                outline.push(point);
            }
        }
    }
    outline
}
