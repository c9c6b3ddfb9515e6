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
    /// Whether this game has been counted. Only its first ending is.
    is_counted: bool,
    is_played_here: bool,
}

fn loser(play: &GoMatch) -> Option<Stone> {
    play.ending()?.winner.map(Stone::other).filter(|&side| !play.game().is_computer(side))
}

impl Aftermath {
    pub fn hear(&mut self, happening: MatchHappening) {
        self.search = None;
        self.is_played_here |= happening == MatchHappening::Moved;
        if happening == MatchHappening::Began {
            *self = Self::default();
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
        play.own.preferences.suggestion().filter(|_| self.is_counted)
    }

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, GoMatch>) {
        let person = play
            .lone_person()
            .filter(|_| !play.own.has_company)
            .filter(|side| play.game().players[side.other() as usize] == Player::Engine);
        let winner = play
            .ending()
            .and_then(|ending| ending.winner)
            .filter(|_| self.is_played_here && !play.is_study());
        if let Some((person, winner)) = person.zip(winner)
            && !std::mem::replace(&mut self.is_counted, true)
        {
            play.own.preferences.note_result(person == winner);
        }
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
