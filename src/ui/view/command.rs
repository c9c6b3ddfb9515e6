//! A command as buttons, menus, the help and the man page show it.

use crate::messages::Label;
use crate::ui::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// A button at the left of the toolbar, or at its right.
    Left,
    Right,
    Menu(Label),
}

pub const FILE_MENU: Placing = Placing::Menu(Label("menu-file"));
pub const PLAY_MENU: Placing = Placing::Menu(Label("menu-play"));
pub const STUDY_MENU: Placing = Placing::Menu(Label("menu-study"));
pub const VIEW_MENU: Placing = Placing::Menu(Label("menu-view"));
/// For a game with too few commands to sort.
pub const MORE_MENU: Placing = Placing::Menu(Label("menu-more"));

#[derive(Clone, Copy, Debug)]
pub struct CommandItem {
    pub label: Label,
    /// Letters are in lower case. A menu shows the first key.
    pub keys: &'static [Key],
    /// A further key that depends on the window's language. It goes before the others.
    pub own_letter: Option<fn() -> char>,
    pub placing: Placing,
    /// Whether it is also a button beside the board.
    pub is_in_panel: bool,
    /// A command that is not is greyed. It can still be tried, and may then say why not.
    pub is_enabled: bool,
    pub is_ticked: bool,
    /// SVGs for its button in place of its label, without and with its tick. Such a button is left out
    /// while it is not enabled.
    pub icons: Option<[&'static str; 2]>,
}

impl CommandItem {
    /// The place among `items` of the one that has `key`.
    pub(in crate::ui) fn find(items: &[Self], key: Key) -> Option<usize> {
        let key = in_lower_case(key);
        items.iter().position(|item| item.present_keys().contains(&key))
    }

    /// Its keys in the present language.
    pub(super) fn present_keys(&self) -> Vec<Key> {
        let mut keys = self.keys.to_vec();
        if let Some(letter) = self.own_letter {
            let own = in_lower_case(Key::Char(letter()));
            keys.retain(|&key| key != own);
            keys.insert(0, own);
        }
        keys
    }

    /// Its keys, and what they do.
    pub fn help(&self) -> (String, String) {
        let keys: Vec<String> = self.present_keys().into_iter().map(key_name).collect();
        (keys.join(", "), self.label.to_string())
    }
}

fn in_lower_case(key: Key) -> Key {
    match key {
        Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
        other => other,
    }
}

pub(super) fn key_name(key: Key) -> String {
    match key {
        Key::Char(letter) => letter.to_uppercase().to_string(),
        Key::Control(',') => tr!("key-control-comma"),
        Key::Control(letter) => tr!("key-control", letter = letter.to_uppercase()),
        named => tr!("key-named", name = format!("{named:?}")),
    }
}
