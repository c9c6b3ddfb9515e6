//! Reads XPM 3 as libXpm does: only the quoted strings count. The decoder in `image-extras`
//! refuses much that real programs write, and cannot name the line of a bad pixel.

use crate::files::{FileErrorKind, InputError};
use crate::gfx::Color;
use crate::messages::AnyError;
use image::{Rgba, RgbaImage};
use std::collections::HashMap;

const MAX_SIDE: usize = 4096;
const MAX_COLORS: usize = 500_000;
const MAX_COLOR_BYTES: usize = 200;
const MAX_CHARACTERS_PER_PIXEL: usize = 8;
/// A colour's keys, best first. The last one gives a symbol, not a colour.
const KEYS: [&str; 5] = ["c", "g", "g4", "m", "s"];

errors! {
    pub enum XpmError {
        "xpm-no-size" => NoSize,
        "xpm-few-colors" => FewColors,
        "xpm-few-rows" => FewRows,
        "xpm-bad-size" => BadSize,
        "xpm-too-large"(limit = MAX_SIDE) => TooLarge { width: usize, height: usize },
        "xpm-too-many-colors"(limit = MAX_COLORS) => TooManyColors,
        "xpm-no-color" => NoColor,
        "xpm-unknown-color" => UnknownColor { name: String },
        "xpm-unknown-code" => UnknownCode { code: String },
        "xpm-short-row" => ShortRow { pixels: usize, width: usize },
    }
}

pub fn decode(source: &str) -> Result<RgbaImage, InputError> {
    let mut strings = Strings { rest: source, line: 1 };
    let header = strings.next(XpmError::NoSize)?;
    let numbers: Vec<usize> =
        header.split_whitespace().map_while(|word| word.parse().ok()).take(4).collect();
    let [width @ (1..), height @ (1..), colors, code_length @ 1..=MAX_CHARACTERS_PER_PIXEL] =
        numbers[..]
    else {
        return Err(strings.error(XpmError::BadSize));
    };
    if width.max(height) > MAX_SIDE {
        return Err(strings.error(XpmError::TooLarge { width, height }));
    }
    if colors > MAX_COLORS {
        return Err(strings.error(XpmError::TooManyColors));
    }

    let mut palette = HashMap::new();
    for _ in 0..colors {
        let entry = strings.next(XpmError::FewColors)?;
        if entry.len() > MAX_COLOR_BYTES {
            return Err(strings.error(XpmError::NoColor));
        }
        let Some((code, keys)) = entry.split_at_checked(code_length) else {
            return Err(strings.error(XpmError::NoColor));
        };
        palette.insert(code.as_bytes(), color(keys).map_err(|cause| strings.error(cause))?);
    }

    let mut image = RgbaImage::new(width as u32, height as u32);
    for row in image.rows_mut() {
        let codes = strings.next(XpmError::FewRows)?.as_bytes().chunks_exact(code_length);
        if codes.len() < width {
            return Err(strings.error(XpmError::ShortRow { pixels: codes.len(), width }));
        }
        for (pixel, code) in row.zip(codes) {
            let unknown =
                || strings.error(XpmError::UnknownCode { code: code.escape_ascii().to_string() });
            *pixel = *palette.get(code).ok_or_else(unknown)?;
        }
    }
    Ok(image)
}

/// Picks the best colour from keys such as `s sky m white c light blue`.
fn color(keys: &str) -> Result<Rgba<u8>, XpmError> {
    let mut values: [String; KEYS.len()] = Default::default();
    let mut current: Option<usize> = None;
    for word in keys.split_whitespace() {
        let key = KEYS.iter().position(|key| key.eq_ignore_ascii_case(word));
        match current {
            Some(open) if key.is_none() || values[open].is_empty() => values[open] += word,
            _ => current = key,
        }
    }
    let [colors @ .., symbol] = &values;
    match colors.iter().find(|value| !value.is_empty()) {
        Some(name) if !name.eq_ignore_ascii_case("none") => {
            let [red, green, blue] = Color::parse(name)
                .ok_or_else(|| XpmError::UnknownColor { name: name.clone() })?
                .rgb();
            Ok(Rgba([red, green, blue, 255]))
        }
        None if symbol.is_empty() => Err(XpmError::NoColor),
        _ => Ok(Rgba([0; 4])),
    }
}

