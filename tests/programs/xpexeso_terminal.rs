//! What `xpexeso` does without a display.

use crate::support::{FELT, Finished, XPEXESO, field, run, screenshot};

/// Arguments are separated by spaces; an underscore stands for a space within one.
fn xpexeso(line: &str) -> Finished {
    let arguments: Vec<String> =
        line.split_whitespace().map(|word| word.replace('_', " ")).collect();
    run(XPEXESO, &arguments.iter().map(String::as_str).collect::<Vec<_>>())
}

fn number(line: &str, name: &str) -> f64 {
    field(line, name).parse().unwrap()
}

#[test]
fn solitaire_agrees_with_the_mathematics() {
    // Each margin is four standard errors.
    let perfect = xpexeso("-batch 4000 -seed 1 -players @Solo -m1 100").out;
    assert!((number(&perfect, "moves") - 51.126).abs() < 0.06, "{perfect}");
    let blind = xpexeso("-batch 400 -seed 1 -players @Solo -m1 0 -m2 0").out;
    assert!((number(&blind, "moves") - 1024.0).abs() < 42.0, "{blind}");
}

#[test]
fn spiteful_beats_open_in_57_of_100_games() {
    let results =
        xpexeso("-batch 10000 -seed 1 -players @Open_*Spite -m1 100 -second -m1 100 -close-game")
            .out;
    let [open, spite] = results.lines().collect::<Vec<_>>()[..] else { panic!("{results}") };
    assert!(
        spite.starts_with("*Spite wins=") && (number(spite, "wins") - 5700.0).abs() < 200.0,
        "{results}"
    );
    assert_eq!(number(open, "wins") + number(open, "draws") + number(spite, "wins"), 10_000.0);
}

#[test]
fn a_seed_gives_the_same_log_in_every_release() {
    assert_eq!(
        xpexeso("-batch 2 -seed 7 -cards 2x2 -players @A_*B=C -log -").out,
        include_str!("seed-7.log")
    );
}

#[test]
fn mistakes_are_explained() {
    for (line, code, words) in [
        ("", 1, "ssh -X"),
        ("-cards 13x10", 1, "has 64 pictures, and 13x10 cards need 65"),
        ("-defaultset 99", 1, "no set number 99"),
        ("-set /no/list", 1, "/no/list: No such file"),
        ("-set /dev/zero", 1, "larger than the limit"),
        ("-doc /no/doc", 1, "/no/doc: No such file"),
        ("-screenshot /no/shot.png", 1, "/no/shot.png: cannot save"),
        ("-batch 1 -players @A -log /no/log", 1, "/no/log: No such file"),
        ("-batch 1", 2, "\"You\" is a person"),
        ("-cards 8", 2, "COLUMNSxROWS"),
        ("-m1 -1", 2, "'-m1 <MOVES>'"),
        ("-talk 4", 2, "3 (kibitz)"),
        ("-bg blurple", 2, "colour name"),
        ("-cadrs 4x4", 2, "'-cards'"),
    ] {
        let finished = xpexeso(line);
        assert!(
            finished.code == Some(code) && finished.err.contains(words) && finished.out.is_empty(),
            "{line}: {}",
            finished.err
        );
    }
}

