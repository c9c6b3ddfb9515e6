//! What a search for a move comes to.

use crate::messages::AnyError;

/// A search has no move if it was stopped too soon.
pub type Found<M> = Result<Option<M>, NoMove>;

#[derive(Debug, PartialEq, Eq)]
pub enum NoMove {
    Failed(AnyError),
    /// Only another program does this.
    Resigned,
}

impl<E: Into<AnyError>> From<E> for NoMove {
    fn from(cause: E) -> Self {
        Self::Failed(cause.into())
    }
}
