//! What happened in a lost game: which stones were caught, and the move that would have saved them.

use crate::nogo::opponent::clock::Clock;
use crate::nogo::opponent::ladder::Reader;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::rules::{Game, Move, Spot, Stone};
use crate::nogo::sgf;
use crate::record::{NodeId, Record};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// Of a longer game, only so many moves at the end are looked at.
const MOST_PLIES: usize = 200;
/// A move saves nothing if a ladder works after it, or a capture within so many moves.
const SAFE_MOVES: u32 = 3;
const POSITIONS: u64 = 20_000;
const MOST_CANDIDATES: usize = 100;
const TIME: Duration = Duration::from_secs(20);

/// How it stood with the stones when the loser moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    InAtari,
    /// The loser's own move left them one liberty, or none.
    SelfAtari,
    /// They had more liberties, and could be chased down after the move.
    Chased,
}

/// The stones that were lost, at one of the loser's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The position before the move.
    pub node: NodeId,
    pub peril: Peril,
    /// One stone of the string, and how many it had.
    pub spot: Spot,
    pub stones: usize,
}

pub struct Loss {
    /// The loser's last move before the capture.
    pub last: Moment,
    /// The latest at which the stones could have been saved, and the move for it.
    pub rescue: Option<(Moment, Move)>,
}

/// One move of the game.
struct Turn {
    node: NodeId,
    before: Game,
    played: Move,
    after: Game,
}

impl Loss {
    /// Tells of the largest string that the `loser` has lost before the record's cursor, if any.
    pub fn find(record: &Record<Move>, loser: Stone, stop: &AtomicBool) -> Option<Self> {
        let turns = last_turns(record);
        let losses = turns.iter().map(|turn| lost_stones(turn, loser));
        let (index, prey) = losses.enumerate().max_by_key(|(_, stones)| stones.len())?;
        let clock = Clock::new(Instant::now() + TIME, stop);
        let own = turns[..=index].iter().rev().filter(|turn| turn.before.mover() == loser);
        let mut moments = own.map_while(|turn| Some((turn, Moment::at(turn, &prey)?))).peekable();
        let &(_, last) = moments.peek()?;
        for (turn, moment) in moments {
            if let Some(saving) = saving_move(turn, moment.spot, clock) {
                return Some(Self { last, rescue: Some((moment, saving)) });
            }
        }
        Some(Self { last, rescue: None })
    }
}

impl Moment {
    /// Gives nothing before the first stone of the `prey` was played.
    fn at(turn: &Turn, prey: &[Spot]) -> Option<Self> {
        let loser = turn.before.mover();
        let board = turn.before.board();
        let standing = prey.iter().copied().filter(|&spot| board.at(spot) == Some(loser));
        let weakest = standing.min_by_key(|&spot| board.chain(spot).liberties.len());
        let spot = weakest.or(turn.played.0.filter(|spot| prey.contains(spot)))?;
        let peril = if board.is_in_danger(spot) {
            Peril::InAtari
        } else if turn.after.board().is_in_danger(spot) {
            Peril::SelfAtari
        } else {
            Peril::Chased
        };
        let stones = if weakest.is_some() { board.chain(spot).stones.len() } else { 1 };
        Some(Self { node: turn.node, peril, spot, stones })
    }
}

fn last_turns(record: &Record<Move>) -> Vec<Turn> {
    let mut turns = Vec::new();
    let Ok(mut game) = sgf::start(record) else { return turns };
    let last = record.ply();
    for (ply, pair) in record.line()[..=last].windows(2).enumerate() {
        let next = &record[pair[1]];
        let before = if ply + MOST_PLIES >= last { Some(game.clone()) } else { None };
        if sgf::enter(&mut game, next).is_err() {
            break;
        }
        if let Some(mut before) = before
            && let Some((side, played)) = next.step
        {
            before.give_move_to(side);
            turns.push(Turn { node: pair[0], before, played, after: game.clone() });
        }
    }
    turns
}

fn lost_stones(turn: &Turn, loser: Stone) -> Vec<Spot> {
    let Some(spot) = turn.played.0 else { return Vec::new() };
    let board = turn.after.board();
    if turn.before.mover() != loser {
        turn.before.board().captured_by(spot, loser.other())
    } else if board.is_captured(spot) {
        board.chain(spot).stones
    } else {
        Vec::new()
    }
}

/// Captures are tried first, then the string's liberties, and then open points near it.
fn saving_move(turn: &Turn, prey: Spot, clock: Clock) -> Option<Move> {
    let game = &turn.before;
    let board = game.board();
    let loser = game.mover();
    let is_standing = board.at(prey).is_some();
    let liberties = if is_standing { board.chain(prey).liberties } else { Vec::new() };
    let mut candidates: Vec<Spot> = game.legal_spots().collect();
    candidates.retain(|&spot| Some(spot) != turn.played.0);
    candidates.sort_by_cached_key(|&spot| {
        let captures = board.winner_after(spot, loser) == Some(loser);
        let distance = spot.row.abs_diff(prey.row) + spot.column.abs_diff(prey.column);
        let room = board.neighbours(spot).filter(|&near| board.at(near).is_none()).count();
        (!captures, !liberties.contains(&spot), distance + 2 * (4 - room))
    });
    for spot in candidates.into_iter().take(MOST_CANDIDATES) {
        if clock.is_up() {
            break;
        }
        let mut after = game.clone();
        after.play(Move(Some(spot)));
        if is_safe(&after, loser, [prey, spot], clock) {
            return Some(Move(Some(spot)));
        }
    }
    None
}

/// Whether the `loser`'s stones on the `spots` are safe, with the other side to move.
fn is_safe(game: &Game, loser: Stone, spots: [Spot; 2], clock: Clock) -> bool {
    if game.is_over() {
        return game.winner() == Some(loser);
    }
    let board = game.board();
    let mut reader = Reader::new(board, clock);
    for spot in spots {
        if board.is_in_danger(spot) || reader.ladder(spot).is_some() {
            return false;
        }
    }
    // Beyond its window, the prover sees no atari.
    let has_atari = board.ataris().iter().any(|atari| atari.stone == loser);
    if has_atari && game.is_first_capture() {
        return false;
    }
    !matches!(Prover::new(POSITIONS).quickest(game, SAFE_MOVES), Ok(Some(_)))
}
