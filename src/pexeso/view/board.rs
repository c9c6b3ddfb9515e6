//! The cards on the table, and choosing one by pointer or keyboard.

use super::card::CardShape;
use super::double_click::DoubleClicks;
use super::motion::Motion;
use crate::gfx::{Point, Rect, Size};
use crate::pexeso::rules::Grid;
use crate::pexeso::rules::game::Phase;
use crate::pexeso::rules::grid::Place;
use crate::pexeso::session::play::{Look, PexesoAction, PexesoHappening, PexesoSession};
use crate::pexeso::sets::{Content, Kind};
use crate::ui::{ANIMATION_STEP, Key, Panel, SessionAtSeat, Swatch, Ui};
use std::time::{Duration, Instant};

const TURNING: Duration = Duration::from_millis(200);
const MARGIN: i32 = 10;
const AISLE: i32 = 10;
/// The shorter side of a picture in a new window, whatever size its file states.
const NATURAL_SIDES: std::ops::RangeInclusive<i32> = 48..=160;

const LEAST_SIDE_FOR_WORDS: i32 = 108;

pub struct Board {
    fixed_picture: Option<Size>,
    cursor: Place,
    motions: Vec<Motion>,
    double_clicks: DoubleClicks,
    word_size: Option<i32>,
}

impl Board {
    pub fn new(fixed_picture: Option<Size>) -> Self {
        Self {
            fixed_picture,
            cursor: 0,
            motions: Vec::new(),
            double_clicks: DoubleClicks::default(),
            word_size: None,
        }
    }

