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
            let name_end = rest.find(|letter: char| letter == '=' || letter.is_whitespace());
            let (name, after_name) = rest.split_at(name_end.unwrap_or(rest.len()));
            let (value, after_value) = split_value(after_name);
            rest = after_value;
            fields.push((name.to_lowercase(), value.to_owned()));
        }
        Self { command: command.to_lowercase(), fields }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}

/// Parts the `text` that follows a name into the name's value and the rest of the line.
fn split_value(text: &str) -> (&str, &str) {
    let Some(value) = text.trim_start().strip_prefix('=') else { return ("", text) };
    let value = value.trim_start();
    match value.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => value.split_once(char::is_whitespace).unwrap_or((value, "")),
    }
}
