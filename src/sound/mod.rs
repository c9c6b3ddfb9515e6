//! Sound and speech, through the desktop's own programs. With none of them, all is quiet.

mod channel;
mod cue;
mod language;

pub use cue::Cue;
pub use language::SpokenLanguage;

use crate::keep::Document;
use crate::settings::shared::MUTED;
use crate::worker::Waker;
use channel::{Channel, Outcome, Program};
use std::cell::Cell;
use std::collections::HashSet;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub const SOUND_ENDINGS: [&str; 6] = [".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3"];

/// In the order in which they are tried. The file's name follows. `aplay` is last, since it plays
/// whatever is not WAV as noise.
const PLAYERS: [Program; 5] = [
    &["pw-play"],
    &["paplay"],
    &["play", "-q"],
    &["ffplay", "-nodisp", "-autoexit", "-loglevel", "quiet"],
    &["aplay", "-q"],
];
const VOICES: [Program; 2] = [&["spd-say", "-w"], &["espeak-ng"]];

/// The default one is quiet.
#[derive(Clone, Default)]
pub struct Speaker(Rc<State>);

#[derive(Default)]
struct State {
    players: Vec<Program>,
    voices: Vec<Program>,
    cues: Channel,
    /// For what a card says.
    speech: Channel,
    is_muted: Cell<bool>,
    settings: Document,
    failures: Failures,
}

/// The files that no player could play when they were last tried.
#[derive(Clone, Default)]
struct Failures(Arc<Mutex<HashSet<PathBuf>>>);

impl Failures {
    fn files(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether that is news.
    fn note(&self, file: &Path, outcome: Outcome) -> bool {
        match outcome {
            Outcome::Played => self.files().remove(file),
            Outcome::Failed => self.files().insert(file.to_owned()),
        }
    }
}

impl Speaker {
    /// Whether it is muted is kept in the `settings`.
    pub fn of_this_machine(settings: Document) -> Self {
        let is_muted = Cell::new(MUTED.load(&settings));
        let players = channel::installed(&PLAYERS);
        let voices = channel::installed(&VOICES);
        Self(Rc::new(State { players, voices, is_muted, settings, ..State::default() }))
    }

    pub fn is_there(&self) -> bool {
        !self.0.players.is_empty() || !self.0.voices.is_empty()
    }

    pub fn is_muted(&self) -> bool {
        self.0.is_muted.get()
    }

    pub fn toggle(&self) {
        self.0.is_muted.set(!self.is_muted());
        MUTED.store(&self.0.settings, &self.is_muted());
        self.0.cues.hush();
        self.0.speech.hush();
        self.play(Cue::Pair);
    }

    pub fn play(&self, cue: Cue) {
        // A file with no name leaves nothing behind, however the program ends.
        let input = move || {
            let mut file = tempfile::tempfile()?;
            file.write_all(&cue.wav())?;
            file.rewind()?;
            Ok(file.into())
        };
        self.0.cues.start(
            self.unless_muted(&self.0.players),
            |_| vec!["/dev/stdin".into()],
            input,
            |_| {},
        );
    }

    /// It is taken to be so until the players have failed with it.
    pub fn can_play(&self, file: &Path) -> bool {
        !self.players_of(file).is_empty() && !self.0.failures.files().contains(file)
    }

    /// Wakes this thread's loop if `can_play` changes its answer.
    pub fn play_file(&self, file: &Path) {
        // An absolute path cannot be taken for an option or an address.
        let Ok(absolute) = std::path::absolute(file) else {
            self.0.failures.note(file, Outcome::Failed);
            return;
        };
        let players = self.players_of(file);
        let failures = self.0.failures.clone();
        let file = file.to_owned();
        let waker = Waker::of_this_thread();
        let report = move |outcome: Outcome| {
            if failures.note(&file, outcome) {
                waker.wake();
            }
        };
        let arguments = move |_: Program| vec![absolute.clone().into()];
        self.0.speech.start(players, arguments, channel::no_input, report);
    }

    /// With no `language`, in the voice that the user has set up.
    pub fn say(&self, words: &str, language: Option<SpokenLanguage>) {
        // In square brackets, espeak would read phonemes.
        let words = words.replace(|letter: char| letter.is_control() || "[]".contains(letter), " ");
        let arguments = move |voice: Program| {
            let option = if voice[0] == "spd-say" { "-l" } else { "-v" };
            let mut arguments = Vec::new();
            if let Some(language) = language {
                arguments.push(option.into());
                arguments.push(language.code().into());
            }
            arguments.push("--".into());
            arguments.push(words.clone().into());
            arguments
        };
        self.0.speech.start(
            self.unless_muted(&self.0.voices),
            arguments,
            channel::no_input,
            |_| {},
        );
    }

    fn players_of(&self, file: &Path) -> Vec<Program> {
        let mut players = self.unless_muted(&self.0.players);
        players.retain(|player| {
            player[0] != "aplay"
                || file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("wav"))
        });
        players
    }

    fn unless_muted(&self, programs: &[Program]) -> Vec<Program> {
        if self.is_muted() { Vec::new() } else { programs.to_vec() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_counts_as_unplayable_from_when_every_player_fails_until_one_succeeds() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("bark.ogg");
        let players: Vec<Program> = vec![&["false"], &["test", "-f"]];
        let speaker = Speaker(Rc::new(State { players, ..State::default() }));
        assert!(speaker.can_play(&file));

        speaker.play_file(&file);
        Waker::of_this_thread().wait();
        assert!(!speaker.can_play(&file));
        assert!(speaker.can_play(Path::new("purr.ogg")));

        std::fs::write(&file, "").unwrap();
        speaker.play_file(&file);
        Waker::of_this_thread().wait();
        assert!(speaker.can_play(&file));
    }
}
