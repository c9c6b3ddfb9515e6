use super::printing::sheets;
use super::{PictureSet, SetList};
use crate::chance::Chance;
use crate::files::FileError;
use crate::gfx::Size;
use crate::gfx::pdf::Paper;
use crate::pexeso::rules::game::Game;
use std::collections::HashSet;
use tempfile::TempDir;

const PICTURE: &str = r#""3 2 1 1" "a c red" "aaa" "aaa""#;

const SVG: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="4"/>"#;

/// A folder `zoo` with two backs, three faces and things that are neither, and the given files.
fn zoo(files: &[(&str, &[u8])]) -> (TempDir, Result<SetList, FileError>) {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(root.path().join("zoo/folder.xpm")).unwrap();
    for (name, color) in [
        ("back.xpm", "red"),
        ("night.xpm", "navy"),
        ("owl.xpm", "grey"),
        ("fox.XPM", "orange"),
        ("red deer.xpm", "brown"),
        ("._fox.xpm", "pink"),
        ("owl.xpm.gz", "blurple"),
        ("notes", "white"),
    ] {
        std::fs::write(root.path().join("zoo").join(name), PICTURE.replace("red", color)).unwrap();
    }
    for (name, bytes) in files {
        std::fs::write(root.path().join(name), bytes).unwrap();
    }
    let list = SetList::open(Some(&root.path().join("list")));
    (root, list)
}

fn faces(set: &PictureSet) -> Vec<String> {
    set.faces.iter().map(|face| format!("{}={}", face.stem, face.title)).collect()
}

#[test]
fn the_built_in_sets_have_named_and_different_pictures() {
    let shelf = SetList::open(None).unwrap();
    let count = |index: usize| {
        let set = shelf.load(index).unwrap();
        assert!(
            set.faces
                .iter()
                .all(|face| !face.is_decoded() && face.title.starts_with(char::is_uppercase))
        );
        let looks = set.faces.iter().map(|face| face.picture().unwrap().to_argb(Size::square(8)));
        looks.collect::<HashSet<_>>().len()
    };
    let pictured = (0..shelf.names().len()).filter(|&index| shelf.lesson(index).is_none());
    assert_eq!(pictured.map(count).collect::<Vec<_>>(), [64, 32, 32, 32, 64, 32, 32, 32]);
}

