//! Smart Game Format. Only the main line is read, which ends at the first closing parenthesis, so
//! no nesting can be too deep. The `sgf-parse` crate would not name the line of a fault.

use super::Player;
use super::rules::{Board, Game, Spot, Stone};
use crate::files::Fault;
use crate::messages::{Cause, Choice, excerpt};
use std::ops::Range;

const MAX_NAME_LENGTH: usize = 8;
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// What is written for each `Player`, and by which it is known again.
const NAMES: [&str; 3] = ["Human", "Computer", "The original's computer"];
const USUAL_SIDE: usize = 19;
/// For moves, set-up stones and the like. The largest board has 2,704 points.
const MAX_VALUES: usize = 10_000;

errors! {
    pub enum SgfError {
        "sgf-no-game" => NoGame,
        "sgf-not-go" => NotGo,
        "sgf-open-value" => OpenValue,
        "sgf-open-game" => OpenGame,
        "sgf-too-long"(limit = MAX_VALUES) => TooLong,
        "sgf-bad-size" => BadSize { size: String },
        "sgf-bad-point" => BadPoint { text: String },
        "sgf-pass" => Pass,
        "sgf-out-of-turn" => OutOfTurn { side: Stone },
        "sgf-in-value" => InValue { name: String, text: String, cause: Cause },
        "sgf-board-too-large" => BoardTooLarge,
    }
}

/// One value of a property.
struct Value<'a> {
    name: String,
    text: &'a str,
    line: usize,
}

pub struct Reading {
    pub game: Game,
    /// Known only from the names that `write` gives them.
    pub players: [Option<Player>; 2],
    /// Whether moves after the first capture were left out.
    pub is_cut: bool,
}

/// Where each game tree lies in `text`. One that is not closed takes the rest.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let mut end = 0;
    let next = || {
        let start = end + tree_start(&text[end..])?;
        let mut depth = 0;
        let closing = tokens(&text[start..]).find(|(_, token)| {
            depth += i32::from(*token == "(") - i32::from(*token == ")");
            depth == 0
        });
        end = closing.map_or(text.len(), |(offset, _)| start + offset + 1);
        Some(start..end)
    };
    std::iter::from_fn(next).collect()
}

fn tree_start(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(index, _)| index)
        .find(|&index| text[index + 1..].trim_start().starts_with(';'))
}

/// Names, values in their brackets, and single other letters, each with its offset.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, rest, mut is_escaped) = (end, &text[end..], false);
        let ends_value = |letter: char| {
            let ends = !is_escaped && letter == ']';
            is_escaped = !is_escaped && letter == '\\';
            ends
        };
        let length = match rest.chars().next()? {
            '[' => rest.find(ends_value).map(|last| last + 1),
            'A'..='Z' | 'a'..='z' => rest.find(|c: char| !c.is_ascii_alphabetic()),
            letter => Some(letter.len_utf8()),
        };
        end += length.unwrap_or(rest.len());
        Some((start, &text[start..end]))
    })
}

/// The players and the result, as the first node gives them.
pub fn summary(text: &str) -> String {
    let values = main_line(text, 1).unwrap_or_default();
    let find = |name: &str| values.iter().find(|value| value.name == name).map(|value| value.text);
    let details: String = ["RE", "EV", "DT"]
        .into_iter()
        .filter_map(find)
        .map(|detail| format!(",  {detail:.80}"))
        .collect();
    format!("{:.80} – {:.80}{details}", find("PB").unwrap_or("?"), find("PW").unwrap_or("?"))
}

/// Whether it holds anything that `read` and then `write` would lose.
pub fn has_notes(text: &str) -> bool {
    let is_written_back = |value: &Value<'_>| match value.name.as_str() {
        "GM" | "FF" | "CA" | "AP" | "SZ" | "PL" | "AB" | "AW" | "AE" => true,
        "B" | "W" => !matches!(value.text, "" | "tt"),
        "PB" | "PW" => NAMES.contains(&value.text),
        "RU" => value.text == "First capture",
        "RE" => {
            matches!(value.text, "B+" | "W+")
                && read(text, 1).is_ok_and(|reading| reading.game.winner().is_some())
        }
        _ => false,
    };
    tokens(text).filter(|&(_, token)| token == "(").count() > 1
        || !main_line(text, 1).is_ok_and(|values| values.iter().all(is_written_back))
}

