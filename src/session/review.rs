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
    /// The mover's prospects before and after.
    prospects: [f32; 2],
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
    let end = P::reach(&mut record).0;
    let last = record.ply();
    let nodes: Vec<NodeId> =
        record.line()[..=last].iter().rev().take(MOST_POSITIONS).copied().collect();
    let loser = end.ending().map_or(loser, |ending| ending.winner.map(Side::other));
    let mut findings =
        Findings { nodes, worths: Vec::new(), mistakes: Vec::new(), loser, is_done: false };
    let mut opinions = Vec::new();
    let mut checked = Vec::new();
    let mut cursor = record.clone();
    let mut ask = |back: usize, effort: u64| {
        cursor.go_to(last - back);
        let position = P::reach(&mut cursor).0;
        let is_open = back > 0 || position.ending().is_none();
        (position.mover(), is_open.then(|| judge.best_line(&position, &[], effort, stop)).flatten())
    };
    while !findings.is_done && !stop.load(Relaxed) {
        let mut blamed = findings
            .mistakes
            .iter()
            .filter_map(|mistake| findings.nodes.iter().position(|&id| id == mistake.before));
        if opinions.len() < findings.nodes.len() {
            opinions.push(ask(opinions.len(), FIRST_EFFORT));
        } else if let Some(back) =
            blamed.find(|back| !checked.contains(back)).filter(|_| checked.len() < MOST_CHECKS)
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
    let mut plies =
        (0..record.ply()).rev().take(MOST_POSITIONS).take_while(|_| !stop.load(Relaxed));
    plies.find_map(|ply| {
        let (_, played) =
            record[record.line()[ply + 1]].step.clone().filter(|&(side, _)| side == loser)?;
        record.go_to(ply);
        let position = P::reach(&mut record).0;
        let mut saving = |effort: u64| {
            judge
                .best_line(&position, &[], effort, stop)
                .filter(|best| best.worth.prospects() > LOST && best.line[0] != played)
        };
        saving(FIRST_EFFORT)
            .and_then(|_| saving(SECOND_EFFORT))
            .map(|best| (record.here(), best.line[0].clone()))
    })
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
        for (back, &(side, ref opinion)) in opinions.iter().enumerate() {
            let after = self.worths.last().map(|worth| worth.seen_by(side));
            let played = back
                .checked_sub(1)
                .and_then(|later| record[self.nodes[later]].step.as_ref())
                .filter(|step| step.0 == side);
            let worth = match (opinion, after.zip(played)) {
                (Some(best), Some((after, (_, played))))
                    if best.worth > after && best.line[0] != *played =>
                {
                    let prospects = [best.worth, after].map(Worth::prospects);
                    let mark =
                        MARKS.into_iter().find(|&(_, cost)| prospects[0] - prospects[1] >= cost);
                    let before = self.nodes[back];
                    let node = self.nodes[back - 1];
                    let better = best.line.iter().take(BETTER_LINE_LENGTH).cloned().collect();
                    self.mistakes.extend(mark.map(|(mark, _)| Mistake {
                        before,
                        node,
                        side,
                        mark,
                        better,
                        prospects,
                    }));
                    best.worth
                }
                (_, Some((after, _))) => after,
                (Some(best), None) => best.worth,
                (None, None) => after
                    .or(ending.map(|ending| Worth::of_ending(ending, side)))
                    .unwrap_or(Worth::Lead(0)),
            };
            self.worths.push(worth.seen_by(side));
        }
    }

    /// The costliest move of the loser's last slide or, with no loser, of the whole game.
    pub fn worst_mistake(&self) -> Option<&Mistake<M>> {
        let mut slips = Vec::new();
        for (&node, worth) in self.nodes.iter().zip(&self.worths) {
            slips.extend(self.mistakes.iter().find(|mistake| {
                mistake.before == node && self.loser.is_none_or(|loser| loser == mistake.side)
            }));
            if !slips.is_empty()
                && self.loser.is_some_and(|loser| worth.seen_by(loser).prospects() > HOLDS)
            {
                break;
            }
        }
        let cost = |mistake: &Mistake<M>| {
            let [before, after] = mistake.prospects;
            (before - after)
                * if self.loser.is_some() && before > LOST && after <= LOST {
                    FATAL_WEIGHT
                } else {
                    1.0
                }
        };
        slips.into_iter().max_by(|one, other| cost(one).total_cmp(&cost(other)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Cause;
    use crate::record::{Node, Properties};

    /// The number of moves made, each of which is 0.
    impl Playable for usize {
        type Move = u8;

        fn first(_: &Record<u8>) -> Result<Self, Cause> {
            Ok(0)
        }

        fn enter(&mut self, _: &Node<u8>) -> Result<(), Cause> {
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
        (0..6).for_each(|ply: usize| record.play(ply.mover(), 0));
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
