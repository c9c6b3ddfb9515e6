//! A record's moves, notes and variations as running text.

use super::heading;
use super::paragraph::{
    Anchor, Block, DIAGRAM_SIGN, Illustration, Paragraph, Role, note_paragraphs, without_commands,
};
use super::printable::{Printable, Problem};
use crate::gfx::Typeface::{self, Serif, SerifBold, SerifItalic};
use crate::record::{FOREWORD, Node, NodeId, ROOT, Record, Source, Visit};
use crate::session::Playable;

/// Deeper variations stand in brackets, since their lines would be too short.
const MOST_INDENTS: usize = 2;
/// It ties a number to its move, and does not grow in a justified line.
const NARROW_SPACE: char = '\u{202f}';
const DIAGRAM_WIDTH: i32 = 600;
const VARIATION_DIAGRAM_WIDTH: i32 = 480;

/// With diagrams of a set-up, and after each move that is marked or has a drawing.
pub fn running_text<G: Printable>(record: &Record<G::Move>, start: G::Position) -> Vec<Block> {
    let mut writer = Writer::<G>::new(record, start, Manner::Book);
    if G::is_set_up(&writer.place.position) || wants_diagram::<G>(&record[ROOT]) {
        writer.add_diagram(ROOT, None);
    }
    writer.add_note(&record[ROOT].note);
    writer.write(&record.in_reading_order());
    writer.end_paragraph();
    let result = heading::result::<G>(record);
    match writer.blocks.last_mut() {
        Some(Block::Text(last)) if matches!(last.role, Role::MainLine | Role::Note) => {
            last.add(SerifBold, &result)
        }
        _ => writer.blocks.push(Block::Text(Paragraph::of(Role::MainLine, SerifBold, &result))),
    }
    writer.blocks
}

/// One paragraph, with all variations in brackets.
pub fn solution<G: Printable>(problem: &Problem<'_, G>) -> Paragraph {
    let visits = problem.record.in_reading_order();
    let place_of = |node: Option<NodeId>| {
        let wanted = node.map(Visit::Node);
        visits.iter().position(|&visit| Some(visit) == wanted).unwrap_or(visits.len())
    };
    let first = place_of(problem.line().next());
    let end = place_of(problem.end);
    let mut writer = Writer::<G>::new(problem.record, problem.position.clone(), Manner::Solution);
    writer.write(&visits[first..end]);
    writer.paragraph
}

fn wants_diagram<G: Printable>(node: &Node<G::Move>) -> bool {
    G::has_diagram_mark(node) || !node.drawing.is_empty() || node.note.contains(DIAGRAM_SIGN)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Book,
    Solution,
}

/// Where one line has got to.
struct Place<P> {
    position: P,
    /// The position before its latest move that has alternatives.
    fork: Option<P>,
}

struct Writer<'a, G: Printable> {
    record: &'a Record<G::Move>,
    manner: Manner,
    /// Bold sets the main line off from the notes, and would only tire in a game that has none.
    main_face: Typeface,
    place: Place<G::Position>,
    /// Those of the lines from which the present one branches.
    outer_places: Vec<Place<G::Position>>,
    blocks: Vec<Block>,
    paragraph: Paragraph,
    /// Whether anything stands between the last move and the next.
    is_interrupted: bool,
}

impl<'a, G: Printable> Writer<'a, G> {
    fn new(record: &'a Record<G::Move>, position: G::Position, manner: Manner) -> Self {
        let has_comments = record.onwards(ROOT).any(|id| {
            record[id].children().len() > 1 || !without_commands(&record[id].note).trim().is_empty()
        });
        let role = if manner == Manner::Book { Role::MainLine } else { Role::Solution };
        Self {
            record,
            manner,
            main_face: if has_comments { SerifBold } else { Serif },
            place: Place { position, fork: None },
            outer_places: Vec::new(),
            blocks: Vec::new(),
            paragraph: Paragraph::new(role),
            is_interrupted: true,
        }
    }

    fn write(&mut self, visits: &[Visit]) {
        for &visit in visits {
            match visit {
                Visit::Node(id) => self.add_node(id),
                Visit::Open => self.open_variation(),
                Visit::Close => self.close_variation(),
            }
        }
    }

    fn depth(&self) -> usize {
        self.outer_places.len()
    }

    fn is_in_brackets(&self) -> bool {
        self.manner == Manner::Solution || self.depth() > MOST_INDENTS
    }

