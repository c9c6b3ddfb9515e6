//! Every text fits its place, in every dialog and every language.

use super::kept_tests::{home, play};
use super::school_tests::LESSON_PAGES;
use super::tests::enter;
use crate::gfx::Size;
use crate::keep::Home;
use crate::library::{Change, GameResult, Kind, PairTry, Who};
use crate::messages::{Choice, Language};
use crate::nogo::lessons::Lesson;
use crate::ui::shell::robot::{Robot, with_guests};
use crate::ui::{HOST, Identity, Key, Pane, Placing, Program, WaitingGuest};
use crate::worker::mishaps::with_held_workers;
use include_dir::{Dir, include_dir};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const PEXESO: usize = 0;
const CHECKERS: usize = 1;
const GO: usize = 2;
const FLIP: usize = 3;
/// What a window may take of a screen of 800 by 600.
pub const SMALL_SCREEN: Size = Size::new(768, 540);

/// What has been seen in one language.
#[derive(Default)]
struct Inspection {
    dialogs: BTreeSet<&'static str>,
    /// A dialog never shrinks its text, so one that lacks room is among these.
    cut_texts: BTreeSet<String>,
}

impl Inspection {
    /// Looks at the front window at its least size, and then at its usual one.
    fn look<P: Program>(&mut self, robot: &mut Robot<P>) {
        let pane = robot.front();
        let spec = robot.driver.window(pane).unwrap();
        let mut least = spec.compact;
        if pane == Pane::Dialog {
            self.dialogs.insert(spec.title.0);
            assert!(least.width <= SMALL_SCREEN.width, "{} would shrink", spec.title);
            least.height = spec.size.height.min(SMALL_SCREEN.height);
        }
        for size in [least, spec.size] {
            robot.driver.resize(pane, size);
            self.cut_texts.extend(robot.frame().cut_texts);
        }
    }

    /// Looks again with More options open, if the dialog has that.
    fn look_further(&mut self, robot: &mut Robot) {
        self.look(robot);
        let more_options = tr!("form-more-options");
        if robot.dialog().is_some() && robot.text().contains(&more_options) {
            robot.click(&more_options);
            self.look(robot);
        }
    }
}

fn start(game: usize) -> Robot {
    enter(game, &Home::default()).0
}

fn try_each_command(seen: &mut Inspection, game: usize, opening: &[Key]) {
    for command in start(game).driver.program.game.commands(HOST) {
        if ["command-quit", "command-mute"].contains(&command.label.0) {
            continue;
        }
        let mut robot = start(game);
        robot.press(opening);
        match (command.keys.first(), command.placing) {
            (Some(&key), _) => robot.press(&[key]),
            (None, Placing::Menu(menu)) => {
                robot.choose(&menu.to_string(), &command.label.to_string())
            }
            _ => unreachable!("every button has a key"),
        }
        seen.look_further(&mut robot);
    }
}

fn learn_from_a_mistake(seen: &mut Inspection) {
    let mut robot = start(CHECKERS);
    robot.write("s");
    robot.driver.paste("B:WK27:BK19".to_owned());
    robot.frame();
    robot.finish_work();
    robot.type_line("19-23");
    robot.finish_work();
    robot.write("v");
    robot.finish_work();
    seen.look(&mut robot);
    robot.choose(&tr!("menu-study"), &tr!("command-learn"));
    robot.finish_work();
    seen.look(&mut robot);
}

fn go_through_lessons(seen: &mut Inspection) {
    for game in [GO, CHECKERS] {
        let mut robot = start(game);
        robot.write("l");
        robot.click(&tr!("school-class"));
        seen.look(&mut robot);
        robot.press(&[Key::Escape]);
        robot.click_in_row(&tr!("people-name"));
        robot.write("Ann");
        if game == GO {
            // Practice is further down than the list shows.
            robot.click(&format!("1. {}", Lesson::Liberties.label()));
            robot.press(&[Key::PageDown; LESSON_PAGES]);
        } else {
            robot.click(&tr!("school-practice"));
        }
        robot.write("h");
        robot.finish_work();
        seen.look(&mut robot);
        robot.click(&tr!("school-class"));
        seen.look(&mut robot);
    }
    let mut robot = start(GO);
    robot.write("l");
    for _ in 0..LESSON_PAGES {
        seen.look(&mut robot);
        robot.press(&[Key::PageDown]);
    }
    robot.expect(&tr!("school-rated", rating = "1000"));
    let mut robot = start(CHECKERS);
    robot.write("l");
    for _ in 0..90 {
        seen.look(&mut robot);
        robot.press(&[Key::PageDown]);
    }
}

