//! The lines and marks that a review adds. They stay apart from the author's, and can be taken out.

use super::node::{Node, NodeId, Properties, Source};
use super::tree::{Record, Visit};
use crate::side::Side;

impl<M: PartialEq> Record<M> {
    /// Adds `moves` as a variation of their own, unless an engine's line there begins as they do.
    pub fn add_engine_line(&mut self, parent: NodeId, mut side: Side, moves: Vec<M>) {
        let mut last = parent;
        for played in moves {
            let mut node = Node::new(Some((side, played)), Properties::default());
            if last == parent {
                let is_twin =
                    |&id: &NodeId| self[id].source == Source::Engine && self[id].step == node.step;
                if self[parent].children.iter().any(is_twin) {
                    return;
                }
                node.source = Source::Engine;
            }
            last = self.add(last, node);
            side = side.other();
        }
    }

    /// The author's own mark stays.
    pub fn add_engine_mark(&mut self, id: NodeId, mark: &str) {
        if self[id].shown_mark().is_empty() {
            self[id].mark = mark.to_owned();
            self[id].mark_source = Source::Engine;
        }
    }

    pub fn has_engine_work(&self) -> bool {
        // Most records have none, which is seen without a walk through the tree.
        (0..self.len()).any(|id| self[id].is_engine_work()) && !self.engine_work().is_empty()
    }

    /// The nodes that begin an engine's line or have its mark.
    pub(super) fn engine_work(&self) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        for visit in self.in_reading_order() {
            if let Visit::Node(id) = visit
                && self[id].is_engine_work()
            {
                nodes.push(id);
            }
        }
        nodes
    }
}

impl<M> Node<M> {
    fn is_engine_work(&self) -> bool {
        self.source == Source::Engine || self.mark_source == Source::Engine
    }
}
