//! Times a frame of the board against tiny-skia filling the same polygons.

use crate::damas::rules::{Position, Rules, Side};
use crate::damas::view::Model;
use crate::damas::view::flight::Layout;
use crate::damas::view::orbit::Orbit;
use crate::damas::view::scene::Scene;
use crate::damas::view::viewport::{self, View};
use crate::gfx::solid::Drawing;
use crate::gfx::{Color, Pixels, Point, Size};
use std::hint::black_box;
use std::time::Instant;
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Transform};

const SIZE: Size = Size::new(1920, 1080);
const GROUND: Color = Color(0x2e6b55);
const FRAMES: usize = 120;

/// Prints the median times of a 1920x1080 frame over one orbit of the board, and their ratios.
pub fn checkers_frame() {
    let model = Model::built_in();
    let mut pixels = Pixels::new(SIZE, GROUND);
    let mut pixmap =
        Pixmap::new(SIZE.width as u32, SIZE.height as u32).expect("the size is not zero");
    let mut samples: [Vec<f64>; 5] = Default::default();
    for step in 0..FRAMES {
        let orbit = Orbit::behind(Side::Black)
            .turned(std::f32::consts::TAU * step as f32 / FRAMES as f32, 0.0);
        let view = View {
            size: SIZE,
            orbit,
            ground: GROUND,
            look: crate::settings::Look::Classic,
            is_turning: true,
            is_smooth: false,
            shows_numbers: false,
            is_flat: false,
            has_trays: true,
            rules: Rules::English,
        };
        let draw = || {
            viewport::draw(
                &model,
                view,
                &Scene::new(&model, &Layout::of(Position::START), orbit.light()).things,
            )
        };
        let paths = skia_paths(&draw());
        let clear = milliseconds(|| black_box(&mut pixels).fill(SIZE.into(), GROUND));
        let ours = milliseconds(|| draw().paint(black_box(&mut pixels), Point::default()));
        let smooth =
            milliseconds(|| draw().paint_smoothly(black_box(&mut pixels), Point::default()));
        pixmap.fill(tiny_skia::Color::BLACK);
        let theirs = milliseconds(|| {
            for (path, paint) in &paths {
                black_box(&mut pixmap).fill_path(
                    path,
                    paint,
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                );
            }
        });
        for (all, one) in samples.iter_mut().zip([clear, ours, smooth, theirs, paths.len() as f64])
        {
            all.push(one);
        }
    }
    let [clear, ours, smooth, theirs, polygons] =
        samples.map(|mut all| *all.select_nth_unstable_by(FRAMES / 2, f64::total_cmp).1);
    println!("polygons                       {polygons}");
    println!("clear the buffer               {clear:.2} ms");
    println!("transform, sort and fill       {ours:.2} ms");
    println!("the same with smooth edges     {smooth:.2} ms");
    println!("tiny-skia, fill only           {theirs:.2} ms");
    println!(
        "ours / tiny-skia               {:.2}, or {:.2} with our clear",
        ours / theirs,
        (ours + clear) / theirs
    );
    println!("ours / clear                   {:.1}", ours / clear);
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
