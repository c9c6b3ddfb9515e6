//! Asks which cards to print on which paper, and saves them as a PDF.

use super::set_choice::folder_near;
use crate::files;
use crate::messages::Label;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::sets::printing;
use crate::pexeso::sets::{Kind, PictureSet};
use crate::ui::{Dialog, DialogState, FileRequest, Form, IfExists, SessionAtSeat, Ui};
use std::path::Path;

/// Of a larger set, only this game's pairs are offered first.
const MOST_USUAL_PAIRS: usize = 64;

pub struct PrintDialog {
    is_whole_set: bool,
    two_backs: bool,
    whole_set_needs_two_backs: bool,
    deal_needs_two_backs: bool,
}

impl PrintDialog {
    pub fn new(play: &PexesoSession) -> Self {
        let set = play.set();
        let all = Vec::from_iter(0..set.pairs());
        let dealt = play.contest().dealt_pairs(set);
        Self {
            is_whole_set: set.pairs() <= MOST_USUAL_PAIRS,
            two_backs: play.contest().settings().has_halves,
            whole_set_needs_two_backs: printing::needs_two_backs(set, &all),
            deal_needs_two_backs: printing::needs_two_backs(set, &dealt),
        }
    }

    fn needs_two_backs(&self) -> bool {
        if self.is_whole_set { self.whole_set_needs_two_backs } else { self.deal_needs_two_backs }
    }

    fn save(&self, pairs: Vec<usize>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let paper = play.own.paper;
        let two_backs = self.two_backs;
        let set = PictureSet::clone(play.set());
        let usual = folder_near(&set).join("cards.pdf");
        let save = move |path: &Path| {
            files::save(path, &printing::sheets(&set, &pairs, paper, two_backs)?)
        };
        let request = FileRequest::export(&[".pdf"], &usual, IfExists::AskToReplace, save);
        play.request_file(request, |notice, play| play.notify(notice));
    }
}

impl Dialog<PexesoSession> for PrintDialog {
    fn title(&self) -> Label {
        Label("print-title")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> DialogState {
        let set = play.set().clone();
        let dealt = play.contest().dealt_pairs(&set);
        let mut form = Form::begin(ui);
        form.row(&tr!("print-cards"));
        let all = (true, tr!("print-all", pairs = set.pairs()));
        let this_game = (false, tr!("print-dealt", pairs = dealt.len()));
        form.radios(&[all, this_game], &mut self.is_whole_set);
        form.row(&tr!("print-paper"));
        form.radios_of(&mut play.own.paper);
        if self.needs_two_backs() {
            form.row("");
            form.words(&tr!("print-two-backs"));
        } else if set.kind == Kind::Pairs {
            form.row("");
            form.check_box(&tr!("print-two-backs"), &mut self.two_backs);
        }
        form.aside(&tr!("print-advice"));
        DialogState::after(form.end(&tr!("command-save"), Ok(())), |()| {
            let pairs = if self.is_whole_set { (0..set.pairs()).collect() } else { dealt };
            self.save(pairs, play);
        })
    }
}
