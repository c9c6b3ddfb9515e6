//! The tree search. A move is judged by the games that began with it, and at first also by those
//! in which its side played there later (RAVE).

use super::SmallGrid;
use super::playout::Playouts;
use super::points::Point;
use super::priors::{Care, rated_moves};
use crate::nogo::opponent::clock::Clock;
use crate::nogo::rules::Stone;
use std::ops::Range;
use std::time::Instant;

/// The tree grows no further, which bounds it to 64 MB.
const MOST_NODES: usize = 2_000_000;
/// A move gets moves of its own after so many games.
const RIPE: u32 = 4;
/// Later games are many but biased, so together they weigh no more than so many direct ones.
const LATER_WEIGHT: f32 = 3_000.0;
/// So many points above the usual lead earn half of what more points can earn.
const POINTS_SCALE: f32 = 5.0;
/// How many games are played between two looks at the clock.
const BATCH: u32 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    games: f32,
    wins: f32,
}

impl Tally {
    pub fn even(games: f32) -> Self {
        Self { games, wins: games / 2.0 }
    }

    pub fn add_wins(&mut self, games: f32) {
        self.games += games;
        self.wins += games;
    }

    pub fn add_losses(&mut self, games: f32) {
        self.games += games;
    }

    fn add_game(&mut self, reward: f32) {
        self.games += 1.0;
        self.wins += reward;
    }
}

/// A move that a search may try.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub point: Option<Point>,
    pub prior: Tally,
}

impl Candidate {
    pub const PASS: Self = Self { point: None, prior: Tally { games: 20.0, wins: 3.0 } };
}

/// What a search plays for. Leads are Black's, before komi.
#[derive(Clone, Copy)]
pub struct Aim {
    /// Black wins with a greater lead.
    pub komi: f32,
    /// The lead near which a point matters most.
    pub usual_lead: f32,
    /// The part of the reward that is given for points, and not for winning.
    pub greed: f32,
}

impl Aim {
    /// 1 if Black wins, 0 if White does, and a half for a draw.
    pub fn result(self, lead: f32) -> f32 {
        if lead == self.komi { 0.5 } else { f32::from(lead > self.komi) }
    }

    fn reward(self, lead: f32) -> f32 {
        let surplus = lead - self.usual_lead;
        let for_points = 0.5 + 0.5 * surplus / (surplus.abs() + POINTS_SCALE);
        (1.0 - self.greed) * self.result(lead) + self.greed * for_points
    }
}

/// A move. Its tallies are for the side that makes it.
struct Node {
    point: Option<u8>,
    visits: u32,
    direct: Tally,
    later: Tally,
    children: Range<u32>,
}

impl Node {
    fn new(Candidate { point, prior }: Candidate) -> Self {
        let point = point.map(|point| point as u8);
        Self { point, visits: 0, direct: prior, later: Tally::default(), children: 0..0 }
    }

    fn point(&self) -> Option<Point> {
        self.point.map(Point::from)
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    fn value(&self) -> f32 {
        let scale = 1.0 + self.later.games * (1.0 / LATER_WEIGHT);
        (scale * self.direct.wins + self.later.wins)
            / (scale * self.direct.games + self.later.games)
    }
}

/// The best move of a search. The rest is for Black, in the games that began with it.
#[derive(Clone, Copy)]
pub struct Finding {
    pub point: Option<Point>,
    pub winning_share: f32,
    pub lead: f32,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    results: f64,
    leads: f64,
}

pub struct Tree<'a> {
    start: &'a SmallGrid,
    aim: Aim,
    playouts: &'a mut Playouts,
    /// The root, then its children, and then the rest.
    nodes: Vec<Node>,
    /// For the root and each of its children.
    totals: Vec<Totals>,
}

impl<'a> Tree<'a> {
    /// `moves` must not be empty.
    pub fn new(
        start: &'a SmallGrid,
        moves: &[Candidate],
        aim: Aim,
        playouts: &'a mut Playouts,
    ) -> Self {
        let nodes = vec![Node::new(Candidate::PASS)];
        let totals = vec![Totals::default(); moves.len() + 1];
        let mut tree = Self { start, aim, playouts, nodes, totals };
        tree.add_children(0, moves.iter().copied());
        tree
    }

