//! Writes a set's pictures and its name file into `picsets/`.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

pub struct SetFolder {
    title: &'static str,
    extension: &'static str,
    path: PathBuf,
    names_by_stem: BTreeMap<String, String>,
}

impl SetFolder {
    pub fn create(title: &'static str, extension: &'static str) -> Result<Self> {
        let path: PathBuf = Path::new(env!("CARGO_MANIFEST_DIR")).join("picsets").join(slug(title));
        fs::create_dir_all(&path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self { title, extension, path, names_by_stem: BTreeMap::new() })
    }

    pub fn write_back(&self, contents: &[u8]) -> Result<()> {
        self.write(&format!("back.{}", self.extension), contents)
    }

    pub fn write_face(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        let stem: String = slug(name);
        ensure!(!self.names_by_stem.contains_key(&stem), "two faces have the stem {stem}");
        self.write(&format!("{stem}.{}", self.extension), contents)?;
        self.names_by_stem.insert(stem, name.to_owned());
        Ok(())
    }

    pub fn write_names(self) -> Result<()> {
        let mut text: String =
            format!("The English names of the {} set: a file stem, then its name.\n\n", self.title);
        for (stem, name) in &self.names_by_stem {
            writeln!(text, "> {stem} \"{name}\"")?;
        }
        self.write("names-eng", text.as_bytes())
    }

    fn write(&self, file_name: &str, contents: &[u8]) -> Result<()> {
        let path: PathBuf = self.path.join(file_name);
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Turns "Lévy C curve" into "levy-c-curve".
pub fn slug(name: &str) -> String {
    let plain: String = name.to_lowercase().replace('é', "e").replace('\'', "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join("-")
}
