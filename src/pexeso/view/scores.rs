//! A button for each player, with the score and whose turn it is.

use super::pile;
use super::words::shown_name;
use crate::gfx::{Rect, Size};
use crate::pexeso::rules::Face;
use crate::pexeso::rules::game::Phase;
use crate::pexeso::session::contest::Contest;
use crate::pexeso::sets::PictureSet;
use crate::ui::{Align, Style, Swatch, Theme, Ui};
use std::rc::Rc;

const ROW_HEIGHT: i32 = 48;
const GAP: i32 = 10;
const WIDEST: i32 = 250;
const NARROWEST: i32 = 170;
const MAX_ROWS: usize = 3;
const PILED_CARD: i32 = 32;

pub fn height(theme: &Theme, width: i32, players: usize) -> i32 {
    players.div_ceil(columns(theme, width, players)) as i32 * (theme.px(ROW_HEIGHT) + theme.px(GAP))
        + theme.px(2)
}

/// As many columns as fit, evened out over the rows.
fn columns(theme: &Theme, width: i32, players: usize) -> usize {
    let fitting = (width / theme.px(NARROWEST + GAP)).max(1) as usize;
    players.div_ceil(players.div_ceil(fitting).min(MAX_ROWS))
}

/// Returns the player whom the user would give the turn to.
pub fn show(
    ui: &mut Ui<'_>,
    mut area: Rect,
    contest: &Contest,
    set: &Rc<PictureSet>,
) -> Option<usize> {
    let game = contest.game();
    let gap = ui.px(GAP);
    let columns = columns(ui.theme, area.width, game.scores().len());
    let width = (area.width - 2 * gap).min(columns as i32 * (ui.px(WIDEST) + gap) - gap);
    let marked = if game.phase() == Phase::Over { game.leaders() } else { vec![game.turn()] };
    let mut chosen = None;
    area.cut_top(ui.px(2));
    for (row, scores) in game.scores().chunks(columns).enumerate() {
        area.cut_top(gap);
        let strip = area.cut_top(ui.px(ROW_HEIGHT));
        for (column, score) in scores.iter().enumerate() {
            let player = row * columns + column;
            let rect = strip.centred(Size::new(width, strip.height)).column(column, columns, gap);
            let name = shown_name(contest.name(player));
            let portrait = contest.settings().portrait(player);
            let won = contest.pile(player);
            let badge = Badge { name: &name, portrait, pairs: score.pairs, won: &won, set };
            let is_marked = marked.contains(&player);
            let other = swatch(ui, !is_marked);
            let inside = rect.inset(ui.px(6), ui.px(3));
            ui.preload(|ui| ui.on(other, |ui| draw_badge(ui, inside, badge, !is_marked)));
            let own = swatch(ui, is_marked);
            let draw = |ui: &mut Ui<'_>, room: Rect| draw_badge(ui, room, badge, is_marked);
            if ui.custom_button(rect, own, own.shade(0.2), draw) {
                chosen = Some(player);
            }
        }
    }
    chosen
}

fn swatch(ui: &Ui<'_>, is_marked: bool) -> Swatch {
    if is_marked { ui.theme.accent } else { ui.swatch.shaded(0.1) }
}

/// What a player's button shows.
#[derive(Clone, Copy)]
struct Badge<'a> {
    name: &'a str,
    portrait: usize,
    pairs: usize,
    won: &'a [Face],
    set: &'a Rc<PictureSet>,
}

fn draw_badge(ui: &mut Ui<'_>, mut face: Rect, badge: Badge<'_>, is_marked: bool) {
    let Badge { name, portrait, pairs, won, set } = badge;
    let is_roomy = face.width > ui.px(130);
    let pointer = face.cut_left(if is_roomy { ui.px(20) } else { 0 });
    if is_marked && is_roomy {
        let ink = ui.swatch.ink;
        let arrow = pointer.centred(Size::square(ui.px(14)));
        ui.drawing(("turn", ink), arrow, move |canvas, whole| {
            canvas.line(whole, &[(0.3, 0.15), (0.65, 0.5), (0.3, 0.85)], 0.2, ink)
        });
    }
    if is_roomy {
        ui.face(face.cut_left(face.height), portrait);
        face.cut_left(ui.px(8));
    }
    face.cut_right(if is_roomy { ui.px(6) } else { 0 });
    let score = pairs.to_string();
    let place = face.cut_right(ui.text_width(Style::Heading, &score) + ui.px(6));
    ui.text(place, Style::Heading, Align::Right, &score);
    if is_roomy && !won.is_empty() {
        let area = cut_room_for_pile(ui, &mut face, name, won.len());
        pile::draw(ui, area, set, won);
    }
    ui.text(face, if is_marked { Style::Strong } else { Style::Body }, Align::Left, name);
}

/// The pile lies between the face and the name, or under a name that leaves it no room.
fn cut_room_for_pile(ui: &Ui<'_>, room: &mut Rect, name: &str, cards: usize) -> Rect {
    let side = ui.px(PILED_CARD).min(room.height);
    let gap = ui.px(6);
    let spare = room.width - ui.text_width(Style::Strong, name) - gap;
    if spare < pile::width(ui, cards.min(3), side) {
        return room.cut_bottom(room.height / 2);
    }
    let width = pile::width(ui, cards, side).min(spare);
    let area = room.cut_left(width).centred(Size::new(width, side));
    room.cut_left(gap);
    area
}
