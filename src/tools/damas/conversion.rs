//! Plays out wins from the large tables, and counts those that come within the draw rules.

use crate::chance::Chance;
use crate::damas::endgame::cache::Cache;
use crate::damas::endgame::{GameValue, Material, SmallTables, Tables};
use crate::damas::rules::{Game, Outcome, Position, Rules, Side};
use crate::damas::search::{Engine, Limits, NodeLimit, Resources};
use crate::keep::Home;
use anyhow::{Context, Result};
use clap::Parser;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[derive(Parser)]
struct Options {
    /// How many wins to play
    #[arg(long, default_value_t = 1000)]
    wins: usize,
    #[arg(long, default_value_t = Rules::English)]
    rules: Rules,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The positions that the winner may search for a move. The default takes about 100 ms.
    #[arg(long, default_value_t = 230_000)]
    nodes: u64,
    /// The same for the defender
    #[arg(long, default_value_t = 230_000)]
    defence_nodes: u64,
    /// Take only wins with nearly equal numbers of pieces, and no capture for either side
    #[arg(long)]
    hard: bool,
}

/// The large tables must have been built. The defender has the same, and the largest small tables
/// that can be built: in English it defends perfectly once a piece has gone.
pub fn checkers_conversion() -> Result<()> {
    let options = Options::parse();
    let rules = options.rules;
    let cache = Cache::new(&Home::of_user(), rules);
    let pieces = Tables::most_pieces(rules);
    let tables = Arc::new(cache.tables(pieces));
    anyhow::ensure!(tables.pieces() == pieces, "first run: damas tables {pieces} -rules {rules}");
    let stop = &AtomicBool::new(false);
    let distances = cache.small(SmallTables::most_pieces(rules), stop, &mut |_| {})?;
    let defence = Arc::new(Tables::new(Arc::new(distances), cache.large(pieces)));
    let mut players = [(tables.clone(), options.nodes), (defence, options.defence_nodes)]
        .map(|(tables, nodes)| Player::new(tables, nodes));
    let materials = materials_by_size(&tables, options.hard)?;
    let mut chance = Chance::new(options.seed);
    let mut lengths = Vec::new();
    for _ in 0..options.wins {
        let start = loop {
            let material = chance.pick_weighted(&materials).context("no material")?;
            let position = material.random_position(rules, &mut chance);
            let is_lively = position.must_capture() || position.is_threatened();
            if tables.value(position) == Some(GameValue::Win) && !(options.hard && is_lively) {
                break position;
            }
        };
        let game = play_out(start, &mut players)?;
        match game.outcome().context("an unfinished game")? {
            Outcome::Won(Side::Black) => lengths.push(game.ply()),
            other => println!(
                "{start}: {} after {} plies, at {}",
                other.reason(rules),
                game.ply(),
                game.position()
            ),
        }
    }
    lengths.sort_unstable();
    println!("{} of {} wins were won", lengths.len(), options.wins);
    if let Some(longest) = lengths.last() {
        println!("plies: median {}, longest {longest}", lengths[lengths.len() / 2]);
    }
    Ok(())
}

/// Those with the most pieces, each with its number of positions.
fn materials_by_size(tables: &Tables, only_even: bool) -> Result<Vec<(Material, usize)>> {
    let mut materials = Vec::new();
    for material in Material::up_to(tables.pieces()) {
        let [own, enemy] = material.sides();
        if material.pieces() < tables.pieces() || (only_even && own.abs_diff(enemy) > 1) {
            continue;
        }
        let census = tables.large().and_then(|large| large.census(material));
        let census = census.context("a table is damaged")?;
        materials.push((material, (census.wins + census.losses + census.draws) as usize));
    }
    Ok(materials)
}

struct Player {
    engine: Engine,
    node_limit: NodeLimit,
}

impl Player {
    fn new(tables: Arc<Tables>, nodes: u64) -> Self {
        let endgames = Arc::new(move |_| Some(tables.clone()));
        let engine = Engine::with_resources(0, Resources { endgames, ..Resources::default() });
        Self { engine, node_limit: NodeLimit { enough: nodes, most: nodes } }
    }
}

/// Black is the winner, and the first of the `players`.
fn play_out(start: Position, players: &mut [Player; 2]) -> Result<Game> {
    for player in &mut *players {
        player.engine.forget();
    }
    let limits = Limits { deadline: None, depth: None, stop: &AtomicBool::new(false) };
    let mut game = Game::new(start);
    while game.outcome().is_none() {
        let mut routes = game.position().routes();
        if routes.len() == 1 {
            game.play(routes.remove(0));
            continue;
        }
        let Player { engine, node_limit } = &mut players[game.position().side() as usize];
        let verdict = engine.analyse(&game, limits, *node_limit, &mut |_| {});
        game.play(verdict.context("no move")?.route);
    }
    Ok(game)
}
