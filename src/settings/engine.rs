//! The user's own engine: how it is started, and how the choice is kept.
//!
//! The choice lives in the user's settings file alone. It is no row of a game's settings, since
//! those are stored with each game, and a game may come from anybody.

use super::{Row, Setting};
use crate::files::printable;
use crate::keep::{Document, Fields};
use std::path::{Path, PathBuf};
use std::process::Command;

const MAX_NAME_LETTERS: usize = 40;

const IS_USED: Setting<bool> = Setting::off("engine-used");
const PROGRAM: Setting<String> = Setting::new("engine-program", String::new);
const ARGUMENTS: Setting<String> = Setting::new("engine-arguments", String::new);
const NAME: Setting<String> = Setting::new("engine-name", String::new);

errors! {
    pub enum BadCommand {
        "engine-open-quote" => OpenQuote,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineProgram {
    /// A path, or a bare name that is looked for in `PATH`.
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// Where it runs, if not in our own working folder.
    folder: Option<PathBuf>,
    /// Its file's name, until it has told its own.
    name: String,
}

impl EngineProgram {
    /// It runs as it would from the user's shell.
    pub fn new(path: PathBuf, arguments: Vec<String>) -> Self {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { path, arguments, folder: None, name: String::new() }.named(&file_name)
    }

    /// From the fields of a dialog. It runs in its own folder, where engines keep their data.
    /// Quotes in the `arguments` work as in a shell, but no shell is run.
    pub fn typed(program: &str, arguments: &str) -> Result<Self, BadCommand> {
        let arguments = shlex::split(arguments).ok_or(BadCommand::OpenQuote)?;
        let mut path = PathBuf::from(program);
        if !program.contains('/') {
            return Ok(Self::new(path, arguments));
        }
        if let Some(rest) = program.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            path = home.join(rest);
        }
        // From another folder, a relative path would name another program.
        let path = std::path::absolute(&path).unwrap_or(path);
        let folder = path.parent().map(Path::to_owned);
        Ok(Self { folder, ..Self::new(path, arguments) })
    }

    /// From an option's value. Quotes work as in a shell, but no shell is run.
    pub fn of_option(text: &str) -> Result<Self, &'static str> {
        match shlex::split(text).as_deref() {
            Some([program, arguments @ ..]) => Ok(Self::new(program.into(), arguments.into())),
            _ => Err("expected a program and its arguments, with all quotes closed"),
        }
    }

    /// An empty `name` changes nothing.
    pub fn named(self, name: &str) -> Self {
        let name: String = printable(name.trim()).chars().take(MAX_NAME_LETTERS).collect();
        if name.is_empty() { self } else { Self { name, ..self } }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// As `typed` reads them.
    pub fn argument_line(&self) -> String {
        shlex::try_join(self.arguments.iter().map(String::as_str)).unwrap_or_default()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// What the user last chose in the dialog. The default one keeps nothing.
#[derive(Clone, Default)]
pub struct KeptEngine(Document);

impl KeptEngine {
    pub fn in_file(settings: Document) -> Self {
        Self(settings)
    }

    /// The one that is to play in the place of ours.
    pub fn in_use(&self) -> Option<EngineProgram> {
        if IS_USED.load(&self.0) { self.last() } else { None }
    }

    /// It is remembered also while our own engine plays.
    pub fn last(&self) -> Option<EngineProgram> {
        let program = PROGRAM.load(&self.0);
        if program.is_empty() {
            return None;
        }
        let program = EngineProgram::typed(&program, &ARGUMENTS.load(&self.0)).ok()?;
        Some(program.named(&NAME.load(&self.0)))
    }

    pub fn keep(&self, choice: Option<&EngineProgram>) {
        let mut fields = Fields::default();
        IS_USED.write(&choice.is_some(), &mut fields);
        if let Some(program) = choice {
            PROGRAM.write(&program.path.to_string_lossy().into_owned(), &mut fields);
            ARGUMENTS.write(&program.argument_line(), &mut fields);
            NAME.write(&program.name, &mut fields);
        }
        self.0.change(fields);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keep::Home;

    #[test]
    fn a_choice_is_kept_as_the_sample_has_it() {
        let sample = include_str!("../../tests/kept/engine-1.settings");
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        let kept = KeptEngine::in_file(home.config("xdamas.settings"));
        let scan =
            EngineProgram::typed("/opt/my scan/scan", "hub 'a b'").unwrap().named("Scan 3.1");
        kept.keep(Some(&scan));
        let file = home.config_folder().unwrap().join("xdamas.settings");
        assert_eq!(std::fs::read_to_string(file).unwrap(), sample);
        assert_eq!(kept.in_use().as_ref(), Some(&scan));
        kept.keep(None);
        assert_eq!((kept.in_use(), kept.last()), (None, Some(scan)));
    }

    #[test]
    fn a_typed_path_means_the_same_from_any_folder() {
        let here = std::env::current_dir().unwrap();
        let program = EngineProgram::typed("./engines/scan", "").unwrap();
        assert_eq!(program.path, here.join("engines/scan"));
        assert_eq!(program.command().get_current_dir(), Some(&*here.join("engines")));
        assert_eq!(EngineProgram::typed("scan", "'hub"), Err(BadCommand::OpenQuote));
    }
}
