//! The score so far: a plot against the band of pure chance, and the run of hits and misses.

use super::verdict::SUREST_TOLD;
use crate::flip::rules::Game;
use crate::gfx::{Canvas, Rect, Size};
use crate::ui::{Align, Panel, Style, Ui};
use std::rc::Rc;

const MARK_WIDTH: i32 = 29;
const DISC_SIDE: i32 = 24;
/// The height of the words above and below the plot.
const LEGEND_HEIGHT: i32 = 18;
pub const RUN_HEIGHT: i32 = 96;

pub fn score(game: &Game) -> String {
    tr!("flip-score", score = game.score(), done = game.flips().len())
}

/// The `band` is in standard deviations.
pub fn plot(ui: &mut Ui<'_>, area: Rect, game: &Game, band: f32) {
    let paper = ui.theme.paper;
    ui.panel(area, Panel::plain(paper, ui.px(10)));
    ui.on(paper, |ui| {
        let mut body = area.inset(ui.px(16), ui.px(10));

        ui.text(body.cut_top(ui.px(40)), Style::Banner, Align::Centre, &score(game));
        ui.on(paper.quiet(), |ui| {
            ui.text(body.cut_bottom(ui.px(22)), Style::Small, Align::Centre, &tr!("flip-band"));
            ui.text(
                body.cut_top(ui.px(LEGEND_HEIGHT)),
                Style::Small,
                Align::Left,
                &tr!("flip-above"),
            );
            ui.text(
                body.cut_bottom(ui.px(LEGEND_HEIGHT)),
                Style::Small,
                Align::Left,
                &tr!("flip-below"),
            );
        });
        if ui.is_drawing && !body.is_empty() {
            ui.frame.surface(Rc::new(curve(ui, body.size(), game, band).finish()), body.origin());
        }
    });
}

fn curve(ui: &Ui<'_>, size: Size, game: &Game, band: f32) -> Canvas {
    let mut lead: f32 = 0.0;
    let mut leads = vec![lead];
    for flip in game.flips() {
        lead += if flip.is_hit() { 1.0 } else { -1.0 };
        leads.push(lead);
    }
    let length = game.rules().flips as f32;
    let paper = ui.swatch;
    // The scale grows in steps, so that the picture does not shift with every flip.
    let step = 1.15 * band * length.sqrt();
    let greatest_lead = leads.iter().map(|lead| lead.abs()).fold(1.0, f32::max);
    let reach = step * (greatest_lead / step).ceil();
    let mut canvas = Canvas::new(size, paper.ground);
    let dot = ui.px(5);
    let inside = Rect::from(size).inset(dot, dot);
    for x in 0..inside.width {
        let half = band * (length * (x + 1) as f32 / inside.width as f32).sqrt() / reach
            * inside.height as f32
            / 2.0;
        canvas.block(
            Rect::new(inside.x + x, inside.centre().y, 1, 0).inset(0, -(half as i32)),
            paper.shade(0.13),
        );
    }
    canvas.block(Rect { y: inside.centre().y, height: ui.px(1), ..inside }, paper.shade(0.4));
    let points: Vec<(f32, f32)> = leads
        .iter()
        .enumerate()
        .map(|(flip, lead)| (flip as f32 / length, 0.5 - lead / reach / 2.0))
        .collect();
    let ink = ui.theme.focus_on(paper.ground);
    let thickness = |pixels: i32| pixels as f32 / inside.height.max(1) as f32;
    canvas.line(inside, &points, thickness(ui.px(3)), ink);
    canvas.line(inside, &[points[points.len() - 1]; 2], thickness(2 * dot), ink);
    canvas
}

/// The latest rows of guesses, each with a tick or a cross. At the end, those at which the coin was
/// surest stand on white.
pub fn run(ui: &mut Ui<'_>, area: Rect, game: &Game) {
    let surest = if game.is_over() { game.surest(SUREST_TOLD) } else { Vec::new() };
    let columns = (area.width / ui.px(MARK_WIDTH)).clamp(1, 25) as usize;
    let first = (game.flips().len().div_ceil(columns)).saturating_sub(2) * columns;
    for place in (0..2 * columns).filter(|place| first + place < game.rules().flips as usize) {
        let row = Rect {
            y: area.y + (place / columns) as i32 * area.height / 2,
            height: area.height / 2,
            ..area
        };
        let mut cell = row.column(place % columns, columns, 0);
        let flip = game.flips().get(first + place);
        let is_surest = surest.iter().any(|&(index, _)| index == first + place);
        let disc = cell.cut_top(ui.px(DISC_SIDE)).centred(Size::square(ui.px(DISC_SIDE)));
        mark(ui, disc, flip.map(|flip| flip.is_hit()));
        if place == 0 {
            ui.preload(|ui| {
                mark(ui, disc, Some(true));
                mark(ui, disc, Some(false));
            });
        }
        if let Some(flip) = flip {
            let letter = cell.cut_top(ui.px(20)).centred(Size::square(ui.px(18)));
            let swatch = if is_surest { ui.theme.paper } else { ui.swatch };
            if is_surest {
                ui.panel(letter, Panel::plain(swatch, ui.px(4)));
            }
            ui.on(swatch, |ui| {
                ui.text(
                    letter,
                    Style::Small,
                    Align::Centre,
                    &super::sides::letter(flip.guess).to_string(),
                )
            });
        }
    }
}

fn mark(ui: &mut Ui<'_>, disc: Rect, is_hit: Option<bool>) {
    const CROSS: [(f32, f32); 5] =
        [(0.32, 0.32), (0.68, 0.68), (0.5, 0.5), (0.68, 0.32), (0.32, 0.68)];
    let felt = ui.swatch;
    let accent = ui.theme.accent;
    ui.drawing(("flip", is_hit, felt), disc, move |canvas, whole| {
        canvas.rounded(
            whole,
            whole.width,
            if is_hit == Some(true) { accent.ground } else { felt.shade(0.1) },
        );
        match is_hit {
            Some(true) => canvas.tick(whole, accent.ink),
            Some(false) => canvas.line(whole, &CROSS, 0.1, felt.ink),
            None => {}
        }
    });
}
