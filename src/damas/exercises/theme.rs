//! The idea behind a solution.

choices! {
    /// The packed collections store a theme by its place here.
    pub enum Theme: "checkers-theme" {
        /// One piece is given, and two are taken with one move.
        TwoForOne = "two-for-one",
        /// One move takes three pieces or more.
        LongCapture = "long-capture",
        /// One piece is given, and the captures go back and forth.
        Rebound = "rebound",
        /// Pieces are given more than once.
        Combination = "combination",
        /// A man is crowned.
        Breakthrough = "breakthrough",
        /// A king is taken.
        KingTrap = "king-trap",
        /// One of the moves neither takes nor gives a piece.
        QuietMove = "quiet-move",
        /// The other side is left without a move.
        Finish = "finish",
    }
}
