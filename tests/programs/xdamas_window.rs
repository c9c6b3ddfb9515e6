//! Checkers in a real window, with real clicks.

use crate::support::{DAMAS, Desktop, FELT, Line, Running, XDAMAS, command, field, run_with_input};
use x11rb::protocol::xproto::Window;
use xkeysym::Keysym;

/// The tone of a light square that faces up.
const LIGHT_SQUARE: u32 = 0xead5a9;

/// Switches to the view from the top, and gives the middle of each square by its number.
fn squares_from_above(
    desktop: &Desktop,
    window: Window,
) -> impl Fn(usize) -> (usize, usize) + use<> {
    desktop.enter(window);
    desktop.press(&[Keysym::t]);
    let (first, last) = desktop.locate(window, "the board from above", |shot| {
        let light = shot.patches_of(LIGHT_SQUARE);
        let first = *light.first()?;
        let last = *light.last()?;
        let is_square = (last.left - first.left).abs_diff(last.top - first.top) <= 1
            && first.width.abs_diff(last.width) <= 1;
        (is_square && last.top > first.top + 200).then(|| (first.centre(), last.centre()))
    });
    // Black is at the bottom, so square 32 is next to the top left corner.
    move |number| {
        let row = (32 - number) / 4;
        let place = (32 - number) % 4;
        (
            first.0 + (last.0 - first.0) * (2 * place + 1 - row % 2) / 7,
            first.1 + (last.1 - first.1) * row / 7,
        )
    }
}

fn path(text: &str) -> Vec<usize> {
    text.split(['-', 'x']).map(|number| number.parse().unwrap()).collect()
}

