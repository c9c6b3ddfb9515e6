//! The text of a file, and where its games lie.

use super::format::{Detail, Details, Entry, Format, RulesGuess};
use super::sections::{self, Section};
use super::source::{PlaceInFile, Source};
use crate::files::{self, FileError, FileErrorKind, InputError, printable};
use crate::messages::AnyError;
use crate::side::Side;
use encoding_rs::Encoding;
use std::borrow::Cow;
use std::marker::PhantomData;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Collection<F> {
    pub(super) path: PathBuf,
    /// The file's bytes, if they are not those of the text.
    other_bytes: Option<Vec<u8>>,
    pub(super) text: String,
    /// There is at least one.
    sections: Vec<Section>,
    pub(super) named_encoding: Option<&'static Encoding>,
    pub(super) rules: String,
    guess: Option<RulesGuess>,
    pub(super) games: Vec<PlaceInText>,
    checksum: std::sync::OnceLock<u64>,
    format: PhantomData<fn() -> F>,
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(super) struct PlaceInText {
    pub part: Range<usize>,
    first_line: usize,
}

impl<F: Format> Collection<F> {
    /// The text is UTF-8, unless the user or the file names another `encoding`.
    pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, FileError> {
        Ok(Self::of(path, files::read(path, F::MAX_BYTES)?, encoding))
    }

    pub fn of(path: &Path, bytes: Vec<u8>, named_encoding: Option<&'static Encoding>) -> Self {
        Self::laid_out(path, bytes, named_encoding, None)
    }

    /// Like `of`, for bytes in which the `places` of the games may be known already.
    pub(super) fn laid_out(
        path: &Path,
        bytes: Vec<u8>,
        named_encoding: Option<&'static Encoding>,
        places: Option<Vec<PlaceInText>>,
    ) -> Self {
        let stated = F::stated_encodings(&bytes);
        let (text, sections) = sections::decode(&bytes, stated, named_encoding);
        let (text, other_bytes) = match text {
            Cow::Owned(text) if text.as_bytes() != bytes => (text, Some(bytes)),
            _ => (String::from_utf8(bytes).unwrap_or_default(), None),
        };
        let games = places.unwrap_or_else(|| find_games::<F>(path, &text));
        let mut new = Self {
            path: path.to_owned(),
            other_bytes,
            text,
            sections,
            named_encoding,
            rules: String::new(),
            guess: None,
            games,
            checksum: Default::default(),
            format: PhantomData,
        };
        new.guess = F::guess_rules(&new);
        if let Some(guess) = &new.guess {
            new.rules.clone_from(&guess.rules);
        }
        new
    }

    /// Games that do not name their rules are read by these. With no word, the guess stands.
    pub fn assuming(mut self, rules: &str) -> Self {
        if rules.is_empty() {
            return self;
        }
        if let Some(guess) = &mut self.guess {
            guess.doubt = None;
        }
        Self { rules: rules.to_owned(), ..self }
    }

    /// Like `assuming`, for a collection that others still hold.
    pub fn copy_assuming(&self, rules: &str) -> Self {
        let copy = Self {
            path: self.path.clone(),
            other_bytes: self.other_bytes.clone(),
            text: self.text.clone(),
            sections: self.sections.clone(),
            rules: self.rules.clone(),
            guess: self.guess.clone(),
            games: self.games.clone(),
            checksum: self.checksum.clone(),
            ..*self
        };
        copy.assuming(rules)
    }

    /// The rules of the games that name none, if there are such games.
    pub fn assumed_rules(&self) -> Option<&str> {
        self.guess.as_ref()?;
        Some(&self.rules)
    }

    /// Says which rules were taken, if the user has chosen none and several fit.
    pub fn doubt_about_rules(&self) -> Option<AnyError> {
        self.guess.as_ref()?.doubt.clone()
    }

    pub fn bytes(&self) -> &[u8] {
        self.other_bytes.as_deref().unwrap_or(self.text.as_bytes())
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn holds_many(&self) -> bool {
        F::holds_many(&self.path, &self.text)
    }

    pub fn entry(&self, index: usize) -> Result<Entry<'_>, InputError> {
        let missing = || match self.len() {
            0 => F::no_game(),
            count => InputError::new(FileErrorKind::NoSuchGame { number: index + 1, count }),
        };
        let place = self.games.get(index).ok_or_else(missing)?;
        Ok(Entry {
            path: &self.path,
            text: &self.text[place.part.clone()],
            line: place.first_line,
            number: index + 1,
            rules: &self.rules,
        })
    }

    pub fn game(&self, index: usize) -> Result<F::Game, InputError> {
        F::read(self.entry(index)?)
    }

    /// Like `game`, but it also fails if some letters could not be decoded, and a copy would lose them.
    pub fn whole_game(&self, index: usize) -> Result<F::Game, InputError> {
        let entry = self.entry(index)?;
        if self.other_bytes.is_some()
            && let Some(error) = files::bad_letters(entry.text)
        {
            let line = entry.line + error.line.unwrap_or(1) - 1;
            return Err(InputError::on_line(line, FileErrorKind::LostLetters));
        }
        F::read(entry)
    }

    pub(super) fn text_of(&self, index: usize) -> &str {
        &self.text[self.games[index].part.clone()]
    }

    #[cfg(feature = "tools")]
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn details(&self, index: usize) -> Details {
        self.entry(index).map(F::details).unwrap_or_default().map(|text| printable(&text))
    }

    pub fn opener(&self, index: usize) -> Side {
        self.entry(index).map_or(Side::Black, F::opener)
    }

    /// Like `details`, but with the names in the order of the result's scores.
    pub fn listed_details(&self, index: usize) -> Details {
        let mut details = self.details(index);
        if self.opener(index) == Side::White {
            details.swap(Detail::Black as usize, Detail::White as usize);
        }
        details
    }

    /// The section that has this offset of the text.
    pub(super) fn section_at(&self, offset: usize) -> &Section {
        let after = self.sections.partition_point(|section| section.text.start <= offset);
        &self.sections[after - 1]
    }

    /// The first line that is not in the encoding.
    pub fn bad_letters(&self) -> Option<InputError> {
        // Where decoding has changed nothing, a replacement character was in the file itself.
        self.other_bytes.as_ref()?;
        let line = files::bad_letters(&self.text)?.line;
        let offset = self.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let name = self.section_at(offset).encoding.name();
        Some(InputError { line, cause: FileErrorKind::OtherEncoding { name }.into() })
    }

    pub fn source(&self, index: Option<usize>) -> Source {
        let path = std::path::absolute(&self.path).unwrap_or(self.path.clone());
        Source {
            path,
            game: index.map(|index| PlaceInFile {
                index,
                file_checksum: self.checksum(),
                game_checksum: self.checksum_of_game(index),
            }),
            encoding: self.named_encoding,
            rules: self.rules.clone(),
        }
    }

    /// Where a game is now, if it is still as it was. Others may have been changed, added or removed.
    pub(super) fn find_again(&self, place: PlaceInFile) -> Option<usize> {
        if place.file_checksum == self.checksum() {
            return Some(place.index);
        }
        let wanted = Some(place.game_checksum?);
        if self.checksum_of_game(place.index) == wanted {
            return Some(place.index);
        }
        (0..self.len()).find(|&index| self.checksum_of_game(index) == wanted)
    }

    fn checksum(&self) -> u64 {
        *self.checksum.get_or_init(|| checksum(self.bytes()))
    }

    fn checksum_of_game(&self, index: usize) -> Option<u64> {
        let entry = self.entry(index).ok()?;
        Some(checksum(entry.text.trim_end().as_bytes()))
    }
}

fn find_games<F: Format>(path: &Path, text: &str) -> Vec<PlaceInText> {
    let mut line = 1;
    let mut counted = 0;
    let mut games = Vec::new();
    for part in F::split(path, text) {
        let passed = &text.as_bytes()[counted..part.start];
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        counted = part.start;
        games.push(PlaceInText { part, first_line: line });
    }
    games
}

pub(super) fn checksum(bytes: &[u8]) -> u64 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    u64::from(sum.amount()) << 32 | u64::from(sum.sum())
}
