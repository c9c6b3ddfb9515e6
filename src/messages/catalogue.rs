//! Looks messages up, and fills in their variables.

use super::language::Language;
use super::numbers::czech_out_of;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::sync::{LazyLock, OnceLock};
use unicode_bidi::format_chars::{FSI, PDI};
use unicode_bidi::{BidiClass, bidi_class};

type Bundle = FluentBundle<FluentResource>;

/// A language is parsed when it is first used. A faulty message is left out, and a test finds it.
fn bundle(language: Language) -> &'static Bundle {
    static ALL: LazyLock<HashMap<Language, OnceLock<Bundle>>> =
        LazyLock::new(|| Language::all().map(|language| (language, OnceLock::new())).collect());
    ALL[&language].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(Vec::from_iter(language.to_string().parse().ok()));
        // Marks of direction would end up in terminals and logs.
        bundle.set_use_isolating(false);
        bundle.add_function("Z", czech_out_of).expect("a new bundle has no functions");
        for source in language.sources() {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound),
            );
        }
        bundle
    })
}

/// The key of a message without variables, for a table. It shows as its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub &'static str);

impl Label {
    /// The label of a `key` that another process has named, if there is such a message.
    pub fn known(key: &str) -> Option<Self> {
        let lines = Language::ENGLISH.sources().into_iter().flat_map(str::lines);
        lines
            .filter_map(|line| line.split_once(" ="))
            .find(|(known, _)| *known == key)
            .map(|(known, _)| Self(known))
    }
}

impl Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&word(self.0, &[]))
    }
}

/// What `tr!` calls.
pub fn word(key: &str, variables: &[(&str, &dyn Display)]) -> String {
    let value = |text: String| match text.parse::<u32>() {
        // Only a number picks a plural. A name such as 007 stays as it was typed.
        Ok(number) if number.to_string() == text => FluentValue::from(number),
        _ => FluentValue::from(isolated(text)),
    };
    let variables: FluentArgs<'_> =
        variables.iter().map(|&(name, variable)| (name, value(variable.to_string()))).collect();
    let text = [Language::present(), Language::ENGLISH]
        .into_iter()
        .find_map(|language| format(language, key, &variables));
    debug_assert!(text.is_some(), "{key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// In a window, a Hebrew or Arabic name must not turn round the sentence that it stands in.
fn isolated(text: String) -> String {
    let runs_leftwards = |letter: char| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    if Language::is_for_window() && !text.is_ascii() && text.contains(runs_leftwards) {
        format!("{FSI}{text}{PDI}")
    } else {
        text
    }
}

fn format(language: Language, key: &str, variables: &FluentArgs<'_>) -> Option<String> {
    let bundle = bundle(language);
    let mut errors = Vec::new();
    let text =
        bundle.format_pattern(bundle.get_message(key)?.value()?, Some(variables), &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into())
}

/// A name of our own, such as a picture's, which files and logs have in `english`.
pub fn translated_name(english: &str) -> String {
    format(Language::present(), &key_of_name(english), &FluentArgs::new())
        .unwrap_or_else(|| english.to_owned())
}

pub fn key_of_name(english: &str) -> String {
    let words = english
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words.fold("name".to_owned(), |key, word| format!("{key}-{}", word.to_lowercase()))
}

/// Alternatives in an error. They are joined by a word only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneOf(Vec<String>);

impl OneOf {
    pub fn new(items: impl IntoIterator<Item: Display>) -> Self {
        Self(items.into_iter().map(|item| item.to_string()).collect())
    }
}

impl Display for OneOf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&one_of(&self.0))
    }
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, |others, last| tr!("list-or", others, last))
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, |others, last| tr!("list-and", others, last))
}

fn list(items: impl IntoIterator<Item: Display>, join: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(items.join(", "), last) }
}
