//! The classroom trick: of an invented sequence and a tossed one, the computer tells which is which.

use super::verdict::how_often;
use crate::flip::session::FlipSession;
use crate::flip::statistics::judge::{Judge, Judgement};
use crate::flip::statistics::sequence;
use crate::gfx::{Rect, Size};
use crate::messages::{Label, sentence};
use crate::ui::{Align, Dialog, SessionAtSeat, Style, TextField, Ui, WindowSpec};

/// Fewer flips tell nothing, and more are not typed.
const FEWEST: usize = 10;
const MOST_LETTERS: usize = 2000;

pub struct TrickDialog {
    fields: [TextField; 2],
    judge: Judge,
    /// With the sequences that it is about.
    answer: Option<([Vec<bool>; 2], [Judgement; 2])>,
}

impl TrickDialog {
    pub fn new() -> Self {
        Self {
            fields: [(); 2].map(|()| TextField::new("", MOST_LETTERS)),
            judge: Judge::default(),
            answer: None,
        }
    }

    /// Gives the sequence, if it is fit to be judged.
    fn ask(&mut self, ui: &mut Ui<'_>, body: &mut Rect, index: usize) -> Option<Vec<bool>> {
        let mut heading = body.cut_top(ui.px(28));
        ui.text(
            heading.cut_left(ui.px(130)),
            Style::Strong,
            Align::Left,
            &tr!("trick-sequence", number = index + 1),
        );
        ui.text_field(body.cut_top(ui.px(32)), &mut self.fields[index]);
        body.cut_top(ui.px(10));
        let sides = sequence::read(self.fields[index].text());
        let count =
            sides.as_ref().map_or_else(sentence, |sides| tr!("trick-count", flips = sides.len()));
        ui.note(heading, Style::Small, Align::Right, &count);
        sides.ok().filter(|sides| sides.len() >= FEWEST)
    }
}

fn tell(ui: &mut Ui<'_>, mut body: Rect, both: &[Judgement; 2]) {
    let index = usize::from(both[1].evidence > both[0].evidence);
    let number = index + 1;
    let is_plain = both[index].is_patterned();
    let heading = if both[1 - index].is_patterned() && is_plain {
        tr!("trick-both", number)
    } else {
        tr!("trick-answer", number, is_plain)
    };
    ui.flow(&mut body, Style::Heading, &heading);
    ui.flow(&mut body, Style::Body, &both[index].reason);
    for (judgement, number) in both.iter().zip(1..) {
        ui.flow(
            &mut body,
            Style::Body,
            &tr!("trick-odds", number, often = how_often(judgement.p_value)),
        );
    }
}

impl Dialog<FlipSession> for TrickDialog {
    fn window(&self) -> WindowSpec {
        WindowSpec::fixed(Label("trick-title"), Size::new(700, 470))
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, FlipSession>) -> Option<()> {
        let (mut body, mut footer) = ui.dialog_areas();
        ui.flow(&mut body, Style::Body, &tr!("trick-how"));
        let [first, second] = [0, 1].map(|index| self.ask(ui, &mut body, index));
        let typed = first.zip(second).map(<[_; 2]>::from);
        self.answer.take_if(|(judged, _)| Some(&*judged) != typed.as_ref());
        body.cut_top(ui.px(8));
        if let Some((_, both)) = &self.answer {
            tell(ui, body, both);
        }
        let judge = footer.cut_right(ui.px(200));
        let is_closed =
            ui.button(footer.cut_right(ui.px(118)).cut_left(ui.px(110)), &tr!("dialog-close"));
        if ui.default_button(judge, &tr!("trick-judge"), typed.is_some()) {
            self.answer =
                typed.map(|both| (both.clone(), both.map(|sides| self.judge.judge(&sides))));
        }
        (is_closed || ui.is_dismissed()).then_some(())
    }
}
