//! Open and Save for any game: the file chooser, and the list or the question that follows it.

use super::encoding::{self, EncodingChoice};
use super::game_list::GameList;
use super::save_question;
use crate::collection::{Collection, Format, Listing, SavePlan, Situation, Source, Way};
use crate::files::{FileError, FileTrouble, printable};
use crate::ui::{Answer, FileChooser, Purpose, Ui, WindowSpec};
use encoding_rs::Encoding;
use std::path::Path;
use std::sync::Arc;

pub enum FileOutcome<F: Format> {
    Opened(F::Game, Source, Listing<F>),
    /// With what the status line should say.
    Saved(Source, String),
}

pub struct FileDialog<F: Format> {
    chooser: Option<FileChooser>,
    /// The game to save, and where it came from.
    saving: Option<(F::Game, Option<Source>)>,
    question: Option<SavePlan<F>>,
    list: Option<GameList<F>>,
    encoding: Option<EncodingChoice>,
    /// For games that do not name theirs.
    rules: String,
}

impl<F: Format> FileDialog<F> {
    fn blank() -> Self {
        Self {
            chooser: None,
            saving: None,
            question: None,
            list: None,
            encoding: None,
            rules: String::new(),
        }
    }

    pub fn open(source: Option<&Source>, rules: String) -> Self {
        let folder = source.and_then(|source| source.path.parent()).unwrap_or(Path::new("."));
        Self {
            chooser: Some(FileChooser::new(Purpose::Open, F::ENDINGS, folder)),
            rules,
            ..Self::blank()
        }
    }

    pub fn choose_among(games: Arc<Collection<F>>, present: usize) -> Self {
        Self { list: Some(GameList::new(games, present)), ..Self::blank() }
    }

    /// Offers the file that was opened, or else the `usual_name`.
    pub fn save((game, usual_name): (F::Game, &str), source: Option<&Source>) -> Self {
        let path = source.map_or(Path::new(".").join(usual_name), |source| source.path.clone());
        let chooser = FileChooser::new(Purpose::Save, F::ENDINGS, path.parent().unwrap_or(&path))
            .offering(&path);
        Self { chooser: Some(chooser), saving: Some((game, source.cloned())), ..Self::blank() }
    }

    pub(in crate::ui) fn present_window(&self) -> WindowSpec {
        match (&self.question, &self.chooser) {
            _ if self.encoding.is_some() => encoding::WINDOW,
            (Some(_), _) => save_question::WINDOW,
            (None, Some(chooser)) => chooser.window(),
            (None, None) => GameList::<F>::WINDOW,
        }
    }

    pub(in crate::ui) fn ask(&mut self, ui: &mut Ui<'_>) -> Option<Answer<FileOutcome<F>>> {
        let outcome = if let Some(list) = &mut self.list {
            return Some(
                list.show(ui)?
                    .map(|(game, source)| FileOutcome::Opened(game, source, list.listing())),
            );
        } else if let Some(choice) = &mut self.encoding {
            let answer = choice.show(ui)?;
            let (choice, Answer::Accepted(encoding)) = (self.encoding.take()?, answer) else {
                return None;
            };
            self.read(&choice.path, Some(encoding))
        } else if let Some(plan) = &self.question {
            let answer = save_question::show(ui, plan)?;
            let (plan, Answer::Accepted(way)) = (self.question.take()?, answer) else {
                return None;
            };
            carry_out(&plan, way).map(Some)
        } else {
            let Answer::Accepted(path) = self.chooser.as_mut()?.show(ui)? else {
                return Some(Answer::Cancelled);
            };
            self.use_file(&path)
        };
        outcome
            .map_err(|error| self.chooser.as_mut().map(|chooser| chooser.complain(error)))
            .ok()?
            .map(Answer::Accepted)
    }

    /// Gives nothing if there is more to ask.
    fn use_file(&mut self, path: &Path) -> Result<Option<FileOutcome<F>>, FileError> {
        if let Some((game, source)) = &self.saving {
            let plan = SavePlan::new(path, game, source.as_ref())?;
            if plan.situation == Situation::Empty {
                return carry_out(&plan, Way::ReplaceAll).map(Some);
            }
            self.question = Some(plan);
            return Ok(None);
        }
        // Reading a pipe or a terminal would hold the window for ever.
        if path.exists() && !path.is_file() {
            return Err(FileError::new(path, FileTrouble::NotAFile));
        }
        self.read(path, None)
    }

    fn read(
        &mut self,
        path: &Path,
        encoding: Option<&'static Encoding>,
    ) -> Result<Option<FileOutcome<F>>, FileError> {
        let games = Arc::new(Collection::<F>::open(path, encoding)?.assuming(&self.rules));
        if encoding.is_none() && games.len() > 0 && games.bad_letters().is_some() {
            self.encoding = Some(EncodingChoice::new(path, games.bytes()));
            return Ok(None);
        }
        if games.len() > 1 {
            *self = Self::choose_among(games, 0);
            return Ok(None);
        }
        let game = games.game(0).map_err(|fault| fault.in_file(path))?;
        Ok(Some(FileOutcome::Opened(game, games.source(Some(0)), Listing::new(games))))
    }
}

fn carry_out<F: Format>(plan: &SavePlan<F>, way: Way) -> Result<FileOutcome<F>, FileError> {
    let (source, path) = (plan.carry_out(way)?, plan.path().display());
    let notice = match way {
        Way::Update(index) if plan.old.len() > 1 => {
            tr!("saved-over", number = index + 1, path)
        }
        Way::Add => tr!("saved-added", number = plan.old.len() + 1, path),
        _ => tr!("saved-new", path),
    };
    Ok(FileOutcome::Saved(source, printable(&notice)))
}
