//! What can be wrong with a game in PDN.

use crate::damas::rules::Rules;
use crate::messages::{Alternatives, AnyError};

errors! {
    pub enum PdnError {
        "pdn-no-game" => NoGame,
        "pdn-too-many-games" => TooManyGames { limit: usize },
        "pdn-too-many-tags" => TooManyTags { limit: usize },
        "pdn-too-many-moves" => TooManyMoves { limit: usize },
        "pdn-too-many-notes" => TooManyNotes { limit: usize },
        "pdn-too-deep" => TooDeep { limit: usize },
        "pdn-long-tag" => LongTag { limit: usize },
        "pdn-open-comment" => OpenComment,
        "pdn-open-variation" => OpenVariation,
        "pdn-bad-tag" => BadTag { name: String },
        "pdn-not-a-move" => NotAMove { word: String },
        "pdn-other-game-type" => OtherGameType { kind: String },
        "pdn-other-variant" => OtherVariant { kind: String },
        "pdn-several-rules" => SeveralRulesFit { choice: Rules, others: Alternatives<Rules> },
        "pdn-without-game-type" => WithoutGameType { cause: AnyError, choice: Rules },
        "pdn-in-fen" => InFen { cause: AnyError },
        "pdn-in-move" => InMove { number: String, cause: AnyError },
        "pdn-in-game" => InGame { number: usize, cause: AnyError },
    }
}
