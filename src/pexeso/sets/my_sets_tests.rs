//! The user's sets on disk, and pictures with their names.

use super::draft::{Draft, Side};
use super::*;
use crate::gfx::Size;
use crate::sound::SpokenLanguage;
use std::fs;
use std::path::{Path, PathBuf};

fn words(text: &str) -> Side {
    Side { text: text.to_owned(), ..Side::default() }
}

fn open(folder: &Path) -> PictureSet {
    OpenedSets::open(folder, None).unwrap().first
}

fn names(my_sets: &MySets) -> Vec<String> {
    my_sets.list().sets.iter().map(|list| list.names()[0].to_owned()).collect()
}

fn paste(my_sets: &MySets, name: &str) -> PictureSet {
    OpenedSets::save_pasted("a;b", my_sets, name, Reading::default()).unwrap().first
}

fn titles_with_words(folder: &Path, reading: &str) -> Vec<String> {
    let mut sets = SetList::open(Some(folder)).unwrap();
    *sets.reading(0) = reading.parse().unwrap();
    let set = sets.load(0).unwrap();
    (0..set.pairs()).map(|pair| set.pair_title(pair)).collect()
}

/// Each is the built-in ant under this name.
fn ants(titles: &[&str]) -> Vec<Side> {
    let animals = SetList::open(None).unwrap().preview(0).unwrap();
    let ant = |title: &&str| Side { text: (*title).to_owned(), ..Side::of_face(&animals.faces[0]) };
    titles.iter().map(ant).collect()
}

/// It has the built-in ant with a word.
fn save_farm(my_sets: &MySets) -> PathBuf {
    let animals = SetList::open(None).unwrap().preview(0).unwrap();
    let mut draft = Draft::new("Farm".to_owned());
    draft.pairs = vec![[Side::of_face(&animals.faces[0]), words("mravenec")]];
    let resumed = Draft::of_library(&draft.to_library().fields, "").unwrap();
    my_sets.save(&resumed).unwrap()
}

#[test]
fn saving_in_place_keeps_the_photos_bytes_and_the_earlier_version() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(data.path());
    let folder = save_farm(&my_sets);
    let photo = fs::read(folder.join("Ant.jpg")).unwrap();
    let mut draft = Draft::of_set(&open(&folder), Some(&my_sets));
    draft.pairs.push([words("owl"), words("sova")]);
    assert_eq!(my_sets.save(&draft).unwrap(), folder);
    assert_eq!(open(&folder).pair_title(1), "owl → sova");
    assert_eq!(fs::read(folder.join("Ant.jpg")).unwrap(), photo);
    assert!(!folder.join("back.jpg").exists());
    assert_eq!(open(&data.path().join("earlier-sets/1/Farm")).pairs(), 1);

    let copy = my_sets.save(&Draft::copy_of(&open(&folder))).unwrap();
    assert_eq!(fs::read(copy.join("Ant.jpg")).unwrap(), photo);
    draft.name = "Zoo/park".to_owned();
    my_sets.save(&draft).unwrap();
    assert_eq!(names(&my_sets), ["Farm 2", "Zoo/park"]);
}

#[test]
fn a_save_that_fails_leaves_the_set_as_it_was() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(data.path());
    let folder = save_farm(&my_sets);
    let mut draft = Draft::of_set(&open(&folder), Some(&my_sets));
    draft.pairs[0][1] = words("changed");
    draft.back = Side::unread(&data.path().join("gone.png"));
    assert!(my_sets.save(&draft).unwrap_err().path.ends_with("gone.png"));
    assert_eq!(open(&folder).pair_title(0), "Ant → mravenec");
    assert_eq!(names(&my_sets), ["Farm"]);
}

#[test]
fn deleted_sets_come_back_in_turn_and_replace_none() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(data.path());
    let pasted = paste(&my_sets, "Verbs");
    my_sets.delete(&save_farm(&my_sets)).unwrap();
    my_sets.delete(pasted.own_path().unwrap()).unwrap();
    assert!(names(&my_sets).is_empty());
    save_farm(&my_sets);
    assert!(my_sets.restore().unwrap().ends_with("word-lists/Verbs.csv"));
    let farm = my_sets.restore().unwrap();
    assert_eq!(names(&my_sets), ["Farm", "Farm 2", "Verbs"]);
    assert!(!my_sets.list().has_deleted);

    let stick = data.path().join("stick");
    MySets::export(&farm, &stick).unwrap();
    assert_eq!(open(&stick).pair_title(0), "Ant → mravenec");
    assert!(MySets::export(&farm, &stick).is_err());
}

#[test]
fn every_language_of_a_column_is_saved_and_words_get_no_camera() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(data.path());
    let sample = open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept/my-set-1"));
    assert_eq!(sample.languages.to_string(), "en,cs");
    let mut draft = Draft::copy_of(&sample);
    for language in SpokenLanguage::all() {
        draft.languages = ColumnLanguages([None, Some(language)]);
        let folder = my_sets.save(&draft).unwrap();
        let set = open(&folder);
        assert_eq!((set.languages, set.pairs()), (draft.languages, 2));
        assert!(!folder.join("back.jpg").exists());
    }
}

#[test]
fn a_picture_is_paired_with_its_name_in_another_language() {
    let mut sets = SetList::open(None).unwrap();
    *sets.reading(0) = "names=pt-BR".parse().unwrap();
    let set = sets.load(0).unwrap();
    assert_eq!((set.pairs(), set.pair_title(0).as_str()), (64, "Ant → Formiga"));
    assert_eq!(set.languages.to_string(), "-,pt-BR");
    assert_eq!(set.origin.reading.to_string(), "names=pt-BR");
}

