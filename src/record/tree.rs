//! The nodes of a game, and a cursor on one of its lines.

use super::node::{GLYPH, Node, NodeId, Properties, Source};
use crate::side::Side;
use std::ops::{Index, IndexMut};
use std::sync::OnceLock;

pub const ROOT: NodeId = 0;

#[derive(Clone, Debug)]
pub struct Record<M> {
    /// One that is deleted stays here, so that it can be brought back.
    nodes: Vec<Node<M>>,
    /// From the root, through the cursor, to the end of its variation.
    line: Vec<NodeId>,
    ply: usize,
    /// The latest last.
    changes: Vec<Rearrangement>,
    /// Each key in a note needs it three times, so it is kept until the tree changes its shape.
    reading_order: OnceLock<Vec<Visit>>,
    /// What the user should be told of its file.
    pub remark: Option<Remark>,
}

errors! {
    /// Something odd about a file that could still be read.
    #[derive(Copy)]
    pub enum Remark {
        "sgf-unclosed" => Unclosed,
        "sgf-past-the-capture" => MovesAfterTheEnd,
    }
}

/// How things were before a promotion or a deletion.
#[derive(Clone, Debug, Default)]
struct Rearrangement {
    cursor: NodeId,
    families: Vec<Family>,
    /// The engine's lines that a promotion has made the author's.
    adopted: Vec<NodeId>,
    engine_marks: Vec<(NodeId, String)>,
}

#[derive(Clone, Debug)]
struct Family {
    parent: NodeId,
    children: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Node(NodeId),
    Open,
    Close,
}

impl<M> Index<NodeId> for Record<M> {
    type Output = Node<M>;

    fn index(&self, id: NodeId) -> &Node<M> {
        &self.nodes[id]
    }
}

impl<M> IndexMut<NodeId> for Record<M> {
    fn index_mut(&mut self, id: NodeId) -> &mut Node<M> {
        &mut self.nodes[id]
    }
}

impl<M: PartialEq> Record<M> {
    pub fn new(tags: Properties) -> Self {
        Self {
            nodes: vec![Node::new(None, tags)],
            line: vec![ROOT],
            ply: 0,
            changes: Vec::new(),
            reading_order: OnceLock::new(),
            remark: None,
        }
    }

    pub fn tags(&self) -> &Properties {
        &self[ROOT].properties
    }

    pub fn tags_mut(&mut self) -> &mut Properties {
        &mut self[ROOT].properties
    }

