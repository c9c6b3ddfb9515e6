//! What other programs and a clipboard manager get of the text that we have copied.

use crate::support::{Desktop, Running, XNOGO, wait_for};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, GetPropertyReply, PropMode, Property, Window,
};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

/// Another program, once ours has copied a game with a note.
struct Neighbour {
    desktop: Desktop,
    game: Running,
    window: Window,
}

impl Neighbour {
    fn after_copy_of(note: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        std::fs::write(&path, format!("(;SZ[9]CA[UTF-8]C[{note}];B[ee];W[cc])")).unwrap();
        let desktop = Desktop::start();
        let game = desktop.launch(XNOGO, &["-title", "Go", path.to_str().unwrap()]);
        desktop.enter(desktop.window("Go"));
        desktop.press(&[Keysym::Control_L, Keysym::c]);
        let clipboard = desktop.atom("CLIPBOARD");
        wait_for("the copy", || {
            let asked = desktop.connection.get_selection_owner(clipboard).unwrap();
            std::num::NonZero::new(asked.reply().unwrap().owner)
        });
        Self { window: desktop.hidden_window(), desktop, game }
    }

    /// Returns whether the owner has put the `target` into the property of the same name.
    fn ask_for(&self, target: &str) -> bool {
        let clipboard = self.desktop.atom("CLIPBOARD");
        let target = self.desktop.atom(target);
        let connection = &self.desktop.connection;
        connection.convert_selection(self.window, clipboard, target, target, 0_u32).unwrap();
        self.desktop.next_event("the owner's answer", |event| match event {
            Event::SelectionNotify(answer) => Some(answer.property == target),
            _ => None,
        })
    }

    fn take(&self, property: Atom) -> GetPropertyReply {
        let connection = &self.desktop.connection;
        let asked = connection.get_property(true, self.window, property, AtomEnum::ANY, 0, 1 << 20);
        asked.unwrap().reply().unwrap()
    }

    fn text_in_pieces(&self) -> String {
        let property = self.desktop.atom("UTF8_STRING");
        assert!(self.ask_for("UTF8_STRING"));
        assert_eq!(self.take(property).type_, self.desktop.atom("INCR"));
        let mut bytes = Vec::new();
        loop {
            self.desktop.next_event("a piece", |event| match event {
                Event::PropertyNotify(news) if news.state == Property::NEW_VALUE => Some(()),
                _ => None,
            });
            let piece = self.take(property);
            if piece.value.is_empty() {
                return String::from_utf8(bytes).unwrap();
            }
            bytes.extend(piece.value);
        }
    }

    fn quit(&self) {
        self.desktop.press(&[Keysym::Control_L, Keysym::q]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_selection_tells_its_time_and_gives_several_targets_at_once() {
    let mut neighbour = Neighbour::after_copy_of("Zoë");
    let Neighbour { desktop, window, .. } = &neighbour;
    let [time, multiple, latin1, picture, pairs] =
        ["TIMESTAMP", "MULTIPLE", "STRING", "image/png", "ATOM_PAIR"]
            .map(|name| desktop.atom(name));
    assert!(neighbour.ask_for("TARGETS"));
    let targets = desktop.numbers(*window, "TARGETS");
    assert!(targets.contains(&time) && targets.contains(&multiple));
    assert!(!neighbour.ask_for("MULTIPLE"), "it has no list yet");

    let list = [time, time, picture, picture, multiple, multiple, latin1, latin1];
    desktop
        .connection
        .change_property32(PropMode::REPLACE, *window, multiple, pairs, &list)
        .unwrap();
    assert!(neighbour.ask_for("MULTIPLE"));
    let struck_out = [time, time, 0, picture, 0, multiple, latin1, latin1];
    assert_eq!(desktop.numbers(*window, "MULTIPLE"), struck_out);
    assert!(matches!(desktop.numbers(*window, "TIMESTAMP")[..], [1..=u32::MAX]));
    assert!(neighbour.take(latin1).value.windows(3).any(|letters| letters == b"Zo\xeb"));

    // There is no clipboard manager.
    neighbour.quit();
    assert_eq!(neighbour.game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_large_text_goes_out_in_pieces_also_to_a_clipboard_manager_on_quit() {
    let note = "Jiří hraje. ".repeat(20_000) + "Konec";
    let mut neighbour = Neighbour::after_copy_of(&note);
    // A transfer that is given up must not spoil the next.
    assert!(neighbour.ask_for("UTF8_STRING"));
    assert!(neighbour.text_in_pieces().contains(&note));

    let desktop = &neighbour.desktop;
    desktop.own_selection(neighbour.window, "CLIPBOARD_MANAGER");
    neighbour.quit();
    let request = desktop.next_selection_request();
    assert_eq!(request.target, desktop.atom("SAVE_TARGETS"));
    assert!(neighbour.text_in_pieces().contains(&note));
    desktop.answer_selection_request(request, request.property);
    assert_eq!(neighbour.game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_clipboard_manager_that_never_answers_does_not_keep_the_program() {
    let mut neighbour = Neighbour::after_copy_of("Zoë");
    neighbour.desktop.own_selection(neighbour.window, "CLIPBOARD_MANAGER");
    neighbour.quit();
    neighbour.desktop.next_selection_request();
    assert_eq!(neighbour.game.exit_code(), Some(0));
}
