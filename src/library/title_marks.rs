//! What the title of a result of Pexeso has besides the name of its set, in this order.

/// It follows the name of a set of the user's own that a built-in set has too.
pub const OWN_MARK: &str = " (own)";

/// It goes before the language's code in the title of a game of picture and word, which is another
/// task than two pictures are.
pub const WORDS_MARK: &str = " + words in ";

/// It ends the title of a face-up game's result, which measures something else than memory does.
pub const FACE_UP_MARK: &str = " (face up)";
