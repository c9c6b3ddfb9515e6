//! Draws the board in the wood look. The renderer paints the block and each kind of stone once.
//! The picture is put together from those in square panes, and only a pane that changes is painted again.

use super::goban::{self, Crossing, MARGIN, Pointing, SURROUND, Scene};
use super::lens::Placement;
use super::tile::{self, Tile};
use super::woodwork;
use crate::gfx::{Canvas, Color, Font, Pixels, Point, Rect, Shape, Size, Stamp};
use crate::nogo::rules::{Spot, Stone};
use crate::ui::{Style, Ui};
use std::collections::HashMap;
use std::rc::Rc;

const INK: Color = Color(0x422c14);
/// Lines that lie close together would darken the board, and hide the black stones.
const PALE_INK: Color = Color(0x96703a);
/// Below this pitch, lines are pale and stones have no grain.
const LEAST_PITCH_FOR_DETAIL: i32 = 14;
/// The block's front, in layout units.
const FRONT: i32 = 6;
const PANE_SIDE: i32 = 128;
const GHOST_OPACITY: f32 = 0.58;
/// The stamps are forgotten when they have more pixels than this.
const MOST_STAMP_PIXELS: usize = 2 << 20;

#[derive(Default)]
pub struct WoodBoard {
    bare: Option<(Block, Rc<Pixels>)>,
    ruling: Option<Ruling>,
    /// Row by row.
    panes: Vec<Option<Pane>>,
    stamps: Stamps,
}

/// All that the picture of the bare block depends on.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    /// With the table around it, on which its shadow falls.
    whole: Rect,
    wood: Rect,
    front: i32,
    ground: Color,
}

/// What belongs to no one crossing.
#[derive(PartialEq)]
struct Ruling {
    placement: Placement,
    coordinates: Vec<(String, Rect)>,
    arrows: Vec<Shape>,
}

struct Pane {
    crossings: Vec<Crossing>,
    pixels: Rc<Pixels>,
}

impl WoodBoard {
    pub fn draw(
        &mut self,
        ui: &mut Ui<'_>,
        placement: Placement,
        scene: &Scene<'_>,
        pointing: &Pointing,
    ) {
        let around = |units: i32| placement.view.inset(-ui.px(units), -ui.px(units));
        let block = Block {
            whole: around(MARGIN + SURROUND),
            wood: around(MARGIN),
            front: ui.px(FRONT),
            ground: ui.swatch.ground,
        };
        let ruling = Ruling {
            placement,
            coordinates: goban::coordinates(ui, placement, scene.game.board()),
            arrows: goban::arrows(&scene.drawing, placement.pitch, placement.board.origin()),
        };
        let bare = self.bare_block(block);
        if self.ruling.as_ref() != Some(&ruling) {
            self.panes.clear();
        }
        self.stamps.prepare_for(placement.pitch);

        let font = ui.theme.font(Style::Small);
        let painter = PanePainter { block, bare: &bare, ruling: &ruling, font };
        let crossings = goban::crossings(placement, scene, pointing);
        let contents = deal_out(crossings, placement, block.whole);
        self.panes.resize_with(contents.len(), || None);
        for (slot, (place, crossings)) in self.panes.iter_mut().zip(contents) {
            slot.take_if(|pane| pane.crossings != crossings);
            let pane = slot.get_or_insert_with(|| {
                let pixels = Rc::new(painter.paint(place, &crossings, &mut self.stamps));
                Pane { crossings, pixels }
            });
            ui.frame.surface(pane.pixels.clone(), place.origin());
        }
        self.ruling = Some(ruling);
    }

    fn bare_block(&mut self, block: Block) -> Rc<Pixels> {
        if let Some((painted, pixels)) = &self.bare
            && *painted == block
        {
            return pixels.clone();
        }
        let Block { whole, wood, front, ground } = block;
        let pixels = woodwork::block(whole.size(), within(wood, whole), front, ground);
        self.bare = Some((block, pixels.clone()));
        self.panes.clear();
        pixels
    }
}

