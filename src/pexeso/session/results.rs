//! Progress, as it is worked out from people's results.

use super::players::YOU;
use crate::files::{printable, spreadsheet};
use crate::library::title_marks::{FACE_UP_MARK, OWN_MARK, WORDS_MARK};
use crate::library::{Change, GameResult, Kind, Library, Reading, name_key};
use crate::pexeso::sets::{PictureSet, SetList};
use crate::sound::SpokenLanguage;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

const COLUMNS: [&str; 9] =
    ["name", "date", "set", "cards", "moves", "pairs", "chances", "remembered", "missed"];

pub fn title(set: &PictureSet, is_face_up: bool) -> String {
    marked(&distinct_name(set, set.present_name()), set.origin.reading.names_in, is_face_up)
}

/// Other cards need another column: those of a built-in namesake, and of a workbook's later sheets.
fn distinct_name(set: &PictureSet, name: &str) -> String {
    match &set.word_list {
        Some(words) if words.sheet > 0 => format!("{name} – {}", words.sheets[words.sheet]),
        _ if set.own_path().is_some() && SetList::is_built_in_name(name) => {
            format!("{name}{OWN_MARK}")
        }
        _ => name.to_owned(),
    }
}

fn marked(name: &str, names_in: Option<SpokenLanguage>, is_face_up: bool) -> String {
    let mut title = printable(name);
    if let Some(language) = names_in {
        title += WORDS_MARK;
        title += language.code();
    }
    if is_face_up {
        title += FACE_UP_MARK;
    }
    title
}

/// Gives the results that a `set` has under its `old_name` the name that it has now.
pub fn follow_renaming(library: &Library, old_name: &str, set: &PictureSet) {
    // Earlier releases noted it with a built-in namesake, from which its pairs tell it apart.
    let has_namesake = SetList::is_built_in_name(old_name);
    let mut changes = Vec::new();
    for names_in in SpokenLanguage::all().map(Some).chain([None]) {
        let mut old_names = vec![(distinct_name(set, old_name), None)];
        if has_namesake {
            old_names.push((old_name.to_owned(), Some(pair_titles(set, names_in))));
        }
        for (old_name, only_of_pairs) in old_names {
            for is_face_up in [false, true] {
                changes.push(Change::RetitleResults {
                    old: marked(&old_name, names_in, is_face_up),
                    new: marked(&distinct_name(set, set.name()), names_in, is_face_up),
                    only_of_pairs: only_of_pairs.clone(),
                });
            }
        }
    }
    library.change_all(changes);
}

fn pair_titles(set: &PictureSet, names_in: Option<SpokenLanguage>) -> Arc<HashSet<String>> {
    let mut set = set.clone();
    if let Some(language) = names_in
        && set.is_of_pictures()
    {
        set.pair_with_words(language);
    }
    Arc::new((0..set.pairs()).map(|pair| set.pair_title(pair)).collect())
}

/// Each person's results, the oldest first. The people are in the order of their names.
pub fn by_person(library: &Library) -> Reading<Vec<Vec<GameResult>>> {
    library.read(|database| {
        let mut people = BTreeMap::<_, Vec<GameResult>>::new();
        for result in database.results(Kind::Pexeso)? {
            people.entry((name_key(&result.who.name), result.who.id)).or_default().push(result);
        }
        Ok(people.into_values().collect())
    })
}

/// The pair of each chance that was missed.
pub(super) fn missed(game: &GameResult) -> impl Iterator<Item = &str> {
    game.tries.iter().filter(|tried| !tried.is_right).map(|tried| tried.pair.as_str())
}

pub fn remembered(game: &GameResult) -> usize {
    game.chances.saturating_sub(missed(game).count())
}

/// The most often missed first.
pub fn most_missed(games: &[GameResult]) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for pair in games.iter().flat_map(missed) {
        *counts.entry(pair).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

pub fn table(people: &[Vec<GameResult>]) -> Vec<u8> {
    let mut rows = vec![COLUMNS.map(String::from).to_vec()];
    for game in people.iter().flatten() {
        let name = if game.who.is_nameless() { YOU } else { &game.who.name };
        let mut row = vec![name.to_owned(), game.date.clone(), game.title.clone()];
        let numbers = [game.size, game.moves, game.score, game.chances, remembered(game)];
        row.extend(numbers.map(|number| number.to_string()));
        row.push(missed(game).collect::<Vec<_>>().join("; "));
        rows.push(row);
    }
    spreadsheet::write(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_with_the_name_of_a_built_in_set_is_noted_apart() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Animals.csv");
        std::fs::write(&path, "dog,pes\nowl,sova\n").unwrap();
        let own = SetList::open(Some(&path)).unwrap().load(0).unwrap();
        assert_eq!(title(&own, true), "Animals (own) (face up)");
    }

    #[test]
    fn picture_and_word_is_noted_apart_from_two_pictures() {
        let mut sets = SetList::open(None).unwrap();
        assert_eq!(title(&sets.load(0).unwrap(), true), "Animals (face up)");
        *sets.reading(0) = "names=de".parse().unwrap();
        assert_eq!(title(&sets.load(0).unwrap(), true), "Animals + words in de (face up)");
    }
}
