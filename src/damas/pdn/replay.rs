//! Checks a written game by playing it.

use super::error::PdnError;
use super::{Entry, Record};
use crate::damas::rules::notation::{BadMove, illegal};
use crate::damas::rules::{Game, Position, Side, Written};
use crate::files::Fault;
use crate::messages::{excerpt, one_of};

/// How many readings of shortened captures may be open at once.
const MAX_READINGS: usize = 64;
/// PDN's number for English draughts.
const GAME_TYPE: &str = "21";

impl Entry<'_> {
    pub fn replay(self) -> Result<Record, Fault> {
        let number = self.number;
        self.check().map_err(|fault| Fault {
            cause: PdnError::InGame { number, cause: fault.cause }.into(),
            ..fault
        })
    }

    fn check(mut self) -> Result<Record, Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if let Some(kind) = self
            .tags
            .get("GameType")
            .filter(|kind| kind.split(',').next().map(str::trim) != Some(GAME_TYPE))
        {
            return Err(Fault::on_line(self.line, PdnError::OtherGameType { kind: excerpt(kind) }));
        }
        let start = self.tags.get("FEN").map_or(Ok(Position::START), str::parse);
        let game = self.play(start.map_err(|cause| {
            Fault::on_line(self.line, PdnError::InFen { cause: cause.into() })
        })?)?;
        self.tags.set("Result", self.result().unwrap_or("*"));
        Ok(Record { tags: self.tags, game })
    }

    /// Follows every reading of a shortened capture until the later moves leave only one.
    fn play(&self, start: Position) -> Result<Game, Fault> {
        let blame = |game: &Game, ply: usize, cause: BadMove| {
            let (number, side) = game.numbering(ply);
            let number = format!("{number}{}", if side == Side::Black { "." } else { "..." });
            Fault::on_line(self.moves[ply].1, PdnError::InMove { number, cause: cause.into() })
        };
        let mut readings = vec![Game::new(start)];
        for (ply, &(text, _)) in self.moves.iter().enumerate() {
            let written: Written = text.parse().map_err(|cause| blame(&readings[0], ply, cause))?;
            let meanings: Vec<_> =
                readings.iter().map(|game| written.meanings(game.position())).collect();
            if meanings.iter().all(Vec::is_empty) {
                return Err(blame(&readings[0], ply, illegal(text, readings[0].position())));
            }
            for (game, routes) in std::mem::take(&mut readings).into_iter().zip(meanings) {
                for (mut game, route) in std::iter::repeat_n(game, routes.len()).zip(routes) {
                    game.play(route);
                    readings.push(game);
                }
            }
            if readings.len() > MAX_READINGS {
                break;
            }
        }
        let game = readings.swap_remove(0);
        let Some(other) = readings.first() else { return Ok(game) };
        let ply = game
            .routes()
            .iter()
            .zip(other.routes())
            .take_while(|(one, other)| one == other)
            .count();
        let choice = [&game, other].map(|game| game.routes()[ply].clone());
        Err(blame(
            &game,
            ply,
            BadMove::Undecided { text: excerpt(self.moves[ply].0), meanings: one_of(choice) },
        ))
    }
}
