//! Paints one card, flat or part way through a turn.

use super::motion::Pose;
use crate::gfx::{Canvas, Color, Picture, Point, Rect, Size};
use crate::pexeso::rules::Face;
use crate::pexeso::session::play::Look;
use crate::pexeso::sets::{ANSWER_BACK, PictureSet};
use crate::ui::{Panel, SPEAKER_ICON, Sprite, Swatch, Ui};
use std::rc::Rc;

pub const CARDBOARD: Color = Color(0xfffdf7);
/// A turning card is this many upright strips of its sprite, so a turn sends no new pixels.
const TURNING_STRIPS: i32 = 14;

/// The measures of all cards whose pictures have one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardShape {
    picture: Size,
    /// The bare cardboard around the picture, and the depth of the shadow below it.
    rim: i32,
    pub gap: i32,
    /// With none, each card's words are as large as they can be.
    word_size: Option<i32>,
}

impl CardShape {
    pub fn around(picture: Size) -> Self {
        let side = picture.width.min(picture.height);
        Self { picture, rim: (side + 12) / 28, gap: (side / 9).clamp(1, 24), word_size: None }
    }

    pub fn with_word_size(self, word_size: Option<i32>) -> Self {
        Self { word_size, ..self }
    }

    /// The largest shape, up to pictures of `limit`, at which so many cards fit into `room`.
    pub fn fitting(limit: Size, cards: Size, room: Size) -> Self {
        let longest = limit.width.max(limit.height);
        let shape = |side: i32| Self::around(limit.scaled(side as f32 / longest as f32));
        let start = longest.min(room.width.max(room.height));
        (1..=start)
            .rev()
            .map(shape)
            .find(|shape| shape.spread(cards).factor_to_fit(room) >= 1.0)
            .unwrap_or(shape(1))
    }

    pub fn size(self) -> Size {
        Size::new(self.picture.width + 2 * self.rim, self.picture.height + 3 * self.rim)
    }

    /// From one card to the next, across and down.
    pub fn pitch(self) -> Size {
        Size::new(self.size().width + self.gap, self.size().height + self.gap)
    }

    /// The room for so many columns and rows, with half a gap all round.
    pub fn spread(self, cards: Size) -> Size {
        Size::new(cards.width * self.pitch().width, cards.height * self.pitch().height)
    }

    /// The card in a `column` and `row` of a spread that starts at `origin`.
    pub fn rect(self, origin: Point, column: usize, row: usize) -> Rect {
        let corner =
            Point::new(column as i32 * self.pitch().width, row as i32 * self.pitch().height);
        Rect::at(origin + corner, self.pitch()).centred(self.size())
    }

    pub fn radius(self) -> i32 {
        self.picture.width.min(self.picture.height) / 9
    }

    /// Draws the card at `rect` with a share of its `width` showing.
    pub fn draw(
        self,
        ui: &mut Ui<'_>,
        rect: Rect,
        set: &Rc<PictureSet>,
        Pose { look, width }: Pose,
    ) {
        if look == Look::Gone {
            // The hollow helps to remember the cards around it.
            let hollow = Panel::plain(ui.swatch.shaded(0.07), self.radius());
            return ui.panel(rect.inset(self.rim, self.rim), hollow);
        }
        let sprite = self.sprite(ui, set, look);
        let seen = (rect.width as f32 * width).round() as i32;
        let target = rect.centred(Size::new(seen, rect.height));
        let strips = if seen == rect.width { 1 } else { TURNING_STRIPS.min(seen) };
        for index in 0..strips {
            let strip = target.column(index as usize, strips as usize, 0);
            // The outer strips keep the card's edges, and the lost columns are spread between.
            let skipped = (rect.width - seen) * index / (strips - 1).max(1);
            ui.frame.sprite_part(&sprite, Point::new(target.x - skipped, rect.y), strip);
        }
    }

    /// Covers the words of a card whose sound can be heard.
    pub fn cover_with_speaker(self, ui: &mut Ui<'_>, rect: Rect, [paper, ink]: [Color; 2]) {
        let window = Rect { height: rect.height - self.rim, ..rect }
            .inset(self.rim, self.rim)
            .inset(self.radius() / 3, self.radius() / 3);
        ui.frame.fill(window, paper);
        ui.on(Swatch { ground: paper, ink }, |ui| {
            ui.icon(
                window.centred(Size::square(window.width.min(window.height) * 2 / 3)),
                SPEAKER_ICON,
            )
        });
    }

    fn sprite(self, ui: &Ui<'_>, set: &Rc<PictureSet>, look: Look) -> Sprite {
        let key = (&set.origin, set.edition, look, self);
        let set = set.clone();
        let ground = ui.swatch.ground;
        let badge = ui.theme.primary;
        ui.sprite(key, self.size(), move |canvas, mut card| {
            card.cut_bottom(self.rim);
            canvas.veil(card.shifted(0, self.rim), self.radius(), Color::BLACK, 0.28);
            canvas.rounded(card, self.radius(), CARDBOARD);
            let window = card.inset(self.rim, self.rim);
            let radius = self.radius() - self.rim;
            match look {
                Look::Face(face) | Look::Won(face) => {
                    let lettered = self.word_size.and_then(|size| set.faces[face].lettered(size));
                    match lettered.as_ref().map_or_else(|| set.faces[face].picture(), Ok) {
                        Ok(picture) => canvas.picture(window, radius, picture),
                        Err(_) => stand_in(canvas, window, face, badge.ground),
                    }
                }
                Look::OtherBack => canvas.picture(window, radius, &Picture::built_in(ANSWER_BACK)),
                Look::Back | Look::Gone => canvas.picture(window, radius, &set.back),
            }
            if let Look::Won(_) = look {
                canvas.veil(card, self.radius(), ground, 0.3);
                let side = card.width.min(card.height) * 3 / 10;
                let mark = card.inset(self.rim, self.rim).cut_top(side).cut_right(side);
                canvas.rounded(mark, side, badge.ink);
                canvas.tick(mark, badge.ground);
            }
        })
    }
}

/// Dots that spell the face's number, for a picture that proves damaged in the middle of a game.
fn stand_in(canvas: &mut Canvas, window: Rect, face: Face, color: Color) {
    let side = window.width.min(window.height) / 4;
    for bit in (0..16).filter(|bit| (face + 1) >> bit & 1 == 1) {
        let cell = Rect::new(window.x + bit % 4 * side, window.y + bit / 4 * side, side, side);
        canvas.rounded(cell.inset(1, 1), side, color);
    }
}
