//! The words under the table: what to do now, the computer's talk, and the count of moves.

use super::result;
use super::words::{self, shown_name};
use crate::files::printable;
use crate::gfx::{PictureError, Rect};
use crate::messages::{Label, all_of, sentence};
use crate::pexeso::computer::talk::Talk;
use crate::pexeso::rules::game::Phase;
use crate::pexeso::session::play::{COST_OF_MISS, PexesoSession};
use crate::pexeso::sets::{Flaw, Kind};
use crate::pexeso::settings::Settings;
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
        None if let Some(time) = play.time() => {
            tr!("pexeso-time", time = words::minutes_and_seconds(time))
        }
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
    let name = shown_name(contest.name(turn));
    let is_own_turn = contest.computer().is_none() && play.own.seat.check_turn(turn).is_ok();
    let has_found = play.lingering().is_some_and(|hit| hit.player == turn);
    let is_face_up = contest.game().is_face_up();
    let has_halves = contest.game().spread().answers.is_some();
    match contest.game().phase() {
        Phase::Over => tr!("pexeso-over", headline = result::headline(contest)),
        _ if !is_own_turn && has_found => tr!("pexeso-found", name),
        _ if !is_own_turn => tr!("pexeso-playing", name),
        Phase::Ready if let Some(remark) = remark_on_set(play) => remark,
        Phase::Ready if has_found => GO_AGAIN.to_string(),
        Phase::Ready if is_face_up && contest.game().scores().len() == 1 => tr!("pexeso-join"),
        Phase::Ready if is_face_up => format!("{name}: {}", tr!("pexeso-join")),
        Phase::Missed(..) if play.time().is_some() => {
            tr!("pexeso-miss-costs", seconds = COST_OF_MISS.as_secs() as usize)
        }
        Phase::Missed(..) if is_face_up => tr!("pexeso-not-a-pair"),
        Phase::Ready if result::is_you(contest.name(turn)) => tr!("pexeso-your-turn"),
        Phase::Ready => tr!("pexeso-turn", name),
        Phase::OneUp(_) if has_halves => tr!("pexeso-find-in-other-half"),
        Phase::OneUp(_) if play.set().kind == Kind::Pairs => tr!("pexeso-find-mate"),
        Phase::OneUp(_) => FIND_TWIN.to_string(),
        Phase::Missed(..) | Phase::HalfCleared(_) if play.can_turn_back() => {
            tr!("pexeso-no-match-any", choice = contest.settings().turning_back)
        }
        Phase::Missed(..) => NO_MATCH.to_string(),
        Phase::HalfCleared(_) => OTHER_TOO.to_string(),
    }
}

/// It is made before the first card is turned, and not to a guest, since it may name files.
fn remark_on_set(play: &SessionAtSeat<'_, PexesoSession>) -> Option<String> {
    if play.own.is_guest || !play.contest().acts().is_empty() {
        return None;
    }
    if !play.set().left_out.is_empty() {
        return Some(left_out(&play.set().left_out));
    }
    play.set().doubt.as_ref().map(sentence)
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
