//! English for the screen.

/// "1 pair", "2 pairs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// An error message, which starts in lower case, as a sentence. A file name is left alone.
pub fn sentence(message: &str) -> String {
    let (initial, rest) = message.split_at(message.ceil_char_boundary(1));
    let is_path = message.split(' ').next().is_some_and(|word| word.contains(['/', '.']));
    if message.is_empty() || is_path {
        message.to_owned()
    } else {
        format!("{}{rest}.", initial.to_uppercase())
    }
}
