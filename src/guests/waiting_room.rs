//! The guests who knew the code and have not been let in. They are sent nothing of the game.

use super::connection::Connection;
use super::wire::Hello;
use crate::ui::Identity;
use std::collections::BTreeMap;
use std::sync::mpsc::TryRecvError;

/// As many as a game can have, so that a whole class can wait at once.
pub const MOST_WAITING: usize = 64;

pub struct Waiting {
    pub connection: Connection,
    pub identity: Identity,
    pub hello: Hello,
}

/// Each goes by the number that it will have as a guest.
#[derive(Default)]
pub struct WaitingRoom(BTreeMap<usize, Waiting>);

impl WaitingRoom {
    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_WAITING
    }

    pub fn add(&mut self, number: usize, waiting: Waiting) {
        self.0.insert(number, waiting);
    }

    pub fn take(&mut self, number: usize) -> Option<Waiting> {
        self.0.remove(&number)
    }

    pub fn take_all(&mut self) -> Vec<Waiting> {
        std::mem::take(&mut self.0).into_values().collect()
    }

    /// Those who have closed their window, or have sent input although they have no seat.
    pub fn gone(&self) -> Vec<usize> {
        let mut gone = Vec::new();
        for (&number, waiting) in &self.0 {
            if !matches!(waiting.connection.receive(), Err(TryRecvError::Empty)) {
                gone.push(number);
            }
        }
        gone
    }
}
