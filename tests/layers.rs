//! Holds the imports to the layers in `docs/architecture.md`.

use std::path::{Path, PathBuf};

const GAMES: [&str; 4] = ["damas", "flip", "nogo", "pexeso"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let expand = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    paths
        .flat_map(expand)
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

/// The modules and crates that the file at these steps below `src` must not name.
fn forbidden(steps: &[&str]) -> Vec<&'static str> {
    let other_games = GAMES.into_iter().filter(|&game| game != steps[0]);
    let above: &[&str] = match steps {
        ["lib.rs"] | ["app" | "bin", ..] => return vec!["x11rb"],
        ["x11", ..] => &[],
        ["guests", ..] => &["x11", "x11rb", "session"],
        ["ui", ..] => &["x11", "x11rb"],
        [_, "view", ..] => &["x11", "x11rb", "fs"],
        ["gfx", ..] | [_, "sets", ..] => &["x11", "x11rb", "ui", "view", "session"],
        [_, "saved.rs"] => &["x11", "x11rb", "ui", "view", "gfx", "fs"],
        ["session", ..] | [_, "session" | "session.rs", ..] => {
            &["x11", "x11rb", "ui", "view", "gfx", "fs", "saved"]
        }
        [_, "rules", ..] => &[
            "x11", "x11rb", "ui", "view", "gfx", "fs", "saved", "session", "keep", "files", "time",
            "worker",
        ],
        [game, _, ..] if GAMES.contains(game) => {
            &["x11", "x11rb", "ui", "view", "gfx", "fs", "session"]
        }
        _ => &["x11", "x11rb", "ui", "gfx", "session"],
    };
    other_games.chain(above.iter().copied()).chain(["app"]).collect()
}

#[test]
fn imports_run_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(&root);
    for game in GAMES {
        let has = |part: &str| {
            files.iter().any(|file| file.with_extension("").starts_with(root.join(game).join(part)))
        };
        assert!(["rules", "session", "view", "saved"].into_iter().all(has), "{game}");
    }
    for path in files.iter().filter(|path| !path.to_string_lossy().ends_with("tests.rs")) {
        let steps: Vec<&str> =
            path.strip_prefix(&root).unwrap().iter().map(|step| step.to_str().unwrap()).collect();
        let text = std::fs::read_to_string(path).unwrap();
        let code = text.lines().filter(|line| !line.starts_with("//"));
        let paths = code
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)))
            .filter(|word| word.contains("::"));
        for name in paths.flat_map(|path| path.split("::")) {
            assert!(!forbidden(&steps).contains(&name), "{} uses {name}", path.display());
        }
    }
}
