//! The words under the table: what to do now, the computer's talk, and the count of moves.

use super::loader::Loader;
use super::play::Play;
use super::result;
use crate::files::printable;
use crate::gfx::{PictureError, Rect};
use crate::pexeso::contest::Contest;
use crate::pexeso::rules::game::Phase;
use crate::pexeso::sets::Flaw;
use crate::pexeso::{Settings, Talk};
use crate::ui::{Ui, counted};

const GO_AGAIN: &str = "A pair! Go again.";
const FIND_TWIN: &str = "Now find its twin.";
const NO_MATCH: &str = "No match. Click both cards to turn them back.";
const OTHER_TOO: &str = "Turn the other card back too.";

pub fn lines(settings: &Settings) -> i32 {
    if settings.talk == Talk::Silent { 1 } else { 2 }
}

pub fn show(ui: &mut Ui<'_>, rect: Rect, play: &Play, loader: Option<&Loader>) {
    let game = play.contest().game();
    let pairs = format!("{} left", counted(game.pairs_left(), "pair"));
    let tally = if game.scores().len() == 1 { format!("Moves: {}", game.moves()) } else { pairs };
    let tally = loader
        .map(Loader::progress)
        .map_or(tally, |(done, all)| format!("Loading pictures: {done} of {all}"));
    ui.preload_status(&[GO_AGAIN, FIND_TWIN, NO_MATCH, OTHER_TOO].join(" "));
    let prompt = prompt(play);
    match talk(play) {
        Some(talk) => ui.status_bar(rect, &[&talk, &prompt], &tally),
        None => ui.status_bar(rect, &[&prompt], &tally),
    }
    if let Some((done, all)) = loader.map(Loader::progress) {
        let bar = Rect { width: rect.width * done as i32 / all as i32, height: ui.px(3), ..rect };
        ui.frame.fill(bar, ui.theme.accent.ground);
    }
}

fn prompt(play: &Play) -> String {
    let contest = play.contest();
    let name = contest.name(contest.game().turn());
    let has_found = play.lingering().is_some();
    let words = match contest.game().phase() {
        Phase::Over => return format!("Game over. {}", result::headline(contest)),
        _ if contest.computer().is_some() => {
            return format!("{name} {}", if has_found { "found a pair." } else { "is playing." });
        }
        Phase::Ready if contest.acts().is_empty() && !play.set().left_out.is_empty() => {
            return left_out(&play.set().left_out);
        }
        Phase::Ready if has_found => GO_AGAIN,
        Phase::Ready => return format!("{}: turn a card.", whose_turn(contest)),
        Phase::OneUp(_) => FIND_TWIN,
        Phase::Missed(..) => NO_MATCH,
        Phase::HalfCleared(_) => OTHER_TOO,
    };
    words.to_owned()
}

/// What can be mended by installing a package comes first, since the line may be cut short.
fn left_out(pictures: &[(String, Flaw)]) -> String {
    let reason = |flaw: &Flaw| match flaw {
        Flaw::Unreadable(PictureError::NoHeifDecoder) => (0, "install libheif-examples"),
        Flaw::Unreadable(PictureError::Damaged(_)) => (1, "damaged"),
        Flaw::Unreadable(PictureError::Unsupported) => (2, "unknown format"),
        Flaw::CopyOf(_) => (3, "a copy"),
    };
    let mut pictures: Vec<_> = pictures.iter().map(|(name, flaw)| (reason(flaw), name)).collect();
    pictures.sort();
    let names: Vec<String> =
        pictures.iter().map(|((_, reason), name)| format!("{name} ({reason})")).collect();
    printable(&format!("{} left out: {}", counted(names.len(), "picture"), names.join(", ")))
}

fn whose_turn(contest: &Contest) -> String {
    match contest.name(contest.game().turn()) {
        name if result::is_you(name) => "Your turn".to_owned(),
        name => format!("{name}'s turn"),
    }
}

fn talk(play: &Play) -> Option<String> {
    let (settings, commentary) = (play.contest().settings(), play.contest().commentary());
    let mut titles: Vec<&str> =
        commentary.cards.iter().map(|card| play.set().faces[card.face].title.as_str()).collect();
    titles.dedup();
    let names = titles.join(" and ");
    let own = commentary.speaker.map(|player| (play.contest().name(player), Talk::Comment));
    let (speaker, level) = own.unwrap_or(("Kibitzer", Talk::Kibitz));
    match settings.talk {
        Talk::Silent => None,
        talk if talk >= level && !names.is_empty() => {
            Some(format!("{names}.  {speaker}: “{}.”", commentary.remarks.join(". ")))
        }
        _ => Some(names),
    }
}
