//! A question to the library, and its answer once that has come.

use super::database::Database;
use super::error::{LibraryError, Result};
use std::sync::{Arc, OnceLock, Weak};

/// Dropping it withdraws the question.
pub struct Reading<T>(Arc<OnceLock<Result<T>>>);

impl<T: Send + Sync + 'static> Reading<T> {
    pub(super) fn of(
        ask: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> (Self, Box<dyn Question>) {
        let answer = Arc::new(OnceLock::new());
        let question = Asked { ask, answer: Arc::downgrade(&answer) };
        (Self(answer), Box::new(question))
    }
}

impl<T> Reading<T> {
    /// Nothing until the library has answered.
    pub fn outcome(&self) -> Option<&Result<T>> {
        self.0.get()
    }

    /// The answer, if it has come and is no failure.
    pub fn answer(&self) -> Option<&T> {
        self.outcome()?.as_ref().ok()
    }
}

pub(super) trait Question: Send {
    fn answer(&self, database: &Database) -> Result<()>;
    fn fail(&self, cause: LibraryError);
}

struct Asked<T, F> {
    ask: F,
    answer: Weak<OnceLock<Result<T>>>,
}

impl<T: Send + Sync, F: Fn(&Database) -> Result<T> + Send> Question for Asked<T, F> {
    fn answer(&self, database: &Database) -> Result<()> {
        if let Some(place) = self.answer.upgrade() {
            let answer = database.reading(|| (self.ask)(database))?;
            place.set(Ok(answer)).ok();
        }
        Ok(())
    }

    fn fail(&self, cause: LibraryError) {
        if let Some(place) = self.answer.upgrade() {
            place.set(Err(cause)).ok();
        }
    }
}
