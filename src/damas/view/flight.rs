//! Where the pieces are shown, and how they travel: steps slide, jumps arc, and captured pieces
//! fly to the tray.

use crate::damas::rules::{Piece, Position, Route, Rules, Side, Square};
use crate::damas::session::{JUMP_TIME, SLIDE_TIME};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Square(Square),
    /// A place in the tray that holds this side's captured men.
    Tray(Side, usize),
}

/// The pieces at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rules: Rules,
    pub pieces: Vec<(Spot, Piece)>,
}

impl Layout {
    /// The pieces that are not on the board are in the tray.
    pub fn of(position: Position) -> Self {
        let mut pieces: Vec<_> =
            position.pieces().map(|(square, piece)| (Spot::Square(square), piece)).collect();
        for side in Side::BOTH {
            let taken =
                position.rules().men().saturating_sub(position.bits(side).count_ones() as usize);
            pieces.extend(
                (0..taken).map(|place| (Spot::Tray(side, place), Piece { side, is_king: false })),
            );
        }
        Self { rules: position.rules(), pieces }
    }

    /// `position` with one piece taken along `path`, which may be empty. Nothing is captured yet.
    pub fn along(position: Position, path: &[Square]) -> Self {
        let mut layout = Self::of(position);
        if let [from, .., to] = *path
            && let Some(piece) = layout.lift(Spot::Square(from))
        {
            layout.pieces.push((Spot::Square(to), piece));
        }
        layout
    }

    pub fn lift(&mut self, spot: Spot) -> Option<Piece> {
        let index = self.pieces.iter().position(|&(other, _)| other == spot)?;
        Some(self.pieces.remove(index).1)
    }
}

#[derive(Clone, Debug)]
pub struct Flight {
    /// All the other pieces.
    pub rest: Layout,
    pub piece: Piece,
    pub from: Spot,
    pub to: Spot,
    pub is_slide: bool,
}

impl Flight {
    fn new(mut rest: Layout, from: Spot, to: Spot, is_slide: bool) -> Option<Self> {
        Some(Self { piece: rest.lift(from)?, rest, from, to, is_slide })
    }

    /// The last step or jump of `path`.
    pub fn hop(position: Position, path: &[Square]) -> Option<Self> {
        let [.., from, to] = *path else { return None };
        Self::new(
            Layout::along(position, &path[..path.len() - 1]),
            Spot::Square(from),
            Spot::Square(to),
            !position.must_capture(),
        )
    }

    /// What is left to show of `route` once so many `hops` of it have been seen.
    pub fn finishing(position: Position, route: &Route, hops: usize) -> Vec<Self> {
        let path = route.squares();
        let mut flights: Vec<Self> = (hops + 2..=path.len())
            .filter_map(|length| Self::hop(position, &path[..length]))
            .collect();
        let prey: Vec<Square> = route.prey().collect();
        let mut layout = Layout::of(position.after(route.effect()));
        let loser = position.side().other();
        // Working back from the end, each captured piece returns from the top of the tray.
        let first_capture = flights.len();
        for square in prey.into_iter().rev() {
            let Some(piece) = position.piece(square) else { continue };
            let top = layout
                .pieces
                .iter()
                .rev()
                .map(|&(spot, _)| spot)
                .find(|spot| matches!(spot, Spot::Tray(side, _) if *side == loser));
            let to = top.unwrap_or(Spot::Tray(loser, 0));
            layout.lift(to);
            layout.pieces.push((Spot::Square(square), piece));
            if let Some(flight) = Self::new(layout.clone(), Spot::Square(square), to, false) {
                flights.insert(first_capture, flight);
            }
        }
        flights
    }

    fn length(&self) -> Duration {
        if self.is_slide { SLIDE_TIME } else { JUMP_TIME }
    }
}

/// Flights shown one after another.
pub struct Flights {
    queue: VecDeque<Flight>,
    /// When the first one began.
    start: Instant,
}

impl Flights {
    pub fn new(flights: impl IntoIterator<Item = Flight>, start: Instant) -> Self {
        Self { queue: flights.into_iter().collect(), start }
    }

    pub fn advance(&mut self, now: Instant) {
        while let Some(landed) =
            self.queue.pop_front_if(|flight| self.start + flight.length() <= now)
        {
            self.start += landed.length();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// The flight under way, and how much of it is done.
    pub fn current(&self, now: Instant) -> Option<(&Flight, f32)> {
        let flight = self.queue.front()?;
        let progress = (now - self.start).div_duration_f32(flight.length());
        Some((flight, progress))
    }
}
