//! What can be wrong with a set or its list.

use crate::pexeso::rules::Grid;

errors! {
    pub enum SetError {
        "set-bad-line" => BadLine,
        "set-empty-list" => EmptyList,
        "set-too-many-sets" => TooManySets { limit: usize },
        "set-no-such-set" => NoSuchSet { name: String },
        "set-no-such-number" => NoSuchNumber { number: usize, count: usize },
        "set-bad-origin" => BadOrigin,
        "set-not-built-in" => NotBuiltIn,
        "set-empty-folder" => EmptyFolder,
        "set-no-set" => NoSet,
        "set-not-with-photos" => NotWithPhotos,
        "set-only-back" => OnlyBack { extension: String },
        "set-none-readable" => NoneReadable { flaw: String },
        "set-too-many-faces" => TooManyFaces { limit: usize },
        "set-named-twice" => NamedTwice { name: String },
        "set-no-such-face" => NoSuchFace { file: String },
        "set-none-picked" => NonePicked,
        "set-face-gone" => FaceGone { file: String },
        "set-bad-deal" => BadDeal { grid: Grid },
        "set-bad-reading" => BadReading,
        "set-no-span" => NoSpan,
        "set-bad-span" => BadSpan { least: u32, most: u32 },
        "set-other-encoding" => OtherEncoding,
        "set-not-two-cells" => NotTwoCells { count: usize },
        "set-doubtful-header" => DoubtfulHeader,
        "set-too-many-pairs" => TooManyPairs { limit: usize },
        "set-no-pairs" => NoPairs,
        "set-long-cell" => LongCell { start: String, limit: usize },
        "set-no-glyph" => NoGlyph { letter: char, code: String },
        "set-no-font" => NoFont { letter: char, code: String, package: String },
        "set-no-such-file" => NoSuchFile { file: String },
        "set-empty-pair" => EmptyPair { number: usize },
        "set-name-taken" => NameTaken,
        "set-too-small" => TooSmall { name: String, has: usize, grid: Grid, needs: usize },
    }
}
