//! What every window program owes to X: properties, protocols, resources and silence.

use crate::support::{Desktop, XDAMAS, XFLIP, XNOGO, XPEXESO, wait_for};
use std::time::Duration;
use x11rb::properties::{WmHints, WmHintsState, WmSizeHints};
use x11rb::protocol::xproto::{AtomEnum, ConfigureWindowAux, ConnectionExt, Gravity, PropMode};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

#[test]
#[ignore = "needs Xvfb"]
fn the_window_manager_is_told_what_the_options_say() {
    let desktop = Desktop::start();
    let options = [
        "-title",
        "Hra\nžije",
        "--name",
        "mine",
        "-geometry",
        "400x300-0-10",
        "-bw",
        "3",
        "-iconic",
    ];
    let _game = desktop.launch(XPEXESO, &options);
    let window = desktop.window("Hra\\nžije");
    let connection = &desktop.connection;
    assert_eq!(desktop.property(window, "WM_CLASS").unwrap().value, b"mine\0XPexeso\0");
    let place = connection.get_geometry(window).unwrap().reply().unwrap();
    assert_eq!(
        (place.x, place.y, place.width, place.height, place.border_width),
        (1194, 884, 400, 300, 3)
    );
    let hints =
        WmSizeHints::get_normal_hints(connection, window).unwrap().reply().unwrap().unwrap();
    assert_eq!((hints.min_size, hints.win_gravity), (Some((200, 150)), Some(Gravity::SOUTH_EAST)));
    let hints = WmHints::get(connection, window).unwrap().reply().unwrap().unwrap();
    assert!(matches!(hints.initial_state, Some(WmHintsState::Iconic)));
    wait_for("the icon", || {
        desktop.property(window, "_NET_WM_ICON").filter(|icon| icon.value_len > 0)
    });
    assert_eq!(desktop.numbers(window, "_NET_WM_ICON")[..2], [16, 16]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_ping_is_answered_and_windows_close_when_asked() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(XPEXESO, &[]);
    let window = desktop.window("Pexeso");
    assert_eq!(desktop.ping(window)[..3], [desktop.atom("_NET_WM_PING"), 0, window]);

    desktop.enter(window);
    desktop.press(&[Keysym::F1]);
    let help = desktop.window("Help");
    assert_eq!(desktop.numbers(help, "WM_TRANSIENT_FOR"), [window]);
    desktop.send_protocol(help, "WM_DELETE_WINDOW");
    desktop.wait_until_closed("Help");
    desktop.send_protocol(window, "WM_DELETE_WINDOW");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_equals_the_screenshot_after_hiding_and_resizing() {
    let desktop = Desktop::start();
    let _game = desktop.launch(XPEXESO, &[]);
    let window = desktop.window("Pexeso");
    let first = desktop.screenshot(XPEXESO, &[]);
    desktop.expect_picture(window, &first);
    desktop.connection.unmap_window(window).unwrap();
    desktop.connection.map_window(window).unwrap();
    desktop.expect_picture(window, &first);
    for (width, height) in [(200, 150), (1500, 500)] {
        desktop
            .connection
            .configure_window(window, &ConfigureWindowAux::new().width(width).height(height))
            .unwrap();
        desktop.expect_picture(
            window,
            &desktop.screenshot(XPEXESO, &["-geometry", &format!("{width}x{height}")]),
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_displays_resources_do_what_the_options_do() {
    let desktop = Desktop::start();
    let options = [
        "-scale",
        "1.5",
        "-bg",
        "navy",
        "-fg",
        "#ff0",
        "-bd",
        "red",
        "-rv",
        "-geometry",
        "700x600",
    ];
    let ours = desktop.screenshot(XPEXESO, &options);
    let theirs = desktop.screenshot(XPEXESO, &[&options[..], &["-fn", "fixed"]].concat());
    assert!(ours != theirs, "the core font is not used");
    let resources = "Xft.dpi: 144\n*background: red\nXPexeso*background: navy\n*Foreground: yellow\n*borderColor: red\n\
                     xpexeso.reverseVideo: on\nxpexeso.geometry: 700x600\n*font: fixed\nxpexeso.title: Mine\n";
    let connection = &desktop.connection;
    connection
        .change_property8(
            PropMode::REPLACE,
            desktop.root,
            AtomEnum::RESOURCE_MANAGER,
            AtomEnum::STRING,
            resources.as_bytes(),
        )
        .unwrap()
        .check()
        .unwrap();
    let _game = desktop.launch(XPEXESO, &[]);
    desktop.expect_picture(desktop.window("Mine"), &theirs);
    assert!(
        desktop.screenshot(XPEXESO, &["-font", "no-such-font"]) == ours,
        "an unknown font does not give ours"
    );
}

#[test]
#[ignore = "needs Xvfb"]
#[cfg(target_os = "linux")]
fn an_idle_window_equals_its_screenshot_and_never_wakes() {
    let desktop = Desktop::start();
    for (program, title, arguments) in [
        (XPEXESO, "Pexeso", &[][..]),
        (XDAMAS, "Checkers", &[]),
        (XNOGO, "Atari Go", &["h", "h", "100", "100"]),
        (XFLIP, "Flip", &[]),
    ] {
        desktop.park_pointer();
        let game = desktop.launch(program, arguments);
        desktop.expect_picture(desktop.window(title), &desktop.screenshot(program, arguments));
        let switches = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap();
            status
                .lines()
                .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
                .collect::<String>()
        };
        wait_for(&format!("{title} to sleep a whole second"), || {
            let before = switches();
            std::thread::sleep(Duration::from_secs(1));
            (before.contains("sleeping") && switches() == before).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn f11_fills_the_screen_with_or_without_a_window_manager() {
    for has_manager in [false, true] {
        let desktop = Desktop::with("-screen 0 1280x900x24");
        let _manager = has_manager.then(|| {
            let manager = desktop.launch("openbox", &["--sm-disable", "--startup", "echo ready"]);
            while manager.line() != "ready" {}
            manager
        });
        let _game = desktop.launch(XFLIP, &[]);
        let window = desktop.window("Flip");
        let usual = desktop.connection.get_geometry(window).unwrap().reply().unwrap();
        for size in [(1280, 900), (usual.width, usual.height)] {
            desktop.enter(window);
            let focus = || desktop.connection.get_input_focus().unwrap().reply().unwrap().focus;
            wait_for("the keyboard", || (!has_manager || focus() == window).then_some(()));
            desktop.press(&[Keysym::F11]);
            wait_for("the new size", || {
                let place = desktop.connection.get_geometry(window).unwrap().reply().unwrap();
                ((place.width, place.height) == size).then_some(())
            });
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_and_its_dialogs_stay_on_a_screen_that_shrinks() {
    use x11rb::protocol::randr::{ConnectionExt, Rotation};
    let desktop = Desktop::start();
    let _game = desktop.launch(XDAMAS, &["-geometry", "-0-0"]);
    let window = desktop.window("Checkers");
    let connection = &desktop.connection;
    let monitors = connection.randr_get_screen_resources(desktop.root).unwrap().reply().unwrap();
    let monitor = monitors.crtcs[0];
    let time = monitors.config_timestamp;
    connection
        .randr_set_crtc_config(monitor, 0, time, 0, 0, 0, Rotation::ROTATE0, &[])
        .unwrap()
        .reply()
        .unwrap();
    connection.randr_set_screen_size(desktop.root, 640, 480, 170, 127).unwrap().check().unwrap();
    let wait_until_on_screen = |window: u32| {
        wait_for("the window to fit", || {
            let place = connection.get_geometry(window).unwrap().reply().unwrap();
            (place.x as u16 + place.width <= 640 && place.y as u16 + place.height <= 480)
                .then_some(())
        })
    };
    wait_until_on_screen(window);
    desktop.enter(window);
    desktop.press(&[Keysym::F1]);
    wait_until_on_screen(desktop.window("Help"));
}
