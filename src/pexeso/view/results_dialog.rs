//! Each person's progress, and the pairs that they miss most.

use crate::files::{self, FileError, printable};
use crate::gfx::{Rect, Size};
use crate::library::{GameResult, Library, LibraryError, Reading};
use crate::messages::{Label, sentence};
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::results;
use crate::ui::{Align, Dialog, Items, NameChooser, Scroll, SessionAtSeat, Style, Ui, WindowSpec};
use std::path::Path;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("results-title"), Size::new(760, 540), Size::new(680, 460));
const PLOTTED_GAMES: usize = 40;
const LISTED_PAIRS: usize = 6;

pub struct ResultsDialog {
    people: Reading<Vec<Vec<GameResult>>>,
    selected: usize,
    scroll: Scroll,
    chooser: Option<NameChooser>,
}

fn name_of(games: &[GameResult]) -> String {
    let who = &games[0].who;
    if who.is_nameless() { tr!("people-no-name") } else { printable(&who.name) }
}

/// They are read afresh, since other windows may have finished games meanwhile.
fn export(library: &Library, path: &Path) -> Result<(), FileError> {
    let people = results::by_person(library);
    let people = people.answer().ok_or_else(|| FileError::new(path, LibraryError::Busy))?;
    files::save(path, &results::table(people))
}

impl ResultsDialog {
    /// It opens at somebody who is at the table.
    pub fn new(play: &SessionAtSeat<'_, PexesoSession>) -> Self {
        let people = results::by_person(&play.own.library);
        let players = &play.contest().settings().players;
        let is_here = |games: &Vec<GameResult>| {
            players.iter().filter_map(|player| player.who()).any(|who| who.id == games[0].who.id)
        };
        let selected = people.answer().and_then(|people| people.iter().position(is_here));
        Self { people, selected: selected.unwrap_or(0), scroll: Scroll::default(), chooser: None }
    }

    fn show_people(&mut self, ui: &mut Ui<'_>, mut body: Rect, mut footer: Rect) {
        let Some(people) = self.people.answer() else { return };
        let items =
            Items { count: people.len(), columns: 1, label: &|index| name_of(&people[index]) };
        let pick = ui.list(
            body.cut_left(ui.px(190)).cut_left(ui.px(174)),
            &mut self.scroll,
            items,
            Some(self.selected),
        );
        self.selected = pick.map_or(self.selected, |pick| pick.index);
        let games = &people[self.selected];
        let heading = tr!("results-games", name = name_of(games), games = games.len());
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
    }
}

/// A point for each game in which there was something to remember.
fn plot(ui: &mut Ui<'_>, mut area: Rect, games: &[GameResult]) {
    let told: Vec<&GameResult> = games.iter().filter(|game| game.chances > 0).collect();
    let told = &told[told.len().saturating_sub(PLOTTED_GAMES)..];
    let scale = area.cut_left(ui.px(44));
    let dates = area.cut_bottom(ui.px(18));
    for (game, align) in [(told.first(), Align::Left), (told.last(), Align::Right)] {
        ui.note(
            dates,
            Style::Small,
            align,
            &game.map(|game| format!("{:.10}", game.date)).unwrap_or_default(),
        );
    }
    let dot = ui.px(4);
    let ink = ui.theme.primary.ground;
    let faint = ui.swatch.shade(0.15);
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
        told.iter().map(|game| 100 * results::remembered(game) / game.chances).collect();
    ui.drawing(("progress", percents.clone(), ink), area, move |canvas, _| {
        for percent in [0, 50, 100] {
            canvas.block(Rect { y: height_of(percent), height: 1, ..field }, faint)
        }
        let step = 1.0 / (percents.len().max(2) - 1) as f32;
        let points: Vec<(f32, f32)> = percents
            .iter()
            .enumerate()
            .map(|(index, &percent)| (index as f32 * step, 1.0 - percent as f32 / 100.0))
            .collect();
        canvas.line(field, &points, dot as f32 / 2.0 / field.height.max(1) as f32, ink);
        for (across, down) in points {
            let x = field.x + (across * field.width as f32) as i32;
            let y = field.y + (down * field.height as f32) as i32;
            canvas.rounded(Rect::new(x - dot, y - dot, 2 * dot, 2 * dot), dot, ink);
        }
    });
}

impl Dialog<PexesoSession> for ResultsDialog {
    fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(WINDOW, NameChooser::window)
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, PexesoSession>) -> Option<()> {
        if let Some(chooser) = &mut self.chooser {
            chooser
                .show(ui, |path| export(&play.own.library, path))?
                .map(|notice| play.notify(notice));
            return Some(());
        }
        let (body, mut footer) = ui.dialog_areas();
        let close = footer.cut_right(ui.px(100));
        match self.people.outcome() {
            None => ui.message(body, &tr!("library-reading"), ""),
            Some(Err(cause)) => ui.message(body, &tr!("results-none"), &sentence(cause)),
            Some(Ok(people)) if people.is_empty() => {
                ui.message(body, &tr!("results-none"), &tr!("results-how"))
            }
            Some(Ok(_)) => self.show_people(ui, body, footer),
        }
        (ui.default_button(close, &tr!("dialog-close"), true) || ui.is_dismissed()).then_some(())
    }
}
