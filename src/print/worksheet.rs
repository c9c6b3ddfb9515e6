//! Sheets with a grid of problems on the front, and their solutions on the back.

use super::columns::Columns;
use super::lines::TEXT_SIZE;
use super::page::{Head, Pages, SMALL_SIZE, elided};
use super::paragraph::{Anchor, Block, Illustration, Paragraph, Role, without_commands};
use super::printable::{Printable, Problem};
use super::{heading, moves};
use crate::gfx::Typeface::{Serif, SerifBold, SerifItalic};
use crate::gfx::pdf::{Paper, TextRun};
use crate::gfx::{Color, Diagram, Rect};
use crate::session::Playable;

const GAP: i32 = 50;
const ROW_GAP: i32 = 28;
const LABEL_HEIGHT: i32 = 46;
const CAPTION_LINE_HEIGHT: i32 = 39;
/// The task and the note together.
const MOST_CAPTION_LINES: usize = 3;
/// The room for a pupil's handwriting.
const ANSWER_HEIGHT: i32 = 70;
const NAME_BLANK: usize = 36;
/// Each is tried in turn, until the solutions fit on the back of their sheet.
const SOLUTION_STYLES: [SolutionStyle; 4] = [
    SolutionStyle::Illustrated,
    SolutionStyle::Text { em: TEXT_SIZE },
    SolutionStyle::Text { em: 0.88 * TEXT_SIZE },
    SolutionStyle::Text { em: 0.78 * TEXT_SIZE },
];

#[derive(Clone, Copy, PartialEq)]
enum SolutionStyle {
    Illustrated,
    Text { em: f32 },
}

/// A problem as words and pictures.
struct Exercise {
    number: usize,
    /// Its parts, with the most telling first.
    source: Vec<String>,
    diagram: Diagram,
    task: String,
    note: String,
    solution: Vec<Paragraph>,
    solution_diagram: Option<Diagram>,
}

pub struct Worksheets {
    pages: Pages,
    title: String,
    across: usize,
    down: usize,
    /// Those of the sheet that is being filled, as its first problem has them.
    rules: String,
    waiting: Vec<Exercise>,
    /// How many problems have been added.
    count: usize,
}

/// Such as "Exercise 3" over the third problem.
fn only_repeats_number(source: &str, number: usize) -> bool {
    let Some((word, rest)) = source.split_once(' ') else { return false };
    ["Exercise", "Problem"].contains(&word) && rest.parse() == Ok(number)
}

