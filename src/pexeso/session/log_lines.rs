//! The lines of the game log.

use super::contest::Contest;
use super::players::Computer;
use crate::game_log::{GameLog, quoted, word};
use crate::pexeso::computer::memory::Recall;
use crate::pexeso::rules::game::{Card, Phase, Step};
use crate::pexeso::sets::PictureSet;

pub fn start(log: &GameLog, contest: &Contest, set: &PictureSet) {
    let grid = contest.game().spread().grid;
    log.write(|| {
        format!(
            "game seed={} cards={grid} set={} players={}",
            contest.seed(),
            quoted(set.name()),
            roster(contest)
        )
    });
}

pub fn renaming(log: &GameLog, contest: &Contest) {
    log.write(|| format!("rename players={}", roster(contest)));
}

pub fn pass(log: &GameLog, contest: &Contest, from: usize) {
    log.write(|| format!("pass player={}", word(contest.name(from))));
}

/// Logs a move that `step` completed, the `@` memory after it, and the end if it was the last.
pub fn step(log: &GameLog, contest: &Contest, set: &PictureSet, step: Step) {
    let Step::Second(played) = step else { return };
    let game = contest.game();
    let describe = |card: Card| describe(contest, set, card);
    log.write(|| {
        let player = word(contest.name(played.player));
        let first = describe(played.first);
        let second = describe(played.second);
        let result = if played.is_hit() { "hit" } else { "miss" };
        format!(
            "move {} player={player} first={first} second={second} result={result}",
            game.moves()
        )
    });
    memory(log, contest, set);
    if game.phase() == Phase::Over {
        let mut line = format!("end moves={}", game.moves());
        for (player, score) in game.scores().iter().enumerate() {
            line += &format!(" {}={}", word(contest.name(player)), score.pairs);
        }
        log.write(|| line);
    }
}

pub fn resume(log: &GameLog, contest: &Contest, set: &PictureSet) {
    log.resume(contest.game().moves());
    memory(log, contest, set);
}

fn memory(log: &GameLog, contest: &Contest, set: &PictureSet) {
    log.write(|| {
        let list = |recall: Recall| {
            contest
                .memory(Computer::At)
                .cards(recall)
                .map(|card| describe(contest, set, card))
                .collect::<Vec<_>>()
                .join(";")
        };
        format!("memory exact={} approximate={}", list(Recall::Exact), list(Recall::Approximate))
    });
}

fn describe(contest: &Contest, set: &PictureSet, card: Card) -> String {
    let (row, column) = contest.game().spread().grid.row_and_column(card.place);
    format!("{row},{column}:{}", word(&set.faces[card.face].stem))
}

fn roster(contest: &Contest) -> String {
    quoted(&contest.settings().players.to_string())
}
