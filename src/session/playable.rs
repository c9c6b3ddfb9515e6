//! What a match needs to know of a game's rules.

use crate::messages::AnyError;
use crate::record::{Node, ROOT, Record};
use crate::side::Side;
use std::fmt::Display;

/// A position, with as much of its past as the rules need.
pub trait Playable: Clone + Send + 'static {
    type Move: Clone + PartialEq + Display + Send + Sync + 'static;

    /// The position at the root.
    fn first(record: &Record<Self::Move>) -> Result<Self, AnyError>;
    /// Changes nothing if the node cannot be played.
    fn enter(&mut self, node: &Node<Self::Move>) -> Result<(), AnyError>;
    fn mover(&self) -> Side;
    /// The side whose move begins each numbered pair.
    fn opener(&self) -> Side {
        Side::Black
    }
    fn ending(&self) -> Option<Ending>;
    /// Whether play has stopped for a count. Only the players can accept that, and end the game.
    fn awaits_count(&self) -> bool {
        false
    }
    /// How the game would end by the count that has been made, if any has.
    fn counted_ending(&self) -> Option<Ending> {
        None
    }
    fn is_legal(&self, candidate: &Self::Move) -> bool;
    /// A move of this game, for people to read.
    fn spell(&self, played: &Self::Move) -> String {
        played.to_string()
    }
    /// As a collection's index has it.
    fn key(&self) -> u64;
    /// Whether it is the same in all that goes into the key.
    fn is_same(&self, other: &Self) -> bool;
    /// Whether so little play is left that an even game may be given up as drawn.
    fn is_drawish(&self) -> bool {
        false
    }

    /// The first ply at which the main line of `record` has this very position.
    fn ply_in(&self, record: &Record<Self::Move>) -> Option<usize> {
        let mut position = Self::first(record).ok()?;
        let mut line = record.onwards(ROOT).filter(|&id| id != ROOT);
        let mut ply = 0;
        while !position.is_same(self) {
            position.enter(&record[line.next()?]).ok()?;
            ply += 1;
        }
        Some(ply)
    }

    /// The position at the cursor. That is put back before any node that cannot be played, and the
    /// cause is given.
    fn reach(record: &mut Record<Self::Move>) -> (Self, Option<AnyError>) {
        let mut position =
            Self::first(record).expect("a record's root is checked when it is read or changed");
        for ply in 0..record.ply() {
            let next = record.line()[ply + 1];
            if let Err(cause) = position.enter(&record[next]) {
                record.go_to(ply);
                return (position, Some(cause));
            }
        }
        (position, None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Nobody in a draw.
    pub winner: Option<Side>,
    pub reason: Reason,
}

choices! {
    pub enum Reason: "match-reason" {
        Rules = "rules",
        Resignation = "resignation",
        Time = "time",
        Agreement = "agreement",
        Count = "count",
    }
}

impl Ending {
    pub fn by_the_rules(winner: Option<Side>) -> Self {
        Self { winner, reason: Reason::Rules }
    }
}
