//! Word lists as people have them.

use super::word_list::{self, WordList, Wording};
use super::{ColumnLanguages, Fate, MySets, SetError};
use super::{Columns, OpenedSets, Reading, SetList};
use crate::files::{self, table::tests::xlsx};
use std::fs;

/// The pairs, and after `|` each row that is named.
fn seen_as(bytes: impl AsRef<[u8]>, reading: &str) -> String {
    let list = match WordList::read(bytes.as_ref(), reading.parse().unwrap(), Wording::Loose) {
        Ok(list) => list,
        Err(fault) => return fault.to_string(),
    };
    if let Some(objection) = list.objection() {
        return objection.to_string();
    }
    let pairs: Vec<String> = list.dealt_rows().map(|row| row.cells.join("=")).collect();
    let named = list.rows.iter().filter_map(|row| Some(format!("|{}", row.remark()?.line?)));
    pairs.join(" ") + &String::from_iter(named)
}

fn expect(cases: &[(&str, &str)]) {
    for (text, pairs) in cases {
        assert_eq!(seen_as(text, ""), *pairs, "{text:?}");
    }
}

#[test]
fn every_way_of_saving_gives_the_same_pairs() {
    for text in [
        "1,5 l;1500 ml\n2,5 l;2500 ml",
        "Litres, millilitres\r\n\r\n1,5 l;1500 ml;;\r\n;;;\r\n2,5  l;2500 ml;;\r\n",
        "Question,Answer 1\n\"1,5 l\", \"1500 ml\"\n\"2,5\nl\",2500 ml\n# the end",
        "sep=|\r1,5 l|1500 ml\r2,5 l|2500 ml",
        "\t1,5 l\t\t1500\u{a0}ml\n\t2,5 l\t2500 ml\u{200b}",
    ] {
        let seen = seen_as(text, "");
        assert_eq!(seen.split('|').next(), Some("1,5 l=1500 ml 2,5 l=2500 ml"), "{text:?}");
    }
    expect(&[("a,b\nc,d\ne;f,g", "a=b c=d e;f=g")]);
}

#[test]
fn numbers_levels_and_asides_are_no_cards() {
    expect(&[
        ("cat;Katze;2;It purrs.\ncow;Kuh;2;", "cat=Katze cow=Kuh"),
        ("#;Tier;Zvíře\n1;Kuh;kráva\n2;Gans;husa", "Kuh=kráva Gans=husa|1"),
        ("A1,cat,gato\nB2,cow,vaca", "cat=gato cow=vaca"),
        ("Unit 1\t7\tcat\tgato\nUnit 2\t8\tcow\tvaca", "cat=gato cow=vaca"),
        ("word,ipa,meaning\ncat,kæt,gato\ncow,kaʊ,vaca", "cat=gato cow=vaca|1"),
        ("a,noun,b\nc,noun,d\ne,noun,f\ng,noun,h", "a=b c=d e=f g=h"),
        ("1;2+2;4\n2;3+3;6", "2+2=4 3+3=6"),
        ("a,,b\nc,,d\ne,,f\ng,z,h\ni,y,j\nk,x,l\nm,w,n\no,v,p", "a=b c=d e=f g=h i=j k=l m=n o=p"),
        ("1;one\n2;two", "1=one 2=two"),
    ]);
}

#[test]
fn typed_lines_lose_their_signs_and_their_numbers() {
    expect(&[
        (
            "x-ray - rentgen\nway - cesta, způsob\ncat – kočka",
            "x-ray=rentgen way=cesta, způsob cat=kočka",
        ),
        ("way - cesta, způsob\ncat - kočka, kocour", "way=cesta, způsob cat=kočka, kocour"),
        ("1. cat = gato\n2) cow: vaca\n3.hen | gallina", "cat=gato cow=vaca hen=gallina"),
        ("- cat: gato\n- cow: vaca", "cat=gato cow=vaca"),
        ("| cat | gato |\n|---|---|\n| cow | vaca |", "cat=gato cow=vaca|2"),
        ("1. case;who\n2. case;whose", "1. case=who 2. case=whose"),
        ("a - b\nUnit 2: Zoo\nc - d", "a=b Unit 2=Zoo c=d|2"),
        ("1.5;a\n2.5;b", "1.5=a 2.5=b"),
        ("1. Mai;1. května\n2. Mai;2. května", "1. Mai=1. května 2. Mai=2. května"),
        ("Sums: minus\n5 - 2;3\n6 - 2;4", "5 - 2=3 6 - 2=4|1"),
    ]);
}

