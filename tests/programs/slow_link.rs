//! The budgets of bytes and round trips, through a proxy with 50 ms of delay.

use crate::support::{Desktop, GAMES, Line, Link, Running, XDAMAS, XFLIP, XNOGO, XPEXESO};
use std::time::Duration;
use x11rb::protocol::xproto::{self, ConfigureWindowAux, ConnectionExt, Window};
use xkeysym::Keysym;

const FAR: Line = Line {
    round_trip: Duration::from_millis(50),
    bytes_per_second: None,
    hides_extensions: false,
    pixmap_room: None,
};
/// These count both ways, and the server sends about 20 KB at the start.
const START: usize = 125_000;
/// Until the window is idle, as the README claims.
const START_ROUND_TRIPS: usize = 3;
const SMALL_MOVE: usize = 10_000;

struct Visit {
    desktop: Desktop,
    game: Running,
    link: Link,
    window: Window,
}

impl Visit {
    fn new(line: Line, program: &str, options: &[&str]) -> Self {
        let desktop = Desktop::start();
        let (game, link) =
            desktop.launch_over(line, program, &[&["-seed", "1", "-log", "-"], options].concat());
        let window = desktop.window(GAMES.iter().find(|game| game.0 == program).unwrap().1);
        // The first faked key makes the server announce another keyboard.
        desktop.press(&[Keysym::Shift_L]);
        desktop.enter(window);
        link.wait_until_quiet();
        game.line();
        Self { desktop, game, link, window }
    }

