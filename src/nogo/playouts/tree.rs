//! The tree search. A move is judged by the games that began with it, and at first also by those
//! in which its side played there later (RAVE).

use super::SmallGrid;
use super::playout::Playouts;
use super::points::Point;
use super::priors::rated_moves;
use crate::nogo::opponent::clock::Clock;
use crate::nogo::rules::Stone;
use std::ops::Range;
use std::time::Instant;

/// The tree grows no further, which bounds it to about 100 MB.
const MOST_NODES: usize = 2_000_000;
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

    pub fn share(self) -> f32 {
        self.wins / self.games
    }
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
        let for_points = 0.5 + 0.5 * surplus / (surplus.abs() + 5.0);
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
    fn new(point: Option<Point>, prior: Tally) -> Self {
        let point = point.map(|point| point as u8);
        let k = 0.0;
        let later = Tally { games: prior.games * k, wins: prior.wins * k };
        Self { point, visits: 0, direct: prior, later, children: 0..0 }
    }

    fn point(&self) -> Option<Point> {
        self.point.map(Point::from)
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    fn value(&self) -> f32 {
        // Each later game counts for less as direct ones come in.
        let weight = 1.0 / (1.0 + self.later.games * (1.0 / 3000.0) as f32);
        (self.direct.wins + weight * self.later.wins)
            / (self.direct.games + weight * self.later.games)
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
        moves: &[(Option<Point>, Tally)],
        aim: Aim,
        playouts: &'a mut Playouts,
    ) -> Self {
        let nodes = vec![Node::new(None, Tally::even(1.0))];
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

    /// How many more visits the first move has than the second.
    fn head_start(&self) -> u32 {
        let best = self.most_visited();
        let others = self.nodes[0].children().filter(|&child| child != best);
        let second = others.map(|child| self.nodes[child].visits).max();
        self.nodes[best].visits - second.unwrap_or(0)
    }

    fn play_game(&mut self) {
        let mut grid = self.start.clone();
        self.playouts.turns.clear();
        let path = self.descend(&mut grid);
        let lead = self.playouts.finish(&mut grid) as f32;
        let reward = self.aim.reward(lead);
        self.playouts.learn(if reward > 0.5 { Stone::Black } else { Stone::White });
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
            let is_ripe = self.nodes[node].visits == 4;
            if is_ripe && passes < 2 && self.nodes.len() < MOST_NODES {
                let stones = rated_moves(grid).map(|(point, prior)| (Some(point), prior));
                self.add_children(node, stones.chain([(None, PASS_PRIOR)]));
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

    fn add_children(&mut self, parent: usize, moves: impl Iterator<Item = (Option<Point>, Tally)>) {
        let first = self.nodes.len();
        self.nodes.extend(moves.map(|(point, prior)| Node::new(point, prior)));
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

pub const PASS_PRIOR: Tally = Tally { games: 20.0, wins: 3.0 };