#[test]
fn the_exports_of_anki_and_quizlet_give_their_cards() {
    expect(&[
        ("#separator:Semicolon\n#deck column:1\nA, B;cat;gato\nC, D;back;dos", "cat=gato back=dos"),
        (
            "#html:true\n<i>a</i><br>b\t1 &lt; 2&nbsp;\n<img src=\"c.png\">\td [sound:d.mp3]",
            "a b=1 < 2 c.png=d",
        ),
        ("<div>cat</div>\tgato\n[sound:moo.ogg]\tvaca", "cat=gato moo.ogg=vaca"),
        ("#separator:tab\ncat;gato\0", "cat=gato"),
        ("<br>;break\n<b>;bold", "<br>=break <b>=bold"),
        ("cat\tgato;cow\tvaca;", "cat=gato cow=vaca"),
        ("cat,gato;cow,vaca;hen,gallina", "cat=gato cow=vaca hen=gallina"),
    ]);
}

#[test]
fn an_odd_row_is_named_and_costs_only_itself() {
    expect(&[
        ("Farm;\na;b\n;\nZoo;\nc;d", "a=b c=d|1|4"),
        ("a;\nb;\nc;d", "c=d|1|2"),
        ("a;b\nc,d\ne;f\ng;h", "a=b e=f g=h|2"),
        ("a,b\nc,d,e\nf,g", "a=b c=d f=g|2"),
        ("a,b\nc,\"d\ne,f", "a=b e=f|2"),
    ]);
    let doubt = |text: &str| {
        WordList::read(text.as_bytes(), Reading::default(), Wording::Loose).unwrap().doubt()
    };
    assert_eq!(doubt("Farm\na;b\n\nZoo\nc;d"), None);
    assert!(doubt("a;b\nc\nd").unwrap().to_string().starts_with("line 2: \"c\" has no mate"));
}

#[test]
fn a_header_is_named_whether_it_is_dealt_or_not() {
    expect(&[
        ("de;fr\nKuh;vache\nde;fr", "Kuh=vache|1|3"),
        ("back,Rücken\nleg,Bein", "leg=Bein|1"),
        ("Beast;Zvíře\ncow;kráva\nhen;slepice", "Beast=Zvíře cow=kráva hen=slepice|1"),
    ]);
    assert_eq!(seen_as("back,Rücken\nleg,Bein", "header=false"), "back=Rücken leg=Bein");
    assert_eq!(seen_as("a,b\nc,d", "header=true"), "c=d|1");
}

#[test]
fn the_sheet_and_the_columns_can_be_chosen() {
    let book = xlsx(&[("About", "My words"), ("Farm", "a,b,c\nd,e,f"), ("Zoo", "g,h")]);
    assert_eq!(seen_as(&book, ""), "a=b d=e");
    assert_eq!(seen_as(&book, "columns=C,1"), "c=a f=d");
    assert_eq!(seen_as(&book, "sheet=3"), "g=h");
    assert!(seen_as(&book, "sheet=4").contains("no sheet 4"));
    for text in ["1", "2,2", "0,1", "1,53", "1,2,3"] {
        assert!(text.parse::<Columns>().is_err(), "{text}");
    }
}

