//! What every page has: its margins, its head and its number.

use crate::gfx::pdf::{Document, Paper, TextRun};
use crate::gfx::{Color, Rect, Typeface};
use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

const SIDE_MARGIN: i32 = 170;
const TOP_MARGIN: i32 = 130;
const BOTTOM_MARGIN: i32 = 190;
const RULE: i32 = 2;
const UNDER_THE_RULE: i32 = 50;
const TITLE_SIZE: f32 = 52.0;
pub const SMALL_SIZE: f32 = 29.0;
/// No line of a page has room for more.
const MOST_LETTERS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Head {
    Title,
    Running,
}

pub struct Pages {
    pub document: Document,
    paper: Paper,
}

impl Pages {
    pub fn new(paper: Paper, title: &str) -> Self {
        let mut document = Document::new(paper.size());
        document.set_title(title);
        Self { document, paper }
    }

    /// What a page with this `head` has left for its contents.
    pub fn body(&self, head: Head) -> Rect {
        let mut body = Rect::from(self.paper.size()).inset(SIDE_MARGIN, 0);
        let size = if head == Head::Title { TITLE_SIZE } else { SMALL_SIZE };
        body.cut_top(TOP_MARGIN + (size * 1.5) as i32 + UNDER_THE_RULE);
        body.cut_bottom(BOTTOM_MARGIN);
        body
    }

    /// Begins a page with `title` on the left of its head and `aside` on the right.
    pub fn add(&mut self, head: Head, title: &str, aside: &str) -> Rect {
        let body = self.body(head);
        let rule = body.y - UNDER_THE_RULE;
        let (typeface, size) = match head {
            Head::Title => (Typeface::SerifBold, TITLE_SIZE),
            Head::Running => (Typeface::SerifItalic, SMALL_SIZE),
        };
        let baseline = rule as f32 - size * 0.45;
        self.document.add_page();
        self.document.block(Rect::new(body.x, rule, body.width, RULE), Color::BLACK);

        let aside = TextRun::new(aside, Typeface::Serif, SMALL_SIZE);
        let aside_left = body.right() as f32 - aside.width();
        let title = elided(title, typeface, size, aside_left - body.x as f32 - size);
        self.write(TextRun::new(&title, typeface, size), body.x as f32, baseline);
        self.write(aside, aside_left, baseline);

        let number = self.document.page_count().to_string();
        let number = TextRun::new(&number, Typeface::Serif, SMALL_SIZE);
        let foot = (body.bottom() + BOTTOM_MARGIN * 2 / 5) as f32;
        self.write(number, body.centre().x as f32 - number.width() / 2.0, foot);
        body
    }

    /// Returns the run's width.
    pub fn write(&mut self, run: TextRun<'_>, left: f32, baseline: f32) -> f32 {
        self.document.run(run, Vec2::new(left, baseline), Color::BLACK)
    }
}

/// `text` as one line, cut short with an ellipsis if it is wider than `room`.
pub fn elided(text: &str, typeface: Typeface, size: f32, room: f32) -> String {
    let text = text.replace(char::is_control, " ");
    let letters: Vec<&str> = text.graphemes(true).take(MOST_LETTERS).collect();
    let fits = |line: &str| TextRun::new(line, typeface, size).width() <= room;
    if letters.len() < MOST_LETTERS && fits(&text) {
        return text;
    }
    let shortened = |count: usize| format!("{}…", letters[..count].concat().trim_end());
    let counts = Vec::from_iter(1..letters.len());
    shortened(counts.partition_point(|&count| fits(&shortened(count))))
}
