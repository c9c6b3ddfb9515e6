//! The players, event, date and result, to read and to change, and the record's other tags.

use super::presented::Presented;
use crate::collection::Detail;
use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::{Choice, excerpt};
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
            let mut row = body.cut_top(ui.px(36)).cut_top(ui.px(30));
            ui.text(row.cut_left(ui.px(60)), Style::Strong, Align::Left, &detail.label());
            let value = play
                .record()
                .tags()
                .all(G::DETAIL_TAGS[detail as usize])
                .next()
                .unwrap_or_default();
            if field.text() != value {
                *field = TextField::new(value, MAX_LETTERS);
            }
            ui.text_field(row, field);
            if field.text() != value {
                play.act(MatchAction::Edit(Edit::Detail(detail, field.text().to_owned())));
            }
        }
        let mut row = body.cut_top(ui.px(26));
        ui.text(row.cut_left(ui.px(60)), Style::Strong, Align::Left, &Detail::Result.label());
        ui.text(
            row,
            Style::Body,
            Align::Left,
            &excerpt(play.detail(Detail::Result).unwrap_or_default()),
        );
        let [black, white, draw] = [Some(Side::Black), Some(Side::White), None]
            .map(|winner| Some(Ending::by_the_rules(winner)));
        let options = [
            (black, tr!("match-wins", side = Side::Black)),
            (white, tr!("match-wins", side = Side::White)),
            (draw, tr!("study-drawn")),
            (None, tr!("study-unfinished")),
        ];
        let present = Some(play.recorded_ending())
            .filter(|ending| ending.is_some() || play.detail(Detail::Result).is_none());
        if let Some(ending) = ui
            .presets(body.cut_top(ui.px(58)), &options, present)
            .filter(|&ending| Some(ending) != present)
        {
            play.act(MatchAction::Edit(Edit::Detail(
                Detail::Result,
                ending
                    .map(|ending| G::result(play.position(), ending))
                    .unwrap_or_default()
                    .to_owned(),
            )));
        }
        body.cut_top(ui.px(8));
        let others: Vec<_> = play
            .record()
            .tags()
            .0
            .iter()
            .filter(|(name, _)| !G::DETAIL_TAGS.contains(&name.as_str()))
            .take(MOST_OTHER_TAGS)
            .collect();
        if others.is_empty() {
            return;
        }
        ui.page(body, &mut self.scroll, others.len(), ui.px(22), |ui, index, row| {
            let (name, value) = others[index];
            ui.cells(
                row.inset(ui.px(4), 0),
                Style::Small,
                &[1, 2],
                &[name, value].map(|text| printable(&format!("{text:.80}"))),
            );
        });
    }
}
