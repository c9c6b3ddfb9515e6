//! The school with Go's course, and no window.

use super::{GoCourse, invited_game};
use crate::library::{Change, Id, Kind, Library, OwnExercise, Who};
use crate::nogo::opponent::Level;
use crate::nogo::rules::{Move, Spot};
use crate::school::{Action, Happening, Heading, Place, School, Stage};
use std::time::Instant;

/// It is empty in the first problem, and captures nothing.
const CORNER: Move = Move(Some(Spot { row: 0, column: 0 }));

const LESSONS: usize = 15;

fn at(chapter: usize, problem: usize) -> Place {
    Place { chapter, problem }
}

fn at_first_problem(library: &Library) -> School<GoCourse> {
    let mut school = School::new(GoCourse, library, Instant::now());
    school.act(Action::Open(at(0, 0)));
    school.take_happenings();
    school
}

/// Lets time pass until all that follows from the action has been shown.
fn act(school: &mut School<GoCourse>, action: Action<GoCourse>) {
    school.act(action);
    while is_busy(school) {
        school.advance(school.deadline().unwrap_or_else(Instant::now));
        std::thread::yield_now();
    }
}

fn is_busy(school: &School<GoCourse>) -> bool {
    let is_waiting = matches!(school.stage(), Stage::Answering | Stage::Examining);
    is_waiting || school.deadline().is_some()
}

fn solve(school: &mut School<GoCourse>) {
    while *school.stage() != Stage::Solved {
        let answer = school.problem().unwrap().hint().unwrap();
        act(school, Action::Play(answer));
    }
}

#[test]
fn a_lesson_shows_its_idea_before_its_problems() {
    let mut school = School::new(GoCourse, &Library::default(), Instant::now());
    for chapter in 0..LESSONS {
        school.act(Action::OpenChapter(chapter));
        let steps = school.chapter().demonstration.len();
        assert!(steps >= 2);
        for step in 0..steps {
            assert_eq!((school.stage(), school.trail().len()), (&Stage::Showing(step), step + 1));
            school.act(Action::GoOn);
        }
        assert_eq!((school.stage(), school.place()), (&Stage::Asking, at(chapter, 0)));
        school.act(Action::Previous);
        assert_eq!(*school.stage(), Stage::Showing(0));
    }
}

#[test]
fn a_solved_problem_is_told_once_and_a_touch_goes_on_to_the_next() {
    let mut school = at_first_problem(&Library::default());
    solve(&mut school);
    assert_eq!(school.take_happenings(), [Happening::Moved, Happening::Solved]);
    assert_eq!(school.solved_count(school.chapter()), 1);
    school.act(Action::Play(CORNER));
    assert_eq!(school.take_happenings(), [Happening::Opened]);
    assert_eq!(school.place(), at(0, 1));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let mut school = at_first_problem(&Library::default());
    for action in [Action::Play(CORNER), Action::Again, Action::GoOn] {
        act(&mut school, Action::Play(CORNER));
        assert!(matches!(school.stage(), Stage::Failed(_)));
        assert_eq!(school.trail().len(), 3);
        school.act(action);
        assert_eq!((school.stage(), school.trail().len()), (&Stage::Asking, 1));
    }
    assert_eq!(school.solved_count(school.chapter()), 0);
}

#[test]
fn a_hint_costs_the_tick_until_the_problem_is_opened_again() {
    let mut school = at_first_problem(&Library::default());
    school.act(Action::Hint);
    while school.hint().is_none() {
        school.advance(Instant::now());
        std::thread::yield_now();
    }
    school.act(Action::Again);
    solve(&mut school);
    assert_eq!(school.solved_count(school.chapter()), 0);
    school.act(Action::Open(at(0, 0)));
    solve(&mut school);
    assert_eq!(school.solved_count(school.chapter()), 1);
}

#[test]
fn a_stone_that_cannot_be_played_is_refused_and_costs_no_move() {
    let mut school = at_first_problem(&Library::default());
    school.act(Action::Play(Move(Some(Spot { row: 2, column: 2 }))));
    assert!(school.refusal().is_some());
    assert_eq!(school.trail().len(), 1);
    solve(&mut school);
    assert_eq!(school.refusal(), None);
}

