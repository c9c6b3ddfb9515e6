//! Holds the catalogue and the code to each other.

use super::catalogue::ENGLISH;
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

#[test]
fn every_key_is_there_is_used_and_gets_its_variables() {
    let mut messages = BTreeMap::<&str, String>::new();
    let mut key = "";
    for line in
        ENGLISH.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#'))
    {
        key = if name(line).is_empty() { key } else { name(line) };
        *messages.entry(key).or_default() += line;
    }
    let (code, all) = (code(&include_dir!("$CARGO_MANIFEST_DIR/src")), ENGLISH.concat());
    let mut used: BTreeSet<&str> = all.split("{ ").map(name).chain([""]).collect();
    for (at, _) in code.match_indices('"') {
        let (before, key, after) = (code[..at].trim_end(), name(&code[at + 1..]), &code[at..]);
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
fn numbers_pick_plurals_and_names_stay_as_typed() {
    let left = [1, 2].map(|pairs| tr!("pexeso-pairs-left", pairs));
    assert_eq!(left, ["1 pair left", "2 pairs left"]);
    assert_eq!(one_of(["007", "{ $x }", "1e3"]), "007, { $x } or 1e3");
}
