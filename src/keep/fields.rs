//! The one format of all kept files: a header with a version, lines of `key value`, and `end`.
//! In a journal, changes follow, each with an `end` of its own.

use crate::files::{self, Fault, FileTrouble};
use crate::game_log::quoted;
use crate::messages::{Cause, excerpt, number_in};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

const HEADER: &str = "xparlor";
const VERSION: u32 = 1;
/// Format 2 is a journal too. In 3, checkers and Go keep whole records.
const JOURNAL_VERSION: u32 = 3;
const END: &str = "end";
const MAX_KEYS: usize = 10_000;

errors! {
    pub enum KeptError {
        "kept-missing" => Missing { field: String },
        "kept-in-field" => InField { field: String, cause: Cause },
        "kept-impossible" => Impossible { number: usize, item: String },
        "kept-no-header" => NoHeader,
        "kept-other-format" => OtherFormat { version: u32 },
        "kept-repeated" => Repeated,
        "kept-too-many-keys"(limit = MAX_KEYS) => TooManyKeys,
        "kept-no-end" => NoEnd,
        "kept-past-the-value" => PastTheValue,
        "kept-lone-backslash" => LoneBackslash,
    }
}

/// Each key's value, and its line if it came from a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(BTreeMap<String, (String, Option<usize>)>);

impl Fields {
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.0.insert(key.to_owned(), (value.to_string(), None));
        self
    }

    pub fn with_list<T: Display>(self, key: &str, items: impl IntoIterator<Item = T>) -> Self {
        self.with(key, items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" "))
    }

    /// Where both have a key, `top` wins.
    pub fn under(mut self, top: &Self) -> Self {
        self.0.extend(top.0.clone());
        self
    }

    pub fn only(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|key, _| is_wanted(key));
        self
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|(value, _)| value.as_str())
    }

    /// Whatever `interpret` objects to is blamed on the key's line.
    pub fn read<T, E: Into<Cause>>(
        &self,
        key: &str,
        interpret: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Fault> {
        let (value, line) = self
            .0
            .get(key)
            .ok_or_else(|| Fault::new(KeptError::Missing { field: key.to_owned() }))?;
        interpret(value).map_err(|cause| in_field(key, *line, cause.into()))
    }

    pub fn get<T: FromStr<Err: Into<Cause>>>(&self, key: &str) -> Result<T, Fault> {
        self.read(key, str::parse)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Fault> {
        self.read(key, |text| number_in(text, range))
    }

    pub fn switch(&self, key: &str) -> Result<bool, Fault> {
        self.read(key, |text| text.to_lowercase().parse())
    }

    /// Hands `take` each word of a list.
    pub fn each(&self, key: &str, mut take: impl FnMut(&str) -> Option<()>) -> Result<(), Fault> {
        self.read(key, |text| {
            text.split_whitespace().zip(1usize..).try_for_each(|(word, number)| {
                take(word).ok_or_else(|| KeptError::Impossible { number, item: excerpt(word) })
            })
        })
    }
}

impl Fields {
    /// As a journal with no change yet.
    pub(super) fn journal(&self) -> String {
        self.written(JOURNAL_VERSION)
    }

    /// What to append to a journal that gives `old`. There is nothing if a key has gone.
    pub(super) fn changes_since(&self, old: &Self) -> Option<String> {
        let changed = self.0.iter().filter(|(key, (value, _))| old.text(key) != Some(value));
        let lines = changed.map(|(key, (value, _))| {
            let pairs = value.bytes().zip(old.text(key).unwrap_or_default().bytes());
            match value.floor_char_boundary(pairs.take_while(|(new, old)| new == old).count()) {
                0 => line(key, value),
                same => line(&format!("{key}+{same}"), &value[same..]),
            }
        });
        old.0
            .keys()
            .all(|key| self.0.contains_key(key))
            .then(|| lines.collect::<String>() + END + "\n")
    }

    /// `key+N` keeps the first N bytes of the value.
    fn apply(&mut self, key: &str, value: String, line: usize) -> Result<(), KeptError> {
        let (key, kept) = key.split_once('+').unwrap_or((key, "0"));
        let (old, old_line) = self.0.entry(key.to_lowercase()).or_default();
        let kept = kept.parse().ok().filter(|&kept| old.is_char_boundary(kept));
        old.replace_range(kept.ok_or(KeptError::PastTheValue)?.., &value);
        *old_line = Some(line);
        Ok(())
    }

    fn written(&self, version: u32) -> String {
        let lines: String = self.0.iter().map(|(key, (value, _))| line(key, value)).collect();
        format!("{HEADER} {version}\n{lines}{END}\n")
    }
}

/// The key under which something is kept for a person, whatever their name's capitals and spacing.
pub fn name_key(prefix: &str, name: &str) -> String {
    let name = name.split_whitespace().collect::<Vec<_>>().join("_").to_lowercase();
    format!("{prefix}{}", files::printable(&name).replace(char::REPLACEMENT_CHARACTER, "?"))
}

fn line(key: &str, value: &str) -> String {
    let is_plain = !value.is_empty()
        && value.trim() == value
        && !value.starts_with('"')
        && !value
            .contains(|letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER);
    if is_plain {
        format!("{key} {value}\n")
    } else {
        format!("{key} {}\n", quoted(value).replace(char::REPLACEMENT_CHARACTER, "\\u{fffd}"))
    }
}

impl Display for Fields {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(VERSION))
    }
}

