//! Holds the catalogue and the code to each other.

use super::*;
use include_dir::{Dir, include_dir};
use std::collections::{BTreeMap, BTreeSet};

fn code(folder: &Dir<'_>) -> String {
    let own = folder.files().filter(|file| !file.path().ends_with("tests.rs"));
    let own = own.filter_map(|file| file.contents_utf8()).map(str::to_owned);
    own.chain(folder.dirs().map(code)).collect()
}

fn name(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter)).next().unwrap()
}

/// Each key with all of its lines.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::<&str, String>::new();
    let mut key = "";
    for line in
        language.sources().into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'))
    {
        key = if name(line).is_empty() { key } else { name(line) };
        assert!(name(line).is_empty() || !messages.contains_key(key), "{language} has {key} twice");
        *messages.entry(key).or_default() += line;
    }
    messages
}

#[test]
fn every_key_is_there_is_used_and_gets_its_variables() {
    let messages = messages(Language::ENGLISH);
    let code = code(&include_dir!("$CARGO_MANIFEST_DIR/src"));
    let all = Language::ENGLISH.sources().concat();
    let mut used: BTreeSet<&str> = all.split("{ ").map(name).chain([""]).collect();
    for (at, _) in code.match_indices('"') {
        let before = code[..at].trim_end();
        let key = name(&code[at + 1..]);
        let after = &code[at..];
        let is_call =
            before.ends_with("Label(") || (before.ends_with("tr!(") && !before.ends_with("str!("));
        let is_error = before.rsplit("\n}").next().unwrap().contains("errors! {");
        let is_choice = before.rsplit('\n').next().unwrap().contains(" enum ");
        if key.is_empty() || !(is_call || is_error || is_choice) {
            continue;
        }
        let message = messages.get(key).unwrap_or_else(|| panic!("no message {key}"));
        for variable in message.split('$').skip(1).map(name).filter(|_| !is_choice) {
            assert!(
                after.split(";\n").next().unwrap().contains(variable),
                "{key} lacks {variable}"
            );
        }
        used.insert(key);
    }
    assert_eq!(Vec::from_iter(messages.keys().filter(|key| !used.contains(*key))), [&""; 0]);
}

#[test]
fn no_fault_of_a_set_that_a_window_shows_names_an_option() {
    for language in Language::all() {
        let mut faults = messages(language);
        faults.retain(|key, _| key.starts_with("set-") && *key != "set-fewer-cards");
        for (key, text) in faults {
            let is_option = |rest: &str| rest.starts_with(char::is_alphabetic);
            assert!(!text.split(" -").skip(1).any(is_option), "{language}: {key}");
        }
    }
}

#[test]
fn numbers_pick_plurals_and_names_stay_as_typed() {
    let left = [1, 2].map(|pairs| tr!("pexeso-pairs-left", pairs));
    assert_eq!(left, ["1 pair left", "2 pairs left"]);
    assert_eq!(one_of(["007", "{ $x }", "1e3"]), "007, { $x } or 1e3");
}

#[test]
fn every_translation_has_the_keys_variables_and_choices_of_english_and_only_letters_that_we_can_draw()
 {
    const PLURALS: [&str; 5] = ["one", "two", "few", "many", "other"];
    let english = messages(Language::ENGLISH);
    let names = crate::pexeso::sets::tests::built_in_names();
    let names: BTreeSet<String> = names.iter().map(|name| key_of_name(name)).collect();
    let after = |text: &str, mark: char| -> BTreeSet<String> {
        let words = text.split(mark).skip(1).map(name);
        words
            .filter(|word| !PLURALS.contains(word) && word.parse::<u32>().is_err())
            .map(str::to_owned)
            .collect()
    };
    assert!(Language::all().count() >= 6);
    for language in Language::all() {
        for source in language.sources() {
            assert_eq!(
                fluent_bundle::FluentResource::try_new(source.to_owned())
                    .err()
                    .map(|(_, errors)| errors),
                None,
                "{language}"
            );
            assert_eq!(
                crate::gfx::LackingLetter::first_beyond_our_fonts(
                    &source.replace('\n', ""),
                    crate::gfx::Typeface::Bold
                ),
                None,
                "{language}"
            );
        }
        let own = messages(language);
        let names = names.iter().map(String::as_str).filter(|_| language != Language::ENGLISH);
        let wanted: BTreeSet<&str> = english.keys().copied().chain(names).collect();
        let keys: BTreeSet<&str> = own.keys().copied().collect();
        assert_eq!(Vec::from_iter(keys.symmetric_difference(&wanted)), [&""; 0], "{language}");
        for (key, text) in &english {
            assert_eq!(after(&own[key], '$'), after(text, '$'), "{language} {key}");
            assert!(after(&own[key], '[').is_superset(&after(text, '[')), "{language} {key}");
        }
    }
}

#[test]
fn the_language_comes_from_the_environment_as_on_any_unix() {
    for (settings, tag) in [
        ("", "en"),
        ("LANG=cs_CZ.UTF-8", "cs"),
        ("LANG=cs_CZ LC_MESSAGES=de_AT@euro", "de"),
        ("LC_MESSAGES=de LC_ALL=pt_PT", "pt-BR"),
        ("LC_ALL= LANG=es_MX.utf8", "es"),
        ("LANG=de_DE LANGUAGE=fi:ru:cs", "ru"),
        ("LANG=de_DE LANGUAGE=en_GB:de", "en"),
        ("LANG=de_DE LC_ALL=C LANGUAGE=ru", "en"),
        ("LANG=fi_FI", "en"),
    ] {
        let variable = |name: &str| {
            settings
                .split(' ')
                .find_map(|setting| Some(setting.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        assert_eq!(Language::of_environment(variable).to_string(), tag, "{settings}");
    }
    let czech: Language = "CS".parse().unwrap();
    assert_eq!(
        czech.speaking(|| [1, 3, 5].map(|flips| tr!("trick-count", flips))),
        ["1 hod", "3 hody", "5 hodů"]
    );
    assert_eq!(tr!("trick-count", flips = 3), "3 flips");
}

#[test]
fn only_a_window_sets_a_hebrew_name_apart() {
    let both = || tr!("list-and", others = "שרה", last = "Žofie");
    assert_eq!(both(), "שרה and Žofie");
    assert_eq!(Language::ENGLISH.speaking(both), "\u{2068}שרה\u{2069} and Žofie");
}

#[test]
fn numbers_are_written_as_the_language_writes_them() {
    let czech: Language = "cs".parse().unwrap();
    let counts = [5, 6, 17, 18, 50, 100, 500, 1000, 6000];
    assert_eq!(
        czech.speaking(|| counts.map(|count| tr!("sheet-out-of", count))),
        ["z 5", "ze 6", "ze 17", "z 18", "z 50", "ze 100", "z 500", "z 1000", "ze 6000"]
    );
    assert_eq!(czech.speaking(|| decimal(12.5)), "12,5");
    assert_eq!(decimal(12.5), "12.5");
}