/// The place of each pane of `whole`, with the crossings that show in it or cast a shadow on it.
fn deal_out(
    crossings: Vec<Crossing>,
    placement: Placement,
    whole: Rect,
) -> Vec<(Rect, Vec<Crossing>)> {
    let columns = (whole.width + PANE_SIDE - 1) / PANE_SIDE;
    let rows = (whole.height + PANE_SIDE - 1) / PANE_SIDE;
    let mut panes = Vec::new();
    for index in 0..rows * columns {
        let corner = whole.origin() + Point::new(index % columns, index / columns) * PANE_SIDE;
        panes.push((Rect::at(corner, Size::square(PANE_SIDE)).intersect(whole), Vec::new()));
    }
    let reach = woodwork::shadow_reach(placement.pitch);
    for crossing in crossings {
        let touched = placement.tile(crossing.spot).inset(-reach, -reach).intersect(whole);
        let touched = within(touched, whole);
        for row in touched.y / PANE_SIDE..=(touched.bottom() - 1) / PANE_SIDE {
            for column in touched.x / PANE_SIDE..=(touched.right() - 1) / PANE_SIDE {
                panes[(row * columns + column) as usize].1.push(crossing.clone());
            }
        }
    }
    panes
}

/// Measured from the corner of `outer`.
fn within(rect: Rect, outer: Rect) -> Rect {
    rect.shifted(-outer.x, -outer.y)
}

fn cut_out(pixels: &Pixels, part: Rect) -> Pixels {
    let mut cutting = Pixels::new(part.size(), Color::BLACK);
    cutting.copy(part.size().into(), pixels, part.origin());
    cutting
}

/// Its rectangles are places in the window.
struct PanePainter<'a> {
    block: Block,
    bare: &'a Pixels,
    ruling: &'a Ruling,
    font: Font,
}

