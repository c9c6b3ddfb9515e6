//! The players, event, date and result, to read and to change, and the record's other tags.

use super::presented::Presented;
use crate::collection::Detail;
use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::{Choice, excerpt};
use crate::record::Properties;
use crate::session::{Edit, Ending, Match, MatchAction};
use crate::side::Side;
use crate::ui::{Align, Scroll, SessionAtSeat, Style, TextField, Ui};

const TYPED: [Detail; 4] = [Detail::Black, Detail::White, Detail::Event, Detail::Date];
const MAX_LETTERS: usize = 200;
const MOST_OTHER_TAGS: usize = 200;

pub struct DetailFields {
    fields: [TextField; 4],
    scroll: Scroll,
}

impl Default for DetailFields {
    fn default() -> Self {
        Self { fields: TYPED.map(|_| TextField::new("", MAX_LETTERS)), scroll: Scroll::default() }
    }
}

impl DetailFields {
    pub fn show<G: Presented>(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        body.cut_top(ui.px(4));
        for (detail, field) in TYPED.into_iter().zip(&mut self.fields) {
            let row = body.cut_top(ui.px(36)).cut_top(ui.px(30));
            typed_detail(ui, row, detail, field, play);
        }
        let mut row = body.cut_top(ui.px(26));
        title(ui, &mut row, Detail::Result);
        let result = play.detail(Detail::Result).unwrap_or_default();
        ui.text(row, Style::Body, Align::Left, &excerpt(result));
        choose_result(ui, body.cut_top(ui.px(58)), play);
        body.cut_top(ui.px(8));
        self.other_tags::<G>(ui, body, play.record().tags());
    }

    fn other_tags<G: Presented>(&mut self, ui: &mut Ui<'_>, area: Rect, tags: &Properties) {
        let others = tags.0.iter().filter(|(name, _)| !G::DETAIL_TAGS.contains(&name.as_str()));
        let others: Vec<&(String, String)> = others.take(MOST_OTHER_TAGS).collect();
        if others.is_empty() {
            return;
        }
        ui.page(area, &mut self.scroll, others.len(), ui.px(22), |ui, index, row| {
            let (name, value) = others[index];
            let texts = [name, value].map(|text| printable(&format!("{text:.80}")));
            ui.cells(row.inset(ui.px(4), 0), Style::Small, &[1, 2], &texts);
        });
    }
}

/// Cuts its room off the left of the `row`.
fn title(ui: &mut Ui<'_>, row: &mut Rect, detail: Detail) {
    let details = TYPED.into_iter().chain([Detail::Result]);
    let widths = details.map(|detail| ui.text_width(Style::Strong, &detail.label()));
    let width = widths.max().unwrap_or(0) + ui.px(8);
    ui.text(row.cut_left(width), Style::Strong, Align::Left, &detail.label());
}

fn typed_detail<G: Presented>(
    ui: &mut Ui<'_>,
    mut row: Rect,
    detail: Detail,
    field: &mut TextField,
    play: &mut SessionAtSeat<'_, Match<G>>,
) {
    title(ui, &mut row, detail);
    let tag = G::DETAIL_TAGS[detail as usize];
    let value = play.record().tags().all(tag).next().unwrap_or_default();
    if field.text() != value {
        *field = TextField::new(value, MAX_LETTERS);
    }
    ui.text_field(row, field);
    if field.text() != value {
        play.act(MatchAction::Edit(Edit::Detail(detail, field.text().to_owned())));
    }
}

fn choose_result<G: Presented>(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &mut SessionAtSeat<'_, Match<G>>,
) {
    let won_by = |winner: Option<Side>| Some(Ending::by_the_rules(winner));
    let options = [
        (won_by(Some(Side::Black)), tr!("match-wins", side = Side::Black)),
        (won_by(Some(Side::White)), tr!("match-wins", side = Side::White)),
        (won_by(None), tr!("study-drawn")),
        (None, tr!("study-unfinished")),
    ];
    let recorded = play.recorded_ending();
    let is_none_of_them = recorded.is_none() && play.detail(Detail::Result).is_some();
    let present = if is_none_of_them { None } else { Some(recorded) };
    let Some(chosen) = ui.presets(area, &options, present) else { return };
    if Some(chosen) == present {
        return;
    }
    let result = match chosen {
        Some(ending) => G::result(play.position(), ending),
        None => String::new(),
    };
    play.act(MatchAction::Edit(Edit::Detail(Detail::Result, result)));
}
