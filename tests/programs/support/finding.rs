//! Finds things in a window as a person would: controls by their labels, and the rest by its looks.

use super::lettering::Lettering;
use super::{Area, CONTROL, Desktop, FELT, Shot};
use x11rb::protocol::xproto::Window;
use xkeysym::Keysym;

/// A narrower patch of a control's colour is a radio button or a check box.
const LEAST_FIELD_WIDTH: usize = 40;
const GO_BOARD: u32 = 0xe2b873;

/// The lines of a Go board.
pub struct Crossings {
    top_left: (usize, usize),
    pitch: usize,
}

impl Crossings {
    pub fn at(&self, (row, column): (usize, usize)) -> (usize, usize) {
        (self.top_left.0 + column * self.pitch, self.top_left.1 + row * self.pitch)
    }
}

/// Whether a colour is one of the reds on the back of a card.
pub fn is_card_back(color: u32) -> bool {
    color >> 16 > 0xba && color >> 8 & 0xff < 0x62
}

impl Desktop {
    /// Waits for a label. Of several, it gives the last, as a dialog's buttons are at its foot.
    #[track_caller]
    pub fn label(&self, window: Window, words: &str) -> Area {
        let lettering = Lettering::new(words);
        self.locate(window, words, |shot| lettering.places(shot).pop())
    }

    #[track_caller]
    pub fn click_label(&self, window: Window, words: &str) {
        self.click(window, self.label(window, words).centre());
    }

    /// The fields to the right of the first label with these words, which may be under More options.
    #[track_caller]
    pub fn fields(&self, dialog: Window, words: &str) -> Vec<Area> {
        let label = Lettering::new(words);
        let more_options = Lettering::new("More options");
        let is_folded = self.locate(dialog, words, |shot| {
            if !label.places(shot).is_empty() {
                return Some(false);
            }
            more_options.places(shot).first().map(|_| true)
        });
        if is_folded {
            self.click_label(dialog, "More options");
        }
        self.locate(dialog, words, |shot| {
            let fields = fields_beside(shot, *label.places(shot).first()?);
            Some(fields).filter(|fields| !fields.is_empty())
        })
    }

    /// Gives a field the keyboard with all its text selected, and leaves the pointer on it.
    pub fn select_text(&self, dialog: Window, field: Area) {
        // A number field has its buttons in its right half.
        let (_, middle) = field.centre();
        self.click(dialog, (field.left + field.width / 3, middle));
        self.press(&[Keysym::Control_L, Keysym::a]);
    }

    /// Waits for so many red card backs, and gives their places row by row.
    #[track_caller]
    pub fn cards(&self, window: Window, count: usize) -> Vec<Area> {
        self.locate(window, "the cards", |shot| {
            Some(shot.patches(is_card_back)).filter(|cards| cards.len() == count)
        })
    }

    /// Waits for a square Go board with so many lines each way.
    #[track_caller]
    pub fn crossings(&self, window: Window, lines: usize) -> Crossings {
        // The first patch is the margin, and the others are the fields between the lines.
        let patches = self.locate(window, "the board", |shot| {
            Some(shot.patches_of(GO_BOARD)).filter(|patches| patches.len() > (lines - 1).pow(2))
        });
        let fields = &patches[1..];
        let mut lefts = Vec::from_iter(fields.iter().map(|field| field.left));
        lefts.sort_unstable();
        let pitch = (lefts[lefts.len() - 1] - lefts[0]) / (lines - 2);
        Crossings { top_left: (lefts[0], fields[0].top), pitch }
    }

    /// A place on the table where nothing lies.
    #[track_caller]
    pub fn bare_felt(&self, window: Window) -> (usize, usize) {
        self.locate(window, "the table", |shot| {
            let index = shot.pixels.iter().position(|&color| color == FELT)?;
            Some((index % shot.width, index / shot.width))
        })
    }
}

fn fields_beside(shot: &Shot, label: Area) -> Vec<Area> {
    let (_, middle) = label.centre();
    let mut fields = shot.patches_of(CONTROL);
    fields.retain(|field| field.left > label.left && field.rows().contains(&middle));
    fields.retain(|field| field.width >= LEAST_FIELD_WIDTH);
    fields.sort_by_key(|field| field.left);
    fields
}