fn go_through_pexesos_sets_and_seats(seen: &mut Inspection) {
    let mut robot = start(PEXESO);
    robot.press(&[Key::Control('n')]);
    for _ in 0..18 {
        robot.press(&[Key::Right]);
        seen.look(&mut robot);
    }
    robot.click(&tr!("gallery-own"));
    seen.look(&mut robot);
    for _ in 0..4 {
        robot.click(&tr!("seats-add"));
    }
    seen.look(&mut robot);
    robot.press(&[Key::Control('o')]);
    seen.look(&mut robot);
    robot.press(&[Key::Escape, Key::Escape, Key::Control('e')]);
    robot.click(&tr!("editor-add-built-in"));
    seen.look(&mut robot);
    robot.press(&[Key::Escape]);
    robot.click(&tr!("editor-add-photos"));
    seen.look(&mut robot);
    robot.click(&tr!("chooser-recent"));
    seen.look(&mut robot);
}

fn preview_word_lists(seen: &mut Inspection) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.xlsx");
    let long = "Wolfgang Amadeus Mozart";
    let rows = format!("{long},{long}\nlone\nc,d");
    fs::write(&path, crate::files::table::tests::xlsx(&[(long, &rows), ("B", "e,f")])).unwrap();
    let mut robot = start(PEXESO);
    robot.press(&[Key::Control('n')]);
    for label in [tr!("gallery-own"), tr!("my-sets-add"), tr!("pexeso-own-words")] {
        robot.click(&label);
    }
    robot.give_name(&path);
    robot.finish_reading();
    seen.look(&mut robot);
    robot.click(&tr!("pairs-use"));
    seen.look(&mut robot);
    robot.driver.paste("no pair".to_owned());
    robot.finish_reading();
    seen.look(&mut robot);
}

fn finish_pexeso_and_see_the_results(seen: &mut Inspection) {
    let mut robot = start(PEXESO);
    robot.press(&[Key::Control('n')]);
    robot.click(&tr!("form-more-options"));
    robot.press(&[Key::Tab, Key::Char('2'), Key::Tab, Key::Char('1'), Key::Enter]);
    robot.press(&[Key::SPACE, Key::Right, Key::SPACE]);
    robot.finish_work();
    seen.look(&mut robot);
    robot.press(&[Key::Control('r')]);
    robot.expect(&tr!("results-missed"));
    seen.look(&mut robot);
}

fn join_pairs_and_see_the_class(seen: &mut Inspection) {
    let mut robot = start(PEXESO);
    robot.press(&[Key::Control('n')]);
    robot.pick(&tr!("pexeso-mode-row"), &tr!("pexeso-mode", choice = "timed"));
    seen.look(&mut robot);
    robot.click(&tr!("dialog-start"));
    robot.press(&[Key::SPACE, Key::Right, Key::SPACE]);
    seen.look(&mut robot);
    let library = robot.driver.program.game.library().clone();
    for set in ["Sums", "Letters", "Division", "Times tables", "Numbers and dots (face up)"] {
        let tries = vec![PairTry { pair: "1".to_owned(), is_right: false }];
        let result = GameResult::new(Kind::Pexeso, Who::named("Eva"), set);
        library.change(Change::AddResult(GameResult { chances: 1, tries, ..result }));
    }
    robot.choose(&tr!("menu-more"), &tr!("pupils-results"));
    robot.expect(&tr!("pupils-hardest"));
    seen.look(&mut robot);
}

fn finish_flip_and_judge_a_trick(seen: &mut Inspection) {
    let mut robot = start(FLIP);
    robot.write(&"hhtt".repeat(13));
    robot.wait(5000);
    seen.look(&mut robot);
    robot.click(&tr!("flip-show-numbers"));
    seen.look(&mut robot);
    robot.choose(&tr!("menu-more"), &tr!("trick-title"));
    robot.write(&"ht".repeat(15));
    robot.press(&[Key::Tab]);
    robot.write("hhthttthhhhthttthtthhhthttthht");
    robot.press(&[Key::Enter]);
    seen.look(&mut robot);
}

