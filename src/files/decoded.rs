//! What comes of reading a text file whose encoding nobody has named.

/// So many bytes are shown before the first doubtful one, and in all.
const LEAD: usize = 12;
const SAMPLE: usize = 100;

pub enum Decoded<T> {
    Read(T),
    /// It is not UTF-8. These bytes of it let the user recognise the right encoding.
    InOtherEncoding(Vec<u8>),
}

impl<T> Decoded<T> {
    /// Takes the sample from the line that has the first byte outside ASCII.
    pub fn in_other_encoding(bytes: &[u8]) -> Self {
        let is_in_line = |byte: &&u8| !byte.is_ascii_control();
        let doubtful = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        let lead = bytes[..doubtful].iter().rev().take(LEAD).take_while(is_in_line).count();
        let sample = bytes[doubtful - lead..].iter().take(SAMPLE).take_while(is_in_line);
        Self::InOtherEncoding(sample.copied().collect())
    }
}
