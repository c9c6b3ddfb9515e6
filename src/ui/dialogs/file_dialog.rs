//! Open and Save for any game: the file chooser, and the list that may follow it.

use super::encoding::{self, EncodingChoice};
use super::game_list::GameList;
use super::reading::FileReading;
use crate::collection::{Change, Collection, Format, Listing, SavePlan, Situation, Source, Way};
use crate::files::{FileError, FileErrorKind, printable};
use crate::ui::{Answer, FileChooser, Purpose, Ui, WindowSpec};
use encoding_rs::Encoding;
use std::path::Path;
use std::sync::Arc;

pub enum FileOutcome<F: Format> {
    Opened(F::Game, Source, Listing<F>),
    Saved(Saving<F>),
}

/// What came of putting a game into a file.
pub struct Saving<F: Format> {
    pub source: Source,
    /// What the status line should say.
    pub notice: String,
    /// Whether the file's format holds only a position.
    pub is_position_only: bool,
    /// The game as it was in the file, if it had moves that it now lacks.
    pub replaced: Option<F::Game>,
}

/// What a file has turned out to hold.
enum Contents<F: Format> {
    OneGame(FileOutcome<F>),
    ManyGames(GameList<F>),
    OtherEncoding(EncodingChoice),
}

pub struct FileDialog<F: Format> {
    chooser: Option<FileChooser>,
    /// The game to save, and where it came from.
    saving: Option<(F::Game, Option<Source>)>,
    list: Option<GameList<F>>,
    encoding: Option<EncodingChoice>,
    reading: Option<FileReading<Contents<F>>>,
    /// For games that do not name theirs.
    rules: String,
}

impl<F: Format> FileDialog<F> {
    fn blank() -> Self {
        Self {
            chooser: None,
            saving: None,
            list: None,
            encoding: None,
            reading: None,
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

    /// Says why the file that it offers would not do.
    pub fn complaining(mut self, error: FileError) -> Self {
        self.complain(error);
        self
    }

    pub(in crate::ui) fn present_window(&self) -> WindowSpec {
        match &self.chooser {
            _ if self.encoding.is_some() => encoding::WINDOW,
            Some(chooser) => chooser.window(),
            None => GameList::<F>::WINDOW,
        }
    }

    pub(in crate::ui) fn ask(&mut self, ui: &mut Ui<'_>) -> Option<Answer<FileOutcome<F>>> {
        if let Some(reading) = &self.reading {
            if reading.show(ui) {
                self.reading = None;
            }
            return None;
        }
        if let Some(list) = &mut self.list {
            let answer = list.show(ui)?;
            return Some(
                answer.map(|(game, source)| FileOutcome::Opened(game, source, list.listing())),
            );
        }
        if let Some(choice) = &mut self.encoding {
            let answer = choice.show(ui)?;
            let path = self.encoding.take()?.path;
            if let Answer::Accepted(encoding) = answer {
                self.start_reading(&path, Some(encoding));
            }
            return None;
        }
        let Answer::Accepted(path) = self.chooser.as_mut()?.show(ui)? else {
            return Some(Answer::Cancelled);
        };
        let Some((game, source)) = &self.saving else {
            self.start_reading(&path, None);
            return None;
        };
        match save_into(&path, game, source.as_ref()) {
            Ok(saving) => return Some(Answer::Accepted(FileOutcome::Saved(saving))),
            Err(error) => self.complain(error),
        }
        None
    }

    fn complain(&mut self, error: FileError) {
        if let Some(chooser) = &mut self.chooser {
            chooser.complain(error);
        }
    }

    fn start_reading(&mut self, path: &Path, encoding: Option<&'static Encoding>) {
        let rules = self.rules.clone();
        self.reading = Some(FileReading::start(path, move |path| read(path, encoding, &rules)));
    }

    /// Gives nothing while the file is being read, or if there is more to ask.
    pub(in crate::ui) fn follow_reading(&mut self) -> Option<FileOutcome<F>> {
        match FileReading::take_finished(&mut self.reading)? {
            Ok(Contents::OneGame(outcome)) => return Some(outcome),
            Ok(Contents::ManyGames(list)) => *self = Self { list: Some(list), ..Self::blank() },
            Ok(Contents::OtherEncoding(choice)) => self.encoding = Some(choice),
            Err(error) => self.complain(error),
        }
        None
    }
}

fn read<F: Format>(
    path: &Path,
    encoding: Option<&'static Encoding>,
    rules: &str,
) -> Result<Contents<F>, FileError> {
    // Reading a pipe or a terminal would never end.
    if path.exists() && !path.is_file() {
        return Err(FileError::new(path, FileErrorKind::NotAFile));
    }
    let games = Arc::new(Collection::<F>::open(path, encoding)?.assuming(rules));
    if encoding.is_none() && games.len() > 0 && games.bad_letters().is_some() {
        return Ok(Contents::OtherEncoding(EncodingChoice::new(path, games.bytes())));
    }
    // This sums the whole file, once, which the choice of a game would else do in the event loop.
    let source = games.source(Some(0));
    if games.len() > 1 {
        return Ok(Contents::ManyGames(GameList::new(games, 0)));
    }
    let game = games.game(0).map_err(|fault| fault.in_file(path))?;
    Ok(Contents::OneGame(FileOutcome::Opened(game, source, Listing::new(games))))
}

/// Updates the game where it came from this file, and else adds it. Nothing else in a file is touched.
pub fn save_into<F: Format>(
    path: &Path,
    game: &F::Game,
    source: Option<&Source>,
) -> Result<Saving<F>, FileError> {
    let plan = SavePlan::<F>::new(path, game, source)?;
    let way = match plan.situation {
        Situation::Empty => Some(Way::ReplaceAll),
        _ => plan.ways().first().copied(),
    };
    let way = way.ok_or_else(|| FileError::new(path, FileErrorKind::HoldsOther))?;
    let source = plan.carry_out(way)?;
    let number = source.index().unwrap_or(0) + 1;
    let path = path.display();
    let notice = match (way, plan.situation) {
        (Way::Add, Situation::ChangedOnDisk) => tr!("saved-beside-changed", number, path),
        (Way::Add, Situation::Own(..)) => tr!("saved-beside-unreadable", number, path),
        (Way::Add, _) => tr!("saved-added", number, path),
        (Way::Update(_), _) if plan.old.len() > 1 => tr!("saved-over", number, path),
        _ => tr!("saved-new", path),
    };
    let replaced = match plan.situation {
        Situation::Own(index, Change::DropsMoves) => plan.old.game(index).ok(),
        _ => None,
    };
    let is_position_only = !plan.old.holds_many();
    Ok(Saving { source, notice: printable(&notice), is_position_only, replaced })
}
