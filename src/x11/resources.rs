//! Looks up X resources: those from `-xrm` first, then the display's.

use super::Display;
use x11rb::resource_manager::Database;

pub struct Resources {
    databases: Vec<Database>,
    name: String,
    class: &'static str,
}

impl Resources {
    pub fn new(
        lines: &[String],
        display: Option<&Display>,
        name: &str,
        class: &'static str,
    ) -> Self {
        let mut databases = vec![Database::new_from_data(lines.join("\n").as_bytes())];
        databases.extend(display.map(|display| display.resources.clone()));
        // Any other character would be read as part of the resource syntax.
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
        Self { databases, name, class }
    }

    /// This program's `resource`, whose class is the same word with a capital.
    pub fn get(&self, resource: &str) -> Option<&str> {
        let (initial, rest) = resource.split_at(1);
        let class = format!("{}.{}{rest}", self.class, initial.to_ascii_uppercase());
        self.find(&format!("{}.{resource}", self.name), &class)
    }

    pub fn dpi(&self) -> Option<&str> {
        self.find("Xft.dpi", "Xft.Dpi")
    }

    fn find(&self, name: &str, class: &str) -> Option<&str> {
        self.databases.iter().find_map(|database| database.get_string(name, class)).map(str::trim)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn name_beats_class_and_class_beats_wildcard() {
        let lines = ["*background: red", "XGame*Background: green", "mine.background: blue "]
            .map(String::from);
        let background = |name, class| {
            Resources::new(&lines, None, name, class).get("background").map(String::from)
        };
        assert_eq!(background("mine", "XGame").unwrap(), "blue");
        assert_eq!(background("my game", "XGame").unwrap(), "green");
        assert_eq!(background("other", "XOther").unwrap(), "red");
    }
}
