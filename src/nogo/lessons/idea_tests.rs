//! Every problem of a lesson needs that lesson's idea: each move that is accepted uses it.

use super::*;
use crate::messages::Choice;
use crate::nogo::opponent::clock::Clock;
use crate::nogo::opponent::ladder::Reader;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::playouts::dead_stones;
use crate::nogo::rules::board::Chain;
use crate::nogo::rules::{Game, Move, Spot, Stone};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// An accepted first move, and the hints that solve the problem after it.
struct Solution<'a> {
    problem: &'a Problem,
    /// The position at the start, and after each move of either side.
    trail: Vec<Game>,
}

fn solutions(problem: &Problem) -> Vec<Solution<'_>> {
    let mut first_moves: Vec<Option<Spot>> = problem.start.legal_spots().map(Some).collect();
    if matches!(problem.task, Task::Finish(_)) {
        first_moves.push(None);
    }
    let mut solutions = Vec::new();
    for first in first_moves {
        let mut attempt = Attempt::new(problem.clone());
        let mut trail = vec![attempt.game.clone()];
        let mut next = Some(Move(first));
        while let Some(played) = next {
            trail.push(after(&attempt.game, played).unwrap());
            trail.extend(attempt.play(played));
            next = attempt.hint();
        }
        if attempt.verdict == Verdict::Solved {
            solutions.push(Solution { problem, trail });
        }
    }
    solutions
}

fn strings(game: &Game, side: Stone) -> Vec<Chain> {
    let mut strings: Vec<Chain> = Vec::new();
    for (spot, stone) in game.board().stones() {
        if stone == side && !strings.iter().any(|string| string.stones.contains(&spot)) {
            strings.push(game.board().chain(spot));
        }
    }
    strings
}

fn white_ataris(game: &Game) -> usize {
    game.board().ataris().iter().filter(|atari| atari.stone == Stone::White).count()
}

