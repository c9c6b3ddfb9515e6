//! The wood look's pictures, which also try the lit renderer with every kind of thing.

use super::flight::{Flight, Layout};
use super::model::{Model, Part};
use super::orbit::Orbit;
use super::scene::{self, PlacedPart, Scene};
use super::viewport::{self, View};
use super::wood_scene::WoodScenes;
use crate::chance::Chance;
use crate::damas::rules::route::tests::any_position_in;
use crate::damas::rules::{Position, Rules, Side, Square};
use crate::gfx::solid::lit::{self, Backdrop, InstructionSet, Quality, Renderer, Thing};
use crate::gfx::{Color, Pixels, Rect, Size};
use crate::settings::Look;
use glam::{Vec2, Vec3};
use std::rc::Rc;

const GROUND: Color = Color(0x0000ff);
const MARKS: [Part; 5] = [Part::LastMove, Part::Chosen, Part::Cursor, Part::Forced, Part::Target];

fn view(size: Size, orbit: Orbit) -> View {
    View::sample(size, orbit, GROUND, Look::Wood)
}

fn things_of(model: &Model, fen: &str) -> Vec<PlacedPart> {
    Scene::new(model, &Layout::of(fen.parse().unwrap()), Vec3::Y).things
}

fn lit_scene(model: &Model, view: View, things: &[PlacedPart], quality: Quality) -> lit::Scene {
    WoodScenes::default().scene(model, view, things, Backdrop::Table(GROUND), quality)
}

fn picture(model: &Model, view: View, things: &[PlacedPart]) -> Rc<Pixels> {
    Renderer::default().render(lit_scene(model, view, things, Quality::Full))
}

fn color_at(pixels: &Pixels, view: View, point: Vec3) -> Color {
    let pixel = view.camera().pixel(point).unwrap();
    pixels.row(pixel.y as i32)[pixel.x as usize]
}

fn centre(number: u32) -> Vec3 {
    scene::centre_of(Rules::English.numbered(number).unwrap())
}

#[test]
fn all_instruction_sets_give_the_same_pixels_from_any_allowed_camera() {
    let model = Model::built_in();
    let mut chance = Chance::new(1);
    let qualities = [Quality::Full, Quality::Draft, Quality::Full, Quality::Coarse];
    for (round, quality) in qualities.into_iter().cycle().take(24).enumerate() {
        let rules = chance.pick(&[Rules::English, Rules::International, Rules::Italian]).unwrap();
        let mut scene =
            Scene::new(&model, &Layout::of(any_position_in(rules, &mut chance)), Vec3::Y);
        for part in MARKS {
            scene.mark(part, (chance.below(8) as i32, 3));
        }
        // Turning and zooming far too much also finds the limits.
        let mut amount = |most: f32| (chance.below(2001) as f32 / 1000.0 - 1.0) * most;
        let orbit =
            Orbit::behind(Side::Black).turned(amount(4.0), amount(0.9)).zoomed(amount(14.0));
        let view = View { rules, ..view(Size::new(151, 101), orbit) };
        let lit = lit_scene(&model, view, &scene.things, quality);
        let expected = Renderer::default().render(lit.clone());
        for instructions in InstructionSet::available() {
            let mut renderer = Renderer::default();
            renderer.instructions = instructions;
            assert!(renderer.render(lit.clone()) == expected, "round {round}, {instructions}");
        }
    }
}

