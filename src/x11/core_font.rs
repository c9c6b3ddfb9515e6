//! Reads a core X font's glyphs back from the server, so that it draws like any other font.

use super::Display;
use crate::gfx::{BitmapFont, Glyph, Rect};
use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, WINDOWS_1252};
use x11rb::image::Image;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeGCAux, Charinfo, ConnectionExt, CreateGCAux, FontWrapper, Fontprop,
    GcontextWrapper, PixmapWrapper, QueryFontReply, Rectangle,
};

/// Latin, Greek and Cyrillic, and punctuation: a whole Unicode font would be slow to fetch.
const WANTED_CODES: [std::ops::Range<u16>; 2] = [0x20..0x530, 0x2010..0x2030];
const SHEET_COLUMNS: usize = 32;
const MAX_GLYPH_SIDE: i16 = 256;

impl Display {
    pub fn core_font(&self, name: &str) -> Result<BitmapFont> {
        let connection = &self.connection;
        let (font, opening) = FontWrapper::open_font_and_get_cookie(connection, name.as_bytes())?;
        let info = connection.query_font(font.font())?.reply();
        opening.check().ok().context("the display has no such font")?;
        let info = info?;
        let most = info.max_bounds;
        let least = info.min_bounds;
        let cell = [
            most.right_side_bearing.saturating_sub(least.left_side_bearing),
            most.ascent.saturating_add(most.descent),
        ];
        ensure!(
            cell.iter().all(|side| (1..=MAX_GLYPH_SIDE).contains(side)),
            "its letters are not 1 to {MAX_GLYPH_SIDE} pixels each way"
        );
        let glyphs: Vec<(u16, Charinfo)> = WANTED_CODES
            .into_iter()
            .flatten()
            .filter_map(|code| Some((code, metrics(&info, code)?)))
            .collect();
        ensure!(!glyphs.is_empty(), "it has no Latin letters");

        // Every glyph is drawn into its own cell of one bitmap, which is then read back.
        let corner = |index: usize| {
            ((index % SHEET_COLUMNS) as i16 * cell[0], (index / SHEET_COLUMNS) as i16 * cell[1])
        };
        let width = SHEET_COLUMNS as u16 * cell[0] as u16;
        let height = glyphs.len().div_ceil(SHEET_COLUMNS) as u16 * cell[1] as u16;
        let sheet = PixmapWrapper::create_pixmap(connection, 1, self.screen.root, width, height)?;
        let pen = GcontextWrapper::create_gc(
            connection,
            sheet.pixmap(),
            &CreateGCAux::new().font(font.font()).foreground(0),
        )?;
        connection.poly_fill_rectangle(
            sheet.pixmap(),
            pen.gcontext(),
            &[Rectangle { x: 0, y: 0, width, height }],
        )?;
        connection.change_gc(pen.gcontext(), &ChangeGCAux::new().foreground(1))?;
        for (index, (code, glyph)) in glyphs.iter().enumerate() {
            let (x, y) = corner(index);
            let [byte1, byte2] = code.to_be_bytes();
            let one_letter = [1, 0, byte1, byte2];
            connection.poly_text16(
                sheet.pixmap(),
                pen.gcontext(),
                x - glyph.left_side_bearing,
                y + glyph.ascent,
                &one_letter,
            )?;
        }
        let is_full_name = |property: &&Fontprop| property.name == u32::from(AtomEnum::FONT);
        let name_question = match info.properties.iter().find(is_full_name) {
            Some(property) => Some(connection.get_atom_name(property.value)?),
            None => None,
        };
        let (image, _) = Image::get(connection, sheet.pixmap(), 0, 0, width, height)?;
        let full_name = match name_question {
            Some(question) => question.reply()?.name,
            None => Vec::new(),
        };
        let encoding = encoding(&String::from_utf8_lossy(&full_name));

        let glyphs = glyphs.iter().enumerate().filter_map(|(index, &(code, glyph))| {
            Some((character(code, encoding)?, cut_out(&image, corner(index), glyph)))
        });
        Ok(BitmapFont {
            ascent: info.font_ascent.into(),
            descent: info.font_descent.into(),
            glyphs: glyphs.collect(),
        })
    }
}

fn metrics(info: &QueryFontReply, code: u16) -> Option<Charinfo> {
    let [row, column] = code.to_be_bytes().map(u16::from);
    let rows = info.min_byte1.into()..=info.max_byte1.into();
    let columns = info.min_char_or_byte2..=info.max_char_or_byte2;
    if !rows.contains(&row) || !columns.contains(&column) {
        return None;
    }
    let index =
        usize::from(row - rows.start()) * columns.len() + usize::from(column - columns.start());
    // A font whose glyphs all measure the same may list none.
    let glyph =
        if info.char_infos.is_empty() { info.max_bounds } else { *info.char_infos.get(index)? };
    if glyph.character_width > 0 { Some(glyph) } else { None }
}

/// The byte encoding that a font's full name ends in, or none for Unicode.
fn encoding(full_name: &str) -> Option<&'static Encoding> {
    let charset = full_name.splitn(14, '-').nth(13).unwrap_or_default().to_ascii_lowercase();
    if charset == "iso10646-1" {
        return None;
    }
    Some(Encoding::for_label(charset.as_bytes()).unwrap_or(WINDOWS_1252))
}

fn character(code: u16, encoding: Option<&'static Encoding>) -> Option<char> {
    match encoding {
        None => char::from_u32(code.into()),
        Some(encoding) => {
            encoding.decode_without_bom_handling(&[code.try_into().ok()?]).0.chars().next()
        }
    }
}

fn cut_out(sheet: &Image<'_>, (left, top): (i16, i16), glyph: Charinfo) -> Glyph {
    let start = i32::from(glyph.left_side_bearing);
    let end = i32::from(glyph.right_side_bearing);
    let ascent = i32::from(glyph.ascent);
    let descent = i32::from(glyph.descent);
    let bounds = Rect::new(start, -ascent, end - start, ascent + descent);
    let is_inked =
        |x: i32, y: i32| sheet.get_pixel(left as u16 + x as u16, top as u16 + y as u16) != 0;
    let coverage = (0..bounds.height)
        .flat_map(|y| (0..bounds.width).map(move |x| if is_inked(x, y) { 255 } else { 0 }));
    Glyph { advance: glyph.character_width.into(), bounds, coverage: coverage.collect() }
}
