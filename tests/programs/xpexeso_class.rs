//! Word lists, printing and sound.

use crate::support::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use xkeysym::Keysym;

#[test]
fn a_word_list_is_counted_and_its_faults_have_their_lines() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("words.csv");
    fs::write(&list, b"Slovo;P\xf8eklad\r\nk\xf9\xf2;horse\r\n\r\nlost.png;lost\r\npes;dog\r\n")
        .unwrap();
    let listed = |options: &[&str]| {
        run(XPEXESO, &[&["-listsets", "-set", list.to_str().unwrap()], options].concat())
    };
    assert!(listed(&[]).err.contains("words.csv:1: ") && listed(&[]).err.contains("-encoding"));
    let finished = listed(&["-encoding", "windows-1250"]);
    assert_eq!((finished.code, finished.out.as_str()), (Some(1), "1\twords\t2\n"));
    assert!(finished.err.contains("words.csv:4: there is no file lost.png"), "{}", finished.err);
}

#[test]
fn options_pick_the_columns_and_the_header_and_each_guess_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("words.csv");
    fs::write(&list, "a;b;c\nd;e;\nf;g;h\n").unwrap();
    let listed = |options: &[&str]| {
        run(XPEXESO, &[options, &["-listsets", "-set", list.to_str().unwrap()]].concat())
    };
    let guessed = listed(&[]);
    assert_eq!((guessed.code, guessed.out.as_str()), (Some(0), "1\twords\t3\n"));
    assert!(guessed.err.contains("columns 1,2") && guessed.err.contains("-header yes"));
    let chosen = listed(&["-columns", "2,3", "-header"]);
    assert_eq!(chosen.out, "1\twords\t1\n");
    assert!(chosen.err.ends_with("words.csv:2: \"d – e\" has no mate, and is left out\n"));
    assert_eq!(listed(&["-columns", "2"]).code, Some(2));
}

#[test]
fn cards_are_printed_with_a_page_of_backs_for_each_of_faces() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (options, pages, has_text) in
        [("-defaultset 11 -range 2-3", 4, true), ("-cards 6x6 -paper letter", 4, false)]
    {
        let arguments: Vec<&str> =
            options.split(' ').chain(["-print", file.path().to_str().unwrap()]).collect();
        assert_eq!(run(XPEXESO, &arguments).code, Some(0));
        let pdf = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        assert_eq!(
            (pdf.contains(&format!("/Count {pages}\n")), pdf.contains("/ToUnicode")),
            (true, has_text),
            "{options}"
        );
    }
}

#[test]
#[ignore = "needs pdftotext, fonts-wqy-microhei and fonts-noto-color-emoji"]
fn printed_words_of_any_script_can_be_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("words.csv");
    let pdf = folder.path().join("cards.pdf");
    // More glyphs than one embedded font holds.
    let ideographs: String = ('一'..).take(300).collect();
    let (some, others) = ideographs.split_at(ideographs.len() / 2);
    fs::write(&list, format!("{some};{others}\nיש 12;고양이\n🍎;žluťoučký")).unwrap();
    let finished = run(XPEXESO, &["-set", list.to_str().unwrap(), "-print", pdf.to_str().unwrap()]);
    assert_eq!((finished.code, finished.err.as_str()), (Some(0), ""));
    let read = std::process::Command::new("pdftotext").arg(pdf).arg("-").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    let text = String::from_utf8(read.stdout).unwrap();
    assert!(ideographs.chars().all(|letter| text.contains(letter)), "{text}");
    for word in ["יש", "12", "고양이", "🍎", "žluťoučký"] {
        assert!(text.contains(word), "{word} in {text}");
    }
}

#[test]
fn a_letter_that_no_font_has_names_a_package() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("words.csv");
    fs::write(&list, "山;mountain\n🍎;apple\n｛a｝;braces\nשֶׁמֶשׁ;sun").unwrap();
    let fonts = folder.path().join("fonts.conf");
    let only_here = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display());
    fs::write(&fonts, only_here).unwrap();
    fs::write(folder.path().join("damaged.ttf"), &dejavu::sans::regular()[..2000]).unwrap();
    let mut program = command(XPEXESO, &["-listsets", "-set", list.to_str().unwrap()]);
    let listed = program.env("FONTCONFIG_FILE", fonts).output().unwrap();
    let errors = String::from_utf8(listed.stderr).unwrap();
    assert_eq!(listed.stdout, b"1\twords\t2\n", "{errors}");
    let lines: Vec<&str> = errors.lines().collect();
    assert!(lines[0].contains("words.csv:1: ") && lines[0].contains("fonts-noto-cjk"), "{errors}");
    assert!(lines[1].contains("U+1F34E") && lines[1].contains("noto-color-emoji"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_turned_card_is_heard_and_said_until_the_sound_is_turned_off_for_good() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let heard = folder.path().join("heard");
    let list = folder.path().join("words.csv");
    fs::write(&list, "-w x;-w x").unwrap();
    for (name, script) in [
        ("pw-play", "exit 1"),
        ("aplay", "/usr/bin/head -c 4 $2 >> $HOME/heard"),
        ("espeak-ng", "echo \"$1|$2\" >> $HOME/heard"),
    ] {
        fs::write(folder.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut program = command(XPEXESO, &["-speak", "-set", list.to_str().unwrap()]);
    let _game = Running::start(
        program.env("DISPLAY", &desktop.name).env("PATH", folder.path()).env("HOME", folder.path()),
    );
    desktop.enter(desktop.window("Pexeso"));
    desktop.write(" ");
    wait_for("a sound and a word", || {
        fs::read_to_string(&heard)
            .ok()
            .filter(|text| text.contains("RIFF") && text.contains("--|-w x\n"))
    });
    desktop.press(&[Keysym::Control_L, Keysym::u]);
    wait_for("the setting", || {
        fs::read_to_string(folder.path().join(".config/xparlor/xparlor.settings"))
            .ok()
            .filter(|text| text.contains("muted true"))
    });
}
