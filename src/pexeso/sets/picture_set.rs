//! A back and its faces.

use super::artwork;
use super::error::SetError;
use super::named_picture::Looks;
use super::store::Store;
use super::{ColumnLanguages, Flaw, NamedPicture, Origin, WordList, copies};
use crate::files::{FileError, InputError, printable};
use crate::game_log::quoted;
use crate::gfx::{Picture, Rect};
use crate::pexeso::rules::{Deck, Face, Grid};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

pub(super) const MAX_FACES: usize = 4096;
/// Photographs are reduced so that those of the largest game keep about this many pixels.
const KEPT_PIXELS: usize = 32 << 20;
const MAX_KEPT_SIDE: usize = 1024;
/// A larger set forgets its decoded pictures at each deal.
const KEPT_FACES: usize = Grid::MAX_CARDS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Pictures that a list names.
    Listed,
    /// Someone's own pictures, with no list: a damaged one is no reason to refuse them all.
    Album,
    /// Each pair has two faces.
    Pairs,
}

#[derive(Clone)]
pub struct PictureSet {
    pub origin: Origin,
    /// What it is called now, if it is an earlier version of one of the user's sets.
    pub(super) later_name: Option<String>,
    /// Tells this set's sprites from those of the same files when they were read before.
    pub edition: u64,
    pub back: Arc<Picture>,
    pub faces: Vec<Arc<NamedPicture>>,
    pub kind: Kind,
    pub languages: ColumnLanguages,
    /// The rows that it was made of, if it is a word list.
    pub word_list: Option<Arc<WordList>>,
    /// What a word list left unclear.
    pub doubt: Option<InputError>,
    /// The file names of an album's pictures that are no faces, each with the reason.
    pub left_out: Vec<(String, Flaw)>,
    /// Each file that is a copy of another, with its original. They are looked for once.
    originals: Arc<OnceLock<HashMap<PathBuf, PathBuf>>>,
}

impl PictureSet {
    pub(super) fn new(origin: Origin, back: Picture, faces: Vec<NamedPicture>, kind: Kind) -> Self {
        let side =
            (KEPT_PIXELS / faces.len().clamp(1, KEPT_FACES)).isqrt().min(MAX_KEPT_SIDE) as u32;
        let looks = if kind == Kind::Album { Some(Looks::default()) } else { None };
        let faces =
            faces.into_iter().map(|face| Arc::new(face.kept_at(side, looks.clone()))).collect();
        let edition = if origin.path.is_some() { next_edition() } else { 0 };
        Self {
            origin,
            later_name: None,
            edition,
            back: Arc::new(back),
            faces,
            kind,
            languages: ColumnLanguages::default(),
            word_list: None,
            doubt: None,
            left_out: Vec::new(),
            originals: Arc::default(),
        }
    }

    pub fn name(&self) -> &str {
        &self.origin.name
    }

    /// Results go by it, so that a game which was begun before a renaming counts with the others.
    pub fn present_name(&self) -> &str {
        self.later_name.as_deref().unwrap_or(self.name())
    }

    /// The folder or the word list that it is, if it is one of the user's own.
    pub fn own_path(&self) -> Option<&Path> {
        if self.kind == Kind::Listed { None } else { self.origin.path.as_deref() }
    }

    fn faces_in_pair(&self) -> usize {
        if self.kind == Kind::Pairs { 2 } else { 1 }
    }

    pub fn pairs(&self) -> usize {
        self.faces.len() / self.faces_in_pair()
    }

    pub fn pair_of(&self, face: Face) -> usize {
        face / self.faces_in_pair()
    }

    /// The faces of its two cards.
    pub fn faces_of(&self, pair: usize) -> [Face; 2] {
        if self.kind == Kind::Pairs { [2 * pair, 2 * pair + 1] } else { [pair, pair] }
    }

    pub fn pair_title(&self, pair: usize) -> String {
        let [one, other] = self.faces_of(pair).map(|face| &self.faces[face].title);
        printable(&if one == other { one.clone() } else { format!("{one} → {other}") })
    }

    /// The size of the words on these `faces`, on the paper that they are drawn on.
    pub fn word_size(&self, faces: &[Face]) -> Option<i32> {
        let faces = faces.iter().map(|&face| &self.faces[face]);
        let (paper, _) = faces.clone().find(|face| face.words().is_some())?.paper;
        let words = faces.filter_map(|face| face.words());
        Some(artwork::common_size(words, Rect::from(paper)))
    }

