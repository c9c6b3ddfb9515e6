//! Holds the imports to the table of modules in `docs/dev/architecture.md`, and to the four parts
//! of a game. Of those, only the view has words.

use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../docs/dev/architecture.md");
const GAMES: [&str; 4] = ["damas", "flip", "nogo", "pexeso"];
const PARTS: [&str; 4] = ["rules", "session", "view", "saved"];
/// Whatever gives text in the present language. `errors!` and `choices!` only name their keys.
const WORD_MAKERS: [&str; 9] = [
    "tr!",
    "Label",
    "Language",
    ".label()",
    "::label",
    "translated_name",
    "one_of",
    "all_of",
    "sentence",
];

struct Source {
    path: PathBuf,
    /// The folders below `src`, and then the file's name without `.rs`.
    steps: Vec<String>,
    /// Without the lines that are comments, and without the tests at the end.
    code: String,
}

impl Source {
    fn read(root: &Path, path: PathBuf) -> Self {
        let below_root = path.strip_prefix(root).unwrap().with_extension("");
        let steps = below_root.iter().map(|step| step.to_str().unwrap().to_owned()).collect();
        let text = fs::read_to_string(&path).unwrap();
        let lines: Vec<&str> = text
            .lines()
            .take_while(|line| !line.ends_with("mod tests {"))
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        Self { path, steps, code: lines.join("\n") }
    }

    fn module(&self) -> &str {
        &self.steps[0]
    }

    /// Whether it has `name`, and not only as a part of a longer one.
    fn names(&self, name: &str) -> bool {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        // An error is worded only when somebody shows it.
        for line in self.code.lines().filter(|line| !line.trim_start().starts_with("#[error(")) {
            for (start, _) in line.match_indices(name) {
                let begins_earlier =
                    name.starts_with(is_in_name) && line[..start].ends_with(is_in_name);
                let goes_on = line[start + name.len()..].starts_with(is_in_name);
                if !begins_earlier && !goes_on {
                    return true;
                }
            }
        }
        false
    }

    /// Each path in the code, such as `crate::gfx::Size`, as its names.
    fn paths(&self) -> impl Iterator<Item = Vec<&str>> {
        let ends_path = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
        let words = self.code.split(ends_path);
        words.filter(|word| word.contains("::")).map(|word| word.split("::").collect())
    }
}

/// Every file but `lib.rs`, which names all modules, and the files of tests, which may use any.
fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    let mut waiting = vec![root.clone()];
    while let Some(path) = waiting.pop() {
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            for entry in path.read_dir().unwrap() {
                waiting.push(entry.unwrap().path());
            }
        } else if name.ends_with(".rs") && !name.ends_with("tests.rs") && name != "lib.rs" {
            sources.push(Source::read(&root, path));
        }
    }
    sources
}

/// The modules that each row of the table names in its first column, from the top.
fn layers() -> Vec<Vec<&'static str>> {
    let (_, rest) = ARCHITECTURE.split_once("| Module | Job |\n|---|---|\n").unwrap();
    let mut layers = Vec::new();
    for row in rest.lines().take_while(|line| line.starts_with('|')) {
        let first_column = row.split('|').nth(1).unwrap();
        layers.push(first_column.split('`').skip(1).step_by(2).collect());
    }
    layers
}

/// The modules and crates that the file at these steps must not name, whatever the table allows.
fn forbidden(steps: &[&str]) -> &'static [&'static str] {
    match steps {
        ["x11", ..] => &GAMES,
        ["guests", ..] => &["damas", "flip", "nogo", "pexeso", "session"],
        ["session", ..] => &["fs"],
        [module, ..] if !GAMES.contains(module) => &[],
        [_, "view", ..] => &["fs"],
        [_, "saved", ..] => &["ui", "view", "gfx", "fs"],
        [_, "session", ..] => &["ui", "view", "gfx", "fs", "saved"],
        [_, "rules", ..] => {
            &["ui", "view", "gfx", "fs", "saved", "session", "keep", "files", "time", "worker"]
        }
        ["pexeso", "settings", ..] => &["ui", "view", "gfx", "fs", "saved"],
        ["pexeso", "sets", ..] => &["ui", "view", "session"],
        ["damas", "endgame", "cache" | "large", ..] => &["ui", "view", "gfx", "session"],
        [_, _] => &["ui", "gfx", "session"],
        _ => &["ui", "view", "gfx", "fs", "session"],
    }
}

/// Whether the file at these steps has a part in what is written to files and logs.
fn is_wordless(steps: &[&str]) -> bool {
    match steps {
        [_, "view", ..] => false,
        ["school" | "session" | "record" | "clocks" | "library" | "game_log", ..] => true,
        _ => GAMES.contains(&steps[0]),
    }
}

#[test]
fn the_table_has_each_module_once() {
    let mut listed = layers().concat();
    listed.sort_unstable();
    let sources = sources();
    let mut modules: Vec<&str> = sources.iter().map(Source::module).collect();
    modules.sort_unstable();
    modules.dedup();
    assert_eq!(listed, modules, "docs/dev/architecture.md is on the left, and src on the right");
}

#[test]
fn imports_run_down_the_table() {
    let layers = layers();
    let row_of = |module: &str| layers.iter().position(|layer| layer.contains(&module));
    for source in sources() {
        let file = source.path.display();
        for path in source.paths() {
            let ["crate", used, ..] = path[..] else { continue };
            assert!(!used.is_empty(), "{file} hides its imports in braces after crate::");
            if used != source.module() {
                let is_below = row_of(used) > row_of(source.module());
                assert!(is_below, "{file} uses {used}, which is not below it");
            }
        }
    }
}

#[test]
fn only_x11_names_x11rb() {
    for source in sources() {
        if source.module() != "x11" {
            assert!(!source.code.contains("x11rb"), "{} uses x11rb", source.path.display());
        }
    }
}

#[test]
fn each_game_has_the_four_parts() {
    let sources = sources();
    for game in GAMES {
        for part in PARTS {
            let start = [game, part].map(str::to_owned);
            let has_part = sources.iter().any(|source| source.steps.starts_with(&start));
            assert!(has_part, "{game} has no {part}");
        }
    }
}

#[test]
fn each_part_keeps_to_its_own_job() {
    for source in sources() {
        let steps: Vec<&str> = source.steps.iter().map(String::as_str).collect();
        let forbidden = forbidden(&steps);
        for name in source.paths().flatten() {
            assert!(!forbidden.contains(&name), "{} uses {name}", source.path.display());
        }
    }
}

#[test]
fn sessions_rules_and_files_know_no_words() {
    for source in sources() {
        let steps: Vec<&str> = source.steps.iter().map(String::as_str).collect();
        if is_wordless(&steps) {
            for name in WORD_MAKERS {
                // A row of settings names the label of its control.
                if name == "Label" && steps.get(1) == Some(&"settings") {
                    continue;
                }
                assert!(!source.names(name), "{} uses {name}", source.path.display());
            }
        }
    }
}

#[test]
fn no_call_is_wrapped_in_english() {
    for source in sources() {
        let code: String = source.code.split_whitespace().collect();
        let wraps = code.contains("ENGLISH.speaking");
        assert!(!wraps || source.module() == "messages", "{} wraps a call", source.path.display());
    }
}
