//! Each way in which people write flips down.

use super::{Finding, findings, sheets};
use crate::files::table::tests::xlsx;
use crate::flip::rules::letters;
use crate::flip::view::sides::{letter, spellings};
use crate::messages::Language;

/// Each sequence as its name and its Y and N, and all else that is found, with bars between them.
fn found(bytes: impl AsRef<[u8]>) -> String {
    let spellings = spellings();
    let mut parts = Vec::new();
    for sheet in sheets(bytes.as_ref()).unwrap() {
        for finding in findings(sheet, &spellings) {
            parts.push(match finding {
                Finding::Sequence(one) => format!("{} {}", one.name, letters(one.sides)),
                Finding::Fault(error) => format!("fault in {}", error.line.unwrap()),
                Finding::PassedOver { line } => format!("passed {line}"),
                Finding::Guessed { is_by_rows } => format!("guessed rows {is_by_rows}"),
            });
        }
    }
    parts.iter().map(|part| part.trim()).collect::<Vec<_>>().join("|")
}

#[test]
fn a_sequence_is_read_in_any_spelling() {
    for text in [
        "HTT",
        "h t\tT",
        "y, n;N",
        "\"1\",\"0\",\"0\"",
        "1-0-0",
        "H - T - T",
        "Heads tails TAIL",
        "yes no no",
        "TRUE,FALSE,FALSE",
        "1,-1,-1",
        "1 1- 1-",
        "+1 −1 −1",
        "Kopf, Zahl, Zahl",
        "орел решка Решка",
        "Cara Coroa Coroa",
    ] {
        assert_eq!(spellings().read(text), Ok(vec![true, false, false]), "{text}");
    }
    assert_eq!(spellings().read("1-1-1"), Ok(vec![true; 3]));
}

#[test]
fn the_letters_of_every_window_are_read_in_any_language() {
    for language in Language::all() {
        let text = language.speaking(|| String::from_iter([false, true, true].map(letter)));
        assert_eq!(found(text), "NYY", "{language}");
    }
}

#[test]
fn a_stray_letter_is_named() {
    let error = |text: &str| spellings().read(text).unwrap_err().to_string();
    assert!(error("HTq").contains("\"q\" is no flip"));
    assert!(error("HT1").contains("H and T"));
    assert!(error("1,-1,0").contains("1 and -1"));
    assert!(error(&"H".repeat(100_001)).contains("100000"));
}

#[test]
fn each_line_is_a_sequence_whatever_parts_its_flips() {
    assert_eq!(found("# 4b\nHTTH\n\n1,0,1\nyyn;nny\nh t\n"), "YNNY|YNY|YYNNNY|YN");
    assert_eq!(found("Heads,Tails,Tails\n-1,1,1"), "YNN|NYY");
}

#[test]
fn one_toss_in_each_row_is_one_sequence() {
    assert_eq!(found("T\nH\nH\nT"), "NYYN");
    assert_eq!(found("Result\ntails\nheads\n"), "Result NY");
    assert_eq!(found("1. T\n2. H\n3. H"), "NYY");
    assert_eq!(found("Ann,H\nBen,T\nCy,T"), "YNN");
}

#[test]
fn a_column_that_counts_is_not_flips() {
    let rows: String = (1..=12).map(|toss| format!("{toss};{}\n", toss % 2)).collect();
    assert_eq!(found(&rows), "YN".repeat(6));
    assert_eq!(found(format!("Toss;Side\n{rows}")), format!("Side {}", "YN".repeat(6)));
    assert_eq!(found("1,H,T,T\n2,T,T,H"), "YNN|NNY");
}

#[test]
fn each_pupil_may_have_a_column() {
    assert_eq!(found("Ann,Ben,Cy\nH,1,T\nT,1,T\n,0,"), "Ann YN|Ben YYN|Cy NN");
    assert_eq!(found("H,T\nH,H\nT,T"), "YYN|NYN");
    let titled = "Class 4b\nToss,Ann,Ben\n1,H,T\n2,T,T\n3,H,H\nTotal,2,1";
    assert_eq!(found(titled), "passed 1|Ann YNY|Ben NNY|passed 6");
}

#[test]
fn each_pupil_may_have_a_row() {
    assert_eq!(found("Name,Age,Flips\nAnn,10,HTTHHT\nLynn,11,TTHTTH"), "Ann YNNYYN|Lynn NNYNNY");
    assert_eq!(found("Name,1,2,Total\nAnn,H,T,1\nBen,H,H,2\nCy,H,H,2"), "Ann YN|Ben YY|Cy YY");
    assert_eq!(found("Ann: HTT\nBen Lee - t t h"), "Ann YNN|Ben Lee NNY");
    assert_eq!(found("Name,Real,Fake\nAnn,HHT,HTH"), "Ann Real YYN|Ann Fake YNY");
}

#[test]
fn one_column_may_hold_everybodys_tosses() {
    assert_eq!(found("Name,Side\nAnn,H\nBen,T\nAnn,T\nBen,T"), "Ann YN|Ben NN");
}

#[test]
fn a_large_table_without_names_is_read_by_rows_with_a_warning() {
    let text = "H,T,H,T,H,T,H,T,H,T\n".repeat(11);
    assert_eq!(found(text), format!("guessed rows true{}", "|YNYNYNYNYN".repeat(11)));
}

#[test]
fn a_slip_costs_only_its_own_sequence() {
    assert_eq!(found("HTHTQHTH\nHHT\nnonsense"), "fault in 1|YYN|fault in 3");
    assert_eq!(found("Ann,Ben\nH,T\nT,Q\nH,H"), "Ann YNY|fault in 3");
    assert_eq!(found("Ann,Ben\nH,T\nT,T\nH,Q"), "Ann YNY|fault in 4");
    assert_eq!(found("H,T,H,Q\nH,T,T"), "fault in 1|YNN");
    assert_eq!(found("hello"), "fault in 1");
    assert_eq!(found(b"Zo\xeb,HTT"), "Zo? YNN");
}

#[test]
fn each_sheet_of_a_workbook_is_read() {
    let book = xlsx(&[("4a", "Ann,Ben\nH,T\nT,T"), ("Notes", "Bring coins"), ("4b", "Cy,HHT")]);
    assert_eq!(found(book), "Ann YN|Ben NN|passed 1|Cy YYN");
}

#[test]
fn what_spreadsheets_do_to_numbers_loses_no_flip() {
    assert_eq!(found("1.0\n-1.0\n-1.00"), "YNN");
    assert_eq!(found("Toss,Side\n#REF!,H\n2,T\n3,T"), "Side YNN");
    assert_eq!(found("Toss,Side"), "passed 1");
}
