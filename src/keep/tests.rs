use super::*;
use crate::chance::Chance;
use std::fs;
use tempfile::TempDir;

fn home() -> (TempDir, Home) {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    (root, home)
}

fn settings(level: u32, time: u32) -> Fields {
    Fields::default().with("level", level).with("time", time)
}

/// A window whose defaults are level 1 and time 1, and the level and time that it starts with.
fn window(home: &Home, level_option: Option<u32>) -> (SettingsFile, [u32; 2]) {
    let read = |fields: &Fields| {
        let fields = settings(1, 1).under(fields);
        Ok([fields.number("level", 1..=9)?, fields.get("time")?])
    };
    let mut options = Fields::default();
    if let Some(level) = level_option {
        options.set("level", level.to_string());
    }
    let (mut file, [level, time]) = SettingsFile::open(home, "x", &options, read).unwrap();
    file.take_for_granted(settings(level, time));
    (file, [level, time])
}

#[test]
fn any_text_comes_back_as_it_was_written() {
    let mut chance = Chance::new(1);
    let letters: Vec<char> = "a \"\\\n\r\t\u{7}\u{85}\u{a0}\u{fffd}\u{feff}#{}už".chars().collect();
    for _ in 0..5000 {
        let text: String = (0..chance.below(6)).filter_map(|_| chance.pick(&letters)).collect();
        let fields: Fields = Fields::default().with("key", &text).to_string().parse().unwrap();
        assert_eq!(fields.text("key"), Some(text.as_str()));
    }
}

#[test]
fn a_sheet_reads_the_same_however_it_was_typed() {
    let fields: Fields =
        "xparlor settings\r\n\r\n  XParlor\t1 \r\n# mine\r\nLEVEL\t 3\r\nEnd\r\ntime \"4\""
            .parse()
            .unwrap();
    assert_eq!(fields.to_string(), settings(3, 4).to_string());
}

#[test]
fn each_fault_is_named() {
    let crowd: String = (0..10_001).map(|key| format!("{key} 1\n")).collect();
    for (text, cause) in [
        ("", "there is no line such as"),
        ("xparlor 4\nend", "line 1: this is format 4"),
        ("xparlor 1\na 1", "cut short"),
        ("xparlor 1\na 1\nA 2\nend", "line 3: A: this is given twice"),
        ("xparlor 1\na \"1\nend", "line 2: a: the closing quote"),
        ("xparlor 1\na \"\\x\"\nend", "line 2: a: a backslash"),
        ("xparlor 1\na \u{fffd}\nend", "line 2: a: this line is not UTF-8"),
        (&format!("xparlor 1\n{crowd}end"), "past the limit"),
    ] {
        let error = text.parse::<Fields>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn options_beat_saved_settings_and_do_not_overwrite_them() {
    let (_root, home) = home();
    window(&home, None).0.keep(settings(5, 1));
    let (mut file, at_start) = window(&home, Some(7));
    assert_eq!(at_start, [7, 1]);
    file.keep(settings(7, 30));
    assert_eq!(window(&home, None).1, [5, 30]);
}

#[test]
fn two_windows_keep_both_their_changes() {
    let (_root, home) = home();
    let [(mut one, _), (mut other, _)] = [(); 2].map(|()| window(&home, None));
    one.keep(settings(2, 1));
    other.keep(settings(1, 3));
    assert_eq!(window(&home, None).1, [2, 3]);
}

#[test]
fn a_change_that_meets_a_lock_is_written_later() {
    let (root, home) = home();
    let (mut file, _) = window(&home, None);
    file.keep(settings(2, 1));
    let lock = fs::File::open(root.path().join("xparlor/x.settings.lock")).unwrap();
    lock.lock().unwrap();
    file.keep(settings(3, 1));
    assert!(file.take_warning().is_some());
    assert_eq!(window(&home, None).1, [2, 1]);
    lock.unlock().unwrap();
    file.keep(settings(3, 1));
    assert_eq!(window(&home, None).1, [3, 1]);
}

#[test]
fn damaged_and_newer_files_are_set_aside_and_never_overwritten() {
    let (root, home) = home();
    let folder = root.path().join("xparlor");
    fs::create_dir(&folder).unwrap();
    let texts = ["xparlor 4\nend", "xparlor 1\nlevel 10\nend", "\0"];
    for text in texts {
        fs::write(folder.join("x.settings"), text).unwrap();
        let (mut file, at_start) = window(&home, None);
        assert_eq!(at_start, [1, 1]);
        file.keep(settings(2, 2));
    }
    for (text, number) in texts.into_iter().zip(1..) {
        let aside = folder.join(format!("x.settings.aside-{number}"));
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
    }
}

#[test]
fn an_old_journal_gives_its_last_whole_change() {
    let journal = "xparlor 3\nmoves až\nply 1\nend\nmoves+3 \" b\"\nply 2\nend\nmoves+5 \" c\"\n";
    let (fields, errors) = Fields::of_old_file(journal);
    assert_eq!((fields.text("moves"), fields.text("ply")), (Some("až b"), Some("2")));
    assert_eq!(errors, []);
}

#[test]
fn a_damaged_line_of_an_old_file_costs_only_itself() {
    let (fields, errors) = Fields::of_old_file("xparlor 1\na \"x\\q\\ny\nb 2\nc \u{fffd}");
    let values = ["a", "b", "c"].map(|key| fields.text(key).unwrap());
    assert_eq!(values, ["x\\q\ny", "2", "\u{fffd}"]);
    assert_eq!(Vec::from_iter(errors.iter().map(|error| error.line)), [Some(2), Some(4)]);
}
