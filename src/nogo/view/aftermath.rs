//! After a game: why it was lost, and what to play next.

use crate::messages::sentence;
use crate::nogo::Player;
use crate::nogo::rules::{Move, Stone};
use crate::nogo::session::GoMatch;
use crate::nogo::settings::Settings;
use crate::record::NodeId;
use crate::session::{BoardGame, MatchAction, MatchHappening, last_chance};
use crate::ui::SessionAtSeat;
use crate::worker::Worker;

#[derive(Default)]
pub struct Aftermath {
    /// Looks for the position and the move that would have saved the game.
    search: Option<Worker<Option<(NodeId, Move)>>>,
    tally: Tally,
}

/// Whether the game counts towards the person's streak. Only its first ending does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tally {
    /// No move has been made in this window, as in a finished game that was opened.
    #[default]
    NotPlayed,
    Playing,
    Counted,
}

fn loser(play: &GoMatch) -> Option<Stone> {
    play.ending()?.winner.map(Stone::other).filter(|&side| !play.game().is_computer(side))
}

impl Aftermath {
    pub fn hear(&mut self, happening: MatchHappening) {
        self.search = None;
        match happening {
            MatchHappening::Began => self.tally = Tally::NotPlayed,
            MatchHappening::Moved if self.tally == Tally::NotPlayed => self.tally = Tally::Playing,
            _ => {}
        }
    }

    pub fn can_explain(&self, play: &SessionAtSeat<'_, GoMatch>) -> bool {
        !play.own.is_guest && loser(play).is_some() && self.search.is_none()
    }

    pub fn explain(&mut self, play: &mut SessionAtSeat<'_, GoMatch>) {
        let Some(side) = loser(play) else { return play.notify(tr!("go-why-not-lost")) };
        let record = play.record().clone();
        let mut judge = play.game().judge(true);
        self.search =
            Some(Worker::start(move |stop, _| last_chance(record, side, &mut *judge, stop)));
        play.notify(tr!("go-why-working"));
    }

    pub fn suggestion(&self, play: &SessionAtSeat<'_, GoMatch>) -> Option<Settings> {
        if self.tally == Tally::Counted { play.own.preferences.suggestion() } else { None }
    }

    /// Only a game of one person against the built-in computer counts.
    fn count_result(&mut self, play: &mut SessionAtSeat<'_, GoMatch>) {
        if self.tally != Tally::Playing || play.own.has_company || play.is_study() {
            return;
        }
        let Some(person) = play.lone_person() else { return };
        let Some(winner) = play.ending().and_then(|ending| ending.winner) else { return };
        if play.game().players[person.other() as usize] == Player::Engine {
            self.tally = Tally::Counted;
            play.own.preferences.note_result(person == winner);
        }
    }

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, GoMatch>) {
        self.count_result(play);
        let Some(search) = self.search.take_if(|search| search.is_finished()) else { return };
        match search.finish() {
            Ok(Some((node, better))) => {
                play.act(MatchAction::Visit(node));
                play.act(MatchAction::ShowHint(Some(better)));
                let number = play.record().node().moves() + 1;
                let better = play.position().spell(&better);
                play.notify(tr!("go-why-found", number, better));
            }
            Ok(None) => play.notify(tr!("go-why-nothing")),
            Err(failure) => play.notify(sentence(failure)),
        }
    }
}
