//! The options of `damas print` and `nogo -print`.

use super::file_options::FileOptions;
use crate::collection::Collection;
use crate::gfx::pdf::Paper;
use crate::messages::Language;
use crate::print::{GameToPrint, Layout, PrintJob, Printable, title_of_file};
use anyhow::Result;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

#[derive(clap::Args, Debug)]
pub struct PrintOptions {
    /// book, or 6 or 12 for worksheets with so many problems on a page [default: worksheets for a file of problems]
    #[arg(long, value_name = "KIND")]
    layout: Option<Layout>,
    /// The paper to print on: a4 or letter [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// The words at the head of the pages [default: the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The pages' language, such as cs or pt-BR [default: by $LANGUAGE, $LC_ALL, $LC_MESSAGES or $LANG]
    #[arg(long, value_name = "TAG")]
    lang: Option<Language>,
}

impl PrintOptions {
    /// Prints the `games` of the file `input`, and names those that it has to leave out.
    pub fn print<G: Printable>(
        &self,
        games: Collection<G::File>,
        reading: &FileOptions,
        input: &Path,
        output: &Path,
    ) -> Result<ExitCode> {
        let games = Arc::new(games);
        let indices = reading.index().map_or(0..games.len().max(1), |index| index..index + 1);
        let usual_title = if input == "-" { String::new() } else { title_of_file(input) };
        let job = PrintJob::<G> {
            games: indices.map(|index| GameToPrint::InFile(games.clone(), index)).collect(),
            layout: self.layout,
            paper: self.paper.unwrap_or(Paper::A4),
            title: self.title.clone().unwrap_or(usual_title),
        };
        let language = self.lang.unwrap_or_else(super::desktop::language_of_environment);
        let mut left_out = Vec::new();
        let outcome =
            language.speaking(|| job.save(output, Some(input), |error| left_out.push(error)));
        let status = if left_out.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        for error in left_out {
            log::error!("{}", error.in_file(input));
        }
        outcome?;
        Ok(status)
    }
}
