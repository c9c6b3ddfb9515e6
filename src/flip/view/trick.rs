//! The classroom trick: of an invented sequence and a tossed one, the computer tells which is which.

use super::verdict::how_often;
use crate::flip::session::FlipSession;
use crate::flip::statistics::judge::{Judge, Judgement};
use crate::flip::statistics::sequence;
use crate::gfx::Size;
use crate::messages::{Label, sentence};
use crate::ui::{Dialog, DialogState, Form, Room, SessionAtSeat, Style, TextField, Ui};

/// Fewer flips tell nothing, and more are not typed.
const FEWEST: usize = 10;
const MOST_LETTERS: usize = 2000;
/// Room for the answer, so that the window seldom changes when that comes.
const ANSWER: Room = Room::new(Size::new(660, 150), Size::new(520, 0));

pub struct TrickDialog {
    fields: [TextField; 2],
    judge: Judge,
    answer: Option<Judged>,
}

struct Judged {
    sequences: [Vec<bool>; 2],
    judgements: [Judgement; 2],
}

impl TrickDialog {
    pub fn new() -> Self {
        Self {
            fields: std::array::from_fn(|_| TextField::new("", MOST_LETTERS)),
            judge: Judge::default(),
            answer: None,
        }
    }

    /// Gives the sequence, if it is fit to be judged.
    fn ask(&mut self, form: &mut Form<'_, '_>, index: usize) -> Option<Vec<bool>> {
        form.row(&tr!("trick-sequence", number = index + 1));
        form.text_field(&mut self.fields[index]);
        match sequence::read(self.fields[index].text()) {
            Ok(sides) => {
                form.hint(&tr!("trick-count", flips = sides.len()));
                if sides.len() >= FEWEST { Some(sides) } else { None }
            }
            Err(cause) => {
                form.hint(&sentence(cause));
                None
            }
        }
    }
}

fn tell(form: &mut Form<'_, '_>, both: &[Judgement; 2]) {
    let index = if both[1].evidence > both[0].evidence { 1 } else { 0 };
    let number = index + 1;
    let is_plain = both[index].is_patterned();
    let heading = if both[1 - index].is_patterned() && is_plain {
        tr!("trick-both", number)
    } else {
        tr!("trick-answer", number, is_plain)
    };
    form.message(&heading, &both[index].reason);
    for (judgement, number) in both.iter().zip(1..) {
        form.paragraph(
            Style::Body,
            &tr!("trick-odds", number, often = how_often(judgement.p_value)),
        );
    }
}

impl Dialog<FlipSession> for TrickDialog {
    fn title(&self) -> Label {
        Label("trick-title")
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, FlipSession>) -> DialogState {
        let mut form = Form::begin(ui);
        form.paragraph(Style::Body, &tr!("trick-how"));
        let first = self.ask(&mut form, 0);
        let second = self.ask(&mut form, 1);
        let typed = match (first, second) {
            (Some(first), Some(second)) => Some([first, second]),
            _ => None,
        };
        self.answer.take_if(|answer| Some(&answer.sequences) != typed.as_ref());
        if let Some(answer) = &self.answer {
            tell(&mut form, &answer.judgements);
        }
        form.stretching(ANSWER);
        let close = tr!("dialog-close");
        let judge = tr!("trick-judge");
        let [left, right] = form.end_with([&close, &judge]);
        let is_closed = ui.button(left, &close) || ui.is_dismissed();
        if ui.default_button(right, &judge, typed.is_some())
            && let Some(both) = typed
        {
            let judgements = both.each_ref().map(|sides| self.judge.judge(sides));
            self.answer = Some(Judged { sequences: both, judgements });
        }
        DialogState::closed_if(is_closed)
    }
}
