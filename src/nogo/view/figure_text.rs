//! A record as a Go book tells it. The main line is cut into figures. Each is followed by the notes
//! on its moves, and then by a diagram for each variation.

use super::figure::{Figure, PITCH, Window};
use crate::collection::Detail;
use crate::gfx::Typeface::{Serif, SerifBold, SerifItalic};
use crate::messages::Choice;
use crate::nogo::rules::{Game, Komi, Move, Rules, Spot};
use crate::nogo::sgf;
use crate::print::{Anchor, Block, Illustration, Paragraph, Role, note_paragraphs};
use crate::record::{Node, NodeId, ROOT, Record, Source};

/// SGF's property for the node with which a new figure begins.
pub const FIGURE_MARK: &str = "FG";
const MOST_MOVES_IN_A_FIGURE: usize = 50;
/// The distance between two lines on paper, where the column is wide enough.
const FIGURE_PITCH: i32 = 62;
const VARIATION_PITCH: i32 = 50;

/// The part of a line that has yet to be shown.
struct Remainder {
    first: NodeId,
    /// The position before that node.
    game: Game,
    /// There is none for the main line.
    variation: Option<Variation>,
}

#[derive(Clone)]
struct Variation {
    /// The moves before it. Its own count from 1.
    earlier_moves: usize,
    /// What its caption says of where it begins.
    origin: String,
}

struct Chapter<'a> {
    record: &'a Record<Move>,
    /// What the figures show of the board.
    window: Window,
    blocks: Vec<Block>,
    figures: usize,
    diagrams: usize,
    /// A stack, since variations may nest too deeply for recursion.
    waiting: Vec<Remainder>,
}

pub fn chapter(record: &Record<Move>, start: Game) -> Vec<Block> {
    let board = start.board();
    let is_local = board.stones().len() > 0 && record.tags().get("HA").is_none();
    let has_later_set_up = record.onwards(ROOT).skip(1).any(|id| sgf::has_set_up(&record[id]));
    let window = if is_local && !has_later_set_up {
        Window::of(record, board)
    } else {
        Window::whole(board)
    };
    // Any game of Go is shown to its end, whatever it captures.
    let game = start.under(Rules::Counted(Komi::default()));
    let mut chapter = Chapter {
        record,
        window,
        blocks: note_paragraphs(&record[ROOT].note).into_iter().map(Block::Text).collect(),
        figures: 0,
        diagrams: 0,
        waiting: vec![Remainder { first: ROOT, game, variation: None }],
    };
    while let Some(remainder) = chapter.waiting.pop() {
        chapter.add_figure(remainder);
    }
    chapter.blocks
}

impl Chapter<'_> {
    fn add_figure(&mut self, remainder: Remainder) {
        let record = self.record;
        let variation = remainder.variation.clone();
        let earlier_moves = variation.as_ref().map_or(0, |variation| variation.earlier_moves);
        let name = self.next_name(variation.is_some());
        let Stretch { figure, nodes, numbers, branches, game, next } =
            Stretch::take(record, remainder, earlier_moves, &name);

        let drawing = &record[nodes[nodes.len() - 1]].drawing;
        let is_a_detail = variation.is_some() && self.window.is_whole(game.board());
        let window = if is_a_detail { figure.scene(drawing) } else { self.window.clone() };
        let diagram = figure.draw(window, drawing);
        let pitch = if variation.is_some() { VARIATION_PITCH } else { FIGURE_PITCH };
        let width = diagram.size().width * pitch / PITCH;
        let caption = caption(&name, &numbers, variation.as_ref(), &record[nodes[0]]);
        let captions = vec![caption, footnotes(&figure)];
        let illustration = Illustration { diagram, width, captions, anchor: Anchor::Fixed };
        self.blocks.push(Block::Illustration(illustration));
        for id in nodes.into_iter().filter(|&id| id != ROOT) {
            self.add_note(&record[id], earlier_moves);
        }

        if let Some(first) = next {
            let origin = tr!("print-go-continued", figure = name);
            let variation = variation.map(|_| Variation { earlier_moves, origin });
            self.waiting.push(Remainder { first, game, variation });
        } else if variation.is_none() {
            self.add_result();
        }
        self.waiting.extend(branches.into_iter().rev());
    }

    fn add_result(&mut self) {
        if let Some(result) = self.record.tags().get(sgf::DETAIL_TAGS[Detail::Result as usize]) {
            let words = format!("{}: {result}", Detail::Result.label());
            self.blocks.push(Block::Text(Paragraph::of(Role::MainLine, SerifBold, &words)));
        }
    }

    fn next_name(&mut self, is_variation: bool) -> String {
        if is_variation {
            self.diagrams += 1;
            tr!("print-go-diagram", number = self.diagrams)
        } else {
            self.figures += 1;
            tr!("print-go-figure", number = self.figures)
        }
    }

    fn add_note(&mut self, node: &Node<Move>, earlier_moves: usize) {
        let mut paragraphs = note_paragraphs(&node.note);
        if paragraphs.is_empty() && !node.mark.is_empty() {
            paragraphs.push(Paragraph::new(Role::Note));
        }
        if let Some((side, _)) = node.step
            && let Some(first) = paragraphs.first_mut()
        {
            let played = tr!("print-go-move", side, number = node.moves() - earlier_moves);
            let ending = if node.mark.is_empty() { ":" } else { &node.mark };
            first.lead_with(SerifBold, &format!("{played}{ending}"));
        }
        self.blocks.extend(paragraphs.into_iter().map(Block::Text));
    }
}

