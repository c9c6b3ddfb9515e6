//! What a record's nodes do to the board.

use super::error::SgfError;
use super::points::Extent;
use super::rules;
use super::territory::read_count;
use super::values::{DETAIL_TAGS, NAMES, SET_UP, initial, side_of};
use crate::files::InputError;
use crate::messages::{AnyError, Choice};
use crate::nogo::Player;
use crate::nogo::rules::{Board, BoardError, Game, Komi, Move, Rules};
use crate::record::{Node, Properties, ROOT, Record, Remark};
use crate::side::Side;
use std::collections::BTreeMap;

pub fn new_record(game: &Game, players: [Player; 2]) -> Record<Move> {
    let extent = Extent::of_board(game.board());
    let mut root = Properties::default();
    let Extent { height, width } = extent;
    let size = if height == width { width.to_string() } else { format!("{width}:{height}") };
    let rules = rules::name(game.rules());
    let [black, white] = players.map(|player| NAMES[player as usize]);
    for (name, value) in [
        ("GM", "1"),
        ("FF", "4"),
        ("CA", "UTF-8"),
        ("SZ", &size),
        ("RU", &rules),
        ("PL", initial(game.mover())),
        ("PB", black),
        ("PW", white),
    ] {
        root.add(name, value);
    }
    if let Some(komi) = game.komi() {
        root.add("KM", &komi.to_string());
    }
    for (spot, side) in game.board().stones() {
        root.add(SET_UP[side as usize], &extent.name(spot));
    }
    Record::new(root)
}

/// Known only from the names that we give them, and else the `usual` ones.
pub fn players(record: &Record<Move>, usual: [Player; 2]) -> [Player; 2] {
    let named = |side: usize| {
        NAMES.iter().position(|&name| record.tags().get(DETAIL_TAGS[side]) == Some(name))
    };
    [0, 1].map(|side| named(side).map_or(usual[side], |player| Player::ALL[player]))
}

/// Whether it holds no more than we write for a game that is simply played.
pub fn is_plain(record: &Record<Move>) -> bool {
    let is_ours = |(name, value): &(String, String)| match name.as_str() {
        "PB" | "PW" => NAMES.contains(&value.as_str()),
        "KM" | "TB" | "TW" => record.tags().get("RU") == Some(rules::AREA_RULES),
        name => ["GM", "FF", "CA", "SZ", "RU", "PL", "RE", "HA", "AB", "AW"].contains(&name),
    };
    !record.is_annotated()
        && record.onwards(ROOT).all(|id| record[id].properties.0.iter().all(is_ours))
}

pub fn start(record: &Record<Move>) -> Result<Game, AnyError> {
    match rules::stated(record.tags())? {
        Some(rules) => start_under(record, rules),
        None => {
            let game = start_under(record, Rules::FIRST_CAPTURE)?;
            if goes_on_after_capture(record, game.clone()) {
                return start_under(record, Rules::Counted(Komi::default()));
            }
            Ok(game)
        }
    }
}

/// Whether the main line has a stone after the capture that would end the `game`.
fn goes_on_after_capture(record: &Record<Move>, mut game: Game) -> bool {
    for node in record.onwards(ROOT).skip(1).map(|id| &record[id]) {
        if game.is_over() {
            if matches!(node.step, Some((_, Move(Some(_))))) {
                return true;
            }
        } else if enter(&mut game, node).is_err() {
            return false;
        }
    }
    false
}

fn start_under(record: &Record<Move>, rules: Rules) -> Result<Game, AnyError> {
    let root = record.tags();
    let Extent { height, width } = Extent::of(record.tags())?;
    let has_handicap =
        root.get("HA").is_some_and(|stones| stones.parse().is_ok_and(|stones: u32| stones > 1));
    let first =
        record[ROOT].children().first().and_then(|&id| record[id].step).map(|(side, _)| side);
    let mover = if has_handicap { Side::White } else { Side::Black };
    let board = Board::new(height, width)?;
    let mut game = Game::new(board, mover)?.under(rules);
    enter(&mut game, &record[ROOT])?;
    if let Some(side) = first {
        game.give_move_to(side);
    }
    Ok(game)
}

pub fn has_set_up(node: &Node<Move>) -> bool {
    SET_UP.iter().any(|name| node.properties.index(name).is_some())
}

/// Leaves `game` as it was if the node cannot be played.
pub fn enter(game: &mut Game, node: &Node<Move>) -> Result<(), BoardError> {
    if game.is_over() {
        return Err(BoardError::Over);
    }
    let changed = if has_set_up(node) { Some(set_up(game, &node.properties)?) } else { None };
    if let Some((side, Move(Some(spot)))) = node.step {
        match changed.as_ref().unwrap_or(game).check_for(side, spot) {
            // Other rules of Go allow self-capture, or a position that comes back.
            Err(BoardError::Ko | BoardError::NoLiberty | BoardError::Repetition)
                if game.is_counted() => {}
            outcome => outcome?,
        }
    }
    if let Some(changed) = changed {
        *game = changed;
    }
    if let Some((side, played)) = node.step {
        game.give_move_to(side);
        game.play(played);
    }
    if let Some(side) = node.properties.get("PL").and_then(side_of) {
        game.give_move_to(side);
    }
    if let Some(count) = read_count(&node.properties, game) {
        game.set_count(count);
    }
    Ok(())
}

/// Strings cannot be split, so the board is built afresh.
fn set_up(game: &Game, properties: &Properties) -> Result<Game, BoardError> {
    let extent = Extent::of_board(game.board());
    let mut stones = BTreeMap::new();
    // The computer looks at the latest stones first, so their order is kept.
    let mut age = 0;
    for (spot, side) in game.board().stones() {
        stones.insert(spot, (age, side));
        age += 1;
    }
    for (name, value) in &properties.0 {
        let Some(kind) = SET_UP.iter().position(|known| known == name) else { continue };
        let Ok(spots) = extent.spots(value) else { continue };
        for spot in spots {
            if let Some(&side) = Side::BOTH.get(kind) {
                stones.insert(spot, (age, side));
                age += 1;
            } else {
                stones.remove(&spot);
            }
        }
    }
    let mut board = Board::new(extent.height, extent.width)?;
    let mut stones = Vec::from_iter(stones);
    stones.sort_by_key(|&(_, (age, _))| age);
    for (spot, (_, side)) in stones {
        _ = board.play(spot, side);
    }
    game.set_up(board)
}

/// Plays the main line to the end of the game, and leaves the cursor there. `lines` are
/// those of the nodes.
pub fn check(record: &mut Record<Move>, lines: &[usize]) -> Result<Game, InputError> {
    let mut game = start(record).map_err(|cause| InputError::on_line(lines[ROOT], cause))?;
    record.follow(ROOT);
    while !game.is_over()
        && let Some(&id) = record.line().get(record.ply() + 1)
    {
        enter(&mut game, &record[id]).map_err(|cause| {
            let Some((side, Move(Some(spot)))) = record[id].step else {
                return InputError::on_line(lines[id], cause);
            };
            let name = initial(side).to_owned();
            let text = Extent::of_board(game.board()).name(spot);
            InputError::on_line(lines[id], SgfError::InValue { name, text, cause: cause.into() })
        })?;
        record.go_to(record.ply() + 1);
    }
    let goes_on = record.line()[record.ply() + 1..]
        .iter()
        .any(|&id| matches!(record[id].step, Some((_, Move(Some(_))))));
    if goes_on && record.remark.is_none() {
        record.remark = Some(Remark::MovesAfterTheEnd);
    }
    Ok(game)
}
