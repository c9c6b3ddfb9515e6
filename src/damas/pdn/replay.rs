//! Checks a written game by playing it, and makes its record.

use super::builder::Builder;
use super::error::PdnError;
use super::lexer::{MARKS, Token};
use super::reader::Entry;
use super::tags::{FEN, GAME_TYPE, game_type, read_game_type, rules_of, spelled};
use crate::damas::rules::notation::{BadMove, illegal};
use crate::damas::rules::{Game, Position, Route, Rules, Written};
use crate::files::InputError;
use crate::messages::{OneOf, excerpt};
use crate::record::Record;

/// How many readings of shortened captures may be open at once.
const MAX_READINGS: usize = 64;

impl Entry<'_> {
    /// A game without a `GameType` is played by the `assumed` rules.
    pub fn replay(mut self, assumed: Rules) -> Result<Record<Route>, InputError> {
        let number = self.number;
        let is_assumed = self.tags.get(GAME_TYPE).is_none();
        let in_game = |InputError { line, cause }: InputError| InputError {
            line,
            cause: PdnError::InGame { number, cause }.into(),
        };
        if let Some(fault) = self.fault.take() {
            return Err(in_game(fault));
        }
        let rules = self.rules(assumed).map_err(in_game)?;
        self.check(rules).map_err(|mut fault| {
            if is_assumed {
                fault.cause =
                    PdnError::WithoutGameType { cause: fault.cause, choice: rules }.into();
            }
            in_game(fault)
        })
    }

    pub(super) fn rules(&self, assumed: Rules) -> Result<Rules, InputError> {
        let Some(kind) = self.tags.get(GAME_TYPE) else { return Ok(assumed) };
        read_game_type(kind).ok_or_else(|| {
            InputError::on_line(self.line, PdnError::OtherGameType { kind: excerpt(kind) })
        })
    }

    fn check(mut self, rules: Rules) -> Result<Record<Route>, InputError> {
        if rules != rules_of(&self.tags) {
            self.tags.set(GAME_TYPE, game_type(rules));
        }
        let usual_start = rules.start();
        let read_fen = |text: &str, line: usize| {
            rules
                .position(text)
                .map_err(|cause| InputError::on_line(line, PdnError::InFen { cause: cause.into() }))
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
            self.tags.set("Result", spelled(result, rules));
        }
        if let Some(start) = set_ups[0].1 {
            self.tags.set(FEN, &start.to_string());
        }
        let mut builder =
            Builder::new(std::mem::take(&mut self.tags), set_ups[0].1.unwrap_or(usual_start));
        let mut asides = self.asides.iter().peekable();
        for (index, &(first, start)) in set_ups.iter().enumerate() {
            let end = set_ups.get(index + 1).map_or(self.moves.len(), |&(next, _)| next);
            let moves = &self.moves[first..end];
            let game = play(moves, start.unwrap_or(usual_start))?;
            if index > 0 {
                builder.set_up(game.start());
            }
            // The last round is for what is said after the last move.
            for ply in 0..=moves.len() {
                let played = game.routes().get(ply).zip(moves.get(ply));
                // What follows the next set-up belongs to that.
                let is_before_set_up = played.is_none() && index + 1 < set_ups.len();
                let belongs_here = |(place, token, _): &&(usize, Token<'_>, usize)| {
                    *place == first + ply && !(is_before_set_up && matches!(token, Token::SetUp(_)))
                };
                while let Some((_, token, line)) = asides.next_if(belongs_here) {
                    builder.aside(token).map_err(|cause| InputError::on_line(*line, cause))?;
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
fn play(moves: &[(&str, usize)], start: Position) -> Result<Game, InputError> {
    let blame = |game: &Game, ply: usize, cause: BadMove| {
        let (number, side) = game.numbering(ply);
        let dots = if side == start.rules().set().first { "." } else { "..." };
        let number = format!("{number}{dots}");
        InputError::on_line(moves[ply].1, PdnError::InMove { number, cause: cause.into() })
    };
    let mut readings = vec![Game::new(start)];
    for (ply, &(text, _)) in moves.iter().enumerate() {
        let text = text.trim_end_matches(MARKS);
        let written =
            Written::parse(text, start.rules()).map_err(|cause| blame(&readings[0], ply, cause))?;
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
    let cause = BadMove::Undecided { text: excerpt(moves[ply].0), meanings: OneOf::new(choice) };
    Err(blame(&game, ply, cause))
}
