//! Pours paragraphs and illustrations into the columns of one page after another.

use super::lines::Line;
use super::paragraph::{Anchor, Block, Illustration, Paragraph, Role};
use crate::gfx::pdf::Document;
use crate::gfx::{Diagram, Rect, Size};
use glam::Vec2;
use std::collections::VecDeque;
use std::rc::Rc;

const GUTTER: i32 = 70;
const TALLEST_DIAGRAM: i32 = 1100;
/// Under and over an illustration, and under a heading. In ems.
const AIR: f32 = 0.8;
/// A caption that is longer may go on in the next column.
const MOST_CAPTION_LINES: usize = 6;
/// The step by which the columns of a last page grow until they hold all.
const BALANCING_STEP: usize = 20;

/// One line, or one illustration with its caption. It is never parted.
struct Slab {
    diagram: Option<(Diagram, Size)>,
    lines: Vec<Line>,
    /// The top of a column has none.
    space_above: f32,
    space_below: f32,
    /// Whether it must not end a column.
    holds_next: bool,
    kind: Kind,
}

/// What a slab is to an illustration that floats.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Floating,
    /// It may go before one that floats.
    Text,
    /// The start of a heading, or an illustration that stays in its place.
    Barrier,
}

type Queue = VecDeque<Rc<Slab>>;
/// Each slab with its distance from the top.
type Column = Vec<(f32, Rc<Slab>)>;

pub struct Columns {
    count: usize,
    width: i32,
    em: f32,
    waiting: Queue,
    /// Whether the last line is of a heading, which wants air beneath it.
    follows_heading: bool,
}

impl Slab {
    fn height(&self) -> f32 {
        let picture = self.diagram.as_ref().map_or(0, |(_, size)| size.height);
        picture as f32 + self.lines.iter().map(Line::height).sum::<f32>()
    }

    fn draw(&self, document: &mut Document, mut corner: Vec2, width: i32) {
        if let Some((diagram, size)) = &self.diagram {
            document
                .diagram(diagram, Rect::new(corner.x as i32, corner.y as i32, width, size.height));
            corner.y += size.height as f32;
        }
        for line in &self.lines {
            line.draw(document, corner);
            corner.y += line.height();
        }
    }
}

impl Columns {
    /// So many, across this `width`, with text of the size `em`.
    pub fn new(count: usize, width: i32, em: f32) -> Self {
        let width = (width + GUTTER) / count as i32 - GUTTER;
        Self { count, width, em, waiting: Queue::new(), follows_heading: false }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn add(&mut self, block: Block) {
        match block {
            Block::Text(paragraph) => self.add_paragraph(&paragraph),
            Block::Illustration(illustration) => self.add_illustration(illustration),
        }
    }

    fn add_paragraph(&mut self, paragraph: &Paragraph) {
        let role = paragraph.role;
        let is_heading = matches!(role, Role::Heading | Role::Subheading);
        let is_title = matches!(role, Role::Heading | Role::SolutionHeading);
        let lines = paragraph.lines(self.width as f32, self.em);
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            let mut space_above = 0.0;
            if index == 0 && role != Role::Subheading {
                space_above = self.em * if self.follows_heading { AIR } else { role.space_above() };
            }
            // No paragraph leaves its first or last line alone in a column.
            let would_be_alone = count > 1 && (index == 0 || index + 2 == count);
            self.waiting.push_back(Rc::new(Slab {
                diagram: None,
                lines: vec![line],
                space_above,
                space_below: 0.0,
                holds_next: is_heading || is_title || would_be_alone,
                kind: if is_title && index == 0 { Kind::Barrier } else { Kind::Text },
            }));
            self.follows_heading = is_heading;
        }
    }

    fn add_illustration(&mut self, illustration: Illustration) {
        let Illustration { diagram, width, captions, anchor } = illustration;
        let room = Size::new(width.min(self.width), TALLEST_DIAGRAM);
        let size = diagram.size().scaled(diagram.size().factor_to_fit(room));
        let mut lines = Vec::new();
        let mut overflow = Vec::new();
        for caption in captions {
            let own = caption.lines(self.width as f32, self.em);
            if overflow.is_empty() && lines.len() + own.len() <= MOST_CAPTION_LINES {
                lines.extend(own);
            } else {
                overflow.push(caption);
            }
        }
        let is_in_text = anchor == Anchor::InText;
        let space_above = if is_in_text { 0.0 } else { AIR * self.em };
        let space_below = if overflow.is_empty() { space_above / 2.0 } else { 0.0 };
        self.waiting.push_back(Rc::new(Slab {
            diagram: Some((diagram, size)),
            lines,
            space_above,
            space_below,
            holds_next: is_in_text,
            kind: if anchor == Anchor::Floating { Kind::Floating } else { Kind::Barrier },
        }));
        self.follows_heading = false;
        for caption in &overflow {
            self.add_paragraph(caption);
        }
    }