    /// Plays at least one game and at most `games`. It ends early when those that are left, or
    /// that there is time for, could not put another move first.
    pub fn search(mut self, games: u32, clock: Clock, deadline: Instant) -> Finding {
        let began = Instant::now();
        for played in 1..=games.max(1) {
            self.play_game();
            if played % BATCH != 0 {
                continue;
            }
            let time_left = deadline.saturating_duration_since(Instant::now());
            let in_time = played as f32 * time_left.div_duration_f32(began.elapsed());
            let games_left = (games - played).min(in_time as u32);
            if clock.is_up() || self.head_start() > games_left {
                break;
            }
        }
        let best = self.most_visited();
        let visits = f64::from(self.nodes[best].visits);
        Finding {
            point: self.nodes[best].point(),
            winning_share: (self.totals[best].results / visits) as f32,
            lead: (self.totals[best].leads / visits) as f32,
        }
    }

    fn most_visited(&self) -> usize {
        let rank = |&child: &usize| {
            let node = &self.nodes[child];
            (node.visits, node.value().to_bits())
        };
        self.nodes[0].children().max_by_key(rank).expect("the root has a move")
    }

    /// How many more visits the first move has than the second, if there is one.
    fn head_start(&self) -> u32 {
        let best = self.most_visited();
        let others = self.nodes[0].children().filter(|&child| child != best);
        let second = others.map(|child| self.nodes[child].visits).max();
        second.map_or(u32::MAX, |second| self.nodes[best].visits - second)
    }

    fn play_game(&mut self) {
        let mut grid = self.start.clone();
        self.playouts.turns.clear();
        let path = self.descend(&mut grid);
        let lead = self.playouts.finish(&mut grid) as f32;
        let reward = self.aim.reward(lead);
        self.totals[path[1]].results += f64::from(self.aim.result(lead));
        self.totals[path[1]].leads += f64::from(lead);
        self.credit(&path, reward);
    }

    /// Plays the best moves down to a leaf, and returns their nodes, after the root.
    fn descend(&mut self, grid: &mut SmallGrid) -> Vec<usize> {
        let mut path = vec![0];
        let mut node = 0;
        let mut passes = 0;
        while let Some(child) = self.best_child(node) {
            node = child;
            path.push(node);
            let point = self.nodes[node].point();
            self.playouts.play(grid, point);
            passes = if point.is_some() { 0 } else { passes + 1 };
            let is_ripe = self.nodes[node].visits == RIPE;
            if is_ripe && passes < 2 && self.nodes.len() < MOST_NODES {
                self.add_children(node, rated_moves(grid, Care::Careful).chain([Candidate::PASS]));
            }
        }
        path
    }

    fn best_child(&self, parent: usize) -> Option<usize> {
        let mut best = None;
        let mut best_value = f32::MIN;
        for child in self.nodes[parent].children() {
            let value = self.nodes[child].value();
            if value > best_value {
                best = Some(child);
                best_value = value;
            }
        }
        best
    }

    fn add_children(&mut self, parent: usize, moves: impl Iterator<Item = Candidate>) {
        let first = self.nodes.len();
        self.nodes.extend(moves.map(Node::new));
        self.playouts.chance.shuffle(&mut self.nodes[first..]);
        self.nodes[parent].children = first as u32..self.nodes.len() as u32;
    }

    /// Adds the game that was just played, with Black's `reward`, to the nodes on its `path`.
    fn credit(&mut self, path: &[usize], reward: f32) {
        // Going backwards leaves on each point the side that played there first.
        let mut first_players = [None; 1 << u8::BITS];
        for (depth, turn) in self.playouts.turns.iter().enumerate().rev() {
            if let Some(point) = turn.point {
                first_players[point] = Some(turn.stone);
            }
            let Some(&[parent, chosen]) = path.get(depth..depth + 2) else { continue };
            let reward = if turn.stone == Stone::Black { reward } else { 1.0 - reward };
            self.nodes[chosen].visits += 1;
            self.nodes[chosen].direct.add_game(reward);
            let children = self.nodes[parent].children();
            for child in &mut self.nodes[children] {
                if child.point().is_some_and(|point| first_players[point] == Some(turn.stone)) {
                    child.later.add_game(reward);
                }
            }
        }
    }
}