/// The quoted strings of a C source, outside its comments.
struct Strings<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Strings<'a> {
    fn next(&mut self, missing: XpmError) -> Result<&'a str, InputError> {
        while let Some(start) = self.rest.find(['"', '/']) {
            self.skip(start);
            if let Some(inside) = self.rest.strip_prefix('"') {
                let end = inside.find(['"', '\n']).filter(|&end| inside[end..].starts_with('"'));
                let end = end.ok_or_else(|| self.error(FileErrorKind::OpenQuote))?;
                self.skip(end + 2);
                return Ok(&inside[..end]);
            }
            let length = match self.rest.strip_prefix("/*") {
                Some(comment) => comment.find("*/").map_or(self.rest.len(), |end| end + 4),
                None => 1,
            };
            self.skip(length);
        }
        Err(self.error(missing))
    }

    fn skip(&mut self, length: usize) {
        self.line += self.rest[..length].matches('\n').count();
        self.rest = &self.rest[length..];
    }

    fn error(&self, cause: impl Into<AnyError>) -> InputError {
        InputError::on_line(self.line, cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    const SAMPLE: &str = "/* XPM */\nstatic char *flag[] = {\n\"3 1 2 1\",\n\". c #102030\",\n\"  c white\",\n\". .\"};\n";

    fn first_pixel(source: &str) -> [u8; 4] {
        decode(source).unwrap()[(0, 0)].0
    }

    #[test]
    fn the_c_around_the_strings_does_not_matter() {
        for (from, to) in [
            ("\n", "\r\n"),
            ("char *", "const char * const "),
            ("2 1\"", "2 1 0 0 XPMEXT\""),
            ("};", ",\"XPMEXT a b\",\"XPMENDEXT\"}"),
            ("{\n", "{ /* a \"quote\" */\n\n"),
            (". c ", ".\tc\t"),
        ] {
            assert_eq!(decode(&SAMPLE.replace(from, to)), decode(SAMPLE), "{to}");
        }
        assert_eq!(first_pixel(SAMPLE), [0x10, 0x20, 0x30, 255]);
    }

    #[test]
    fn the_best_key_gives_the_colour() {
        for (keys, rgba) in [
            ("c sky blue m black", [135, 206, 235, 255]),
            ("m white g gray20", [51, 51, 51, 255]),
            ("s my-edge_2 c Red", [255, 0, 0, 255]),
            ("s c c blue", [0, 0, 255, 255]),
            ("c NONE", [0; 4]),
        ] {
            assert_eq!(first_pixel(&SAMPLE.replace("c #102030", keys)), rgba, "{keys}");
        }
    }

    #[test]
    fn an_error_names_its_line() {
        for (from, to, line, cause) in [
            ("3 1 2", "50000 50000 2", 3, "larger than the limit"),
            ("3 1 2", "3 1 500001", 3, "more colours"),
            ("3 1 2", "0 1 2", 3, "expected the width"),
            ("white", "blurple", 5, "unknown colour \"blurple\""),
            ("white\"", "white", 5, "closing quote"),
            ("\". .\"", "\".x.\"", 6, "code \"x\""),
            ("\". .\"", "\"..\"", 6, "2 of 3 pixels"),
            ("3 1 2", "3 2 2", 6, "ends before the last row"),
        ] {
            let error = decode(&SAMPLE.replace(from, to)).unwrap_err();
            assert_eq!(error.line, Some(line), "{error:?}");
            assert!(error.cause.to_string().contains(cause), "{error:?}");
        }
    }

    #[test]
    fn fuzzed_pictures_load_or_name_a_line() {
        fuzz(&[SAMPLE, r#""1 1 1 2" "ab s edge m white g4 rgb:1/2/3 c None" "ab""#], |source| {
            assert!(decode(source).err().is_none_or(|error| error.line.is_some()));
        });
    }
}