    /// Turns the cards to match the game.
    pub fn hear(&mut self, happening: PexesoHappening, play: &SessionAtSeat<'_, PexesoSession>) {
        if happening == PexesoHappening::Dealt {
            let still = |place: Place| Motion::still(play.look(place), play.now);
            self.cursor = 0;
            self.word_size = play.set().word_size(play.contest().game().faces());
            self.motions = (0..play.grid().cards()).map(still).collect();
        }
        let length = play.wait().map_or(TURNING, |wait| wait.min(TURNING));
        for (place, motion) in self.motions.iter_mut().enumerate() {
            motion.aim(play.look(place), play.now, length);
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let end = self.motions.iter().map(Motion::end).max().filter(|&end| end > now)?;
        Some(end.min(now + ANIMATION_STEP))
    }

    /// Whether the game is over and its last pair has been seen.
    pub fn has_ended(&self, play: &SessionAtSeat<'_, PexesoSession>) -> bool {
        play.is_played_out() && play.lingering().is_none() && self.next_frame(play.now).is_none()
    }

    /// The room, in layout units, in which pictures have their own size.
    pub fn natural_size(&self, play: &PexesoSession) -> Size {
        let back = play.set().back.size();
        let side = back.width.min(back.height);
        let least = if play.set().kind == Kind::Pairs {
            LEAST_SIDE_FOR_WORDS
        } else {
            *NATURAL_SIDES.start()
        };
        let own = back.scaled(side.clamp(least, *NATURAL_SIDES.end()) as f32 / side as f32);
        let spread =
            CardShape::around(self.fixed_picture.unwrap_or(own)).spread(cards(play.grid()));
        Size::new(spread.width + 2 * MARGIN, spread.height + 2 * MARGIN)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        play: &SessionAtSeat<'_, PexesoSession>,
    ) -> Vec<PexesoAction> {
        let grid = play.grid();
        let game = play.contest().game();
        let spread = game.spread();
        // Halves that are whole columns or rows have an aisle between them.
        let aisle = match spread.answers {
            Some(_) if grid.columns().is_multiple_of(2) => Point::new(ui.px(AISLE), 0),
            Some(_) if grid.rows().is_multiple_of(2) => Point::new(0, ui.px(AISLE)),
            _ => Point::default(),
        };
        let room = area.inset(ui.px(MARGIN) + aisle.x, ui.px(MARGIN) + aisle.y);
        let back = play.set().back.size();
        let limit = self
            .fixed_picture
            .map_or(back.scaled(back.factor_to_fit(room.size())), |size| ui.theme.fixed_size(size));
        let shape =
            CardShape::fitting(limit, cards(grid), room.size()).with_word_size(self.word_size);
        let origin = room.centred(shape.spread(cards(grid))).origin();
        let rect_of = |place: Place| {
            let (row, column) = grid.row_and_column(place);
            let sign = if spread.has_answer_at(place) { 1 } else { -1 };
            shape.rect(origin, column, row).shifted(sign * aisle.x, sign * aisle.y)
        };
        // The gap counts for the nearest card, since small hands miss.
        let reach = (shape.gap + 1) / 2;
        let place_at = |point| {
            (0..grid.cards()).find(|&place| rect_of(place).inset(-reach, -reach).contains(point))
        };

        let mut touch = ui.touch_and_focus(area);
        let has_ended = self.has_ended(play);
        if let Some(step) = ui.take_key(Key::direction) {
            self.cursor = grid.step(self.cursor, step.x, step.y).unwrap_or(self.cursor);
            ui.focus(&mut touch);
        }
        let is_chosen_by_key =
            touch.has_focus && !has_ended && ui.pressed(&[Key::SPACE, Key::Enter]);

        let is_own_turn = play.own.seat.check_turn(play.contest().game().turn()).is_ok();
        let is_inviting = |&place: &Place| {
            is_own_turn
                && play.contest().would_turn(place)
                && self.motions[place].pose(play.now).look != Look::Gone
        };
        if let Some(place) = touch.hover.and_then(place_at).filter(is_inviting) {
            ring(ui, rect_of(place), shape, Ring::Pointer);
        }
        if touch.shows_focus && !has_ended {
            ring(ui, rect_of(self.cursor), shape, Ring::Cursor);
        }
        for place in 0..grid.cards() {
            let rect = rect_of(place);
            let pose = self.motions[place].pose(play.now);
            let is_picked = game.is_face_up() && game.is_up(place);
            if is_picked {
                ring(ui, rect, shape, Ring::Picked);
            }
            shape.draw(ui, rect, play.set(), pose);
            let Look::Face(face) = pose.look else { continue };
            let face = &play.set().faces[face];
            if face.content == Content::Sound && play.own.speaker.can_play(&face.path) {
                let width = (rect.width as f32 * pose.width) as i32;
                let seen = rect.centred(Size::new(width, rect.height));
                ui.clipped(seen, |ui| shape.cover_with_speaker(ui, rect, face.paper.1));
            }
            if is_picked {
                mark(ui, rect, matches!(game.phase(), Phase::Missed(..)));
            }
        }
        let by_pointer = touch.press.and_then(place_at);
        if touch.press.is_some() && by_pointer.is_none() && play.can_turn_back() {
            return vec![PexesoAction::TurnBack];
        }
        let touched = match by_pointer {
            Some(place) => self.double_clicks.touches(place, play.now),
            None if is_chosen_by_key => vec![self.cursor],
            None => Vec::new(),
        };
        touched.into_iter().map(PexesoAction::Touch).collect()
    }
}

fn cards(grid: Grid) -> Size {
    Size::new(grid.columns() as i32, grid.rows() as i32)
}

enum Ring {
    Pointer,
    Cursor,
    /// In a face-up game, where no card turns.
    Picked,
}

/// In the corner of a picked card, a dot, or a cross after a miss.
fn mark(ui: &mut Ui<'_>, card: Rect, is_miss: bool) {
    let side = card.width.min(card.height) / 4;
    let corner = card.inset(side / 5, side / 5).cut_top(side).cut_right(side);
    let Swatch { ground, ink } = ui.theme.accent;
    ui.drawing(("picked", is_miss, ground, ink), corner, move |canvas, whole| {
        canvas.block(whole, ground);
        if is_miss {
            canvas.line(whole, &[(0.25, 0.25), (0.75, 0.75)], 0.14, ink);
            canvas.line(whole, &[(0.75, 0.25), (0.25, 0.75)], 0.14, ink);
        } else {
            canvas.rounded(whole.inset(side / 3, side / 3), side, ink);
        }
    });
}

/// A thin ring for the pointer and a thick one for the keyboard, in the gap around a card.
fn ring(ui: &mut Ui<'_>, card: Rect, shape: CardShape, kind: Ring) {
    let reach = (shape.gap * 3 / 4).max(shape.gap.min(3));
    let (edge, edge_width) = match kind {
        Ring::Cursor => (ui.theme.focus_on(ui.swatch.ground), (reach * 2 / 3).max(reach.min(3))),
        Ring::Picked => (ui.theme.accent.ground, reach),
        Ring::Pointer => (ui.swatch.shade(0.65), (reach / 3).max(1)),
    };
    ui.panel(
        card.inset(-reach, -reach),
        Panel { swatch: ui.swatch, edge, edge_width, radius: shape.radius() + reach / 2 },
    );
}
