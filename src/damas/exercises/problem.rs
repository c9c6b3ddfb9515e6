//! What a solver is asked to do, be it in an exercise, a coach's problem or a game of their own.

use super::exercise::Exercise;
use crate::damas::endgame::GameValue;
use crate::damas::rules::{Game, Outcome, Position, Route};
use crate::damas::search::{Engine, Score, Verdict, WIN};
use std::sync::atomic::{AtomicBool, Ordering};

/// What one of the master's searches may cost.
const NODES: u64 = 150_000;
/// From this score on, a position counts as won.
pub(super) const WINNING: Score = 70;
/// A move keeps a win if it scores this much. It is lower, since scores waver from move to move.
const STILL_WINNING: Score = 55;
/// Where there is no win, a move may score this much less than the best.
const TOLERANCE: Score = 25;
/// Below this score, all moves are equally lost.
const HOPELESS: Score = -400;
/// A longer solution is a whole game, and would take too long to check.
const MAX_PLIES: usize = 200;

errors! {
    /// Why a position and its line are no problem to solve.
    pub enum Flaw {
        "problem-over" => GameOver,
        "problem-illegal" => Illegal { text: String },
        "problem-too-long" => TooLong { limit: usize },
        "problem-no-point" => NothingToFind,
        "problem-refuted" => Refuted { text: String, reply: String },
        "problem-misses-win" => MissesWin { better: String },
        "problem-loses" => Loses,
        "problem-stopped" => Stopped,
        "ending-no-tables" => NoTables,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// There is no win, and the solver must keep what there is.
    Hold,
    /// Any move will do that is clearly better than the one that was played.
    Improve,
    /// To play on against the tables, which promise the solver this result.
    PlayOut(GameValue),
}

/// Where a problem's line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// It is a solution, and the problem ends where it ends.
    Author,
    /// It is only what the master expects.
    Master,
}

/// A problem as far as it has been solved. The solver is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) game: Game,
    /// The play from the present position on. It is never empty.
    pub(super) line: Vec<Route>,
    pub(super) source: Source,
    pub(super) aim: Aim,
    /// The least score of a right move.
    pub(super) bar: Score,
}

impl From<&Exercise> for Problem {
    fn from(exercise: &Exercise) -> Self {
        Self {
            game: Game::new(exercise.position),
            line: exercise.solution.clone(),
            source: Source::Author,
            aim: Aim::Win,
            bar: WINNING,
        }
    }
}