impl Solution<'_> {
    fn start(&self) -> &Game {
        &self.trail[0]
    }

    fn first(&self) -> Spot {
        self.trail[1].last().unwrap()
    }

    /// The strings of this `side` that have the first move's point as a liberty.
    fn touched(&self, side: Stone) -> Vec<Chain> {
        let mut touched = strings(self.start(), side);
        touched.retain(|string| string.liberties.contains(&self.first()));
        touched
    }

    fn is_defence(&self) -> bool {
        matches!(self.problem.task, Task::HoldOut(_))
    }

    fn drives_to_the_edge(&self) -> bool {
        let last_line = self.start().board().height() - 1;
        let line = |Spot { row, column }: Spot| row.min(column).min(last_line - row.max(column));
        let [prey] = &self.touched(Stone::White)[..] else { return false };
        let escape = self.trail[2].last().unwrap();
        prey.liberties.len() == 2 && prey.liberties.contains(&escape) && line(escape) == 0
    }

    fn is_ladder(&self) -> bool {
        let mut attacks = self.trail.iter().skip(1).step_by(2);
        self.trail.len() >= 8 && attacks.all(|game| game.is_over() || white_ataris(game) == 1)
    }

    fn is_net(&self) -> bool {
        let stop = AtomicBool::new(false);
        let clock = Clock::new(Instant::now() + Duration::from_secs(300), &stop);
        let mut reader = Reader::new(self.start().board(), clock);
        let white = strings(self.start(), Stone::White);
        let has_ladder = white.iter().any(|string| reader.ladder(string.stones[0]).is_some());
        self.touched(Stone::White).is_empty() && !has_ladder
    }

    /// Each move fills a liberty, and White would win as quickly if it moved first.
    fn wins_a_race(&self) -> bool {
        let Task::Capture(moves) = self.problem.task else { return false };
        let mut turned = self.start().clone();
        turned.give_move_to(Stone::White);
        let whites = Prover::new(attempt::POSITIONS).quickest(&turned, moves).unwrap();
        let is_racing = |string: &Chain| string.liberties.len() == moves as usize;
        whites.is_some() && self.touched(Stone::White).iter().any(is_racing)
    }

    fn is_snapback(&self) -> bool {
        let [_, _, bitten, end] = &self.trail[..] else { return false };
        bitten.removed() == [self.first()] && end.last() == Some(self.first())
    }

    /// It takes a ko, at once or after a threat, or fills one.
    fn fights_a_ko(&self) -> bool {
        if !self.is_defence() {
            return self.trail.last().unwrap().ko().is_some();
        }
        let mut turned = self.start().clone();
        turned.give_move_to(Stone::White);
        after(&turned, Move(Some(self.first()))).is_ok_and(|game| game.ko().is_some())
    }

    fn makes_two_eyes(&self) -> bool {
        let Task::Live(own) = self.problem.task else { return false };
        life::eyes(self.start(), own) < 2 && life::eyes(&self.trail[1], own) >= 2
    }

    /// White would have made two eyes on the same point.
    fn prevents_two_eyes(&self) -> bool {
        let Task::Kill(prey) = self.problem.task else { return false };
        let mut turned = self.start().clone();
        turned.give_move_to(Stone::White);
        let lived = after(&turned, Move(Some(self.first()))).unwrap();
        life::eyes(&lived, prey) >= 2 && !life::dies(&lived, prey)
    }

    fn closes_the_border(&self) -> bool {
        let territory = |game: &Game| game.count_with(&[]).territory(Stone::Black).count();
        let Task::Surround(points) = self.problem.task else { return false };
        territory(self.start()) == 0 && territory(&self.trail[1]) == points
    }

    /// The game's own proposal names the same dead stones, and every point has an owner.
    fn ends_the_game(&self) -> bool {
        let end = self.trail.last().unwrap();
        let count = end.count().unwrap();
        let is_shared_out = end.board().empty_spots().all(|spot| count.owner(spot).is_some());
        end.awaits_count() && is_shared_out && count.dead() == dead_stones(end.board(), 0.5, 1)
    }

    fn uses(&self, lesson: Lesson) -> bool {
        let gives_atari = white_ataris(&self.trail[1]) > white_ataris(self.start());
        match lesson {
            Lesson::Liberties => self.trail[1].is_over(),
            // There are several strings to tell apart, or the atari is still to be given.
            Lesson::Atari => {
                gives_atari
                    || (self.trail[1].is_over() && strings(self.start(), Stone::White).len() > 1)
            }
            Lesson::Escaping => {
                matches!(&self.touched(Stone::Black)[..], [own] if own.liberties.len() == 1)
            }
            Lesson::Connecting if self.is_defence() => self.touched(Stone::Black).len() > 1,
            Lesson::Connecting => self.touched(Stone::White).len() > 1,
            Lesson::Edge => self.drives_to_the_edge(),
            Lesson::DoubleAtari => white_ataris(&self.trail[1]) == 2,
            Lesson::Ladders => self.is_ladder(),
            Lesson::Nets => self.is_net(),
            Lesson::Races => self.wins_a_race(),
            Lesson::Snapback => self.is_snapback(),
            Lesson::Ko => self.fights_a_ko(),
            Lesson::TwoEyes => self.makes_two_eyes(),
            Lesson::LifeAndDeath => self.prevents_two_eyes(),
            Lesson::Territory => self.closes_the_border(),
            Lesson::Ending => self.ends_the_game(),
        }
    }
}

#[test]
fn every_accepted_move_uses_the_lessons_idea() {
    let mut faults = Vec::new();
    for &lesson in Lesson::ALL {
        for (index, problem) in lesson.unit().problems.iter().enumerate() {
            let solutions = solutions(problem);
            if solutions.is_empty() {
                faults.push(format!("{lesson} {} has no solution", index + 1));
            }
            for solution in solutions.iter().filter(|solution| !solution.uses(lesson)) {
                let moves = solution.trail[1..].iter().map(|game| game.spell(&Move(game.last())));
                faults.push(format!("{lesson} {}: {:?}", index + 1, Vec::from_iter(moves)));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_lesson_has_five_problems_and_its_own_words_for_each_step() {
    let mut words = std::collections::HashSet::new();
    for &lesson in Lesson::ALL {
        let unit = lesson.unit();
        assert!(unit.problems.len() >= 5 && unit.steps.len() >= 4, "{lesson}");
        for number in 1..=unit.steps.len() {
            let step = format!("{lesson}-{number}");
            assert!(words.insert(tr!("lesson-show", step)), "{step}");
        }
    }
}
