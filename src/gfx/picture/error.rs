//! What can be wrong with a picture.

errors! {
    pub enum BadPicture {
        "picture-unknown-format" => UnknownFormat,
        "picture-damaged" => Damaged,
        "picture-cut-short" => CutShort,
        "picture-odd-jpeg" => OddJpeg,
        "picture-bad-jpeg" => BadJpeg { detail: String },
        "picture-bad-heif" => BadHeif,
        "picture-too-large" => TooLarge { width: u32, height: u32, side: u32, megabytes: u64 },
    }
}
