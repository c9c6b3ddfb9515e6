//! Joins two copies of one game, so that nothing written in either is lost.

use super::node::{Node, NodeId, Properties, Source};
use super::tree::{ROOT, Record};

const PARAGRAPH_BREAK: &str = "\n\n";

/// What a file format's properties mean.
pub struct PropertyKinds {
    /// Those that change the board.
    pub set_up: &'static [&'static str],
    /// Those that say how a file is written, and nothing about the game.
    pub technical: &'static [&'static str],
    /// Those of which a node may have several.
    pub repeatable: &'static [&'static str],
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl PropertyKinds {
    fn set_up_of<'a, M>(&self, node: &'a Node<M>) -> Vec<&'a (String, String)> {
        let all = node.properties.0.iter();
        let mut set_up: Vec<_> = all.filter(|(name, _)| is_among(self.set_up, name)).collect();
        set_up.sort();
        set_up
    }

    /// Whether it leaves the board as it is.
    fn is_only_words<M>(&self, node: &Node<M>) -> bool {
        node.step.is_none() && self.set_up_of(node).is_empty()
    }
}

impl<M: Clone + PartialEq> Record<M> {
    /// The moves and set-ups of the main line as one text, with each move as `spell` gives it.
    pub fn main_line_text(&self, kinds: &PropertyKinds, spell: impl Fn(&M) -> String) -> String {
        let mut text = String::new();
        for id in self.onwards(ROOT).skip(1) {
            for (name, value) in kinds.set_up_of(&self[id]) {
                text += &format!(" {name}[{value}]");
            }
            if let Some((side, played)) = &self[id].step {
                text.extend([" ", &side.tag()[..1], &spell(played)]);
            }
        }
        text
    }

    /// Takes over the tags, notes, marks and variations of a `copy` that has the same main line.
    /// Returns whether that had anything new other than tags.
    pub fn absorb(&mut self, copy: &Self, kinds: &PropertyKinds) -> bool {
        let mut has_news = add_note(&mut self[ROOT].note, &copy[ROOT].note);
        has_news |= self[ROOT].drawing.add_all(&copy[ROOT].drawing);
        add_properties(&mut self[ROOT], copy.tags(), kinds);
        let mut pending = vec![(ROOT, ROOT)];
        while let Some((own, theirs)) = pending.pop() {
            let mut unmatched = self.continuations(own, kinds);
            for (rank, &child) in copy[theirs].children().iter().enumerate() {
                let node = &copy[child];
                let is_alike = |&id: &NodeId| {
                    self[id].step == node.step
                        && kinds.set_up_of(&self[id]) == kinds.set_up_of(node)
                };
                let twin = if let Some(place) = unmatched.iter().position(is_alike) {
                    unmatched.remove(place)
                } else if rank == 0 && kinds.is_only_words(node) {
                    // A node of its own would turn the rest of the line into a variation.
                    own
                } else {
                    has_news = true;
                    let mut added = Node::new(node.step.clone(), node.properties.clone());
                    added.source = node.source;
                    self.add(own, added)
                };
                has_news |= add_annotations(&mut self[twin], node, kinds);
                pending.push((twin, child));
            }
        }
        has_news
    }

    /// The children of a node, and those that follow it after nodes that have only words.
    fn continuations(&self, parent: NodeId, kinds: &PropertyKinds) -> Vec<NodeId> {
        let later = self.onwards(parent).skip(1);
        let mut parents = vec![parent];
        parents.extend(later.take_while(|&id| kinds.is_only_words(&self[id])));
        // The deepest first, since the main line runs through them.
        parents.iter().rev().flat_map(|&id| self[id].children()).copied().collect()
    }
}

/// Returns whether there was anything new.
fn add_annotations<M>(own: &mut Node<M>, other: &Node<M>, kinds: &PropertyKinds) -> bool {
    let mut has_news = add_note(&mut own.note, &other.note);
    has_news |= own.drawing.add_all(&other.drawing);
    // What an author has written in any copy must not go when the engine's lines are removed.
    if other.source == Source::Author {
        own.source = Source::Author;
    }
    if own.mark == other.mark && other.mark_source == Source::Author {
        own.mark_source = Source::Author;
    }
    if own.mark.is_empty() {
        own.mark = other.mark.clone();
        own.mark_source = other.mark_source;
        has_news |= !other.mark.is_empty();
    } else if !other.mark.is_empty() && other.mark != own.mark {
        has_news |= add_note(&mut own.note, &format!("({})", other.mark));
    }
    has_news |= add_properties(own, &other.properties, kinds);
    has_news
}

/// A value that has no room beside the node's own goes into its note.
fn add_properties<M>(own: &mut Node<M>, other: &Properties, kinds: &PropertyKinds) -> bool {
    let mut has_news = false;
    let mut differing = Vec::new();
    let mut added = Properties::default();
    for (name, value) in &other.0 {
        let is_known = own.properties.all(name).any(|known| known == value);
        if is_known || is_among(kinds.set_up, name) || is_among(kinds.technical, name) {
            continue;
        }
        if is_among(kinds.repeatable, name) || own.properties.index(name).is_none() {
            added.add(name, value);
            has_news = true;
        } else if is_placeholder(value) {
            continue;
        } else if own.properties.all(name).all(is_placeholder) {
            own.properties.set(name, value);
            has_news = true;
        } else {
            differing.push(format!("{name}: {value}"));
        }
    }
    own.properties.0.append(&mut added.0);
    has_news |= add_note(&mut own.note, &differing.join("; "));
    has_news
}

/// Such as `?`, `*` and `????.??.??`.
fn is_placeholder(value: &str) -> bool {
    !value.contains(char::is_alphanumeric)
}

/// Adds each paragraph that the note lacks. Other programs wrap lines, so only the words count.
fn add_note(note: &mut String, other: &str) -> bool {
    let earlier = note.clone();
    for paragraph in other.split(PARAGRAPH_BREAK).map(str::trim) {
        let is_same = |known: &str| known.split_whitespace().eq(paragraph.split_whitespace());
        if paragraph.is_empty() || earlier.split(PARAGRAPH_BREAK).any(is_same) {
            continue;
        }
        if !note.is_empty() {
            *note += PARAGRAPH_BREAK;
        }
        *note += paragraph;
    }
    *note != earlier
}
