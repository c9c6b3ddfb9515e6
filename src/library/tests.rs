//! The library's promises, on real files.

use super::database::FILE_NAME;
use super::*;
use crate::keep::Fields;
use rusqlite::Connection;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

fn open_with(folder: &Path, patience: Duration) -> Library {
    let setup = Setup {
        folder: Some(folder.to_owned()),
        old_files: Box::new(Vec::new),
        rename: |_, fields, seat, name| {
            fields.set(&format!("name-{seat}"), name.to_owned());
            name.to_owned()
        },
    };
    Library::new(setup, patience)
}

fn open(folder: &Path) -> Library {
    open_with(folder, Library::TERMINALS_PATIENCE)
}

fn read<T: Clone + Send + Sync + 'static>(
    library: &Library,
    ask: impl Fn(&Database) -> Result<T> + Send + 'static,
) -> T {
    library.read(ask).outcome().unwrap().clone().unwrap()
}

/// Each word of `moves` is one.
fn game(names: &[&str], moves: &str) -> Game {
    let mut fields = Fields::default().with("moves", moves);
    let mut players = Vec::new();
    for (seat, &name) in names.iter().enumerate() {
        fields.set(&format!("name-{seat}"), name.to_owned());
        players.push(Player { seat, name: name.to_owned(), who: Some(Who::named(name)) });
    }
    let summary = Summary {
        stage: Stage::Unfinished,
        players,
        moves: moves.split(' ').count(),
        ..Summary::of_draft("", String::new())
    };
    Game { fields, summary }
}

fn add(library: &Library, game: Game) -> GameId {
    let id = Id::fresh();
    library.change(Change::AddGame(StoredGame::new(id, Kind::Go, game)));
    id
}

fn all_games(library: &Library) -> Vec<StoredGame> {
    read(library, |database| {
        let ids = database.games_to_export(Kind::Go)?;
        ids.into_iter().map(|id| Ok(database.game(id)?.unwrap())).collect()
    })
}

fn all_moves(library: &Library) -> Vec<String> {
    let games = all_games(library);
    let mut moves =
        Vec::from_iter(games.iter().map(|stored| stored.game.fields.get("moves").unwrap()));
    moves.sort();
    moves
}

fn person(library: &Library, name: &str) -> Person {
    library.refresh_people().with_name(name).unwrap().clone()
}

fn holds(file: &Path, text: &str) -> bool {
    fs::read(file).unwrap().windows(text.len()).any(|part| part == text.as_bytes())
}

#[test]
fn only_its_owner_can_read_it_and_its_journal_is_safe_on_nfs() {
    let folder = tempfile::tempdir().unwrap();
    let library = open(folder.path());
    add(&library, game(&[], "a"));
    assert_eq!(all_moves(&library), ["a"]);
    for name in [FILE_NAME, "library.sqlite-journal"] {
        assert_eq!(folder.path().join(name).metadata().unwrap().permissions().mode() & 0o077, 0);
    }
    assert!(!folder.path().join("library.sqlite-wal").exists());
}

#[test]
fn two_windows_that_play_on_from_one_game_each_keep_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let libraries = [(); 2].map(|()| open(folder.path()));
    add(&libraries[0], game(&[], "a"));
    let stored = all_games(&libraries[0]).remove(0);
    let key = Id::fresh();
    let mut keepers = libraries.each_ref().map(|library| GameKeeper::new(library, Kind::Go, None));
    for keeper in &mut keepers {
        keeper.take_up(key, &stored, None);
    }
    for (window, moves) in [(0, "a b"), (1, "a x"), (0, "a b c"), (1, "a x y")] {
        keepers[window].keep(vec![Snapshot::new(key, game(&[], moves))]);
        libraries[window].flush();
    }
    assert_eq!(all_moves(&libraries[0]), ["a b c", "a x y"]);
}

#[test]
fn a_game_that_is_open_is_offered_only_on_another_display() {
    let folder = tempfile::tempdir().unwrap();
    let library = open(folder.path());
    let mut keeper = GameKeeper::new(&library, Kind::Go, Some(":1"));
    keeper.keep(vec![Snapshot::new(Id::fresh(), game(&[], "a"))]);
    let is_offered = |display: &'static str| {
        read(&library, move |database| database.game_to_offer(Kind::Go, display)).is_some()
    };
    assert_eq!([":1", ":2"].map(is_offered), [false, true]);
    drop(keeper);
    assert!(is_offered(":1"));
}

