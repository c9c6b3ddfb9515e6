//! Times frames of the board in both looks, the classic one against tiny-skia filling the same polygons.

use super::scene_files;
use crate::damas::rules::{Position, Rules, Side};
use crate::damas::view::Model;
use crate::damas::view::flight::{Flight, Layout};
use crate::damas::view::orbit::Orbit;
use crate::damas::view::scene::{PlacedPart, Scene};
use crate::damas::view::viewport::{self, View};
use crate::damas::view::wood_scene::WoodScenes;
use crate::gfx::solid::Drawing;
use crate::gfx::solid::lit::{self, Backdrop, InstructionSet, Quality, Renderer};
use crate::gfx::{Color, Pixels, Point, Size};
use crate::settings::Look;
use glam::Vec3;
use std::f32::consts::TAU;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Transform};

const SIZES: [Size; 2] = [Size::new(1920, 1080), Size::new(3840, 2160)];
const GROUND: Color = Color(0x2e6b55);
const FRAMES: usize = 60;

/// Prints median times over one orbit of the board. With the argument `scene=FOLDER`, it also
/// writes the wood look's frames there, for another renderer to draw.
pub fn checkers_frame() {
    let model = Model::built_in();
    let folder = std::env::args().find_map(|word| word.strip_prefix("scene=").map(PathBuf::from));
    for size in SIZES {
        println!("{}x{}", size.width, size.height);
        time_wood(&model, size);
        time_classic(&model, size);
        if let Some(folder) = &folder {
            let mut scenes = WoodScenes::default();
            let frames: Vec<lit::Scene> = (0..FRAMES)
                .map(|step| {
                    wood_scene(
                        &mut scenes,
                        &model,
                        orbiting(size, step),
                        &opening(&model),
                        Quality::Full,
                    )
                })
                .collect();
            scene_files::write(&folder.join(size.width.to_string()), &frames)
                .expect("the folder can be written");
        }
    }
}

fn orbiting(size: Size, step: usize) -> View {
    View {
        size,
        orbit: Orbit::behind(Side::Black).turned(TAU * step as f32 / FRAMES as f32, 0.0),
        ground: GROUND,
        look: Look::Wood,
        is_turning: true,
        is_smooth: true,
        shows_numbers: false,
        is_flat: false,
        has_trays: true,
        rules: Rules::English,
    }
}

fn opening(model: &Model) -> Vec<PlacedPart> {
    Scene::new(model, &Layout::of(Position::START), Vec3::Y).things
}

fn wood_scene(
    scenes: &mut WoodScenes,
    model: &Model,
    view: View,
    things: &[PlacedPart],
    quality: Quality,
) -> lit::Scene {
    scenes.scene(model, view, things, Backdrop::Table(GROUND), quality)
}

/// Each time includes making the scene.
fn time_wood(model: &Model, size: Size) {
    let time = |instructions: InstructionSet,
                threads: usize,
                quality: Quality,
                frame: &dyn Fn(usize) -> (View, Vec<PlacedPart>)| {
        let mut scenes = WoodScenes::default();
        let mut renderer = Renderer::default();
        renderer.instructions = instructions;
        renderer.threads = threads;
        // A window holds each picture until it has the next.
        let mut shown = None;
        median(|step| {
            milliseconds(|| {
                let (view, things) = frame(step);
                black_box(shown.replace(renderer.render(wood_scene(
                    &mut scenes,
                    model,
                    view,
                    &things,
                    quality,
                ))));
            })
        })
    };
    let orbit = |step: usize| (orbiting(size, step), opening(model));
    let slide = Flight::finishing(Position::START, &Position::START.routes()[0], 0).remove(0);
    let hop = Flight { is_slide: false, ..slide };
    let one_piece = |step: usize| {
        let mut scene = Scene::new(model, &hop.rest, Vec3::Y);
        scene.fly(&hop, step as f32 / FRAMES as f32);
        (orbiting(size, 0), scene.things)
    };
    let sets = InstructionSet::available();
    let best = sets[0];
    let whole = time(best, 1, Quality::Full, &orbit);
    report(&format!("wood orbit, 1 thread, {best}"), whole);
    report("wood orbit, 2 threads", time(best, 2, Quality::Full, &orbit));
    let part = time(best, 1, Quality::Full, &one_piece);
    report(&format!("wood, one piece moves: {:.2} of a whole", part / whole), part);
    for &other in &sets[1..] {
        report(&format!("the orbit with {other}"), time(other, 1, Quality::Full, &orbit));
    }
    for quality in [Quality::Draft, Quality::Coarse] {
        report(&format!("the orbit in {quality:?} quality"), time(best, 1, quality, &orbit));
    }
}

fn time_classic(model: &Model, size: Size) {
    let draw = |step: usize| {
        let view = orbiting(size, step);
        let scene = Scene::new(model, &Layout::of(Position::START), view.orbit.light());
        viewport::draw(model, view, &scene.things)
    };
    let mut pixels = Pixels::new(size, GROUND);
    let mut time = |paint: &dyn Fn(usize, &mut Pixels)| {
        median(|step| {
            pixels.fill(size.into(), GROUND);
            milliseconds(|| paint(step, black_box(&mut pixels)))
        })
    };
    report(
        "classic: transform, sort and fill",
        time(&|step, pixels| draw(step).paint(pixels, Point::default())),
    );
    report(
        "classic with smooth edges",
        time(&|step, pixels| draw(step).paint_smoothly(pixels, Point::default())),
    );
    report("clearing the buffer", time(&|_, pixels| pixels.fill(size.into(), GROUND)));
    let mut pixmap =
        Pixmap::new(size.width as u32, size.height as u32).expect("the size is not zero");
    let theirs = median(|step| {
        let paths = skia_paths(&draw(step));
        pixmap.fill(tiny_skia::Color::BLACK);
        milliseconds(|| {
            for (path, paint) in &paths {
                black_box(&mut pixmap).fill_path(
                    path,
                    paint,
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                );
            }
        })
    });
    report(&format!("tiny-skia, filling its {} polygons", draw(0).polygons.len()), theirs);
}

fn median(time_of_step: impl FnMut(usize) -> f64) -> f64 {
    let mut times: Vec<f64> = (0..FRAMES).map(time_of_step).collect();
    *times.select_nth_unstable_by(FRAMES / 2, f64::total_cmp).1
}

fn report(what: &str, milliseconds: f64) {
    println!("  {what:44}{milliseconds:7.2} ms");
}

/// Built before the clock starts. Shadows are opaque here, which is tiny-skia's fastest case.
fn skia_paths(drawing: &Drawing<'_>) -> Vec<(Path, Paint<'static>)> {
    let convert = |corners: &[glam::Vec2], color: Color| {
        let mut path = PathBuilder::new();
        path.move_to(corners[0].x, corners[0].y);
        for corner in corners[1..].iter() {
            path.line_to(corner.x, corner.y);
        }
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        let [red, green, blue] = color.rgb();
        paint.set_color_rgba8(red, green, blue, 255);
        Some((path.finish()?, paint))
    };
    drawing
        .polygons
        .iter()
        .filter_map(|polygon| convert(polygon.corners(), polygon.color.unwrap_or(Color::BLACK)))
        .collect()
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}
