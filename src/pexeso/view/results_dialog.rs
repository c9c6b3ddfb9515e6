//! Each person's progress, and the pairs that they miss most.

use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::library::{GameResult, LibraryError, Reading};
use crate::messages::{Label, sentence};
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::results;
use crate::ui::{Align, Dialog, DialogState, Form, Items, Room, Scroll, SessionAtSeat, Style, Ui};

const PEOPLE: Room = Room::for_list(16).wide(180, 160);
const PLOT: Room = Room::new(Size::new(520, 170), Size::new(420, 100));
const MISSED_ROW: i32 = 22;
const AXIS_LABEL_HEIGHT: i32 = 18;
const SCALE_PERCENTS: [i32; 3] = [0, 50, 100];
const PLOTTED_GAMES: usize = 40;
const LISTED_PAIRS: usize = 6;

pub struct ResultsDialog {
    people: Reading<Vec<Vec<GameResult>>>,
    selected: usize,
    scroll: Scroll,
}

fn name_of(games: &[GameResult]) -> String {
    let who = &games[0].who;
    if who.is_nameless() { tr!("people-no-name") } else { printable(&who.name) }
}

/// The results are read afresh, since other windows may have finished games meanwhile.
fn export(play: &mut SessionAtSeat<'_, PexesoSession>) {
    let people = results::by_person(&play.own.library);
    let Some(people) = people.answer() else { return play.notify(sentence(LibraryError::Busy)) };
    play.export_table("pexeso-results.csv", results::table(people));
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
        Self { people, selected: selected.unwrap_or(0), scroll: Scroll::default() }
    }

    /// Returns whether the user asks for the export.
    fn show_people(&mut self, form: &mut Form<'_, '_>) -> bool {
        let Some(people) = self.people.answer() else { return false };
        let items =
            Items { count: people.len(), columns: 1, label: &|index| name_of(&people[index]) };
        let list = form.side(PEOPLE);
        if let Some(pick) = form.ui.list(list, &mut self.scroll, items, Some(self.selected)) {
            self.selected = pick.index;
        }
        let games = &people[self.selected];
        let heading = tr!("results-games", name = name_of(games), games = games.len());
        form.paragraph(Style::Heading, &heading);
        form.aside(&tr!("results-measure"));
        let area = form.stretching(PLOT);
        plot(form.ui, area, games);
        form.paragraph(Style::Strong, &tr!("results-missed"));
        let row_height = form.ui.px(MISSED_ROW);
        let mut missed = form.area(Size::new(0, LISTED_PAIRS as i32 * row_height));
        for (pair, count) in results::most_missed(games).into_iter().take(LISTED_PAIRS) {
            let cells = [format!("{count} ×"), pair.to_owned()];
            form.ui.cells(missed.cut_top(row_height), Style::Body, &[1, 7], &cells);
        }
        form.bare_row();
        form.button(&tr!("results-export"))
    }
}

/// A point for each game in which there was something to remember.
fn plot(ui: &mut Ui<'_>, mut area: Rect, games: &[GameResult]) {
    let told: Vec<&GameResult> = games.iter().filter(|game| game.chances > 0).collect();
    let told = &told[told.len().saturating_sub(PLOTTED_GAMES)..];
    let scale = area.cut_left(ui.px(44));
    let dates = area.cut_bottom(ui.px(AXIS_LABEL_HEIGHT));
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
    for percent in SCALE_PERCENTS {
        let place = Rect::new(
            scale.x,
            area.y + height_of(percent) - ui.px(9),
            scale.width - ui.px(4),
            ui.px(AXIS_LABEL_HEIGHT),
        );
        ui.note(place, Style::Small, Align::Right, &format!("{percent}%"));
    }
    let percents: Vec<usize> =
        told.iter().map(|game| 100 * results::remembered(game) / game.chances).collect();
    ui.drawing(("progress", percents.clone(), ink), area, move |canvas, _| {
        for percent in SCALE_PERCENTS {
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
    fn title(&self) -> Label {
        Label("results-title")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        let mut wants_export = false;
        match self.people.outcome() {
            None => form.paragraph(Style::Heading, &tr!("library-reading")),
            Some(Err(cause)) => form.message(&tr!("results-none"), &sentence(cause)),
            Some(Ok(people)) if people.is_empty() => {
                form.message(&tr!("results-none"), &tr!("results-how"))
            }
            Some(Ok(_)) => wants_export = self.show_people(&mut form),
        }
        let state = form.end_with_close();
        if wants_export {
            export(play);
            return DialogState::Closed;
        }
        state
    }
}