fn next_move(game: &Running, player: &str) -> Option<String> {
    let line = game.line();
    (!line.starts_with("end ")).then(|| {
        assert_eq!(field(&line, "player"), player);
        field(&line, "move").to_owned()
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_played_to_its_end_by_clicking() {
    const FEN: &str = "B:W18,26,27:B9,10,11,12,K1,K2";
    let desktop = Desktop::start();
    let game = desktop.launch(
        XDAMAS,
        &["-seed", "1", "-log", "-", "-level", "very-easy", "-fen", FEN, "-look", "classic"],
    );
    assert!(game.line().starts_with("game seed=1 black=human white=computer level=very-easy"));
    let window = desktop.window("Checkers");
    let square = squares_from_above(&desktop, window);
    let mut moves = Vec::new();
    loop {
        let advice = run_with_input(
            DAMAS,
            &["engine", "-level", "hard", "-seed", "1"],
            format!("0 {FEN} {}", moves.join(" ")).as_bytes(),
        )
        .out;
        let advice = advice.split_whitespace().nth(1).unwrap();
        if advice == "none" {
            break assert_eq!(game.line(), "end result=0-1 reason=no-move");
        }
        for number in path(advice) {
            desktop.click(window, square(number));
        }
        moves.extend(next_move(&game, "human"));
        assert_eq!(moves.last().unwrap(), advice);
        let Some(reply) = next_move(&game, "computer") else { break };
        moves.push(reply);
    }
    assert!(moves.len() >= 5 && moves.len() % 2 == 1, "Black should have won: {moves:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn after_a_drag_and_an_undo_the_window_shows_just_the_position() {
    let desktop = Desktop::start();
    let options = ["-white", "human", "-geometry", "900x500", "-look", "classic"];
    let game = desktop.launch(XDAMAS, &[&options[..], &["-log", "-"]].concat());
    let window = desktop.window("Checkers");
    let first = desktop.screenshot(XDAMAS, &options);
    game.line();
    let square = squares_from_above(&desktop, window);
    desktop.drag(window, square(11), square(15));
    assert_eq!(next_move(&game, "human").unwrap(), "11-15");
    desktop.write("22-18\n15x22\n");
    assert_eq!(
        [next_move(&game, "human"), next_move(&game, "human")].map(Option::unwrap),
        ["22-18", "15x22"]
    );
    desktop.drag(window, desktop.bare_felt(window), square(32));
    desktop.write("uuur");
    let table = first.patches_of(FELT)[0];
    let expected = first.part(table);
    desktop.wait_until(window, "the first picture", |shot| shot.part(table) == expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_copied_and_pasted_through_the_clipboard() {
    let desktop = Desktop::start();
    let game = desktop.launch(XDAMAS, &["-white", "human", "-log", "-"]);
    desktop.enter(desktop.window("Checkers"));
    desktop.write("11-15");
    desktop.press(&[Keysym::Return]);
    desktop.press(&[Keysym::Control_L, Keysym::c]);
    desktop.press(&[Keysym::Control_L, Keysym::v]);
    assert_eq!([(); 4].map(|()| game.line())[3], "load moves=11-15");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_wooden_piece_is_clicked_and_after_an_undo_the_window_is_as_at_first() {
    let desktop = Desktop::start();
    let options = ["-white", "human", "-geometry", "900x500", "-fen", "B:W29:B4"];
    let game = desktop.launch(XDAMAS, &[&options[..], &["-log", "-"]].concat());
    let window = desktop.window("Checkers");
    let first = desktop.screenshot(XDAMAS, &options);
    game.line();
    desktop.expect_picture(window, &first);
    // The classic look shows the same board, and its black man and its dot are plain to find.
    let classic = desktop.screenshot(XDAMAS, &[&options[..], &["-look", "classic"]].concat());
    assert!(classic != first);
    let table = classic.patches_of(FELT)[0];
    let is_grey = |color: u32| {
        color >> 16 < 0x70 && (color & 0xff) > color >> 16 && (color & 0xff) > color >> 8 & 0xff
    };
    let mut men = classic.patches(is_grey);
    men.retain(|man| man.left > table.width / 8 && man.left < table.width / 2 && man.width > 20);
    desktop.click(window, men.last().unwrap().centre());
    let dot = desktop.locate(window, "a target", |shot| {
        let is_blue = |color: u32| color & 0xff > 0xd8 && color >> 16 < 0x50;
        let dots = shot.patches(is_blue);
        dots.into_iter().find(|dot| dot.width > 8).map(|dot| dot.centre())
    });
    desktop.click(window, dot);
    assert_eq!(next_move(&game, "human").unwrap(), "4-8");
    desktop.write("u");
    let expected = first.part(table);
    desktop.wait_until(window, "the first picture", |shot| shot.part(table) == expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_look_goes_by_the_display_and_a_choice_in_the_menu_is_kept() {
    let desktop = Desktop::start();
    let has_plain_felt = |window: Window, is_wanted: bool| {
        desktop.wait_until(window, "the table", |shot| {
            let felt = shot.pixels.iter().filter(|&&color| color == FELT).count();
            let is_painted = shot.at((5, shot.size().1 / 2)) >> 8 & 0xff > 0x30;
            is_painted && (felt > shot.pixels.len() / 10) == is_wanted
        })
    };
    let remote = desktop.launch_over(Line::default(), XDAMAS, &["-title", "Far"]);
    has_plain_felt(desktop.window("Far"), true);
    drop(remote);

    let home = tempfile::tempdir().unwrap();
    let launch = |title: &str| {
        Running::start(
            command(XDAMAS, &["-title", title])
                .env("DISPLAY", &desktop.name)
                .env("HOME", home.path()),
        )
    };
    let mut game = launch("First");
    let window = desktop.window("First");
    has_plain_felt(window, false);
    desktop.click_label(window, "View");
    desktop.click_label(window, "Wooden look");
    has_plain_felt(window, true);
    desktop.press(&[Keysym::Control_L, Keysym::q]);
    assert_eq!(game.exit_code(), Some(0));
    let _game = launch("Second");
    has_plain_felt(desktop.window("Second"), true);
}
