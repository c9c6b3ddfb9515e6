//! Every game on every kind of server, compared with its `-screenshot`.

use crate::support::{
    Desktop, GAMES, Line, Link, Running, Shot, XFLIP, XNOGO, XPEXESO, command, first_move,
    screenshot, wait_for,
};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt, CreateWindowAux,
    EventMask, InputFocus, PropMode, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

const SEED_AND_LOG: [&str; 4] = ["-seed", "1", "-log", "-"];
/// The look of a remote display.
const CLASSIC: [&str; 2] = ["-look", "classic"];

/// Starts each game with `launch`, waits until `is_alike` holds for its window and its screenshot
/// with these `options`, and plays.
fn check_games<Kept>(
    desktop: &Desktop,
    options: &[&str],
    launch: impl Fn(&str) -> (Running, Kept),
    is_alike: impl Fn(&Shot, &Shot) -> bool,
) {
    for (program, title) in GAMES {
        let (game, _kept) = launch(program);
        let expected = desktop.screenshot(program, options);
        let window = desktop.window(title);
        desktop.wait_until(window, title, |shot| is_alike(shot, &expected));
        first_move(desktop, &game, window, title);
    }
}

fn check_local_games(desktop: &Desktop, is_alike: impl Fn(&Shot, &Shot) -> bool) {
    check_games(desktop, &[], |program| (desktop.launch(program, &SEED_AND_LOG), ()), is_alike);
}

