//! The pairs that a game is dealt from, and which cards match.

use crate::chance::Chance;
use std::collections::{HashMap, HashSet};

/// A face's number in its set. Where a pair's two faces differ, pair n has the faces 2n and 2n + 1.
pub type Face = usize;

/// Which cards a card matches: those of its `mate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kin {
    Twin(Face),
    Question(usize),
    Answer(usize),
}

impl Kin {
    pub fn mate(self) -> Self {
        match self {
            Self::Twin(_) => self,
            Self::Question(group) => Self::Answer(group),
            Self::Answer(group) => Self::Question(group),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Deck {
    pub pairs: usize,
    /// Where a pair's faces differ: for each face, the first of either kind that looks the same.
    pub looks: Option<Vec<Face>>,
    /// Where a pair's faces are the same: each face that is a copy of another, with its original.
    pub originals: HashMap<Face, Face>,
    /// For practice, the pairs that are dealt before all others, in this order.
    pub due: Vec<usize>,
    /// For practice, the pairs that are dealt only after all others, in this order.
    pub resting: Vec<usize>,
}

impl Deck {
    pub fn of_twins(pairs: usize) -> Self {
        Self { pairs, ..Self::default() }
    }

    /// The faces of so many `cards`, pair by pair. The deck must have enough.
    pub(in crate::pexeso) fn draw(&self, cards: usize, chance: &mut Chance) -> Vec<Face> {
        let mut chosen: Vec<usize> = (0..self.pairs).collect();
        chance.shuffle(&mut chosen);
        let scheduled: HashSet<&usize> = self.due.iter().chain(&self.resting).collect();
        chosen.retain(|pair| !scheduled.contains(pair));
        let chosen = [self.due.clone(), chosen, self.resting.clone()].concat();
        let chosen = self.unlike_pairs_first(chosen);
        let mut faces = Vec::new();
        for card in 0..cards {
            let pair = chosen[card / 2];
            faces.push(if self.looks.is_some() { 2 * pair + card % 2 } else { pair });
        }
        faces
    }

    fn original(&self, face: Face) -> Face {
        self.originals.get(&face).copied().unwrap_or(face)
    }

    fn looks_of(&self, pair: usize) -> [Face; 2] {
        match &self.looks {
            Some(looks) => [looks[2 * pair], looks[2 * pair + 1]],
            None => [self.original(pair); 2],
        }
    }

    /// Moves to the end each pair that has a card like one of an earlier pair.
    fn unlike_pairs_first(&self, pairs: Vec<usize>) -> Vec<usize> {
        let mut seen = HashSet::<Face>::new();
        let mut unlike = Vec::new();
        let mut repeats = Vec::new();
        for pair in pairs {
            let own = self.looks_of(pair);
            if own.iter().any(|look| seen.contains(look)) {
                repeats.push(pair);
            } else {
                seen.extend(own);
                unlike.push(pair);
            }
        }
        [unlike, repeats].concat()
    }

    /// Whether two of the `dealt` cards look the same and yet do not match. Then questions and
    /// answers must be told apart by their backs.
    pub fn has_false_twins(&self, dealt: &[Face]) -> bool {
        let Some(looks) = &self.looks else { return false };
        let mut seen = HashMap::<Face, Vec<Kin>>::new();
        for (&face, kin) in dealt.iter().zip(self.kinship(dealt)) {
            let alike = seen.entry(looks[face]).or_default();
            if alike.iter().any(|&other| other != kin.mate()) {
                return true;
            }
            alike.push(kin);
        }
        false
    }

    /// Pairs of the `dealt` faces that share a question or an answer are one group.
    pub(super) fn kinship(&self, dealt: &[Face]) -> Vec<Kin> {
        let Some(looks) = &self.looks else {
            return dealt.iter().map(|&face| Kin::Twin(self.original(face))).collect();
        };
        // A question that looks like another pair's answer does not join their groups.
        let looks: Vec<usize> =
            looks.iter().enumerate().map(|(face, look)| 2 * look + face % 2).collect();
        let mut groups: Vec<usize> = (0..2 * looks.len()).collect();
        let root = |groups: &[usize], mut look: usize| {
            while groups[look] != look {
                look = groups[look];
            }
            look
        };
        for &face in dealt {
            let own = root(&groups, looks[face]);
            let mate = root(&groups, looks[face ^ 1]);
            groups[own.max(mate)] = own.min(mate);
        }
        let mut kinship = Vec::new();
        for &face in dealt {
            let group = root(&groups, looks[face]);
            kinship.push(if face % 2 == 0 { Kin::Question(group) } else { Kin::Answer(group) });
        }
        kinship
    }
}
