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
        ["x11", ..] => &["app"],
        ["ui", ..] | [_, "screen", ..] => &["app", "x11", "x11rb"],
        ["gfx", ..] | [_, "sets", ..] => &["app", "x11", "x11rb", "ui"],
        [game, _, ..] if GAMES.contains(game) => &["app", "x11", "x11rb", "ui", "gfx", "fs"],
        _ => &["app", "x11", "x11rb", "ui", "gfx"],
    };
    other_games.chain(above.iter().copied()).collect()
}

#[test]
fn imports_run_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(&root);
    assert!(files.len() > 50);
    for path in files {
        let steps: Vec<&str> =
            path.strip_prefix(&root).unwrap().iter().map(|step| step.to_str().unwrap()).collect();
        let text = std::fs::read_to_string(&path).unwrap();
        let paths = text
            .split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
            .filter(|word| word.contains("::"));
        for name in paths.flat_map(|path| path.split("::")) {
            assert!(!forbidden(&steps).contains(&name), "{} uses {name}", path.display());
        }
    }
}
