//! The classroom trick: of an invented sequence and a tossed one, the computer tells which is which.

use super::verdict::how_often;
use super::{reasons, sides};
use crate::flip::sequences::Spellings;
use crate::flip::session::FlipSession;
use crate::flip::statistics::catch_rate::{CatchRate, FEWEST_FLIPS};
use crate::flip::statistics::judge::{Judge, Judgement};
use crate::gfx::Size;
use crate::keep::Fields;
use crate::library::{Game, Summary};
use crate::messages::{Label, sentence};
use crate::ui::{Dialog, DialogState, DraftFate, Form, Room, SessionAtSeat, Style, TextField, Ui};

const ASKED_FLIPS: usize = 100;
const MOST_LETTERS: usize = 2000;
/// Of the two texts in a draft.
const KEYS: [&str; 2] = ["first", "second"];
/// Room for the answer, so that the window seldom changes when that comes.
const ANSWER: Room = Room::new(Size::new(660, 150), Size::new(520, 0));

pub struct TrickDialog {
    fields: [TextField; 2],
    spellings: Spellings,
    answer: Option<Judged>,
    /// Whether there has been any text, and so is a draft.
    has_draft: bool,
}

struct Judged {
    sequences: [Vec<bool>; 2],
    judgements: [Judgement; 2],
}

impl TrickDialog {
    pub fn new() -> Self {
        Self::resumed(&Fields::default())
    }

    pub fn resumed(draft: &Fields) -> Self {
        Self {
            fields: KEYS
                .map(|key| TextField::continuing(draft.text(key).unwrap_or(""), MOST_LETTERS)),
            spellings: sides::spellings(),
            answer: None,
            has_draft: !draft.is_empty(),
        }
    }

    fn is_empty(&self) -> bool {
        self.fields.iter().all(|field| field.text().trim().is_empty())
    }

    /// Gives the sequence, if it is fit to be judged.
    fn ask(&mut self, form: &mut Form<'_, '_>, index: usize) -> Option<Vec<bool>> {
        form.row(&tr!("trick-sequence", number = index + 1));
        form.text_field(&mut self.fields[index]);
        match self.spellings.read(self.fields[index].text()) {
            Ok(sides) => {
                form.hint(&tr!("trick-count", flips = sides.len()));
                if sides.len() >= FEWEST_FLIPS { Some(sides) } else { None }
            }
            Err(cause) => {
                form.hint(&sentence(cause));
                None
            }
        }
    }
}

/// At the length of the shorter sequence, or at the one that is asked for until both are typed.
fn tell_catch_rate(form: &mut Form<'_, '_>, typed: Option<&[Vec<bool>; 2]>) {
    let length = typed.map_or(ASKED_FLIPS, |[first, second]| first.len().min(second.len()));
    let CatchRate { flips, percent } = CatchRate::at(length);
    let mut text = tr!("trick-rate", flips, percent);
    if flips < ASKED_FLIPS {
        let CatchRate { flips, percent } = CatchRate::at(ASKED_FLIPS);
        text = format!("{text} {}", tr!("trick-rate-asked", flips, percent));
    }
    form.paragraph(Style::Body, &text);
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
    form.message(&heading, &reasons::reason(&both[index].reason));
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

    fn draft(&self) -> Option<Game> {
        if !self.has_draft {
            return None;
        }
        let texts = self.fields.each_ref().map(TextField::text);
        let fields = Fields::default().with(KEYS[0], texts[0]).with(KEYS[1], texts[1]);
        Some(Game { fields, summary: Summary::of_draft("", texts.join(" ")) })
    }

    fn fate_of_draft(&self) -> Option<DraftFate> {
        Some(if self.is_empty() { DraftFate::Cancelled } else { DraftFate::Stays })
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, FlipSession>) -> DialogState {
        let mut form = Form::begin(ui);
        form.paragraph(Style::Body, &tr!("trick-how", flips = ASKED_FLIPS));
        let first = self.ask(&mut form, 0);
        let second = self.ask(&mut form, 1);
        self.has_draft |= !self.is_empty();
        let typed = match (first, second) {
            (Some(first), Some(second)) => Some([first, second]),
            _ => None,
        };
        tell_catch_rate(&mut form, typed.as_ref());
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
            let judge = Judge::shipped(both.iter().map(Vec::len));
            let judgements = both.each_ref().map(|sides| judge.judge(sides));
            self.answer = Some(Judged { sequences: both, judgements });
        }
        if is_closed && !self.is_empty() {
            play.notify(tr!("trick-kept"));
        }
        DialogState::closed_if(is_closed)
    }
}
