//! The lessons, taken with no window.

use super::lessons::{LessonAction, LessonHappening, LessonSession, ProblemPlace};
use crate::library::{Library, Who};
use crate::nogo::lessons::{Chapter, Verdict};
use crate::nogo::rules::Spot;
use crate::nogo::sgf;

/// It is empty in the first problem, and captures nothing.
const CORNER: Spot = Spot { row: 0, column: 0 };

fn at(chapter: usize, problem: usize) -> ProblemPlace {
    ProblemPlace { chapter, problem }
}

fn verdict(session: &LessonSession) -> Verdict {
    session.attempt().unwrap().verdict
}

fn solve(session: &mut LessonSession) {
    while !session.is_solved() {
        session.act(LessonAction::Hint);
        session.act(LessonAction::Touch(session.hint().unwrap()));
        assert_eq!(session.hint(), None);
    }
}

#[test]
fn a_solved_problem_is_told_once_and_a_touch_goes_on_to_the_next() {
    let mut session = LessonSession::new(&Library::default());
    solve(&mut session);
    assert_eq!(session.take_happenings(), [LessonHappening::Opened, LessonHappening::Solved]);
    assert_eq!(session.progress().solved_count(session.chapter()), 1);
    session.act(LessonAction::Touch(CORNER));
    assert_eq!(session.take_happenings(), [LessonHappening::Opened]);
    assert_eq!(session.place(), at(0, 1));
}

#[test]
fn after_a_wrong_move_the_problem_begins_again_and_stays_unsolved() {
    let mut session = LessonSession::new(&Library::default());
    for action in [LessonAction::Touch(CORNER), LessonAction::TryAgain, LessonAction::Hint] {
        session.act(LessonAction::Touch(CORNER));
        assert_eq!(verdict(&session), Verdict::Escaped);
        session.act(action);
        assert_eq!(verdict(&session), Verdict::Open);
        assert_eq!(session.place(), at(0, 0));
    }
    assert!(session.hint().is_some());
    assert_eq!(session.progress().solved_count(session.chapter()), 0);
}

#[test]
fn a_stone_that_cannot_be_played_is_refused_and_costs_no_move() {
    let mut session = LessonSession::new(&Library::default());
    session.act(LessonAction::Touch(Spot { row: 2, column: 2 }));
    assert!(session.refusal().is_some());
    assert!(session.attempt().unwrap().line.is_empty());
    solve(&mut session);
    assert_eq!(session.refusal(), None);
}

#[test]
fn steps_cross_chapters_stop_at_the_start_and_go_round_at_the_end() {
    let mut session = LessonSession::new(&Library::default());
    let first_count = session.chapter().problem_count();
    session.act(LessonAction::Previous);
    assert_eq!(session.place(), at(0, 0));
    session.act(LessonAction::OpenChapter(1));
    session.act(LessonAction::Previous);
    assert_eq!(session.place(), at(0, first_count - 1));
    session.act(LessonAction::Next);
    assert_eq!(session.place(), at(1, 0));
    session.act(LessonAction::OpenChapter(session.chapters().len() - 1));
    for _ in 0..session.chapter().problem_count() {
        session.act(LessonAction::Next);
    }
    assert_eq!(session.place(), at(0, 0));
}

#[test]
fn the_next_session_goes_on_where_the_last_learner_stopped_and_each_learner_has_their_own() {
    let library = Library::default();
    let mut session = LessonSession::new(&library);
    session.act(LessonAction::SetLearner(Who::named("Ann")));
    for _ in 0..=session.chapter().problem_count() {
        solve(&mut session);
        session.act(LessonAction::Next);
    }
    let mut session = LessonSession::new(&library);
    assert_eq!(session.progress().learner().name, "Ann");
    assert_eq!(session.place(), at(1, 1));
    session.act(LessonAction::SetLearner(Who::named("Ben")));
    session.act(LessonAction::OpenChapter(1));
    assert_eq!(session.place(), at(1, 0));
}

#[test]
fn a_teachers_problem_with_no_answer_can_be_stepped_over() {
    let texts = ["(;SZ[9]AB[ee])", "(;SZ[5]AB[ba]AW[aa];B[ab])"];
    let records = texts.map(|text| sgf::read(text, 1).unwrap().0);
    let chapter = Chapter::of_teacher("homework".to_owned(), records.into()).unwrap();
    let mut session = LessonSession::new(&Library::default());
    let index = session.chapters().len();
    session.act(LessonAction::AddChapter(chapter));
    session.act(LessonAction::Hint);
    session.act(LessonAction::Touch(CORNER));
    assert!(session.attempt().is_err());
    assert_eq!(session.place(), at(index, 0));
    session.act(LessonAction::Next);
    solve(&mut session);
    assert_eq!(session.progress().first_unsolved(session.chapter()), Some(0));
    assert_eq!(session.progress().solved_count(session.chapter()), 1);
}
