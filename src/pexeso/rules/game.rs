//! The rules: the deal, whose turn it is, and what touching a card does.

use super::deck::{Deck, Face, Kin};
use super::grid::{Grid, Place};
use crate::chance::Chance;
use std::collections::BTreeMap;

/// A card as it was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub place: Place,
    pub face: Face,
    pub kin: Kin,
}

impl Card {
    pub fn matches(self, other: Self) -> bool {
        self.place != other.place && self.kin.mate() == other.kin
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub player: usize,
    pub first: Card,
    pub second: Card,
}

impl Move {
    pub fn is_hit(self) -> bool {
        self.first.matches(self.second)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No card is up.
    Ready,
    OneUp(Card),
    /// Two unlike cards are up.
    Missed(Place, Place),
    /// One card of a miss is still to be turned back.
    HalfCleared(Place),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First(Card),
    Second(Move),
    TurnedBack,
}

/// What anyone can see without turning a card: which places still hold one.
#[derive(Clone, Debug)]
pub struct Spread {
    pub grid: Grid,
    pub is_taken: Vec<bool>,
    /// Where questions and answers lie in two halves, which places have the answers.
    pub answers: Option<Vec<bool>>,
}

impl Spread {
    pub fn has_answer_at(&self, place: Place) -> bool {
        self.answers.as_ref().is_some_and(|answers| answers[place])
    }

    /// Whether one move may turn both.
    pub fn go_together(&self, one: Place, other: Place) -> bool {
        match &self.answers {
            Some(answers) => answers[one] != answers[other],
            None => one != other,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub pairs: usize,
    pub moves: usize,
}

/// Whose turn it is after a pair has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterHit {
    SamePlayer,
    NextPlayer,
}

#[derive(Clone, Debug)]
pub struct Game {
    spread: Spread,
    faces: Vec<Face>,
    kinship: Vec<Kin>,
    phase: Phase,
    turn: usize,
    scores: Vec<Score>,
    /// Then a card that is "up" is one that has been picked.
    is_face_up: bool,
    after_hit: AfterHit,
}

impl Game {
    /// The `deck` must fill the grid. Only unlike pairs can lie in halves, and they always do if
    /// two cards look the same and do not match.
    pub fn deal(
        grid: Grid,
        deck: &Deck,
        in_halves: bool,
        players: usize,
        chance: &mut Chance,
    ) -> Self {
        let mut faces = deck.draw(grid.cards(), chance);
        chance.shuffle(&mut faces);
        let in_halves = in_halves || deck.has_false_twins(&faces);
        if in_halves && deck.looks.is_some() {
            faces.sort_by_key(|face| face % 2);
            // The halves lie side by side if the columns allow it.
            let mut places: Vec<Place> = (0..grid.cards()).collect();
            places.sort_by_key(|place| {
                grid.columns().is_multiple_of(2) && 2 * (place % grid.columns()) >= grid.columns()
            });
            for (face, place) in faces.clone().into_iter().zip(places) {
                faces[place] = face;
            }
        }
        Self::laid_out(grid, deck, faces, in_halves, players)
    }

    pub(in crate::pexeso) fn laid_out(
        grid: Grid,
        deck: &Deck,
        faces: Vec<Face>,
        in_halves: bool,
        players: usize,
    ) -> Self {
        let mut answers = None;
        if in_halves && deck.looks.is_some() {
            answers = Some(faces.iter().map(|face| face % 2 == 1).collect());
        }
        Self {
            spread: Spread { grid, is_taken: vec![false; grid.cards()], answers },
            kinship: deck.kinship(&faces),
            faces,
            phase: Phase::Ready,
            turn: 0,
            scores: vec![Score::default(); players],
            is_face_up: false,
            after_hit: AfterHit::SamePlayer,
        }
    }

    /// Shows every card for the whole game.
    pub(in crate::pexeso) fn lay_face_up(&mut self, after_hit: AfterHit) {
        self.is_face_up = true;
        self.after_hit = after_hit;
    }

    pub fn after_hit(&self) -> AfterHit {
        self.after_hit
    }

    pub fn is_face_up(&self) -> bool {
        self.is_face_up
    }

    /// Every card's picture, to load it or to keep the game. No player may look.
    pub(in crate::pexeso) fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// How many cards have no mate.
    pub(in crate::pexeso) fn lone_cards(&self) -> usize {
        let counts = self.count_by_kin();
        let mut lone = 0;
        for (&kin, &count) in &counts {
            lone += match kin {
                Kin::Twin(_) if count == 2 => 0,
                Kin::Twin(_) => count,
                _ => count.saturating_sub(counts.get(&kin.mate()).copied().unwrap_or(0)),
            };
        }
        lone
    }

