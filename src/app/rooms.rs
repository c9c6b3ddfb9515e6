//! Gathers the four games into the parlor that every window program shows.

use super::{program, xdamas, xflip, xnogo, xpexeso};
use crate::game_log::GameLog;
use crate::ui::{Help, Parlor, Room, Screen, Sign};
use crate::{damas, flip, nogo, pexeso};
use anyhow::Result;
use std::time::Instant;

/// What a screen is given to start with.
#[derive(Clone)]
pub struct Surroundings {
    pub log: GameLog,
    pub is_remote: bool,
}

/// A game whose options and files have been read, and that needs only a place to be shown.
pub type Start = Box<dyn FnOnce(Surroundings) -> Box<dyn Screen>>;

/// Starts a game as its program does with no option but a seed.
type Visit = fn(u64) -> Result<Start>;

const GAMES: [(&Sign, Visit); 4] = [
    (&pexeso::SIGN, xpexeso::visit),
    (&damas::screen::SIGN, xdamas::visit),
    (&nogo::screen::SIGN, xnogo::visit),
    (&flip::screen::SIGN, xflip::visit),
];

/// `start` and `doc` are for the program's `own` game.
pub fn parlor(
    own: &Sign,
    start: Start,
    doc: Option<Help>,
    seed: Option<u64>,
    surroundings: Surroundings,
) -> Parlor {
    let room = |(sign, visit): (&'static Sign, Visit)| {
        let surroundings = surroundings.clone();
        let open = move || {
            let start = program::seed(seed).and_then(visit).map_err(|error| error.to_string())?;
            Ok(start(surroundings.clone()))
        };
        let doc = doc.clone().filter(|_| sign.program == own.program);
        Room { sign, help: doc.unwrap_or_else(|| Help::marked_up(sign.help)), open: Box::new(open) }
    };
    let present = GAMES.iter().position(|(sign, _)| sign.program == own.program).unwrap_or(0);
    Parlor::new(
        GAMES.map(room).into(),
        present,
        start(surroundings.clone()),
        surroundings.log.clone(),
        Instant::now(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game_log::tests::Notebook;
    use crate::ui::robot::Robot;
    use crate::ui::{Key, Pane};

    fn enter() -> (Robot, Notebook) {
        let log = Notebook::default();
        let surroundings = Surroundings { log: GameLog::to(log.clone()), is_remote: false };
        let parlor = parlor(&pexeso::SIGN, xpexeso::visit(1).unwrap(), None, Some(1), surroundings);
        (Robot::in_parlor(parlor, Instant::now()), log)
    }

    fn switch(robot: &mut Robot, title: &str) {
        robot.click("Games");
        robot.click(title);
        assert_eq!(robot.stage.window(Pane::Main).unwrap().title, title);
    }

    #[test]
    fn a_game_that_is_left_stands_still_and_goes_on_when_entered() {
        let (mut robot, log) = enter();
        robot.write("p");
        switch(&mut robot, "Checkers");
        robot.write("11-15");
        robot.press(&[Key::Enter]);
        switch(&mut robot, "Atari Go");
        robot.press(&[Key::SPACE]);
        switch(&mut robot, "Flip");
        let moves = || log.lines().iter().filter(|line| line.starts_with("move ")).count();
        assert_eq!(robot.stage.deadline(), None);
        robot.wait(60_000);
        assert_eq!(moves(), 2);
        for (title, reply) in [
            ("Checkers", "player=computer"),
            ("Atari Go", "player=e"),
            ("Pexeso", "player=@Computer"),
        ] {
            switch(&mut robot, title);
            robot.finish_work();
            assert!(
                log.lines().iter().rfind(|line| line.starts_with("move ")).unwrap().contains(reply),
                "{title}"
            );
        }
        assert_eq!(log.lines().iter().filter(|line| line.starts_with("game ")).count(), 4);
    }

    #[test]
    fn every_game_has_the_same_buttons_and_keys() {
        let (mut robot, _) = enter();
        for number in ['4', '3', '2', '1'] {
            robot.press(&[Key::Control('g'), Key::Char(number)]);
            let places =
                ["New game", "Settings", "Games", "Help", "Quit"].map(|label| robot.find(label).x);
            assert!(places.is_sorted());
            for (key, title) in [
                (Key::Control('n'), "New game"),
                (Key::Control(','), "Settings"),
                (Key::F1, "Help"),
            ] {
                robot.press(&[key]);
                assert_eq!(robot.dialog(), Some(title));
                robot.press(&[Key::Escape]);
            }
        }
        robot.press(&[Key::Control('q')]);
        assert_eq!(robot.stage.window(Pane::Main), None);
    }
}
