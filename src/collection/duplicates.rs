//! Games that have the same start and the same main line.

use super::{Collection, Detail, Format, Spelling};
use crate::files::{FileError, InputError};
use std::collections::HashMap;

/// Places of games, in groups of those that are alike. Both are in the order of their coming.
struct Groups<Place> {
    numbers: HashMap<String, usize>,
    groups: Vec<Vec<Place>>,
}

impl<Place> Groups<Place> {
    fn new() -> Self {
        Self { numbers: HashMap::new(), groups: Vec::new() }
    }

    fn add<F: Format>(&mut self, game: &F::Game, place: Place) -> Result<(), InputError> {
        // Games with no moves, such as a table of results, are alike only if they are so in all.
        let likeness = match F::moves(game) {
            Some(moves) => moves,
            None => F::write(game, Spelling::USUAL)?,
        };
        self.add_as(likeness, place);
        Ok(())
    }

    fn add_as(&mut self, likeness: String, place: Place) {
        let number = *self.numbers.entry(likeness).or_insert(self.groups.len());
        if number == self.groups.len() {
            self.groups.push(Vec::new());
        }
        self.groups[number].push(place);
    }
}

/// What is known once every game of a file has been read. Games are given by their indices.
#[derive(Default)]
pub struct Survey {
    /// Each group of duplicates, in the order of the file.
    pub duplicates: Vec<Vec<usize>>,
    /// The duplicates that have the players of a kept one, and no note, mark or variation of their own.
    pub spare: Vec<usize>,
    pub unreadable: Vec<usize>,
}

impl Survey {
    pub fn of<F: Format>(games: &Collection<F>) -> Result<Self, FileError> {
        let mut survey = Self::default();
        let mut groups = Groups::new();
        for index in 0..games.len() {
            games.report_progress(index, games.len())?;
            if games.whole_game(index).and_then(|game| groups.add::<F>(&game, index)).is_err() {
                survey.unreadable.push(index);
            }
        }
        for group in groups.groups.into_iter().filter(|group| group.len() > 1) {
            for copies in by_players(&group, |index| surnames(games, index)) {
                let spare = spare_copies(games, &copies);
                survey.spare.extend(spare.map_err(|fault| fault.in_file(&games.path))?);
            }
            survey.duplicates.push(group);
        }
        Ok(survey)
    }
}

/// Other people may well have played the same moves. A game that names nobody goes with the first
/// that does.
fn by_players<Place: Copy>(
    group: &[Place],
    players_of: impl Fn(Place) -> Option<String>,
) -> Vec<Vec<Place>> {
    let first_named = group.iter().find_map(|&place| players_of(place)).unwrap_or_default();
    let mut pairs = Groups::new();
    for &place in group {
        pairs.add_as(players_of(place).unwrap_or_else(|| first_named.clone()), place);
    }
    pairs.groups
}

fn surnames<F: Format>(games: &Collection<F>, index: usize) -> Option<String> {
    let details = games.details(index);
    let names = [Detail::Black, Detail::White].map(|side| surname(&details[side as usize]));
    if names.iter().all(String::is_empty) { None } else { Some(names.join(" ")) }
}

/// The longest word is the same in "MF Tinsley" and "Tinsley, M.".
fn surname(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase);
    words.max_by_key(|word| (word.chars().count(), word.clone())).unwrap_or_default()
}

/// Of copies that say the same, the first is kept.
fn spare_copies<F: Format>(
    games: &Collection<F>,
    group: &[usize],
) -> Result<Vec<usize>, InputError> {
    let mut fullest = group[0];
    let mut known = games.game(fullest)?;
    let mut spare = Vec::new();
    for &index in &group[1..] {
        let mut copy = games.game(index)?;
        if !F::absorb(&mut known, &copy) {
            spare.push(index);
        } else if !F::absorb(&mut copy, &games.game(fullest)?) {
            spare.push(fullest);
            fullest = index;
        }
    }
    Ok(spare)
}

/// Where a game is among several files.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    file: usize,
    index: usize,
}

/// The games of all the `files`, each once for its players, with the notes of all its copies. Those
/// that cannot be read come first, as errors.
pub fn merged<F: Format>(
    files: &[Collection<F>],
) -> impl Iterator<Item = Result<String, FileError>> {
    let mut groups = Groups::new();
    let mut faults = Vec::new();
    for (file, games) in files.iter().enumerate() {
        if games.len() == 0 && !games.text.trim().is_empty() {
            faults.push(Err(F::no_game().in_file(&games.path)));
        }
        for index in 0..games.len() {
            let source = Source { file, index };
            if let Err(fault) = games.game(index).and_then(|game| groups.add::<F>(&game, source)) {
                faults.push(Err(fault.in_file(&games.path)));
            }
        }
    }
    let mut copies = Vec::new();
    for group in groups.groups {
        copies.extend(by_players(&group, |source| surnames(&files[source.file], source.index)));
    }
    copies.sort_unstable();
    faults.into_iter().chain(copies.into_iter().map(|group| joined(files, &group)))
}

/// The games are read again, since all the records of a large file would not fit into memory.
fn joined<F: Format>(files: &[Collection<F>], group: &[Source]) -> Result<String, FileError> {
    let read = |source: Source| {
        let games = &files[source.file];
        games.game(source.index).map_err(|fault| fault.in_file(&games.path))
    };
    let mut game = read(group[0])?;
    for &copy in &group[1..] {
        F::absorb(&mut game, &read(copy)?);
    }
    F::write(&game, Spelling::USUAL).map_err(|fault| fault.in_file(&files[group[0].file].path))
}
