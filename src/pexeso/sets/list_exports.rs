//! What Anki's and Quizlet's text exports have beyond a plain table, and the numbers of a typed list.

use crate::files::table::Row;
use std::borrow::Cow;
use std::collections::HashSet;

const ANKI_SETTINGS: [&str; 7] =
    ["separator", "html", "tags", "columns", "notetype", "deck", "if matches"];
/// Tags that start a new line.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "tr", "hr"];
const BULLETS: [&str; 4] = ["- ", "* ", "• ", "– "];

/// What the `#` lines on top of Anki's export say.
#[derive(Default)]
pub struct AnkiHead {
    /// How many rows they are.
    pub rows: usize,
    pub has_html: bool,
    /// Those of tags, decks and the like, from 0.
    pub columns: Vec<usize>,
}

impl AnkiHead {
    pub fn of(rows: &[Row]) -> Self {
        let mut head = Self::default();
        let mut stated_html = None;
        for row in rows {
            let line = row.cells.join(":").to_lowercase();
            let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
            else {
                break;
            };
            if key.ends_with(" column") {
                let number: usize = value.trim().parse().unwrap_or(0);
                head.columns.extend(number.checked_sub(1));
            } else if key == "html" {
                stated_html = Some(value.trim() == "true");
            } else if !ANKI_SETTINGS.contains(&key) {
                break;
            }
            head.rows += 1;
        }
        // Older exports have no such lines.
        let mut cells = rows.iter().flat_map(|row| &row.cells);
        head.has_html = stated_html.unwrap_or_else(|| cells.any(|cell| is_marked_up(cell)));
        head
    }
}

/// A tag that stands alone is a word, as in a list that teaches HTML.
fn is_marked_up(cell: &str) -> bool {
    let is_within = |mark: &str| cell.contains(mark) && cell.len() > mark.len() + 1;
    ["&nbsp;", "<br>", "<br />", "</div>", "</span>", "<img src="].into_iter().any(is_within)
}

/// The words of a cell of HTML. One that has only a picture or a sound gives the name of its file.
pub fn without_html(cell: &str) -> String {
    let mut words = String::new();
    let mut file = None;
    let mut rest = cell;
    while let Some((before, after)) = rest.split_once('<') {
        words.push_str(before);
        let is_tag =
            after.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '/');
        if !is_tag {
            words.push('<');
            rest = after;
            continue;
        }
        let (tag, after) = after.split_once('>').unwrap_or((after, ""));
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        if BREAKS.contains(&name.to_ascii_lowercase().as_str()) {
            words.push(' ');
        }
        if let Some((_, source)) = tag.split_once("src=") {
            file = source.split(['"', '\'']).find(|part| !part.is_empty());
        }
        rest = after;
    }
    words.push_str(rest);
    let words = words.replace("&nbsp;", " ");
    let words = if words.trim().is_empty() { file.unwrap_or_default() } else { &words };
    quick_xml::escape::unescape(words).map_or_else(|_| words.to_owned(), Cow::into_owned)
}

/// A cell that has only Anki's `[sound:bark.mp3]` gives the name of that file.
pub fn without_sound(cell: &str) -> String {
    let Some((before, rest)) = cell.split_once("[sound:") else { return cell.to_owned() };
    let (file, _) = rest.split_once(']').unwrap_or((rest, ""));
    let (_, after) = rest.rsplit_once(']').unwrap_or_default();
    let words = format!("{before} {after}");
    if words.trim().is_empty() { file.to_owned() } else { words }
}

/// Quizlet can export a whole set as one line, with a semicolon after each card.
pub fn with_a_line_for_each_card(text: &str) -> Cow<'_, str> {
    let line = text.trim();
    let cards = line.split_terminator(';');
    let all_have = |sign: &str| cards.clone().all(|card| card.contains(sign));
    let is_export = match cards.clone().count() {
        0 | 1 => false,
        // Such as `1,5 l;1,5 dm³`.
        2 => all_have("\t"),
        _ => ["\t", ",", "-", "=", ":"].iter().any(|sign| {
            2 * cards.clone().filter(|card| card.contains(sign)).count() > cards.clone().count()
        }),
    };
    if is_export && !line.contains(['\n', '\r']) {
        line.replace(';', "\n").into()
    } else {
        text.into()
    }
}

/// Whether the first cells of a list's rows begin with numbers that count them, or with bullets.
pub fn are_marked(cells: &[&str]) -> bool {
    let marks: Vec<Mark> = cells.iter().filter_map(|cell| Some(mark_of(cell)?.0)).collect();
    let follows = |pair: &&[Mark]| match **pair {
        [Mark::Number(one), Mark::Number(next)] => next == one + 1,
        [Mark::Bullet, Mark::Bullet] => true,
        _ => false,
    };
    let steps = marks.windows(2).filter(follows).count();
    // In `1. case` and `2. case`, the numbers are all that tells the cards apart.
    let different: HashSet<&str> = cells.iter().map(|cell| without_mark(cell)).collect();
    steps > 0 && 2 * (steps + 1) > cells.len() && 2 * different.len() > cells.len()
}

pub fn without_mark(cell: &str) -> &str {
    mark_of(cell).map_or(cell, |(_, words)| words)
}

#[derive(Clone, Copy)]
enum Mark {
    Number(u32),
    Bullet,
}

/// With the words that follow it.
fn mark_of(cell: &str) -> Option<(Mark, &str)> {
    if let Some(words) = BULLETS.iter().find_map(|bullet| cell.strip_prefix(bullet)) {
        return Some((Mark::Bullet, words));
    }
    let (digits, words) = cell.trim_start_matches('(').split_once(['.', ')'])?;
    let number: u16 = digits.parse().ok()?;
    if words.is_empty() || words.starts_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    Some((Mark::Number(number.into()), words.trim_start()))
}
