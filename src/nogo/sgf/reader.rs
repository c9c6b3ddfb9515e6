//! Reads one game tree, without playing it.

use super::error::SgfError;
use super::points::{Extent, can_hold};
use super::tokens::tokens;
use super::values::{DETAIL_TAGS, MOVE_MARKS, SET_UP, mended, side_of, unescaped};
use crate::collection::Details;
use crate::files::Fault;
use crate::messages::Label;
use crate::nogo::rules::Move;
use crate::record::{Node, NodeId, Properties, ROOT, Record};
use crate::side::Side;

const MAX_NAME_LENGTH: usize = 64;
const MAX_NODES: usize = 1_000_000;
const MAX_SET_UP_VALUES: usize = 10_000;

/// `text` begins with the game's parenthesis, on this `line` of its file. Also gives each node's line.
pub fn read(text: &str, mut line: usize) -> Result<(Record<Move>, Vec<usize>), Fault> {
    let mut record = Record::new(Properties::default());
    let mut lines = vec![line];
    let mut last = ROOT;
    let mut returns = Vec::new();
    let mut name = String::new();
    // A move or a point is read once the root has given the size.
    let mut moves = Vec::new();
    let mut set_ups = Vec::new();
    let mut is_begun = false;
    for (offset, token) in tokens(text) {
        let blame = |cause: SgfError| Fault::on_line(line, cause);
        let mut add = |record: &mut Record<Move>, parent: NodeId, step: Option<(Side, Move)>| {
            lines.push(line);
            Some(record.add(parent, Node::new(step, Properties::default())))
                .filter(|&id| id < MAX_NODES)
                .ok_or(blame(SgfError::TooManyNodes { limit: MAX_NODES }))
        };
        match token {
            _ if offset > 0 && returns.is_empty() && !token.trim().is_empty() => {
                return Err(blame(SgfError::ClosedEarly));
            }
            "(" => returns.push(last),
            ")" => last = returns.pop().unwrap_or(ROOT),
            ";" if std::mem::replace(&mut is_begun, true) => last = add(&mut record, last, None)?,
            _ if let Some(inside) = token.strip_prefix('[') => {
                let value = inside
                    .strip_suffix(']')
                    .filter(|value| {
                        value.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0
                    })
                    .ok_or(blame(SgfError::OpenValue))?;
                is_begun = true;
                if let Some(side) = side_of(&name) {
                    // The root has no move, and no node has two.
                    if last == ROOT || record[last].step.is_some() {
                        last = add(&mut record, last, None)?;
                    }
                    record.give_move(last, side, Move(None));
                    moves.push((last, value, line));
                } else {
                    set_ups.extend(SET_UP.contains(&name.as_str()).then_some((value, line)));
                    keep(&mut record[last], &name, &mended(value));
                }
            }
            _ if token.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                // Old files spell names out, as in AddBlack.
                name = token.matches(char::is_uppercase).take(MAX_NAME_LENGTH).collect();
                if name.is_empty() {
                    name = format!("{token:.MAX_NAME_LENGTH$}").to_ascii_uppercase();
                }
            }
            _ => {}
        }
        line += token.matches('\n').count();
    }
    let blame = |cause: SgfError| Fault::on_line(lines[ROOT], cause);
    if record.tags().get("GM").is_some_and(|kind| kind.trim() != "1") {
        return Err(blame(SgfError::NotGo));
    }
    let extent = Extent::of(record.tags()).map_err(blame)?;
    if let Some(&(_, line)) = set_ups.get(MAX_SET_UP_VALUES).filter(|_| can_hold(record.tags())) {
        return Err(Fault::on_line(line, SgfError::TooLong { limit: MAX_SET_UP_VALUES }));
    }
    for (value, line) in set_ups.into_iter().filter(|(value, _)| !value.trim().is_empty()) {
        extent.spots(value).map(drop).map_err(|cause| Fault::on_line(line, cause))?;
    }
    for (id, value, line) in moves {
        let played = extent.read_move(value).map_err(|cause| Fault::on_line(line, cause))?;
        for step in record[id].step.iter_mut() {
            step.1 = played;
        }
    }
    record.remark = (!returns.is_empty()).then_some(Label("sgf-unclosed"));
    Ok((record, lines))
}

fn keep(node: &mut Node<Move>, name: &str, value: &str) {
    let mark = MOVE_MARKS.iter().find(|&&(_, own, emphasis)| (own, emphasis) == (name, value));
    match mark {
        Some((mark, ..)) if node.mark.is_empty() => node.mark = (*mark).to_owned(),
        _ if name == "C" => {
            node.note.extend([if node.note.is_empty() { "" } else { "\n" }, &unescaped(value)])
        }
        _ if DETAIL_TAGS.contains(&name) => node.properties.add(name, &unescaped(value)),
        _ if name.is_empty() => node.add_to_note(&unescaped(value)),
        _ => node.properties.add(name, value),
    }
}

pub fn details(text: &str) -> Details {
    let mut nodes = tokens(text).filter(|&(_, token)| token == ";").map(|(offset, _)| offset);
    let root = read(&text[..nodes.nth(1).unwrap_or(text.len())], 1)
        .map(|(record, _)| record.tags().clone())
        .unwrap_or_default();
    DETAIL_TAGS.map(|tag| format!("{:.80}", root.get(tag).unwrap_or_default()))
}
