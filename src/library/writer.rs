//! The thread that owns the connection, so that no window waits for a disk or a lock.

use super::change::Change;
use super::database::{self, Database, Setup};
use super::error::{LibraryError, Result};
use super::open_games::OpenGames;
use super::queue::Shared;
use super::reading::Question;
use super::salvage;
use crate::files::printable;
use std::sync::Arc;
use std::time::Duration;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Writer {
    setup: Arc<Setup>,
    shared: Arc<Shared>,
    database: Option<Database>,
    /// The inode of the file that was last opened, or tried.
    file_number: Option<u64>,
    has_imported: bool,
    version_of_others: Option<i64>,
    open_games: OpenGames,
    /// What is still to be brought over from a damaged database.
    remains: Vec<Change>,
}

impl Writer {
    pub fn new(setup: Arc<Setup>, shared: Arc<Shared>) -> Self {
        Self {
            setup,
            shared,
            database: None,
            file_number: None,
            has_imported: false,
            version_of_others: None,
            open_games: OpenGames::default(),
            remains: Vec::new(),
        }
    }

    /// It sleeps for good whenever all is written and answered.
    pub fn run(mut self) {
        let mut patience = None;
        loop {
            let mut queue =
                self.shared.wait_until(patience, |queue| queue.wants_turn || queue.is_closing);
            if queue.is_closing {
                return;
            }
            queue.wants_turn = false;
            queue.is_in_turn = true;
            let changes = queue.changes.clone();
            let questions = std::mem::take(&mut queue.questions);
            let wants_people = std::mem::take(&mut queue.wants_people);
            drop(queue);

            let has_news = self.take_turn(&changes, questions, wants_people);
            let is_left_over = self.shared.update(|queue| {
                queue.is_in_turn = false;
                if !queue.wants_turn && !queue.is_locked_out() {
                    queue.is_late = false;
                }
                !queue.changes.is_empty() || !queue.questions.is_empty() || queue.is_locked_out()
            });
            patience = if is_left_over { Some(RETRY_INTERVAL) } else { None };
            if has_news {
                self.shared.wake_window();
            }
        }
    }

    /// Returns whether there is anything for a window to show.
    fn take_turn(
        &mut self,
        changes: &[(u64, Arc<Change>)],
        questions: Vec<Box<dyn Question>>,
        wants_people: bool,
    ) -> bool {
        let trouble = self.mending(|writer| writer.write(changes)).err();
        let was_troubled = self.shared.lock().trouble.is_some();
        let mut has_news = self.note_outcome(changes, trouble.clone()) || !questions.is_empty();

        // Where there can be no library, this run's own work is all that there is to show.
        let is_absent = self.database.is_none() && trouble != Some(LibraryError::Busy);
        let stand_in = if is_absent { self.stand_in(changes).ok() } else { None };
        for question in questions {
            let outcome = match &stand_in {
                Some(stand_in) => question.answer(stand_in),
                None => self.mending(|writer| question.answer(writer.connect()?)),
            };
            match outcome {
                Ok(()) => {}
                Err(LibraryError::Busy) => self.shared.lock().questions.push(question),
                Err(cause) => question.fail(cause),
            }
        }

        let may_have_new_people = changes.iter().any(|(_, change)| may_add_people(change));
        let has_company = self.has_another_program_written();
        if (wants_people || may_have_new_people || was_troubled || has_company)
            && let Some(database) = stand_in.as_ref().or(self.database.as_ref())
            && let Ok(people) = database.reading(|| database.people())
        {
            let mut queue = self.shared.lock();
            if *queue.people != people {
                queue.people = Arc::new(people);
                has_news = true;
            }
        }
        has_news || self.shared.lock().set_aside.is_some()
    }

    fn has_another_program_written(&mut self) -> bool {
        if self.shared.lock().is_locked_out() {
            return false;
        }
        let version = self.database.as_ref().and_then(Database::version_of_others);
        let has_changed = version != self.version_of_others;
        self.version_of_others = version;
        has_changed
    }

    /// Returns whether the trouble has begun, changed or ended.
    fn note_outcome(&self, changes: &[(u64, Arc<Change>)], trouble: Option<LibraryError>) -> bool {
        let last_number = changes.last().map_or(0, |&(number, _)| number);
        let old_trouble = self.shared.update(|queue| {
            if trouble.is_none() {
                queue.changes.retain(|&(number, _)| number > last_number);
            }
            std::mem::replace(&mut queue.trouble, trouble.clone())
        });
        if old_trouble == trouble {
            return false;
        }
        if let (Some(cause), Some(folder)) = (trouble, &self.setup.folder) {
            let path = folder.join(database::FILE_NAME);
            log::warn!("{}: cannot save: {cause}", printable(&path.to_string_lossy()));
        }
        true
    }

    fn connect(&mut self) -> Result<&Database> {
        if self.database.as_ref().is_some_and(Database::has_moved) {
            self.disconnect();
        }
        let database = match (self.database.take(), &self.setup.folder) {
            (Some(database), _) => database,
            (None, Some(folder)) => {
                self.file_number = database::file_number(folder);
                let database = Database::in_folder(folder, self.setup.rename)?;
                self.file_number = database::file_number(folder);
                database
            }
            (None, None) => Database::in_memory(self.setup.rename)?,
        };
        Ok(self.database.insert(database))
    }

    fn disconnect(&mut self) {
        self.database = None;
        self.has_imported = false;
        self.open_games.forget_what_was_written();
    }

    fn write(&mut self, changes: &[(u64, Arc<Change>)]) -> Result<()> {
        self.connect()?;
        let database = self.database.as_ref().expect("it has just been connected");
        if !self.remains.is_empty() {
            database.writing(|| database.apply_all(&self.remains, &mut OpenGames::default()))?;
            self.remains = Vec::new();
        }
        if !self.has_imported {
            database.import((self.setup.old_files)())?;
            self.has_imported = true;
        }
        if !changes.is_empty() {
            // What is known of the open games must go back too, if the transaction does.
            let mut open_games = self.open_games.clone();
            let changes = changes.iter().map(|(_, change)| change.as_ref());
            database.writing(|| database.apply_all(changes, &mut open_games))?;
            self.open_games = open_games;
        }
        Ok(())
    }

    fn stand_in(&self, changes: &[(u64, Arc<Change>)]) -> Result<Database> {
        let database = Database::in_memory(self.setup.rename)?;
        let changes = changes.iter().map(|(_, change)| change.as_ref());
        database.writing(|| database.apply_all(changes, &mut OpenGames::default()))?;
        Ok(database)
    }

    /// If `work` finds the database damaged, a new one is made of its remains, and used instead.
    fn mending(&mut self, mut work: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let outcome = work(self);
        if outcome != Err(LibraryError::Damaged) {
            return outcome;
        }
        let (Some(folder), Some(number)) = (self.setup.folder.clone(), self.file_number) else {
            return outcome;
        };
        self.disconnect();
        if let Some(aside) = database::set_aside(&folder, number)? {
            log::warn!(
                "the library was damaged, and has been set aside as {}",
                printable(&aside.to_string_lossy())
            );
            self.remains = salvage::remains_of(&aside, self.setup.rename).unwrap_or_default();
            self.shared.lock().set_aside = Some(aside);
        }
        self.write(&[])?;
        work(self)
    }
}

/// A move cannot, once its players are known. That spares each move the reading of a whole school.
fn may_add_people(change: &Change) -> bool {
    let Change::Write(write) = change else { return change.is_work() };
    let mut people = write.game.summary.players.iter().filter_map(|player| player.who.as_ref());
    people.any(|who| who.id.is_none() && !who.is_nameless())
}