impl PanePainter<'_> {
    fn paint(&self, place: Rect, crossings: &[Crossing], stamps: &mut Stamps) -> Pixels {
        let mut pixels = cut_out(self.bare, within(place, self.block.whole));
        self.paint_lines(&mut pixels, place, crossings);
        self.paint_coordinates(&mut pixels, place);
        let field = self.field().intersect(place);
        let is_bare = crossings.is_empty() && self.ruling.arrows.is_empty();
        if !field.is_empty() && !is_bare {
            let mut part = cut_out(&pixels, within(field, place));
            self.paint_crossings(&mut part, field, crossings, stamps);
            pixels.copy(within(field, place), &part, Point::ZERO);
        }
        pixels
    }

    /// Where stones show. Their shadows reach into the margin, except where the view cuts a tile.
    fn field(&self) -> Rect {
        let Placement { pitch, board, view } = self.ruling.placement;
        let reach = |edge: i32, board_start: i32| {
            if (edge - board_start) % pitch == 0 { woodwork::shadow_reach(pitch) } else { 0 }
        };
        let left = view.x - reach(view.x, board.x);
        let top = view.y - reach(view.y, board.y);
        let right = view.right() + reach(view.right(), board.x);
        let bottom = view.bottom() + reach(view.bottom(), board.y);
        Rect::new(left, top, right - left, bottom - top).intersect(self.block.wood)
    }

    fn paint_lines(&self, pixels: &mut Pixels, place: Rect, crossings: &[Crossing]) {
        let placement = self.ruling.placement;
        let seen = placement.view.intersect(place);
        if seen.is_empty() {
            return;
        }
        let ink = if placement.pitch < LEAST_PITCH_FOR_DETAIL { PALE_INK } else { INK };
        for line in goban::lines(Placement { view: seen, ..placement }) {
            pixels.fill(within(line.intersect(seen), place), ink);
        }
        for crossing in crossings {
            if crossing.tile.hides_lines() {
                let margin = placement.pitch * 18 / 100;
                let gap = placement.tile(crossing.spot).inset(margin, margin).intersect(seen);
                pixels.copy(within(gap, place), self.bare, within(gap, self.block.whole).origin());
            }
        }
    }

    fn paint_coordinates(&self, pixels: &mut Pixels, place: Rect) {
        let font = &self.font;
        for (name, label) in &self.ruling.coordinates {
            if !label.inset(-label.width, -label.height).intersect(place).is_empty() {
                let text = label.centred(Size::new(font.width(name), font.height()));
                let pen = within(text, place).origin() + Point::new(0, font.ascent());
                font.paint(name, pixels, pen, INK);
            }
        }
    }

    fn paint_crossings(
        &self,
        pixels: &mut Pixels,
        place: Rect,
        crossings: &[Crossing],
        stamps: &mut Stamps,
    ) {
        let placement = self.ruling.placement;
        let has_detail = placement.pitch >= LEAST_PITCH_FOR_DETAIL;
        let mut press = |motif: Motif, spot: Spot| {
            let stamp = stamps.get(motif);
            let target = within(placement.tile(spot), place).centred(stamp.size());
            stamp.press(pixels, target.origin());
        };
        // A shadow falls on the wood, and never on a neighbour.
        for &Crossing { spot, tile, .. } in crossings {
            if tile.is_star && !tile.hides_lines() {
                press(Motif::Star, spot);
            }
            if tile.stone.is_some() {
                press(Motif::Shadow, spot);
            }
        }
        for &Crossing { spot, tile, ref text } in crossings {
            if let Some(ghost) = tile.ghost {
                press(Motif::Ghost(ghost), spot);
            }
            if let Some(stone) = tile.stone {
                let has_grain = has_detail && stone == Stone::White;
                let turn = if has_grain { spot.row * 3 + spot.column * 5 } else { 0 };
                press(Motif::Stone { stone, turn: turn % woodwork::TURNS }, spot);
            }
            let Tile { stone, mark, is_last, has_cursor, .. } = tile;
            if mark.is_some() || is_last || has_cursor {
                let marked = Tile { stone, mark, is_last, has_cursor, ..Tile::default() };
                press(Motif::Marks(marked, text.clone()), spot);
            }
        }
        for arrow in &self.ruling.arrows {
            if let Some(arrow) = arrow.mapped(|corner| Some(corner - place.origin().as_vec2())) {
                arrow.paint(pixels, true);
            }
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Motif {
    Star,
    Shadow,
    Ghost(Stone),
    Stone { stone: Stone, turn: usize },
    Marks(Tile, String),
}

/// Those that have been needed at one pitch.
#[derive(Default)]
struct Stamps {
    pitch: i32,
    made: HashMap<Motif, Stamp>,
}

impl Stamps {
    fn prepare_for(&mut self, pitch: i32) {
        let pixels = self.made.len() * Size::square(pitch).area();
        if pitch != self.pitch || pixels > MOST_STAMP_PIXELS {
            *self = Self { pitch, made: HashMap::new() };
        }
    }

    fn get(&mut self, motif: Motif) -> &Stamp {
        let pitch = self.pitch;
        let size = Size::square(pitch);
        self.made.entry(motif).or_insert_with_key(|motif| match *motif {
            Motif::Star => Stamp::new(|ground| {
                let mut canvas = Canvas::new(size, ground);
                tile::paint_star(&mut canvas, pitch, INK);
                canvas.finish()
            }),
            Motif::Shadow => woodwork::shadow(pitch),
            Motif::Ghost(stone) => woodwork::stone(stone, pitch, 0, GHOST_OPACITY),
            Motif::Stone { stone, turn } => woodwork::stone(stone, pitch, turn, 1.0),
            Motif::Marks(tile, ref text) => Stamp::new(|ground| {
                let mut canvas = Canvas::new(size, ground);
                tile.paint_marks(&mut canvas, size.into());
                let mut pixels = canvas.finish();
                tile.paint_text(&mut pixels, text);
                pixels
            }),
        })
    }
}
