//! One movable partition of a model.

use super::order::{Order, Shape};
use glam::Vec3;
use std::collections::HashMap;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// An index into the palette.
    Color(usize),
    /// Darkens what lies behind it.
    Shadow,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    /// Anticlockwise from the front. A triangle repeats its last corner.
    pub corners: [usize; 4],
    pub normal: Vec3,
    pub material: Material,
}

#[derive(Debug)]
pub struct Mesh {
    pub(super) vertices: Vec<Vec3>,
    pub(super) faces: Vec<Face>,
    /// Made when it is first drawn, since a start needs few of a model's meshes.
    order: OnceLock<Order>,
    /// The least and the greatest corner of the box around it.
    pub bounds: [Vec3; 2],
}

impl Mesh {
    /// From anticlockwise corners and palette colours. There must be a quad.
    pub fn of_quads(quads: &[([Vec3; 4], usize)]) -> Self {
        let vertices: Vec<Vec3> = quads.iter().flat_map(|&(corners, _)| corners).collect();
        let indexed = quads.iter().enumerate().map(|(quad, &(_, color))| {
            ([0, 1, 2, 3].map(|corner| 4 * quad + corner), Material::Color(color))
        });
        Self::new(&vertices, &indexed.collect::<Vec<_>>())
    }

    /// Keeps only the vertices that `quads` use. There must be a quad.
    pub(super) fn new(all_vertices: &[Vec3], quads: &[([usize; 4], Material)]) -> Self {
        let mut vertices = Vec::new();
        let mut renumbered = HashMap::new();
        let mut faces = Vec::new();
        for &(indices, material) in quads {
            let corners = indices.map(|index| all_vertices[index]);
            let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).try_normalize();
            let corners = indices.map(|index| {
                *renumbered.entry(index).or_insert_with(|| {
                    vertices.push(all_vertices[index]);
                    vertices.len() - 1
                })
            });
            faces.push(Face { corners, normal: normal.unwrap_or(Vec3::ZERO), material });
        }
        let bounds = vertices.iter().fold([Vec3::MAX, Vec3::MIN], |[least, most], &vertex| {
            [least.min(vertex), most.max(vertex)]
        });
        Self { vertices, faces, order: OnceLock::new(), bounds }
    }

    /// Does now what its first drawing would have to.
    pub fn prepare(&self) {
        self.order();
    }

    pub(super) fn order(&self) -> &Order {
        let shape = |face: &Face| Shape {
            corners: face.corners.map(|index| self.vertices[index]),
            normal: Some(face.normal).filter(|&normal| normal != Vec3::ZERO),
        };
        self.order.get_or_init(|| Order::new(&self.faces.iter().map(shape).collect::<Vec<_>>()))
    }
}