/// `text` begins on this `line` of its file.
pub fn read(text: &str, line: usize) -> Result<Reading, Fault> {
    let values = main_line(text, line)?;
    let find = |name: &str| values.iter().find(|value| value.name == name);
    if let Some(kind) = find("GM").filter(|kind| kind.text != "1") {
        return Err(Fault::on_line(kind.line, SgfError::NotGo));
    }
    let mut board = find("SZ")
        .map_or(Board::new(USUAL_SIDE, USUAL_SIDE).map_err(Fault::new), |size| {
            empty_board(size.text).map_err(|cause| Fault::on_line(size.line, cause))
        })?;
    let (setup, moves) = values.split_at(
        values.iter().position(|value| mover(&value.name).is_some()).unwrap_or(values.len()),
    );

    let mut stones = vec![vec![None; board.width()]; board.height()];
    for value in setup.iter().filter(|value| is_setup(value)) {
        let (one, other) = value.text.split_once(':').unwrap_or((value.text, value.text));
        let (one, other) = (spot(one, &board, value.line)?, spot(other, &board, value.line)?);
        for row in &mut stones[one.row.min(other.row)..=one.row.max(other.row)] {
            row[one.column.min(other.column)..=one.column.max(other.column)]
                .fill(mover(&value.name[1..]));
        }
    }
    for (row, stones) in stones.into_iter().enumerate() {
        for (column, stone) in stones.into_iter().enumerate() {
            if let Some(stone) = stone {
                board.play(Spot { row, column }, stone);
            }
        }
    }
    let first = moves
        .first()
        .and_then(|value| mover(&value.name))
        .or(find("PL").and_then(|value| mover(&value.text.to_uppercase())));
    let has_handicap =
        find("HA").is_some_and(|stones| stones.text.parse().is_ok_and(|stones: u32| stones > 1));
    let first = first.unwrap_or(if has_handicap { Stone::White } else { Stone::Black });
    let (game, is_cut) = replay(Game::new(board, first).map_err(Fault::new)?, moves)?;
    let player = |name: &str| {
        let written = find(name)?.text;
        Some(Player::ALL[NAMES.iter().position(|&known| known == written)?])
    };
    Ok(Reading { game, players: ["PB", "PW"].map(player), is_cut })
}

fn replay(mut game: Game, values: &[Value<'_>]) -> Result<(Game, bool), Fault> {
    let is_small = game.board().height().max(game.board().width()) <= USUAL_SIDE;
    let mut first_pass = None;
    for value in values.iter().filter(|value| is_setup(value) || mover(&value.name).is_some()) {
        let blame = |cause: Cause| {
            Fault::on_line(
                value.line,
                SgfError::InValue { name: value.name.clone(), text: excerpt(value.text), cause },
            )
        };
        if value.text.is_empty() || (is_small && value.text == "tt") {
            first_pass.get_or_insert(blame(SgfError::Pass.into()));
        } else if game.winner().is_some() {
            return Ok((game, true));
        } else if let Some(fault) = first_pass {
            return Err(fault);
        } else if mover(&value.name) != Some(game.mover()) {
            return Err(blame(SgfError::OutOfTurn { side: game.mover() }.into()));
        } else {
            let spot = spot(value.text, game.board(), value.line)?;
            game.check(spot).map_err(|cause| blame(cause.into()))?;
            game.play(spot);
        }
    }
    Ok((game, false))
}

fn main_line(text: &str, line: usize) -> Result<Vec<Value<'_>>, Fault> {
    let start = tree_start(text).ok_or(Fault::new(SgfError::NoGame))?;
    let mut line = line + text[..start].matches('\n').count();
    let (mut values, mut name, mut stones) = (Vec::<Value<'_>>::new(), String::new(), 0);
    for (_, token) in tokens(&text[start..]) {
        if token == ")" {
            return Ok(values);
        } else if let Some(inside) = token.strip_prefix('[') {
            let inside = inside
                .strip_suffix(']')
                .ok_or_else(|| Fault::on_line(line, SgfError::OpenValue))?;
            let value = Value { name: name.clone(), text: inside.trim(), line };
            let is_stone = is_setup(&value) || mover(&name).is_some();
            stones += usize::from(is_stone);
            if stones > MAX_VALUES {
                let cause = SgfError::TooLong;
                return Err(Fault::on_line(line, cause));
            }
            // Of the others, only the first few say anything that is read.
            if is_stone || values.len() - stones < MAX_VALUES {
                values.push(value);
            }
        } else if token.starts_with(|c: char| c.is_ascii_alphabetic()) {
            // Old files spell names out, as in AddBlack.
            name = token.matches(char::is_uppercase).take(MAX_NAME_LENGTH).collect();
            name = if name.is_empty() {
                format!("{token:.MAX_NAME_LENGTH$}").to_ascii_uppercase()
            } else {
                name
            };
        }
        line += token.matches('\n').count();
    }
    Err(Fault::on_line(line, SgfError::OpenGame))
}

fn empty_board(size: &str) -> Result<Board, Cause> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let side = |digits: &str| {
        digits
            .trim()
            .parse()
            .ok()
            .filter(|&side| side <= LETTERS.len())
            .ok_or(SgfError::BadSize { size: excerpt(size) })
    };
    Ok(Board::new(side(rows)?, side(columns)?)?)
}

