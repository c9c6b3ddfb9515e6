//! Whether the game is finished, and if not, what to search for.

use super::playout::Playouts;
use super::points::Point;
use super::priors::rated_moves;
use super::survey::{Count, Survey};
use super::tree::{Aim, Finding, PASS_PRIOR, Tally, Tree};
use super::{SMALL, SmallGrid, Task};
use crate::nogo::opponent::clock::Clock;
use crate::nogo::rules::Stone;
use std::time::Instant;

/// The most games in a move's search, for each level.
const GAMES: [u32; 13] = [1, 8, 16, 30, 55, 100, 180, 330, 650, 1_400, 3_200, 8_000, 10_000_000];
/// The games of a search that asks whether the count can still change.
const CHECKING_GAMES: std::ops::RangeInclusive<u32> = 300..=4_000;
/// The share of those games in which a move must change the count, to be believed.
const CONVINCING: f32 = 0.6;
/// A point that one side holds more firmly than this is not worth a stone.
const SETTLED: f32 = 0.8;

pub struct Decision<'a> {
    task: &'a Task<'a>,
    grid: &'a SmallGrid,
    deadline: Instant,
    games: u32,
    survey: Survey,
    playouts: Playouts,
}

impl<'a> Decision<'a> {
    pub fn new(task: &'a Task<'a>, grid: &'a SmallGrid) -> Self {
        let deadline = Instant::now() + task.time;
        let games = GAMES[task.level as usize];
        let affordable = 4 * task.time.as_millis().min(u32::MAX.into()) as usize;
        let survey_games = (games as usize / 16).min(affordable).clamp(48, 400);
        let survey = Survey::new(grid, survey_games, task.seed);
        Self { task, grid, deadline, games, survey, playouts: Playouts::new(grid, !task.seed) }
    }

    pub fn best_move(mut self) -> Finding {
        let count = self.survey.count(self.grid);
        let is_open = |&point: &Point| self.is_allowed(point) && self.grid.is_sensible(point);
        let open_points = count.neutral.iter().filter(is_open).count();
        if open_points == 0 {
            return self.with_closed_borders(&count);
        }
        let aim = self.aim();
        let mut moves = self.stones();
        let is_lost = self.for_mover(self.winning_share(aim)) < 0.1;
        moves.retain_mut(|(point, prior)| {
            let Some(point) = *point else { return true };
            let hold = self.survey.hold(point, self.grid.mover);
            if count.neutral.contains(point) || hold.abs() < SETTLED {
                return true;
            }
            prior.add_losses(15.0);
            // A lost game is not dragged out in the other side's territory.
            hold > 0.0 || !is_lost
        });
        // The last neutral points may be those of a seki.
        if open_points <= 2 {
            moves.push((None, PASS_PRIOR));
        }
        self.search(self.grid, &moves, aim, self.games)
    }

    /// Passes, unless the mover can better the count, or must keep the other side from doing so.
    fn with_closed_borders(&mut self, count: &Count<SMALL>) -> Finding {
        let lead = count.lead as f32;
        let result = self.aim().result(lead);
        let pass = Finding { point: None, winning_share: result, lead };
        let stones = self.stones();
        if stones.is_empty() {
            return pass;
        }
        let games = self.games.clamp(*CHECKING_GAMES.start(), *CHECKING_GAMES.end());
        let half_point = if self.grid.mover == Stone::Black { 0.5 } else { -0.5 };
        let to_gain = Aim { komi: lead + half_point, usual_lead: lead, greed: 0.1 };
        let to_keep = Aim { komi: lead - half_point, ..to_gain };

        let mut passed = self.grid.clone();
        passed.play(None);
        let mut replies: Vec<_> =
            rated_moves(&passed).map(|(at, prior)| (Some(at), prior)).collect();
        replies.push((None, PASS_PRIOR));
        let whole_time = self.deadline;
        self.deadline = Instant::now() + self.task.time / 4;
        let threat = self.search(&passed, &replies, to_keep, games);
        self.deadline += self.task.time / 4;
        let gain = self.search(self.grid, &stones, to_gain, games);
        self.deadline = whole_time;
        let can_gain = self.for_mover(gain.winning_share) > CONVINCING;
        let can_lose = self.for_mover(threat.winning_share) < 0.5;
        if !can_gain && !can_lose {
            return pass;
        }
        let aim = Aim { greed: 0.5, ..self.aim() };
        self.search(self.grid, &stones, aim, self.games.max(games))
    }

    fn search(
        &mut self,
        grid: &SmallGrid,
        moves: &[(Option<Point>, Tally)],
        aim: Aim,
        games: u32,
    ) -> Finding {
        let clock = Clock::new(self.deadline, self.task.stop);
        Tree::new(grid, moves, aim, &mut self.playouts).search(games, clock, self.deadline)
    }

    fn stones(&self) -> Vec<(Option<Point>, Tally)> {
        let allowed = rated_moves(self.grid).filter(|&(point, _)| self.is_allowed(point));
        allowed.map(|(point, prior)| (Some(point), prior)).collect()
    }

    fn is_allowed(&self, point: Point) -> bool {
        !self.task.forbidden.contains(&self.grid.spot(point))
    }

    /// The clearer it is who wins, the more the points matter. Else all moves would look alike.
    fn aim(&self) -> Aim {
        let leads = &self.survey.leads;
        let usual_lead = leads[leads.len() / 2] as f32;
        let aim = Aim { komi: self.task.komi, usual_lead, greed: 0.0 };
        let clearness = (2.0 * self.winning_share(aim) - 1.0).powi(4);
        Aim { greed: 0.1 + 0.6 * clearness, ..aim }
    }

    /// Black's, in the survey.
    fn winning_share(&self, aim: Aim) -> f32 {
        let leads = &self.survey.leads;
        leads.iter().map(|&lead| aim.result(lead as f32)).sum::<f32>() / leads.len() as f32
    }

    fn for_mover(&self, blacks_share: f32) -> f32 {
        if self.grid.mover == Stone::Black { blacks_share } else { 1.0 - blacks_share }
    }
}