#[test]
fn listsets_counts_faces_and_reports_each_broken_file() {
    let shipped =
        run(XPEXESO, &["-listsets", "-set", concat!(env!("CARGO_MANIFEST_DIR"), "/pexset-eng")]);
    assert!(
        shipped.code == Some(0) && shipped.out.starts_with("1\tAnimals\t64\n"),
        "{}",
        shipped.err
    );
    let teaching_sets = xpexeso("--listsets").out.replacen(&shipped.out, "", 1);
    assert!(teaching_sets.starts_with("9\tNumbers and dots\t12\n"), "{teaching_sets}");

    let folder = tempfile::tempdir().unwrap();
    let dot = r#""1 1 1 1" "a c red" "a""#;
    let list = "> \"A\tB\" . back.xpm\n> Sound . back.xpm names";
    for (name, text) in [
        ("list", list),
        ("names", "> a"),
        ("back.xpm", dot),
        ("a.xpm", dot),
        ("b.xpm", ""),
        ("c.xpm", ""),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let list = folder.path().join("list");
    let with_list = |options: &[&str]| {
        run(
            XPEXESO,
            &[&["-set", list.to_str().unwrap(), "-cards", "2x1", "-players", "@A"], options]
                .concat(),
        )
    };
    let listed = with_list(&["-listsets"]);
    assert_eq!(
        (listed.code, listed.out.as_str(), listed.err.lines().count()),
        (Some(1), "1\tA\\tB\t1\n2\tSound\t1\n", 2)
    );
    let broken = with_list(&["-batch", "1"]);
    assert!(
        broken.code == Some(1) && broken.err.contains("b.xpm:1: the file ends"),
        "{}",
        broken.err
    );
    assert!(
        with_list(&["-defaultset", "0", "-batch", "1", "-log", "-"]).out.contains("set=\"Sound\"")
    );
}

#[test]
fn a_screenshot_follows_the_options() {
    let (plain, warning) = screenshot(XPEXESO, &["-fn", "fixed"]);
    assert!(plain.ground() == FELT && warning.contains("using the built-in font"), "{warning}");
    let (width, height) = plain.size();
    assert_eq!(screenshot(XPEXESO, &["-scale", "2"]).0.size(), (2 * width, 2 * height));
    assert_eq!(screenshot(XPEXESO, &["-xrm", "Xft.dpi: 192"]).0.size(), (2 * width, 2 * height));
    assert_eq!(screenshot(XPEXESO, &["-geometry", "1x1-0-0"]).0.size(), (1, 1));
    assert_eq!(screenshot(XPEXESO, &["-xrm", "*background: navy"]).0.ground(), 0x000080);
    assert_eq!(
        screenshot(XPEXESO, &["-xrm", "*foreground: navy", "-fg", "red", "-rv"]).0.ground(),
        0xff0000
    );
}

#[test]
fn pictures_have_the_size_of_the_back_or_of_picgeometry() {
    let folder = tempfile::tempdir().unwrap();
    for picture in 0..=64 {
        image::RgbImage::from_pixel(56, 70, image::Rgb([0, 0, 255]))
            .save(folder.path().join(format!("{picture}.png")))
            .unwrap();
    }
    let list = folder.path().join("list");
    std::fs::write(&list, "> Blue . 0.png").unwrap();
    for (options, size) in
        [(&[][..], (56, 70)), (&["-picgeometry", "50x36", "-talk", "3"], (50, 36))]
    {
        let pictures = screenshot(
            XPEXESO,
            &[&["-set", list.to_str().unwrap(), "-cards", "16x8"], options].concat(),
        )
        .0
        .patches_of(0x0000ff);
        assert_eq!((pictures.len(), (pictures[0].width, pictures[0].height)), (128, size));
    }
}

#[test]
fn the_version_is_told() {
    assert_eq!(xpexeso("-version").out, concat!("xpexeso ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_batch_ends_quietly_when_its_reader_has_gone() {
    let writer = std::io::pipe().unwrap().1;
    let arguments = ["-batch", "4000000000", "-players", "@a *b", "-log", "-"];
    let output = crate::support::command(XPEXESO, &arguments).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_options_of_xt_are_taken_by_any_of_their_names() {
    use crate::support::{GAMES, screenshot};
    for (program, _) in GAMES {
        let shot = |line: &str| {
            screenshot(program, &Vec::from_iter(format!("-seed 1 {line}").split(' '))).0
        };
        let short = shot("-geometry 400x300 -bg navy -fg gold -bd red -rv");
        let long = "-geom 400x300 -background navy -foreground gold -bordercolor red -borderw 2 +rv -reverse \
                    -sync +synchronous -selectionTimeout 9 -xnllanguage cs_CZ -xtsessionID a";
        assert!(short == shot(long), "{program}");
        assert!(
            shot("-geo 400 -rv +rv -xrm *reverseVideo:on") == shot("-geometry 400"),
            "{program}"
        );
    }
}
