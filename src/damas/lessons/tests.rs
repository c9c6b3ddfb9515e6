//! Holds the lessons of every rule set to its rules.

use super::idea_tests::{solution, uses_idea};
use super::lesson::Remark;
use super::syllabus::TEXT;
use super::*;
use crate::damas::rules::rule_set::Priority;
use crate::damas::rules::{Game, Position, Rules, Written};
use crate::messages::Choice;
use std::collections::HashSet;

/// Gives each problem with its lesson, and with a name for a failure's message.
fn all_drills() -> Vec<(Lesson, Drill, String)> {
    let mut drills = Vec::new();
    for &rules in Rules::ALL {
        for unit in syllabus(rules) {
            for drill in unit.drills {
                let name = format!("{rules} {} {}", unit.lesson, drill.game.start());
                drills.push((unit.lesson, drill, name));
            }
        }
    }
    drills
}

#[test]
fn every_line_is_read_so_every_demonstration_is_legal() {
    let mut read = 0;
    let mut used = HashSet::new();
    for &rules in Rules::ALL {
        let units = syllabus(rules);
        assert_eq!(units.len(), TEXT.matches(&format!("lesson {rules} ")).count(), "{rules}");
        let mut starts = HashSet::new();
        for unit in units {
            let name = format!("{rules} {}", unit.lesson);
            assert!(unit.steps.iter().any(|game| game.ply() > 0), "{name}");
            assert!(unit.drills.len() >= 3, "{name}");
            assert!(unit.drills.iter().all(|drill| starts.insert(drill.game.start())), "{name}");
            assert_eq!(remarks(rules, unit.lesson).len(), unit.steps.len(), "{name}");
            used.extend(remarks(rules, unit.lesson));
            read += 1 + unit.steps.len() + unit.drills.len();
        }
    }
    let lines = TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    assert_eq!(read, lines.count());
    assert_eq!(used.len(), Remark::ALL.len());
}

#[test]
fn each_rule_set_is_taught_its_own_rules_and_no_others() {
    for &rules in Rules::ALL {
        let set = rules.set();
        let taught: Vec<Lesson> = syllabus(rules).iter().map(|unit| unit.lesson).collect();
        let has = |priority: Priority| set.priorities.contains(&priority);
        for &lesson in Lesson::ALL {
            let applies = match lesson {
                Lesson::Backwards => set.men_take_backwards,
                Lesson::FreeChoice => !has(Priority::MostPieces),
                Lesson::MostPieces => has(Priority::MostPieces),
                Lesson::KingFirst => set.priorities == [Priority::WithKing],
                Lesson::MostKings => set.priorities.last() == Some(&Priority::MostKings),
                Lesson::Precedence => has(Priority::KingsFirst),
                Lesson::ShortKings | Lesson::TwoKings => !set.kings_fly,
                Lesson::FlyingKings | Lesson::ThreeKings => set.kings_fly,
                Lesson::PassingAsKing => set.crowns_in_passing,
                Lesson::PassingAsMan => set.men_take_backwards && !set.crowns_in_passing,
                Lesson::SafeKings => !set.men_take_kings,
                _ => true,
            };
            assert_eq!(taught.contains(&lesson), applies, "{rules} {lesson}");
        }
    }
}

#[test]
fn a_demonstration_does_what_its_words_say() {
    for &rules in Rules::ALL {
        let units = syllabus(rules);
        let steps =
            units.iter().flat_map(|unit| unit.steps.iter().zip(remarks(rules, unit.lesson)));
        for (game, remark) in steps {
            let Some((before, route)) = game.last_step() else { continue };
            let after = game.position();
            let taken = route.prey().count();
            let is_king = after.board().kings & route.to().bit() != 0;
            let is_true = match remark {
                Remark::Give | Remark::Careless => after.must_capture(),
                Remark::Careful => taken > 0 && !after.must_capture(),
                Remark::TakeTwo | Remark::JumpOn | Remark::TakeMost => taken == 2,
                Remark::Crowned | Remark::OnAsKing | Remark::KingMust => is_king,
                Remark::StillMan => taken == 2 && !is_king,
                Remark::MustTake => before.must_capture(),
                Remark::NoSafeMove => before.routes().iter().all(|other| {
                    let game = Game::new(before.after(other.effect()));
                    Drill { game, goal: Goal::Win, moves_left: 1 }.hint().is_some()
                }),
                Remark::Won => !after.can_move(),
                _ => continue,
            };
            assert!(is_true, "{rules} {before} {route} {remark}");
        }
    }
}

#[test]
fn the_hints_solve_each_problem_before_any_draw() {
    for (_, mut drill, name) in all_drills() {
        loop {
            assert_eq!(drill.game.outcome(), None, "{name}");
            let hint = drill.hint().expect(&name);
            match drill.play(&hint) {
                Progress::Solved => break,
                Progress::Right { .. } => {}
                Progress::Wrong { slip, .. } => panic!("{name}: {slip}"),
            }
        }
    }
}

/// Whether one of the mover's pieces has an empty neighbour that it may not step to.
fn has_refused_step(position: Position) -> bool {
    let rules = position.rules();
    rules.squares_in(position.board().own).any(|from| {
        let (row, column) = from.cell();
        let neighbours = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .map(|(down, across)| rules.at((row + down, column + across)));
        neighbours
            .into_iter()
            .flatten()
            .any(|to| position.piece(to).is_none() && position.step(from, to).is_none())
    })
}

#[test]
fn every_solution_uses_the_idea_and_a_wrong_move_fails() {
    for (lesson, drill, name) in all_drills() {
        let start = drill.game.start();
        let mut wrong_moves = 0;
        for route in start.routes() {
            match solution(&drill, route.clone()) {
                Some(line) => assert!(uses_idea(lesson, drill.goal, &line), "{name}: {route}"),
                None => wrong_moves += 1,
            }
        }
        // Where a capture is due, the rules themselves may refuse all the wrong moves.
        assert!(wrong_moves > 0 || start.must_capture() && has_refused_step(start), "{name}");
    }
}

#[test]
fn a_careless_capture_is_refuted_and_leaves_the_problem_as_it_was() {
    let start = Rules::Russian.position("W:Wd4:Bc5,e5,g7,h8").unwrap();
    let game = Game::new(start);
    let drill = Drill { game, goal: Goal::Gain, moves_left: 1 };
    let mut tried = drill.clone();
    let careless = Written::read("d4:f6", start).unwrap();
    let Progress::Wrong { refutation: Some(reply), .. } = tried.play(&careless) else {
        panic!("{careless} is not refuted");
    };
    assert_eq!(reply.to_string(), "g7:e5");
    assert_eq!(tried, drill);
}
