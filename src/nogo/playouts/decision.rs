//! Whether the game is finished, and if not, what to search for.

use super::effort::Effort;
use super::playout::Playouts;
use super::points::Point;
use super::priors::{Care, rated_moves};
use super::survey::Survey;
use super::tree::{Aim, Candidate, Finding, Tree};
use super::{SmallGrid, SmallPoints, Task};
use crate::nogo::opponent::clock::Clock;
use crate::nogo::rules::Stone;
use std::time::{Duration, Instant};

const LONGEST_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// The bounds for a search that asks whether the count can still change.
const FEWEST_CHECKING_GAMES: u32 = 300;
const MOST_CHECKING_GAMES: u32 = 4_000;
/// A point that one side holds more firmly than this is not worth a stone.
const SETTLED: f32 = 0.8;

pub struct Decision<'a> {
    task: &'a Task<'a>,
    grid: &'a SmallGrid,
    deadline: Instant,
    effort: Effort,
    survey: Survey,
    playouts: Playouts,
}

impl<'a> Decision<'a> {
    pub fn new(task: &'a Task<'a>, grid: &'a SmallGrid) -> Self {
        let time = task.time.min(LONGEST_TIME);
        let deadline = Instant::now() + time;
        let effort = Effort::of(task.level);
        let survey_games = (effort.games / 16).min(time.as_millis() as u32).clamp(32, 400);
        let survey = Survey::new(grid, survey_games as usize, task.seed);
        Self { task, grid, deadline, effort, survey, playouts: Playouts::new(!task.seed) }
    }

    pub fn best_move(mut self) -> Finding {
        let count = self.survey.count(self.grid);
        let is_open = |&point: &Point| self.is_allowed(point) && self.grid.is_sensible(point);
        let open_points = count.neutral.iter().filter(is_open).count();
        // The first stone of a game encloses the whole board, but has not made it its own.
        let is_early = self.grid.empty_count() > self.grid.area() * 3 / 4
            && self.survey.doubtful_points(self.grid) > self.grid.area() / 2;
        if open_points == 0 && !is_early {
            return self.with_closed_borders(count.lead as f32);
        }
        let is_careless = self.playouts.chance.happens(self.effort.carelessness);
        let care = if is_careless { Care::Careless } else { Care::Careful };
        let mut moves = self.worthwhile_stones(care, count.neutral);
        // The last neutral points may be those of a seki.
        if moves.is_empty()
            || (matches!(open_points, 1 | 2) && self.effort.games >= FEWEST_CHECKING_GAMES)
        {
            moves.push(Candidate::PASS);
        }
        let mut games = self.effort.games;
        if is_careless {
            games = 1;
            self.blur(&mut moves);
        }
        self.search(self.grid, &moves, self.aim(), games, self.deadline)
    }

    /// Lets any plausible move come first. Those on the edge seldom are.
    fn blur(&mut self, moves: &mut [Candidate]) {
        for candidate in moves {
            candidate.prior.add_losses(self.playouts.chance.below(20) as f32);
            if candidate.point.is_some_and(|point| self.grid.line(point) == 1) {
                candidate.prior.add_losses(10.0);
            }
        }
    }

    /// Passes, unless the mover can better Black's counted `lead`, or the other side could.
    fn with_closed_borders(&mut self, lead: f32) -> Finding {
        let winning_share = self.aim().result(lead);
        let pass = Finding { point: None, winning_share, lead };
        let stones = self.stones(Care::Careful);
        let wins_at_once = self.task.opponent_passed
            && self.for_mover(winning_share) == 1.0
            && self.survey.doubtful_points(self.grid) == 0;
        if stones.is_empty() || wins_at_once {
            return pass;
        }
        if !self.can_gain(self.grid, &stones, lead) {
            let mut passed = self.grid.clone();
            passed.play(None);
            let replies: Vec<Candidate> = rated_moves(&passed, Care::Careful).collect();
            if replies.is_empty() || !self.can_gain(&passed, &replies, lead) {
                return pass;
            }
        }
        let aim = Aim { usual_lead: lead, greed: 0.7, ..self.aim() };
        let games = self.effort.games.max(FEWEST_CHECKING_GAMES);
        self.search(self.grid, &stones, aim, games, self.deadline)
    }

    /// Whether one of the `moves` gets the side to move on `grid` a better count than `lead`.
    fn can_gain(&mut self, grid: &SmallGrid, moves: &[Candidate], lead: f32) -> bool {
        let is_black = grid.mover == Stone::Black;
        let komi = if is_black { lead + 0.5 } else { lead - 0.5 };
        let aim = Aim { komi, usual_lead: lead, greed: 0.1 };
        let games = self.effort.games.clamp(FEWEST_CHECKING_GAMES, MOST_CHECKING_GAMES);
        let now = Instant::now();
        let deadline = now + self.deadline.saturating_duration_since(now) / 3;
        let blacks_share = self.search(grid, moves, aim, games, deadline).winning_share;
        if is_black { blacks_share > 0.5 } else { blacks_share < 0.5 }
    }

    fn search(
        &mut self,
        grid: &SmallGrid,
        moves: &[Candidate],
        aim: Aim,
        games: u32,
        deadline: Instant,
    ) -> Finding {
        let clock = Clock::new(deadline, self.task.stop);
        Tree::new(grid, moves, aim, &mut self.playouts).search(games, clock, deadline)
    }

    fn stones(&self, care: Care) -> Vec<Candidate> {
        let is_allowed = |stone: &Candidate| stone.point.is_none_or(|point| self.is_allowed(point));
        rated_moves(self.grid, care).filter(is_allowed).collect()
    }

    /// A stone in settled territory is tried late. It is not tried at all by a search too short to
    /// know better, nor to drag out a lost game.
    fn worthwhile_stones(&self, care: Care, neutral: SmallPoints) -> Vec<Candidate> {
        let is_hasty = care == Care::Careless || self.effort.games < FEWEST_CHECKING_GAMES;
        let is_lost = self.for_mover(self.winning_share(self.aim())) < 0.1;
        let mut worthwhile = Vec::new();
        for mut stone in self.stones(care) {
            let Some(point) = stone.point else { continue };
            let hold = self.survey.hold(point, self.grid.mover);
            if hold.abs() > SETTLED && !neutral.contains(point) {
                if is_hasty || (is_lost && hold < 0.0) {
                    continue;
                }
                stone.prior.add_losses(15.0);
            }
            worthwhile.push(stone);
        }
        worthwhile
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
