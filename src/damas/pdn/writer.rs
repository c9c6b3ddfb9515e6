//! Writes a record, and a blank line after it.

use super::commands::with_commands;
use super::lexer::usual_result;
use super::note::to_comment;
use super::tags::{FEN, GAME_TYPE, USUAL_NAMES, game_type, rules_of, spelled, start_of};
use crate::damas::rules::Route;
use crate::record::{FOREWORD, GLYPH, ROOT, Record, Visit};
use std::fmt::{self, Display, Write};

const LINE_LENGTH: usize = 79;

/// Captures are short, unless that is ambiguous.
pub fn write_whole(record: &Record<Route>) -> String {
    write(record, true)
}

/// Only the tags and the moves of the main line, with full capture paths.
pub fn write_main_line(record: &Record<Route>) -> String {
    write(record, false)
}

fn write(record: &Record<Route>, is_whole: bool) -> String {
    let start = start_of(record);
    let rules = start.rules();
    let opener = start.rules().set().first;
    let result = record
        .tags()
        .get("Result")
        .and_then(|text| usual_result(text.trim()))
        .map_or("*", |usual| spelled(usual, rules));
    let mut page = Page::after(tags(record, result, is_whole));
    let visits = if is_whole {
        record.in_reading_order()
    } else {
        record.onwards(ROOT).skip(1).map(Visit::Node).collect()
    };
    let first = usize::from(start.side() != opener);
    if is_whole {
        page.comment(&with_commands(&record[ROOT], rules));
    }
    let mut needs_number = true;
    for visit in visits {
        let node = match visit {
            Visit::Node(id) => &record[id],
            Visit::Open => {
                needs_number = true;
                page.opens = true;
                continue;
            }
            Visit::Close => {
                needs_number = false;
                page.text.push(')');
                continue;
            }
        };
        for text in node.properties.all(FOREWORD) {
            page.comment(text);
        }
        let number = (node.moves() + first).div_ceil(2);
        let mark = if is_whole { &node.mark } else { "" };
        match &node.step {
            Some((side, route)) => {
                let short = route.short();
                let route: &dyn Display = if is_whole { &short } else { route };
                if *side == opener {
                    page.word(format_args!("{number}. {route}{mark}"));
                } else if needs_number {
                    page.word(format_args!("{number}... {route}{mark}"));
                } else {
                    page.word(format_args!("{route}{mark}"));
                }
            }
            None => {
                let fen = node.properties.get(FEN).unwrap_or_default();
                page.word(format_args!("/FEN \"{fen}\"/"));
            }
        }
        if is_whole {
            for number in node.properties.all(GLYPH) {
                page.word(format_args!("${number}"));
            }
            page.comment(&with_commands(node, rules));
        }
        // White's move after a note gets no number, since some readers take that for another move.
        needs_number = node.step.is_none();
    }
    page.word(format_args!("{result}"));
    page.text + "\n\n"
}

fn tags(record: &Record<Route>, result: &str, is_whole: bool) -> String {
    let mut tags = record.tags().clone();
    if !is_whole || result != "*" || tags.get("Result").is_none() {
        tags.set("Result", result);
    }
    // Other programs take a game without it for 10x10. A long form must say how we write squares.
    let rules = rules_of(&tags);
    match tags.get(GAME_TYPE).map(|kind| kind.replace(' ', "").to_ascii_uppercase()) {
        Some(kind) if rules.set().game_type.starts_with(&kind) => {}
        Some(_) => tags.set(GAME_TYPE, rules.set().game_type),
        None => tags.set(GAME_TYPE, game_type(rules)),
    }
    tags.0.sort_by_key(|(name, _)| {
        USUAL_NAMES.iter().position(|usual| usual == name).unwrap_or(usize::MAX)
    });
    let line = |(name, value): &(String, String)| {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        format!("[{name} \"{value}\"]\n")
    };
    tags.0.iter().map(line).collect()
}

struct Page {
    text: String,
    column: usize,
    /// Whether the next word begins a variation.
    opens: bool,
    /// Each word is spelled here first. A record is written at every key, and may have 20,000.
    word: String,
}

impl Page {
    fn after(tags: String) -> Self {
        Self { text: tags, column: LINE_LENGTH, opens: false, word: String::new() }
    }

    fn word(&mut self, word: fmt::Arguments<'_>) {
        self.word.clear();
        self.word.write_fmt(word).expect("memory can be written");
        let opening = if self.opens { "(" } else { "" };
        self.opens = false;
        let length = opening.len() + self.word.len();
        if self.column + length < LINE_LENGTH {
            self.text.push(' ');
            self.column += 1 + length;
        } else {
            self.text.push('\n');
            self.column = length;
        }
        self.text += opening;
        self.text += &self.word;
    }

    fn comment(&mut self, note: &str) {
        let note = note.trim();
        if !note.is_empty() {
            self.word(format_args!("{{{}}}", to_comment(note)));
        }
    }
}
