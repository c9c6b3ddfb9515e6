//! Asks which cards to print on which paper, and saves them as a PDF.

use super::set_choice::folder_near;
use crate::files;
use crate::gfx::Size;
use crate::messages::Label;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::sets::Kind;
use crate::pexeso::sets::printing::{self, Paper};
use crate::ui::{Align, Answer, Dialog, NameChooser, Seated, Style, Ui, WindowSpec};
use std::path::Path;

/// Of a larger set, only this game's pairs are offered first.
const MOST_USUAL_PAIRS: usize = 64;

pub struct PrintDialog {
    paper: Paper,
    is_whole_set: bool,
    two_backs: bool,
    whole_set_needs_two_backs: bool,
    deal_needs_two_backs: bool,
    chooser: Option<NameChooser>,
}

impl PrintDialog {
    pub fn new(play: &PexesoSession) -> Self {
        let set = play.set();
        let all = Vec::from_iter(0..set.pairs());
        let dealt = play.contest().dealt_pairs(set);
        Self {
            paper: Paper::A4,
            is_whole_set: set.pairs() <= MOST_USUAL_PAIRS,
            two_backs: play.contest().settings().has_halves,
            whole_set_needs_two_backs: printing::needs_two_backs(set, &all),
            deal_needs_two_backs: printing::needs_two_backs(set, &dealt),
            chooser: None,
        }
    }

    fn needs_two_backs(&self) -> bool {
        if self.is_whole_set { self.whole_set_needs_two_backs } else { self.deal_needs_two_backs }
    }
}

impl Dialog<PexesoSession> for PrintDialog {
    fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(
            WindowSpec::fixed(Label("print-title"), Size::new(620, 256)),
            NameChooser::window,
        )
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, PexesoSession>) -> Option<()> {
        let set = play.set().clone();
        let dealt = play.contest().dealt_pairs(play.set());
        if let Some(chooser) = &mut self.chooser {
            let pairs = if self.is_whole_set { (0..set.pairs()).collect() } else { dealt };
            let save = |path: &Path| {
                files::save(path, &printing::sheets(&set, &pairs, self.paper, self.two_backs)?)
            };
            chooser.show(ui, save)?.map(|notice| play.notify(notice));
            return Some(());
        }
        let (mut body, footer) = ui.dialog_areas();
        let [cards, paper, backs] = [tr!("print-cards"), tr!("print-paper"), String::new()]
            .map(|label| ui.labelled_row(&mut body, &label));
        ui.radio_row(
            cards,
            &[
                (true, tr!("print-all", pairs = set.pairs())),
                (false, tr!("print-dealt", pairs = dealt.len())),
            ],
            &mut self.is_whole_set,
        );
        ui.choice_row(paper, &mut self.paper);
        if self.needs_two_backs() {
            ui.text(backs, Style::Body, Align::Left, &tr!("print-two-backs"));
        } else if set.kind == Kind::Pairs {
            ui.check_box(backs, &tr!("print-two-backs"), &mut self.two_backs);
        }
        ui.on(ui.swatch.quiet(), |ui| {
            ui.paragraph(body, Style::Body, Align::Left, &tr!("print-advice"))
        });
        let answer = ui.dialog_footer(footer, &tr!("command-save"), Ok(()))?;
        self.chooser = Some(NameChooser::new(&[".pdf"], &folder_near(&set).join("cards.pdf")));
        (answer == Answer::Cancelled).then_some(())
    }
}
