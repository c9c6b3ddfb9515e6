//! Each person's progress, and the pairs that they miss most.

use crate::files;
use crate::gfx::{Rect, Size};
use crate::messages::Label;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::session::results::{self, Outcome};
use crate::ui::{
    Align, Answer, Dialog, Items, NameChooser, Scroll, Seated, Style, Ui, WindowSpec, question,
};
use std::path::Path;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("results-title"), Size::new(760, 540), Size::new(680, 460));
const PLOTTED_GAMES: usize = 40;
const LISTED_PAIRS: usize = 6;

#[derive(Default)]
pub struct ResultsDialog {
    people: Vec<Vec<Outcome>>,
    selected: usize,
    scroll: Scroll,
    chooser: Option<NameChooser>,
    is_forgetting: bool,
}

impl ResultsDialog {
    pub fn new(play: &PexesoSession) -> Self {
        let (people, players) =
            (play.records().results.people(), &play.contest().settings().players);
        let selected = people
            .iter()
            .position(|games| players.iter().any(|player| player.name() == games[0].name));
        Self { people, selected: selected.unwrap_or(0), ..Self::default() }
    }

    fn show_people(&mut self, ui: &mut Ui<'_>, mut body: Rect, mut footer: Rect) {
        let items = Items {
            count: self.people.len(),
            columns: 1,
            label: &|index| self.people[index][0].name.clone(),
        };
        let pick = ui.list(
            body.cut_left(ui.px(190)).cut_left(ui.px(174)),
            &mut self.scroll,
            items,
            Some(self.selected),
        );
        self.selected = pick.map_or(self.selected, |pick| pick.index);
        let games = &self.people[self.selected];
        let heading = tr!("results-games", name = games[0].name, games = games.len());
        ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, &heading);
        ui.note(body.cut_top(ui.px(26)), Style::Small, Align::Left, &tr!("results-measure"));
        let mut missed = body.cut_bottom(ui.px(36 + 22 * LISTED_PAIRS as i32));
        plot(ui, body.inset(0, ui.px(10)), games);
        ui.text(missed.cut_top(ui.px(32)), Style::Strong, Align::Left, &tr!("results-missed"));
        for (pair, count) in results::most_missed(games).into_iter().take(LISTED_PAIRS) {
            ui.cells(
                missed.cut_top(ui.px(22)),
                Style::Body,
                &[1, 9],
                &[format!("{count} ×"), pair.to_owned()],
            );
        }
        if ui.button(footer.cut_left(ui.px(184)).cut_left(ui.px(174)), &tr!("results-export")) {
            self.chooser = Some(NameChooser::new(&[".csv"], Path::new("pexeso-results.csv")));
        }
        self.is_forgetting = ui.button(footer.cut_left(ui.px(174)), &tr!("results-forget"));
    }
}

/// A point for each game in which there was something to remember.
fn plot(ui: &mut Ui<'_>, mut area: Rect, games: &[Outcome]) {
    let told: Vec<&Outcome> = games.iter().filter(|game| game.chances > 0).collect();
    let told = &told[told.len().saturating_sub(PLOTTED_GAMES)..];
    let (scale, dates) = (area.cut_left(ui.px(44)), area.cut_bottom(ui.px(18)));
    for (game, align) in [(told.first(), Align::Left), (told.last(), Align::Right)] {
        ui.note(
            dates,
            Style::Small,
            align,
            &game.map(|game| format!("{:.10}", game.date)).unwrap_or_default(),
        );
    }
    let (dot, ink, faint) = (ui.px(4), ui.theme.primary.ground, ui.swatch.shade(0.15));
    let field = Rect::from(area.size()).inset(2 * dot, 2 * dot);
    let height_of = move |percent: i32| field.bottom() - field.height * percent / 100;
    for percent in [0, 50, 100] {
        let place = Rect::new(
            scale.x,
            area.y + height_of(percent) - ui.px(9),
            scale.width - ui.px(4),
            ui.px(18),
        );
        ui.note(place, Style::Small, Align::Right, &format!("{percent}%"));
    }
    let percents: Vec<usize> =
        told.iter().map(|game| 100 * game.remembered() / game.chances).collect();
    ui.drawing(("progress", percents.clone(), ink), area, move |canvas, _| {
        [0, 50, 100].into_iter().for_each(|percent| {
            canvas.block(Rect { y: height_of(percent), height: 1, ..field }, faint)
        });
        let step = 1.0 / (percents.len().max(2) - 1) as f32;
        let points: Vec<(f32, f32)> = percents
            .iter()
            .enumerate()
            .map(|(index, &percent)| (index as f32 * step, 1.0 - percent as f32 / 100.0))
            .collect();
        canvas.line(field, &points, dot as f32 / 2.0 / field.height.max(1) as f32, ink);
        for (across, down) in points {
            let (x, y) = (
                field.x + (across * field.width as f32) as i32,
                field.y + (down * field.height as f32) as i32,
            );
            canvas.rounded(Rect::new(x - dot, y - dot, 2 * dot, 2 * dot), dot, ink);
        }
    });
}

impl Dialog<PexesoSession> for ResultsDialog {
    fn window(&self) -> WindowSpec {
        self.chooser
            .as_ref()
            .map_or(if self.is_forgetting { question::WINDOW } else { WINDOW }, NameChooser::window)
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, PexesoSession>) -> Option<()> {
        if let Some(chooser) = &mut self.chooser {
            chooser
                .show(ui, |path| files::save(path, &results::table(&self.people)))?
                .map(|notice| play.notify(notice));
            return Some(());
        }
        if self.is_forgetting {
            let name = self.people[self.selected][0].name.clone();
            if question::ask(
                ui,
                &[
                    tr!("results-forget-whom", name),
                    tr!("results-forget-what"),
                    tr!("results-forget-verb"),
                ],
            )? != Answer::Cancelled
            {
                play.act(PexesoAction::ForgetResultsOf(name));
            }
            *self = Self::new(play);
            return None;
        }
        let (body, mut footer) = ui.dialog_areas();
        let close = footer.cut_right(ui.px(100));
        if self.people.is_empty() {
            ui.message(body, &tr!("results-none"), &tr!("results-how"));
        } else {
            self.show_people(ui, body, footer);
        }
        (ui.default_button(close, &tr!("dialog-close"), true) || ui.is_dismissed()).then_some(())
    }
}