/// As much of a line as one figure shows.
struct Stretch {
    figure: Figure,
    /// There is at least one.
    nodes: Vec<NodeId>,
    numbers: Vec<usize>,
    branches: Vec<Remainder>,
    /// The position after it, and the node with which the line goes on.
    game: Game,
    next: Option<NodeId>,
}

impl Stretch {
    /// The branches refer to the figure by its `name`.
    fn take(record: &Record<Move>, line: Remainder, earlier_moves: usize, name: &str) -> Self {
        let mut stretch = Self {
            figure: Figure::new(line.game.board()),
            nodes: Vec::new(),
            numbers: Vec::new(),
            branches: Vec::new(),
            game: line.game,
            next: None,
        };
        for id in record.onwards(line.first) {
            let node = &record[id];
            if stretch.ends_before(node, record) {
                stretch.next = Some(id);
                break;
            }
            let parent = &record[node.parent()];
            if id != ROOT && parent.children()[0] == id {
                let number = parent.moves() + 1 - earlier_moves;
                for &first in &parent.children()[1..] {
                    let origin = tr!("print-go-instead", number, figure = name);
                    let variation = Some(Variation { earlier_moves: parent.moves(), origin });
                    stretch.branches.push(Remainder {
                        first,
                        game: stretch.game.clone(),
                        variation,
                    });
                }
            }
            if id != ROOT {
                stretch.play(node, node.moves() - earlier_moves);
            }
            stretch.nodes.push(id);
        }
        stretch
    }

    fn ends_before(&self, node: &Node<Move>, record: &Record<Move>) -> bool {
        let Some(&last) = self.nodes.last() else { return false };
        let is_full = self.numbers.len() == MOST_MOVES_IN_A_FIGURE && node.step.is_some();
        let is_blank = self.numbers.is_empty() && self.game.board().stones().len() == 0;
        is_full
            || needs_own_picture(&record[last])
            || (!is_blank && begins_figure(node, &self.figure))
    }

    fn play(&mut self, node: &Node<Move>, number: usize) {
        // A move that cannot be played leaves the board as it is, and the figure still names it.
        _ = sgf::enter(&mut self.game, node);
        if sgf::has_set_up(node) {
            let played = node.step.and_then(|(_, Move(spot))| spot);
            self.figure = Figure::new(&self.game.board().without(played.as_slice()));
        }
        if let Some((side, played)) = node.step {
            self.figure.add(number, side, played);
            self.numbers.push(number);
        }
    }
}

/// Whether anything is drawn there. Servers put a ring on each move, which its number replaces.
fn needs_own_picture(node: &Node<Move>) -> bool {
    let own = node.step.and_then(|(_, Move(spot))| spot);
    node.drawing
        .0
        .iter()
        .any(|mark| Some(Spot::from(mark.place)) != own || mark.figure.end().is_some())
}

/// A stone has no room for both a number and a sign.
fn begins_figure(node: &Node<Move>, present: &Figure) -> bool {
    node.properties.index(FIGURE_MARK).is_some()
        || sgf::has_set_up(node)
        || node.drawing.0.iter().any(|mark| present.has_number_on(Spot::from(mark.place)))
}

fn caption(
    name: &str,
    numbers: &[usize],
    variation: Option<&Variation>,
    first: &Node<Move>,
) -> Paragraph {
    let mut caption = Paragraph::of(Role::Caption, SerifBold, name);
    match (variation, numbers) {
        (Some(variation), _) => {
            if first.source == Source::Engine {
                caption.add(SerifItalic, &tr!("print-engine"));
            }
            caption.add(SerifItalic, &variation.origin);
        }
        (None, []) => {}
        (None, [only]) => caption.add(Serif, &format!("({only})")),
        (None, [first, .., last]) => caption.add(Serif, &format!("({first}–{last})")),
    }
    caption
}

fn footnotes(figure: &Figure) -> Paragraph {
    let mut paragraph = Paragraph::new(Role::Caption);
    for (index, footnote) in figure.footnotes.iter().enumerate() {
        let comma = if index + 1 < figure.footnotes.len() { "," } else { "" };
        paragraph.add_unbroken(SerifItalic, &format!("{footnote}{comma}"));
    }
    paragraph
}
