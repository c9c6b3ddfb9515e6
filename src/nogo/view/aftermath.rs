//! After a game: why it was lost, and what to play next.

use crate::gfx::Rect;
use crate::messages::sentence;
use crate::nogo::Player;
use crate::nogo::lessons::{Loss, Moment, Peril};
use crate::nogo::rules::{Move, Stone};
use crate::nogo::session::GoMatch;
use crate::nogo::settings::Settings;
use crate::record::{BoardMark, Figure, NodeId, Pen, Record};
use crate::session::{BoardGame, MatchAction, MatchHappening, last_chance};
use crate::ui::{Align, Panel, SessionAtSeat, Style, Ui};
use crate::worker::Worker;

#[derive(Default)]
pub struct Aftermath {
    search: Option<(LostGame, Worker<Finding>)>,
    told: Option<Told>,
    tally: Tally,
}

/// With the record's cursor at its end.
#[derive(Clone)]
struct LostGame {
    record: Record<Move>,
    loser: Stone,
}

/// The two steps of the answer to "Why did I lose?".
enum Finding {
    WhatHappened(Loss),
    /// The last position in which the game could have been held, and the move for it.
    DeeperCause(Option<(NodeId, Move)>),
}

/// The words on one position.
struct Told {
    node: NodeId,
    words: String,
    /// The numbers of the moves that the words tell of, which are not yet on the board.
    marks: Vec<BoardMark>,
    /// It is kept until its deeper cause has been told too.
    game: Option<LostGame>,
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

fn describe(Moment { node, peril, spot, stones }: Moment, play: &GoMatch) -> String {
    let number = play.record()[node].moves() + 1;
    let spot = play.position().board().name(spot);
    match peril {
        Peril::InAtari => tr!("go-why-atari", stones, spot, number),
        Peril::SelfAtari => tr!("go-why-self-atari", stones, spot, number),
        Peril::Chased => tr!("go-why-chased", stones, spot, number),
    }
}

/// Numbers the game's moves from the position `from` to the answer to the `last` moment's move.
fn number_moves(record: &Record<Move>, from: NodeId, last: Moment) -> Vec<BoardMark> {
    let numbers = record[from].moves() + 1..=record[last.node].moves() + 2;
    let mut marks: Vec<BoardMark> = Vec::new();
    for &id in record.line() {
        let node = &record[id];
        if numbers.contains(&node.moves())
            && let Some((_, Move(Some(spot)))) = node.step
            && marks.iter().all(|mark| mark.place != spot.into())
        {
            let figure = Figure::Text(node.moves().to_string());
            marks.push(BoardMark { place: spot.into(), figure, pen: Pen::Green });
        }
    }
    marks
}

impl Aftermath {
    pub fn hear(&mut self, happening: MatchHappening) {
        self.search = None;
        if matches!(happening, MatchHappening::Began | MatchHappening::Moved) {
            self.told = None;
        }
        match happening {
            MatchHappening::Began => self.tally = Tally::NotPlayed,
            MatchHappening::Moved if self.tally == Tally::NotPlayed => self.tally = Tally::Playing,
            _ => {}
        }
    }

    /// What has been told of the position on the board.
    fn told(&self, play: &GoMatch) -> Option<&Told> {
        self.told.as_ref().filter(|told| told.node == play.record().here())
    }

    /// What the words on this position add to the board.
    pub fn marks(&self, play: &GoMatch) -> &[BoardMark] {
        self.told(play).map_or(&[], |told| &told.marks)
    }

    fn awaiting_deeper_cause(&self, play: &GoMatch) -> Option<&LostGame> {
        self.told(play)?.game.as_ref()
    }

    pub fn can_explain(&self, play: &SessionAtSeat<'_, GoMatch>) -> bool {
        let has_question = loser(play).is_some() || self.awaiting_deeper_cause(play).is_some();
        !play.own.is_guest && has_question && self.search.is_none()
    }

    /// Tells what happened, and when it is asked again, the deeper cause.
    pub fn explain(&mut self, play: &mut SessionAtSeat<'_, GoMatch>) {
        let (game, goes_deeper) = match (self.awaiting_deeper_cause(play), loser(play)) {
            (Some(game), _) => (game.clone(), true),
            // No one capture decides a counted game.
            (None, Some(loser)) => {
                (LostGame { record: play.record().clone(), loser }, play.position().is_counted())
            }
            (None, None) => return play.notify(tr!("go-why-not-lost")),
        };
        let LostGame { record, loser } = game.clone();
        let mut judge = play.game().judge(true);
        let worker = Worker::start(move |stop, _| {
            if !goes_deeper && let Some(loss) = Loss::find(&record, loser, stop) {
                return Finding::WhatHappened(loss);
            }
            Finding::DeeperCause(last_chance(record, loser, &mut *judge, stop))
        });
        self.search = Some((game, worker));
        play.notify(tr!("go-why-working"));
    }

