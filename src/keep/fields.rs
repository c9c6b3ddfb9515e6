//! The format of settings and of the library's games: a header with a version, lines of
//! `key value`, and `end`.

use crate::files::{self, FileErrorKind, InputError};
use crate::game_log::quoted;
use crate::messages::{AnyError, excerpt, number_in};
use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub(super) const HEADER: &str = "xparlor";
const VERSION: u32 = 1;
pub(super) const END: &str = "end";
const MAX_KEYS: usize = 10_000;

errors! {
    pub enum KeptError {
        "kept-missing" => Missing { field: String },
        "kept-in-field" => InField { field: String, cause: AnyError },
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

/// Values by their keys.
#[derive(Clone, Debug, Default, Eq)]
pub struct Fields(BTreeMap<String, Field>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Field {
    value: String,
    /// The number of its line, if it came from a file.
    line: Option<usize>,
}

/// The lines do not count.
impl PartialEq for Fields {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.keys().all(|key| self.text(key) == other.text(key))
    }
}

impl Fields {
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.set(key, value.to_string());
        self
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.0.insert(key.to_owned(), Field { value, line: None });
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.0.remove(key).map(|field| field.value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The fields that `old` lacks, or has another value for.
    pub fn changes_since(&self, old: &Self) -> Self {
        self.clone().only(|key| self.text(key) != old.text(key))
    }

    pub fn with_list<T: Display>(mut self, key: &str, items: impl IntoIterator<Item = T>) -> Self {
        self.set_list(key, items);
        self
    }

    pub fn set_list<T: Display>(&mut self, key: &str, items: impl IntoIterator<Item = T>) {
        let mut list = String::new();
        for item in items {
            write!(list, "{item} ").expect("memory can be written");
        }
        list.pop();
        self.set(key, list);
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
        self.0.get(key).map(|field| field.value.as_str())
    }

    /// Whatever `interpret` objects to is blamed on the key's line.
    pub fn read<T, E: Into<AnyError>>(
        &self,
        key: &str,
        interpret: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, InputError> {
        let Field { value, line } = self
            .0
            .get(key)
            .ok_or_else(|| InputError::new(KeptError::Missing { field: key.to_owned() }))?;
        interpret(value).map_err(|cause| in_field(key, *line, cause.into()))
    }

    pub fn get<T: FromStr<Err: Into<AnyError>>>(&self, key: &str) -> Result<T, InputError> {
        self.read(key, str::parse)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, InputError> {
        self.read(key, |text| number_in(text, range))
    }

    pub fn switch(&self, key: &str) -> Result<bool, InputError> {
        self.read(key, |text| text.to_lowercase().parse())
    }

    /// Hands `take` each word of a list.
    pub fn each(
        &self,
        key: &str,
        mut take: impl FnMut(&str) -> Option<()>,
    ) -> Result<(), InputError> {
        self.read(key, |text| {
            for (word, number) in text.split_whitespace().zip(1usize..) {
                if take(word).is_none() {
                    return Err(KeptError::Impossible { number, item: excerpt(word) });
                }
            }
            Ok(())
        })
    }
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
        writeln!(out, "{HEADER} {VERSION}")?;
        for (key, Field { value, .. }) in &self.0 {
            out.write_str(&line(key, value))?;
        }
        writeln!(out, "{END}")
    }
}

/// The key, the value as it is written, and the number of each line that has any.
pub(super) fn entries(text: &str) -> impl Iterator<Item = (&str, &str, usize)> {
    files::lines(text).map(str::trim).zip(1..).filter_map(|(line, number)| {
        if line.is_empty() || line.starts_with('#') {
            return None;
        }
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some((key, value.trim_start(), number))
    })
}

impl FromStr for Fields {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut entries = entries(text);
        let header = entries.find_map(|(key, value, line)| {
            let version: u32 = value.parse().ok()?;
            if key.eq_ignore_ascii_case(HEADER) { Some((version, line)) } else { None }
        });
        let (version, line) = header.ok_or_else(|| InputError::new(KeptError::NoHeader))?;
        if version != VERSION {
            return Err(InputError::on_line(line, KeptError::OtherFormat { version }));
        }
        let mut fields = Self::default();
        let mut is_whole = false;
        for (key, value, line) in entries {
            if key.eq_ignore_ascii_case(END) {
                is_whole = true;
                continue;
            }
            let blame = |cause: AnyError| in_field(key, Some(line), cause);
            let value = unquoted(value).map_err(blame)?;
            if fields.0.insert(key.to_lowercase(), Field { value, line: Some(line) }).is_some() {
                return Err(blame(KeptError::Repeated.into()));
            }
            if fields.0.len() > MAX_KEYS {
                return Err(blame(KeptError::TooManyKeys.into()));
            }
        }
        if !is_whole {
            return Err(InputError::new(KeptError::NoEnd));
        }
        Ok(fields)
    }
}

pub(super) fn in_field(key: &str, line: Option<usize>, cause: AnyError) -> InputError {
    InputError { line, cause: KeptError::InField { field: excerpt(key), cause }.into() }
}

pub(super) fn unquoted(value: &str) -> Result<String, AnyError> {
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err(FileErrorKind::NotUtf8.into());
    }
    let Some(inside) = value.strip_prefix('"') else { return Ok(value.to_owned()) };
    let mut letters = inside.strip_suffix('"').ok_or(FileErrorKind::OpenQuote)?.chars();
    let mut text = String::new();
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
pub(super) fn escaped(letters: &mut impl Iterator<Item = char>) -> Option<char> {
    match letters.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let digits: String = letters.take_while(|&letter| letter != '}').collect();
            char::from_u32(u32::from_str_radix(digits.strip_prefix('{')?, 16).ok()?)
        }
        letter @ ('\\' | '"') => Some(letter),
        _ => None,
    }
}
