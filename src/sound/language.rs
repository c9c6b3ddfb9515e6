//! The languages in which a card can be spoken. They are more than those of our windows.

use crate::messages::{Language, translated_name};

/// Each has its code, its English name, its own name, and what else people write over a column of
/// it. A language whose script needs a font of its own goes by its English name.
const TABLE: [[&str; 4]; 26] = [
    [
        "en",
        "English",
        "English",
        "eng anglicky angličtina englisch inglés inglês anglais английский",
    ],
    ["cs", "Czech", "Čeština", "cz česky"],
    ["de", "German", "Deutsch", "deu ger německy němčina alemán alemão allemand немецкий"],
    ["es", "Spanish", "Español", "spa spanisch"],
    ["pt-BR", "Portuguese", "Português", "pt"],
    ["ru", "Russian", "Русский", "rus russisch"],
    ["ar", "Arabic", "العربية", ""],
    ["zh", "Chinese", "Chinese", "hanzi"],
    ["da", "Danish", "Dansk", ""],
    ["fr", "French", "Français", "fra französisch"],
    ["el", "Greek", "Ελληνικά", ""],
    ["he", "Hebrew", "עברית", ""],
    ["it", "Italian", "Italiano", "ita italienisch"],
    ["ja", "Japanese", "Japanese", "jp kana kanji"],
    ["ko", "Korean", "Korean", ""],
    ["la", "Latin", "Latina", "lat latein"],
    ["hu", "Hungarian", "Magyar", ""],
    ["nl", "Dutch", "Nederlands", ""],
    ["nb", "Norwegian", "Norsk", ""],
    ["pl", "Polish", "Polski", ""],
    ["ro", "Romanian", "Română", ""],
    ["sk", "Slovak", "Slovenčina", ""],
    ["fi", "Finnish", "Suomi", ""],
    ["sv", "Swedish", "Svenska", ""],
    ["tr", "Turkish", "Türkçe", ""],
    ["uk", "Ukrainian", "Українська", "ua"],
];

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpokenLanguage(usize);

impl SpokenLanguage {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).map(Self)
    }

    /// As the voices know it.
    pub fn code(self) -> &'static str {
        TABLE[self.0][0]
    }

    pub fn english_name(self) -> &'static str {
        TABLE[self.0][1]
    }

    pub fn own_name(self) -> &'static str {
        TABLE[self.0][2]
    }

    pub fn of_code(code: &str) -> Option<Self> {
        Self::all().find(|known| known.code().eq_ignore_ascii_case(code))
    }

    pub fn of_window(language: Language) -> Option<Self> {
        Self::of_code(&language.to_string())
    }

    /// What one of our own pictures is called in it, whatever language the window has.
    pub fn picture_name(self, english: &str) -> String {
        let language: Language = self.code().parse().unwrap_or_default();
        language.speaking(|| translated_name(english))
    }

    /// The one that a column's `heading` names, such as "de" or "Answer (German)".
    pub fn of_heading(heading: &str) -> Option<Self> {
        let heading = heading.to_lowercase();
        let words = Vec::from_iter(heading.split(|letter: char| !letter.is_alphabetic()));
        let is_named = |known: &Self| {
            let names = TABLE[known.0][1..].join(" ");
            names.to_lowercase().split_whitespace().any(|name| words.contains(&name))
        };
        Self::of_code(&heading).or_else(|| Self::all().find(is_named))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_language_is_spoken_and_headings_name_theirs() {
        assert!(Language::all().all(|language| SpokenLanguage::of_window(language).is_some()));
        let code = |heading: &str| SpokenLanguage::of_heading(heading).map(|found| found.code());
        assert_eq!(
            ["Answer (German)", "CS", "Englisch", "Question", "la palabra"].map(code),
            [Some("de"), Some("cs"), Some("en"), None, None]
        );
    }
}
