//! A record cut into the paragraphs of the move list. Nothing is measured here.

use crate::files::printable;
use crate::record::{FOREWORD, Node, NodeId, ROOT, Record, Source, Visit};
use crate::side::Side;
use std::ops::Range;

/// These two keep a block quick to lay out. The field under the list has the whole note.
const MOST_MOVES: usize = 60;
const MOST_LETTERS: usize = 2000;

pub struct Blocks {
    /// All but the root, in reading order.
    pub nodes: Vec<NodeId>,
    pub blocks: Vec<Block>,
}

pub struct Block {
    /// How many variations it lies within.
    pub depth: usize,
    pub begins_variation: bool,
    pub content: Content,
}

/// The ranges are of `Blocks::nodes`.
pub enum Content {
    /// A row of the main line, with a column for each side.
    Pair(Range<usize>),
    /// Moves that run on like words.
    Run(Range<usize>),
    Foreword(NodeId),
    Note(NodeId),
}

impl Blocks {
    pub fn of<M: PartialEq>(record: &Record<M>, opener: Side) -> Self {
        let mut all = Self { nodes: Vec::new(), blocks: Vec::new() };
        if has_words(&record[ROOT].note) {
            all.push(0, false, Content::Note(ROOT));
        }
        let mut depth = 0;
        let mut last = Visit::Close;
        for visit in record.in_reading_order() {
            match visit {
                Visit::Open => depth += 1,
                Visit::Close => depth -= 1,
                Visit::Node(id) => all.add(record, id, depth, last, opener),
            }
            last = visit;
        }
        all
    }

    fn add<M>(&mut self, record: &Record<M>, id: NodeId, depth: usize, last: Visit, opener: Side) {
        let node = &record[id];
        let mut begins_variation = last == Visit::Open;
        if node.properties.get(FOREWORD).is_some_and(has_words) {
            self.push(depth, begins_variation, Content::Foreword(id));
            begins_variation = false;
        }
        let place = self.nodes.len();
        self.nodes.push(id);
        let is_authors = node.source == Source::Author;
        let before = match last {
            Visit::Node(before) if is_authors => Some(&record[before]),
            _ => None,
        };
        let is_reply =
            before.and_then(mover) == Some(opener) && mover(node) == Some(opener.other());
        match self.blocks.last_mut().map(|block| &mut block.content) {
            Some(Content::Pair(pair)) if is_reply => pair.end += 1,
            Some(Content::Run(run)) if before.is_some() && depth > 0 && run.len() < MOST_MOVES => {
                run.end += 1
            }
            _ if depth == 0 && is_authors => self.push(0, false, Content::Pair(place..place + 1)),
            _ => self.push(depth, begins_variation, Content::Run(place..place + 1)),
        }
        if has_words(&node.note) {
            self.push(depth, false, Content::Note(id));
        }
    }

    fn push(&mut self, depth: usize, begins_variation: bool, content: Content) {
        self.blocks.push(Block { depth, begins_variation, content });
    }

    /// The block that has a node's move. The root has the first.
    pub fn block_of(&self, node: NodeId) -> usize {
        let holds_it = |block: &Block| match &block.content {
            Content::Pair(range) | Content::Run(range) => self.nodes[range.clone()].contains(&node),
            _ => false,
        };
        self.blocks.iter().position(holds_it).unwrap_or(0)
    }
}

pub fn mover<M>(node: &Node<M>) -> Option<Side> {
    node.step.as_ref().map(|&(side, _)| side)
}

fn has_words(note: &str) -> bool {
    let mut rest = note.trim_start();
    while let Some(after) = after_command(rest) {
        rest = after.trim_start();
    }
    !rest.is_empty()
}

/// What follows a command such as `[%clk 0:05:00]`, if `text` begins with one.
fn after_command(text: &str) -> Option<&str> {
    let (_, after) = text.strip_prefix("[%")?.split_once(']')?;
    Some(after)
}

/// A note without its commands. A file's own line ends go, and only a blank line parts paragraphs.
pub fn paragraphs(note: &str) -> Vec<String> {
    let mut text = String::new();
    let mut rest = note;
    for _ in 0..MOST_LETTERS {
        let mut letters = rest.chars();
        if let Some(after) = after_command(rest) {
            rest = after;
        } else if let Some(letter) = letters.next() {
            text.push(letter);
            rest = letters.as_str();
        } else {
            break;
        }
    }
    if !rest.is_empty() {
        text.push('…');
    }
    let lines: Vec<&str> = text.lines().collect();
    let mut paragraphs = Vec::new();
    for paragraph in lines.split(|line| line.trim().is_empty()) {
        let words: Vec<&str> = paragraph.iter().flat_map(|line| line.split_whitespace()).collect();
        if !words.is_empty() {
            paragraphs.push(printable(&words.join(" ")));
        }
    }
    paragraphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_rewrapped_and_loses_its_commands() {
        let note = "The old\n  line. [%clk 0:01:00]\n \n\nA new one [% stays";
        assert_eq!(paragraphs(note), ["The old line.", "A new one [% stays"]);
        assert!(!has_words(" [%clk 0:01:00] [%eval 3]"));
        assert_eq!(paragraphs(&"é".repeat(5000))[0].chars().count(), MOST_LETTERS + 1);
    }
}