impl FromStr for Fields {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let lines = files::lines(text).map(str::trim).zip(1..);
        let mut entries = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(
            |(line, number)| {
                let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
                (key, value.trim_start(), number)
            },
        );
        let (version, line) = entries
            .find_map(|(key, value, line)| {
                Some((key.eq_ignore_ascii_case(HEADER).then(|| value.parse::<u32>().ok())??, line))
            })
            .ok_or_else(|| Fault::new(KeptError::NoHeader))?;
        if !(VERSION..=JOURNAL_VERSION).contains(&version) {
            return Err(Fault::on_line(line, KeptError::OtherFormat { version }));
        }
        let (mut fields, mut is_whole) = (Self::default(), false);
        // A change that has no end was cut short by a kill, and does not count.
        let is_journal = version > VERSION;
        let last_end =
            entries.clone().filter(|(key, ..)| is_journal && key.eq_ignore_ascii_case(END)).last();
        for (key, value, line) in
            entries.take_while(|entry| last_end.is_none_or(|end| entry.2 <= end.2))
        {
            let blame = |cause: Cause| in_field(key, Some(line), cause);
            if key.eq_ignore_ascii_case(END) {
                is_whole = true;
            } else if is_whole && is_journal {
                fields
                    .apply(key, unquoted(value).map_err(blame)?, line)
                    .map_err(|cause| blame(cause.into()))?;
            } else if fields
                .0
                .insert(key.to_lowercase(), (unquoted(value).map_err(blame)?, Some(line)))
                .is_some()
            {
                return Err(blame(KeptError::Repeated.into()));
            }
            if fields.0.len() > MAX_KEYS {
                return Err(blame(KeptError::TooManyKeys.into()));
            }
        }
        is_whole.then_some(fields).ok_or_else(|| Fault::new(KeptError::NoEnd))
    }
}

fn in_field(key: &str, line: Option<usize>, cause: Cause) -> Fault {
    Fault { line, cause: KeptError::InField { field: excerpt(key), cause }.into() }
}

fn unquoted(value: &str) -> Result<String, Cause> {
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err(FileTrouble::NotUtf8.into());
    }
    let Some(inside) = value.strip_prefix('"') else { return Ok(value.to_owned()) };
    let (mut letters, mut text) =
        (inside.strip_suffix('"').ok_or(FileTrouble::OpenQuote)?.chars(), String::new());
    while let Some(letter) = letters.next() {
        text.push(if letter == '\\' {
            escaped(&mut letters).ok_or(KeptError::LoneBackslash)?
        } else {
            letter
        });
    }
    Ok(text)
}

/// The letter that the text after a backslash stands for.
fn escaped(letters: &mut impl Iterator<Item = char>) -> Option<char> {
    match letters.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let digits: String = letters.take_while(|&letter| letter != '}').collect();
            char::from_u32(u32::from_str_radix(digits.strip_prefix('{')?, 16).ok()?)
        }
        letter => "\\\"".contains(letter).then_some(letter),
    }
}
