//! The two sides of a board game.

choices! {
    /// Black moves first.
    pub enum Side: "side-label" {
        Black = "black",
        White = "white",
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    /// As PDN's tags spell it. FEN, SGF and GTP take its first letter.
    pub fn tag(self) -> &'static str {
        if self == Self::Black { "Black" } else { "White" }
    }
}
