//! One line: a command, and then `name=value` fields or bare flags.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub command: String,
    /// A flag has an empty value.
    fields: Vec<(String, String)>,
}

impl Message {
    pub fn read(line: &str) -> Self {
        let (command, mut rest) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let mut fields = Vec::new();
        while !rest.trim().is_empty() {
            rest = rest.trim_start();
            let (name, after) = rest.split_at(
                rest.find(|letter: char| letter == '=' || letter.is_whitespace())
                    .unwrap_or(rest.len()),
            );
            let value;
            (value, rest) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                Some(text) if let Some(quoted) = text.strip_prefix('"') => {
                    quoted.split_once('"').unwrap_or((quoted, ""))
                }
                Some(text) => text.split_once(char::is_whitespace).unwrap_or((text, "")),
                None => ("", after),
            };
            fields.push((name.to_lowercase(), value.to_owned()));
        }
        Self { command: command.to_lowercase(), fields }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}
