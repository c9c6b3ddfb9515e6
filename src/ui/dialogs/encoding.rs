//! Asks in which encoding a file is, and shows a line of it in each.

use super::footer::Answer;
use crate::files::printable;
use crate::gfx::Size;
use crate::messages::Label;
use crate::ui::{Scroll, Style, Ui, WindowSpec};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, ISO_8859_2, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1257,
};
use std::path::{Path, PathBuf};

pub const WINDOW: WindowSpec =
    WindowSpec::new(Label("encoding-title"), Size::new(660, 500), Size::new(500, 340));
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
/// So many bytes are shown before the first doubtful one, and in all.
const LEAD: usize = 12;
const SAMPLE: usize = 100;

pub struct EncodingChoice {
    pub path: PathBuf,
    sample: Vec<u8>,
    selected: usize,
    scroll: Scroll,
}

impl EncodingChoice {
    pub fn new(path: &Path, bytes: &[u8]) -> Self {
        let doubtful = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        let lead = bytes[..doubtful]
            .iter()
            .rev()
            .take(LEAD)
            .take_while(|byte| !byte.is_ascii_control())
            .count();
        let sample = bytes[doubtful - lead..]
            .iter()
            .copied()
            .take(SAMPLE)
            .take_while(|byte| !byte.is_ascii_control())
            .collect();
        Self { path: path.to_owned(), sample, selected: 0, scroll: Scroll::default() }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<&'static Encoding>> {
        let (mut body, footer) = ui.dialog_areas();
        ui.message(body.cut_top(ui.px(84)), &tr!("encoding-heading"), &tr!("encoding-advice"));
        let pick = ui.drawn_list(
            body,
            &mut self.scroll,
            [ENCODINGS.len(), 1],
            Some(self.selected),
            |ui, index, face| {
                let sample =
                    printable(&ENCODINGS[index].decode_without_bom_handling(&self.sample).0);
                ui.cells(face, Style::Body, &[1, 3], &[ENCODINGS[index].name().to_owned(), sample]);
            },
        );
        self.selected = pick.map_or(self.selected, |pick| pick.index);
        ui.dialog_footer(footer, &tr!("command-open"), Ok(ENCODINGS[self.selected]))
    }
}