#[test]
fn repainting_a_part_gives_the_picture_that_three_threads_paint_afresh() {
    let model = Model::built_in();
    let view = view(Size::new(500, 400), Orbit::behind(Side::White).turned(0.4, 0.0));
    let position: Position = "B:W6,K14,32:B2,4".parse().unwrap();
    let mut scenes = WoodScenes::default();
    let mut renderer = Renderer::default();
    // As a window does, this holds each picture until it has the next.
    let mut shown = Rc::new(Pixels::new(view.size, GROUND));
    for flight in Flight::finishing(position, &position.routes()[0], 0) {
        for progress in [0.1, 0.7] {
            let mut scene = Scene::new(&model, &flight.rest, Vec3::Y);
            scene.fly(&flight, progress);
            let lit =
                scenes.scene(&model, view, &scene.things, Backdrop::Table(GROUND), Quality::Full);
            let mut fresh = Renderer::default();
            fresh.threads = 3;
            let next = renderer.render(lit.clone());
            assert!(next != shown && next == fresh.render(lit));
            shown = next;
        }
    }
}

#[test]
fn a_piece_has_no_cracks_and_shows_just_where_a_click_finds_it() {
    let model = Model::built_in();
    let things = things_of(&model, "W:WK18:B1");
    for step in 0..4 {
        let orbit =
            Orbit::behind(Side::White).turned(step as f32, 0.2 * step as f32 - 0.5).zoomed(8.0);
        let view = view(Size::new(240, 180), orbit);
        let mut lit = lit_scene(&model, view, &things, Quality::Full);
        lit.things
            .retain(|thing| matches!(thing, Thing::Object(king) if king.position == centre(18)));
        let [Thing::Object(king)] = &lit.things[..] else { panic!("no king") };
        let [on_black, on_white] = [Color::BLACK, Color::WHITE].map(|color| {
            let backdrop = Backdrop::Picture(Pixels::new(view.size, color).into());
            Renderer::default().render(lit::Scene { backdrop, ..lit.clone() })
        });
        let drawn = on_white.changed_part(&Pixels::new(view.size, Color::WHITE), view.size.into());
        assert!(drawn.width > 15);
        let hits_along = |y: i32| -> Vec<bool> {
            let is_hit = |x: i32| king.is_at(&lit.camera, Vec2::new(x as f32, y as f32));
            (drawn.x..=drawn.right()).map(is_hit).collect()
        };
        let corners: Vec<Vec<bool>> = (drawn.y..=drawn.bottom()).map(hits_along).collect();
        for (y, rows) in (drawn.y..).zip(corners.windows(2)) {
            for (column, x) in (drawn.x as usize..drawn.right() as usize).enumerate() {
                let opening = on_white.row(y)[x].lightness() - on_black.row(y)[x].lightness();
                let around = rows.iter().flat_map(|row| &row[column..column + 2]);
                let hits = around.filter(|&&is_hit| is_hit).count();
                assert!(hits < 4 || opening < 2, "a crack at {x}, {y} in step {step}");
                assert!(hits > 0 || opening > 180, "a stray pixel at {x}, {y} in step {step}");
            }
        }
    }
}

#[test]
fn squares_have_the_colours_of_their_rules() {
    let model = Model::built_in();
    for rules in [Rules::English, Rules::International, Rules::Italian] {
        let view = View { rules, ..view(Size::new(300, 220), Orbit::behind(Side::White)) };
        let things = Scene::new(&model, &Layout { rules, pieces: Vec::new() }, Vec3::Y).things;
        let pixels = picture(&model, view, &things);
        for cell in rules.cells() {
            let lightness = color_at(&pixels, view, scene::centre(rules, cell)).lightness();
            assert_eq!(lightness < 155, rules.is_dark(cell), "{rules} {cell:?}");
        }
    }
}

#[test]
fn a_number_never_shows_on_a_piece() {
    let model = Model::built_in();
    let view = view(Size::new(400, 300), Orbit::behind(Side::White).turned(0.0, -0.6).zoomed(6.0));
    let things = things_of(&model, "W:WK22,K23,K18,K19:BK14,K15");
    let numbered = picture(&model, view, &things);
    let plain = picture(&model, View { shows_numbers: false, ..view }, &things);
    assert!(numbered != plain);
    for king in [14, 15, 18, 19, 22, 23] {
        for step in 0..100 {
            let around = Vec2::from_angle(step as f32) * 0.003 * step as f32;
            let point = centre(king) + Vec3::new(around.x, 0.3, around.y);
            assert_eq!(color_at(&numbered, view, point), color_at(&plain, view, point));
        }
    }
}