    /// Whether so much is waiting that nothing added later could change the next page.
    pub fn has_full_page(&self, height: i32) -> bool {
        let enough = (2 * self.count as i32 * height) as f32;
        let mut filled = 0.0;
        self.waiting.iter().any(|slab| {
            filled += slab.height();
            filled > enough
        })
    }

    /// Whether one page of this `height` takes all that is waiting.
    pub fn fits(&self, height: i32) -> bool {
        if self.has_full_page(height) {
            return false;
        }
        let mut queue = self.waiting.clone();
        for _ in 0..self.count {
            let column = take_column(&mut queue, height as f32);
            if column.last().is_some_and(|(top, slab)| top + slab.height() > height as f32) {
                return false;
            }
        }
        queue.is_empty()
    }

    /// Like `draw_page`, but a last page gets columns of about one length.
    pub fn draw_balanced_page(&mut self, document: &mut Document, mut area: Rect) {
        if self.fits(area.height) {
            let mut heights = (area.height / 8..area.height).step_by(BALANCING_STEP);
            area.height = heights.find(|&height| self.fits(height)).unwrap_or(area.height);
        }
        self.draw_page(document, area);
    }

    /// Draws as much as `area` takes.
    pub fn draw_page(&mut self, document: &mut Document, area: Rect) {
        for index in 0..self.count as i32 {
            let left = area.x + index * (self.width + GUTTER);
            for (top, slab) in take_column(&mut self.waiting, area.height as f32) {
                slab.draw(document, Vec2::new(left as f32, area.y as f32 + top), self.width);
            }
        }
    }
}

/// Takes at least one slab. An illustration that does not fit floats to the top of the next
/// column, and the text after it fills the gap.
fn take_column(queue: &mut Queue, height: f32) -> Column {
    let mut column = Column::new();
    let mut filled = 0.0;
    let mut floating = None;
    while let Some(first) = queue.front().cloned() {
        if floating.is_some() && first.kind != Kind::Text {
            break;
        }
        let start = if column.is_empty() { -first.space_above } else { filled };
        let mut count = count_held_together(queue, height - start);
        if count == 0 && column.is_empty() {
            count = 1;
        }
        if count == 0 && first.kind == Kind::Floating {
            floating = queue.pop_front();
        } else if count == 0 {
            break;
        } else {
            filled = start;
        }
        for slab in queue.drain(..count) {
            let top = filled + slab.space_above;
            filled = top + slab.height() + slab.space_below;
            column.push((top, slab));
        }
    }
    if let Some(slab) = floating {
        queue.push_front(slab);
    }
    column
}

/// How many slabs at the front must stay together, or 0 if `room` does not take them.
fn count_held_together(queue: &Queue, mut room: f32) -> usize {
    for (index, slab) in queue.iter().enumerate() {
        room -= slab.space_above + slab.height();
        if room < 0.0 {
            return 0;
        }
        if !slab.holds_next {
            return index + 1;
        }
        room -= slab.space_below;
    }
    queue.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::gfx::Typeface;

    fn any_block(chance: &mut Chance) -> Block {
        let roles = [Role::Heading, Role::MainLine, Role::Note, Role::Variation { depth: 2 }];
        let words = "word ".repeat(1 + chance.below(30));
        match roles.get(chance.below(roles.len() + 1)) {
            Some(&role) => Block::Text(Paragraph::of(role, Typeface::Serif, &words)),
            None => Block::Illustration(Illustration {
                diagram: Diagram::new(Size::square(10)),
                width: 100 + chance.below(900) as i32,
                captions: vec![Paragraph::of(Role::Caption, Typeface::Serif, &words)],
                anchor: [Anchor::Floating, Anchor::Fixed][chance.below(2)],
            }),
        }
    }

    #[test]
    fn columns_lose_nothing_overflow_nowhere_and_keep_the_order_of_text_and_of_pictures() {
        let mut chance = Chance::new(1);
        let mut columns = Columns::new(2, 1760, 33.0);
        for _ in 0..300 {
            columns.add(any_block(&mut chance));
        }
        let order = |slabs: &Queue| {
            let mut slabs = Vec::from_iter(slabs);
            slabs.sort_by_key(|slab| slab.diagram.is_some());
            Vec::from_iter(slabs.into_iter().map(Rc::as_ptr))
        };
        let added = columns.waiting.clone();
        let mut placed = Queue::new();
        while !columns.is_empty() {
            let mut bottom = 0.0;
            for (top, slab) in take_column(&mut columns.waiting, 2400.0) {
                assert!(top >= bottom - 0.01);
                bottom = top + slab.height();
                placed.push_back(slab);
            }
            assert!(bottom <= 2400.01);
            assert!(columns.is_empty() || !placed.back().unwrap().holds_next);
        }
        assert_eq!(order(&placed), order(&added));
    }
}