#[test]
fn an_album_has_every_sound_picture_of_a_folder() {
    let (root, _) = zoo(&[
        ("zoo/At_the_sea.SVG", SVG),
        ("zoo/torn.jpg", b"\xff\xd8"),
        ("zoo/film.mp4", b""),
        ("zoo/At_the_sea (1).svg", SVG),
        ("zoo/red.xpm", br#""1 1 1 1" "b c #fe0000" "b""#),
        ("zoo/raw.CR2", b"II*\0"),
        ("zoo/scan", br#"/* XPM */ "1 1 1 1" "b c green" "b""#),
        ("zoo/BMW.txt", b"BMW drivers of the world"),
    ]);
    let album = SetList::open(Some(&root.path().join("zoo/."))).unwrap().load(0).unwrap();
    let titles: Vec<&str> = album.faces.iter().map(|face| face.title.as_str()).collect();
    assert_eq!(titles, ["At the sea", "back", "fox", "night", "owl", "red deer", "scan"]);
    let left_out: Vec<String> =
        album.left_out.iter().map(|(name, flaw)| format!("{name}: {flaw}")).collect();
    let expected = [
        "At_the_sea (1).svg: it is a copy of At_the_sea.SVG",
        "owl.xpm.gz: line 1",
        "raw.CR2: camera raw",
        "red.xpm: it is a copy of back.xpm",
        "torn.jpg: this is not",
    ];
    assert!(
        left_out.len() == 5
            && left_out.iter().zip(expected).all(|(told, start)| told.starts_with(start)),
        "{left_out:?}"
    );
    let empty = SetList::open(Some(root.path())).unwrap().load(0).err().unwrap();
    assert!(empty.to_string().contains("holds no JPEG"));
}

#[test]
fn a_list_of_ones_own_adds_to_the_shelf_and_its_sets_are_found_again() {
    let (root, _) = zoo(&[("pexset-eng", b"> Zoo ./zoo back.xpm\n> Zoo ./zoo night.xpm")]);
    let shelf = SetList::shelf(Some(root.path())).unwrap();
    assert_eq!(shelf.names()[5..9], ["Fractals", "Zoo", "Zoo", "Vehicles"]);
    let origin = shelf.load(7).unwrap().origin.to_string().parse().unwrap();
    assert_eq!(SetList::open(None).unwrap().find(&origin), Ok(16));
}

#[test]
fn faces_share_the_backs_extension_and_are_no_sets_back() {
    let (_root, list) = zoo(&[("list", b"My sets\n > not ./zoo back.xpm\n> \"By day\" ./zoo back.xpm\n> Night ./zoo/../zoo/ night.xpm")]);
    let list = list.unwrap();
    let set = list.load(0).unwrap();
    assert_eq!(list.names(), ["By day", "Night"]);
    assert_eq!(
        (faces(&set), set.back.size()),
        (["fox=fox", "owl=owl", "red deer=red deer"].map(String::from).into(), Size::new(3, 2))
    );
    assert_eq!(
        set.check_fills("7x1".parse().unwrap()).unwrap_err().to_string(),
        "the set \"By day\" has 3 pictures, and 7x1 cards need 4"
    );
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}> \"Žlutá zoo\" ./zoo back.xpm"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin_comment = [b"Koment\xe1\xf8\n", "> \"Žlutá zoo\" ./zoo back.xpm".as_bytes()].concat();
    let typed = [
        "\u{feff}>\"Žlutá zoo\"\t./zoo\tback.xpm \r\n\r\n",
        "Title\r> „Žlutá zoo“  ./zoo  BACK.XPM\r",
    ];
    for text in [&utf16, &latin_comment, typed[0].as_bytes(), typed[1].as_bytes()] {
        let set = zoo(&[("list", text)]);
        let set = set.1.unwrap().load(0).unwrap();
        assert_eq!((set.name(), set.faces.len()), ("Žlutá zoo", 4));
    }
}

#[test]
fn a_name_file_picks_and_names_faces() {
    let names = b"Names\r\n> \"red deer\" Stag\r\n> FOX.xpm \"Red fox\"\r\n";
    let (_root, list) = zoo(&[("list", b"> Zoo ./zoo back.xpm names"), ("zoo/names", names)]);
    assert_eq!(faces(&list.unwrap().load(0).unwrap()), ["fox=Red fox", "red deer=Stag"]);
}

#[test]
fn a_name_file_that_picks_nothing_gives_every_face() {
    let (_root, list) =
        zoo(&[("list", b"> Zoo ./zoo back.xpm names"), ("zoo/names", b"fox: Fox\n> 01 \"Sova")]);
    assert_eq!(list.unwrap().load(0).unwrap().faces.len(), 4);
}

#[test]
fn each_fault_names_its_file_and_spares_the_other_sets() {
    let lines = b"> A ./zoo\n> \"B ./zoo\n> \xe8 ./zoo back.xpm\n> D ./lost back.xpm\n> E ./zoo lost.xpm one\n> F ./zoo notes\n\
                  > G ./zoo back.xpm lost\n> H ./zoo back.xpm typo\n> I ./zoo back.xpm\n> Sound ./zoo back.xpm one";
    let (_root, list) = zoo(&[
        ("list", lines),
        ("zoo/typo", b"> owl\n> fix\n> Owl"),
        ("zoo/one", b"> owl"),
        ("zoo/bad.xpm", b"\n\"1\""),
    ]);
    let list = list.unwrap();
    let causes = [
        "list:1: expected > NAME",
        "list:2: the closing quote",
        "list:3: this line is not UTF-8",
        "lost: No such file",
        "zoo/lost.xpm: No such file",
        "zoo/notes: this is not a picture",
        "zoo/lost: No such file",
        "zoo/typo:2: the set has no face fix.xpm",
        "zoo/bad.xpm:2: expected the width",
    ];
    for (index, cause) in causes.into_iter().enumerate() {
        let message = list.load(index).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let counts =
        [7, 8, 9].map(|index| list.check(index)).map(|(faces, faults)| (faces, faults.len()));
    assert_eq!(counts, [(1, 2), (4, 1), (1, 0)]);
}

#[test]
fn a_list_of_nothing_is_refused() {
    assert!(
        zoo(&[("list", b"Zoo ./zoo back.xpm")])
            .1
            .err()
            .unwrap()
            .to_string()
            .contains("begin with >")
    );
}

/// All that a translation must name besides its messages.
pub fn built_in_names() -> Vec<String> {
    let shelf = SetList::open(None).unwrap();
    let pictured = (0..shelf.names().len()).filter(|&index| shelf.lesson(index).is_none());
    let titles = pictured.flat_map(|index| {
        Vec::from_iter(shelf.load(index).unwrap().faces.iter().map(|face| face.title.clone()))
    });
    let others = shelf.names().into_iter().chain(crate::pexeso::session::players::GIVEN_NAMES);
    others.map(str::to_owned).chain(titles).collect()
}

#[test]
fn printed_cards_that_look_alike_and_do_not_match_have_two_backs() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("sums.csv");
    std::fs::write(&list, "3+3;6\n4+2;6\n4+3;7").unwrap();
    let set = SetList::open(Some(&list)).unwrap().load(0).unwrap();
    let has_two_backs_unasked = |pairs: &[usize]| {
        let print = |two_backs: bool| sheets(&set, pairs, Paper::A4, two_backs);
        print(false).unwrap() == print(true).unwrap()
    };
    assert!(has_two_backs_unasked(&[0, 1, 2]));
    assert!(!has_two_backs_unasked(&[0, 2]));
}

#[test]
fn equal_files_are_dealt_last_and_match_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    for (name, color) in [("back", "gray"), ("a", "red"), ("b", "red"), ("c", "blue")] {
        write(&format!("{name}.xpm"), &PICTURE.replace("red", color));
    }
    write("list", "> Colours . back.xpm");
    write("words.csv", "a.xpm;red\nb.xpm;scarlet\nc.xpm;blue");
    let load =
        |name: &str| SetList::open(Some(&folder.path().join(name))).unwrap().load(0).unwrap();

    let deck = load("list").deck();
    for seed in 0..20 {
        let game = Game::deal("4x1".parse().unwrap(), &deck, false, 1, &mut Chance::new(seed));
        assert!(game.faces().contains(&2), "{:?}", game.faces());
    }
    let mut game = Game::laid_out("6x1".parse().unwrap(), &deck, vec![0, 1, 0, 1, 2, 2], false, 1);
    game.touch(0);
    game.touch(1);
    assert_eq!(game.pairs_left(), 2);
    assert_eq!(game.lone_cards(), 0);
    let old_deck = load("list").deck_of_distinct_files();
    let mut old = Game::laid_out("4x1".parse().unwrap(), &old_deck, vec![0, 1, 0, 1], false, 1);
    old.touch(0);
    old.touch(1);
    assert_eq!(old.pairs_left(), 2);
    assert!(load("words.csv").deck().has_false_twins(&[0, 1, 2, 3]));
}
