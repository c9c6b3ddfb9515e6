//! Finds where a game was decided, from the master's verdict on each position.

use super::rules::{Game, Outcome, Route, Side};
use super::search::{Score, Verdict, WIN};

/// A lead of so many hundredths of a man is worth three quarters of a win.
const CLEAR_LEAD: f32 = 130.0;
/// Prospects above this still hold the draw.
const HOLDS: f32 = -0.2;
/// Below this, the game is as good as lost.
const LOST: f32 = -0.5;
/// The move that crosses that line counts so many times its cost.
const FATAL_WEIGHT: f32 = 3.0;
/// A move that costs less of one's prospects is no mistake.
const SLIP: f32 = 0.15;
const MOST_CHECKS: usize = 5;

/// From -1, for a lost game, to 1.
pub fn prospects(score: Score) -> f32 {
    (score as f32 / CLEAR_LEAD).tanh()
}

/// A score as `side` sees it, given Black's, or the other way round.
pub fn seen_by(side: Side, score: Score) -> Score {
    if side == Side::Black { score } else { -score }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The position in which it was made.
    pub ply: usize,
    pub better: Route,
    pub has_lost: bool,
}

/// Filled in from the last position back, so that each knows what came of its move.
pub struct Review {
    game: Game,
    result: Option<String>,
    /// From the end of the game.
    verdicts: Vec<Option<Verdict>>,
    /// Black's score, and a better move than the one played, in the same order.
    findings: Vec<(Score, Option<Route>)>,
    /// The plies that have had a second look.
    checked: Vec<usize>,
    is_done: bool,
}

impl Review {
    /// A resignation is known only from the `result`.
    pub fn new(mut game: Game, result: Option<&str>) -> Self {
        game.go_to(usize::MAX);
        Self {
            game,
            result: result.map(str::to_owned),
            verdicts: Vec::new(),
            findings: Vec::new(),
            checked: Vec::new(),
            is_done: false,
        }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.game.start() == game.start() && self.game.routes() == game.routes()
    }

    pub fn positions(&self) -> usize {
        self.game.routes().len() + 1
    }

    /// The game at the position that wants a verdict, until all have one.
    pub fn next(&self) -> Option<&Game> {
        (!self.is_done).then_some(&self.game)
    }

    /// A move is blamed only after a second, longer look at the choice.
    pub fn is_checking(&self) -> bool {
        self.verdicts.len() == self.positions()
    }

    /// There is no `verdict` where there is no move.
    pub fn note(&mut self, verdict: Option<Verdict>) {
        let (ply, last) = (self.game.ply(), self.game.routes().len());
        if self.is_checking() {
            self.verdicts[last - ply] = verdict;
            self.findings.truncate(last - ply);
            self.checked.push(ply);
        } else {
            self.verdicts.push(verdict);
        }
        while self.findings.len() < self.verdicts.len() {
            self.findings.push(self.finding(last - self.findings.len()));
        }
        let next = if self.is_checking() {
            self.worst_mistake()
                .map(|mistake| mistake.ply)
                .filter(|ply| !self.checked.contains(ply) && self.checked.len() < MOST_CHECKS)
        } else {
            Some(ply - 1)
        };
        self.is_done = next.is_none();
        self.game.go_to(next.unwrap_or(ply));
    }

    fn finding(&self, ply: usize) -> (Score, Option<Route>) {
        let (side, routes) = (self.game.numbering(ply).1, self.game.routes());
        let after = self.findings.last().map(|&(score, _)| seen_by(side, score));
        let (score, better) = match (&self.verdicts[routes.len() - ply], after) {
            (None, _) => (-WIN, None),
            (Some(best), None) => {
                (if self.game.outcome().is_some() { 0 } else { best.score }, None)
            }
            (Some(best), Some(after)) if best.score > after && best.route != routes[ply] => {
                (best.score, Some(best.route.clone()))
            }
            (Some(_), Some(after)) => (after, None),
        };
        (seen_by(side, score), better)
    }

