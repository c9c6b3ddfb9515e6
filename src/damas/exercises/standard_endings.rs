//! The endings that every player should know, for each family of rules.

use crate::damas::endgame::GameValue::{self, Draw, Win};
use crate::damas::rules::{Position, Rules};
use Idea::*;

choices! {
    /// What an ending teaches.
    pub enum Idea: "ending-idea" {
        Opposition = "opposition",
        DoubleCorner = "double-corner",
        TwoKings = "two-kings",
        Patience = "patience",
        Exchange = "exchange",
        KingStopsMen = "king-stops-men",
        LongDiagonal = "long-diagonal",
        LoneKing = "lone-king",
        Trap = "trap",
        ThreeKings = "three-kings",
        Race = "race",
    }
}

/// The side to move has the `value`.
pub struct StandardEnding {
    pub position: Position,
    pub idea: Idea,
    pub value: GameValue,
}

type Row = (Idea, GameValue, &'static str);

/// Kings step. These and the next are written with the squares of a chess board.
const SHORT_KINGS: &[Row] = &[
    (Opposition, Win, "W:Wc1:Bf8"),
    (DoubleCorner, Draw, "W:WKg3:BKe3"),
    (Opposition, Win, "W:WKg5:BKd2"),
    (KingStopsMen, Win, "W:WKd6:Ba5,a7"),
    (TwoKings, Win, "W:WKh4,Ka5:BKh2"),
    (Race, Win, "W:Wg1,c1:Bd4,f8"),
    (Trap, Win, "W:WKb4,Kg5:BKd2,Kf8"),
    (Exchange, Win, "W:WKc3,Kd4,Ke5:BKb8,Kg1"),
    (Patience, Win, "W:WKe3,Kg7:Bh4,Kg5"),
];

const FLYING_KINGS: &[Row] = &[
    (Race, Win, "W:Wd4:Bf8"),
    (Race, Draw, "W:We3:Bc7"),
    (KingStopsMen, Win, "W:WKd4:Bh4,d8"),
    (LongDiagonal, Draw, "W:WKe3:BKh2,Ka3,Kb4"),
    (Trap, Win, "W:WKg1,Kc5:BKb8"),
    (Race, Win, "W:We1,f4:Be7,c7"),
    (Trap, Win, "W:WKb4,Kc5,Kc7:BKa3"),
    (Trap, Win, "W:Wc5,Kg5:Bb8,Kc7"),
    (ThreeKings, Win, "W:WKg1,Kd2,Ke3:BKe7"),
];

const LARGE_BOARD: &[Row] = &[
    (Race, Win, "W:W33:B4"),
    (Race, Draw, "W:W32:B11"),
    (KingStopsMen, Win, "W:WK28:B1,29"),
    (LoneKing, Draw, "W:WK49:BK2,K13,K18"),
    (Trap, Win, "W:WK1,K29:BK50"),
    (Race, Win, "W:W21,39:B7,8"),
    (Trap, Win, "W:WK19,K34,K38:BK3"),
    (Trap, Win, "W:W24,K19:B27,K35"),
];

/// The easiest come first. All are in the tables that come by themselves.
pub fn standard_endings(rules: Rules) -> Vec<StandardEnding> {
    let rows = if rules.is_large() {
        LARGE_BOARD
    } else if rules.set().kings_fly {
        FLYING_KINGS
    } else {
        SHORT_KINGS
    };
    let mut endings = Vec::new();
    for &(idea, value, text) in rows {
        let position = position_in(rules, text).expect("a test reads every ending");
        endings.push(StandardEnding { position, idea, value });
    }
    endings
}

/// A board whose playing squares are the other ones gets the mirror image.
fn position_in(rules: Rules, text: &str) -> Option<Position> {
    if rules.is_large() {
        return rules.position(text).ok();
    }
    let written = Rules::Russian.position(text).ok()?;
    let mut pieces = Vec::new();
    for (square, piece) in written.pieces() {
        let (row, column) = square.cell();
        pieces.push((rules.at((row, column)).or(rules.at((row, 7 - column)))?, piece));
    }
    Position::set_up(rules, written.side(), &pieces).ok()
}
