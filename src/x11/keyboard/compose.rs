//! Dead keys and the Compose key, by the tables that Xlib reads.

use kbvm::xkb::Context;
use kbvm::xkb::compose::{ComposeTable, FeedResult, State};
use unicode_normalization::char::compose;
use xkeysym::Keysym;

pub struct Composer {
    locale: Option<String>,
    /// Read at the first key that needs it. A machine with no X libraries has none.
    table: Option<Option<(ComposeTable, State)>>,
    /// Without a table: the combining accent of a dead key that waits for its letter.
    accent: Option<char>,
}

impl Composer {
    pub fn new(locale: Option<String>) -> Self {
        Self { locale, table: None, accent: None }
    }

    /// What `symbol` types, which may be nothing, if it is part of a sequence.
    pub fn feed(&mut self, symbol: Keysym) -> Option<String> {
        let is_dead =
            kbvm::Keysym(symbol.raw()).name().is_some_and(|name| name.starts_with("dead_"));
        if is_dead || symbol == Keysym::Multi_key {
            self.table.get_or_insert_with(|| read_table(self.locale.as_deref()));
        }
        let Some((table, state)) = self.table.as_mut()? else {
            let accent = std::mem::replace(&mut self.accent, combining_accent(symbol));
            return compose(symbol.key_char()?, accent?).map(String::from);
        };
        Some(match table.feed(state, kbvm::Keysym(symbol.raw()))? {
            FeedResult::Composed { string: Some(text), .. } => text.to_owned(),
            FeedResult::Composed { keysym, .. } => {
                String::from_iter(keysym.and_then(kbvm::Keysym::char))
            }
            FeedResult::Pending | FeedResult::Aborted => String::new(),
        })
    }
}

/// Our text is Unicode whatever the locale's encoding, so its UTF-8 table is the one to take.
fn read_table(locale: Option<&str>) -> Option<(ComposeTable, State)> {
    let context = Context::default();
    let language = locale
        .unwrap_or(context.locale())
        .split(['.', '@'])
        .next()
        .filter(|name| name.contains('_'));
    let table = language.into_iter().chain(["en_US"]).find_map(|language| {
        let mut builder = context.compose_table_builder();
        builder.locale(&format!("{language}.UTF-8"));
        builder.build(Vec::new())
    })?;
    let state = table.create_state();
    Some((table, state))
}

fn combining_accent(symbol: Keysym) -> Option<char> {
    Some(match symbol {
        Keysym::dead_grave => '\u{300}',
        Keysym::dead_acute => '\u{301}',
        Keysym::dead_circumflex => '\u{302}',
        Keysym::dead_tilde => '\u{303}',
        Keysym::dead_macron => '\u{304}',
        Keysym::dead_breve => '\u{306}',
        Keysym::dead_abovedot => '\u{307}',
        Keysym::dead_diaeresis => '\u{308}',
        Keysym::dead_abovering => '\u{30a}',
        Keysym::dead_doubleacute => '\u{30b}',
        Keysym::dead_caron => '\u{30c}',
        Keysym::dead_cedilla => '\u{327}',
        Keysym::dead_ogonek => '\u{328}',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dead_key_accents_the_next_letter_even_with_no_table() {
        let mut composer = Composer { table: Some(None), ..Composer::new(None) };
        let typed = [Keysym::dead_caron, Keysym::R, Keysym::r].map(|symbol| composer.feed(symbol));
        assert_eq!(typed, [None, Some("Ř".to_owned()), None]);
    }
}
