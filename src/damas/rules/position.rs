//! Where the pieces stand and who is to move.

use super::compiled::Compiled;
use super::geometry::{Bits, row_bits};
use super::movegen::{Board, Move};
use super::rule_sets::Rules;
use super::square::Square;
use crate::side::Side;
use std::hash::{DefaultHasher, Hash, Hasher};

errors! {
    /// The first and the last square of a board, for an error that names them.
    pub enum SquareRange {
        "squares-algebraic" => Algebraic,
        "squares-numbered" => Numbered { last: u32 },
    }
}

errors! {
    pub enum BadPosition {
        "position-shape" => Shape { example: String },
        "position-no-square" => NoSquare { item: String, range: SquareRange },
        "position-repeated" => Repeated { square: Square },
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: Side,
    pub is_king: bool,
}

impl Piece {
    /// Its side's initial, which is a capital for a king.
    pub fn letter(self) -> char {
        let letter = if self.side == Side::Black { 'b' } else { 'w' };
        if self.is_king { letter.to_ascii_uppercase() } else { letter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    side: Side,
    rules: Rules,
}

impl Rules {
    pub fn start(self) -> Position {
        let rows = self.geometry().rows;
        let half = self.set().size as usize / 2;
        let [black, white] = [0, half + 1].map(|first| rows[first..first + half - 1].iter().sum());
        let board = Board { own: black, enemy: white, kings: 0 };
        let side = self.set().first;
        Position {
            board: if side == Side::Black { board } else { board.swapped() },
            side,
            rules: self,
        }
    }
}

impl Position {
    /// That of English draughts.
    pub const START: Self = {
        let own = row_bits(0) | row_bits(1) | row_bits(2);
        let enemy = row_bits(5) | row_bits(6) | row_bits(7);
        Self { board: Board { own, enemy, kings: 0 }, side: Side::Black, rules: Rules::English }
    };

    /// A man on its crowning row is a king.
    pub fn set_up(
        rules: Rules,
        side: Side,
        pieces: &[(Square, Piece)],
    ) -> Result<Self, BadPosition> {
        let mut board = Board { own: 0, enemy: 0, kings: 0 };
        for &(square, piece) in pieces {
            let bit = square.bit();
            if (board.own | board.enemy) & bit != 0 {
                return Err(BadPosition::Repeated { square });
            }
            let is_king = piece.is_king || bit & rules.crowning_row(piece.side) != 0;
            if piece.side == side {
                board.own |= bit;
            } else {
                board.enemy |= bit;
            }
            if is_king {
                board.kings |= bit;
            }
        }
        Ok(Self { board, side, rules })
    }

    /// `board` is as `side` sees it, and has no man on its crowning row.
    #[inline]
    pub fn of_board(rules: Rules, side: Side, board: Board) -> Self {
        Self { board, side, rules }
    }

    pub fn black_to_move(rules: Rules, board: Board) -> Self {
        Self { board, side: Side::Black, rules }
    }

    /// Spread over all 64 bits, for an index.
    pub fn key(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    #[inline]
    pub fn rules(self) -> Rules {
        self.rules
    }

    #[inline]
    pub fn is_english(self) -> bool {
        self.rules == Rules::English
    }

    #[inline]
    pub(super) fn generator(self) -> &'static Compiled {
        &self.rules.compiled::<&[Compiled; 2]>()[self.side as usize]
    }

    /// The side to move.
    pub fn side(self) -> Side {
        self.side
    }

    pub fn board(self) -> Board {
        self.board
    }

    /// The same game with the colours chosen so that Black is to move.
    #[inline]
    pub fn upright(self) -> Self {
        let turned =
            || Self::black_to_move(self.rules, self.board.turned(self.rules.geometry().all));
        if self.side == Side::Black { self } else { turned() }
    }

    /// Visits each position, upright, from which a step that crowned nothing leads to this one.
    pub(in crate::damas) fn for_each_step_back(self, mut visit: impl FnMut(Self)) {
        let stepped =
            Self { board: self.board.swapped(), side: self.side.other(), ..self }.upright();
        (stepped.generator().for_each_step_back)(stepped.board, &mut |board| {
            visit(Self { board, ..stepped })
        });
    }

    pub fn bits(self, side: Side) -> Bits {
        if side == self.side { self.board.own } else { self.board.enemy }
    }

    pub fn piece(self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.bits(side) & square.bit() != 0)?;
        Some(Piece { side, is_king: self.board.kings & square.bit() != 0 })
    }

    pub fn pieces(self) -> impl Iterator<Item = (Square, Piece)> {
        self.rules.squares().filter_map(move |square| Some((square, self.piece(square)?)))
    }

    #[inline]
    pub fn for_each_move(self, mut visit: impl FnMut(Move)) {
        match self.side {
            _ if !self.is_english() => (self.generator().for_each_move)(self.board, &mut visit),
            Side::Black => self.board.for_each_move::<true>(visit),
            Side::White => self.board.for_each_move::<false>(visit),
        }
    }

    /// The move, if there is just one.
    #[inline]
    pub fn only_move(self) -> Option<Move> {
        let mut count = 0;
        let mut last = Move::default();
        self.for_each_move(|played| {
            count += 1;
            last = played;
        });
        if count == 1 { Some(last) } else { None }
    }

    #[inline]
    pub fn must_capture(self) -> bool {
        match self.side {
            _ if !self.is_english() => (self.generator().must_capture)(self.board),
            Side::Black => self.board.jumpers::<true>() != 0,
            Side::White => self.board.jumpers::<false>() != 0,
        }
    }

    /// Whether the other side could capture if it were to move.
    pub fn is_threatened(self) -> bool {
        Self { board: self.board.swapped(), side: self.side.other(), ..self }.must_capture()
    }

    #[inline]
    pub fn can_move(self) -> bool {
        match self.side {
            _ if !self.is_english() => (self.generator().can_move)(self.board),
            Side::Black => self.board.can_step::<true>() || self.must_capture(),
            Side::White => self.board.can_step::<false>() || self.must_capture(),
        }
    }

    /// `played` must be legal here.
    #[inline]
    pub fn after(self, played: Move) -> Self {
        let board = match self.side {
            _ if !self.is_english() => (self.generator().after)(self.board, played),
            Side::Black => self.board.after::<true>(played),
            Side::White => self.board.after::<false>(played),
        };
        Self { board, side: self.side.other(), ..self }
    }

    /// Whether `played` is a king's step, the only move that counts towards a draw.
    pub fn is_reversible(self, played: Move) -> bool {
        played.captured == 0 && played.from & self.board.kings != 0
    }
}
