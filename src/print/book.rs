//! Games one after another, in two columns.

use super::columns::Columns;
use super::heading;
use super::lines::TEXT_SIZE;
use super::page::{Head, Pages};
use super::paragraph::{Block, Paragraph, Role};
use super::printable::Printable;
use crate::gfx::Typeface::{Serif, SerifBold, SerifItalic};
use crate::gfx::pdf::Paper;
use crate::messages::AnyError;
use crate::record::Record;
use crate::session::Playable;

pub struct Book {
    pages: Pages,
    title: String,
    columns: Columns,
    /// Those of the last game. They are named only when they change.
    rules: String,
}

impl Book {
    pub fn new(paper: Paper, title: &str) -> Self {
        let pages = Pages::new(paper, title);
        let columns = Columns::new(2, pages.body(Head::Running).width, TEXT_SIZE);
        Self { pages, title: title.to_owned(), columns, rules: String::new() }
    }

    /// A game that is printed alone needs no `number`.
    pub fn add<G: Printable>(
        &mut self,
        record: &Record<G::Move>,
        number: Option<usize>,
    ) -> Result<(), AnyError> {
        let start = G::Position::first(record)?;
        self.add_heading::<G>(record, &start, number);
        let height = self.pages.body(Head::Running).height;
        for block in G::chapter(record, start) {
            self.columns.add(block);
            while self.columns.has_full_page(height) {
                self.add_page();
            }
        }
        Ok(())
    }

    fn add_heading<G: Printable>(
        &mut self,
        record: &Record<G::Move>,
        start: &G::Position,
        number: Option<usize>,
    ) {
        let credits = G::credits(record);
        let mut occasion = heading::occasion::<G>(record);
        let mut name = heading::players::<G>(record, start.opener()).join(" – ");
        if name.is_empty() && !occasion.is_empty() {
            name = occasion.remove(0);
        }
        let name = match number {
            Some(number) if name.is_empty() => tr!("print-game", number),
            Some(number) => format!("{number}. {name}"),
            None => name,
        };
        let mut paragraphs = vec![
            Paragraph::of(Role::Heading, SerifBold, &name),
            Paragraph::of(Role::Subheading, SerifItalic, &occasion.join(", ")),
        ];
        let name = heading::known(&credits.annotator);
        if !name.is_empty() {
            paragraphs.push(Paragraph::of(Role::Subheading, Serif, &tr!("print-notes-by", name)));
        }
        if credits.rules != self.rules {
            paragraphs.push(Paragraph::of(Role::Subheading, Serif, &credits.rules));
            self.rules = credits.rules;
        }
        for paragraph in paragraphs {
            self.columns.add(Block::Text(paragraph));
        }
    }

    fn add_page(&mut self) {
        let is_first = self.pages.document.page_count() == 0;
        let head = if is_first { Head::Title } else { Head::Running };
        let body = self.pages.add(head, &self.title, "");
        self.columns.draw_balanced_page(&mut self.pages.document, body);
    }

    pub fn finish(mut self) -> Vec<u8> {
        while !self.columns.is_empty() || self.pages.document.page_count() == 0 {
            self.add_page();
        }
        self.pages.document.finish()
    }
}