impl Problem {
    /// Finds out what there is to achieve in a position, and checks its `line`, which may be empty.
    /// It makes a search for each of the solver's moves, so it belongs on a worker.
    pub fn examine(
        position: Position,
        line: &[Route],
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Result<Self, Flaw> {
        if line.len() > MAX_PLIES {
            return Err(Flaw::TooLong { limit: MAX_PLIES });
        }
        let game = Game::new(position);
        let mut master = Adviser { engine, stop };
        let problem = match master.best(&game, &[]) {
            None => Err(Flaw::GameOver),
            Some(best) if line.is_empty() => Self::without_line(game, &best, &mut master),
            Some(best) => Self::with_line(game, line, &best, &mut master),
        };
        if master.is_stopped() { Err(Flaw::Stopped) } else { problem }
    }

    /// The task of doing better than the move that was `played`. It belongs on a worker.
    pub fn instead_of(
        played: &Route,
        position: Position,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Result<Self, Flaw> {
        let game = Game::new(position);
        let mut master = Adviser { engine, stop };
        let best = master.best(&game, std::slice::from_ref(played)).ok_or(Flaw::NothingToFind)?;
        let bad_score = master.score_of_move(&game, played);
        if master.is_stopped() {
            return Err(Flaw::Stopped);
        }
        let loss = best.score - bad_score;
        if loss < TOLERANCE || best.score <= HOPELESS {
            return Err(Flaw::NothingToFind);
        }
        let line = forcing_part(position, &best);
        if best.score >= WINNING && bad_score < STILL_WINNING - TOLERANCE {
            return Ok(Self::new(game, line, Source::Master, best.score));
        }
        // A win that the master sees to its end must not make every slower win wrong.
        let best_score = best.score.min(bad_score.max(0) - HOPELESS);
        let bar = best_score - ((best_score - bad_score) / 2).min(2 * TOLERANCE);
        Ok(Self { game, line, source: Source::Master, aim: Aim::Improve, bar })
    }

    /// From the problem's start to the present position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// A right move.
    pub fn hint(&self) -> &Route {
        &self.line[0]
    }

    fn new(game: Game, line: Vec<Route>, source: Source, score: Score) -> Self {
        if score >= WINNING {
            return Self { game, line, source, aim: Aim::Win, bar: STILL_WINNING };
        }
        Self { game, line, source, aim: Aim::Hold, bar: score - TOLERANCE }
    }

    fn without_line(game: Game, best: &Verdict, master: &mut Adviser<'_>) -> Result<Self, Flaw> {
        let line = forcing_part(game.position(), best);
        let problem = Self::new(game, line, Source::Master, best.score);
        if best.score >= WINNING {
            return Ok(problem);
        }
        if best.score > HOPELESS {
            for route in problem.game.position().routes() {
                if master.score_of_move(&problem.game, &route) < problem.bar {
                    return Ok(problem);
                }
            }
        }
        Err(Flaw::NothingToFind)
    }

    /// A composed line may be too deep for the master to find. So it is judged by its end, and by
    /// the replies that it leaves out.
    fn with_line(
        start: Game,
        line: &[Route],
        best: &Verdict,
        master: &mut Adviser<'_>,
    ) -> Result<Self, Flaw> {
        let mut game = start.clone();
        let mut turns = Vec::new();
        for route in line {
            if !game.position().all_routes().contains(route) {
                return Err(Flaw::Illegal { text: route.to_string() });
            }
            turns.push(game.clone());
            game.play(route.clone());
        }
        let at_end = master.score(&game);
        let score = if line.len().is_multiple_of(2) { at_end } else { -at_end };
        let misses_win = score < STILL_WINNING && best.score >= WINNING;
        if misses_win && best.route.effect() != line[0].effect() {
            return Err(Flaw::MissesWin { better: best.route.to_string() });
        }
        let loses_needlessly = score <= -WINNING && score < best.score - TOLERANCE;
        if loses_needlessly || score <= HOPELESS {
            return Err(Flaw::Loses);
        }
        // A side line need not be as clear as the main one.
        let least = score.min(WINNING) - 2 * TOLERANCE;
        for ply in (1..line.len()).step_by(2) {
            if let Some(defence) = master.best(&turns[ply], &line[ply..=ply])
                && -defence.score < least
            {
                let text = line[ply - 1].to_string();
                return Err(Flaw::Refuted { text, reply: defence.route.to_string() });
            }
        }
        Ok(Self::new(start, line.to_vec(), Source::Author, score.max(best.score)))
    }
}

/// The master within its limit of nodes. It alone asks the endgame tables, if the engine has any.
pub(super) struct Adviser<'a> {
    pub engine: &'a mut Engine,
    pub stop: &'a AtomicBool,
}

impl Adviser<'_> {
    /// Gives nothing if the game is over, or has no move but the `excluded`.
    pub fn best(&mut self, game: &Game, excluded: &[Route]) -> Option<Verdict> {
        if game.outcome().is_some() {
            return None;
        }
        self.engine.best_other(game, excluded, NODES, self.stop)
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// For the side to move.
    fn score(&mut self, game: &Game) -> Score {
        match self.best(game, &[]) {
            Some(verdict) => verdict.score,
            None => score_when_over(game),
        }
    }

    fn score_of_move(&mut self, game: &Game, route: &Route) -> Score {
        let mut later = game.clone();
        later.play(route.clone());
        -self.score(&later)
    }
}

/// For the side that would be to move.
pub(super) fn score_when_over(game: &Game) -> Score {
    if matches!(game.outcome(), Some(Outcome::Won(_))) { -WIN } else { 0 }
}

/// The master's move, and its sequel for as long as pieces are being given and taken.
pub(super) fn forcing_part(position: Position, verdict: &Verdict) -> Vec<Route> {
    line_until_calm(position, verdict, 3)
}

/// Like `forcing_part`, for a loss that may take some quiet moves to show.
pub(super) fn punishing_part(position: Position, verdict: &Verdict) -> Vec<Route> {
    line_until_calm(position, verdict, 9)
}

/// So many `calm_plies` in a row that give and take nothing end it.
fn line_until_calm(mut position: Position, verdict: &Verdict, calm_plies: usize) -> Vec<Route> {
    let mut line: Vec<Route> = verdict.line().cloned().collect();
    let mut length = 1;
    for (ply, route) in line.iter().enumerate() {
        if position.must_capture() {
            length = ply + 1;
        } else if ply + 1 >= length + calm_plies {
            break;
        }
        position = position.after(route.effect());
    }
    line.truncate(length);
    line
}