#[test]
fn what_cannot_be_a_set_is_refused_with_its_line() {
    assert!(seen_as(b"a,b\n\xe8,c", "").starts_with("line 2: this is not UTF-8"));
    assert!(seen_as("title", "").contains("no pair"));
    assert!(seen_as("a,b\n".repeat(4097), "").starts_with("line 4097"));
    assert!(word_list::check("\u{378}").is_err_and(|error| error.to_string().contains("U+0378")));
}

#[test]
fn a_pair_without_its_file_leaves_the_others_to_be_dealt() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt");
    fs::write(&path, "1. cat - gato\n2. lost.png - lost").unwrap();
    let set = SetList::open(Some(&path)).unwrap().load(0).unwrap();
    assert_eq!((set.pairs(), set.doubt.as_ref().unwrap().line), (1, Some(2)));
    assert_eq!(
        (set.pair_title(0), set.exact_name(0)),
        ("cat → gato".into(), "1 1. cat\tgato".into())
    );
}

#[test]
fn the_words_that_the_editor_has_saved_stay_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let rows = [["Question", "Answer"], ["1. a;b", "c<br>d"], ["2. e;f", "g"], ["---", "==="]];
    let bytes = files::spreadsheet::write(rows.map(|row| row.map(String::from).to_vec()));
    fs::write(folder.path().join("pairs.csv"), bytes).unwrap();
    let set = SetList::open(Some(folder.path())).unwrap().load(0).unwrap();
    assert_eq!([0, 2].map(|pair| set.pair_title(pair)), ["1. a;b → c<br>d", "--- → ==="]);
    assert_eq!(set.doubt, None);
}

#[test]
fn pasted_words_replace_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["a=b", "c=d"].map(|text| {
        let saved = OpenedSets::save_pasted(
            text,
            &MySets::new(folder.path()),
            "../Farm",
            Reading::default(),
        );
        saved.unwrap().first.name().to_owned()
    });
    assert_eq!(names, ["-Farm", "-Farm 2"]);
    assert_eq!(fs::read_to_string(folder.path().join("word-lists/-Farm.csv")).unwrap(), "a=b");
}

#[test]
fn a_list_that_is_far_too_long_is_refused_without_reading_it_all() {
    let text: String = (0..20_000).map(|row| format!("a{row}b;c{row}d\n")).collect();
    let mut list = WordList::read(text.as_bytes(), Reading::default(), Wording::Loose).unwrap();
    assert_eq!((list.rows.len(), list.objection().unwrap().line), (8192, Some(4097)));
    // Rows that prove faulty later must not make it pass for a whole list.
    for row in &mut list.rows[10..] {
        row.fate = Fate::Faulty(SetError::NoPairs);
    }
    assert!(list.objection().is_some());
}

#[test]
fn the_sample_of_a_column_has_no_html() {
    let text = b"#html:true\nla <b>lune</b>\tmoon&nbsp;";
    let list = WordList::read(text, Reading::default(), Wording::Loose).unwrap();
    assert_eq!(list.filled_columns, [(0, "la lune".to_owned()), (1, "moon".to_owned())]);
}

#[test]
fn a_language_stays_with_its_column() {
    let languages: ColumnLanguages = "en,de".parse().unwrap();
    let following =
        |new: [usize; 2]| languages.following(Columns([0, 1]), Columns(new)).to_string();
    assert_eq!([[1, 0], [0, 2]].map(following), ["de,en", "en,-"]);
}

#[test]
fn fuzzed_word_lists_give_pairs_or_a_fault() {
    let texts = [
        "Title\nword;Wort\n\"a;\"\"b\";č\r\n'=1\t,x;y\n",
        "#html:true\n#tags column:3\n1. <b>a</b>\t&amp; [sound:b]\tc\n2. d\te",
    ];
    crate::mutation::fuzz(&texts, |text| {
        let Ok(list) = WordList::read(text.as_bytes(), Reading::default(), Wording::Loose) else {
            return;
        };
        for row in list.dealt_rows() {
            assert!(row.cells.iter().all(|cell| !cell.is_empty()));
            assert!(row.line <= files::lines(text).count() + text.matches(';').count());
        }
    });
}
