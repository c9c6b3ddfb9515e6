//! Moves that are typed, such as 11-15.

use crate::damas::rules::notation::BadMove;
use crate::damas::rules::{Position, Written};
use crate::damas::session::CheckersMatch;
use crate::messages::sentence;
use crate::session::{MatchAction, Task};
use crate::ui::{Key, SessionAtSeat, Ui};
use std::collections::VecDeque;

const MAX_LENGTH: usize = 40;

#[derive(Default)]
pub struct Typing {
    text: String,
    /// The moves that were entered during the computer's turn.
    waiting: VecDeque<String>,
}

impl Typing {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A digit starts a move, and so does a small a to h where squares have letters.
    pub fn follow_keys(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        ui.take_key(|key| {
            match key {
                Key::Char(letter @ '0'..='9') => self.text.push(letter),
                Key::Char(letter @ 'a'..='h') if play.position().rules().set().is_algebraic => {
                    self.text.push(letter)
                }
                _ if self.text.is_empty() => return None,
                Key::Char('-' | ' ') => self.text.push('-'),
                Key::Char('x' | 'X' | ':') => self.text.push('x'),
                Key::Backspace => self.text.truncate(self.text.len() - 1),
                Key::Enter => {
                    self.waiting.push_back(std::mem::take(&mut self.text));
                    self.play_what_waits(play);
                }
                _ => return None,
            }
            self.text.truncate(MAX_LENGTH);
            Some(())
        });
    }

    pub fn play_what_waits(&mut self, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        let must_wait = play.task() == Some(Task::Move) && play.lone_person().is_some();
        if must_wait {
            return;
        }
        let Some(text) = self.waiting.pop_front() else { return };
        match (play.may_move(), Written::read(&text, play.position().position())) {
            (Ok(()), Ok(route)) => return play.act(MatchAction::Play(route)),
            (Ok(()), Err(error)) => {
                play.notify(refusal_of(&text, error, play.position().position()))
            }
            (Err(refusal), _) => play.notify(refusal),
        }
        self.waiting.clear();
    }
}

/// A move that is just illegal gets the reason that a click would get.
fn refusal_of(text: &str, error: BadMove, position: Position) -> String {
    if matches!(error, BadMove::Illegal { .. })
        && let Some(why) = Written::misstep(text, position)
    {
        return sentence(tr!("move-refused", text, why));
    }
    sentence(error)
}
