//! Finds a game's mistakes, and the one that decided it. The same game always gets the same answer.

use super::judge::{Judge, Opinion, Worth};
use super::playable::{Ending, Playable};
use crate::record::{NodeId, Record};
use crate::side::Side;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

const FIRST_EFFORT: u64 = 250_000;
/// A move is blamed only after a second, longer look at the choice.
const SECOND_EFFORT: u64 = 2_000_000;
const MOST_CHECKS: usize = 40;
/// Of a longer game, only the end is reviewed.
const MOST_POSITIONS: usize = 1000;
const BETTER_LINE_LENGTH: usize = 6;
/// Prospects above this still hold the draw.
const HOLDS: f32 = -0.2;
/// Below this, the game is as good as lost.
const LOST: f32 = -0.5;
/// The move that crosses that line counts so many times its cost.
const FATAL_WEIGHT: f32 = 3.0;
/// Each mark, and the least of one's prospects that its move costs.
const MARKS: [(&str, f32); 3] = [("??", 0.6), ("?", 0.3), ("?!", 0.15)];

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<M> {
    /// The position in which it was made, and the node of the move.
    pub before: NodeId,
    pub node: NodeId,
    pub side: Side,
    pub mark: &'static str,
    pub better: Vec<M>,
    /// Both are the mover's.
    prospects_before: f32,
    prospects_after: f32,
}

