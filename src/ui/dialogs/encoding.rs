//! Asks in which encoding a file is, and shows a line of it in each.

use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::Label;
use crate::ui::{Align, Answer, Form, Prompt, Room, Scroll, Style, Ui};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, ISO_8859_2, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1257,
};

const ENCODINGS: [&Encoding; 12] = [
    WINDOWS_1252,
    WINDOWS_1250,
    ISO_8859_2,
    WINDOWS_1257,
    WINDOWS_1251,
    KOI8_R,
    IBM866,
    SHIFT_JIS,
    GBK,
    BIG5,
    EUC_KR,
    UTF_8,
];
const LIST: Room = Room::for_list(ENCODINGS.len()).wide(620, 500);

pub struct EncodingChoice {
    sample: Vec<u8>,
    selected: usize,
    scroll: Scroll,
}

impl EncodingChoice {
    pub fn new(sample: Vec<u8>) -> Self {
        Self { sample, selected: 0, scroll: Scroll::default() }
    }
}

impl Prompt for EncodingChoice {
    type Value = &'static Encoding;

    const TITLE: Label = Label("encoding-title");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<&'static Encoding>> {
        let mut form = Form::begin(ui);
        form.message(&tr!("encoding-heading"), &tr!("encoding-advice"));
        let place = form.stretching(LIST);
        let draw = |ui: &mut Ui<'_>, index: usize, mut row: Rect| {
            let encoding = ENCODINGS[index];
            let (sample, _) = encoding.decode_without_bom_handling(&self.sample);
            let name = row.cut_left(place.width / 4);
            ui.text(name, Style::Body, Align::Left, encoding.name());
            ui.cut_text(row, Style::Body, &printable(&sample));
        };
        let count = ENCODINGS.len();
        let pick =
            form.ui.drawn_list(place, &mut self.scroll, [count, 1], Some(self.selected), draw);
        if let Some(pick) = pick {
            self.selected = pick.index;
        }
        form.end(&tr!("command-open"), Ok(ENCODINGS[self.selected]))
    }
}
