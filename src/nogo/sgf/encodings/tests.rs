use crate::collection::{Collection, SavePlan, Way};
use crate::nogo::archive::GoFile;
use std::fs;

#[test]
fn each_game_is_read_and_saved_in_its_own_encoding() {
    let games: [&[u8]; 4] = [
        b"(;GM[1]CA[ISO-8859-1]SZ[5]PB[Zo\xeb];B[aa](;W[bb])\n(;W[cc]C[\xe9]))\n",
        b"(;GM[1]SZ[5]PB[\xc5\xa0\xc3\xa1rka])",
        b"(;PB[\xdf\xed\xe0]CA[windows-1251]SZ[5];B[aa])\n",
        b"(;CA[Shift_JIS]SZ[5]PB[\x95\x5c\x8e\x71])\n",
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.sgf");
    fs::write(&path, games.concat()).unwrap();
    let names = || {
        let file = Collection::<GoFile>::open(&path, None).unwrap();
        assert!(file.bad_letters().is_none());
        Vec::from_iter((0..file.len()).map(|index| file.details(index)[0].clone()))
    };
    assert_eq!(names(), ["Zoë", "Šárka", "Яна", "表子"]);

    let file = Collection::<GoFile>::open(&path, None).unwrap();
    let mut record = file.game(2).unwrap();
    record.tags_mut().set("PB", "Юра");
    let plan = SavePlan::<GoFile>::new(&path, &record, Some(&file.source(Some(2)))).unwrap();
    plan.carry_out(Way::Update(2)).unwrap();
    assert_eq!(names(), ["Zoë", "Šárka", "Юра", "表子"]);
    let saved = fs::read(&path).unwrap();
    assert!(saved.starts_with(&games[..2].concat()) && saved.ends_with(games[3]));
}
