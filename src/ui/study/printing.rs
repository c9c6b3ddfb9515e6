//! Print in the File menu: what to print and how, and which games had to be left out.

use super::presented::Presented;
use crate::collection::{Listing, Source};
use crate::files::{FileError, InputError, printable};
use crate::messages::{Label, sentence};
use crate::print::{Contents, GameToPrint, Layout, PrintJob, title_of_file};
use crate::record::Record;
use crate::session::{Edit, Match, MatchAction};
use crate::ui::{
    Answer, Dialog, DialogState, FileRequest, Form, IfExists, Prompt, SessionAtSeat, TextField, Ui,
};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How the window shows that a move is marked for a diagram.
pub(super) const DIAGRAM_MARK: &str = "▦";
/// Of the games that were left out, so many are named.
const MOST_NAMED: usize = 8;
const MOST_TITLE_LETTERS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    ThisGame,
    ListedGames,
}

impl<G: Presented> SessionAtSeat<'_, Match<G>> {
    pub(super) fn toggle_diagram_mark(&mut self) {
        let properties = G::toggle_diagram_mark(self.record().node());
        self.act(MatchAction::Edit(Edit::Properties(properties)));
    }

    /// The present game can be printed though its file cannot be read any more.
    pub(super) fn offer_print(&mut self) {
        let Some(reading) = self.read_listing() else { return self.open(PrintDialog::new(self)) };
        self.wait_for(reading, |outcome, play| {
            if let Ok(listing) = outcome {
                play.take_listing(listing);
            }
            play.open(PrintDialog::new(play));
        });
    }
}

struct PrintDialog {
    extent: Extent,
    layout: Layout,
    title: TextField,
}

pub(in crate::ui) struct LastPrint {
    file: Option<PathBuf>,
    extent: Extent,
    layout: Layout,
    title: String,
}

impl PrintDialog {
    fn new<G: Presented>(play: &SessionAtSeat<'_, Match<G>>) -> Self {
        if let Some(last) = &play.own.last_print
            && last.file.as_ref() == play.source().map(|source| &source.path)
        {
            let has_list = listed_count(play).is_some();
            return Self {
                extent: if has_list { last.extent } else { Extent::ThisGame },
                layout: last.layout,
                title: TextField::new(&last.title, MOST_TITLE_LETTERS),
            };
        }
        let title = play.source().map(|source| title_of_file(&source.path)).unwrap_or_default();
        let mut dialog = Self {
            extent: Extent::ThisGame,
            layout: Layout::Book,
            title: TextField::new(&title, MOST_TITLE_LETTERS),
        };
        if let Some(count) = listed_count(play)
            && Layout::is_problem::<G>(play.record())
        {
            dialog.extent = Extent::ListedGames;
            dialog.layout = Layout::for_problems(count);
        }
        dialog
    }

    fn save<G: Presented>(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let present = Arc::new(play.to_file());
        let source = play.source().cloned();
        let games = match play.listing() {
            Some(listing) if self.extent == Extent::ListedGames => {
                listed_games(listing, source.as_ref().and_then(Source::index), &present)
            }
            _ => vec![GameToPrint::InMemory(present)],
        };
        let title = self.title.text().trim().to_owned();
        let input = source.map(|source| source.path);
        play.own.last_print = Some(LastPrint {
            file: input.clone(),
            extent: self.extent,
            layout: self.layout,
            title: title.clone(),
        });
        let job = PrintJob::<G> { games, layout: Some(self.layout), paper: play.own.paper, title };
        let usual = input.clone().unwrap_or_else(|| PathBuf::from(G::file_name(play.record())));
        let print = move |path: &Path| {
            let mut left_out = Vec::new();
            match job.save(path, input.as_deref(), |error| left_out.push(error)) {
                Ok(contents) => Ok((notice_of_saving(path, contents), left_out)),
                Err(_) if left_out.len() == job.games.len() => {
                    Err(FileError::new(path, left_out.swap_remove(0).cause))
                }
                Err(error) => Err(error),
            }
        };
        let usual = usual.with_extension("pdf");
        let request = FileRequest::save(&[".pdf"], &usual, IfExists::AskToReplace, print);
        play.request_file(request, |(notice, errors), play| {
            play.notify(notice);
            if !errors.is_empty() {
                play.ask(LeftOutGames { errors }, |(), _| {});
            }
        });
    }
}

fn notice_of_saving(path: &Path, contents: Contents) -> String {
    let path = path.display();
    printable(&match contents {
        Contents::Games => tr!("saved-new", path),
        Contents::Problems(problems) => tr!("print-saved-problems", problems, path),
    })
}

/// If there is more than one.
fn listed_count<G: Presented>(play: &Match<G>) -> Option<usize> {
    let count = play.listing()?.order.len();
    if count > 1 { Some(count) } else { None }
}

/// The `present` game is printed as it stands in the window, with all that is not yet saved.
fn listed_games<G: Presented>(
    listing: &Listing<G::File>,
    present_index: Option<usize>,
    present: &Arc<Record<G::Move>>,
) -> Vec<GameToPrint<G>> {
    let mut games = Vec::new();
    for &index in &listing.order {
        if Some(index) == present_index {
            games.push(GameToPrint::InMemory(present.clone()));
        } else {
            games.push(GameToPrint::InFile(listing.games.clone(), index));
        }
    }
    games
}

impl<G: Presented> Dialog<Match<G>> for PrintDialog {
    fn title(&self) -> Label {
        Label("command-print-games")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, Match<G>>) -> DialogState {
        let mut form = Form::begin(ui);
        if let Some(games) = listed_count(play) {
            form.row(&tr!("print-games"));
            let this_game = (Extent::ThisGame, tr!("print-this-game"));
            let listed = (Extent::ListedGames, tr!("print-listed", games));
            form.radios(&[this_game, listed], &mut self.extent);
        }
        form.row(&tr!("print-layout-row"));
        form.radios_of(&mut self.layout);
        form.row(&tr!("print-heading"));
        form.text_field(&mut self.title);
        form.row(&tr!("print-paper"));
        form.radios_of(&mut play.own.paper);
        form.aside(&tr!("print-games-advice", command = G::DIAGRAM_COMMAND));
        let mut outcome = Ok(());
        if self.extent == Extent::ThisGame {
            outcome = self.layout.check::<G>(play.record());
        }
        DialogState::after(form.end(&tr!("command-save"), outcome), |()| self.save(play))
    }
}

struct LeftOutGames {
    errors: Vec<InputError>,
}

impl Prompt for LeftOutGames {
    type Value = ();

    const TITLE: Label = Label("command-print-games");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<()>> {
        let mut lines: Vec<String> = self.errors.iter().take(MOST_NAMED).map(sentence).collect();
        if self.errors.len() > MOST_NAMED {
            lines.push("…".to_owned());
        }
        let mut form = Form::begin(ui);
        form.message(&tr!("print-left-out", games = self.errors.len()), &lines.join("\n"));
        match form.end_with_close() {
            DialogState::Open => None,
            DialogState::Closed => Some(Answer::Cancelled),
        }
    }
}
