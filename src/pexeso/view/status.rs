//! The words under the table: what to do now, the computer's talk, and the count of moves.

use super::result;
use super::words::{self, shown_name};
use crate::files::printable;
use crate::gfx::{PictureError, Rect};
use crate::messages::{Label, all_of, sentence};
use crate::pexeso::computer::talk::Talk;
use crate::pexeso::rules::game::Phase;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::settings::Settings;
use crate::pexeso::sets::{Flaw, Kind};
use crate::ui::{SessionAtSeat, Ui};
use std::collections::BTreeSet;

const GO_AGAIN: Label = Label("pexeso-go-again");
const FIND_TWIN: Label = Label("pexeso-find-twin");
const NO_MATCH: Label = Label("pexeso-no-match");
const OTHER_TOO: Label = Label("pexeso-other-too");

pub fn lines(settings: &Settings) -> i32 {
    if settings.talk == Talk::Silent { 1 } else { 2 }
}

pub fn show(ui: &mut Ui<'_>, rect: Rect, play: &SessionAtSeat<'_, PexesoSession>) {
    let game = play.contest().game();
    let tally = match play.loading() {
        Some((done, all)) => tr!("pexeso-loading", done, all),
        None if game.scores().len() == 1 => tr!("pexeso-moves", moves = game.moves()),
        None => tr!("pexeso-pairs-left", pairs = game.pairs_left()),
    };
    for line in [GO_AGAIN, FIND_TWIN, NO_MATCH, OTHER_TOO] {
        ui.preload_status(&line.to_string());
    }
    let prompt = play.own.notice.clone().unwrap_or_else(|| prompt(play));
    match talk(play) {
        Some(talk) => ui.status_bar(rect, &[&talk, &prompt], &tally),
        None => ui.status_bar(rect, &[&prompt], &tally),
    }
    if let Some((done, all)) = play.loading() {
        let bar = Rect { width: rect.width * done as i32 / all as i32, height: ui.px(3), ..rect };
        ui.frame.fill(bar, ui.theme.accent.ground);
    }
}

fn prompt(play: &SessionAtSeat<'_, PexesoSession>) -> String {
    let contest = play.contest();
    let turn = contest.game().turn();
    let seat = play.own.seat;
    let name = shown_name(contest.name(turn));
    // It may name the host's files.
    let is_first_word = contest.acts().is_empty() && !play.own.is_guest;
    let has_found = play.lingering().is_some();
    match contest.game().phase() {
        Phase::Over => tr!("pexeso-over", headline = result::headline(contest)),
        _ if contest.computer().is_some() && has_found => tr!("pexeso-found", name),
        _ if contest.computer().is_some() => tr!("pexeso-playing", name),
        _ if seat.check_turn(turn).is_err() && has_found => tr!("pexeso-found", name),
        _ if seat.check_turn(turn).is_err() => tr!("pexeso-playing", name),
        Phase::Ready if is_first_word && !play.set().left_out.is_empty() => {
            left_out(&play.set().left_out)
        }
        Phase::Ready if is_first_word && let Some(doubt) = &play.set().doubt => sentence(doubt),
        Phase::Ready if has_found => GO_AGAIN.to_string(),
        Phase::Ready if result::is_you(contest.name(turn)) => tr!("pexeso-your-turn"),
        Phase::Ready => tr!("pexeso-turn", name),
        Phase::OneUp(_) if contest.game().spread().answers.is_some() => {
            tr!("pexeso-find-in-other-half")
        }
        Phase::OneUp(_) if play.set().kind == Kind::Pairs => tr!("pexeso-find-mate"),
        _ if play.can_turn_back() => {
            tr!("pexeso-no-match-any", choice = contest.settings().turning_back)
        }
        Phase::OneUp(_) => FIND_TWIN.to_string(),
        Phase::Missed(..) => NO_MATCH.to_string(),
        Phase::HalfCleared(_) => OTHER_TOO.to_string(),
    }
}

/// What can be mended by installing a package comes first, since the line may be cut short.
fn left_out(pictures: &[(String, Flaw)]) -> String {
    let entry = |(file, flaw): &(String, Flaw)| match flaw {
        Flaw::Unreadable(PictureError::NoHeifDecoder) => (0, tr!("left-out-heif", file)),
        Flaw::Unreadable(PictureError::Damaged(_)) => (1, tr!("left-out-damaged", file)),
        Flaw::Unreadable(PictureError::Unsupported) => (2, tr!("left-out-unknown", file)),
        Flaw::CopyOf(_) => (3, tr!("left-out-copy", file)),
    };
    let sorted = BTreeSet::from_iter(pictures.iter().map(entry));
    let list = Vec::from_iter(sorted.into_iter().map(|(_, entry)| entry)).join(", ");
    printable(&tr!("left-out", pictures = pictures.len(), list))
}

fn talk(play: &PexesoSession) -> Option<String> {
    let talk = play.contest().settings().talk;
    if talk == Talk::Silent {
        return None;
    }
    let commentary = play.contest().commentary();
    let mut titles = Vec::new();
    for card in &commentary.cards {
        titles.push(words::picture_title(&play.set().faces[card.face]));
    }
    titles.dedup();
    let names = all_of(titles);
    let (speaker, least_talk) = match commentary.speaker {
        Some(player) => (shown_name(play.contest().name(player)), Talk::Comment),
        None => (tr!("talk-kibitzer"), Talk::Kibitz),
    };
    if talk < least_talk || names.is_empty() {
        return Some(names);
    }
    let remarks: Vec<String> = commentary.remarks.iter().copied().map(words::remark).collect();
    Some(tr!("talk-line", names, speaker, remarks = remarks.join(". ")))
}