fn is_setup(value: &Value<'_>) -> bool {
    matches!(value.name.as_str(), "AB" | "AW" | "AE")
}

fn mover(letter: &str) -> Option<Stone> {
    Stone::BOTH.into_iter().find(|&stone| letter == initial(stone))
}

fn initial(stone: Stone) -> &'static str {
    &stone.tag()[..1]
}

fn spot(text: &str, board: &Board, line: usize) -> Result<Spot, Fault> {
    // Capitals are lines 27 to 52, so on a smaller board they can only be a change of case.
    let text = if board.height().max(board.width()) <= 26 {
        text.to_ascii_lowercase()
    } else {
        text.to_owned()
    };
    let index = |letter: u8| LETTERS.iter().position(|&other| other == letter);
    let spot = <[u8; 2]>::try_from(text.as_bytes())
        .ok()
        .and_then(|[column, row]| Some(Spot { row: index(row)?, column: index(column)? }));
    spot.filter(|&spot| board.contains(spot))
        .ok_or(Fault::on_line(line, SgfError::BadPoint { text: excerpt(&text) }))
}

pub fn can_hold(board: &Board) -> bool {
    board.height().max(board.width()) <= LETTERS.len()
}

/// The start and every move, those that could be redone included.
pub fn write(game: &Game, players: [Player; 2]) -> Result<String, SgfError> {
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let (height, width) = (game.board().height(), game.board().width());
    if !can_hold(game.board()) {
        return Err(SgfError::BoardTooLarge);
    }
    let point = |spot: Spot| {
        format!("[{}{}]", char::from(LETTERS[spot.column]), char::from(LETTERS[spot.row]))
    };
    let size = if height == width { width.to_string() } else { format!("{width}:{height}") };
    let mut text = format!(
        "(;GM[1]FF[4]CA[UTF-8]SZ[{size}]RU[First capture]PL[{}]",
        initial(game.mover_at(0))
    );
    text += &format!("PB[{}]PW[{}]", NAMES[players[0] as usize], NAMES[players[1] as usize]);
    text.extend(game.winner().map(|winner| format!("RE[{}+]", initial(winner))));
    for side in Stone::BOTH {
        let points: String = game
            .start()
            .stones()
            .filter(|&(_, stone)| stone == side)
            .map(|(spot, _)| point(spot))
            .collect();
        text.extend((!points.is_empty()).then(|| format!("\nA{}{points}", initial(side))));
    }
    for (ply, &spot) in game.played().iter().enumerate() {
        text += &format!(
            "{};{}{}",
            if ply % 12 == 0 { "\n" } else { "" },
            initial(game.mover_at(ply)),
            point(spot)
        );
    }
    Ok(text + ")\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    fn read(text: &str) -> Result<Reading, Fault> {
        super::read(text, 1)
    }

    const CLEAN: &str = "(;GM[1]FF[4]CA[UTF-8]SZ[6:4]RU[First capture]PL[W]PB[Human]PW[Computer]\nAB[aa][ba]\n;W[fd];B[cc])\n";

    #[test]
    fn a_game_reads_the_same_however_it_was_written() {
        for (from, to) in [
            ("", ""),
            ("\n", "\r\n\r\n"),
            ("(;GM", "My game (2nd)\n( ;gm"),
            ("AB[aa][ba]", "AddBlack [aa:ca] AE[ca]"),
            (";B[cc]", "C[a \\] ) ;B[dd\\\\] (;B[CC];W[];B[tt]) (;B[dd])"),
        ] {
            let Reading { mut game, players, .. } = read(&CLEAN.replace(from, to)).unwrap();
            game.go_to(1);
            assert_eq!(write(&game, players.map(Option::unwrap)).unwrap(), CLEAN, "{to}");
        }
    }

    #[test]
    fn games_are_found_in_a_file_and_known_to_have_notes() {
        for (from, to, is_noted) in [
            ("", "", false),
            ("B[cc]", "B[cc]C[a ) (;b\\]]", true),
            (";B[cc]", "(;B[cc])(;B[dd])", true),
            ("Human", "Anna", true),
            ("PL[W]", "KM[6.5]", true),
        ] {
            let game = CLEAN.replace(from, to);
            let text = format!("Games (old)\n{game}and\n{CLEAN}(;B[aa]");
            let parts: Vec<&str> = split(&text).into_iter().map(|part| &text[part]).collect();
            assert_eq!(parts, [game.trim_end(), CLEAN.trim_end(), "(;B[aa]"]);
            assert_eq!(has_notes(&game), is_noted, "{to}");
        }
    }

    #[test]
    fn the_largest_board_uses_capitals() {
        let text = CLEAN.replace("6:4", "52:30").replace("fd", "ZA");
        let (game, players) = (read(&text).unwrap().game, [Player::Human, Player::Engine]);
        assert_eq!(
            (game.played()[0], write(&game, players).unwrap()),
            (Spot { row: 26, column: 51 }, text)
        );
        assert!(
            write(&Game::new(Board::new(53, 4).unwrap(), Stone::Black).unwrap(), players).is_err()
        );
    }

    #[test]
    fn a_game_of_full_go_is_cut_at_its_first_capture() {
        let Reading { game, is_cut, .. } = read("(;B[ba];W[aa];B[ab];W[dd])").unwrap();
        assert_eq!((game.winner(), game.played().len(), is_cut), (Some(Stone::Black), 3, true));
    }

    #[test]
    fn white_begins_after_a_handicap() {
        assert_eq!(read("(;SZ[5]HA[2]AB[bb][dd])").unwrap().game.mover(), Stone::White);
    }

    #[test]
    fn a_fault_names_its_line() {
        for (from, to, words) in [
            ("GM[1]", "GM[3]", "line 1: this is not a game of Go"),
            ("6:4", "53", "line 1: SZ[53] is not a size"),
            ("[ba]", "[be]", "line 2: [be] is not a point"),
            ("B[cc]", "B[aa]", "line 3: B[aa]: that place is taken"),
            ("B[cc]", "W[cc]", "line 3: W[cc]: expected a move of Black"),
            ("W[fd]", "W[]", "line 3: W[]: Atari Go has no passing"),
            ("[ba]", &"[aa:fd]".repeat(10_000), "line 2: more moves and stones"),
            ("cc])", "cc", "line 3: a ] is missing"),
            (")", "", "line 4: the file ends"),
        ] {
            let fault = read(&CLEAN.replace(from, to)).err().unwrap();
            assert!(fault.to_string().starts_with(words), "{fault}");
        }
    }

    #[test]
    fn nesting_has_no_limit() {
        let text = format!("(;SZ[5]{};B[aa]{}", "(;".repeat(100_000), ")".repeat(100_001));
        assert_eq!(read(&text).unwrap().game.played().len(), 1);
    }

    #[test]
    fn fuzzed_games_read_back_or_are_refused() {
        let rich = "(;SZ[5]HA[2]AW[aa:bb]AE[ab]C[\\]](;B[ca];W[ee];B[cb];W[dd];B[bc];W[])(;B[tt]))";
        let written = |game: &Game| write(game, [Player::Human; 2]).unwrap();
        fuzz(&[CLEAN, rich], |text| {
            if let Ok(Reading { game, .. }) = read(text) {
                assert_eq!(written(&read(&written(&game)).unwrap().game), written(&game));
            }
        });
    }
}
