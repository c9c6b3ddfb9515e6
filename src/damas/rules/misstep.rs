//! Why a piece cannot go from one square to another.

use super::position::{Piece, Position};
use super::square::Square;

errors! {
    pub enum Misstep {
        "misstep-no-piece" => NoPiece,
        "misstep-others-piece" => OthersPiece,
        "misstep-onto-enemy" => OntoEnemy,
        "misstep-occupied" => Occupied,
        "misstep-not-diagonal" => NotDiagonal,
        "misstep-backwards" => Backwards,
        "misstep-takes-backwards" => TakesBackwards,
        "misstep-man-too-far" => ManTooFar,
        "misstep-king-too-far" => KingTooFar,
        "misstep-over-own" => OverOwn,
        "misstep-over-two" => OverTwo,
        "misstep-must-capture" => MustCapture,
    }
}

impl Position {
    /// No legal move may begin with this hop. `objection` knows the finer rules of capture.
    pub fn misstep(self, from: Square, to: Square) -> Misstep {
        let Some(mover) = self.piece(from) else { return Misstep::NoPiece };
        if mover.side != self.side() {
            return Misstep::OthersPiece;
        }
        match self.piece(to) {
            Some(piece) if piece.side == mover.side => return Misstep::Occupied,
            Some(_) => return Misstep::OntoEnemy,
            None => {}
        }
        let distance = from.cell().0.abs_diff(to.cell().0);
        if distance != from.cell().1.abs_diff(to.cell().1) {
            return Misstep::NotDiagonal;
        }
        let jumped: Vec<Piece> = from.between(to).filter_map(|square| self.piece(square)).collect();
        let set = self.rules().set();
        let flies = mover.is_king && set.kings_fly;
        let is_backwards = !mover.is_king && !self.is_forwards(from, to);
        if jumped.iter().any(|piece| piece.side == mover.side) {
            Misstep::OverOwn
        } else if jumped.len() > 1 {
            Misstep::OverTwo
        } else if is_backwards && jumped.is_empty() {
            Misstep::Backwards
        } else if is_backwards && !set.men_take_backwards {
            Misstep::TakesBackwards
        } else if flies || distance as usize == 1 + jumped.len() {
            Misstep::MustCapture
        } else if mover.is_king {
            Misstep::KingTooFar
        } else {
            Misstep::ManTooFar
        }
    }

    /// Whether `to` is the nearer to the row on which the mover's men are crowned.
    pub fn is_forwards(self, from: Square, to: Square) -> bool {
        let rules = self.rules();
        let (far_row, _) = rules.lowest(rules.crowning_row(self.side())).cell();
        far_row.abs_diff(to.cell().0) < far_row.abs_diff(from.cell().0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::damas::rules::Rules::{Czech, English, Russian};

    #[test]
    fn each_wrong_hop_has_its_reason() {
        for (rules, fen, from, to, reason) in [
            (Russian, "start", "d4", "e5", Misstep::NoPiece),
            (Russian, "start", "b6", "a5", Misstep::OthersPiece),
            (Russian, "start", "b2", "c3", Misstep::Occupied),
            (Russian, "start", "c3", "c5", Misstep::NotDiagonal),
            (Russian, "start", "c3", "e5", Misstep::ManTooFar),
            (Russian, "start", "b2", "d4", Misstep::OverOwn),
            (Russian, "W:Wd4:Be5", "d4", "e5", Misstep::OntoEnemy),
            (Russian, "W:Wd4:Be5", "d4", "c5", Misstep::MustCapture),
            (Russian, "W:Wd4:Be5", "d4", "c3", Misstep::Backwards),
            (Russian, "W:Wd4:Be5", "d4", "g7", Misstep::ManTooFar),
            (Russian, "W:WKa1:Bd4,e5", "a1", "f6", Misstep::OverTwo),
            (Russian, "W:WKc3:Bf6", "c3", "a5", Misstep::MustCapture),
            (Czech, "W:Wd4:Bc3", "d4", "b2", Misstep::TakesBackwards),
            (English, "B:W32:B14", "14", "9", Misstep::Backwards),
            (English, "B:W32:BK14", "14", "5", Misstep::KingTooFar),
        ] {
            let position = rules.position(fen).unwrap();
            let [from, to] = [from, to].map(|name| rules.named(name).unwrap());
            assert_eq!(position.misstep(from, to), reason, "{fen} {from} {to}");
        }
    }
}
