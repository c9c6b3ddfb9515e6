//! A game: the starting position, and the moves that led to the present one.

use super::draws::Ages;
use super::position::Position;
use super::route::Route;
use super::rule_sets::Rules;
use crate::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Repetition,
    /// Only kings have stepped for too long.
    QuietMoves,
    /// An ending has lasted its number of moves.
    Countdown(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    routes: Vec<Route>,
    ages: Ages,
}

impl Outcome {
    /// As logs name it.
    pub fn reason(self, rules: Rules) -> &'static str {
        match self {
            Self::Won(_) => "no-move",
            Self::Repetition => "repetition",
            Self::QuietMoves if rules == Rules::English => "forty-moves",
            Self::QuietMoves => "king-moves",
            Self::Countdown(_) => "drawn-ending",
        }
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], routes: Vec::new(), ages: Ages::at_start(start) }
    }

    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn position(&self) -> Position {
        self.positions[self.ply()]
    }

    /// How many moves lead to the present position.
    pub fn ply(&self) -> usize {
        self.routes.len()
    }

    pub fn ages(&self) -> Ages {
        self.ages
    }

    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The move that led to the present position.
    pub fn last_route(&self) -> Option<&Route> {
        self.routes.last()
    }

    /// The move that led to the present position, and the position before it.
    pub fn last_step(&self) -> Option<(Position, &Route)> {
        self.last_route().map(|route| (self.positions[self.ply() - 1], route))
    }

    /// The number that books give the move at `ply`, and who makes it.
    pub fn numbering(&self, ply: usize) -> (usize, Side) {
        let start = self.start().side();
        let first = self.rules().set().first;
        let number = (ply + usize::from(start != first)) / 2 + 1;
        let mover = if ply.is_multiple_of(2) { start } else { start.other() };
        (number, mover)
    }

    /// Plays a legal move. A draw does not stop it, since
    /// recorded games play on past one that nobody claimed.
    pub fn play(&mut self, route: Route) {
        let after = self.position().after(route.effect());
        self.ages = self.ages.after(self.position(), after);
        self.positions.push(after);
        self.routes.push(route);
    }

    /// The positions since the last capture or man's move, ending with the present one.
    pub fn quiet_positions(&self) -> &[Position] {
        let is_quiet = |&ply: &usize| self.positions[ply].is_reversible(self.routes[ply].effect());
        let quiet = (0..self.ply())
            .rev()
            .take(2 * self.rules().set().draws.quiet_moves)
            .take_while(is_quiet)
            .count();
        &self.positions[self.ply() - quiet..]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let quiet = self.quiet_positions();
        let draws = &self.rules().set().draws;
        if !position.can_move() {
            Some(Outcome::Won(position.side().other()))
        } else if quiet.iter().filter(|&&earlier| earlier == position).count() >= draws.repetitions
        {
            Some(Outcome::Repetition)
        } else if quiet.len() > 2 * draws.quiet_moves {
            Some(Outcome::QuietMoves)
        } else {
            self.ages.over_in(0, self.rules()).map(|rule| Outcome::Countdown(rule.moves))
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::damas::rules::notation::Written;

    pub fn game(fen: &str, moves: &str) -> Game {
        let mut game = Game::new(fen.parse().unwrap());
        for text in moves.split_whitespace() {
            game.play(Written::read(text, game.position()).unwrap());
        }
        game
    }

    #[test]
    fn the_side_without_a_move_loses() {
        assert_eq!(game("B:W26:B22", "22x31").outcome(), Some(Outcome::Won(Side::Black)));
        assert_eq!(game("B:W32:B28", "").outcome(), Some(Outcome::Won(Side::White)));
    }

    #[test]
    fn the_third_repetition_is_a_draw() {
        let round = "1-5 32-28 5-1 28-32";
        assert_eq!(
            game("B:WK32:BK1", &format!("{round} {round}")).outcome(),
            Some(Outcome::Repetition)
        );
        assert_eq!(game("B:WK32:BK1", &format!("{round} 1-5 32-28 5-1")).outcome(), None);
    }

    #[test]
    fn forty_quiet_moves_each_are_a_draw() {
        // Rounds of four and six squares meet again only after twelve moves.
        let mut game = game("B:WK32,K29:BK1,4", "4-8");
        let black = [1, 5, 9, 14, 10, 6];
        let white = [32, 28, 24, 27];
        for turn in 0..40 {
            // The second king steps aside twice, so that no position comes a third time.
            let aside = [(13, "29-25"), (27, "25-30")].into_iter().find(|&(when, _)| when == turn);
            let lap = turn - usize::from(turn > 13) - usize::from(turn > 27);
            let white = aside
                .map_or(format!("{}-{}", white[lap % 4], white[(lap + 1) % 4]), |(_, text)| {
                    text.to_owned()
                });
            for text in [white, format!("{}-{}", black[turn % 6], black[(turn + 1) % 6])] {
                assert_eq!(game.outcome(), None);
                game.play(Written::read(&text, game.position()).unwrap());
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::QuietMoves));
    }
}
