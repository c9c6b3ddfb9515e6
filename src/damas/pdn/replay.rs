//! Checks a written game by playing it, and makes its record.

use super::builder::Builder;
use super::error::PdnError;
use super::lexer::{MARKS, Token};
use super::reader::Entry;
use super::tags::{FEN, GAME_TYPE};
use crate::damas::rules::notation::{BadMove, illegal};
use crate::damas::rules::{Game, Position, Route, Side, Written};
use crate::files::Fault;
use crate::messages::{excerpt, one_of};
use crate::record::Record;

/// How many readings of shortened captures may be open at once.
const MAX_READINGS: usize = 64;

impl Entry<'_> {
    pub fn replay(self) -> Result<Record<Route>, Fault> {
        let number = self.number;
        self.check().map_err(|fault| Fault {
            cause: PdnError::InGame { number, cause: fault.cause }.into(),
            ..fault
        })
    }

    fn check(mut self) -> Result<Record<Route>, Fault> {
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
        let read_fen = |text: &str, line: usize| {
            text.parse::<Position>()
                .map_err(|cause| Fault::on_line(line, PdnError::InFen { cause: cause.into() }))
        };
        let mut set_ups =
            vec![(0, self.tags.get(FEN).map(|text| read_fen(text, self.line)).transpose()?)];
        for (ply, token, line) in &self.asides {
            if let Token::SetUp(text) = token {
                set_ups.pop_if(|(earlier, _)| earlier == ply);
                set_ups.push((*ply, Some(read_fen(text, *line)?)));
            }
        }
        if let Some(result) = self.result() {
            self.tags.set("Result", result);
        }
        if let Some(start) = set_ups[0].1 {
            self.tags.set(FEN, &start.to_string());
        }
        let mut builder =
            Builder::new(std::mem::take(&mut self.tags), set_ups[0].1.unwrap_or(Position::START));
        let mut asides = self.asides.iter().peekable();
        for (index, &(first, start)) in set_ups.iter().enumerate() {
            let moves =
                &self.moves[first..set_ups.get(index + 1).map_or(self.moves.len(), |next| next.0)];
            let game = play(moves, start.unwrap_or(Position::START))?;
            if index > 0 {
                builder.set_up(game.start());
            }
            for (ply, played) in game.routes().iter().zip(moves).map(Some).chain([None]).enumerate()
            {
                while let Some((_, token, line)) = asides.next_if(|aside| aside.0 == first + ply) {
                    builder.aside(token).map_err(|cause| Fault::on_line(*line, cause))?;
                }
                if let Some((route, (text, _))) = played {
                    builder.play(route.clone(), text);
                }
            }
        }
        Ok(builder.finish())
    }
}

/// Follows every reading of a shortened capture until the later moves leave only one.
fn play(moves: &[(&str, usize)], start: Position) -> Result<Game, Fault> {
    let blame = |game: &Game, ply: usize, cause: BadMove| {
        let (number, side) = game.numbering(ply);
        let number = format!("{number}{}", if side == Side::Black { "." } else { "..." });
        Fault::on_line(moves[ply].1, PdnError::InMove { number, cause: cause.into() })
    };
    let mut readings = vec![Game::new(start)];
    for (ply, &(text, _)) in moves.iter().enumerate() {
        let text = text.trim_end_matches(MARKS);
        let written: Written = text.parse().map_err(|cause| blame(&readings[0], ply, cause))?;
        if let [game] = &mut readings[..]
            && let Ok([route]) = <[Route; 1]>::try_from(written.meanings(game.position()))
        {
            game.play(route);
            continue;
        }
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
    let ply =
        game.routes().iter().zip(other.routes()).take_while(|(one, other)| one == other).count();
    let choice = [&game, other].map(|game| game.routes()[ply].clone());
    Err(blame(
        &game,
        ply,
        BadMove::Undecided { text: excerpt(moves[ply].0), meanings: one_of(choice) },
    ))
}