impl Worksheets {
    pub fn new(paper: Paper, title: &str, across: usize, down: usize) -> Self {
        let title = if title.is_empty() { tr!("school-exercises") } else { title.to_owned() };
        let pages = Pages::new(paper, &title);
        Self { pages, title, across, down, rules: String::new(), waiting: Vec::new(), count: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn add<G: Printable>(&mut self, problem: &Problem<'_, G>) {
        self.count += 1;
        let number = self.count;
        let record = problem.record;
        let rules = G::credits(record).rules;
        let mut source = heading::occasion::<G>(record);
        source.retain(|part| !only_repeats_number(part, number));
        if problem.is_amid_a_game() && problem.has_players() {
            source.insert(0, heading::players::<G>(record, problem.position.opener()).join(" – "));
        }
        if self.waiting.is_empty() {
            self.rules = rules;
        } else if rules != self.rules {
            source.insert(0, rules);
        }
        let mut solution = vec![moves::solution(problem)];
        solution.retain(|paragraph| !paragraph.is_empty());
        self.waiting.push(Exercise {
            number,
            source,
            diagram: G::printed_diagram(record, problem.node, &problem.position),
            task: G::task(problem),
            note: without_commands(&problem.note()),
            solution,
            solution_diagram: G::solution_diagram(problem),
        });
        if self.waiting.len() == self.across * self.down {
            self.add_sheet();
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        if !self.waiting.is_empty() || self.pages.document.page_count() == 0 {
            self.add_sheet();
        }
        self.pages.document.finish()
    }

    fn add_sheet(&mut self) {
        let mut exercises = std::mem::take(&mut self.waiting);
        let width = self.pages.body(Head::Title).column(0, self.across, GAP).width as f32;
        let mut captions = Vec::new();
        for exercise in &mut exercises {
            let mut caption = Paragraph::of(Role::Caption, Serif, &exercise.task);
            let mut with_note = caption.clone();
            with_note.add(SerifItalic, &exercise.note);
            // A note that has no room under its diagram goes overleaf.
            if with_note.lines(width, TEXT_SIZE).len() <= MOST_CAPTION_LINES {
                caption = with_note;
            } else {
                let note = Paragraph::of(Role::Solution, SerifItalic, &exercise.note);
                exercise.solution.insert(0, note);
            }
            captions.push(caption.lines(width, TEXT_SIZE));
        }
        let has_solutions = exercises.iter().any(|exercise| !exercise.solution.is_empty());
        // On paper that is printed on both sides, the odd pages are the fronts.
        if has_solutions && self.pages.document.page_count() % 2 == 1 {
            self.pages.document.add_page();
        }

        let name = format!("{} {}", tr!("print-name"), "_".repeat(NAME_BLANK));
        let mut body = self.pages.add(Head::Title, &self.title, &name);
        let rules = TextRun::new(&self.rules, SerifItalic, SMALL_SIZE);
        self.pages.write(rules, body.x as f32, (body.y - GAP / 5) as f32);
        body.cut_top(GAP / 2);
        let caption_lines = captions.iter().map(Vec::len).max().unwrap_or(0) as i32;
        let height = (body.height + ROW_GAP) / self.down as i32;
        for (index, (exercise, caption)) in exercises.iter().zip(captions).enumerate() {
            let column = body.column(index % self.across, self.across, GAP);
            let top = column.y + (index / self.across) as i32 * height;
            let mut cell = Rect::new(column.x, top, column.width, height - ROW_GAP);
            let answer = cell.cut_bottom(ANSWER_HEIGHT);
            let under = cell.cut_bottom(caption_lines * CAPTION_LINE_HEIGHT);
            self.draw_problem(exercise, cell);
            let mut corner = under.origin().as_vec2();
            for line in caption {
                line.draw(&mut self.pages.document, corner);
                corner.y += line.height();
            }
            let rule = Rect::new(answer.x, answer.bottom(), answer.width, 1);
            self.pages.document.block(rule, Color::BLACK);
        }
        if has_solutions {
            self.add_solutions(&exercises);
        }
    }

    fn draw_problem(&mut self, exercise: &Exercise, mut room: Rect) {
        let label = room.cut_top(LABEL_HEIGHT);
        let number = format!("{}. ", exercise.number);
        let number = TextRun::new(&number, SerifBold, TEXT_SIZE);
        let spare = label.width as f32 - number.width();
        let source = source_line(&exercise.source, spare);
        let source = TextRun::new(&source, Serif, SMALL_SIZE);
        let baseline = label.y as f32 + TEXT_SIZE;
        let mut left = label.x as f32 + (spare - source.width()) / 2.0;
        left += self.pages.write(number, left, baseline);
        self.pages.write(source, left, baseline);
        self.pages.document.diagram(&exercise.diagram, room);
    }

    fn add_solutions(&mut self, exercises: &[Exercise]) {
        let body = self.pages.body(Head::Title);
        let mut attempts =
            SOLUTION_STYLES.into_iter().map(|style| self.solutions(exercises, style, body));
        let fitting = attempts.find(|columns| columns.fits(body.height));
        let mut columns = match fitting {
            Some(columns) => columns,
            None => self.solutions(exercises, SolutionStyle::Text { em: TEXT_SIZE }, body),
        };
        while !columns.is_empty() {
            self.pages.add(Head::Title, &tr!("print-solutions"), "");
            columns.draw_balanced_page(&mut self.pages.document, body);
        }
    }

    fn solutions(&self, exercises: &[Exercise], style: SolutionStyle, body: Rect) -> Columns {
        let has_diagrams = style == SolutionStyle::Illustrated
            && exercises.iter().any(|exercise| exercise.solution_diagram.is_some());
        let mut columns = match style {
            SolutionStyle::Text { em } => Columns::new(2, body.width, em),
            _ if has_diagrams => Columns::new(self.across, body.width, 0.92 * TEXT_SIZE),
            _ => Columns::new(2, body.width, TEXT_SIZE),
        };
        for exercise in exercises.iter().filter(|exercise| !exercise.solution.is_empty()) {
            let name = tr!("print-problem", number = exercise.number);
            columns.add(Block::Text(Paragraph::of(Role::SolutionHeading, SerifBold, &name)));
            if has_diagrams && let Some(diagram) = exercise.solution_diagram.clone() {
                let width = body.height / self.down as i32 * 7 / 12;
                let illustration =
                    Illustration { diagram, width, captions: Vec::new(), anchor: Anchor::InText };
                columns.add(Block::Illustration(illustration));
            }
            for paragraph in &exercise.solution {
                columns.add(Block::Text(paragraph.clone()));
            }
        }
        columns
    }
}

/// As many whole `parts` as there is `room` for, or else the start of the first.
fn source_line(parts: &[String], room: f32) -> String {
    for count in (2..=parts.len()).rev() {
        let line = parts[..count].join(", ");
        if elided(&line, Serif, SMALL_SIZE, room) == line {
            return line;
        }
    }
    elided(parts.first().map_or("", String::as_str), Serif, SMALL_SIZE, room)
}