    /// The answer so far, and the button that asks for more. Both are cut off the panel's `body`.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        body: &mut Rect,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) {
        let Some(told) = self.told(play) else { return };
        let margin = ui.px(10);
        body.cut_top(margin);
        let height = ui.paragraph_height(Style::Body, &told.words, body.width - 2 * margin);
        let sign = body.cut_top(height + 2 * margin);
        let accent = ui.theme.accent;
        ui.panel(sign, Panel::plain(accent, margin));
        ui.on(accent, |ui| {
            ui.paragraph(sign.inset(margin, margin), Style::Body, Align::Left, &told.words)
        });
        if told.game.is_some() {
            body.cut_top(margin);
            let place = body.cut_top(ui.px(32));
            if ui.command_button(place, Style::Body, &tr!("go-why-deeper"), self.search.is_none()) {
                self.explain(play);
            }
        }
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
        let Some((game, search)) = self.search.take_if(|(_, search)| search.is_finished()) else {
            return;
        };
        match search.finish() {
            Ok(Finding::WhatHappened(loss)) => self.tell_what_happened(game, &loss, play),
            Ok(Finding::DeeperCause(Some((node, better)))) => {
                self.tell_deeper_cause(node, better, play)
            }
            Ok(Finding::DeeperCause(None)) => {
                if let Some(told) = &mut self.told {
                    told.game = None;
                }
                play.notify(tr!("go-why-nothing"));
            }
            Err(failure) => play.notify(sentence(failure)),
        }
    }

    fn tell_what_happened(
        &mut self,
        game: LostGame,
        loss: &Loss,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) {
        let story = describe(loss.last, play);
        let mut sentences = vec![story.clone()];
        let shown = loss.rescue.map_or(loss.last, |(moment, _)| moment);
        if loss.rescue.is_none() || shown != loss.last {
            sentences.push(tr!("go-why-too-late"));
        }
        if shown != loss.last {
            sentences.push(describe(shown, play));
        }
        let saving = loss.rescue.map(|(_, saving)| saving);
        if let Some(saving) = saving {
            sentences.push(tr!("go-why-saving", better = play.position().spell(&saving)));
        }
        play.act(MatchAction::Visit(shown.node));
        play.act(MatchAction::ShowHint(saving));
        play.notify(story);
        let mut marks = Vec::new();
        if shown != loss.last || shown.peril != Peril::InAtari {
            marks = number_moves(&game.record, shown.node, loss.last);
        }
        let words = sentences.join(" ");
        self.told = Some(Told { node: shown.node, words, marks, game: Some(game) });
    }

    fn tell_deeper_cause(
        &mut self,
        node: NodeId,
        better: Move,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) {
        let is_same_move = self.told(play).is_some_and(|told| told.node == node);
        play.act(MatchAction::Visit(node));
        play.act(MatchAction::ShowHint(Some(better)));
        let number = play.record().node().moves() + 1;
        let better = play.position().spell(&better);
        let reason = if is_same_move { tr!("go-why-no-deeper") } else { tr!("go-why-hopeless") };
        let found = tr!("go-why-found", number, better);
        let words = format!("{found} {reason}");
        self.told = Some(Told { node, words, marks: Vec::new(), game: None });
        play.notify(found);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nogo::rules::Spot;

    #[test]
    fn the_moves_of_a_chase_are_numbered_as_in_the_game() {
        let corner = Spot { row: 8, column: 0 };
        let mut record = Record::new(Default::default());
        let mut nodes = vec![record.here()];
        for (ply, column) in [4, 5, 0, 1, 7, 2].into_iter().enumerate() {
            record.play(Stone::BOTH[ply % 2], Move(Some(Spot { column, ..corner })));
            nodes.push(record.here());
        }
        let last = Moment { node: nodes[4], peril: Peril::InAtari, spot: corner, stones: 1 };
        let marks = number_moves(&record, nodes[2], last);
        let figures = Vec::from_iter(marks.iter().map(|mark| mark.figure.clone()));
        assert_eq!(figures, ["3", "4", "5", "6"].map(|number| Figure::Text(number.into())));
        assert_eq!(marks[0].place, corner.into());
    }
}