    /// Whether some question or answer fits more than one card.
    pub(in crate::pexeso) fn has_shared_mates(&self) -> bool {
        self.count_by_kin().iter().any(|(kin, &count)| !matches!(kin, Kin::Twin(_)) && count > 1)
    }

    fn count_by_kin(&self) -> BTreeMap<Kin, usize> {
        let mut counts = BTreeMap::new();
        for (&kin, &face) in self.kinship.iter().zip(&self.faces) {
            // A copy of a picture is dealt as a pair of its own.
            let kin = if matches!(kin, Kin::Twin(_)) { Kin::Twin(face) } else { kin };
            *counts.entry(kin).or_default() += 1;
        }
        counts
    }

    pub fn spread(&self) -> &Spread {
        &self.spread
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn next_player(&self) -> usize {
        (self.turn + 1) % self.scores.len()
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    pub fn moves(&self) -> usize {
        self.scores.iter().map(|score| score.moves).sum()
    }

    pub fn pairs_left(&self) -> usize {
        self.spread.grid.pairs() - self.scores.iter().map(|score| score.pairs).sum::<usize>()
    }

    /// The players with the most pairs.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.scores.iter().map(|score| score.pairs).max();
        (0..self.scores.len()).filter(|&player| Some(self.scores[player].pairs) == most).collect()
    }

    /// The picture of a card that is up or has been taken.
    pub fn visible_face(&self, place: Place) -> Option<Face> {
        if self.is_face_up || self.spread.is_taken[place] || self.is_up(place) {
            Some(self.faces[place])
        } else {
            None
        }
    }

    pub fn is_up(&self, place: Place) -> bool {
        match self.phase {
            Phase::OneUp(Card { place: up, .. }) | Phase::HalfCleared(up) => place == up,
            Phase::Missed(first, second) => place == first || place == second,
            Phase::Ready | Phase::Over => false,
        }
    }

    /// Turns the card at `place` up or back, if the rules allow it now.
    pub fn touch(&mut self, place: Place) -> Option<Step> {
        if self.spread.is_taken[place] {
            return None;
        }
        let card = Card { place, face: self.faces[place], kin: self.kinship[place] };
        match self.phase {
            Phase::Ready => {
                self.phase = Phase::OneUp(card);
                Some(Step::First(card))
            }
            Phase::OneUp(first) if self.spread.go_together(first.place, place) => {
                let played = Move { player: self.turn, first, second: card };
                self.phase = self.score_move(played);
                Some(Step::Second(played))
            }
            // A pick has shown nothing new, so it can be taken back or changed.
            Phase::OneUp(first) if self.is_face_up && first.place == place => {
                self.phase = Phase::Ready;
                Some(Step::TurnedBack)
            }
            Phase::OneUp(_) if self.is_face_up => {
                self.phase = Phase::OneUp(card);
                Some(Step::First(card))
            }
            Phase::Missed(one, other) | Phase::Missed(other, one) if one == place => {
                self.phase = Phase::HalfCleared(other);
                Some(Step::TurnedBack)
            }
            Phase::HalfCleared(last) if last == place => {
                self.turn = self.next_player();
                self.phase = Phase::Ready;
                Some(Step::TurnedBack)
            }
            _ => None,
        }
    }

    fn score_move(&mut self, played: Move) -> Phase {
        self.scores[self.turn].moves += 1;
        if !played.is_hit() {
            return Phase::Missed(played.first.place, played.second.place);
        }
        self.scores[self.turn].pairs += 1;
        self.spread.is_taken[played.first.place] = true;
        self.spread.is_taken[played.second.place] = true;
        if self.pairs_left() == 0 {
            return Phase::Over;
        }
        if self.after_hit == AfterHit::NextPlayer {
            self.turn = self.next_player();
        }
        Phase::Ready
    }

    /// Gives the turn to another player, which is allowed only between moves.
    pub fn pass_to(&mut self, player: usize) -> bool {
        let is_allowed = self.phase == Phase::Ready && player != self.turn;
        if is_allowed {
            self.turn = player;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn five_cards() -> Game {
        Game::laid_out(Grid::new(5, 1).unwrap(), &Deck::of_twins(3), vec![0, 1, 0, 1, 2], false, 2)
    }

    fn touch_all(game: &mut Game, places: &[Place]) -> Vec<bool> {
        places.iter().map(|&place| game.touch(place).is_some()).collect()
    }

    #[test]
    fn a_miss_stays_up_until_each_card_is_touched_again() {
        let mut game = five_cards();
        assert_eq!(
            touch_all(&mut game, &[0, 0, 1, 2, 1, 1, 2]),
            [true, false, true, false, true, false, false]
        );
        assert_eq!((game.visible_face(0), game.visible_face(1), game.turn()), (Some(0), None, 0));
        game.touch(0);
        assert_eq!((game.phase(), game.turn(), game.moves()), (Phase::Ready, 1, 1));
    }

    #[test]
    fn a_hit_scores_and_keeps_the_turn_and_the_lone_card_stays() {
        let mut game = five_cards();
        assert_eq!(
            touch_all(&mut game, &[0, 2, 0, 3, 1, 4]),
            [true, true, false, true, true, false]
        );
        assert_eq!(
            (game.phase(), game.scores()[0], game.leaders()),
            (Phase::Over, Score { pairs: 2, moves: 2 }, vec![0])
        );
        assert_eq!(game.visible_face(4), None);
    }

    #[test]
    fn equal_answers_match_either_question_and_never_each_other() {
        let deck = Deck { pairs: 3, looks: Some(vec![0, 1, 2, 1, 4, 5]), ..Deck::default() };
        let is_hit = |one: Place, other: Place| {
            let mut game =
                Game::laid_out(Grid::new(6, 1).unwrap(), &deck, (0..6).collect(), false, 1);
            touch_all(&mut game, &[one, other]);
            game.pairs_left() == 2
        };
        assert_eq!(
            [(0, 1), (0, 3), (1, 2), (5, 4), (0, 2), (1, 3), (0, 5)]
                .map(|(one, other)| is_hit(one, other)),
            [true, true, true, true, false, false, false]
        );
    }

    #[test]
    fn in_halves_a_move_takes_one_card_of_each() {
        let deck = Deck { pairs: 9, looks: Some((0..18).collect()), ..Deck::default() };
        for (grid, halves) in [("4x2", "qqaaqqaa"), ("3x2", "qqqaaa"), ("3x3", "qqqqqaaaa")] {
            let mut game = Game::deal(grid.parse().unwrap(), &deck, true, 1, &mut Chance::new(1));
            assert_eq!(
                game.faces.iter().map(|face| ['q', 'a'][face % 2]).collect::<String>(),
                halves
            );
            assert_eq!(touch_all(&mut game, &[0, 1, halves.len() - 1]), [true, false, true]);
        }
    }

    #[test]
    fn like_cards_are_avoided_or_else_lie_in_halves() {
        // Twelve questions share four answers.
        let looks: Vec<Face> =
            (0..24).map(|face| if face % 2 == 1 { face % 8 } else { face }).collect();
        let deck =
            Deck { pairs: 12, looks: Some(looks.clone()), due: vec![0, 4], ..Deck::default() };
        for seed in 0..50 {
            let deal = |grid: &str| {
                Game::deal(grid.parse().unwrap(), &deck, false, 1, &mut Chance::new(seed))
            };
            for game in [deal("4x2"), deal("3x3")] {
                let mut shown: Vec<Face> = game.faces.iter().map(|&face| looks[face]).collect();
                shown.sort_unstable();
                shown.dedup();
                assert_eq!(shown.len(), game.faces.len());
                assert_eq!(game.spread.answers, None);
            }
            assert!(deal("5x2").spread.answers.is_some());
        }
    }

    #[test]
    fn a_question_is_not_dealt_with_another_pairs_answer_that_looks_the_same() {
        // The first answer is the second question, and the last pair is one word twice.
        let deck = Deck { pairs: 3, looks: Some(vec![0, 1, 1, 3, 4, 4]), ..Deck::default() };
        assert!(deck.has_false_twins(&[0, 1, 2, 3]));
        for seed in 0..20 {
            let game = Game::deal("4x1".parse().unwrap(), &deck, false, 1, &mut Chance::new(seed));
            assert!(game.faces.contains(&4));
            assert_eq!(game.spread.answers, None);
        }
    }

    #[test]
    fn due_pairs_are_dealt_first_and_resting_ones_last() {
        let deck = Deck { due: vec![4, 2], resting: vec![5, 0, 1], ..Deck::of_twins(6) };
        assert_eq!(deck.draw(8, &mut Chance::new(1)), [4, 4, 2, 2, 3, 3, 5, 5]);
    }

    #[test]
    fn the_turn_passes_only_between_moves() {
        let mut game = five_cards();
        assert_eq!([game.pass_to(0), game.pass_to(1)], [false, true]);
        game.touch(0);
        assert!(!game.pass_to(0));
    }

    #[test]
    fn a_deal_is_pairs_and_at_most_one_lone_card() {
        for (seed, (columns, rows)) in (0..).zip([(2, 1), (3, 3), (8, 8), (16, 8), (127, 1)]) {
            let grid = Grid::new(columns, rows).unwrap();
            let game = Game::deal(grid, &Deck::of_twins(64), false, 1, &mut Chance::new(seed));
            let dealt = |times: usize| {
                (0..64)
                    .filter(|&face| {
                        game.faces.iter().filter(|&&other| other == face).count() == times
                    })
                    .count()
            };
            assert_eq!((dealt(2), dealt(1)), (grid.pairs(), grid.cards() % 2));
        }
    }
}