#[test]
fn words_share_the_size_of_the_longest_unless_that_is_tiny() {
    let card = Size::square(480).into();
    let size = |texts: &[&str]| artwork::common_size(texts.iter().map(|&text| text.into()), card);
    assert!(size(&["ox"]) > size(&["giraffe"]));
    assert_eq!(size(&["ox", "giraffe", "cat"]), size(&["giraffe"]));
    assert_eq!(size(&["ox", &"long ".repeat(39)]), 60);
}

#[test]
fn built_in_pictures_in_an_own_set_are_named_in_any_language_unless_they_were_renamed() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(data.path());
    let mut draft = Draft::new("Ants".to_owned());
    draft.add_photos(ants(&["Ant", "Mravenec", "Ferda"]));
    let resumed = Draft::of_library(&draft.to_library().fields, "").unwrap();
    let folder = my_sets.save(&resumed).unwrap();
    let copy = my_sets.save(&Draft::copy_of(&open(&folder))).unwrap();
    assert_eq!(
        titles_with_words(&copy, "names=de"),
        ["Ant → Ameise", "Mravenec → Ameise", "Ferda"]
    );
}

#[test]
fn names_keep_what_the_name_of_a_file_cannot_hold() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(data.path());
    let long = "long ".repeat(12) + "name";
    let titles = ["Ann / Ben", "Ann / Ben", "Who?", "...a_b", "back", &long];
    let mut draft = Draft::new("Unit 3: us".to_owned());
    draft.add_photos(ants(&titles));
    let folder = my_sets.save(&draft).unwrap();
    assert_eq!(my_sets.save(&Draft::of_set(&open(&folder), Some(&my_sets))).unwrap(), folder);
    assert_eq!(titles_with_words(&folder, ""), titles);
    assert_eq!(names(&my_sets), ["Unit 3: us"]);
    fs::rename(&folder, folder.with_file_name("By hand")).unwrap();
    assert_eq!(names(&my_sets), ["By hand"]);
}

#[test]
fn edited_words_replace_their_pasted_list_and_no_two_sets_share_a_name() {
    let data = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(&data.path().join("xparlor"));
    let pasted = paste(&my_sets, "verbs");
    my_sets.save(&Draft::copy_of(&pasted)).unwrap();
    let folder = my_sets.save(&Draft::of_set(&pasted, Some(&my_sets))).unwrap();
    paste(&my_sets, "Verbs");
    assert_eq!(names(&my_sets), ["verbs", "verbs 2", "Verbs 3"]);
    assert_eq!(pasted.origin.earlier_versions().len(), 1);

    let mut draft = Draft::of_set(&open(&folder), Some(&my_sets));
    draft.name = "VERBS".to_owned();
    assert!(my_sets.save(&draft).unwrap().ends_with("VERBS"));
}

#[test]
fn the_sample_of_a_set_with_typed_names_opens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept/my-set-2/Unit 3 us");
    assert_eq!(open(&folder).name(), "Unit 3: us");
    assert_eq!(titles_with_words(&folder, "names=de"), ["Ann / Ben", "Mravenec → Ameise"]);
}

#[test]
fn the_sample_of_a_set_knows_its_originals() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept/my-set-3/Trip");
    let present = Draft::copy_of(&open(&sample)).photos();
    let folder = tempfile::tempdir().unwrap();
    for name in ["IMG_1.xpm", "IMG_2.xpm"] {
        fs::write(folder.path().join(name), [b' '; 23]).unwrap();
    }
    let added = Side::of_paths(&[folder.path().to_owned()], &present).unwrap();
    assert_eq!(Vec::from_iter(added.iter().map(|side| &side.text)), ["IMG 2"]);
}

#[test]
fn the_samples_of_drafts_open() {
    let read = |text: &str| Draft::of_library(&text.parse().unwrap(), "Usual").unwrap();
    let first = read(include_str!("../../../tests/kept/set-draft-1.game"));
    assert_eq!((first.name.as_str(), first.chosen_back), ("Usual", None));
    assert_eq!(first.pairs[0][1].text, "pes");

    let text = include_str!("../../../tests/kept/set-draft-2.game");
    let second = read(text);
    assert_eq!((second.name.as_str(), second.chosen_back), ("Farm", Some(0)));
    assert_eq!(second.languages.to_string(), "en,cs");
    assert!(second.replaces.as_ref().unwrap().ends_with("sets/Farm"));
    assert!(second.pairs[0][0].file.as_ref().unwrap().is_built_in());
    assert_eq!(second.pairs[1][0].framing.shift, [30, -40]);
    assert_eq!(second.to_library().fields.to_string(), text);
}

#[test]
fn a_folder_that_is_added_again_brings_only_its_new_photos() {
    let root = tempfile::tempdir().unwrap();
    let my_sets = MySets::new(&root.path().join("xparlor"));
    let folder = [root.path().join("photos")];
    fs::create_dir(&folder[0]).unwrap();
    let put = |name: &str| fs::write(folder[0].join(name), r#""1 1 1 1" "a c red" "a""#).unwrap();
    put("old.xpm");
    let mut draft = Draft::new("Trip".to_owned());
    draft.add_photos(Side::of_paths(&folder, &[]).unwrap());
    draft.pairs[0][0].text = "Granny".to_owned();
    // The second Save has only the set's own copy to go by.
    for _ in 0..2 {
        draft = Draft::of_set(&open(&my_sets.save(&draft).unwrap()), Some(&my_sets));
    }
    put("new.xpm");
    let added = Side::of_paths(&folder, &draft.photos()).unwrap();
    assert_eq!(Vec::from_iter(added.iter().map(|side| &side.text)), ["new"]);
    assert_eq!(Side::of_paths(&[folder[0].join("old.xpm")], &draft.photos()).unwrap().len(), 1);
}
