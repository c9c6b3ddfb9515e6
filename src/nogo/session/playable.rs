//! The rules and the strongest level, as a match asks for them.

use super::counted_judge;
use crate::messages::AnyError;
use crate::nogo::computer::TooLarge;
use crate::nogo::opponent::{self, Outlook};
use crate::nogo::rules::{Game, Move};
use crate::nogo::{playouts, sgf};
use crate::record::{Node, Record};
use crate::session::{Ending, Judge, Opinion, Playable, Reason, Worth};
use crate::side::Side;
use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

/// A position takes about so many times longer to judge than one in checkers.
const SLOWNESS: u64 = 5;
const LINE_LENGTH: usize = 6;
/// So many points of the search's estimate are one of a lead.
const POINTS_PER_LEAD: i32 = 3;

impl Playable for Game {
    type Move = Move;

    fn first(record: &Record<Move>) -> Result<Self, AnyError> {
        sgf::start(record)
    }

    fn enter(&mut self, node: &Node<Move>) -> Result<(), AnyError> {
        Ok(sgf::enter(self, node)?)
    }

    fn mover(&self) -> Side {
        self.mover()
    }

    fn ending(&self) -> Option<Ending> {
        if self.is_over() { Some(Ending::by_the_rules(self.winner())) } else { None }
    }

    fn awaits_count(&self) -> bool {
        self.awaits_count()
    }

    fn counted_ending(&self) -> Option<Ending> {
        Some(Ending { winner: self.count()?.winner(), reason: Reason::Count })
    }

    fn is_legal(&self, Move(spot): &Move) -> bool {
        spot.is_none_or(|spot| self.check(spot).is_ok())
    }

    fn spell(&self, played: &Move) -> String {
        self.spell(played)
    }

    fn is_same(&self, other: &Self) -> bool {
        self.has_position_of(other)
    }

    fn key(&self) -> u64 {
        self.key()
    }
}

pub struct GoJudge;

impl Judge<Game> for GoJudge {
    fn check(&self, game: &Game) -> Result<(), AnyError> {
        if game.is_counted() && !playouts::plays_on(game.board()) {
            return Err(TooLarge::ToJudge.into());
        }
        Ok(())
    }

    fn best_line(
        &mut self,
        game: &Game,
        excluded: &[Move],
        effort: u64,
        stop: &AtomicBool,
    ) -> Option<Opinion<Move>> {
        if game.is_counted() {
            return counted_judge::best_line(game, excluded, effort, stop);
        }
        let ask = |game: &Game, excluded: &[Move], nodes: u64| {
            if game.is_over() {
                return None;
            }
            opponent::assess(game, excluded, nodes, stop)
        };
        let best = ask(game, excluded, effort / SLOWNESS)?;
        // The search keeps no line, so quick looks go on from its move.
        let mut line = vec![best.played];
        let mut later = game.clone();
        later.play(best.played);
        while line.len() < LINE_LENGTH
            && let Some(reply) = ask(&later, &[], effort / SLOWNESS / 10)
        {
            line.push(reply.played);
            later.play(reply.played);
        }
        let worth = match best.outlook {
            Outlook::Wins(plies) => Worth::WinsIn(Reverse(plies)),
            Outlook::Loses(plies) => Worth::LosesIn(plies),
            Outlook::Open(points) => Worth::Lead(points / POINTS_PER_LEAD),
        };
        Some(Opinion { line, worth, depth: best.depth })
    }
}