#[test]
fn programs_that_write_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for program in 0..4 {
            let folder = folder.path();
            scope.spawn(move || {
                let library = open(folder);
                for number in 0..15 {
                    add(&library, game(&["Ann"], &format!("{program}-{number}")));
                    library.flush();
                }
            });
        }
    });
    let library = open(folder.path());
    assert_eq!(all_moves(&library).len(), 60);
    assert_eq!(library.refresh_people().all.len(), 1);
}

#[test]
fn a_lock_holds_nobody_up_and_the_work_is_written_when_it_goes() {
    let folder = tempfile::tempdir().unwrap();
    let library = open_with(folder.path(), Duration::from_millis(1));
    add(&library, game(&[], "a"));
    settle_libraries();
    let other = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    add(&library, game(&[], "b"));
    library.flush();
    let reading = library.read(|database| database.games_to_export(Kind::Go));
    assert!(reading.outcome().is_none() && library.has_unwritten_work());
    while library.trouble().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(library.trouble(), Some(LibraryError::Busy));
    other.execute_batch("COMMIT").unwrap();
    drop(library);
    assert_eq!(all_moves(&open(folder.path())), ["a", "b"]);
}

#[test]
fn work_that_cannot_be_written_is_shown_saved_elsewhere_and_tried_again() {
    let root = tempfile::tempdir().unwrap();
    let [folder, stick, other] =
        ["home", "stick.xparlor", "other"].map(|name| root.path().join(name));
    fs::write(&folder, "a file in the folder's place").unwrap();
    let library = open(&folder);
    add(&library, game(&["Ann"], "a"));
    library.change(Change::AddResult(GameResult::new(Kind::Flip, Who::named("Ann"), "fair")));
    assert_eq!(all_moves(&library), ["a"]);
    assert!(library.trouble().is_some() && library.has_unwritten_work());
    library.other_files().save_unwritten_work(&stick).unwrap();
    assert!(library.other_files().save_unwritten_work(&stick).is_err());

    let other = open(&other);
    add(&other, game(&["ann"], "b"));
    for _ in 0..2 {
        assert_eq!(other.bring_in(other.other_files().read(&stick).unwrap()), 1);
    }
    assert_eq!(all_moves(&other), ["a", "b"]);
    let ann = person(&other, "Ann").id;
    assert_eq!(read(&other, move |database| database.results_of(Some(ann))).len(), 1);
    assert_eq!(other.people().all.len(), 1);
    assert!(other.other_files().read(&folder).err().unwrap().to_string().contains("not a library"));

    fs::remove_file(&folder).unwrap();
    library.flush();
    assert_eq!((library.trouble(), all_moves(&open(&folder))), (None, vec!["a".to_owned()]));
}

#[test]
fn a_damaged_library_is_set_aside_whole_and_what_can_be_read_is_brought_over() {
    for is_in_a_row in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE_NAME);
        let library = open(folder.path());
        add(&library, game(&["Ann"], "sound"));
        add(&library, game(&[], "broken"));
        drop(library);
        let mut bytes = fs::read(&file).unwrap();
        let target: &[u8] = if is_in_a_row { b"broken\nend" } else { b"SQLite format" };
        let start = bytes.windows(target.len()).position(|part| part == target).unwrap();
        bytes[start..][..target.len()].fill(b'?');
        fs::write(&file, &bytes).unwrap();

        let library = open(folder.path());
        let remains = all_moves(&library);
        assert_eq!(remains, if is_in_a_row { vec!["sound"] } else { vec!["broken", "sound"] });
        assert_eq!(fs::read(library.take_set_aside().unwrap()).unwrap(), bytes);
        add(&library, game(&[], "new"));
        assert_eq!(all_moves(&library).len(), remains.len() + 1);
    }
}