fn open_and_save_files(seen: &mut Inspection) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.pdn");
    fs::write(&path, b"[Black \"Zo\xeb\"] 1. 9-13 *\n[Black \"Bo\"] 1. 9-14 *\n").unwrap();
    let mut robot = start(CHECKERS);
    robot.press(&[Key::Control('o')]);
    with_held_workers(|| {
        robot.give_name(&path);
        seen.look(&mut robot);
    });
    robot.finish_reading();
    seen.look(&mut robot);
    robot.press(&[Key::Enter]);
    seen.look(&mut robot);
    robot.press(&[Key::Enter]);
    with_held_workers(|| {
        robot.press(&[Key::Control('s')]);
        seen.look(&mut robot);
    });
    robot.finish_reading();
    robot.press(&[Key::Control('p')]);
    robot.click(&tr!("chooser-new-folder"));
    robot.write(".");
    seen.look(&mut robot);
}

fn edit_a_collection(seen: &mut Inspection) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.pdn");
    fs::write(&path, "1. 9-13 1-0\n1. 9-13 0-1\n").unwrap();
    let mut robot = start(CHECKERS);
    robot.drop_files(&[&path]);
    robot.click(&tr!("list-scope", choice = "duplicates"));
    robot.finish_work();
    seen.look(&mut robot);
    robot.click(&tr!("list-move"));
    seen.look(&mut robot);
    robot.press(&[Key::Escape, Key::Enter, Key::Home, Key::Control('f')]);
    robot.click(&tr!("find-choose-reference"));
    robot.give_name(&path);
    robot.finish_work();
    seen.look(&mut robot);
}

fn print_a_file_with_a_fault(seen: &mut Inspection) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.pdn");
    fs::write(&path, "1. 9-13 *\n1. 9-14 *\n1. 9-19 *\n").unwrap();
    let mut robot = start(CHECKERS);
    robot.press(&[Key::Control('o')]);
    robot.give_name(&path);
    robot.finish_reading();
    robot.press(&[Key::Enter]);
    robot.choose(&tr!("menu-file"), &tr!("command-print-games"));
    robot.click(&tr!("print-listed", games = 3));
    seen.look(&mut robot);
    robot.press(&[Key::Enter, Key::Enter]);
    robot.finish_reading();
    robot.expect(&tr!("print-left-out", games = 1));
    seen.look(&mut robot);
}

fn drop_a_wrong_file(seen: &mut Inspection) {
    let mut robot = start(FLIP);
    robot.drop_files(&[Path::new("/letter.odt")]);
    seen.look(&mut robot);
}

fn use_the_library(seen: &mut Inspection, game: usize) {
    let (_root, home) = home();
    play(&mut enter(game, &home).0, game);
    let mut robot = enter(game, &home).0;
    seen.look(&mut robot);
    robot.press(&[Key::Escape, Key::Control('m')]);
    seen.look(&mut robot);
    robot.press(&[Key::Escape, Key::Control('k')]);
    for name in ["Ann", "Bo"] {
        robot.write(name);
        robot.press(&[Key::Enter]);
    }
    robot.click("Ann");
    seen.look(&mut robot);
    robot.click(&tr!("people-merge"));
    seen.look(&mut robot);
}

fn meet_trouble(seen: &mut Inspection) {
    let (root, home) = home();
    let folder = root.path().join("xparlor");
    fs::write(&folder, "a file in the folder's place").unwrap();
    let mut robot = enter(FLIP, &home).0;
    play(&mut robot, FLIP);
    robot.press(&[Key::Control('q')]);
    seen.look(&mut robot);
    robot.click(&tr!("unsaved-quit"));
    drop(robot);

    fs::remove_file(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("library.sqlite"), "junk ".repeat(300)).unwrap();
    seen.look(&mut enter(FLIP, &home).0);
}

fn name_an_engine(seen: &mut Inspection) {
    let mut robot = start(CHECKERS);
    robot.choose(&tr!("menu-play"), &tr!("command-engine"));
    robot.click(&tr!("engine-choice", choice = "outside"));
    seen.look(&mut robot);
}

