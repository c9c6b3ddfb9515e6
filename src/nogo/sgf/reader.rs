//! Reads one game tree, without playing it.

use super::error::SgfError;
use super::marks::take_marks;
use super::points::{Extent, can_hold};
use super::tokens::tokens;
use super::values::{DETAIL_TAGS, MOVE_MARKS, SET_UP, mended, side_of, unescaped};
use crate::collection::Details;
use crate::files::InputError;
use crate::nogo::rules::Move;
use crate::record::{Node, NodeId, Properties, ROOT, Record, Remark};

const MAX_NAME_LENGTH: usize = 64;
const MAX_NODES: usize = 1_000_000;
const MAX_SET_UP_VALUES: usize = 10_000;

/// `text` begins with the game's parenthesis, on this `line` of its file. Also gives each node's line.
pub fn read(text: &str, mut line: usize) -> Result<(Record<Move>, Vec<usize>), InputError> {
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
        let blame = |cause: SgfError| InputError::on_line(line, cause);
        let mut add_child = |record: &mut Record<Move>, parent: NodeId| {
            lines.push(line);
            let id = record.add(parent, Node::new(None, Properties::default()));
            if id >= MAX_NODES {
                return Err(blame(SgfError::TooManyNodes { limit: MAX_NODES }));
            }
            Ok(id)
        };
        if offset > 0 && returns.is_empty() && !token.trim().is_empty() {
            return Err(blame(SgfError::ClosedEarly));
        }
        if token == "(" {
            returns.push(last);
        } else if token == ")" {
            last = returns.pop().unwrap_or(ROOT);
        } else if token == ";" {
            // The first begins the root, which is there already.
            if is_begun {
                last = add_child(&mut record, last)?;
            }
            is_begun = true;
        } else if token.starts_with('[') {
            let value = value_of(token).ok_or_else(|| blame(SgfError::OpenValue))?;
            is_begun = true;
            if let Some(side) = side_of(&name) {
                // The root has no move, and no node has two.
                if last == ROOT || record[last].step.is_some() {
                    last = add_child(&mut record, last)?;
                }
                record.give_move(last, side, Move(None));
                moves.push((last, value, line));
            } else {
                if SET_UP.contains(&name.as_str()) {
                    set_ups.push((value, line));
                }
                keep(&mut record[last], &name, &mended(value));
            }
        } else if token.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name = short_name(token);
        }
        line += token.matches('\n').count();
    }
    let blame = |cause: SgfError| InputError::on_line(lines[ROOT], cause);
    if record.tags().get("GM").is_some_and(|kind| kind.trim() != "1") {
        return Err(blame(SgfError::NotGo));
    }
    let extent = Extent::of(record.tags()).map_err(blame)?;
    if let Some(&(_, line)) = set_ups.get(MAX_SET_UP_VALUES)
        && can_hold(record.tags())
    {
        return Err(InputError::on_line(line, SgfError::TooLong { limit: MAX_SET_UP_VALUES }));
    }
    for (value, line) in set_ups.into_iter().filter(|(value, _)| !value.trim().is_empty()) {
        if let Err(cause) = extent.spots(value) {
            return Err(InputError::on_line(line, cause));
        }
    }
    for (id, value, line) in moves {
        let played = extent.read_move(value).map_err(|cause| InputError::on_line(line, cause))?;
        if let Some((_, placeholder)) = &mut record[id].step {
            *placeholder = played;
        }
    }
    take_marks(&mut record, extent);
    if !returns.is_empty() {
        record.remark = Some(Remark::Unclosed);
    }
    Ok((record, lines))
}

/// What stands between the brackets, unless the closing one is missing or escaped.
fn value_of(token: &str) -> Option<&str> {
    let value = token.strip_prefix('[')?.strip_suffix(']')?;
    let backslashes = value.bytes().rev().take_while(|&byte| byte == b'\\').count();
    if backslashes % 2 == 0 { Some(value) } else { None }
}

/// Old files spell names out, as in AddBlack.
fn short_name(token: &str) -> String {
    let capitals: String = token.matches(char::is_uppercase).take(MAX_NAME_LENGTH).collect();
    if capitals.is_empty() {
        format!("{token:.MAX_NAME_LENGTH$}").to_ascii_uppercase()
    } else {
        capitals
    }
}

fn keep(node: &mut Node<Move>, name: &str, value: &str) {
    let mark = MOVE_MARKS.iter().find(|&&(_, own, emphasis)| own == name && emphasis == value);
    if let Some(&(mark, ..)) = mark
        && node.mark.is_empty()
    {
        node.mark = mark.to_owned();
    } else if name == "C" {
        if !node.note.is_empty() {
            node.note.push('\n');
        }
        node.note += &unescaped(value);
    } else if DETAIL_TAGS.contains(&name) {
        node.properties.add(name, &unescaped(value));
    } else if name.is_empty() {
        node.add_to_note(&unescaped(value));
    } else {
        node.properties.add(name, value);
    }
}

pub fn details(text: &str) -> Details {
    let mut nodes = tokens(text).filter(|&(_, token)| token == ";").map(|(offset, _)| offset);
    let end_of_root = nodes.nth(1).unwrap_or(text.len());
    let root = match read(&text[..end_of_root], 1) {
        Ok((record, _)) => record.tags().clone(),
        Err(_) => Properties::default(),
    };
    DETAIL_TAGS.map(|tag| format!("{:.80}", root.get(tag).unwrap_or_default()))
}
