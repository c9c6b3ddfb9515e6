//! What a computer player remembers of the cards that were shown.

use crate::pexeso::rules::game::{Card, Move};
use crate::pexeso::rules::grid::Place;

/// How many unsuccessful moves back a memory reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    exact: u32,
    total: u32,
}

impl Capacity {
    /// `total` is raised to `exact`.
    pub fn new(exact: u32, total: u32) -> Self {
        Self { exact, total: total.max(exact) }
    }

    pub fn exact(self) -> u32 {
        self.exact
    }

    pub fn total(self) -> u32 {
        self.total
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Exact,
    Approximate,
    /// Shown too long ago. This is for the kibitzer: play makes no use of it.
    Forgotten,
    NeverShown,
}

#[derive(Clone, Debug)]
pub struct Memory {
    pub capacity: Capacity,
    /// Each card on the table that was ever shown and the clock before its last showing, oldest first.
    sightings: Vec<(Card, u64)>,
    /// Unsuccessful moves, in halves.
    clock: u64,
    /// The card that spiteful play turns second. It is kept apart and does not fade.
    spite_card: Option<Card>,
}

impl Memory {
    pub fn new(capacity: Capacity) -> Self {
        Self { capacity, sightings: Vec::new(), clock: 0, spite_card: None }
    }

    pub fn spite_card(&self) -> Option<Card> {
        self.spite_card
    }

    /// A hit frees its cards and costs nothing. A miss costs one move.
    pub fn see(&mut self, played: Move) {
        let cards = [played.first, played.second];
        self.sightings.retain(|(card, _)| !cards.contains(card));
        if played.is_hit() {
            self.spite_card.take_if(|card| cards.contains(card));
        } else {
            self.sightings.extend(cards.map(|card| (card, self.clock)));
            self.clock += 2;
        }
    }

    /// The memory's own spiteful miss: with the second card kept apart, it costs half a move.
    pub fn see_spiteful(&mut self, played: Move) {
        self.see(played);
        self.clock -= 1;
        self.spite_card = Some(played.second);
    }

    /// The cards that are recalled in this way, oldest first.
    pub fn cards(&self, recall: Recall) -> impl Iterator<Item = Card> {
        self.recollections().filter(move |&(_, actual)| actual == recall).map(|(card, _)| card)
    }

    pub fn recall(&self, place: Place) -> Recall {
        self.recollections()
            .find(|(card, _)| card.place == place)
            .map_or(Recall::NeverShown, |(_, recall)| recall)
    }

    /// The best remembered card that matches, if one was ever shown.
    pub fn mate(&self, of: Card) -> Option<(Card, Recall)> {
        self.recollections()
            .filter(|(card, _)| card.matches(of))
            .min_by_key(|&(_, recall)| recall as u8)
    }

    fn recollections(&self) -> impl Iterator<Item = (Card, Recall)> {
        self.sightings.iter().map(|&(card, seen)| {
            let is_within = |moves: u32| self.clock - seen <= 2 * u64::from(moves);
            let recall = if self.spite_card == Some(card) || is_within(self.capacity.exact) {
                Recall::Exact
            } else if is_within(self.capacity.total) {
                Recall::Approximate
            } else {
                Recall::Forgotten
            };
            (card, recall)
        })
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A move that shows these two places and faces.
    pub fn showing(first: (Place, usize), second: (Place, usize)) -> Move {
        let [first, second] = [first, second].map(|(place, face)| Card {
            place,
            face,
            kin: crate::pexeso::rules::Kin::Twin(face),
        });
        Move { player: 0, first, second }
    }

    fn places(memory: &Memory, recall: Recall) -> Vec<Place> {
        memory.cards(recall).map(|card| card.place).collect()
    }

    #[test]
    fn cards_fade_as_misses_go_by() {
        let mut memory = Memory::new(Capacity::new(3, 10));
        for place in (0..24).step_by(2) {
            memory.see(showing((place, place), (place + 1, place + 1)));
        }
        assert_eq!(places(&memory, Recall::Exact), Vec::from_iter(18..24));
        assert_eq!(places(&memory, Recall::Approximate), Vec::from_iter(4..18));
        assert_eq!([memory.recall(3), memory.recall(24)], [Recall::Forgotten, Recall::NeverShown]);
    }

    #[test]
    fn a_hit_costs_nothing_and_a_new_showing_refreshes() {
        let mut memory = Memory::new(Capacity::new(1, 2));
        memory.see(showing((0, 0), (1, 1)));
        memory.see(showing((5, 1), (1, 1)));
        memory.see(showing((6, 6), (7, 6)));
        assert_eq!(places(&memory, Recall::Exact), [0]);
        memory.see(showing((2, 2), (3, 3)));
        memory.see(showing((0, 0), (4, 4)));
        assert_eq!(
            (places(&memory, Recall::Exact), places(&memory, Recall::Approximate)),
            (vec![0, 4], vec![2, 3])
        );
    }

    #[test]
    fn the_spite_card_is_kept_apart_and_its_moves_cost_half() {
        let mut memory = Memory::new(Capacity::new(2, 2));
        for place in 1..=5 {
            memory.see_spiteful(showing((place, place), (0, 0)));
        }
        assert_eq!(places(&memory, Recall::Exact), [2, 3, 4, 5, 0]);
        for _ in 0..9 {
            memory.see(showing((8, 8), (9, 9)));
        }
        assert_eq!(places(&memory, Recall::Exact), [0, 8, 9]);
        memory.see(showing((7, 0), (0, 0)));
        assert_eq!((memory.spite_card(), places(&memory, Recall::Exact)), (None, vec![8, 9]));
    }

    #[test]
    fn the_total_is_raised_to_the_exact_part() {
        assert_eq!(Capacity::new(12, 10).total(), 12);
    }
}
