//! Every relative link in the README, the changelog and `docs` leads to a file, and to its heading.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = root().join(folder).read_dir().unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).collect()
}

fn pages() -> Vec<PathBuf> {
    let mut files = ["", "docs", "docs/dev"].map(files_in).concat();
    files.retain(|path| path.extension() == Some("md".as_ref()));
    files
}

/// The page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// The target of each `[text](target)` that is not a web address.
fn links(page: &Path) -> Vec<String> {
    let mut links = Vec::new();
    for rest in prose(page).split("](").skip(1) {
        let (target, _) = rest.split_once(')').unwrap();
        if !target.starts_with("https://") {
            links.push(target.to_owned());
        }
    }
    links
}

/// The anchor that GitHub gives each heading.
fn anchors(page: &Path) -> Vec<String> {
    let mut anchors = Vec::new();
    for heading in prose(page).lines().filter(|line| line.starts_with('#')) {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        anchors.push(anchor);
    }
    anchors
}

#[test]
fn every_link_and_anchor_resolves() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let resolves = target.exists()
                && (anchor.is_empty() || anchors(&target).iter().any(|other| other == anchor));
            if !resolves {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_and_picture_is_linked() {
    let mut unlinked = BTreeSet::new();
    for folder in ["docs", "docs/dev", "docs/images"] {
        for path in files_in(folder) {
            unlinked.insert(path.canonicalize().unwrap());
        }
    }
    for page in pages() {
        for link in links(&page) {
            if let Ok(target) = page.with_file_name(link).canonicalize() {
                unlinked.remove(&target);
            }
        }
    }
    assert!(unlinked.is_empty(), "{unlinked:#?}");
}
