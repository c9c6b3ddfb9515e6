//! How a computer chooses its cards. It gets the bare table and its own memory, never the deal,
//! so it cannot cheat.

use super::expert::{self, NewCards};
use super::memory::{Memory, Recall};
use crate::chance::Chance;
use crate::pexeso::rules::Kin;
use crate::pexeso::rules::game::{Card, Spread};
use crate::pexeso::rules::grid::Place;

choices! {
    /// What to turn second when the first card's mate is not remembered.
    pub enum Strategy: "pexeso-strategy" {
        /// An unknown card, though the next player learns it too.
        Open = "open",
        /// A well-known card, which gives nothing away.
        Spiteful = "spiteful",
        /// Whichever is best for the number of pairs left and cards known. It may even begin with a
        /// known card.
        Expert = "expert",
    }
}

impl Strategy {
    /// The cards that it means to turn when it knows no pair. It `may_wait` for others to turn new ones.
    pub fn plan(self, pairs_left: usize, memory: &Memory, may_wait: bool) -> NewCards {
        match self {
            Self::Open => NewCards::Two,
            Self::Spiteful => NewCards::One,
            Self::Expert => {
                match expert::best_move(pairs_left, memory.cards(Recall::Exact).count()) {
                    NewCards::Zero if !may_wait => NewCards::One,
                    best => best,
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    KnowsBoth,
    GuessesBoth,
    KnowsSecond,
    GuessesSecond,
    Random,
    Spite,
    /// Two known cards, which leaves the next player to turn a new one.
    Waits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub place: Place,
    pub reason: Reason,
}

/// The game must not be over.
pub fn choose_first(spread: &Spread, memory: &Memory, plan: NewCards, chance: &mut Chance) -> Pick {
    let exact: Vec<Card> = memory.cards(Recall::Exact).collect();
    let approximate: Vec<Card> = memory.cards(Recall::Approximate).collect();
    let unsure = unsure_places(spread, memory, None);
    if let Some(card) = with_mate(&exact, &exact) {
        return Pick { place: card.place, reason: Reason::KnowsBoth };
    }
    if let Some(card) = with_mate(&exact, &approximate) {
        return Pick { place: card.place, reason: Reason::GuessesSecond };
    }
    if let Some(card) = with_mate(&approximate, &approximate) {
        let place = guess(spread, card.place, &unsure, chance);
        return Pick { place, reason: Reason::GuessesBoth };
    }
    if plan == NewCards::Zero
        && let Some(card) = exact.first()
    {
        return Pick { place: card.place, reason: Reason::Waits };
    }
    let place = chance.pick(&unsure).expect("with no pair known, some card is not");
    Pick { place, reason: Reason::Random }
}

pub fn choose_second(
    spread: &Spread,
    memory: &Memory,
    plan: NewCards,
    first: Card,
    chance: &mut Chance,
) -> Pick {
    let unsure = unsure_places(spread, memory, Some(first.place));
    match memory.mate(first) {
        Some((mate, Recall::Exact)) => {
            return Pick { place: mate.place, reason: Reason::KnowsSecond };
        }
        Some((mate, Recall::Approximate)) => {
            let place = guess(spread, mate.place, &unsure, chance);
            return Pick { place, reason: Reason::GuessesSecond };
        }
        _ => {}
    }
    // The only unknown card left can only be the mate. After the lone card, none may be left.
    let is_spiteful = (plan != NewCards::Two && unsure.len() > 1) || unsure.is_empty();
    if is_spiteful && let Some(card) = well_known_card(spread, memory, first) {
        let waits = plan == NewCards::Zero && memory.recall(first.place) == Recall::Exact;
        let reason = if waits { Reason::Waits } else { Reason::Spite };
        return Pick { place: card.place, reason };
    }
    let place = chance.pick(&unsure).expect("another card is on the table");
    Pick { place, reason: Reason::Random }
}

/// One that may follow the `first`, and that gives nothing away.
fn well_known_card(spread: &Spread, memory: &Memory, first: Card) -> Option<Card> {
    let mut known = memory.spite_card().into_iter().chain(memory.cards(Recall::Exact));
    known.find(|card| spread.go_together(first.place, card.place))
}

/// The first of `cards` whose mate is among `others`.
fn with_mate(cards: &[Card], others: &[Card]) -> Option<Card> {
    let mut sorted: Vec<(Kin, Place)> = others.iter().map(|card| (card.kin, card.place)).collect();
    sorted.sort_unstable();
    cards.iter().copied().find(|card| {
        let alike = &sorted[sorted.partition_point(|&(kin, _)| kin < card.kin.mate())..];
        alike.iter().take(2).any(|&(kin, place)| kin == card.kin.mate() && place != card.place)
    })
}

/// The face-down cards that are not known exactly, and may go with the one that is up, in order.
fn unsure_places(spread: &Spread, memory: &Memory, face_up: Option<Place>) -> Vec<Place> {
    let mut is_ruled_out = spread.is_taken.clone();
    for place in memory.cards(Recall::Exact).map(|card| card.place) {
        is_ruled_out[place] = true;
    }
    let may_follow = |place: Place| face_up.is_none_or(|first| spread.go_together(first, place));
    (0..is_ruled_out.len()).filter(|&place| !is_ruled_out[place] && may_follow(place)).collect()
}

/// The `target` weighs 1/4, its neighbours 1/8 and its diagonal neighbours 1/16, among the `possible`.
fn guess(spread: &Spread, target: Place, possible: &[Place], chance: &mut Chance) -> Place {
    let mut weighted: Vec<(Place, usize)> = Vec::new();
    for down in -1..=1 {
        for across in -1..=1 {
            if let Some(place) = spread.grid.step(target, across, down)
                && possible.binary_search(&place).is_ok()
            {
                weighted.push((place, 4 >> (across.abs() + down.abs())));
            }
        }
    }
    chance.pick_weighted(&weighted).expect("the target itself is possible")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pexeso::computer::memory::Capacity;
    use crate::pexeso::computer::memory::tests::showing;
    use crate::pexeso::rules::{Face, Grid};

    fn spread(taken: &[Place]) -> Spread {
        Spread {
            grid: Grid::new(5, 5).unwrap(),
            is_taken: (0..25).map(|place| taken.contains(&place)).collect(),
            answers: None,
        }
    }

    /// One move is recalled exactly, and two before it roughly.
    fn memory_of(misses: &[[(Place, Face); 2]]) -> Memory {
        let mut memory = Memory::new(Capacity::new(1, 3));
        for &[first, second] in misses.iter() {
            memory.see(showing(first, second));
        }
        memory
    }

    /// Checks how often each place is guessed for the mate of face 7, which was seen at place 12.
    fn assert_guess_weights(
        spread: &Spread,
        memory: &Memory,
        first: Place,
        weights: &[(Place, f64)],
    ) {
        const TRIALS: usize = 40_000;
        let mut chance = Chance::new(1);
        let mut counts = [0.0; 25];
        for _ in 0..TRIALS {
            let choice = choose_second(
                spread,
                memory,
                NewCards::Two,
                Card { place: first, face: 7, kin: Kin::Twin(7) },
                &mut chance,
            );
            assert_eq!(choice.reason, Reason::GuessesSecond);
            counts[choice.place] += 1.0;
        }
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        for (place, count) in counts.into_iter().enumerate() {
            let share = weights
                .iter()
                .find(|weight| weight.0 == place)
                .map_or(0.0, |(_, weight)| weight / total);
            assert!((count / TRIALS as f64 - share).abs() <= 0.06 * share, "place {place}");
        }
    }

    #[test]
    fn a_guess_falls_around_the_card() {
        let memory = memory_of(&[[(12, 7), (0, 1)], [(1, 2), (2, 3)]]);
        let weights = [
            (12, 4.0),
            (7, 2.0),
            (11, 2.0),
            (13, 2.0),
            (17, 2.0),
            (6, 1.0),
            (8, 1.0),
            (16, 1.0),
            (18, 1.0),
        ];
        assert_guess_weights(&spread(&[]), &memory, 24, &weights);
    }

    #[test]
    fn a_guess_leaves_out_taken_known_and_turned_cards() {
        let memory = memory_of(&[[(12, 7), (0, 1)], [(7, 2), (6, 3)]]);
        assert_guess_weights(
            &spread(&[11, 16]),
            &memory,
            13,
            &[(12, 4.0), (17, 2.0), (8, 1.0), (18, 1.0)],
        );
    }

    #[test]
    fn the_first_card_follows_the_best_remembered_pair() {
        let seen = [(0, 7), (1, 1)];
        let mate = [(9, 7), (2, 2)];
        let other = [(3, 3), (4, 4)];
        let reason = |memory: &Memory| {
            choose_first(&spread(&[]), memory, NewCards::Two, &mut Chance::new(1)).reason
        };
        let mut perfect = memory_of(&[seen, mate]);
        assert_eq!(
            choose_first(&spread(&[]), &perfect, NewCards::Two, &mut Chance::new(1)),
            Pick { place: 9, reason: Reason::GuessesSecond }
        );
        perfect.capacity = Capacity::new(9, 9);
        assert_eq!(reason(&perfect), Reason::KnowsBoth);
        assert_eq!(reason(&memory_of(&[seen, mate, other])), Reason::GuessesBoth);
        assert_eq!(reason(&memory_of(&[seen, mate, other, other])), Reason::Random);
    }

    #[test]
    fn only_spiteful_play_turns_a_known_card_for_nothing() {
        let memory = memory_of(&[[(0, 0), (1, 1)]]);
        let first = Card { place: 9, face: 9, kin: Kin::Twin(9) };
        let mut chance = Chance::new(1);
        for _ in 0..200 {
            assert!(![0, 1, 9].contains(
                &choose_second(&spread(&[]), &memory, NewCards::Two, first, &mut chance).place
            ));
        }
        let spite = choose_second(&spread(&[]), &memory, NewCards::One, first, &mut chance);
        assert_eq!(spite, Pick { place: 0, reason: Reason::Spite });
    }
}
