//! What every game's view does.

use super::command::{CommandItem, Placing};
use super::session_at_seat::SessionAtSeat;
use super::words::SessionWords;
use crate::collection::Source;
use crate::files::{FileError, InputError};
use crate::keep::Fields;
use crate::library::LibraryError;
use crate::messages::Label;
use crate::session::Session;
use crate::settings::Look;
use crate::ui::dialogs::games::GameChoice;
use crate::ui::dialogs::guests::GuestsDialog;
use crate::ui::dialogs::help::HelpDialog;
use crate::ui::dialogs::language::LanguageChoice;
use crate::ui::library::my_games::MyGamesDialog;
use crate::ui::library::people_dialog::PeopleDialog;
use crate::ui::shell::requests::{ShellRequest, SwitcherRequest};
use crate::ui::{Dialog, DropError, DroppedFiles, Help, Key, Request, Ui, WindowSpec};
use std::time::Instant;

pub const SPEAKER_ICON: &str = include_str!("sound.svg");

/// One seat's camera, selection and animation. It reads the session, and changes it only by actions.
pub trait View: Sized + 'static {
    type Session: Session + SessionWords;
    /// The buttons, menus, keys and help come from this, in its order.
    const COMMANDS: &[Command<Self>];

    /// Another view of the same game, for a guest.
    fn for_guest(&self, is_remote: bool) -> Self;

    /// Called when it comes to a game that has begun, or to another seat.
    fn sit_down(&mut self, _play: &SessionAtSeat<'_, Self::Session>) {}

    fn window(&self, session: &Self::Session) -> WindowSpec;

    /// How to play, under the rules in force.
    fn help(session: &Self::Session) -> String;

    /// Lays out and draws all below the toolbar, and acts on the event that `ui` carries, if any.
    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, Self::Session>);

    fn hear(
        &mut self,
        happening: &<Self::Session as Session>::Happening,
        play: &SessionAtSeat<'_, Self::Session>,
    );

    /// Called whenever the session is told the time, and after each event.
    fn advance(&mut self, _play: &mut SessionAtSeat<'_, Self::Session>) {}

    /// Files have been dropped while no dialog is open, and are not another game's. An error is
    /// shown to the user.
    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        _play: &mut SessionAtSeat<'_, Self::Session>,
    ) -> Result<(), FileError> {
        Err(files.refusal(DropError::NoGameFile))
    }

    /// Shows a file of which its format has said that it `holds_problems`.
    fn open_problems(&mut self, _file: Source, _play: &mut SessionAtSeat<'_, Self::Session>) {}

    /// The dialog that goes on with a draft.
    fn editor_of(&self, _draft: &Fields) -> Result<Box<dyn Dialog<Self::Session>>, InputError> {
        Err(InputError::new(LibraryError::Newer))
    }

    /// When its animation next moves.
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }
}

