//! What can be wrong with a game in SGF.

use crate::messages::AnyError;

errors! {
    pub enum SgfError {
        "sgf-no-game" => NoGame,
        "sgf-not-go" => NotGo,
        "sgf-open-value" => OpenValue,
        "sgf-too-long" => TooLong { limit: usize },
        "sgf-too-many-nodes" => TooManyNodes { limit: usize },
        "sgf-closed-early" => ClosedEarly,
        "sgf-bad-size" => BadSize { size: String },
        "sgf-bad-point" => BadPoint { text: String },
        "sgf-in-value" => InValue { name: String, text: String, cause: AnyError },
        "sgf-board-too-large" => BoardTooLarge,
    }
}
