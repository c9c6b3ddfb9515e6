//! Smart Game Format. Only the main line is read, which ends at the first closing parenthesis, so
//! no nesting can be too deep. The `sgf-parse` crate would not name the line of a fault.

use super::{Board, Game, Player, Spot, Stone};
use crate::files::Fault;

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const USUAL_SIDE: usize = 19;
/// For moves, set-up stones and the like. The largest board has 2,704 points.
const MAX_VALUES: usize = 10_000;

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

pub fn read(text: &str) -> Result<Reading, Fault> {
    let values = main_line(text)?;
    let find = |name: &str| values.iter().find(|value| value.name == name);
    if let Some(kind) = find("GM").filter(|kind| kind.text != "1") {
        return Err(Fault::on_line(kind.line, "this is not a game of Go, which is GM[1]"));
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
        Player::ALL
            .into_iter()
            .find(|&(_, label)| find(name).is_some_and(|value| value.text == label))
    };
    Ok(Reading { game, players: ["PB", "PW"].map(|name| Some(player(name)?.0)), is_cut })
}

fn replay(mut game: Game, values: &[Value<'_>]) -> Result<(Game, bool), Fault> {
    let is_small = game.board().height().max(game.board().width()) <= USUAL_SIDE;
    let mut first_pass = None;
    for value in values.iter().filter(|value| is_setup(value) || mover(&value.name).is_some()) {
        let blame = |cause: &str| {
            Fault::on_line(value.line, format!("{}[{:.10}]: {cause}", value.name, value.text))
        };
        if value.text.is_empty() || (is_small && value.text == "tt") {
            first_pass.get_or_insert(blame("Atari Go has no passing"));
        } else if game.winner().is_some() {
            return Ok((game, true));
        } else if let Some(fault) = first_pass {
            return Err(fault);
        } else if mover(&value.name) != Some(game.mover()) {
            return Err(blame(&format!("expected a move of {}", game.mover().name())));
        } else {
            let spot = spot(value.text, game.board(), value.line)?;
            game.check(spot).map_err(|cause| blame(&cause))?;
            game.play(spot);
        }
    }
    Ok((game, false))
}

fn main_line(text: &str) -> Result<Vec<Value<'_>>, Fault> {
    let start = text
        .match_indices('(')
        .map(|(index, _)| index)
        .find(|&index| text[index + 1..].trim_start().starts_with(';'));
    let start = start.ok_or(Fault::new("holds no game in SGF, which begins with (;"))?;
    let (mut line, mut rest) = (1 + text[..start].matches('\n').count(), &text[start..]);
    let (mut values, mut name) = (Vec::new(), String::new());
    while let Some(letter) = rest.chars().next() {
        let length = match letter {
            ')' => return Ok(values),
            '[' => {
                let mut is_escaped = false;
                let end = rest.find(|letter: char| {
                    let ends = !is_escaped && letter == ']';
                    is_escaped = !is_escaped && letter == '\\';
                    ends
                });
                let end = end.ok_or_else(|| Fault::on_line(line, "a ] is missing"))?;
                if ["GM", "SZ", "AB", "AW", "AE", "HA", "PL", "PB", "PW", "B", "W"]
                    .contains(&name.as_str())
                {
                    values.push(Value { name: name.clone(), text: rest[1..end].trim(), line });
                }
                if values.len() > MAX_VALUES {
                    let cause = format!("more moves and stones than the limit of {MAX_VALUES}");
                    return Err(Fault::on_line(line, cause));
                }
                end + 1
            }
            _ if letter.is_ascii_alphabetic() => {
                let word =
                    &rest[..rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len())];
                // Old files spell names out, as in AddBlack.
                name = word.matches(char::is_uppercase).collect();
                name = if name.is_empty() { word.to_ascii_uppercase() } else { name };
                word.len()
            }
            _ => letter.len_utf8(),
        };
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Err(Fault::on_line(line, "the file ends before the game's )"))
}

fn empty_board(size: &str) -> Result<Board, String> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let side = |digits: &str| {
        digits
            .trim()
            .parse()
            .ok()
            .filter(|&side| side <= LETTERS.len())
            .ok_or(format!("SZ[{size:.20}] is not a size up to 52"))
    };
    Board::new(side(rows)?, side(columns)?)
}

fn is_setup(value: &Value<'_>) -> bool {
    value.name.starts_with('A')
}

fn mover(letter: &str) -> Option<Stone> {
    Stone::BOTH.into_iter().find(|&stone| letter == initial(stone))
}

fn initial(stone: Stone) -> &'static str {
    &stone.name()[..1]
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
        .ok_or(Fault::on_line(line, format!("[{text:.10}] is not a point of this board")))
}

pub fn can_hold(board: &Board) -> bool {
    board.height().max(board.width()) <= LETTERS.len()
}

/// The start and every move, those that could be redone included.
pub fn write(game: &Game, players: [Player; 2]) -> Result<String, String> {
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let (height, width) = (game.board().height(), game.board().width());
    if !can_hold(game.board()) {
        return Err(
            "SGF holds boards up to 52x52; a game under way can be saved as .nogo".to_owned()
        );
    }
    let point = |spot: Spot| {
        format!("[{}{}]", char::from(LETTERS[spot.column]), char::from(LETTERS[spot.row]))
    };
    let size = if height == width { width.to_string() } else { format!("{width}:{height}") };
    let mut text = format!(
        "(;GM[1]FF[4]CA[UTF-8]SZ[{size}]RU[First capture]PL[{}]",
        initial(game.mover_at(0))
    );
    text += &format!("PB[{}]PW[{}]", players[0].label(), players[1].label());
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