impl<M> Mistake<M> {
    /// In a game that somebody has lost, the move that made it hopeless counts for more.
    fn cost(&self, has_loser: bool) -> f32 {
        let cost = self.prospects_before - self.prospects_after;
        let is_fatal = self.prospects_before > LOST && self.prospects_after <= LOST;
        if has_loser && is_fatal { cost * FATAL_WEIGHT } else { cost }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings<M> {
    /// The nodes under review, the last first.
    pub nodes: Vec<NodeId>,
    /// Black's view of as many of them as have been judged.
    pub worths: Vec<Worth>,
    /// The last first.
    pub mistakes: Vec<Mistake<M>>,
    pub loser: Option<Side>,
    pub is_done: bool,
}

/// Reviews the record's present line, and tells `report` what is known so far. A resignation is
/// known only from the `loser`.
pub fn review<P: Playable>(
    mut record: Record<P::Move>,
    loser: Option<Side>,
    judge: &mut dyn Judge<P>,
    stop: &AtomicBool,
    report: &dyn Fn(&Findings<P::Move>),
) {
    record.go_to(usize::MAX);
    let (end, _) = P::reach(&mut record);
    let last = record.ply();
    let nodes: Vec<NodeId> =
        record.line()[..=last].iter().rev().take(MOST_POSITIONS).copied().collect();
    let loser = match end.ending() {
        Some(ending) => ending.winner.map(Side::other),
        None => loser,
    };
    let mut findings =
        Findings { nodes, worths: Vec::new(), mistakes: Vec::new(), loser, is_done: false };
    let mut opinions = Vec::new();
    let mut checked = Vec::new();
    let mut cursor = record.clone();
    // `back` counts plies from the end, and is an index of `nodes` and `opinions`.
    let mut ask = |back: usize, effort: u64| {
        cursor.go_to(last - back);
        let (position, _) = P::reach(&mut cursor);
        let is_open = back > 0 || position.ending().is_none();
        let opinion = if is_open { judge.best_line(&position, &[], effort, stop) } else { None };
        (position.mover(), opinion)
    };
    while !findings.is_done && !stop.load(Relaxed) {
        if opinions.len() < findings.nodes.len() {
            opinions.push(ask(opinions.len(), FIRST_EFFORT));
        } else if checked.len() < MOST_CHECKS
            && let Some(back) = findings.unchecked_mistake(&checked)
        {
            opinions[back - 1] = ask(back - 1, SECOND_EFFORT);
            opinions[back] = ask(back, SECOND_EFFORT);
            checked.push(back);
        } else {
            findings.is_done = true;
        }
        findings.weigh(&record, end.ending(), &opinions);
        report(&findings);
    }
}

/// The last position before the cursor in which the `loser` had a move that holds and played another, and that move.
pub fn last_chance<P: Playable>(
    mut record: Record<P::Move>,
    loser: Side,
    judge: &mut dyn Judge<P>,
    stop: &AtomicBool,
) -> Option<(NodeId, P::Move)> {
    for ply in (0..record.ply()).rev().take(MOST_POSITIONS) {
        if stop.load(Relaxed) {
            break;
        }
        let next = record.line()[ply + 1];
        let Some((side, played)) = record[next].step.clone() else { continue };
        if side != loser {
            continue;
        }
        record.go_to(ply);
        let (position, _) = P::reach(&mut record);
        let mut saving_move = |effort: u64| {
            let best = judge.best_line(&position, &[], effort, stop)?;
            let saves = best.worth.prospects() > LOST && best.line[0] != played;
            if saves { Some(best.line[0].clone()) } else { None }
        };
        if saving_move(FIRST_EFFORT).is_some()
            && let Some(saving) = saving_move(SECOND_EFFORT)
        {
            return Some((record.here(), saving));
        }
    }
    None
}

impl<M: Clone + PartialEq> Findings<M> {
    /// From the end back, so that a position is worth at least what came of the move played.
    fn weigh(
        &mut self,
        record: &Record<M>,
        ending: Option<Ending>,
        opinions: &[(Side, Option<Opinion<M>>)],
    ) {
        self.worths = Vec::new();
        self.mistakes = Vec::new();
        for (back, (side, opinion)) in opinions.iter().enumerate() {
            let side = *side;
            let best = opinion.as_ref();
            let worth = if back == 0 {
                match (best, ending) {
                    (Some(best), _) => best.worth,
                    (None, Some(ending)) => Worth::of_ending(ending, side),
                    (None, None) => Worth::Lead(0),
                }
            } else {
                self.weigh_move(record, back, side, best)
            };
            self.worths.push(worth.seen_by(side));
        }
    }

    /// What a position before the last is worth to its mover. Notes the move from it if that is a
    /// mistake.
    fn weigh_move(
        &mut self,
        record: &Record<M>,
        back: usize,
        side: Side,
        best: Option<&Opinion<M>>,
    ) -> Worth {
        let node = self.nodes[back - 1];
        let after = self.worths[back - 1].seen_by(side);
        let Some(best) = best else { return after };
        let played = match &record[node].step {
            Some((mover, played)) if *mover == side => played,
            // A set-up, or a move out of turn, was no choice of this side's.
            _ => return best.worth,
        };
        if best.worth <= after || best.line[0] == *played {
            return after;
        }
        let prospects_before = best.worth.prospects();
        let prospects_after = after.prospects();
        let cost = prospects_before - prospects_after;
        if let Some((mark, _)) = MARKS.into_iter().find(|&(_, least)| cost >= least) {
            let before = self.nodes[back];
            let better = best.line.iter().take(BETTER_LINE_LENGTH).cloned().collect();
            self.mistakes.push(Mistake {
                before,
                node,
                side,
                mark,
                better,
                prospects_before,
                prospects_after,
            });
        }
        best.worth
    }

    /// The place in `nodes` of the latest mistake that has had no second look.
    fn unchecked_mistake(&self, checked: &[usize]) -> Option<usize> {
        let place_of =
            |mistake: &Mistake<M>| self.nodes.iter().position(|&id| id == mistake.before);
        self.mistakes.iter().filter_map(place_of).find(|back| !checked.contains(back))
    }

    /// The costliest move of the loser's last slide or, with no loser, of the whole game.
    pub fn worst_mistake(&self) -> Option<&Mistake<M>> {
        let mut slips = Vec::new();
        for (&node, worth) in self.nodes.iter().zip(&self.worths) {
            let mistake = self.mistakes.iter().find(|mistake| mistake.before == node);
            if let Some(mistake) = mistake
                && self.loser.is_none_or(|loser| loser == mistake.side)
            {
                slips.push(mistake);
            }
            let loser_still_held =
                self.loser.is_some_and(|loser| worth.seen_by(loser).prospects() > HOLDS);
            if loser_still_held && !slips.is_empty() {
                break;
            }
        }
        let has_loser = self.loser.is_some();
        slips.into_iter().max_by(|one, other| one.cost(has_loser).total_cmp(&other.cost(has_loser)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::AnyError;
    use crate::record::{Node, Properties};

    /// The number of moves made, each of which is 0.
    impl Playable for usize {
        type Move = u8;

        fn first(_: &Record<u8>) -> Result<Self, AnyError> {
            Ok(0)
        }

        fn enter(&mut self, _: &Node<u8>) -> Result<(), AnyError> {
            *self += 1;
            Ok(())
        }

        fn mover(&self) -> Side {
            Side::BOTH[self % 2]
        }

        fn ending(&self) -> Option<Ending> {
            None
        }

        fn is_same(&self, other: &Self) -> bool {
            self == other
        }

        fn is_legal(&self, _: &u8) -> bool {
            true
        }

        fn key(&self) -> u64 {
            *self as u64
        }
    }

    /// Black's lead in each position at a first look and at a second. It always prefers move 1.
    impl Judge<usize> for [[i32; 7]; 2] {
        fn best_line(
            &mut self,
            ply: &usize,
            _: &[u8],
            effort: u64,
            _: &AtomicBool,
        ) -> Option<Opinion<u8>> {
            let worth =
                Worth::Lead(self[usize::from(effort > FIRST_EFFORT)][*ply]).seen_by(ply.mover());
            Some(Opinion { line: vec![1], worth, depth: 1 })
        }
    }

    fn findings(mut leads: [[i32; 7]; 2], loser: Option<Side>) -> Findings<u8> {
        let mut record = Record::new(Properties::default());
        let found = std::cell::Cell::new(None);
        for ply in 0..6_usize {
            record.play(ply.mover(), 0);
        }
        review(record, loser, &mut leads, &AtomicBool::new(false), &|findings| {
            found.set(Some(findings.clone()))
        });
        found.take().unwrap()
    }

    #[test]
    fn a_blunder_that_was_forgiven_is_marked_but_did_not_lose_the_game() {
        let worst = |leads: [i32; 7], loser: Option<Side>| {
            findings([leads; 2], loser).worst_mistake().map(|mistake| mistake.before)
        };
        let leads = [0, -300, 0, 0, 0, -70, -70];
        let marks: Vec<_> = findings([leads; 2], None)
            .mistakes
            .iter()
            .map(|mistake| (mistake.before, mistake.mark))
            .collect();
        assert_eq!(marks, [(4, "?"), (1, "??"), (0, "??")]);
        assert_eq!(worst(leads, Some(Side::Black)), Some(4));
        assert_eq!(worst(leads, Some(Side::White)), Some(1));
        assert_eq!(worst([0, -300, -200, -200, -200, -900, -900], None), Some(0));
        assert_eq!(worst([0, -40, -40, -80, -80, -300, -300], Some(Side::Black)), Some(2));
        assert_eq!(worst([0, -5, 5, 0, 0, -5, 0], None), None);
    }

    #[test]
    fn a_second_look_can_move_the_blame() {
        let found = findings(
            [[0, 0, 0, 0, 0, -200, -200], [0, 0, 0, -200, -200, -200, -200]],
            Some(Side::Black),
        );
        assert_eq!(found.mistakes.iter().map(|mistake| mistake.before).collect::<Vec<_>>(), [2]);
    }
}
