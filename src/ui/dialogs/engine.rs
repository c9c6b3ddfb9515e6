//! Chooses between a game's own engine and another program.

use crate::files::{FileError, check_is_file, printable};
use crate::messages::{AnyError, Label, sentence};
use crate::session::{KeptGame, Match, MatchAction};
use crate::settings::engine::{EngineProgram, KeptEngine};
use crate::ui::{
    Answer, BadField, Dialog, DialogState, FileRequest, FileWork, Form, Reply, SessionAtSeat,
    TextField, Ui,
};
use std::path::{Path, PathBuf};

const MAX_FIELD_LETTERS: usize = 4096;
/// A program's name may end in anything.
const ANY_ENDING: &[&str] = &[""];

/// How one game talks to engines.
pub struct EngineProtocol {
    /// Tells the user which programs will do.
    pub hint: Label,
    pub usual_arguments: &'static str,
    /// Tells the user what the engine of this name will now do.
    pub tell_choice: fn(&str) -> String,
    /// Starts the program, and gives it back under the name that it tells. It runs on a worker.
    pub greet: fn(EngineProgram) -> Result<EngineProgram, AnyError>,
}

choices! {
    pub enum Engine: "engine-choice" {
        BuiltIn = "built-in",
        Outside = "outside",
    }
}

pub struct EngineDialog {
    protocol: &'static EngineProtocol,
    kept: KeptEngine,
    engine: Engine,
    program: TextField,
    arguments: TextField,
    picked: Reply<PathBuf>,
    greeted: Reply<Result<EngineProgram, FileError>>,
    /// Why a program would not do. It stands for as long as the fields name that one.
    complaint: Option<(EngineProgram, AnyError)>,
}

impl EngineDialog {
    pub fn new(
        protocol: &'static EngineProtocol,
        kept: KeptEngine,
        in_use: Option<EngineProgram>,
    ) -> Self {
        let engine = if in_use.is_some() { Engine::Outside } else { Engine::BuiltIn };
        let (program, arguments) = match in_use.or_else(|| kept.last()) {
            Some(known) => (known.path.to_string_lossy().into_owned(), known.argument_line()),
            None => (String::new(), protocol.usual_arguments.to_owned()),
        };
        Self {
            protocol,
            kept,
            engine,
            program: TextField::new(&program, MAX_FIELD_LETTERS),
            arguments: TextField::new(&arguments, MAX_FIELD_LETTERS),
            picked: Reply::default(),
            greeted: Reply::default(),
            complaint: None,
        }
    }

    fn outcome(&self) -> Result<Option<EngineProgram>, AnyError> {
        if self.engine == Engine::BuiltIn {
            return Ok(None);
        }
        let program = self.program.text().trim();
        if program.is_empty() {
            return Err(BadField::Empty.into());
        }
        Ok(Some(EngineProgram::typed(program, self.arguments.text())?))
    }

    fn show_program<G: KeptGame>(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        form.row(&tr!("engine-program"));
        let place = form.place(form.ui.px(320));
        form.ui.text_field(place, &mut self.program);
        if form.button(&tr!("dialog-choose")) {
            self.pick_program(play);
        }
        form.row(&tr!("engine-arguments"));
        form.short_text_field(&mut self.arguments);
        form.hint(&self.protocol.hint.to_string());
    }

    fn pick_program<G: KeptGame>(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let typed = Path::new(self.program.text());
        let folder = match typed.parent() {
            Some(folder) if folder.is_absolute() => folder,
            _ => Path::new("."),
        };
        let request = FileRequest::open(ANY_ENDING, folder, |path| {
            check_is_file(path)?;
            std::path::absolute(path).map_err(|error| FileError::new(path, error))
        });
        play.request_file(request, self.picked.sequel());
    }

    fn try_out<G: KeptGame>(&self, program: EngineProgram, play: &mut SessionAtSeat<'_, Match<G>>) {
        let greet = self.protocol.greet;
        let work = FileWork::read(&program.path.clone(), move |path| {
            greet(program).map_err(|cause| FileError::new(path, cause))
        });
        play.wait_for(work, self.greeted.sequel());
    }

    fn take_up<G: KeptGame>(
        &self,
        choice: Option<EngineProgram>,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) -> DialogState {
        self.kept.keep(choice.as_ref());
        let notice = choice.as_ref().map(|program| (self.protocol.tell_choice)(program.name()));
        play.act(MatchAction::UseEngine(choice));
        play.own.notice = notice;
        DialogState::Closed
    }
}

impl<G: KeptGame> Dialog<Match<G>> for EngineDialog {
    fn title(&self) -> Label {
        Label("command-engine")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, Match<G>>) -> DialogState {
        let mut form = Form::begin(ui);
        form.row(&tr!("command-engine"));
        form.radios_of(&mut self.engine);
        if self.engine == Engine::Outside {
            self.show_program(&mut form, play);
        }
        let outcome = self.outcome();
        if let Some((tried, cause)) = &self.complaint
            && let Ok(Some(program)) = &outcome
            && program == tried
        {
            form.objection(&printable(&sentence(cause)));
        }
        match form.end(&tr!("dialog-ok"), outcome) {
            Some(Answer::Accepted(Some(program))) => self.try_out(program, play),
            Some(Answer::Accepted(None)) => return self.take_up(None, play),
            Some(Answer::Cancelled) => return DialogState::Closed,
            None => {}
        }
        DialogState::Open
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) -> DialogState {
        if let Some(path) = self.picked.take() {
            self.program = TextField::new(&path.to_string_lossy(), MAX_FIELD_LETTERS);
        }
        match self.greeted.take() {
            Some(Ok(program)) => return self.take_up(Some(program), play),
            Some(Err(error)) => {
                if let Ok(Some(tried)) = self.outcome() {
                    self.complaint = Some((tried, error.input_error.cause));
                }
            }
            None => {}
        }
        DialogState::Open
    }
}
