//! Why a capture that looks possible is not allowed.

use super::movegen::Move;
use super::position::{Piece, Position};
use super::route::Route;
use super::rule_set::Priority;
use super::square::Square;

errors! {
    pub enum Objection {
        "must-take-most-from-here" => MostPiecesFromHere { count: u32 },
        "must-take-most" => MostPieces { count: u32, from: Square },
        "must-take-with-king" => WithKing { from: Square },
        "must-take-most-kings" => MostKings { count: u32, better: String },
        "must-take-kings-first" => KingsFirst { better: String },
        "must-take-on" => GoOn { better: String },
        "must-land-to-go-on" => LandElsewhere { landing: Square },
        "man-takes-no-king" => ManAgainstKing,
    }
}

impl Position {
    /// `path` is a piece's square and any landings, with which no legal move begins or ends.
    pub fn objection(self, path: &[Square]) -> Option<Objection> {
        let captures = self.ranked_captures();
        let (&from, landings) = path.split_first()?;
        let is_meant = |route: &Route| {
            route.squares().starts_with(path)
                || (route.from() == from && Some(&route.to()) == landings.last())
        };
        let Some(rank) =
            captures.iter().filter(|(_, route)| is_meant(route)).map(|&(rank, _)| rank).max()
        else {
            return self.bad_landing(path, &captures);
        };
        // Of equals, the one that is most like what was tried.
        let (top, best) = captures
            .iter()
            .max_by_key(|(rank, route)| (*rank, route.from() == from, is_meant(route)))?;
        let Move { captured, .. } = best.effect();
        let better = best.to_string();
        let weights = self.rules().set().priorities.iter().rev().zip((0..).step_by(16));
        Some(match weights.filter(|&(_, shift)| top >> shift != rank >> shift).last() {
            Some((Priority::MostPieces, _)) if best.from() == from => {
                Objection::MostPiecesFromHere { count: captured.count_ones() }
            }
            Some((Priority::MostPieces, _)) => {
                Objection::MostPieces { count: captured.count_ones(), from: best.from() }
            }
            Some((Priority::WithKing, _)) => Objection::WithKing { from: best.from() },
            Some((Priority::MostKings, _)) => {
                Objection::MostKings { count: (captured & self.board().kings).count_ones(), better }
            }
            Some((Priority::KingsFirst, _)) => Objection::KingsFirst { better },
            None => Objection::GoOn { better },
        })
    }

    fn bad_landing(self, path: &[Square], captures: &[(u64, Route)]) -> Option<Objection> {
        let [.., from, to] = *path else { return None };
        let jumped: Vec<Piece> = from.between(to).filter_map(|square| self.piece(square)).collect();
        let [Piece { side, is_king }] = jumped[..] else { return None };
        if side == self.side() || self.piece(to).is_some() {
            return None;
        }
        if is_king && !self.rules().set().men_take_kings && !self.piece(path[0])?.is_king {
            return Some(Objection::ManAgainstKing);
        }
        let others = captures.iter().map(|(_, route)| route.squares()).filter(|squares| {
            squares.starts_with(&path[..path.len() - 1]) && squares.len() > path.len()
        });
        let landing = others
            .map(|squares| squares[path.len() - 1])
            .find(|&landing| from.towards(landing) == from.towards(to))?;
        if self.rules().set().kings_fly { Some(Objection::LandElsewhere { landing }) } else { None }
    }
}
