//! Pexeso in a real window, with real clicks and keys.

use crate::support::{Area, CONTROL, Desktop, GOLD, PRIMARY, Running, XPEXESO, field};
use std::collections::BTreeMap;
use x11rb::protocol::xproto::Window;
use xkeysym::Keysym;

const NO_DELAYS: [&str; 10] = ["-seed", "7", "-log", "-", "-t1", "0", "-t2", "0", "-t3", "0"];

/// Waits for so many red card backs, and gives their places row by row.
fn cards(desktop: &Desktop, window: Window, count: usize) -> Vec<Area> {
    let is_red = |color: u32| color >> 16 > 0xba && color >> 8 & 0xff < 0x62;
    desktop.locate(window, "the cards", |shot| {
        Some(shot.patches(is_red)).filter(|cards| cards.len() == count)
    })
}

/// Waits for so many patches of one colour.
fn controls(desktop: &Desktop, window: Window, color: u32, count: usize) -> Vec<Area> {
    desktop.locate(window, "the controls", |shot| {
        Some(shot.patches_of(color)).filter(|found| found.len() == count)
    })
}

fn lowest_button(desktop: &Desktop, dialog: Window) -> Area {
    desktop.locate(dialog, "the default button", |shot| {
        shot.patches_of(PRIMARY).pop().filter(|button| button.width > 60)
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
    let cards = cards(&desktop, window, 64);
    let you = desktop.locate(window, "your plate", |shot| shot.patches_of(GOLD).first().copied());
    let mut child = Child { table: (0..64).map(|place| (place, None)).collect(), pairs: 0 };
    while !child.table.is_empty() {
        desktop.see(window, "your turn", |shot| (shot.at(you.centre()) == GOLD).then_some(()));
        let places = child.choose();
        let click_both =
            || places.iter().for_each(|&place| desktop.click(window, cards[place].centre()));
        click_both();
        let (played, is_hit) = child.watch(&game, "You");
        assert_eq!(played, places);
        if !is_hit {
            click_both();
            while !child.table.is_empty() && child.watch(&game, "@Computer").1 {}
        }
    }
    let end = game.line();
    assert_eq!(
        [field(&end, "You"), field(&end, "@Computer")],
        [child.pairs, 32 - child.pairs].map(|pairs| pairs.to_string())
    );

    let play_again = controls(&desktop, window, PRIMARY, 1)[0];
    desktop.click(window, play_again.centre());
    assert!(game.line().starts_with("game seed=8 "));
    desktop.click(window, controls(&desktop, window, CONTROL, 6)[5].centre());
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn both_dialogs_shape_the_next_game() {
    let desktop = Desktop::start();
    let game = desktop.launch(XPEXESO, &NO_DELAYS);
    let window = desktop.window("Pexeso");
    game.line();
    let toolbar = controls(&desktop, window, CONTROL, 6);

    desktop.click(window, toolbar[0].centre());
    let dialog = desktop.window("New game");
    let [columns, rows] = desktop.locate(dialog, "two number fields", |shot| {
        let is_field =
            |area: &Area| (90..100).contains(&area.width) && (380..410).contains(&area.centre().1);
        <[Area; 2]>::try_from(
            shot.patches_of(CONTROL).into_iter().filter(is_field).collect::<Vec<_>>(),
        )
        .ok()
    });
    desktop.click(dialog, (columns.left + 35, columns.centre().1));
    desktop.press(&[Keysym::BackSpace]);
    desktop.write("4");
    for _ in 0..5 {
        desktop.click(dialog, (rows.left + rows.width - 36, rows.centre().1));
    }
    desktop.click(dialog, lowest_button(&desktop, dialog).centre());
    assert_eq!(game.line(), r#"game seed=8 cards=4x3 set="Animals" players="You @Computer""#);
    desktop.wait_until_closed("New game");
    cards(&desktop, window, 12);

    desktop.click(window, toolbar[1].centre());
    let dialog = desktop.window("Settings");
    desktop.point(dialog, (5, 5));
    desktop.write("Eva Jan *Bot\t\t\t\t\t\t \t0\t0");
    desktop.press(&[Keysym::Return]);
    assert_eq!(game.line(), r#"game seed=9 cards=4x3 set="Animals" players="Eva Jan *Bot""#);
    desktop.wait_until_closed("Settings");

    desktop.point(window, (5, 5));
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
