//! The options of every program that reads a file of games.

use crate::collection::{Collection, Entry, Format, Listing};
use crate::files::{self, FileError, FileErrorKind, InputError, has_ending, printable};
use crate::messages::sentence;
use crate::session::{KeptGame, Match, MatchAction};
use crate::ui::SessionAtSeat;
use anyhow::Result;
use clap::{Args, value_parser};
use encoding_rs::Encoding;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

#[derive(Args, Debug)]
pub struct FileOptions {
    /// The file's encoding, such as windows-1252 or Shift_JIS [default: UTF-8, or what an SGF's CA says]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Take only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    game: Option<u32>,
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected an encoding such as windows-1252, ISO-8859-2 or Shift_JIS")
}

/// A file's `text`, to be printed. A terminal would obey its control characters, so there they are
/// spelled out, but for tabs and line ends. A pipe or a file gets the text as it is.
pub fn safe_for_stdout(text: String) -> String {
    if !io::stdout().is_terminal() {
        return text;
    }
    let mut safe = String::new();
    for letter in text.replace("\r\n", "\n").chars() {
        if letter.is_control() && letter != '\n' && letter != '\t' {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

pub fn warn_of_guessed_rules<F: Format>(games: &Collection<F>, path: &Path) {
    if let Some(doubt) = games.doubt_about_rules() {
        log::warn!("{}; -rules chooses others", FileError::new(path, doubt));
    }
}

/// The program that a file of this name is for, unless that is the one that reads `F`.
fn other_program_for<F: Format>(path: &Path) -> Option<&'static str> {
    if has_ending(path, F::ENDINGS) {
        return None;
    }
    for info in [&crate::damas::view::INFO, &crate::nogo::view::INFO] {
        if info.files.as_ref().is_some_and(|kind| has_ending(path, kind.endings)) {
            return Some(info.program);
        }
    }
    None
}

impl FileOptions {
    pub fn open<F: Format>(&self, path: &Path) -> Result<Collection<F>, FileError> {
        let games = Collection::open(path, self.encoding)?;
        if let Some(program) = other_program_for::<F>(path)
            && games.game(0).is_err()
        {
            return Err(FileError::new(path, FileErrorKind::OfOtherGame { program }));
        }
        if let Some(error) = games.bad_letters() {
            log::warn!("{}", error.in_file(path));
        }
        Ok(games)
    }

    /// Games that name no rules get these `rules`, or with no word those under which they replay.
    pub fn open_assuming<F: Format>(
        &self,
        path: &Path,
        rules: &str,
    ) -> Result<Collection<F>, FileError> {
        let games = self.open::<F>(path)?.assuming(rules);
        warn_of_guessed_rules(&games, path);
        Ok(games)
    }

    /// Like `open_assuming`, but `-` is standard input.
    pub fn open_file_or_input<F: Format>(
        &self,
        path: &Path,
        rules: &str,
    ) -> Result<Collection<F>, FileError> {
        if path != "-" {
            return self.open_assuming(path, rules);
        }
        let name = Path::new(files::STANDARD_INPUT);
        let bytes = files::read_at_most(io::stdin(), F::MAX_BYTES);
        let bytes = bytes.map_err(|error| error.in_file(name))?;
        let games = Collection::of(name, bytes, self.encoding).assuming(rules);
        if let Some(error) = games.bad_letters() {
            log::warn!("{}", error.in_file(name));
        }
        warn_of_guessed_rules(&games, name);
        Ok(games)
    }

    pub fn index(&self) -> Option<usize> {
        self.game.map(|number| number as usize - 1)
    }

    /// Prints what `write` makes of each game, and names the errors.
    pub fn print<F: Format>(
        &self,
        path: &Path,
        rules: &str,
        write: impl Fn(Entry<'_>) -> Result<String, InputError>,
    ) -> Result<ExitCode> {
        let games = self.open_assuming::<F>(path, rules)?;
        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = ExitCode::SUCCESS;
        for index in self.index().map_or(0..games.len().max(1), |index| index..index + 1) {
            match games.entry(index).and_then(&write) {
                Ok(text) => out.write_all(safe_for_stdout(text).as_bytes())?,
                Err(error) => {
                    log::error!("{}", error.in_file(path));
                    status = ExitCode::FAILURE;
                }
            }
        }
        out.flush()?;
        Ok(status)
    }

    /// For a terminal, which cannot offer a list.
    pub fn warn_of_other_games<F: Format>(&self, games: &Collection<F>, path: &Path) {
        if games.len() > 1 && self.game.is_none() {
            log::warn!(
                "{}: holds {} games, of which this is the first; -game N takes another",
                printable(&path.to_string_lossy()),
                games.len()
            );
        }
    }

    /// Tells a window of the file's remark, and offers the list of its `games` if none was named.
    pub fn introduce<G: KeptGame>(
        &self,
        games: Collection<G::File>,
    ) -> impl FnOnce(&mut SessionAtSeat<'_, Match<G>>) + use<G> {
        let has_choice = games.len() > 1 && self.game.is_none();
        let has_options = self.encoding.is_some() || self.game.is_some();
        move |play| {
            let trouble = games.bad_letters();
            if trouble.is_some() && !has_options {
                // Open asks for the encoding, which a file manager has no way to name.
                let path = games.source(None).path;
                if path.is_file() {
                    return play.open_path(&path);
                }
            }
            let games = Arc::new(games);
            play.act(MatchAction::List(Listing::new(games.clone())));
            play.own.notice = trouble.map(sentence).or(play.record().remark.map(sentence));
            if play.own.notice.is_none() {
                play.own.notice = games.doubt_about_rules().map(sentence);
            }
            if has_choice {
                play.choose_among(games, 0);
            }
        }
    }
}
