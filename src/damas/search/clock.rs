//! Counts the nodes of one thread, and ends its search when a limit is reached.

use super::Limits;
use std::sync::atomic::Ordering;
use std::time::Instant;

/// Less than a tenth of a millisecond.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// A limit that, unlike time, gives the same search on every machine.
#[derive(Clone, Copy, Debug)]
pub struct NodeLimit {
    /// No pass begins after so many nodes.
    pub enough: u64,
    /// A pass is cut short after so many.
    pub most: u64,
}

impl NodeLimit {
    pub const NONE: Self = Self { enough: u64::MAX, most: u64::MAX };

    /// The first pass is never cut short.
    pub fn about(nodes: u64) -> Self {
        Self { enough: nodes, most: (2 * nodes).max(10_000) }
    }
}

/// The search was cut short.
pub struct Stopped;

pub struct Clock<'a> {
    limits: Limits<'a>,
    node_limit: NodeLimit,
    nodes: u64,
}

impl<'a> Clock<'a> {
    pub fn new(limits: Limits<'a>, node_limit: NodeLimit) -> Self {
        Self { limits, node_limit, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_over = self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && self.is_due();
        if is_over { Err(Stopped) } else { Ok(()) }
    }

    /// A `difficulty` of 1 is usual.
    pub fn allows_another_pass(&self, difficulty: f64) -> bool {
        self.nodes < self.node_limit.enough
            && self.limits.deadline.is_none_or(|deadline| deadline.allows_another_pass(difficulty))
    }

    pub fn is_due(&self) -> bool {
        self.nodes >= self.node_limit.most
            || self.limits.stop.load(Ordering::Relaxed)
            || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline.latest())
    }
}