#[test]
fn a_library_from_a_newer_release_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    Connection::open(&file).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    let bytes = fs::read(&file).unwrap();
    let library = open(folder.path());
    add(&library, game(&[], "a"));
    library.flush();
    assert_eq!((library.trouble(), fs::read(&file).unwrap()), (Some(LibraryError::Newer), bytes));
}

#[test]
fn a_search_takes_any_text_as_text_and_the_bin_is_apart() {
    let library = Library::default();
    let mut noted = game(&["Zoë Novák"], "a");
    noted.summary.notes = "100% sure'); DROP TABLE games; --".to_owned();
    let noted = add(&library, noted);
    let plain = add(&library, game(&["Ben"], "b"));
    let find = |shelf: Shelf, search: &'static str| {
        read(&library, move |database| database.find_games(Kind::Go, shelf, search))
    };
    for search in ["zoe", "NOVÁK sure", "%", "'); drop"] {
        assert_eq!(find(Shelf::All, search), [noted], "{search}");
    }
    assert_eq!(find(Shelf::All, ""), [plain, noted]);
    library.change(Change::PutInBin(noted));
    assert_eq!([Shelf::All, Shelf::Bin].map(|shelf| find(shelf, "")), [[plain], [noted]]);
    library.change(Change::DeleteFromBin(vec![plain, noted]));
    assert_eq!((all_moves(&library), find(Shelf::Bin, "")), (vec!["b".to_owned()], vec![]));
}

#[test]
fn people_are_renamed_merged_and_removed_with_all_that_is_known_of_them() {
    let folder = tempfile::tempdir().unwrap();
    let library = open(folder.path());
    add(&library, game(&["Anna_Novak"], "alone"));
    add(&library, game(&["Ben", "ANNA  novak"], "shared"));
    add(&library, game(&["Ana"], "typo"));
    add(&library, game(&[""], "nameless"));
    add(&library, game(&["", ""], "two strangers"));
    library.change(Change::AddResult(GameResult::new(Kind::Flip, Who::default(), "fair")));
    let old = person(&library, "anna novak");
    assert_eq!(old.name, "Anna Novak");
    let anna = Person { name: "Annabel Novak".to_owned(), ..old.clone() };
    let typo = person(&library, "Ana");
    library.change(Change::EditPerson(anna.clone()));
    library.change(Change::MergePeople { from: Some(typo.id), into: (&anna).into() });
    library.change(Change::MergePeople { from: None, into: (&anna).into() });
    let id = Some(anna.id);
    assert_eq!(read(&library, move |database| database.tally_of(id)).0, 4);
    assert_eq!(read(&library, move |database| database.results_of(id)).len(), 1);
    for stale in [&old, &typo] {
        assert_eq!(library.refresh_people().update(&stale.into()).name, anna.name);
    }
    let shared = all_games(&library).remove(1).game;
    assert_eq!(shared.fields.text("name-1"), Some("Annabel Novak"));

    library.change(Change::RemovePerson(anna.id));
    assert_eq!(all_moves(&library), ["shared", "two strangers"]);
    assert!(library.refresh_people().update(&(&typo).into()).is_nameless());
    for name in ["Novak", "novak", "Ana"] {
        assert!(!holds(&folder.path().join(FILE_NAME), name), "{name}");
    }
}

#[test]
fn namesakes_stay_two_people() {
    let library = Library::default();
    let annas = ["3A", "3B"].map(|class| Person {
        id: Id::fresh(),
        name: "Anna".to_owned(),
        face: 0,
        class: class.to_owned(),
    });
    library.change_all(annas.clone().map(Change::AddPerson).into());
    library.change(Change::AddResult(GameResult::new(Kind::Flip, (&annas[1]).into(), "fair")));
    let count =
        |anna: Person| read(&library, move |database| database.results_of(Some(anna.id))).len();
    assert_eq!(annas.map(count), [0, 1]);
}

#[test]
fn a_question_that_panics_fails_alone() {
    let folder = tempfile::tempdir().unwrap();
    let library = open(folder.path());
    let reading = library.read::<()>(|_| panic!("a test has asked for this panic"));
    assert!(matches!(reading.outcome(), Some(Err(LibraryError::Other { .. }))));
    assert_eq!(read(&library, |_| Ok(7)), 7);
}
