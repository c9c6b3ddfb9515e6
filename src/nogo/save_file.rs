//! The original's saved game: `HEIGHT WIDTH P1 P2 NEXT`, and then the rows.

use super::Player;
use super::rules::{Board, Game, Spot, Stone};
use crate::files::{self, InputError, MEGABYTE};
use crate::messages::{AnyError, excerpt};
use std::num::IntErrorKind;

pub const MAX_FILE_BYTES: u64 = 8 * MEGABYTE;

errors! {
    pub enum NogoError {
        "nogo-header" => Header,
        "nogo-not-a-player" => NotAPlayer { text: String },
        "nogo-huge-size" => HugeSize { text: String },
        "nogo-not-a-size" => NotASize { text: String },
        "nogo-not-a-side" => NotASide { text: String },
        "nogo-few-rows" => FewRows { rows: usize, height: usize },
        "nogo-too-many-rows" => TooManyRows { height: usize },
        "nogo-bad-cell" => BadCell { letter: String },
        "nogo-row-length" => RowLength { cells: usize, width: usize },
        "nogo-finished" => Finished,
        "nogo-other-goals" => OtherGoals,
    }
}

/// The kinds of mistake, numbered by the original's exit status for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ArgumentCount = 1,
    Value = 2,
    SizeRange = 3,
    Unreadable = 8,
    Header = 9,
}

/// Reads `HEIGHT WIDTH P1 P2`, from a header or the command line.
pub fn read_setup(
    [height, width, black, white]: [&str; 4],
) -> Result<(Board, [Player; 2]), (Mistake, AnyError)> {
    let player = |text: &str| {
        text.parse()
            .map_err(|_| (Mistake::Value, NogoError::NotAPlayer { text: excerpt(text) }.into()))
    };
    let players = [player(black)?, player(white)?];
    Ok((read_size(height, width)?, players))
}

pub fn read_size(height: &str, width: &str) -> Result<Board, (Mistake, AnyError)> {
    let side = |text: &str| {
        text.parse::<usize>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => {
                (Mistake::SizeRange, NogoError::HugeSize { text: excerpt(text) }.into())
            }
            _ => (Mistake::Value, NogoError::NotASize { text: excerpt(text) }.into()),
        })
    };
    Board::new(side(height)?, side(width)?).map_err(|cause| (Mistake::SizeRange, cause.into()))
}

pub fn read(text: &str) -> Result<(Game, [Player; 2]), (Mistake, InputError)> {
    let mut lines = files::lines(text).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    // A title may stand above the header.
    let is_header = |line: &str| {
        line.split_whitespace().take(2).filter(|word| word.parse::<u32>().is_ok()).count() == 2
    };
    let titles = lines.clone().position(|(line, _)| is_header(line)).unwrap_or(0);
    let (header, number) = lines.nth(titles).unwrap_or(("", 1));
    let blame =
        |(mistake, cause): (Mistake, AnyError)| (mistake, InputError::on_line(number, cause));
    let [height, width, black, white, next] = header.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return Err(blame((Mistake::Header, NogoError::Header.into())));
    };
    let (mut board, players) = read_setup([height, width, black, white]).map_err(blame)?;
    let next = next.parse().ok().and_then(cell).flatten().ok_or_else(|| {
        blame((Mistake::Header, NogoError::NotASide { text: excerpt(next) }.into()))
    })?;

    let mut rows = 0;
    let mut last = number;
    for (line, number) in lines {
        read_row(line, rows, &mut board)
            .map_err(|cause| (Mistake::Value, InputError::on_line(number, cause)))?;
        rows += 1;
        last = number;
    }
    if rows < board.height() {
        return Err((
            Mistake::Value,
            InputError::on_line(last, NogoError::FewRows { rows, height: board.height() }),
        ));
    }
    let game = Game::new(board, next).map_err(|cause| (Mistake::Value, InputError::new(cause)))?;
    Ok((game, players))
}

