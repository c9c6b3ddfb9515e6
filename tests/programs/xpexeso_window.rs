//! Pexeso in a real window, with real clicks and keys.

use crate::support::{Area, Desktop, GOLD, Running, Shot, XPEXESO, field, is_card_back, is_near};
use std::collections::BTreeMap;
use x11rb::protocol::xproto::Window;
use xkeysym::Keysym;

const NO_DELAYS: [&str; 10] = ["-seed", "7", "-log", "-", "-t1", "0", "-t2", "0", "-t3", "0"];

/// The button in a number field that takes one off. It is the first of two.
fn minus_button(desktop: &Desktop, dialog: Window, field: Area) -> Area {
    const STEPPER: u32 = 0xf3efe8;
    desktop.locate(dialog, "the minus button", |shot| {
        let steppers = shot.patches(|color| is_near(color, STEPPER, 1));
        steppers.into_iter().find(|stepper| field.contains(stepper.centre()))
    })
}

/// A player who remembers everything in the log.
#[derive(Default)]
struct Child {
    /// The pictures on the table by place, as far as they were shown.
    table: BTreeMap<usize, Option<String>>,
    pairs: usize,
}

impl Child {
    fn choose(&self) -> [usize; 2] {
        let known = self.table.iter().filter(|(_, face)| face.is_some());
        let mut pairs = known.flat_map(|(&one, face)| {
            self.table
                .range(one + 1..)
                .filter(move |other| other.1 == face)
                .map(move |other| [one, *other.0])
        });
        let mut newest_first: Vec<usize> = self.table.keys().copied().collect();
        newest_first.sort_by_key(|place| self.table[place].is_some());
        pairs.next().unwrap_or([newest_first[0], newest_first[1]])
    }

    /// Reads one move, and returns its places and whether it was a hit.
    fn watch(&mut self, game: &Running, player: &str) -> ([usize; 2], bool) {
        let line = game.line();
        assert_eq!(field(&line, "player"), player);
        assert!(game.line().starts_with("memory exact="));
        let is_hit = field(&line, "result") == "hit";
        let places = ["first", "second"].map(|which| {
            let [row, column, face] = field(&line, which).split([',', ':']).collect::<Vec<_>>()[..]
            else {
                panic!("{line}")
            };
            let place = row.parse::<usize>().unwrap() * 8 + column.parse::<usize>().unwrap();
            let before = if is_hit {
                self.table.remove(&place)
            } else {
                self.table.insert(place, Some(face.to_owned()))
            };
            assert!(before.expect("a card on the table").is_none_or(|seen| seen == face), "{line}");
            place
        });
        self.pairs += usize::from(is_hit && player == "You");
        (places, is_hit)
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_child_plays_a_whole_game_against_the_computer() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(XPEXESO, &NO_DELAYS);
    assert_eq!(game.line(), r#"game seed=7 cards=8x8 set="Animals" players="You @Computer""#);
    let window = desktop.window("Pexeso");
    let cards = desktop.cards(window, 64);
    let you = desktop.locate(window, "your plate", |shot| shot.patches_of(GOLD).first().copied());
    // Won cards cover the middle of the plate.
    let rim = (you.centre().0, you.top + 3);
    let mut child = Child { table: (0..64).map(|place| (place, None)).collect(), pairs: 0 };
    let is_face_down = |shot: &Shot, place: usize| {
        is_card_back(shot.at((cards[place].centre().0, cards[place].top + 1)))
    };
    while !child.table.is_empty() {
        // The plate alone could still be that of your last turn.
        desktop.wait_until(window, "your turn", |shot| {
            let is_tidy = child.table.keys().all(|&place| is_face_down(shot, place));
            is_tidy && shot.at(rim) == GOLD
        });
        let places = child.choose();
        let click_both =
            || places.iter().for_each(|&place| desktop.click(window, cards[place].centre()));
        click_both();
        let (played, is_hit) = child.watch(&game, "You");
        assert_eq!(played, places);
        if !is_hit {
            desktop.wait_until(window, "your miss", |shot| !is_face_down(shot, places[1]));
            click_both();
            while !child.table.is_empty() && child.watch(&game, "@Computer").1 {}
        }
    }
    let end = game.line();
    assert_eq!(
        [field(&end, "You"), field(&end, "@Computer")],
        [child.pairs, 32 - child.pairs].map(|pairs| pairs.to_string())
    );

    desktop.click_label(window, "Play again");
    assert!(game.line().starts_with("game seed=8 "));
    desktop.click_label(window, "Quit");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn both_dialogs_shape_the_next_game() {
    let desktop = Desktop::start();
    let game = desktop.launch(XPEXESO, &NO_DELAYS);
    let window = desktop.window("Pexeso");
    game.line();

    desktop.click_label(window, "New game");
    let dialog = desktop.window("New game");
    let [columns, rows] = desktop.fields(dialog, "Columns × rows")[..] else {
        panic!("no fields for the columns and the rows")
    };
    let fewer_rows = minus_button(&desktop, dialog, rows);
    desktop.select_text(dialog, columns);
    desktop.write("4");
    for _ in 0..5 {
        desktop.click(dialog, fewer_rows.centre());
    }
    desktop.click_label(dialog, "Start");
    assert_eq!(game.line(), r#"game seed=8 cards=4x3 set="Animals" players="You @Computer""#);
    desktop.wait_until_closed("New game");
    desktop.cards(window, 12);

    desktop.click_label(window, "Settings");
    let dialog = desktop.window("Settings");
    for (label, text) in [
        ("Players", "Eva Jan *Bot"),
        ("Exactly remembered moves", "0"),
        ("All remembered moves", "0"),
    ] {
        desktop.select_text(dialog, desktop.fields(dialog, label)[0]);
        desktop.write(text);
    }
    desktop.press(&[Keysym::Return]);
    assert_eq!(game.line(), r#"game seed=9 cards=4x3 set="Animals" players="Eva Jan *Bot""#);
    desktop.wait_until_closed("Settings");

    desktop.enter(window);
    for key in [Keysym::p, Keysym::space, Keysym::Down, Keysym::Right, Keysym::space] {
        desktop.press(&[key]);
    }
    assert_eq!(game.line(), "pass player=Eva");
    let line = game.line();
    assert_eq!(
        [field(&line, "player"), &field(&line, "first")[..3], &field(&line, "second")[..3]],
        ["Jan", "0,0", "1,1"]
    );
    assert_eq!(game.line(), "memory exact= approximate=");
}
