//! Numbers, as each language writes them.

use fluent_bundle::{FluentArgs, FluentValue};
use std::fmt::Display;

/// A `number` with the language's own mark before its fraction.
pub fn decimal(number: impl Display) -> String {
    number.to_string().replace('.', &tr!("decimal-mark"))
}

/// `Z($count)` in the Czech catalogue, which gives "z 5" but "ze 6".
pub(super) fn czech_out_of<'a>(given: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match given {
        [FluentValue::Number(number)] => {
            let preposition = czech_preposition(number.value as u32);
            format!("{preposition} {}", number.as_string()).into()
        }
        [FluentValue::String(text)] => format!("z {text}").into(),
        _ => FluentValue::Error,
    }
}

/// It depends on the sound with which the spoken number begins.
fn czech_preposition(number: u32) -> &'static str {
    match number {
        1000.. => czech_preposition(number / 1000),
        2..=4 | 6 | 7 | 13 | 14 | 16 | 17 | 30..=49 | 60..=79 | 100..=499 | 600..=799 => "ze",
        _ => "z",
    }
}
