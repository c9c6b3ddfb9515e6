//! Parts a line that a person has typed, such as `river - řeka`, into its two cells.

/// Of those that part equally many lines, the first is meant, as in `5 - 2 = 3`.
const SIGNS: [&str; 22] = [
    " => ", " = ", "=", " | ", "|", " -> ", " → ", " ~ ", "//", "::", "##", "--", " – ", " — ",
    " - ", " : ", ": ", "–", "—", " -", "- ", ":",
];
/// These also occur within words and phrases, so they count only in a text that has little else.
const WEAK_SIGNS: [&str; 3] = ["  ", " / ", "-"];
const SAMPLE_LINES: usize = 500;

/// The signs to try on each line, with the text's most usual first.
pub struct Signs(Vec<&'static str>);

impl Signs {
    pub fn of(text: &str) -> Self {
        let filled = text.lines().filter(|line| !line.trim().is_empty());
        let sample: Vec<&str> = filled.take(SAMPLE_LINES).collect();
        let lines_with =
            |sign: &str| sample.iter().filter(|line| part_at(line, sign).is_some()).count();
        let mut signs = SIGNS.to_vec();
        // A sign with spaces is tried before the same without, which would part `T-shirt - tričko`.
        let usual = SIGNS.into_iter().rev().max_by_key(|sign| lines_with(sign)).unwrap_or("=");
        signs.sort_by_key(|sign| sign.trim() != usual.trim());
        if 2 * lines_with(usual) < sample.len() {
            let is_usual = |sign: &&str| 4 * lines_with(sign) >= 3 * sample.len();
            signs.extend(WEAK_SIGNS.into_iter().find(is_usual));
        }
        Self(signs)
    }

    pub fn part<'a>(&self, line: &'a str) -> Option<[&'a str; 2]> {
        self.0.iter().find_map(|sign| part_at(line, sign))
    }
}

fn part_at<'a>(line: &'a str, sign: &str) -> Option<[&'a str; 2]> {
    let line = line.trim();
    for (at, _) in line.match_indices(sign) {
        let before = &line[..at];
        // Some people draw their sign out, as in `a ==== b`.
        let after =
            line[at + sign.len()..].trim_start_matches(|letter: char| sign.ends_with(letter));
        let is_digit = |letter: char| letter.is_ascii_digit();
        // As in 3:45 or 1914–1918.
        let is_in_number = [":", "–", "-"].contains(&sign)
            && before.ends_with(is_digit)
            && after.starts_with(is_digit);
        let is_in_link =
            before.ends_with(':') && sign == "//" || sign == ":" && after.starts_with("//");
        if !before.is_empty() && !after.is_empty() && !is_in_number && !is_in_link {
            return Some([before, after]);
        }
    }
    None
}
