//! Reads the geometry of a Wavefront OBJ file: `v`, `f`, `g` or `o`, and `usemtl`. The `tobj` crate
//! would not name the line of an error.

use super::Mesh;
use super::mesh::Material;
use super::palette::COLORS;
use crate::files::{self, InputError};
use crate::messages::{excerpt, one_of};
use glam::Vec3;
use std::collections::BTreeMap;

const MAX_FACES: usize = 50_000;
const MAX_GROUPS: usize = 200;
/// These two are for all faces together. Many large faces would make each frame take seconds.
const MAX_EDGE_LENGTH: f32 = 30_000.0;
const MAX_AREA: f32 = 2000.0;
const MAX_NAME_BYTES: usize = 200;
const MAX_COORDINATE: f32 = 1000.0;
const SHADOW: &str = "shadow";

errors! {
    pub enum ObjError {
        "obj-bad-vertex"(limit = MAX_COORDINATE) => BadVertex,
        "obj-long-name"(limit = MAX_NAME_BYTES) => LongName,
        "obj-too-many"(faces = MAX_FACES, groups = MAX_GROUPS) => TooMany,
        "obj-too-large"(area = MAX_AREA, edges = MAX_EDGE_LENGTH) => TooLarge,
        "obj-unknown-material" => UnknownMaterial { name: String, known: String },
        "obj-unknown-vertex" => UnknownVertex { word: String, vertices: usize },
        "obj-few-corners" => FewCorners,
    }
}

/// Each group by its name in lower case. A material is `shadow` or one of `colors`.
pub fn read_obj(text: &str, colors: [&str; COLORS]) -> Result<BTreeMap<String, Mesh>, InputError> {
    let mut vertices = Vec::<Vec3>::new();
    let mut faces = 0;
    let mut edge_length = 0.0;
    let mut area = 0.0;
    let mut groups: BTreeMap<String, Vec<([usize; 4], Material)>> = BTreeMap::new();
    let mut group = "default".to_owned();
    let mut material = Material::Color(0);
    for (line, number) in files::lines(text).zip(1..) {
        let blame = |cause: ObjError| InputError::on_line(number, cause);
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        match words.next().unwrap_or_default().to_ascii_lowercase().as_str() {
            "v" => vertices.push(vertex(words).ok_or_else(|| blame(ObjError::BadVertex))?),
            "g" | "o" => {
                group = words.next().unwrap_or("default").to_lowercase();
                if group.len() > MAX_NAME_BYTES {
                    return Err(blame(ObjError::LongName));
                }
            }
            "usemtl" => {
                material =
                    named_material(words.next().unwrap_or_default(), colors).map_err(blame)?
            }
            "f" => {
                let corners = corners(words, vertices.len()).map_err(blame)?;
                // A larger polygon becomes a fan of quads.
                let at = |index: usize| corners[index.min(corners.len() - 1)];
                let quads = (1..corners.len() - 1)
                    .step_by(2)
                    .map(|next| ([0, next, next + 1, next + 2].map(at), material));
                faces += quads.len();
                for (quad, _) in quads.clone() {
                    let [a, b, c, d] = quad.map(|index| vertices[index]);
                    edge_length += a.distance(b) + b.distance(c) + c.distance(d) + d.distance(a);
                    area += ((b - a).cross(c - a).length() + (c - a).cross(d - a).length()) / 2.0;
                }
                groups.entry(group.clone()).or_default().extend(quads);
                if faces > MAX_FACES || groups.len() > MAX_GROUPS {
                    return Err(blame(ObjError::TooMany));
                }
                if edge_length > MAX_EDGE_LENGTH || area > MAX_AREA {
                    return Err(blame(ObjError::TooLarge));
                }
            }
            _ => {}
        }
    }
    Ok(groups.into_iter().map(|(name, quads)| (name, Mesh::new(&vertices, &quads))).collect())
}

fn vertex<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Vec3> {
    let mut next =
        || words.next()?.parse::<f32>().ok().filter(|value| value.abs() <= MAX_COORDINATE);
    Some(Vec3::new(next()?, next()?, next()?))
}

