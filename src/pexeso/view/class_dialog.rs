//! The class's table of pupils against sets, with its hardest pairs.

use crate::files::spreadsheet;
use crate::gfx::{Rect, Size};
use crate::library::Reading;
use crate::messages::{Label, sentence};
use crate::pexeso::session::class_table::{self, ClassTable, RECENT_GAMES};
use crate::pexeso::session::play::PexesoSession;
use crate::ui::{Dialog, DialogState, Form, PupilTable, SessionAtSeat, Style, Ui, result_titles};

const SETS_ON_PAGE: usize = 4;
const LISTED_PAIRS: usize = 4;
const ROW: i32 = 22;

pub struct ClassDialog {
    tables: Reading<Vec<ClassTable>>,
    table: PupilTable,
    /// The set in the first column.
    first_set: usize,
}

/// The table as CSV in the window's language, with all of its missed pairs below it.
pub fn export(table: &ClassTable) -> Vec<u8> {
    let row = |name: String, percents: &[Option<usize>]| {
        let cell = |percent: &Option<usize>| percent.map(|it| it.to_string()).unwrap_or_default();
        Vec::from_iter([name].into_iter().chain(percents.iter().map(cell)))
    };
    let mut header = vec![tr!("pupils-pupil")];
    header.extend(table.sets.iter().map(|set| format!("{} [%]", result_titles::shown(set))));
    let mut rows = vec![header];
    for pupil in &table.pupils {
        rows.push(row(pupil.name.clone(), &pupil.percents));
    }
    rows.push(row(tr!("pupils-mean"), &table.means()));
    rows.push(vec![String::new()]);
    rows.push(hardest_header().to_vec());
    rows.extend((0..table.hardest.len()).map(|rank| hardest_row(table, rank).to_vec()));
    spreadsheet::write(rows)
}

fn hardest_header() -> [String; 4] {
    [tr!("pupils-hardest"), tr!("pupils-set"), tr!("pupils-count"), tr!("pupils-misses")]
}

fn hardest_row(table: &ClassTable, rank: usize) -> [String; 4] {
    let hard = &table.hardest[rank];
    let pair = result_titles::shown_pair(&hard.set, &hard.pair);
    [pair, result_titles::shown(&hard.set), hard.pupils.to_string(), hard.misses.to_string()]
}

fn show_hardest(form: &mut Form<'_, '_>, table: &ClassTable) {
    let height = form.ui.px(ROW);
    let mut area = form.area(Size::new(0, (LISTED_PAIRS as i32 + 1) * height));
    let mut rows = vec![(Style::Strong, hardest_header())];
    for rank in 0..table.hardest.len().min(LISTED_PAIRS) {
        rows.push((Style::Body, hardest_row(table, rank)));
    }
    for (style, cells) in rows {
        let mut row = area.cut_top(height);
        for (text, percent) in cells.iter().zip([36, 34, 15, 15]) {
            let cell = row.cut_left(area.width * percent / 100);
            form.ui.cut_text(Rect { width: cell.width - form.ui.px(6), ..cell }, style, text);
        }
    }
}

impl ClassDialog {
    /// It opens at the class of somebody who is at the table.
    pub fn new(play: &SessionAtSeat<'_, PexesoSession>) -> Self {
        let tables = class_table::read(&play.own.library);
        let people = play.own.library.people();
        let players = &play.contest().settings().players;
        let person = players.iter().find_map(|player| people.with_id(player.id?));
        let class = person.map(|person| person.class.clone());
        let selected =
            tables.answer().and_then(|all| all.iter().position(|table| table.class == class));
        Self { tables, table: PupilTable::at_class(selected.unwrap_or(0)), first_set: 0 }
    }

    /// Returns the export, if the user asks for it.
    fn show_tables(&mut self, form: &mut Form<'_, '_>) -> Option<Vec<u8>> {
        let tables = self.tables.answer()?;
        if self.table.choose_class(form, tables.iter().map(|table| table.class.as_deref())) {
            self.first_set = 0;
        }
        let table = &tables[self.table.class()];
        let wants_export = form.button(&tr!("pupils-export"));
        if table.sets.len() > SETS_ON_PAGE {
            if form.button_if("←", self.first_set > 0) {
                self.first_set -= SETS_ON_PAGE;
            }
            if form.button_if("→", self.first_set + SETS_ON_PAGE < table.sets.len()) {
                self.first_set += SETS_ON_PAGE;
            }
        }
        form.aside(&tr!("pupils-measure", games = RECENT_GAMES));

        let page = self.first_set..table.sets.len().min(self.first_set + SETS_ON_PAGE);
        let cells = |name: String, percents: &[Option<usize>]| {
            let cell =
                |percent: &Option<usize>| percent.map_or("–".into(), |it| format!("{it}%"));
            Vec::from_iter([name].into_iter().chain(percents[page.clone()].iter().map(cell)))
        };
        // A set's name has one line, and the mark of a face-up game the next.
        let mut names = vec![tr!("pupils-pupil")];
        let mut marks = vec![String::new()];
        for title in &table.sets[page.clone()] {
            let (name, mark) = result_titles::shown_parts(title);
            names.push(name);
            marks.push(mark.unwrap_or_default());
        }
        let headers = [(Style::Strong, names), (Style::Small, marks)];
        let footer = cells(tr!("pupils-mean"), &table.means());
        let row = |index: usize| {
            let pupil = &table.pupils[index];
            cells(pupil.name.clone(), &pupil.percents)
        };
        self.table.show(form, SETS_ON_PAGE + 1, &headers, table.pupils.len(), row, Some(footer));
        show_hardest(form, table);
        if wants_export { Some(export(table)) } else { None }
    }
}

impl Dialog<PexesoSession> for ClassDialog {
    fn title(&self) -> Label {
        Label("pupils-results")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        let mut export = None;
        match self.tables.outcome() {
            None => form.paragraph(Style::Heading, &tr!("library-reading")),
            Some(Err(cause)) => form.message(&tr!("results-none"), &sentence(cause)),
            Some(Ok(tables)) if tables[0].sets.is_empty() => {
                form.message(&tr!("results-none"), &tr!("results-how"))
            }
            Some(Ok(_)) => export = self.show_tables(&mut form),
        }
        let state = form.end_with_close();
        if let Some(table) = export {
            play.export_table("pexeso-class.csv", table);
            return DialogState::Closed;
        }
        state
    }
}
