//! One card in the set editor: its picture, which is dragged and zoomed to crop it, and its words.

use super::card::CARDBOARD;
use crate::gfx::{Framing, Picture, Point, Rect, Size};
use crate::pexeso::sets::draft::{MAX_CELL_LETTERS, Side};
use crate::ui::{Align, Key, Panel, Style, TextField, Thumbnail, Ui};

const ZOOM_STEP: i32 = 20;
const MOST_ZOOM: i32 = 400;
/// In thousandths of the card.
const ARROW_STEP: i32 = 40;
const BUTTON_GAP: i32 = 6;

#[derive(Default)]
pub struct CardEditor {
    text: Option<TextField>,
    /// Where the pointer last was in a drag.
    grip: Point,
}

/// `kind` is 0 for a question and 1 for an answer. A photo's card is bare until it has been read.
pub fn draw(ui: &mut Ui<'_>, rect: Rect, side: &Side, kind: usize, photo: Option<Thumbnail>) {
    let side = side.clone();
    let file = side.file.as_ref().map(|file| file.path.clone());
    let number = photo.as_ref().map(|photo| photo.number);
    let look = ("draft", file, number, side.text.clone(), side.framing, kind);
    ui.drawing(look, rect, move |canvas, whole| {
        canvas.rounded(whole, whole.width / 12, CARDBOARD);
        let picture = match &photo {
            Some(photo) => Some(photo.picture.framed(side.framing, whole.width.max(1))),
            None if side.photo().is_some() => None,
            None => side.word_card(kind),
        };
        if let Some(picture) = picture {
            canvas.picture(whole, whole.width / 12, &picture);
        }
    });
}

pub fn draw_built_in(ui: &mut Ui<'_>, rect: Rect, svg: &'static str) {
    ui.drawing(("back", svg), rect, move |canvas, whole| {
        canvas.picture(whole, whole.width / 12, &Picture::built_in(svg))
    });
}

/// The card, and the rows under it.
pub struct Places {
    card: Rect,
    pub words: Rect,
    tools: Rect,
    files: Rect,
}

impl Places {
    pub fn of(ui: &Ui<'_>, mut area: Rect) -> Self {
        let files = ui.cut_button_row(&mut area);
        let tools = ui.cut_button_row(&mut area);
        let words = ui.cut_button_row(&mut area);
        let card = area.centred(Size::square(area.width.min(area.height)));
        Self { card, words, tools, files }
    }
}

impl CardEditor {
    /// Returns whether the field has the keyboard.
    pub fn show_words(&mut self, ui: &mut Ui<'_>, area: Rect, text: &mut String) -> bool {
        self.text.take_if(|field| field.text() != text);
        let field = self.text.get_or_insert_with(|| TextField::new(text, MAX_CELL_LETTERS));
        let words = Places::of(ui, area).words;
        let has_focus = ui.has_focus_next();
        ui.text_field(words, field);
        field.text().clone_into(text);
        has_focus
    }

    /// `blank` fills a card that has nothing. Returns whether the user asks to choose a file.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        side: &mut Side,
        kind: usize,
        blank: Option<&'static str>,
        photo: Option<Thumbnail>,
    ) -> bool {
        let Places { card, tools, files, .. } = Places::of(ui, area);
        if side.photo().is_some() {
            let framing = self.frame(ui, card, tools, side.framing);
            side.framing = photo.as_ref().map_or(framing, |photo| photo.picture.holding(framing));
        }
        match blank {
            Some(svg) if side.is_empty() => draw_built_in(ui, card, svg),
            _ if side.is_empty() => {
                let hollow = ui.swatch.shaded(0.07);
                ui.panel(card, Panel::plain(hollow, card.width / 12));
                let advice = tr!("editor-empty");
                let width = card.width - ui.px(20);
                let height = ui.paragraph_height(Style::Small, &advice, width).min(card.height);
                let place = card.centred(Size::new(width, height));
                ui.on(hollow.quiet(), |ui| {
                    ui.paragraph(place, Style::Small, Align::Centre, &advice)
                });
            }
            _ => draw(ui, card, side, kind, photo),
        }
        let asks = ui.button(files.column(0, 2, ui.px(BUTTON_GAP)), &tr!("editor-file"));
        if ui.command_button(
            files.column(1, 2, ui.px(BUTTON_GAP)),
            Style::Body,
            &tr!("card-editor-clear"),
            !side.is_empty(),
        ) {
            *side = Side::default();
        }
        asks
    }

    fn frame(&mut self, ui: &mut Ui<'_>, card: Rect, tools: Rect, mut framing: Framing) -> Framing {
        let touch = ui.touch_and_focus(card);
        if touch.shows_focus {
            ui.focus_ring(card.inset(-ui.px(4), -ui.px(4)));
        }
        if let Some(at) = touch.press {
            self.grip = at;
        }
        let step = ui.take_focused_key(touch, Key::direction);
        let mut moved = Point::default();
        if let Some(at) = touch.drag {
            moved = (self.grip - at) * 1000 / card.width.max(1);
            self.grip = at;
        } else if let Some(step) = step {
            moved = -step * ARROW_STEP;
        }
        framing.shift[0] += moved.x;
        framing.shift[1] += moved.y;

        let gap = ui.px(BUTTON_GAP);
        let turns = ui.button(tools.column(0, 3, gap), "↻");
        let mut zoom_steps = -touch.wheel;
        let can_widen = framing.zoom > 0;
        if ui.command_button(tools.column(1, 3, gap), Style::Body, "−", can_widen) {
            zoom_steps -= 1;
        }
        if ui.button(tools.column(2, 3, gap), "+") {
            zoom_steps += 1;
        }
        zoom_steps += ui.take_focused_key(touch, zoom_step).unwrap_or(0);
        let zoom = (framing.zoom + ZOOM_STEP * zoom_steps).clamp(0, MOST_ZOOM);
        // What is in the middle stays there.
        let [x, y] = framing.shift.map(|shift| shift * (100 + zoom) / (100 + framing.zoom));
        if turns {
            Framing { turns: (framing.turns + 1) % 4, zoom, shift: [-y, x] }
        } else {
            Framing { zoom, shift: [x, y], ..framing }
        }
    }
}

fn zoom_step(key: Key) -> Option<i32> {
    match key {
        Key::Char('+') => Some(1),
        Key::Char('-') => Some(-1),
        _ => None,
    }
}