fn count_a_game(seen: &mut Inspection) {
    let mut robot = start(GO);
    robot.press(&[Key::Control('n')]);
    robot.pick(&tr!("go-goal"), &tr!("go-goal-area"));
    robot.pick(&tr!("go-size"), "13 × 13");
    seen.look_further(&mut robot);
    robot.press(&[Key::Escape]);
    robot.driver.paste("(;SZ[5]KM[7.5]PB[Human]PW[Human];B[cc];W[])".to_owned());
    robot.finish_work();
    seen.look(&mut robot);
    for key in ["x", "k"] {
        robot.write(key);
        robot.finish_work();
        seen.look(&mut robot);
    }
}

fn have_guests(seen: &mut Inspection) {
    let [mut host, mut guest] = with_guests(start(CHECKERS).driver.program);
    let switcher = host.driver.program.0.clone();
    switcher.borrow().invitation().code = Some("1234-5678".to_owned());
    let account = Some("pupil".to_owned());
    let waiting = WaitingGuest { number: 9, account, name: "Cy".to_owned(), is_returning: true };
    switcher.borrow_mut().announce(waiting);
    host.press(&[Key::Control('d')]);
    seen.look(&mut host);
    host.press(&[Key::Escape]);
    guest.press(&[Key::Control('n')]);
    host.driver.follow_dialog();
    seen.look(&mut host);

    // A class shares one account, so a pupil who comes from another display is asked.
    let language = Language::present();
    let come_from = |display: &str| {
        switcher.borrow_mut().dismiss(1);
        switcher.borrow_mut().admit(1, Identity::new(7, "pupil", false, display), false, language);
    };
    come_from(":1");
    host.press(&[Key::Control('d')]);
    host.click(&tr!("guests-to-guest"));
    come_from(":2");
    guest.driver.follow_dialog();
    seen.look(&mut guest);
}

fn inspect() -> Inspection {
    let mut seen = Inspection::default();
    for game in [PEXESO, CHECKERS, GO, FLIP] {
        try_each_command(&mut seen, game, &[]);
        use_the_library(&mut seen, game);
    }
    try_each_command(&mut seen, GO, &[Key::Char('s')]);
    go_through_lessons(&mut seen);
    learn_from_a_mistake(&mut seen);
    go_through_pexesos_sets_and_seats(&mut seen);
    preview_word_lists(&mut seen);
    finish_pexeso_and_see_the_results(&mut seen);
    join_pairs_and_see_the_class(&mut seen);
    finish_flip_and_judge_a_trick(&mut seen);
    open_and_save_files(&mut seen);
    name_an_engine(&mut seen);
    count_a_game(&mut seen);
    edit_a_collection(&mut seen);
    print_a_file_with_a_fault(&mut seen);
    drop_a_wrong_file(&mut seen);
    meet_trouble(&mut seen);
    have_guests(&mut seen);
    seen
}

/// The labels that the code gives as the titles of dialogs and prompts.
fn titles_in(folder: &Dir<'static>, titles: &mut BTreeSet<&'static str>) {
    for inner in folder.dirs() {
        titles_in(inner, titles);
    }
    for file in folder.files().filter(|file| !file.path().ends_with("fit_tests.rs")) {
        let code = file.contents_utf8().unwrap_or_default();
        for (start, end) in [("fn title(&self) -> Label {", "\n    }"), ("TITLE: Label =", ";")] {
            for rest in code.split(start).skip(1) {
                let (body, _) = rest.split_once(end).unwrap();
                let keys = body.split("Label(\"").skip(1);
                titles.extend(keys.map(|key| key.split_once('"').unwrap().0));
            }
        }
    }
}

#[test]
fn every_text_fits_its_place_in_every_dialog() {
    let mut titles = BTreeSet::new();
    titles_in(&include_dir!("$CARGO_MANIFEST_DIR/src"), &mut titles);
    let mut report = String::new();
    for language in Language::all() {
        let seen = language.speaking(inspect);
        assert_eq!(seen.dialogs, titles, "the tour is on the left, and the code on the right");
        for text in seen.cut_texts {
            report += &format!("{language}: {text}\n");
        }
    }
    assert!(report.is_empty(), "{report}");
}