fn named_material(name: &str, colors: [&str; COLORS]) -> Result<Material, ObjError> {
    if let Some(index) = colors.iter().position(|color| color.eq_ignore_ascii_case(name)) {
        return Ok(Material::Color(index));
    }
    if name.eq_ignore_ascii_case(SHADOW) {
        return Ok(Material::Shadow);
    }
    let known = one_of(colors.into_iter().chain([SHADOW]));
    Err(ObjError::UnknownMaterial { name: excerpt(name), known })
}

/// Three or more indices. In the file they count from 1, or back from the latest vertex.
fn corners<'a>(
    words: impl Iterator<Item = &'a str>,
    vertices: usize,
) -> Result<Vec<usize>, ObjError> {
    let index = |word: &str| {
        let number: isize = word.split('/').next()?.parse().ok()?;
        let index = if number < 0 {
            vertices.checked_add_signed(number)
        } else {
            (number as usize).checked_sub(1)
        };
        index.filter(|&index| index < vertices)
    };
    let checked = |word: &str| {
        index(word).ok_or_else(|| ObjError::UnknownVertex { word: excerpt(word), vertices })
    };
    let corners: Vec<usize> = words.map(checked).collect::<Result<_, _>>()?;
    if corners.len() < 3 { Err(ObjError::FewCorners) } else { Ok(corners) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    const NAMES: [&str; COLORS] = ["a", "b", "c", "d", "e", "f", "g", "h"];
    const TILE: &str = "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\ng tile\nusemtl b\nf 1 2 3 4\n";

    #[test]
    fn a_face_reads_the_same_however_it_was_written() {
        for (from, to) in [
            ("\n", "\r\n\r\n"),
            ("v 0 0 0", "My model\nmtllib x.mtl\nvn 0 1 0\nV\t0 0e0 -0.0 1 # origin"),
            ("g tile", "o Tile"),
            ("1 2 3 4", "-4/1/1 -3//1 -2/1 4"),
        ] {
            let tile = &read_obj(&TILE.replace(from, to), NAMES).unwrap()["tile"];
            let face = tile.faces[0];
            assert_eq!(
                (tile.faces.len(), face.normal, face.material, tile.bounds[1]),
                (1, Vec3::Y, Material::Color(1), Vec3::new(1.0, 0.0, 1.0))
            );
        }
    }

    #[test]
    fn an_error_names_its_line() {
        for (from, to, line, cause) in [
            ("v 1 0 1", "v 1 NaN 1", 3, "three numbers"),
            ("v 1 0 1", "v 1,5 0 1", 3, "three numbers"),
            ("usemtl b", "usemtl wood", 6, "\"wood\" is not one of a, b"),
            ("3 4", "3 5", 7, "5 is not one of the 4 vertices"),
            ("3 4", "0", 7, "0 is not one"),
            ("tile", &"t".repeat(201), 5, "longer than the limit"),
            ("f 1 2 3 4\n", &"f 1 1 1\n".repeat(50_001), 50_007, "limit of 50000 faces"),
            ("f 1 2 3 4\n", &"f 1 2 3 4\n".repeat(9000), 2007, "in area"),
            (" 3 4", "", 7, "three or more"),
        ] {
            let error = read_obj(&TILE.replace(from, to), NAMES).unwrap_err();
            assert!(
                error.line == Some(line) && error.cause.to_string().contains(cause),
                "{error:?}"
            );
        }
    }

    #[test]
    fn fuzzed_models_are_whole_or_name_a_line() {
        let roof =
            format!("{TILE}v 0.5 1 0.5\no roof\nusemtl shadow\nf 1 2 -1\nf 2/1 3//1 5 4 1\n");
        fuzz(&[TILE, &roof], |text| match read_obj(text, NAMES) {
            Ok(groups) => {
                for mesh in groups.values() {
                    let mut drawn = 0;
                    mesh.order().far_to_near(Vec3::ONE, &mut |_| drawn += 1);
                    assert!(drawn == mesh.faces.len() && mesh.bounds[1].is_finite());
                }
            }
            Err(error) => assert!(error.line.is_some()),
        });
    }
}
