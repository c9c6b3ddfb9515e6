//! The commands in comments that hold a node's drawing, as lidraughts writes them, and a review's work.

use crate::damas::rules::{Rules, Square};
use crate::record::{BoardMark, Figure, Node, Pen, Place, Source};
use std::borrow::Cow;

const OPENING: &str = "[%";
/// With a word joiner, so that a command which was typed into a note stays text.
const DISGUISED_OPENING: &str = "[\u{2060}%";
const CIRCLES: &str = "csl";
const ARROWS: &str = "cal";
const ENGINES_LINE: &str = "engine line";
const ENGINES_MARK: &str = "engine mark";
const PENS: [(char, Pen); 4] =
    [('G', Pen::Green), ('R', Pen::Red), ('B', Pen::Blue), ('Y', Pen::Yellow)];

enum Command {
    Marks(Vec<BoardMark>),
    EnginesLine,
    EnginesMark,
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        let (row, column) = square.cell();
        Self { row: row as usize, column: column as usize }
    }
}

/// Moves the commands that we know out of the node's note. Any other stays there.
pub fn take_commands<M>(node: &mut Node<M>, rules: Rules) {
    if !node.note.contains('%') {
        return;
    }
    let note = std::mem::take(&mut node.note);
    let mut parts = note.split(OPENING);
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some((command, rest)) = read_command(part, rules) else {
            words.extend([OPENING, part]);
            continue;
        };
        match command {
            Command::Marks(marks) => node.drawing.0.extend(marks),
            Command::EnginesLine => node.source = Source::Engine,
            Command::EnginesMark => node.mark_source = Source::Engine,
        }
        words += if words.ends_with(' ') { rest.trim_start_matches(' ') } else { rest };
    }
    node.note = words.trim().replace(DISGUISED_OPENING, OPENING);
}

/// The node's note, and its commands after it.
pub fn with_commands<M>(node: &Node<M>, rules: Rules) -> Cow<'_, str> {
    let is_authors = node.source == Source::Author && node.mark_source == Source::Author;
    if is_authors && node.drawing.is_empty() && !node.note.contains('%') {
        return Cow::Borrowed(&node.note);
    }
    let mut parts = node.note.trim_end().split(OPENING);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let would_be_taken = read_command(part, rules).is_some();
        text.extend([if would_be_taken { DISGUISED_OPENING } else { OPENING }, part]);
    }
    text.push(' ');
    for name in [CIRCLES, ARROWS] {
        let own = node.drawing.0.iter().filter(|mark| command_of(mark) == name);
        let items: Vec<String> = own.filter_map(|mark| write_mark(mark, rules)).collect();
        if !items.is_empty() {
            text += &format!("{OPENING}{name} {}]", items.join(","));
        }
    }
    for (source, command) in [(node.source, ENGINES_LINE), (node.mark_source, ENGINES_MARK)] {
        if source == Source::Engine {
            text.extend([OPENING, command, "]"]);
        }
    }
    Cow::Owned(text)
}

/// `text` follows a command's opening. Also gives what follows the command.
fn read_command(text: &str, rules: Rules) -> Option<(Command, &str)> {
    let (inside, rest) = text.split_once(']')?;
    let command = match inside {
        ENGINES_LINE => Command::EnginesLine,
        ENGINES_MARK => Command::EnginesMark,
        _ => {
            let (name, items) = inside.split_once(char::is_whitespace)?;
            let mut marks = Vec::new();
            for item in items.split(',') {
                let mark = read_mark(item.trim(), rules)?;
                if command_of(&mark) != name {
                    return None;
                }
                marks.push(mark);
            }
            Command::Marks(marks)
        }
    };
    Some((command, rest))
}

fn command_of(mark: &BoardMark) -> &'static str {
    if mark.figure.end().is_some() { ARROWS } else { CIRCLES }
}

/// A pen's letter and one square or two, each of two characters, as in `G05` and `R3228`.
fn read_mark(item: &str, rules: Rules) -> Option<BoardMark> {
    let &(_, pen) = PENS.iter().find(|&&(letter, _)| item.starts_with(letter))?;
    let (first, second) = item[1..].split_at_checked(2)?;
    let place = Place::from(rules.named(first)?);
    let figure = match second.len() {
        0 => Figure::Circle,
        2 => Figure::ArrowTo(rules.named(second)?.into()),
        _ => return None,
    };
    Some(BoardMark { place, figure, pen })
}

fn write_mark(mark: &BoardMark, rules: Rules) -> Option<String> {
    let (letter, _) = PENS.iter().find(|&&(_, pen)| pen == mark.pen)?;
    let mut item = letter.to_string();
    for place in [Some(mark.place), mark.figure.end()].into_iter().flatten() {
        let square = rules.at((place.row as i32, place.column as i32))?;
        item += &format!("{:02}", square.number());
    }
    Some(item)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Properties;

    fn read(comment: &str, rules: Rules) -> Node<()> {
        let mut node = Node::new(None, Properties::default());
        node.add_to_note(comment);
        take_commands(&mut node, rules);
        node
    }

    #[test]
    fn circles_and_arrows_leave_the_note_and_are_written_after_it() {
        let rules = Rules::International;
        let node = read("A [%cal R3228,\n B0611] shot [%clk 0:01:00] [%csl G05]", rules);
        assert_eq!(node.note, "A shot [%clk 0:01:00]");
        assert_eq!(node.drawing.0[2].place, Place { row: 0, column: 9 });
        let written = with_commands(&node, rules);
        assert_eq!(written, "A shot [%clk 0:01:00] [%csl G05][%cal R3228,B0611]");
        let lettered = read("[%cal Gc3d4]", Rules::Russian);
        assert_eq!(with_commands(&lettered, Rules::Russian).trim(), "[%cal G2218]");
    }

    #[test]
    fn a_faulty_command_and_a_typed_one_stay_text() {
        for text in ["[%csl G33]", "[%csl Gé]", "[%cal G11]", "[%csl ]", "[%csl G01", "[%csl X01]"]
        {
            let node = read(text, Rules::English);
            assert_eq!(node.note, text);
            assert_eq!(with_commands(&node, Rules::English).trim(), text);
        }
        let mut typed = read("", Rules::English);
        typed.note = "Write [%csl G01] or [%engine line].".to_owned();
        assert_eq!(read(&with_commands(&typed, Rules::English), Rules::English), typed);
    }
}