    #[track_caller]
    fn spend(&self, budget: usize, action: impl FnOnce(&Desktop)) {
        let cost = self.link.cost(|| action(&self.desktop));
        println!("{cost} bytes");
        assert!((1..=budget).contains(&cost), "{cost} bytes");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn start_up_is_cheap_and_idling_is_free() {
    let desktop = Desktop::start();
    for (program, title) in GAMES {
        let (_game, link) = desktop.launch_over(FAR, program, &[]);
        let counts = link.wait_until_quiet();
        println!("{title}: {} bytes, {} round trips", counts.bytes, counts.round_trips);
        let (trips_before_picture, _) = counts.first_picture.expect(title);
        assert!(trips_before_picture <= START_ROUND_TRIPS, "{title}");
        assert!(counts.round_trips <= START_ROUND_TRIPS, "{title}");
        assert!(counts.bytes <= START, "{title}");
        assert_eq!(link.cost(|| {}), 0, "{title}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_card_costs_its_pixels_once() {
    const PICTURE: usize = 72 * 72 * 4;
    let visit = Visit::new(FAR, XPEXESO, &["-players", "Eva Jan"]);
    let cards = visit.desktop.cards(visit.window, 64);
    for (round, card) in cards[..2].repeat(3).into_iter().enumerate() {
        visit.spend(SMALL_MOVE + if round < 2 { PICTURE } else { 0 }, |desktop| {
            desktop.click(visit.window, card.centre())
        });
    }
    assert!(visit.game.line().starts_with("move 1 player=Eva"));
    assert!(
        visit.game.line().starts_with("memory")
            && visit.game.line().starts_with("move 2 player=Jan")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stone_is_cheap_with_its_reply() {
    let visit = Visit::new(FAR, XNOGO, &["h", "c", "9", "9"]);
    let crossings = visit.desktop.crossings(visit.window, 9);
    for spot in [(4, 4), (0, 0), (4, 8), (8, 4), (7, 1)] {
        visit.spend(SMALL_MOVE, |desktop| desktop.click(visit.window, crossings.at(spot)));
        assert!(visit.game.line().contains("player=h") && visit.game.line().contains("player=c"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_stone_is_cheap_by_pointer_and_by_key() {
    const FIRST_STONE: usize = 15_000;
    for is_by_key in [false, true] {
        let visit = Visit::new(FAR, XNOGO, &[]);
        let crossings = visit.desktop.crossings(visit.window, 9);
        visit.spend(FIRST_STONE, |desktop| {
            if is_by_key {
                return desktop.press(&[Keysym::space]);
            }
            // On its way from the corner, the pointer shows a ghost on each crossing.
            for step in 0..=4 {
                desktop.point(visit.window, crossings.at((step, step)));
                desktop.ping(visit.window);
            }
            desktop.click(visit.window, crossings.at((4, 4)));
        });
        assert!(visit.game.line().contains("player=h") && visit.game.line().contains("player=e"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_flip_is_cheap() {
    let visit = Visit::new(FAR, XFLIP, &[]);
    let heads = visit.desktop.label(visit.window, "Heads");
    let tails = visit.desktop.label(visit.window, "Tails");
    for button in [heads, heads, tails, heads] {
        visit.spend(SMALL_MOVE, |desktop| desktop.click(visit.window, button.centre()));
        assert!(visit.game.line().contains("guess="));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_checkers_move_with_its_reply_stays_within_the_budget() {
    for (fen, text, budget) in [
        ("start", "11-15\n", 40_000),
        ("B:W18,25,26,29,31:B1,2,15", "15x22\n", 45_000),
        ("B:W10,18,26,27:B1,2,6,K14", "6x15x22x31\n", 70_000),
    ] {
        let visit = Visit::new(FAR, XDAMAS, &["-fen", fen]);
        visit.spend(budget, |desktop| desktop.write(text));
        assert!(
            visit.game.line().contains("player=human")
                && visit.game.line().contains("player=computer")
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_thin_line_drops_frames_and_never_queues_them() {
    let Visit { desktop, link, window, game: _game } =
        Visit::new(Line { bytes_per_second: Some(125_000), ..FAR }, XDAMAS, &[]);
    let (x, y) = desktop.bare_felt(window);
    desktop.point(window, (x, y));
    desktop.fake(xproto::BUTTON_PRESS_EVENT, 1);
    for step in 1..40 {
        desktop.point(window, (x + 9 * step, y + step));
        desktop.press(&[Keysym::Shift_L, Keysym::Up]);
        std::thread::sleep(Duration::from_millis(20));
    }
    desktop.fake(xproto::BUTTON_RELEASE_EVENT, 1);
    let at_release = link.counts().frames;
    let counts = link.wait_until_quiet();
    // The release takes half a round trip to reach the program, which may rightly begin one more
    // frame of the drag meanwhile. A second then shows the last view. Any further one was queued.
    assert!(counts.frames <= at_release + 2, "{at_release} frames, then {}", counts.frames);
    assert!(counts.most_frames_in_flight <= 2, "{}", counts.most_frames_in_flight);
}

#[test]
#[ignore = "needs Xvfb"]
#[cfg(target_os = "linux")]
fn a_thousand_games_and_resizes_leave_no_heap() {
    const PIXMAP_BUDGET: usize = 12 << 20;
    let desktop = Desktop::start();
    let options = ["-log", "-", "-cards", "2x1", "-players", "Eva"];
    let (game, link) = desktop.launch_over(Line::default(), XPEXESO, &options);
    let window = desktop.window("Pexeso");
    desktop.enter(window);
    let resident_kilobytes = || game.kilobytes("RssAnon");
    let mut early = 0;
    let mut most_pixels = 0;
    for round in 0..1000 {
        let size = ConfigureWindowAux::new().width(300 + round * 7 % 500).height(400 + round % 200);
        desktop.connection.configure_window(window, &size).unwrap();
        desktop.press(&[Keysym::Control_L, Keysym::n]);
        desktop.press(&[Keysym::Return]);
        assert!(game.line().starts_with("game "));
        desktop.press(&[Keysym::space]);
        most_pixels = most_pixels.max(link.held_pixels());
        if round == 200 {
            early = resident_kilobytes();
        }
    }
    println!("{most_pixels} pixels, {early} KB, then {} KB", resident_kilobytes());
    // Only the sizes that get a frame make pictures, and how many do depends on the machine's load:
    // runs of one build have held from 2.5 to 7.3 million pixels. This shows only that some did.
    assert!(most_pixels >= PIXMAP_BUDGET / 32);
    assert!(most_pixels <= PIXMAP_BUDGET + (1 << 20));
    assert!(resident_kilobytes() <= early + 4000);
}
