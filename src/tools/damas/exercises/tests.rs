use super::deeds::Deeds;
use super::examiner::{Examiner, MOST_MOVES};
use super::rating::first_rating;
use super::shots::{is_shot, shortest_shot};
use crate::damas::endgame::Tables;
use crate::damas::exercises::{built_in, packing};
use crate::damas::rules::{Position, Rules, Written};
use crate::messages::Choice;

const TWO_FOR_ONE: &str = "B:W13,21,22,24,25,26,27,31,32:B1,2,3,5,6,8,9,10,14";

#[test]
fn the_quick_look_sees_a_shot_and_nothing_at_the_start() {
    assert_eq!(shortest_shot(TWO_FOR_ONE.parse().unwrap(), MOST_MOVES), Some(2));
    assert_eq!(shortest_shot(Position::START, MOST_MOVES), None);
}

#[test]
fn a_solution_is_confirmed_and_another_line_is_not() {
    let tables = Tables::build(Rules::English, 2, &mut |_| {});
    let mut examiner = Examiner::new(Rules::English, &tables);
    let position: Position = TWO_FOR_ONE.parse().unwrap();
    let solution = examiner.solution(position).unwrap();
    assert_eq!(solution[0].to_string(), "14-18");
    assert!(examiner.confirms(position, &solution));
    assert!(!examiner.confirms(position, &[Written::read("8-12", position).unwrap()]));
    assert_eq!(examiner.solution(Position::START), None);
}

#[test]
fn the_shipped_exercises_have_their_themes_their_ratings_and_no_second_shot() {
    for &rules in Rules::ALL {
        for exercise in built_in(rules) {
            let position = exercise.position;
            let key = exercise.key();
            assert_eq!(exercise.theme, Deeds::of(position, &exercise.solution).theme(), "{key}");
            assert_eq!(exercise.rating, first_rating(position, &exercise.solution), "{key}");
            for route in position.routes() {
                let is_rival = route != exercise.solution[0];
                assert!(!(is_rival && is_shot(position, route.effect(), MOST_MOVES)), "{key}");
            }
        }
    }
}

#[test]
fn what_is_packed_reads_back_unless_it_is_cut_short() {
    for &rules in Rules::ALL {
        let exercise = built_in(rules).last().unwrap();
        let bytes = packing::pack(exercise);
        assert_eq!(packing::unpack(rules, &bytes), Some(vec![exercise.clone()]));
        for length in 1..bytes.len() {
            assert_eq!(packing::unpack(rules, &bytes[..length]), None);
        }
    }
}

#[test]
fn a_win_that_can_wait_is_no_exercise() {
    let tables = Tables::build(Rules::English, 2, &mut |_| {});
    let position: Position = "B:WK1,12,13,16,20:B3,5,7,11,K15".parse().unwrap();
    let first = Written::read("15-10", position).unwrap();
    assert!(Examiner::new(Rules::English, &tables).can_wait(position, &[first]));
}