/// Whether 99 squares in 100 are within `most` levels of 255, and all within `worst`.
fn within(most: u32, worst: u32) -> impl Fn(&Shot, &Shot) -> bool {
    move |shot, expected| {
        let all = shot.differences(expected);
        all[all.len() * 99 / 100] <= most && all[all.len() - 1] <= worst
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn true_colour_of_any_depth() {
    for (depth, levels) in [(15, 5), (16, 5), (24, 0), (30, 1)] {
        check_local_games(
            &Desktop::with(&format!("-screen 0 1280x1024x{depth}")),
            within(levels, levels),
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn eight_bits_are_dithered() {
    const GREY: [u8; 2] = [0, 1];
    // StaticGray, GrayScale, StaticColor, PseudoColor and TrueColor.
    for (class, most, worst) in [(0, 2, 2), (1, 2, 4), (2, 16, 40), (3, 9, 30), (4, 16, 40)] {
        let desktop = Desktop::with(&format!("-screen 0 1280x1024x8 -cc {class}"));
        check_local_games(&desktop, |shot, expected| {
            within(most, worst)(
                shot,
                &if GREY.contains(&class) { expected.to_grey() } else { expected.clone() },
            )
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn few_free_colour_cells_look_as_good() {
    for free in [4, 200] {
        let desktop = Desktop::with("-screen 0 1280x1024x8 -cc 3");
        let colormap = desktop.connection.setup().roots[0].default_colormap;
        let take =
            || desktop.connection.alloc_color_cells(false, colormap, 1, 0).unwrap().reply().ok();
        let cells: Vec<u32> = std::iter::from_fn(take).flat_map(|reply| reply.pixels).collect();
        desktop
            .connection
            .free_colors(colormap, 0, &cells[..cells.len().min(free)])
            .unwrap()
            .check()
            .unwrap();
        check_local_games(&desktop, within(9, 30));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_small_screen_with_no_font_but_fixed() {
    let desktop = Desktop::with("-screen 0 640x480x24 -fp built-ins");
    check_local_games(&desktop, |shot, expected| shot == expected && shot.size() <= (640, 480));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_fine_screen_doubles_everything() {
    let desktop = Desktop::with("-screen 0 2560x1920x24");
    let property = AtomEnum::RESOURCE_MANAGER;
    let kind = AtomEnum::STRING;
    desktop
        .connection
        .change_property8(PropMode::REPLACE, desktop.root, property, kind, b"Xft.dpi: 192\n")
        .unwrap()
        .check()
        .unwrap();
    check_local_games(&desktop, |shot, expected| shot == expected && shot.width >= 1300);
}

/// Over TCP the checkers board has sharp edges, which a few squares show.
fn alike_but_for_edges(shot: &Shot, expected: &Shot) -> bool {
    within(14, 70)(shot, expected)
}

#[test]
#[ignore = "needs Xvfb"]
fn no_extension_is_needed() {
    let desktop = Desktop::start();
    let line = Line { hides_extensions: true, ..Line::default() };
    check_games(
        &desktop,
        &CLASSIC,
        |program| desktop.launch_over(line, program, &SEED_AND_LOG),
        alike_but_for_edges,
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn pixmaps_can_be_done_without() {
    let desktop = Desktop::start();
    for room in [0, 6000] {
        let line = Line { pixmap_room: Some(room), ..Line::default() };
        check_games(
            &desktop,
            &CLASSIC,
            |program| desktop.launch_over(line, program, &SEED_AND_LOG),
            alike_but_for_edges,
        );
        let (_game, link) = desktop.launch_over(line, XPEXESO, &[]);
        desktop.expect_picture(desktop.window("Pexeso"), &desktop.screenshot(XPEXESO, &[]));
        assert!(link.wait_until_quiet().refusals > 0);
    }
}

#[test]
#[ignore = "needs Xvfb and xauth"]
fn an_untrusted_cookie_is_enough() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let cookies = folder.path().join("cookies");
    std::fs::write(&cookies, "").unwrap();
    let generate = [
        "-f",
        cookies.to_str().unwrap(),
        "generate",
        &desktop.name,
        ".",
        "untrusted",
        "timeout",
        "0",
    ];
    assert_eq!(desktop.launch("xauth", &generate).exit_code(), Some(0));
    let launch = |program: &str| {
        (
            Running::start(
                command(program, &SEED_AND_LOG)
                    .env("DISPLAY", &desktop.name)
                    .env("XAUTHORITY", &cookies),
            ),
            (),
        )
    };
    check_games(&desktop, &[], launch, PartialEq::eq);
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_stacking_manager_frames_them() {
    let desktop = Desktop::start();
    let manager = desktop.launch("openbox", &["--sm-disable", "--startup", "echo ready"]);
    while manager.line() != "ready" {}
    check_local_games(&desktop, PartialEq::eq);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_tiling_manager_forces_any_size() {
    let desktop = Desktop::with("-screen 0 3842x2162x24");
    let connection = &desktop.connection;
    let manage = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_REDIRECT);
    connection.change_window_attributes(desktop.root, &manage).unwrap().check().unwrap();
    for (width, height) in [(200, 150), (3840, 2160)] {
        for (program, title) in GAMES {
            let game = desktop.launch(program, &SEED_AND_LOG);
            let window =
                wait_for("a window to manage", || match connection.poll_for_event().unwrap()? {
                    Event::MapRequest(request) => Some(request.window),
                    _ => None,
                });
            connection
                .configure_window(window, &ConfigureWindowAux::new().width(width).height(height))
                .unwrap();
            connection.map_window(window).unwrap();
            connection
                .set_input_focus(InputFocus::POINTER_ROOT, window, x11rb::CURRENT_TIME)
                .unwrap();
            desktop.expect_picture(
                window,
                &screenshot(program, &["-geometry", &format!("{width}x{height}")]).0,
            );
            first_move(&desktop, &game, window, title);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn what_was_covered_comes_back() {
    let desktop = Desktop::with("-screen 0 1280x1024x24 -bs");
    let connection = &desktop.connection;
    for (program, title) in GAMES {
        let _game = desktop.launch(program, &[]);
        let expected = desktop.screenshot(program, &[]);
        let window = desktop.window(title);
        let cover = connection.generate_id().unwrap();
        desktop.expect_picture(window, &expected);
        let red = CreateWindowAux::new().background_pixel(0xff_0000);
        connection
            .create_window(
                0,
                cover,
                desktop.root,
                20,
                20,
                333,
                277,
                0,
                WindowClass::INPUT_OUTPUT,
                0,
                &red,
            )
            .unwrap();
        connection.map_window(cover).unwrap();
        for step in 1..20 {
            connection
                .configure_window(cover, &ConfigureWindowAux::new().x(step * 23).y(step * 17))
                .unwrap()
                .check()
                .unwrap();
        }
        connection.destroy_window(cover).unwrap();
        desktop.expect_picture(window, &expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_has_many_names() {
    let desktop = Desktop::with("-screen 0 640x480x24 -screen 1 1000x800x24");
    // One of the names is that of a remote display, which has another look by default.
    let options = ["-look", "classic"];
    let expected = screenshot(XNOGO, &options).0;
    let folder = tempfile::tempdir().unwrap();
    let as_on_a_mac = folder.path().join("org.xquartz:0");
    std::os::unix::fs::symlink(&desktop.socket, &as_on_a_mac).unwrap();
    let link = Link::to(&desktop.socket, Line::default());
    for name in [
        desktop.name.clone(),
        format!("unix{}", desktop.name),
        link.display.replace(".0", ".1"),
        format!("{}.1", desktop.socket.display()),
        format!("{}.1", as_on_a_mac.display()),
    ] {
        let game = Running::start(command(XNOGO, &options).env("DISPLAY", name));
        desktop.expect_picture(desktop.window("Atari Go"), &expected);
        drop(game);
        desktop.wait_until_closed("Atari Go");
    }
    let (small, _) = screenshot(XNOGO, &["-display", as_on_a_mac.to_str().unwrap()]);
    assert!(small.width < 640, "a bare path means the first screen");
}

#[test]
#[ignore = "needs Xvfb"]
fn one_window_holds_all_four_games() {
    let desktop = Desktop::start();
    let _game = desktop.launch(XFLIP, &[]);
    let window = desktop.window("Flip");
    for ((program, title), number) in GAMES.into_iter().zip('1'..) {
        desktop.enter(window);
        desktop.press(&[Keysym::Control_L, Keysym::g]);
        desktop.window("Games");
        desktop.write(&number.to_string());
        assert_eq!(desktop.window(title), window);
        desktop.expect_picture(window, &desktop.screenshot(program, &[]));
    }
}