pub(super) fn read_row(line: &str, row: usize, board: &mut Board) -> Result<(), NogoError> {
    if row >= board.height() {
        return Err(NogoError::TooManyRows { height: board.height() });
    }
    let read = |letter: char| {
        cell(letter).ok_or_else(|| NogoError::BadCell { letter: format!("{letter:?}") })
    };
    let cells: Vec<Option<Stone>> = line
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(read)
        .collect::<Result<_, _>>()?;
    if cells.len() != board.width() {
        return Err(NogoError::RowLength { cells: cells.len(), width: board.width() });
    }
    for (column, cell) in cells.into_iter().enumerate() {
        if let Some(stone) = cell {
            board.play(Spot { row, column }, stone);
        }
    }
    Ok(())
}

fn cell(letter: char) -> Option<Option<Stone>> {
    match letter {
        '.' => Some(None),
        '0' | 'O' | 'o' => Some(Some(Stone::Black)),
        'X' | 'x' => Some(Some(Stone::White)),
        _ => None,
    }
}

pub fn rows(board: &Board) -> impl Iterator<Item = String> {
    (0..board.height()).map(move |row| {
        (0..board.width())
            .map(|column| board.at(Spot { row, column }).map_or('.', Stone::letter))
            .collect()
    })
}

/// Says why the format cannot hold `game`.
pub fn check(game: &Game) -> Result<(), NogoError> {
    if !game.is_first_capture() {
        return Err(NogoError::OtherGoals);
    }
    if game.is_over() {
        return Err(NogoError::Finished);
    }
    Ok(())
}

pub fn write(game: &Game, players: [Player; 2]) -> String {
    let board = game.board();
    let [black, white] = players;
    let header =
        format!("{} {} {black} {white} {}", board.height(), board.width(), game.mover().letter());
    [header].into_iter().chain(rows(board)).map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    const SAVED: &str = "4 5 e h X\n.0...\n..X..\n0....\n.....\n";

    #[test]
    fn a_game_reads_the_same_however_it_was_saved() {
        for (from, to) in [
            ("", ""),
            ("\n", " \r\n\r\n"),
            (" ", "\t "),
            ("4 5", "Monday's game\n\n4 5"),
            ("e h X", "E H x"),
            ("0", "o"),
        ] {
            let (game, players) = read(&SAVED.replace(from, to)).unwrap();
            assert_eq!(write(&game, players), SAVED, "{to:?}");
        }
    }

    #[test]
    fn a_fault_has_its_kind_its_line_and_its_cause() {
        for (from, to, mistake, words) in [
            (SAVED, "", Mistake::Header, "line 1: expected the header"),
            (" h X", " h", Mistake::Header, "line 1: expected the header"),
            ("h X", "h Y", Mistake::Header, "line 1: the next player"),
            ("e h", "e q", Mistake::Value, "line 1: q is not a player"),
            ("4 5", "4 five", Mistake::Value, "line 1: five is not a size"),
            ("4 5", "4 1001", Mistake::SizeRange, "line 1: a board is 4 to 1000"),
            (".0...", ".0#..", Mistake::Value, "line 2: '#' is not one"),
            ("..X..", "..X.", Mistake::Value, "line 3: this row has 4 cells instead of 5"),
            (".....\n", "", Mistake::Value, "line 4: the board ends after 3 of 4 rows"),
            (".....\n", ".....\n.....", Mistake::Value, "line 6: the board has more"),
            (".0...\n.", "X0...\n0", Mistake::Value, "the game is already over"),
            (".", "X", Mistake::Value, "the board is full"),
        ] {
            let (kind, error) = read(&SAVED.replace(from, to)).unwrap_err();
            assert!(kind == mistake && error.to_string().starts_with(words), "{to:?}: {error}");
        }
    }

    #[test]
    fn fuzzed_games_read_back_or_are_refused() {
        fuzz(&[SAVED], |text| {
            if let Ok((game, players)) = read(text) {
                let saved = write(&game, players);
                let (game, players) = read(&saved).unwrap();
                assert_eq!(write(&game, players), saved);
            }
        });
    }
}
