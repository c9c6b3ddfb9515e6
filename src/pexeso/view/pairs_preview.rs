//! Shows the pairs of a word list before it is dealt, and lets the teacher say how to read it.

use super::language_fields;
use crate::files::{FileError, printable};
use crate::gfx::Rect;
use crate::messages::{AnyError, Label, sentence};
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::sets::{
    Columns, Fate, ListRow, MAX_NAME_LETTERS, MySets, OpenedSets, Reading, SetError, SetList,
    WordList,
};
use crate::ui::{
    Align, Answer, Dialog, DialogState, FileWork, Form, Reply, Room, Scroll, SessionAtSeat, Style,
    TextField, Ui,
};
use std::sync::Arc;

const ROWS: Room = Room::for_list(10).wide(700, 560);
const LINE_WIDTH: i32 = 52;
/// Of a column's first cell or a sheet's name, in a drop-down list.
const SAMPLE_LETTERS: usize = 16;

type Play<'a> = SessionAtSeat<'a, PexesoSession>;
type Sequel = Box<dyn FnOnce(OpenedSets, &mut Play<'_>)>;

/// What a worker has done.
enum Arrival {
    ReadAgain(Result<OpenedSets, FileError>),
    Saved(Result<OpenedSets, FileError>),
}

pub struct PairsPreview {
    opened: OpenedSets,
    words: Arc<WordList>,
    /// Pasted words need one for their file.
    name: Option<TextField>,
    selected: Option<usize>,
    scroll: Scroll,
    trouble: Option<FileError>,
    arrival: Reply<Arrival>,
    sequel: Option<Sequel>,
}

impl PairsPreview {
    /// Only a word list has a preview. The `sequel` is left out if the user cancels.
    pub fn open(
        opened: OpenedSets,
        play: &mut Play<'_>,
        sequel: impl FnOnce(OpenedSets, &mut Play<'_>) + 'static,
    ) {
        let Some(words) = opened.first.word_list.clone() else { return sequel(opened, play) };
        let mut name = None;
        if opened.list.pasted_text(0).is_some() {
            name = Some(TextField::new(&tr!("pairs-my-words"), MAX_NAME_LETTERS));
        }
        play.open(Self {
            opened,
            words,
            name,
            selected: None,
            scroll: Scroll::default(),
            trouble: None,
            arrival: Reply::default(),
            sequel: Some(Box::new(sequel)),
        });
    }

    /// Gives the new way to read the list, if the user has changed it.
    fn show_choices(&self, form: &mut Form<'_, '_>) -> Option<Reading> {
        let words = &self.words;
        let reading = self.opened.first.origin.reading;
        let mut sheet = words.sheet;
        if words.sheets.len() > 1 {
            let names = Vec::from_iter(words.sheets.iter().map(|name| sample(name)).enumerate());
            form.row(&tr!("pairs-sheet"));
            form.drop_down(&names, &mut sheet);
        }
        let mut options = Vec::new();
        for (column, top) in &words.filled_columns {
            options.push((*column, format!("{}: {}", column + 1, sample(top))));
        }
        let Columns([mut question, mut answer]) = words.columns;
        form.row(&tr!("pairs-columns"));
        form.drop_down(&options, &mut question);
        form.words("↔");
        form.drop_down(&options, &mut answer);
        let mut languages = self.opened.first.languages;
        if reading.names_in.is_none() {
            language_fields::show(form, &mut languages);
        }
        let mut has_header = words.has_header;
        form.row("");
        form.check_box(&tr!("pexeso-has-header"), &mut has_header);

        if sheet != words.sheet {
            let sheet = Some(sheet + 1);
            return Some(Reading {
                sheet,
                columns: None,
                has_header: None,
                languages: None,
                ..reading
            });
        }
        if question == answer {
            // Picking the other side's column swaps the two.
            [answer, question] = words.columns.0;
        }
        let columns = Columns([question, answer]);
        if columns != words.columns {
            let languages = reading.languages.map(|old| old.following(words.columns, columns));
            return Some(Reading { columns: Some(columns), languages, ..words.settled(reading) });
        }
        if languages != self.opened.first.languages {
            return Some(Reading { languages: Some(languages), ..words.settled(reading) });
        }
        if has_header != words.has_header {
            return Some(Reading { has_header: Some(has_header), ..words.settled(reading) });
        }
        None
    }

    fn show_rows(&mut self, form: &mut Form<'_, '_>) {
        let rows = &self.words.rows;
        let area = form.stretching(ROWS);
        let draw = |ui: &mut Ui<'_>, index: usize, face: Rect| draw_row(ui, face, &rows[index]);
        let pick = form.ui.drawn_list(area, &mut self.scroll, [rows.len(), 1], self.selected, draw);
        if let Some(pick) = pick {
            self.selected = Some(pick.index);
        }
        let pairs = self.words.dealt_rows().count();
        let is_odd = |index: &usize| rows[*index].fate != Fate::Dealt;
        form.bare_row();
        if !self.words.is_cut_short {
            form.words(&tr!("pairs-counts", pairs, others = rows.len() - pairs));
        }
        let after = self.selected.map_or(0, |index| index + 1);
        let next_odd = (after..rows.len()).chain(0..after).find(is_odd);
        if form.button_if(&tr!("pairs-next-remark"), next_odd.is_some()) {
            self.selected = next_odd;
        }
    }

    /// The footer has what is wrong, or else the whole remark on the selected row.
    fn show_remark(&self, form: &mut Form<'_, '_>) {
        if let Some(error) = &self.trouble {
            return form.objection(&printable(&sentence(&error.input_error)));
        }
        let remark = match self.selected {
            Some(index) => self.words.rows[index].remark(),
            None => self.words.doubt(),
        };
        if let Some(remark) = remark {
            form.quiet_remark(&sentence(remark));
        }
    }

    fn outcome(&self) -> Result<(), AnyError> {
        if let Some(objection) = self.words.objection() {
            return Err(objection.cause);
        }
        if self.name.as_ref().is_some_and(|name| name.text().trim().is_empty()) {
            return Err(SetError::NoName.into());
        }
        Ok(())
    }

    fn read_again(&self, reading: Reading, play: &mut Play<'_>) {
        let mut list = self.opened.list.only(0);
        *list.reading(0) = reading;
        play.wait_for(look_over(list), self.arrival.sequel_as(Arrival::ReadAgain));
    }

    fn accept(&mut self, play: &mut Play<'_>) -> DialogState {
        let reading = self.words.settled(self.opened.first.origin.reading);
        let (Some(name), Some(text)) = (&self.name, self.opened.list.pasted_text(0)) else {
            let mut list = self.opened.list.only(0);
            *list.reading(0) = reading;
            let mut first = self.opened.first.clone();
            first.origin.reading = reading;
            return self.finish(OpenedSets { list, first }, play);
        };
        let name = name.text().to_owned();
        // Where nothing is kept, the file has to last only as long as the program.
        let folder = play.own.library.folder().unwrap_or_else(std::env::temp_dir);
        let work = FileWork::write(&folder, move |folder| {
            OpenedSets::save_pasted(&text, &MySets::new(folder), &name, reading)
        });
        play.wait_for(work, self.arrival.sequel_as(Arrival::Saved));
        DialogState::Open
    }

    fn finish(&mut self, mut opened: OpenedSets, play: &mut Play<'_>) -> DialogState {
        // The user has just seen all that was doubtful.
        opened.first.doubt = None;
        if let Some(sequel) = self.sequel.take() {
            sequel(opened, play);
        }
        DialogState::Closed
    }
}

/// The list has only the one set.
pub fn look_over(list: SetList) -> FileWork<OpenedSets> {
    FileWork::read(&list.path(0), move |_| OpenedSets::look_over(list))
}

fn sample(text: &str) -> String {
    let text = printable(text);
    if text.chars().count() > SAMPLE_LETTERS { format!("{text:.SAMPLE_LETTERS$}…") } else { text }
}

/// A row that is not dealt has a cross, and its reason in the place of its cards.
fn draw_row(ui: &mut Ui<'_>, mut face: Rect, row: &ListRow) {
    let number = face.cut_left(ui.px(LINE_WIDTH));
    ui.note(number, Style::Small, Align::Left, &row.line.to_string());
    let sign = face.cut_left(ui.px(20));
    if !row.fate.is_dealt() {
        let reason = row.fate.reason().map(sentence).unwrap_or_default();
        ui.text(sign, Style::Strong, Align::Left, "×");
        return ui.cut_text(face, Style::Small, &printable(&reason));
    }
    if row.fate != Fate::Dealt {
        ui.text(sign, Style::Strong, Align::Left, "?");
    }
    for (side, cell) in row.cells.iter().enumerate() {
        ui.cut_text(
            face.column(side, 2, ui.px(12)),
            Style::Body,
            &printable(&format!("{cell:.200}")),
        );
    }
}

impl Dialog<PexesoSession> for PairsPreview {
    fn title(&self) -> Label {
        Label("pairs-title")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Play<'_>) -> DialogState {
        let mut form = Form::begin(ui);
        if let Some(name) = &mut self.name {
            form.row(&tr!("people-name"));
            form.text_field(name);
        } else {
            form.paragraph(Style::Heading, self.opened.first.name());
        }
        let changed = self.show_choices(&mut form);
        self.show_rows(&mut form);
        self.show_remark(&mut form);
        let answer = form.end(&tr!("pairs-use"), self.outcome());
        if let Some(reading) = changed {
            self.read_again(reading, play);
        }
        match answer {
            None => DialogState::Open,
            Some(Answer::Cancelled) => DialogState::Closed,
            Some(Answer::Accepted(())) => self.accept(play),
        }
    }

    fn advance(&mut self, play: &mut Play<'_>) -> DialogState {
        match self.arrival.take() {
            None => {}
            Some(Arrival::Saved(Ok(opened))) => return self.finish(opened, play),
            Some(Arrival::ReadAgain(Ok(opened))) => {
                if let Some(words) = &opened.first.word_list {
                    self.words = words.clone();
                }
                self.opened = opened;
                self.selected = None;
                self.trouble = None;
            }
            Some(Arrival::ReadAgain(Err(error)) | Arrival::Saved(Err(error))) => {
                self.trouble = Some(error);
            }
        }
        DialogState::Open
    }
}
