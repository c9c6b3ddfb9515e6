//! The depth sort. Sorting by distance alone goes wrong where a large face meets small ones, so
//! shapes are first divided by planes that cut none of them: whatever is on the eye's side of such
//! a plane is nearer. Only shapes that no plane divides are sorted by distance.

use glam::Vec3;

/// How far a shape may reach through a plane that is said not to cut it.
const TOLERANCE: f32 = 2e-4;
const MAX_DEPTH: usize = 64;
/// Bounds the search for a plane in a model of very many faces.
const FACE_PLANES_TRIED: usize = 48;

/// A face's corners and normal, or two corners of a box and no normal.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub corners: [Vec3; 4],
    pub normal: Option<Vec3>,
}

impl Shape {
    fn extent(&self, direction: Vec3) -> (f32, f32) {
        let [a, b, c, d] = self.corners.map(|corner| corner.dot(direction));
        (a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }
}

#[derive(Debug)]
pub enum Order {
    /// Indices of shapes, and their centres.
    Heap(Vec<(usize, Vec3)>),
    Split {
        normal: Vec3,
        offset: f32,
        sides: Box<[Order; 2]>,
    },
}

/// A plane, and the shapes behind it and before it.
type Division = (Vec3, f32, [Vec<usize>; 2]);

impl Order {
    pub fn new(shapes: &[Shape]) -> Self {
        Self::of(shapes, (0..shapes.len()).collect(), 0)
    }

    fn of(shapes: &[Shape], group: Vec<usize>, depth: usize) -> Self {
        let divide = || divide_on_axis(shapes, &group).or_else(|| divide_on_face(shapes, &group));
        let division = if group.len() > 1 && depth < MAX_DEPTH { divide() } else { None };
        match division {
            Some((normal, offset, sides)) => Self::Split {
                normal,
                offset,
                sides: Box::new(sides.map(|side| Self::of(shapes, side, depth + 1))),
            },
            None => Self::Heap(
                group
                    .into_iter()
                    .map(|index| (index, shapes[index].corners.iter().sum::<Vec3>() / 4.0))
                    .collect(),
            ),
        }
    }

    pub fn far_to_near(&self, eye: Vec3, visit: &mut impl FnMut(usize)) {
        match self {
            Self::Split { normal, offset, sides } => {
                let near = usize::from(eye.dot(*normal) > *offset);
                sides[1 - near].far_to_near(eye, visit);
                sides[near].far_to_near(eye, visit);
            }
            Self::Heap(heap) if heap.len() == 1 => visit(heap[0].0),
            Self::Heap(heap) => {
                let mut sorted = heap.clone();
                sorted.sort_by(|one, other| {
                    eye.distance_squared(other.1).total_cmp(&eye.distance_squared(one.1))
                });
                for (index, _) in sorted {
                    visit(index);
                }
            }
        }
    }
}

/// The most even division by a plane at right angles to an axis.
fn divide_on_axis(shapes: &[Shape], group: &[usize]) -> Option<Division> {
    let along = |axis: Vec3| {
        let mut extents: Vec<((f32, f32), usize)> =
            group.iter().map(|&index| (shapes[index].extent(axis), index)).collect();
        extents.sort_by(|one, other| {
            one.0.0.total_cmp(&other.0.0).then(one.0.1.total_cmp(&other.0.1))
        });
        let mut reach = f32::MIN;
        let gaps = (1..extents.len()).filter(|&cut| {
            reach = reach.max(extents[cut - 1].0.1);
            reach <= extents[cut].0.0 + TOLERANCE
        });
        let cut = gaps.min_by_key(|&cut| cut.abs_diff(extents.len() / 2))?;
        let sides = [&extents[..cut], &extents[cut..]]
            .map(|side| side.iter().map(|&(_, index)| index).collect::<Vec<_>>());
        Some((axis, extents[cut].0.0, sides))
    };
    [Vec3::Y, Vec3::X, Vec3::Z]
        .into_iter()
        .filter_map(along)
        .min_by_key(|(.., sides)| sides[0].len().abs_diff(sides[1].len()))
}

fn divide_on_face(shapes: &[Shape], group: &[usize]) -> Option<Division> {
    group.iter().step_by(group.len().div_ceil(FACE_PLANES_TRIED)).find_map(|&candidate| {
        let normal = shapes[candidate].normal?;
        let offset = shapes[candidate].corners[0].dot(normal);
        let mut behind = Vec::new();
        let mut on = Vec::new();
        let mut before = Vec::new();
        for &index in group {
            let (least, most) = shapes[index].extent(normal);
            match (least < offset - TOLERANCE, most > offset + TOLERANCE) {
                (true, true) => return None,
                (true, false) => behind.push(index),
                (false, false) => on.push(index),
                (false, true) => before.push(index),
            }
        }
        if before.is_empty() {
            before.append(&mut on)
        } else {
            behind.append(&mut on)
        }
        if behind.is_empty() || before.is_empty() {
            return None;
        }
        Some((normal, offset, [behind, before]))
    })
}
