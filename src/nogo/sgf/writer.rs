//! Writes a record as one game tree.

use super::marks::mark_properties;
use super::points::Extent;
use super::values::{DETAIL_TAGS, MOVE_MARKS, SET_UP, escaped, initial};
use crate::nogo::rules::Move;
use crate::record::{Node, ROOT, Record, Visit};
use std::collections::HashMap;

const MOVES_ON_A_LINE: usize = 12;

/// `encoding` names what the text will be turned into.
pub fn write(record: &Record<Move>, encoding: &str) -> String {
    let mut root = record[ROOT].clone();
    let mut text = "(".to_owned();
    // Without CA, other programs take the text for Latin-1.
    root.properties.set("CA", encoding);
    root.properties.0.sort_by_key(|(name, _)| SET_UP.contains(&name.as_str()));
    let extent = Extent::of(&root.properties).expect("a record has a size");
    let mut pending = vec![Visit::Close, Visit::Node(ROOT)];
    while let Some(visit) = pending.pop() {
        let Visit::Node(id) = visit else {
            text += if visit == Visit::Open { "\n(" } else { ")" };
            continue;
        };
        write_node(&mut text, if id == ROOT { &root } else { &record[id] }, extent);
        match *record[id].children() {
            [only] => pending.push(Visit::Node(only)),
            ref several => {
                for &child in several.iter().rev() {
                    pending.extend([Visit::Close, Visit::Node(child), Visit::Open]);
                }
            }
        }
    }
    text + "\n"
}

fn write_node(text: &mut String, node: &Node<Move>, extent: Extent) {
    let begins_line =
        node.step.is_some() && node.moves() % MOVES_ON_A_LINE == 1 && !text.ends_with('(');
    *text += if begins_line { "\n;" } else { ";" };
    if let Some((side, Move(spot))) = node.step {
        *text += initial(side);
        text.push('[');
        if let Some(spot) = spot {
            *text += &extent.name(spot);
        }
        text.push(']');
    }
    if !node.mark.is_empty()
        && let Some((_, name, emphasis)) = MOVE_MARKS.iter().find(|(mark, ..)| *mark == node.mark)
    {
        *text += &format!("{name}[{emphasis}]");
    }
    let marks = mark_properties(node, extent);
    if !node.properties.0.is_empty() || !marks.0.is_empty() {
        write_properties(text, node.properties.0.iter().chain(&marks.0));
    }
    if !node.note.is_empty() {
        text.extend(["C[", &escaped(&node.note), "]"]);
    }
}

fn write_properties<'a>(text: &mut String, all: impl Iterator<Item = &'a (String, String)>) {
    // A name may stand only once in a node, with all its values.
    let mut ranks = HashMap::new();
    let mut properties = Vec::new();
    for (index, (name, value)) in all.enumerate() {
        let rank = *ranks.entry(name).or_insert(index);
        properties.push((rank, name, value));
    }
    properties.sort_by_key(|&(rank, ..)| rank);
    for values in properties.chunk_by(|one, next| one.0 == next.0) {
        let name = values[0].1.as_str();
        if SET_UP.contains(&name) {
            text.push('\n');
        }
        *text += name;
        for (_, _, value) in values {
            let value =
                if DETAIL_TAGS.contains(&name) { escaped(value) } else { value.to_string() };
            *text += &format!("[{value}]");
        }
    }
}