#[test]
fn the_marks_differ_by_shape_in_both_looks_and_on_the_flat_board() {
    let model = Model::built_in();
    let above = view(Size::new(400, 300), Orbit::behind(Side::White).toggled_top());
    for (look, is_flat) in [(Look::Wood, false), (Look::Classic, false), (Look::Classic, true)] {
        let view = View { look, is_flat, shows_numbers: false, ..above };
        let render = |marks: &[Part]| {
            let mut scene =
                Scene::new(&model, &Layout { rules: view.rules, pieces: Vec::new() }, Vec3::Y);
            for &part in marks {
                scene.mark(part, (4, 3));
            }
            viewport::Viewport::new(None).render_with(&model, view, scene.things, Vec::new())
        };
        let bare = render(&[]);
        // In squares: the width of what it changes, and whether that is the middle and a corner.
        let square = render(&[Part::Chosen]).changed_part(&bare, view.size.into());
        let shape = |part: Part| {
            let marked = render(&[part]);
            let is_changed = |spot: Rect| {
                let [now, before] =
                    [&marked, &bare].map(|pixels| pixels.row(spot.y)[spot.x as usize].rgb());
                (0..3).any(|channel| now[channel].abs_diff(before[channel]) > 40)
            };
            let width = marked.changed_part(&bare, view.size.into()).width;
            let size = ((width - square.width) / 3).signum();
            (size, is_changed(square.centred(Size::square(1))), is_changed(square.inset(2, 2)))
        };
        assert_eq!(
            [Part::LastMove, Part::Forced, Part::Target].map(shape),
            [(0, false, true), (1, true, false), (-1, true, false)],
            "{look} {is_flat}"
        );
    }
}

#[test]
fn a_users_model_takes_the_materials_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "v -.4 .1 -.4\nv -.4 .1 .4\nv .4 .1 .4\nv .4 .1 -.4\ng black_man\nusemtl felt\nf 1 2 3 4\n\
        v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\ng board\nusemtl black\nf 5 6 7 8\ng tray\nusemtl shadow\nf 1 2 3";
    std::fs::write(file.path(), text).unwrap();
    let model = Model::open(file.path()).unwrap();
    // So near that the board reaches behind the camera.
    let view = view(Size::new(200, 150), Orbit::behind(Side::White).turned(0.0, -0.5).zoomed(20.0));
    let pixels = picture(&model, view, &things_of(&model, "W:W32:B18"));
    let [red, green, blue] = color_at(&pixels, view, centre(18) + Vec3::Y * 0.1).rgb();
    assert!(green > red + 30 && green > blue);
    let [red, green, blue] = color_at(&pixels, view, centre(15)).rgb();
    assert!(red.max(green).max(blue) < 120 && red >= blue);
}

#[test]
fn a_click_picks_the_piece_that_shows_and_a_board_with_no_room_is_still_painted() {
    let model = Model::built_in();
    let low = view(Size::new(500, 400), Orbit::behind(Side::White).turned(0.0, -1.0));
    let things = things_of(&model, "W:WK27:B1");
    let above = |number: u32, height: f32| {
        let pixel = low.camera().pixel(centre(number) + Vec3::Y * height).unwrap();
        viewport::pick(&model, low, &things, pixel).map(Square::number)
    };
    assert_eq!([above(27, 0.37), above(21, 0.0), above(1, 3.0)], [Some(27), Some(21), None]);
    for size in [Size::new(68, 2), Size::new(1, 90), Size::square(1)] {
        for quality in [Quality::Full, Quality::Coarse] {
            let lit = lit_scene(&model, View { size, ..low }, &things, quality);
            assert_eq!(Renderer::default().render(lit).size(), size);
        }
    }
}
