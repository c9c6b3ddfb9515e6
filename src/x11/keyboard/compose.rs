//! Dead keys and the Compose key, by the tables that Xlib reads.

use kbvm::xkb::Context;
use kbvm::xkb::compose::{ComposeTable, FeedResult, State};
use unicode_normalization::char::compose;
use xkeysym::Keysym;

pub struct Composer {
    locale: Option<String>,
    table: Table,
    /// Without a table: the combining accent of a dead key that waits for its letter.
    accent: Option<char>,
}

enum Table {
    /// No key has needed it yet.
    Unread,
    /// A machine with no X libraries has none.
    Missing,
    Read(Box<(ComposeTable, State)>),
}

impl Composer {
    pub fn new(locale: Option<String>) -> Self {
        Self { locale, table: Table::Unread, accent: None }
    }

    /// What `symbol` types, which may be nothing, if it is part of a sequence.
    pub fn feed(&mut self, symbol: Keysym) -> Option<String> {
        if matches!(self.table, Table::Unread) && begins_sequence(symbol) {
            self.table = match read_table(self.locale.as_deref()) {
                Some(read) => Table::Read(Box::new(read)),
                None => Table::Missing,
            };
        }
        match &mut self.table {
            Table::Unread => None,
            Table::Missing => {
                let accent = self.accent;
                self.accent = combining_accent(symbol);
                compose(symbol.key_char()?, accent?).map(String::from)
            }
            Table::Read(read) => {
                let (table, state) = &mut **read;
                Some(match table.feed(state, kbvm::Keysym(symbol.raw()))? {
                    FeedResult::Composed { string: Some(text), .. } => text.to_owned(),
                    FeedResult::Composed { keysym, .. } => {
                        String::from_iter(keysym.and_then(kbvm::Keysym::char))
                    }
                    FeedResult::Pending | FeedResult::Aborted => String::new(),
                })
            }
        }
    }
}

fn begins_sequence(symbol: Keysym) -> bool {
    let name = kbvm::Keysym(symbol.raw()).name();
    symbol == Keysym::Multi_key || name.is_some_and(|name| name.starts_with("dead_"))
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
        let mut composer = Composer { table: Table::Missing, ..Composer::new(None) };
        let typed = [Keysym::dead_caron, Keysym::R, Keysym::r].map(|symbol| composer.feed(symbol));
        assert_eq!(typed, [None, Some("Ř".to_owned()), None]);
    }
}
