//! Name files, whose lines such as `> fox "Red fox"` pick and name a set's faces.

use super::error::SetError;
use super::fields::marked_lines;
use crate::files::InputError;
use std::collections::{BTreeMap, HashMap};

/// The faces that a name file picks, each as its index among `stems` and its title, and the file's
/// faults. A file that picks nothing has no faults: it may be in the original's unknown syntax.
pub fn pick(
    text: &str,
    stems: &[&str],
    extension: &str,
) -> (BTreeMap<usize, String>, Vec<InputError>) {
    let exact: HashMap<&str, usize> = stems.iter().copied().zip(0..).collect();
    let folded: HashMap<String, usize> =
        stems.iter().map(|stem| stem.to_lowercase()).zip(0..).collect();
    let find = |name: &str| {
        let lower = name.to_lowercase();
        exact
            .get(name)
            .or(folded.get(&lower))
            .or(lower.strip_suffix(extension).and_then(|stem| folded.get(stem)))
            .copied()
    };

    let mut titles = BTreeMap::new();
    let mut faults = Vec::new();
    for (line, fields) in marked_lines(text) {
        let fields = match fields {
            Ok(fields) => fields,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        let Some((name, words)) = fields.split_first() else { continue };
        let Some(face) = find(name) else {
            let file = format!("{name}{extension}");
            faults.push(InputError::on_line(line, SetError::NoSuchFace { file }));
            continue;
        };
        if titles.contains_key(&face) {
            faults.push(InputError::on_line(line, SetError::NamedTwice { name: name.clone() }));
            continue;
        }
        let title = if words.is_empty() { name.clone() } else { words.join(" ") };
        titles.insert(face, title);
    }
    if titles.is_empty() {
        faults.clear();
    }
    (titles, faults)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    #[test]
    fn fuzzed_name_files_pick_only_faces_and_name_their_faults() {
        let stems = ["fox", "Owl", "žába"];
        fuzz(&["> fox \"Red fox\"\n> owl.XPM Barn owl\n> ŽÁBA\n"], |text| {
            let (titles, faults) = pick(text, &stems, ".xpm");
            assert!(titles.keys().all(|&face| face < stems.len()));
            assert!(faults.iter().all(|fault| fault.line.is_some()));
            assert!(titles.len() + faults.len() <= marked_lines(text).count());
        });
    }
}
