use super::*;
use crate::side::Side;

fn outline(record: &Record<char>) -> String {
    let letter = |visit: Visit| match visit {
        Visit::Node(id) => record[id].step.unwrap().1,
        Visit::Open => '(',
        Visit::Close => ')',
    };
    record.in_reading_order().into_iter().map(letter).collect()
}

/// A digit goes to that ply, and a letter is a move.
fn played(script: &str) -> Record<char> {
    let mut record = Record::new(Properties::default());
    for letter in script.chars() {
        match letter.to_digit(10) {
            Some(ply) => record.go_to(ply as usize),
            None => record.play(Side::Black, letter),
        }
    }
    record
}

#[test]
fn a_move_in_the_past_starts_a_variation_unless_it_is_there() {
    assert_eq!(outline(&played("abc1xy2z0ab")), "ab(xy(z))c");
}

#[test]
fn promoting_and_deleting_are_undone_and_later_moves_stay() {
    let mut record = played("abc1xy2z");
    record.promote();
    assert_eq!((outline(&record).as_str(), record.is_in_main_line()), ("ax(bc)z(y)", true));
    record.go_to(2);
    record.delete();
    record.play(Side::Black, 'q');
    assert_eq!(outline(&record), "ab(q)c");
    assert!(!record.has_every_move_of(&played("ax")));
    record.restore();
    record.restore();
    assert_eq!(outline(&record), "ab(xy(z))(q)c");
}

#[test]
fn an_engines_line_joins_no_other_until_it_is_promoted() {
    let mut record = played("ab1cd");
    let fork = record.line()[1];
    for _ in 0..2 {
        record.add_engine_line(fork, Side::Black, vec!['c', 'x']);
    }
    assert_eq!(outline(&record), "ab(cd)(cx)");
    record.follow(record.len() - 1);
    record.promote();
    assert!(!record.has_engine_work());
    record.restore();
    record.delete_engine_work();
    assert_eq!((outline(&record).as_str(), record.here()), ("ab(cd)", fork));
    record.restore();
    assert_eq!(outline(&record), "ab(cd)(cx)");
}