#[test]
fn the_next_session_goes_on_where_the_last_learner_stopped_and_each_learner_has_their_own() {
    let library = Library::default();
    let mut school = at_first_problem(&library);
    school.act(Action::SetLearner(Who::named("Ann")));
    for place in (0..5).map(|problem| at(0, problem)).chain([at(1, 0)]) {
        school.act(Action::Open(place));
        solve(&mut school);
    }
    let mut school = School::new(GoCourse, &library, Instant::now());
    assert_eq!(school.learner().name, "Ann");
    assert_eq!(school.place(), at(1, 1));
    school.act(Action::SetLearner(Who::named("Ben")));
    school.act(Action::OpenChapter(1));
    assert_eq!(school.place(), at(1, 0));
}

#[test]
fn practice_gets_harder_with_success_and_next_skips_an_exercise() {
    let mut school = at_first_problem(&Library::default());
    school.act(Action::OpenChapter(LESSONS));
    assert_eq!(school.chapter().heading, Heading::Practice);
    let first = school.place();
    school.act(Action::Next);
    assert_ne!(school.place(), first);
    school.act(Action::Previous);
    assert_eq!(school.place(), first);
    solve(&mut school);
    school.act(Action::GoOn);
    let entries = &school.chapter().entries;
    assert!(entries[school.place().problem].rating > entries[first.problem].rating);
}

#[test]
fn a_move_that_missed_or_allowed_a_capture_is_kept_once_and_can_be_bettered() {
    let missed = "(;SZ[5]AB[ba]AW[aa];B[cc]BM[1])";
    let allowed = "(;SZ[7]AB[dd]AW[cd][dc][ed];B[aa]BM[1])";
    let records = [missed, allowed, missed].map(|text| crate::nogo::sgf::read(text, 1).unwrap().0);
    let library = Library::default();
    for _ in 0..2 {
        let mut school = at_first_problem(&library);
        act(&mut school, Action::AddMistakes(records.to_vec()));
        assert_eq!(school.chapter().entries.len(), 2);
        solve(&mut school);
        act(&mut school, Action::GoOn);
        solve(&mut school);
    }
    let own = library.read(|database| database.own_exercises(Kind::Go, "", &Who::default()));
    assert_eq!(own.answer().unwrap().len(), 2);
}

#[test]
fn own_exercises_are_a_chapter_for_their_person_and_one_with_no_answer_can_be_stepped_over() {
    let library = Library::default();
    let sound = "(;SZ[5]AB[ba]AW[aa];B[ab])";
    for text in ["(;SZ[9]AB[ee])", sound, sound] {
        library.change(Change::AddOwnExercise(OwnExercise {
            id: Id::fresh(),
            kind: Kind::Go,
            rules: String::new(),
            who: Who::named("Ann"),
            text: text.to_owned(),
        }));
    }
    let mut school = at_first_problem(&library);
    let count = school.chapters().len();
    school.act(Action::SetLearner(Who::named("Ann")));
    act(&mut school, Action::OpenChapter(count));
    assert_eq!((&school.chapter().heading, school.chapter().entries.len()), (&Heading::Own, 2));
    assert!(matches!(school.stage(), Stage::Unusable(_)));
    act(&mut school, Action::GoOn);
    solve(&mut school);
    school.act(Action::SetLearner(Who::named("Ben")));
    assert_eq!((school.chapters().len(), school.place()), (count, at(0, 0)));
}

#[test]
fn each_part_of_the_course_leads_into_a_game_that_fits_the_learner() {
    let mut school = School::new(GoCourse, &Library::default(), Instant::now());
    let mut games = Vec::new();
    while school.chapter().is_lesson() {
        match school.stage() {
            Stage::Asking => solve(&mut school),
            Stage::Inviting => {
                let settings = invited_game(&school).unwrap();
                games.push((school.place().chapter, settings.is_counted, settings.strength.level));
                school.act(Action::Next);
            }
            _ => school.act(Action::GoOn),
        }
    }
    assert_eq!(games, [(9, false, Level::Two), (LESSONS - 1, true, Level::One)]);
    school.act(Action::SetLearner(Who::named("Ben")));
    school.act(Action::Open(at(9, 4)));
    school.act(Action::Next);
    assert_eq!(invited_game(&school).unwrap().strength.level, Level::OnePlus);
    school.act(Action::Previous);
    assert_eq!((school.stage(), school.place()), (&Stage::Asking, at(9, 4)));
}

#[test]
fn the_first_problem_has_the_key_that_the_first_release_stored() {
    let school = at_first_problem(&Library::default());
    assert_eq!(school.entry().unwrap().key, "23020303");
}
