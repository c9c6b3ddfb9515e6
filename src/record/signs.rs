//! The signs for which the numbered glyphs of PDN and PGN stand.

/// The glyphs with which programs ask for a diagram in print. We write the first.
pub const DIAGRAM_GLYPHS: [&str; 3] = ["220", "221", "201"];

/// The sign of the glyph `$number`, such as `!` for "1". One that has none stays as it is written.
pub fn glyph_sign(number: &str) -> String {
    let sign = match number.parse::<u32>() {
        Ok(0) => "",
        Ok(1) => "!",
        Ok(2) => "?",
        Ok(3) => "!!",
        Ok(4) => "??",
        Ok(5) => "!?",
        Ok(6) => "?!",
        Ok(7 | 8) => "□",
        Ok(10..=12) => "=",
        Ok(13) => "∞",
        // The usual signs of these two are in few fonts.
        Ok(14) => "+=",
        Ok(15) => "=+",
        Ok(16) => "±",
        Ok(17) => "∓",
        Ok(18 | 20) => "+−",
        Ok(19 | 21) => "−+",
        Ok(22 | 23) => "⊙",
        Ok(26 | 27) => "○",
        Ok(32 | 33) => "⟳",
        Ok(36 | 37) => "↑",
        Ok(40 | 41) => "→",
        Ok(44 | 45) => "=∞",
        Ok(132 | 133) => "⇆",
        Ok(136..=139) => "⊕",
        Ok(140) => "∆",
        Ok(146) => "N",
        _ if DIAGRAM_GLYPHS.contains(&number) => "",
        _ => return format!("${number}"),
    };
    sign.to_owned()
}

/// Whether a `sign` judges a move, and not a position.
pub fn is_mark(sign: &str) -> bool {
    sign.starts_with(['!', '?'])
}