pub type Run<V> = fn(&mut V, &mut SessionAtSeat<'_, <V as View>::Session>);
type Test<V> = fn(&V, &SessionAtSeat<'_, <V as View>::Session>) -> bool;

pub struct Command<V: View> {
    pub(in crate::ui) item: CommandItem,
    run: Run<V>,
    /// A guest has only the commands that have this.
    guests_run: Option<Run<V>>,
    is_enabled: Test<V>,
    is_ticked: Test<V>,
    /// Whether it stays while a `Page` has the game's place.
    is_on_pages: bool,
}

impl<V: View> Command<V> {
    pub const fn new(placing: Placing, label: Label, keys: &'static [Key], run: Run<V>) -> Self {
        let item = CommandItem {
            label,
            keys,
            own_letter: None,
            placing,
            is_in_panel: false,
            is_enabled: true,
            is_ticked: false,
            icons: None,
        };
        Self {
            item,
            run,
            guests_run: None,
            is_enabled: |_, _| true,
            is_ticked: |_, _| false,
            is_on_pages: false,
        }
    }

    pub const fn in_panel(self) -> Self {
        Self { item: CommandItem { is_in_panel: true, ..self.item }, ..self }
    }

    pub const fn with_own_letter(self, letter: fn() -> char) -> Self {
        Self { item: CommandItem { own_letter: Some(letter), ..self.item }, ..self }
    }

    pub const fn pictured(self, icons: [&'static str; 2]) -> Self {
        Self { item: CommandItem { icons: Some(icons), ..self.item }, ..self }
    }

    pub const fn when(self, is_enabled: Test<V>) -> Self {
        Self { is_enabled, ..self }
    }

    pub const fn ticked(self, is_ticked: Test<V>) -> Self {
        Self { is_ticked, ..self }
    }

    pub const fn doing(self, run: Run<V>) -> Self {
        Self { run, ..self }
    }

    pub const fn on_pages(self) -> Self {
        Self { is_on_pages: true, ..self }
    }

    pub const fn for_guests(self) -> Self {
        Self { guests_run: Some(self.run), ..self }
    }

    pub const fn for_guests_as(self, run: Run<V>) -> Self {
        Self { guests_run: Some(run), ..self }
    }

    pub(in crate::ui) fn run(&self, view: &mut V, play: &mut SessionAtSeat<'_, V::Session>) {
        let run = if play.own.is_guest { self.guests_run } else { Some(self.run) };
        if let Some(run) = run {
            run(view, play);
        }
    }

    pub(in crate::ui) fn item_now(
        &self,
        view: &V,
        play: &SessionAtSeat<'_, V::Session>,
    ) -> CommandItem {
        CommandItem {
            is_enabled: (self.is_enabled)(view, play),
            is_ticked: (self.is_ticked)(view, play),
            ..self.item
        }
    }

    /// The game's own, and those that every game has.
    pub(in crate::ui) fn all(is_guest: bool) -> impl Iterator<Item = &'static Self> {
        V::COMMANDS
            .iter()
            .chain(Self::COMMON)
            .filter(move |command| !is_guest || command.guests_run.is_some())
    }

    /// Those that the window has now.
    pub(in crate::ui) fn present(play: &SessionAtSeat<'_, V::Session>) -> Vec<&'static Self> {
        if play.own.page.is_none() {
            return Self::all(play.own.is_guest).collect();
        }
        let staying = V::COMMANDS.iter().filter(|command| command.is_on_pages);
        Self::OF_PAGES.iter().chain(staying).chain(Self::COMMON).collect()
    }

    const OF_PAGES: &[Self] =
        &[Self::new(Placing::Left, Label("command-back-to-game"), &[Key::Escape], |_, play| {
            play.close_page()
        })];

    fn help(play: &SessionAtSeat<'_, V::Session>) -> Help {
        if let Some(page) = &play.own.page {
            let keys = Self::present(play).into_iter().map(|command| command.item.help());
            return Help::of_game(&page.borrow().help(), keys);
        }
        if let Some(own) = &play.program.own_help {
            return own.clone();
        }
        let keys = Self::all(play.own.is_guest).map(|command| command.item.help());
        Help::of_game(&V::help(play), keys)
    }

    const COMMON: &[Self] = &[
        Self::new(Placing::Right, Label("command-mute"), &[Key::Control('u')], |_, play| {
            play.own.speaker.toggle()
        })
        .pictured([SPEAKER_ICON, include_str!("muted.svg")])
        .when(|_, play| play.own.speaker.is_there())
        .ticked(|_, play| play.own.speaker.is_muted()),
        Self::new(Placing::Right, Label("command-games"), &[Key::Control('g')], |_, play| {
            let choice = GameChoice::new(play.program.games.clone(), play.program.present);
            play.ask(choice, |game, play| play.request_of_switcher(SwitcherRequest::SwitchTo(game)))
        }),
        Self::new(Placing::Right, Label("command-help"), &[Key::F1], |_, play| {
            play.open(HelpDialog::new(Self::help(play)))
        })
        .for_guests(),
        Self::new(Placing::Right, Label("command-quit"), &[Key::Control('q')], |_, play| {
            play.request_of_shell(ShellRequest::Quit)
        })
        .for_guests(),
    ];

    pub const fn new_game(run: Run<V>) -> Self {
        Self::new(Placing::Left, Label("command-new-game"), &[Key::Control('n')], run)
    }

    pub const fn settings(run: Run<V>) -> Self {
        Self::new(Placing::Left, Label("command-settings"), &[Key::Control(',')], run)
    }

    pub const fn lessons(run: Run<V>) -> Self {
        Self::new(Placing::Left, Label("school-lessons"), &[Key::Char('l')], run)
    }

    pub const fn full_screen(menu: Placing) -> Self {
        Self::new(menu, Label("command-full-screen"), &[Key::F11], |_, play| {
            play.request = Some(Request::FullScreen)
        })
        .on_pages()
        .for_guests()
    }

    pub const fn my_games(menu: Placing) -> Self {
        Self::new(menu, Label("command-my-games"), &[Key::Control('m')], |_, play| {
            play.open(MyGamesDialog::new::<V::Session>(&play.own.library))
        })
    }

    pub const fn people(menu: Placing) -> Self {
        Self::new(menu, Label("command-people"), &[Key::Control('k')], |_, play| {
            play.open(PeopleDialog::new(&play.own.library))
        })
    }

    pub const fn guests(menu: Placing) -> Self {
        Self::new(menu, Label("command-guests"), &[Key::Control('d')], |_, play| {
            play.open(GuestsDialog::new())
        })
    }

    pub const fn look(menu: Placing) -> Self {
        Self::new(menu, Label("command-wood"), &[], |_, play| {
            play.request_of_switcher(SwitcherRequest::ShowIn(play.own.look.other()))
        })
        .ticked(|_, play| play.own.look == Look::Wood)
        .on_pages()
        .for_guests()
    }

    pub const fn language(menu: Placing) -> Self {
        Self::new(menu, Label("command-language"), &[], |_, play| {
            let choice = LanguageChoice::new(play.own.chosen_language);
            play.ask(choice, |chosen, play| {
                play.request_of_switcher(SwitcherRequest::Speak(chosen))
            })
        })
        .on_pages()
        .for_guests()
    }
}
