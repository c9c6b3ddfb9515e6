//! Writes scenes of the wood look as text and PPM pictures, so that a benchmark can give them to
//! another renderer. `scene.txt` has these lines, with numbers after the first word.
//!
//! | Line | Numbers |
//! |---|---|
//! | `mesh` | Its counts of `v` and `q` lines, which follow. `mesh-N.ppm` is its wood. |
//! | `v`, `q` | A position and a normal; four corners |
//! | `frame` | Width and height, the eye, the focal length, the origin's pixel, and the lamp |
//! | `slab` | The N of `slab-N.ppm`, which is its top from above, and its least and greatest corner |
//! | `patch` | Centre, direction, half sizes, radius, softness and opacity |
//! | `object` | Its mesh, position, rotation by columns, opacity, and -1 for a reflection or else 1 |

use crate::gfx::solid::Camera;
use crate::gfx::solid::lit::{Field, Patch, Renderer, Scene, Slab, SmoothMesh, Thing};
use crate::gfx::{Pixels, Size};
use glam::{Vec2, Vec3};
use std::fs;
use std::io::Result;
use std::path::Path;
use std::sync::Arc;

/// Pixels of a texture in a unit of length.
const DENSITY: f32 = 128.0;

/// `first.ppm` is our own picture of the first frame.
pub fn write(folder: &Path, frames: &[Scene]) -> Result<()> {
    fs::create_dir_all(folder)?;
    save(&folder.join("first.ppm"), &Renderer::default().render(frames[0].clone()))?;
    let mut meshes: Vec<Arc<SmoothMesh>> = Vec::new();
    let mut slabs: Vec<Slab> = Vec::new();
    let mut text = String::new();
    for scene in frames {
        let Camera { eye, focal, centre, .. } = scene.camera;
        let size = [scene.size.width as f32, scene.size.height as f32];
        text += &line(
            "frame",
            &[&size, eye.as_ref(), &[focal], centre.as_ref(), scene.light.lamp.as_ref()],
        );
        for thing in &scene.things {
            match thing {
                Thing::Slab(slab) => {
                    let number = number_among(&mut slabs, slab, Slab::eq);
                    let [least, most] = slab.bounds();
                    text += &line("slab", &[&[number], least.as_ref(), most.as_ref()]);
                }
                Thing::Patch(Patch {
                    centre, direction, half, radius, softness, opacity, ..
                }) => {
                    let edge = [*radius, *softness, *opacity];
                    text += &line(
                        "patch",
                        &[centre.as_ref(), direction.as_ref(), half.as_ref(), &edge],
                    );
                }
                // They are in the board's texture.
                Thing::Decal(_) => {}
                Thing::Object(object) | Thing::Reflection(object, _) => {
                    let number = number_among(&mut meshes, &object.mesh, Arc::ptr_eq);
                    let upwards = if matches!(thing, Thing::Object(_)) { 1.0 } else { -1.0 };
                    let rotation = object.rotation.to_cols_array();
                    text += &line(
                        "object",
                        &[
                            &[number],
                            object.position.as_ref(),
                            &rotation,
                            &[object.opacity, upwards],
                        ],
                    );
                }
            }
        }
    }
    for (number, slab) in slabs.iter().enumerate() {
        save(&folder.join(format!("slab-{number}.ppm")), &from_above(*slab, &frames[0]))?;
    }
    let mut head = String::new();
    for (number, mesh) in meshes.iter().enumerate() {
        head += &mesh_lines(mesh);
        let field = Field::Plank(mesh.materials[0]);
        let plank = Slab { centre: Vec3::ZERO, half: Vec2::ONE, border: 0.0, field, ..slabs[0] };
        save(&folder.join(format!("mesh-{number}.ppm")), &from_above(plank, &frames[0]))?;
    }
    fs::write(folder.join("scene.txt"), head + &text)
}

fn number_among<T: Clone>(known: &mut Vec<T>, item: &T, is_same: fn(&T, &T) -> bool) -> f32 {
    let place = known.iter().position(|other| is_same(other, item)).unwrap_or(known.len());
    if place == known.len() {
        known.push(item.clone());
    }
    place as f32
}

fn mesh_lines(mesh: &SmoothMesh) -> String {
    let mut text = format!("mesh {} {}\n", mesh.vertices.len(), mesh.quads.len());
    for vertex in &mesh.vertices {
        text += &line("v", &[vertex.position.as_ref(), vertex.normal.as_ref()]);
    }
    for quad in &mesh.quads {
        text += &line("q", &[&quad.corners.map(|corner| corner as f32)]);
    }
    text
}

fn line(word: &str, groups: &[&[f32]]) -> String {
    let numbers: Vec<String> = groups.concat().iter().map(f32::to_string).collect();
    format!("{word} {}\n", numbers.join(" "))
}

/// With the lettering that `scene` has on it.
fn from_above(slab: Slab, scene: &Scene) -> Pixels {
    const DISTANCE: f32 = 40.0;
    let half = slab.reach() * DENSITY;
    let mut camera = Camera::orbiting(0.0, std::f32::consts::FRAC_PI_2, DISTANCE);
    camera.focal = DISTANCE * DENSITY;
    camera.centre = half;
    let size = Size::new(2 * half.x as i32, 2 * half.y as i32);
    let mut above = Scene::new(size, camera, scene.light, scene.backdrop.clone());
    above.add_slab(Slab { centre: Vec3::ZERO, ..slab });
    if matches!(slab.field, Field::Squares { .. }) {
        above
            .things
            .extend(scene.things.iter().filter(|thing| matches!(thing, Thing::Decal(_))).cloned());
    }
    Pixels::clone(&Renderer::default().render(above))
}

fn save(path: &Path, pixels: &Pixels) -> Result<()> {
    let Size { width, height } = pixels.size();
    let mut bytes = format!("P6\n{width} {height}\n255\n").into_bytes();
    bytes.extend(pixels.rows_in(pixels.size().into()).flatten().flat_map(|color| color.rgb()));
    fs::write(path, bytes)
}