    /// How many nodes it has ever had.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn here(&self) -> NodeId {
        self.line[self.ply]
    }

    pub fn node(&self) -> &Node<M> {
        &self[self.here()]
    }

    /// The cursor's place in `line`.
    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// `from`, and each first child after it.
    pub fn onwards(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&id| self[id].children.first().copied())
    }

    /// Where the line leaves the main one: each such ply, and which child it takes.
    pub fn branches(&self) -> impl Iterator<Item = (usize, usize)> {
        self.line.windows(2).enumerate().filter_map(|(ply, pair)| {
            let rank = self[pair[0]].children.iter().position(|&id| id == pair[1])?;
            if rank > 0 { Some((ply, rank)) } else { None }
        })
    }

    pub fn is_in_main_line(&self) -> bool {
        self.branches().next().is_none_or(|(ply, _)| ply >= self.ply)
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.line.len() - 1);
    }

    /// Whether a node is still in the tree.
    pub fn holds(&self, id: NodeId) -> bool {
        if id >= self.len() {
            return false;
        }
        let mut node = id;
        while node != ROOT {
            let parent = self[node].parent;
            if !self[parent].children.contains(&node) {
                return false;
            }
            node = parent;
        }
        true
    }

    /// Puts the cursor on a node, unless it is deleted. Keeps the present line if that has it.
    pub fn visit(&mut self, id: NodeId) {
        match self.line.iter().position(|&other| other == id) {
            Some(ply) => self.ply = ply,
            None if self.holds(id) => self.follow(id),
            None => {}
        }
    }

    /// Puts the cursor on a node, with the line that goes on from it by first children.
    pub fn follow(&mut self, id: NodeId) {
        let mut line = vec![id];
        let mut node = id;
        while node != ROOT {
            node = self[node].parent;
            line.push(node);
        }
        line.reverse();
        self.ply = line.len() - 1;
        line.extend(self.onwards(id).skip(1));
        self.line = line;
    }

    /// Adds a last child to `parent`, and leaves the cursor alone.
    pub fn add(&mut self, parent: NodeId, node: Node<M>) -> NodeId {
        let id = self.nodes.len();
        let moves = self[parent].moves + usize::from(node.step.is_some());
        self.nodes.push(Node { parent, moves, ..node });
        self.children_mut(parent).push(id);
        if self.line.last() == Some(&parent) {
            self.line.push(id);
        }
        id
    }

    /// For a node that has neither a move nor a child yet.
    pub fn give_move(&mut self, id: NodeId, side: Side, played: M) {
        self[id].step = Some((side, played));
        self[id].moves += 1;
    }

    /// The child of `parent` with this move, which is added if there is none. The engine's lines
    /// do not count.
    pub fn add_move(&mut self, parent: NodeId, side: Side, played: M) -> NodeId {
        let step = Some((side, played));
        let is_it = |&id: &NodeId| self[id].step == step && self[id].source == Source::Author;
        let known = self[parent].children.iter().copied().find(is_it);
        known.unwrap_or_else(|| self.add(parent, Node::new(step, Properties::default())))
    }

    /// A move in the past starts a variation, and erases nothing.
    pub fn play(&mut self, side: Side, played: M) {
        let id = self.add_move(self.here(), side, played);
        if self.line.get(self.ply + 1) == Some(&id) {
            self.ply += 1;
        } else {
            self.follow(id);
        }
    }

    /// Makes the line through the cursor the main one, and so the author's.
    pub fn promote(&mut self) {
        let branches: Vec<_> = self.branches().collect();
        let families = branches.iter().map(|&(ply, _)| self.family(self.line[ply])).collect();
        let adopted: Vec<NodeId> =
            self.line.iter().copied().filter(|&id| self[id].source == Source::Engine).collect();
        for &id in &adopted {
            self[id].source = Source::Author;
        }
        let cursor = self.here();
        self.changes.push(Rearrangement { cursor, families, adopted, ..Default::default() });
        for (ply, rank) in branches {
            self.children_mut(self.line[ply])[..=rank].rotate_right(1);
        }
    }

    /// Takes away the node at the cursor and all after it. The root stays.
    pub fn delete(&mut self) {
        let id = self.here();
        let parent = self.node().parent;
        let families = vec![self.family(parent)];
        self.changes.push(Rearrangement { cursor: id, families, ..Default::default() });
        self.children_mut(parent).retain(|&child| child != id);
        self.follow(parent);
    }

    /// Takes out the lines and marks that reviews have added, as one deletion.
    pub fn delete_engine_work(&mut self) {
        let mut change = Rearrangement { cursor: self.here(), ..Default::default() };
        for id in self.engine_work() {
            if self[id].mark_source == Source::Engine {
                self[id].mark_source = Source::Author;
                change.engine_marks.push((id, std::mem::take(&mut self[id].mark)));
            }
            if self[id].source == Source::Engine {
                let parent = self[id].parent;
                change.families.push(self.family(parent));
                self.children_mut(parent).retain(|&child| child != id);
            }
        }
        self.changes.push(change);
        let kept = self.line.iter().take_while(|&&id| self[id].source == Source::Author).count();
        let last = kept.saturating_sub(1);
        let ply = self.ply.min(last);
        self.follow(self.line[last]);
        self.go_to(ply);
    }

    pub fn can_restore(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Undoes the last promotion or deletion. Moves that have been added since stay.
    pub fn restore(&mut self) {
        let Some(change) = self.changes.pop() else { return };
        for id in change.adopted {
            self[id].source = Source::Engine;
        }
        for (id, mark) in change.engine_marks {
            self.add_engine_mark(id, &mark);
        }
        for Family { parent, mut children } in change.families.into_iter().rev() {
            let newer: Vec<NodeId> =
                self[parent].children.iter().copied().filter(|id| !children.contains(id)).collect();
            children.extend(newer);
            *self.children_mut(parent) = children;
        }
        self.follow(change.cursor);
    }

    /// Every change of the tree's shape passes here.
    fn children_mut(&mut self, parent: NodeId) -> &mut Vec<NodeId> {
        self.reading_order.take();
        &mut self.nodes[parent].children
    }

    fn family(&self, parent: NodeId) -> Family {
        Family { parent, children: self[parent].children.clone() }
    }

    /// All but the root as books have them: a move, its alternatives, and then what follows it.
    pub fn in_reading_order(&self) -> Vec<Visit> {
        self.reading_order.get_or_init(|| self.find_reading_order()).clone()
    }

    fn find_reading_order(&self) -> Vec<Visit> {
        enum Pending {
            Visit(Visit),
            AllAfter(NodeId),
        }
        let mut visits = Vec::new();
        // A stack, since variations may nest too deeply for recursion. So all is pushed backwards.
        let mut pending = vec![Pending::AllAfter(ROOT)];
        while let Some(next) = pending.pop() {
            match next {
                Pending::Visit(visit) => visits.push(visit),
                Pending::AllAfter(id) => {
                    let Some((&first, others)) = self[id].children.split_first() else { continue };
                    visits.push(Visit::Node(first));
                    pending.push(Pending::AllAfter(first));
                    for &other in others.iter().rev() {
                        pending.push(Pending::Visit(Visit::Close));
                        pending.push(Pending::AllAfter(other));
                        pending.push(Pending::Visit(Visit::Node(other)));
                        pending.push(Pending::Visit(Visit::Open));
                    }
                }
            }
        }
        visits
    }

    /// Whether it has notes, marks or variations.
    pub fn is_annotated(&self) -> bool {
        self.onwards(ROOT).map(|id| &self[id]).any(|node| {
            let has_signs = !node.mark.is_empty() || node.properties.index(GLYPH).is_some();
            node.children.len() > 1
                || !node.note.is_empty()
                || has_signs
                || !node.drawing.is_empty()
        })
    }

    pub fn has_every_move_of(&self, old: &Self) -> bool {
        let mut pending = vec![(ROOT, ROOT)];
        while let Some((own, theirs)) = pending.pop() {
            let mut unmatched = self[own].children.clone();
            for &child in &old[theirs].children {
                let Some(rank) = unmatched.iter().position(|&id| self[id].step == old[child].step)
                else {
                    return false;
                };
                pending.push((unmatched.remove(rank), child));
            }
        }
        true
    }
}
