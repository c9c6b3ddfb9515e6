//! Checks a written game by playing it, and makes its record.

use super::builder::Builder;
use super::dialect::Lettering;
use super::error::PdnError;
use super::lexer::{MARKS, Token};
use super::reader::{Aside, Entry};
use super::tags::{FEN, GAME_TYPE, game_type, rules_of, spelled};
use crate::damas::rules::notation::{BadMove, illegal};
use crate::damas::rules::{Game, Position, Route, Rules, Written};
use crate::files::InputError;
use crate::messages::{OneOf, excerpt};
use crate::record::Record;
use std::borrow::Cow;

/// How many readings of shortened captures may be open at once.
const MAX_READINGS: usize = 64;

/// Where a run of moves starts from.
struct SetUp {
    moves_before: usize,
    /// With none, it is the usual start.
    position: Option<Position>,
}

/// How far a game gets under some rules.
pub(super) struct Trial {
    pub plies: usize,
    pub is_whole: bool,
}

impl Entry<'_> {
    /// A game that names no rules is played by the `assumed` ones.
    pub fn replay(mut self, assumed: Rules) -> Result<Record<Route>, InputError> {
        let number = self.number;
        let in_game = |InputError { line, cause }: InputError| InputError {
            line,
            cause: PdnError::InGame { number, cause }.into(),
        };
        if let Some(error) = self.first_error.take() {
            return Err(in_game(error));
        }
        let named = self.named_rules().map_err(in_game)?;
        let rules = named.unwrap_or(assumed);
        self.check(rules).map_err(|mut error| {
            if named.is_none() {
                error.cause =
                    PdnError::WithoutGameType { cause: error.cause, choice: rules }.into();
            }
            in_game(error)
        })
    }

    /// How many moves can be played under these `rules`, or `None` if the start cannot be set up.
    /// Only the first `most` are tried, and none after a set-up among the moves.
    pub(super) fn trial(&self, rules: Rules, most: usize) -> Option<Trial> {
        let mut start = self.tags.get(FEN);
        let mut end = self.moves.len().min(most);
        for aside in &self.asides {
            match aside.token {
                Token::SetUp(text) if aside.moves_before == 0 => start = Some(text),
                Token::SetUp(_) => end = end.min(aside.moves_before),
                _ => {}
            }
        }
        let start = match start {
            Some(text) => rules.position(text).ok()?,
            None => rules.start(),
        };
        let mut positions = vec![start];
        for (ply, (text, _)) in self.moves[..end].iter().enumerate() {
            let mut next = Vec::new();
            if let Ok(written) = Written::parse(text.trim_end_matches(MARKS), rules) {
                for &position in positions.iter().take(MAX_READINGS) {
                    let routes = written.meanings(position);
                    next.extend(routes.iter().map(|route| position.after(route.effect())));
                }
            }
            if next.is_empty() {
                return Some(Trial { plies: ply, is_whole: false });
            }
            positions = next;
        }
        Some(Trial { plies: end, is_whole: true })
    }

    fn check(mut self, rules: Rules) -> Result<Record<Route>, InputError> {
        let lettering = self.lettering(rules);
        self.name_players(rules);
        if rules != rules_of(&self.tags) {
            self.tags.set(GAME_TYPE, game_type(rules));
        }
        let usual_start = rules.start();
        let read_fen = |text: &str, line: usize| {
            lettering
                .position(text, rules)
                .map_err(|cause| InputError::on_line(line, PdnError::InFen { cause: cause.into() }))
        };
        let mut tagged_start = None;
        if let Some(text) = self.tags.get(FEN) {
            tagged_start = Some(read_fen(text, self.fen_line)?);
        }
        let mut set_ups = vec![SetUp { moves_before: 0, position: tagged_start }];
        for aside in &self.asides {
            if let Token::SetUp(text) = aside.token {
                let position = Some(read_fen(text, aside.line)?);
                set_ups.pop_if(|earlier| earlier.moves_before == aside.moves_before);
                set_ups.push(SetUp { moves_before: aside.moves_before, position });
            }
        }
        if let Some(result) = self.result() {
            self.tags.set("Result", spelled(result, rules));
        }
        if let Some(start) = set_ups[0].position {
            self.tags.set(FEN, &start.to_string());
        }
        let tags = std::mem::take(&mut self.tags);
        let mut builder = Builder::new(tags, set_ups[0].position.unwrap_or(usual_start), lettering);
        let mut asides = self.asides.iter().peekable();
        for (index, set_up) in set_ups.iter().enumerate() {
            let first = set_up.moves_before;
            let end = set_ups.get(index + 1).map_or(self.moves.len(), |next| next.moves_before);
            let moves = &self.moves[first..end];
            let game = play(moves, set_up.position.unwrap_or(usual_start), lettering)?;
            if index > 0 {
                builder.set_up(game.start());
            }
            // The last round is for what is said after the last move.
            for ply in 0..=moves.len() {
                let played = game.routes().get(ply).zip(moves.get(ply));
                // What follows the next set-up belongs to that.
                let is_before_set_up = played.is_none() && index + 1 < set_ups.len();
                let belongs_here = |aside: &&Aside<'_>| {
                    let is_next_set_up = is_before_set_up && matches!(aside.token, Token::SetUp(_));
                    aside.moves_before == first + ply && !is_next_set_up
                };
                while let Some(aside) = asides.next_if(belongs_here) {
                    let blame = |cause: PdnError| InputError::on_line(aside.line, cause);
                    builder.aside(&aside.token).map_err(blame)?;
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
fn play(
    moves: &[(Cow<'_, str>, usize)],
    start: Position,
    lettering: Lettering,
) -> Result<Game, InputError> {
    let blame = |game: &Game, ply: usize, cause: BadMove| {
        let (number, side) = game.numbering(ply);
        let dots = if side == start.rules().set().first { "." } else { "..." };
        let number = format!("{number}{dots}");
        InputError::on_line(moves[ply].1, PdnError::InMove { number, cause: cause.into() })
    };
    let mut readings = vec![Game::new(start)];
    for (ply, (text, _)) in moves.iter().enumerate() {
        let text = text.trim_end_matches(MARKS);
        let written = Written::parse(&lettering.as_ours(text), start.rules())
            .map_err(|cause| blame(&readings[0], ply, cause))?;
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
    let cause = BadMove::Undecided { text: excerpt(&moves[ply].0), meanings: OneOf::new(choice) };
    Err(blame(&game, ply, cause))
}
