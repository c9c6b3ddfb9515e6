//! Looks messages up, and fills in their variables.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::fmt::{self, Display};
use std::sync::LazyLock;

pub(super) const ENGLISH: [&str; 7] = [
    include_str!("../../locales/en/common.ftl"),
    include_str!("../../locales/en/files.ftl"),
    include_str!("../../locales/en/checkers.ftl"),
    include_str!("../../locales/en/flip.ftl"),
    include_str!("../../locales/en/go.ftl"),
    include_str!("../../locales/en/pexeso.ftl"),
    include_str!("../../locales/en/study.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    // Marks of direction would end up in terminals and logs.
    bundle.set_use_isolating(false);
    for source in ENGLISH {
        let resource = FluentResource::try_new(source.to_owned()).expect("the catalogue is sound");
        bundle.add_resource(resource).expect("no key is there twice");
    }
    bundle
});

/// The key of a message without variables, for a table. It shows as its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub &'static str);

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
        _ => FluentValue::from(text),
    };
    let variables: FluentArgs<'_> =
        variables.iter().map(|&(name, variable)| (name, value(variable.to_string()))).collect();
    let (pattern, mut errors) =
        (BUNDLE.get_message(key).and_then(|found| found.value()), Vec::new());
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(&variables), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
    text.map_or_else(|| key.to_owned(), Into::into)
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
