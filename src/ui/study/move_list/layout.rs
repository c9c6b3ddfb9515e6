//! Breaks one block of the move list into rows.

use super::blocks::{Block, Content, mover, paragraphs};
use crate::gfx::Font;
use crate::messages::excerpt;
use crate::record::{FOREWORD, Node, NodeId, Record, Source};
use crate::session::Playable;
use crate::ui::study::printing::DIAGRAM_MARK;
use crate::ui::{Presented, Style, Ui};

/// Deeper variations are not indented further.
pub const MOST_INDENTS: usize = 5;
pub const INDENT: i32 = 9;
/// At either end of a row's text.
pub const MARGIN: i32 = 7;
/// At either end of a move in a run.
pub const PADDING: i32 = 4;
pub const NOTE_STYLE: Style = Style::Small;

pub enum Row {
    /// The text of each column, and its node.
    Pair([(String, Option<NodeId>); 2]),
    Run(Vec<Word>),
    /// A line of a node's note, in the font that has its paragraph's direction.
    Note(NodeId, String, Font),
}

pub struct Word {
    pub node: NodeId,
    pub text: String,
    pub width: i32,
    pub kind: WordKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordKind {
    Move,
    EngineLabel,
}

pub struct Layout<'a, G: Presented> {
    pub record: &'a Record<G::Move>,
    pub position: &'a G::Position,
    /// Of a row that is not indented.
    pub width: i32,
}

impl<G: Presented> Layout<'_, G> {
    /// At least one.
    pub fn rows(&self, ui: &Ui<'_>, block: &Block, nodes: &[NodeId]) -> Vec<Row> {
        let width = self.width - ui.px(INDENT) * block.depth.min(MOST_INDENTS) as i32;
        match block.content {
            Content::Pair(ref range) => vec![self.pair(&nodes[range.clone()])],
            Content::Run(ref range) => self.run(ui, &nodes[range.clone()], width),
            Content::Note(id) => note(ui, id, &self.record[id].note, width),
            Content::Foreword(id) => {
                note(ui, id, self.record[id].properties.get(FOREWORD).unwrap_or_default(), width)
            }
        }
    }

    fn pair(&self, nodes: &[NodeId]) -> Row {
        let opener = self.position.opener();
        let mut cells = [(String::new(), None), (String::new(), None)];
        for &id in nodes {
            let node = &self.record[id];
            let is_reply = mover(node) == Some(opener.other());
            cells[usize::from(is_reply)] = (self.label(node, false), Some(id));
            if is_reply && nodes.len() == 1 && G::NUMBERS_PAIRS {
                cells[0].0 = format!("{}. …", G::move_number(node, opener));
            }
        }
        Row::Pair(cells)
    }

    fn run(&self, ui: &Ui<'_>, nodes: &[NodeId], width: i32) -> Vec<Row> {
        let mut words = Vec::new();
        for (index, &node) in nodes.iter().enumerate() {
            let mut add = |kind: WordKind, text: String| {
                let needed = ui.text_width(Style::Body, &text) + 2 * ui.px(PADDING);
                words.push(Word { node, text, width: needed.min(width), kind });
            };
            if self.record[node].source == Source::Engine {
                add(WordKind::EngineLabel, tr!("study-engine-line"));
            }
            add(WordKind::Move, self.label(&self.record[node], index == 0));
        }
        let mut rows = Vec::new();
        let mut row = Vec::new();
        let mut used = 0;
        for word in words {
            if used + word.width > width && !row.is_empty() {
                rows.push(Row::Run(std::mem::take(&mut row)));
                used = 0;
            }
            used += word.width;
            row.push(word);
        }
        rows.push(Row::Run(row));
        rows
    }

    fn label(&self, node: &Node<G::Move>, begins_run: bool) -> String {
        let Some((side, played)) = &node.step else { return tr!("study-set-up") };
        let opener = self.position.opener();
        let played = self.position.spell(played);
        let mut signs = excerpt(&node.signs());
        if G::has_diagram_mark(node) {
            signs.extend([" ", DIAGRAM_MARK]);
        }
        let number = G::move_number(node, opener);
        if *side == opener || !G::NUMBERS_PAIRS {
            format!("{number}. {played}{signs}")
        } else if begins_run {
            format!("{number}… {played}{signs}")
        } else {
            format!("{played}{signs}")
        }
    }
}

fn note(ui: &Ui<'_>, node: NodeId, text: &str, width: i32) -> Vec<Row> {
    let font = ui.theme.font(NOTE_STYLE);
    let mut rows = Vec::new();
    for paragraph in paragraphs(text) {
        let font = font.for_paragraph(&paragraph);
        for line in font.wrap(&paragraph, width - 2 * ui.px(MARGIN)) {
            rows.push(Row::Note(node, line.to_owned(), font.clone()));
        }
    }
    if rows.is_empty() {
        rows.push(Row::Note(node, String::new(), font));
    }
    rows
}

impl Row {
    pub fn has_move(&self, node: NodeId) -> bool {
        match self {
            Self::Pair(cells) => cells.iter().any(|&(_, id)| id == Some(node)),
            Self::Run(words) => words.iter().any(|word| word.node == node),
            Self::Note(..) => false,
        }
    }
}