    fn end_paragraph(&mut self) {
        let role = match self.depth() {
            0 => Role::MainLine,
            depth => Role::Variation { depth: depth.min(MOST_INDENTS) },
        };
        let ended = std::mem::replace(&mut self.paragraph, Paragraph::new(role));
        if !ended.is_empty() {
            self.blocks.push(Block::Text(ended));
        }
        self.is_interrupted = true;
    }

    fn open_variation(&mut self) {
        let position = self.place.fork.clone().expect("a variation follows the move it replaces");
        let outer = std::mem::replace(&mut self.place, Place { position, fork: None });
        self.outer_places.push(outer);
        self.is_interrupted = true;
        if self.is_in_brackets() {
            self.paragraph.open_bracket();
        } else {
            self.end_paragraph();
        }
    }

    fn close_variation(&mut self) {
        let was_in_brackets = self.is_in_brackets();
        self.place = self.outer_places.pop().expect("a variation was opened");
        self.is_interrupted = true;
        if was_in_brackets {
            self.paragraph.close_bracket();
        } else {
            self.end_paragraph();
        }
    }

    fn add_node(&mut self, id: NodeId) {
        let node = &self.record[id];
        let siblings = self.record[node.parent()].children();
        if siblings.len() > 1 && siblings[0] == id {
            self.place.fork = Some(self.place.position.clone());
        }
        self.add_introduction(id);
        let caption = self.add_move(node);
        // A line of Go may go on after the game has ended. Its moves can still be spelled.
        self.place.position.enter(node).ok();
        if self.manner == Manner::Book && (node.step.is_none() || wants_diagram::<G>(node)) {
            self.add_diagram(id, caption);
        }
        self.add_note(&node.note);
    }

    /// What stands before the first move of a variation.
    fn add_introduction(&mut self, id: NodeId) {
        let node = &self.record[id];
        let siblings = self.record[node.parent()].children();
        // One alternative alone needs no letter.
        if siblings.len() > 2
            && siblings[0] != id
            && !self.is_in_brackets()
            && let Some((letter, _)) = ('a'..='z').zip(&siblings[1..]).find(|(_, own)| **own == id)
        {
            self.paragraph.add(SerifBold, &format!("{letter})"));
        }
        if node.source == Source::Engine {
            self.paragraph.add(SerifItalic, &tr!("print-engine"));
        }
        if let Some(words) = node.properties.get(FOREWORD) {
            self.add_note(words);
        }
    }

    /// Returns the move with its number.
    fn add_move(&mut self, node: &Node<G::Move>) -> Option<String> {
        let (side, played) = node.step.as_ref()?;
        let opener = self.place.position.opener();
        let is_reply = G::NUMBERS_PAIRS && *side != opener;
        let text = self.place.position.spell(played) + &node.signs();
        let number = G::move_number(node, opener);
        let numbered = format!("{number}{}{NARROW_SPACE}{text}", if is_reply { "…" } else { "." });
        let shown = if is_reply && !self.is_interrupted { &text } else { &numbered };
        let typeface = if self.depth() == 0 { self.main_face } else { Serif };
        self.paragraph.add_unbroken(typeface, shown);
        self.is_interrupted = false;
        Some(numbered)
    }

    /// A diagram may float away from its move, so the caption names that.
    fn add_diagram(&mut self, id: NodeId, played: Option<String>) {
        self.end_paragraph();
        let position = &self.place.position;
        let (caption, anchor) = match played {
            Some(played) => (tr!("print-after", played), Anchor::Floating),
            None => (tr!("match-to-move", side = position.mover()), Anchor::Fixed),
        };
        self.blocks.push(Block::Illustration(Illustration {
            diagram: G::printed_diagram(self.record, id, position),
            width: if self.depth() == 0 { DIAGRAM_WIDTH } else { VARIATION_DIAGRAM_WIDTH },
            captions: vec![Paragraph::of(Role::Caption, SerifItalic, &caption)],
            anchor,
        }));
    }

    fn add_note(&mut self, note: &str) {
        let paragraphs = note_paragraphs(note);
        if paragraphs.is_empty() {
            return;
        }
        if self.manner == Manner::Book && self.depth() == 0 {
            self.end_paragraph();
            self.blocks.extend(paragraphs.into_iter().map(Block::Text));
        } else {
            self.paragraph.add_note(SerifItalic, note);
            self.is_interrupted = true;
        }
    }
}