    /// What a kept game calls a face, since a set may gain or lose others.
    pub fn exact_name(&self, face: Face) -> String {
        if self.kind != Kind::Pairs {
            return self.faces[face].exact_name();
        }
        let [question, answer] = self.faces_of(self.pair_of(face));
        format!("{} {}\t{}", face % 2 + 1, self.faces[question].stem, self.faces[answer].stem)
    }

    pub fn deck(&self) -> Deck {
        self.deck_with(self.originals())
    }

    /// The deck in which copies of one picture file do not match.
    pub fn deck_of_distinct_files(&self) -> Deck {
        self.deck_with(&HashMap::new())
    }

    fn deck_with(&self, originals: &HashMap<PathBuf, PathBuf>) -> Deck {
        let mut firsts = HashMap::new();
        let mut looks = Vec::new();
        for (index, face) in self.faces.iter().enumerate() {
            let file = originals.get(&face.path).unwrap_or(&face.path);
            looks.push(*firsts.entry((&face.content, file)).or_insert(index));
        }
        let mut deck = Deck::of_twins(self.pairs());
        if self.kind == Kind::Pairs {
            deck.looks = Some(looks);
        } else {
            let with_looks = looks.into_iter().enumerate();
            deck.originals = with_looks.filter(|(face, look)| face != look).collect();
        }
        deck
    }

    fn originals(&self) -> &HashMap<PathBuf, PathBuf> {
        self.originals.get_or_init(|| {
            // An album leaves its copies out.
            if self.kind == Kind::Album {
                return HashMap::new();
            }
            let mut on_disk = self.faces.clone();
            on_disk.retain(|face| face.store == Store::Disk);
            let copies = copies::find(&on_disk).into_iter();
            copies.map(|[copy, original]| (copy.path.clone(), original.path.clone())).collect()
        })
    }

    /// As far as is known.
    pub fn has_sound_pair(&self) -> bool {
        self.faces
            .chunks(self.faces_in_pair())
            .any(|pair| pair.iter().all(|face| face.known_flaw().is_none()))
    }

    /// Refuses a listed set with a broken face. The built-in ones are sound, and albums forgiving.
    pub(super) fn check_faces(&self) -> Result<(), FileError> {
        if self.origin.path.is_none() || self.kind != Kind::Listed {
            return Ok(());
        }
        for face in &self.faces {
            face.picture().map_err(|flaw| face.error(flaw))?;
        }
        self.warn_of_copies();
        Ok(())
    }

    /// A list's author chose its faces, and without one of them it might not fill its board.
    pub(super) fn warn_of_copies(&self) {
        for [copy, original] in copies::find(&self.faces) {
            log::warn!("{}", copy.error(&Flaw::CopyOf(original.file_name())));
        }
    }

    pub fn check_fills(&self, grid: Grid) -> Result<(), SetError> {
        let has = self.pairs();
        let needs = grid.pictures_needed();
        if has < needs {
            return Err(SetError::TooSmall { name: quoted(self.name()), has, grid, needs });
        }
        Ok(())
    }

    /// Words need larger cards than pictures, and more thought, so the usual 8x8 is not for them.
    pub fn usual_instead_of(&self, grid: Grid) -> Grid {
        if self.kind == Kind::Pairs && grid == Grid::default() { Grid::FOR_WORDS } else { grid }
    }

    /// `grid`, or a smaller one if there are too few pictures for it.
    pub fn fitted(&self, grid: Grid) -> Grid {
        if self.check_fills(grid).is_ok() { grid } else { Grid::largest_for(self.pairs()) }
    }

    /// Without the pairs that have proved flawed, which it names in a warning. There is none if
    /// all have.
    pub fn for_next_deal(&self) -> Option<Self> {
        let mut next = Self { faces: Vec::new(), ..self.clone() };
        for pair in self.faces.chunks(self.faces_in_pair()) {
            match pair.iter().find_map(|face| Some((face, face.known_flaw()?))) {
                Some((face, flaw)) => {
                    log::warn!("{}; it is left out", face.error(flaw));
                    next.left_out.push((face.file_name(), flaw.clone()));
                    next.edition = next_edition();
                }
                None if self.faces.len() > KEPT_FACES => {
                    next.faces.extend(pair.iter().map(|face| Arc::new(face.undecoded())))
                }
                None => next.faces.extend_from_slice(pair),
            }
        }
        if next.faces.is_empty() { None } else { Some(next) }
    }
}

fn next_edition() -> u64 {
    static EDITIONS: AtomicU64 = AtomicU64::new(1);
    EDITIONS.fetch_add(1, Ordering::Relaxed)
}
