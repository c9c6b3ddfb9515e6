//! Learn from your mistakes: whose bad moves are to be tried again, and under which name.

use super::classroom::{Classroom, MatchOf};
use super::page::SchoolPage;
use crate::library::Who;
use crate::messages::{AnyError, Choice, Label};
use crate::record::Record;
use crate::school::bad_move::record_of_bad_move;
use crate::school::course::{Course, MoveOf, PositionOf};
use crate::school::pending::Pending;
use crate::session::{BoardGame, Playable};
use crate::side::Side;
use crate::ui::{Dialog, DialogState, Form, PersonField, SessionAtSeat, Style, Ui};
use std::sync::atomic::{AtomicBool, Ordering};

errors! {
    pub enum NothingToTry {
        "mistakes-checking" => Checking,
        "mistakes-none" => NoneClear,
    }
}

/// Each with the position before it.
type BadMoves<C> = Vec<(PositionOf<C>, MoveOf<C>)>;
/// For each side, the records of those bad moves of which the course can make a problem.
type Usable<C> = [Vec<Record<MoveOf<C>>>; 2];

enum Check<C: Course> {
    Running(Pending<Usable<C>>),
    Done(Usable<C>),
    Failed(AnyError),
}

pub struct MistakesDialog<R: Classroom> {
    /// Until it is opened.
    page: Option<SchoolPage<R>>,
    /// How many bad moves each side has made.
    counts: [usize; 2],
    check: Check<R::Course>,
    side: Side,
    /// One for each side.
    names: [PersonField; 2],
}

fn usable<C: Course>(course: &C, bad_moves: BadMoves<C>, stop: &AtomicBool) -> Usable<C> {
    let mut records = [Vec::new(), Vec::new()];
    for (position, played) in bad_moves {
        let record = record_of_bad_move::<C>(&position, played);
        if !stop.load(Ordering::Relaxed) && course.problem_of(&record, stop).is_ok() {
            records[position.mover() as usize].push(record);
        }
    }
    records
}

impl<R: Classroom> MistakesDialog<R> {
    pub fn new(page: SchoolPage<R>, bad_moves: BadMoves<R::Course>, play: &MatchOf<R>) -> Self {
        let mut counts = [0; 2];
        for (position, _) in &bad_moves {
            counts[position.mover() as usize] += 1;
        }
        let is_person = |side: Side| !play.game().is_computer(side);
        let claim = |side: Side| (is_person(side), counts[side as usize]);
        let side = if claim(Side::White) > claim(Side::Black) { Side::White } else { Side::Black };
        let name_field = |player: Who| {
            PersonField::new(if player.is_nameless() { page.school().learner() } else { &player })
        };
        let names = play.people().map(name_field);
        let course = page.school().course().clone();
        let check = Check::Running(Pending::start(move |stop| usable(&*course, bad_moves, stop)));
        Self { page: Some(page), counts, check, side, names }
    }

    fn chosen(&self) -> Result<&[Record<MoveOf<R::Course>>], AnyError> {
        match &self.check {
            Check::Running(_) => Err(NothingToTry::Checking.into()),
            Check::Failed(cause) => Err(cause.clone()),
            Check::Done(usable) if usable[self.side as usize].is_empty() => {
                Err(NothingToTry::NoneClear.into())
            }
            Check::Done(usable) => Ok(&usable[self.side as usize]),
        }
    }
}

impl<R: Classroom> Dialog<MatchOf<R>> for MistakesDialog<R> {
    fn title(&self) -> Label {
        Label("command-learn")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, MatchOf<R>>) -> DialogState {
        let mut form = Form::begin(ui);
        form.paragraph(Style::Body, &tr!("mistakes-about"));
        form.row(&tr!("mistakes-whose"));
        let option =
            |side: Side| (side, format!("{}: {}", side.label(), self.counts[side as usize]));
        let options = Side::BOTH.map(option);
        form.radios(&options, &mut self.side);
        form.row(&tr!("people-name"));
        let place = form.rest(170);
        self.names[self.side as usize].show(form.ui, place, play);
        let chosen = self.chosen();
        if let Ok(records) = &chosen
            && records.len() < self.counts[self.side as usize]
        {
            let count = self.counts[self.side as usize] - records.len();
            form.quiet_remark(&tr!("mistakes-left-out", count));
        }
        let answer = form.end(&tr!("mistakes-begin"), chosen.map(<[_]>::to_vec));
        DialogState::after(answer, |records| {
            if let Some(page) = self.page.take() {
                page.open_with_mistakes(self.names[self.side as usize].who(), records, play);
            }
        })
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, MatchOf<R>>) -> DialogState {
        if let Check::Running(pending) = &mut self.check {
            match pending.take_answer() {
                Some(Ok(usable)) => self.check = Check::Done(usable),
                Some(Err(failure)) => self.check = Check::Failed(failure.into()),
                None => {}
            }
        }
        DialogState::Open
    }
}