    /// Black's score in each position that has been judged, with its ply.
    pub fn scores(&self) -> impl Iterator<Item = (usize, Score)> {
        (0..self.positions()).rev().zip(self.findings.iter().map(|&(score, _)| score))
    }

    /// The costliest move of the loser's last slide or, with no loser, of the whole game.
    pub fn worst_mistake(&self) -> Option<Mistake> {
        let last = self.findings.first()?.0;
        let has_lost = |side: &Side| {
            self.result.as_deref() == Some(Outcome::Won(side.other()).result())
                || seen_by(*side, last) == -WIN
        };
        let loser = Side::BOTH.into_iter().find(has_lost);
        let mut slips = Vec::new();
        for (ply, pair) in (0..self.game.routes().len()).rev().zip(self.findings.windows(2)) {
            let side = self.game.numbering(ply).1;
            let [after, before] = [0, 1].map(|index| prospects(seen_by(side, pair[index].0)));
            let is_fatal = loser.is_some() && before > LOST && after <= LOST;
            let cost = (before - after) * if is_fatal { FATAL_WEIGHT } else { 1.0 };
            if let Some(better) = pair[1]
                .1
                .clone()
                .filter(|_| cost >= SLIP && loser.is_none_or(|loser| loser == side))
            {
                slips.push((cost, Mistake { ply, better, has_lost: loser.is_some() }));
            }
            if loser == Some(side) && before > HOLDS && !slips.is_empty() {
                break;
            }
        }
        slips.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mistake)| mistake)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::damas::rules::game::tests::game;

    /// `scores` are Black's, and the master always prefers a move that was not played.
    fn worst(scores: [Score; 7], result: &str) -> Option<(usize, bool)> {
        let mut review = Review::new(game("start", "9-13 24-20 5-9 28-24 1-5 32-28"), Some(result));
        while let Some(game) = review.next() {
            let is_other = |route: &Route| game.routes().get(game.ply()) != Some(route);
            let route = game.position().routes().into_iter().find(is_other).unwrap();
            let score = seen_by(game.position().side(), scores[game.ply()]);
            review.note(Some(Verdict { route, sequel: Vec::new(), score, depth: 1, nodes: 1 }));
        }
        review.worst_mistake().map(|mistake| (mistake.ply, mistake.has_lost))
    }

    #[test]
    fn a_second_look_can_move_the_blame() {
        let mut review = Review::new(game("start", "9-13 24-20 5-9"), Some("0-1"));
        let (verdict, other) = (
            |route: Route, score: Score| {
                Some(Verdict { route, sequel: Vec::new(), score, depth: 1, nodes: 1 })
            },
            |game: &Game| game.position().routes().pop().unwrap(),
        );
        // The position before the last move looks even at first, and lost on a second look.
        for (ply, score) in [(3, 200), (2, 0), (1, 0), (0, 0), (2, -200), (0, 0)] {
            let game = review.next().unwrap();
            assert_eq!(game.ply(), ply);
            review.note(verdict(other(game), score));
        }
        assert_eq!((review.next(), review.worst_mistake().unwrap().ply), (None, 0));
    }

    #[test]
    fn a_blunder_that_was_forgiven_did_not_lose_the_game() {
        let scores = [0, -300, 0, 0, 0, -90, -90];
        assert_eq!(worst(scores, "0-1"), Some((4, true)));
        assert_eq!(worst(scores, "1-0"), Some((1, true)));
        assert_eq!(worst([0, -300, -200, -200, -200, -900, -900], "*"), Some((0, false)));
        assert_eq!(worst([0, -40, -40, -80, -80, -300, -300], "0-1"), Some((2, true)));
        assert_eq!(worst([0, -5, 5, 0, 0, -5, 0], "1/2-1/2"), None);
    }
}
