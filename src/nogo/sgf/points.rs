//! Sizes and points. Beyond SGF's 52 lines, which only a kept game has, a point is `ROW,COLUMN`.

use super::error::SgfError;
use crate::messages::excerpt;
use crate::nogo::rules::{Board, Move, Spot};
use crate::record::Properties;

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const USUAL_SIDE: usize = 19;

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub height: usize,
    pub width: usize,
}

pub fn can_hold(root: &Properties) -> bool {
    Extent::of(root).is_ok_and(|extent| extent.side() <= LETTERS.len())
}

impl Extent {
    pub fn of(root: &Properties) -> Result<Self, SgfError> {
        let Some(size) = root.get("SZ") else {
            return Ok(Self { height: USUAL_SIDE, width: USUAL_SIDE });
        };
        let (columns, rows) = size.split_once(':').unwrap_or((size, size));
        let side = |digits: &str| {
            digits.trim().parse().map_err(|_| SgfError::BadSize { size: excerpt(size) })
        };
        Ok(Self { height: side(rows)?, width: side(columns)? })
    }

    pub fn of_board(board: &Board) -> Self {
        Self { height: board.height(), width: board.width() }
    }

    fn side(self) -> usize {
        self.height.max(self.width)
    }

    pub fn name(self, Spot { row, column }: Spot) -> String {
        if self.side() > LETTERS.len() {
            return format!("{row},{column}");
        }
        String::from_iter([column, row].map(|line| char::from(LETTERS[line])))
    }

    pub fn spot(self, text: &str) -> Result<Spot, SgfError> {
        // Capitals are lines 27 to 52, so on a smaller board they can only be a change of case.
        let index = |letter: u8| {
            let letter = if self.side() <= 26 { letter.to_ascii_lowercase() } else { letter };
            LETTERS.iter().position(|&other| other == letter)
        };
        let lines = match (text.trim().as_bytes(), text.split_once(',')) {
            (_, Some((row, column))) => row.parse().ok().zip(column.parse().ok()),
            (&[column, row], _) => index(row).zip(index(column)),
            _ => None,
        };
        match lines {
            Some((row, column)) if row < self.height && column < self.width => {
                Ok(Spot { row, column })
            }
            _ => Err(SgfError::BadPoint { text: excerpt(text) }),
        }
    }

    /// A point, or the rectangle between two.
    pub fn spots(self, text: &str) -> Result<impl Iterator<Item = Spot> + use<>, SgfError> {
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        let one = self.spot(one)?;
        let other = self.spot(other)?;
        let columns = one.column.min(other.column)..=one.column.max(other.column);
        Ok((one.row.min(other.row)..=one.row.max(other.row))
            .flat_map(move |row| columns.clone().map(move |column| Spot { row, column })))
    }

    pub fn read_move(self, text: &str) -> Result<Move, SgfError> {
        let is_pass = text.trim().is_empty() || (text.trim() == "tt" && self.side() <= USUAL_SIDE);
        if is_pass {
            return Ok(Move(None));
        }
        Ok(Move(Some(self.spot(text)?)))
    }
}
