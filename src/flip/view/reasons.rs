//! The statistics' findings as sentences, for the window and for the terminal.

use crate::flip::statistics::habits::Lean;
use crate::flip::statistics::judge::Reason;

/// A habit, told to the player who has it.
pub fn habit(lean: &Lean) -> String {
    let &Lean { is_first, times, total, .. } = lean;
    match lean.situation {
        Some(situation) => tr!("flip-habit", situation, is_switch = is_first, times, total),
        None => tr!("flip-habit-side", is_heads = is_first, times, total),
    }
}

/// Why a sequence looks invented.
pub fn reason(reason: &Reason) -> String {
    match *reason {
        Reason::Lean(Lean { situation: Some(situation), is_first, times, total, .. }) => {
            tr!("judge-lean", situation, is_switch = is_first, times, total)
        }
        Reason::Lean(Lean { situation: None, is_first, times, total, .. }) => {
            tr!("judge-side", is_heads = is_first, times, total)
        }
        Reason::ShortRuns { longest } => tr!("judge-runs", longest),
        Reason::Echo { lag, is_alike, times, total } => {
            tr!("judge-echo", lag, is_alike, times, total)
        }
    }
}
