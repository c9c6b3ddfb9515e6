//! Solves one table, cell by cell.
//!
//! A cell holds the frames with the same men. A man's step, a crowning and a capture leave the cell
//! for good, so the cells are solved from those with the most advanced men backwards. Within a cell,
//! only the kings and the rover move, and words are worked over until none changes.

use super::GameValue;
use super::crew::Crew;
use super::diagonals::{Diagonals, WAYS, forward_ways};
use super::layout::{Groups, Layout, Word, kings_of, men_of, occupied};
use super::solved::{Solved, Table};
use crate::damas::endgame::Stopped;
use crate::damas::endgame::material::placements;
use crate::damas::rules::Side;
use crate::damas::rules::geometry::{Bits, single_bits};
use crate::damas::rules::movegen::Move;

/// About so many words are worth a thread's while.
const WORDS_IN_PORTION: usize = 1024;

/// `solved` must hold all that a capture or a crowning leads to. `report` is told the share that
/// is done.
pub fn solve(
    layout: Layout,
    solved: &Solved,
    crew: Crew<'_>,
    report: &mut dyn FnMut(f64),
) -> Result<Table, Stopped> {
    let table = Table::blank(layout);
    let layout = &table.layout;
    let diagonals = Diagonals::of(layout.rules);
    let kings = Side::BOTH.map(|side| Kings::new(layout, side));
    let solver = Solver { table: &table, layout, solved, diagonals, kings, crew };
    let [black, white] = Side::BOTH.map(|side| men_by_rows_to_go(layout, side));
    let cell_words = solver.cell_words();
    let mut done = 0;
    // No cell leads to another whose men have as many rows to go.
    for rows in 0..black.len() + white.len() {
        let mut cells = Vec::new();
        for (black_rows, black_men) in black.iter().enumerate().take(rows + 1) {
            let Some(white_men) = white.get(rows - black_rows) else { continue };
            for &one in black_men {
                cells.extend(white_men.iter().map(|&other| [one, other]));
            }
        }
        crew.share(
            cells.len(),
            WORDS_IN_PORTION.div_ceil(cell_words),
            |cell: &mut Cell, range| {
                for &men in &cells[range] {
                    solver.solve_cell(cell, men);
                }
            },
        )?;
        done += cells.len() * cell_words;
        report(done as f64 / layout.words as f64);
    }
    Ok(table)
}

/// The placements of the frame's men of one side, by the rows that lie before them all together.
fn men_by_rows_to_go(layout: &Layout, side: Side) -> Vec<Vec<Bits>> {
    let rules = layout.rules;
    let mut sorted: Vec<Vec<Bits>> = Vec::new();
    for men in placements(layout.frame.0[men_of(side)], layout.grounds[men_of(side)]) {
        let to_go =
            |rows: i32| rows as u32 * (men & rules.row_before_crowning(side, rows)).count_ones();
        let rows = (1..rules.set().size).map(to_go).sum::<u32>() as usize;
        sorted.resize(sorted.len().max(rows + 1), Vec::new());
        sorted[rows].push(men);
    }
    sorted
}

/// The placements of the frame's kings of one side, and their moves on an otherwise empty board.
struct Kings {
    placements: Vec<Bits>,
    /// Where the moves of each placement begin, and where the last end.
    starts: Vec<usize>,
    moves: Vec<KingMove>,
}

#[derive(Clone, Copy)]
struct KingMove {
    /// The squares that must be free.
    path: Bits,
    /// What it adds to the index of the word.
    change: isize,
}

impl Kings {
    fn new(layout: &Layout, side: Side) -> Self {
        let group = kings_of(side);
        let diagonals = Diagonals::of(layout.rules);
        let placements = placements(layout.frame.0[group], diagonals.all);
        let mut starts = vec![0];
        let mut moves = Vec::new();
        for (rank, &kings) in placements.iter().enumerate() {
            for from in single_bits(kings) {
                for way in WAYS {
                    let reach = diagonals.reach(from, way, diagonals.all ^ kings);
                    let mut path = 0;
                    let mut to = diagonals.step(from, way);
                    while to & reach != 0 {
                        path |= to;
                        let ranks = layout.rank(group, kings ^ from ^ to) as isize - rank as isize;
                        moves.push(KingMove {
                            path,
                            change: ranks * layout.strides[group] as isize,
                        });
                        to = diagonals.step(to, way);
                    }
                }
            }
            starts.push(moves.len());
        }
        Self { placements, starts, moves }
    }

    #[inline]
    fn moves_of(&self, rank: usize) -> &[KingMove] {
        &self.moves[self.starts[rank]..self.starts[rank + 1]]
    }
}

/// One thread's room for the cell that it is solving.
#[derive(Default)]
struct Cell {
    /// By the side to move.
    halves: [Half; 2],
    man_steps: Vec<ManStep>,
}

#[derive(Default)]
struct Half {
    words: Vec<Word>,
    doubts: Vec<Doubt>,
    /// Whether a word that this one leads to has changed since it was looked at.
    is_stale: Vec<bool>,
}

/// The squares of a word that are not yet won or lost. Those that remain so are draws.
#[derive(Clone, Copy, Default)]
struct Doubt {
    open: Bits,
    /// Those from which a move out of the cell draws.
    safe: Bits,
}

#[derive(Clone, Copy)]
struct ManStep {
    from: Bits,
    to: Bits,
    /// The first word of the cell that it leads to. A crowning leads to another table.
    next_cell: Option<usize>,
}

/// A frame with its place in the cell.
#[derive(Clone, Copy)]
struct Spot {
    frame: Groups,
    index: usize,
    /// Those of Black's kings and of White's.
    ranks: [usize; 2],
}

struct Solver<'a> {
    table: &'a Table,
    layout: &'a Layout,
    solved: &'a Solved,
    diagonals: Diagonals,
    kings: [Kings; 2],
    crew: Crew<'a>,
}

impl Solver<'_> {
    fn cell_words(&self) -> usize {
        self.layout.strides[men_of(Side::White)]
    }

    fn first_word(&self, [black, white]: [Bits; 2]) -> usize {
        self.layout.index([black, white, 0, 0])
    }

    /// A stop is heeded here, since one cell may take seconds.
    #[inline(always)]
    fn for_each_spot(&self, men: [Bits; 2], mut visit: impl FnMut(Spot)) {
        let mut index = 0;
        for (black_rank, &black) in self.kings[0].placements.iter().enumerate() {
            if self.crew.go_on().is_err() {
                return;
            }
            for (white_rank, &white) in self.kings[1].placements.iter().enumerate() {
                let frame = [men[0], men[1], black, white];
                visit(Spot { frame, index, ranks: [black_rank, white_rank] });
                index += 1;
            }
        }
    }

    fn solve_cell(&self, cell: &mut Cell, men: [Bits; 2]) {
        if men[0] & men[1] != 0 {
            return;
        }
        for mover in Side::BOTH {
            self.list_man_steps(&mut cell.man_steps, men, mover);
            let half = &mut cell.halves[mover as usize];
            half.words.resize(self.cell_words(), Word::default());
            half.doubts.resize(self.cell_words(), Doubt::default());
            half.is_stale.resize(self.cell_words(), false);
            self.for_each_spot(men, |spot| {
                let (word, doubt) = self.ways_out(spot, mover, &cell.man_steps);
                half.words[spot.index] = word;
                half.doubts[spot.index] = doubt;
                half.is_stale[spot.index] = true;
            });
        }
        let [black, white] = &mut cell.halves;
        self.sweep(men, Side::Black, black, white);
        self.sweep(men, Side::White, white, black);
        while self.sweep(men, Side::Black, black, white)
            && self.sweep(men, Side::White, white, black)
        {}
        let first = self.first_word(men);
        for (mover, half) in Side::BOTH.into_iter().zip(&cell.halves) {
            for (index, &word) in half.words.iter().enumerate() {
                self.table.set_word(mover, first + index, word);
            }
        }
    }

    fn list_man_steps(&self, steps: &mut Vec<ManStep>, men: [Bits; 2], mover: Side) {
        steps.clear();
        let free = self.diagonals.all ^ men[0] ^ men[1];
        for from in single_bits(men[mover as usize]) {
            for way in forward_ways(mover) {
                let to = self.diagonals.step(from, way) & free;
                if to & self.layout.grounds[men_of(mover)] != 0 {
                    let mut later = men;
                    later[mover as usize] ^= from | to;
                    steps.push(ManStep { from, to, next_cell: Some(self.first_word(later)) });
                } else if to != 0 {
                    steps.push(ManStep { from, to, next_cell: None });
                }
            }
        }
    }

    /// What the moves that leave the cell decide.
    #[inline]
    fn ways_out(&self, spot: Spot, mover: Side, man_steps: &[ManStep]) -> (Word, Doubt) {
        let Spot { frame, index, .. } = spot;
        let squares = self.layout.rover_squares(frame);
        if squares == 0 {
            return Default::default();
        }
        let captures = self.diagonals.captures(self.layout, frame, mover) & squares;
        let mut word = self.solved.after_captures(self.layout, frame, mover, captures);
        let mut doubt = Doubt { open: squares ^ captures, safe: 0 };
        for &step in man_steps {
            let able = doubt.open & !step.to;
            if able == 0 || step.to & occupied(frame) != 0 {
                continue;
            }
            let reply = match step.next_cell {
                Some(first) => self.table.word(mover.other(), first + index),
                None => self.after_crowning(frame, mover, step, able),
            };
            word.wins |= reply.losses & able;
            doubt.safe |= !reply.wins & able;
            doubt.open &= !word.wins;
        }
        if self.layout.rover == men_of(mover) {
            let about_to_crown = self.layout.rules.row_before_crowning(mover, 1);
            for from in single_bits(doubt.open & about_to_crown) {
                match self.crown_rover(frame, mover, from) {
                    GameValue::Win => word.wins |= from,
                    GameValue::Draw => doubt.safe |= from,
                    GameValue::Loss => {}
                }
            }
            doubt.open &= !word.wins;
        }
        (word, doubt)
    }

    /// The other side's word, which is right for the given `squares`.
    fn after_crowning(&self, frame: Groups, mover: Side, step: ManStep, squares: Bits) -> Word {
        let mut later = frame;
        later[men_of(mover)] ^= step.from;
        later[kings_of(mover)] |= step.to;
        if let Some(table) = self.solved.table(self.layout.material.crowned(mover))
            && table.layout.rover == self.layout.rover
        {
            return table.word(mover.other(), table.layout.index(later));
        }
        let mut word = Word::default();
        for square in single_bits(squares) {
            word.set(square, self.solved.value(self.layout.position(later, square, mover.other())));
        }
        word
    }

    /// The best that the rover gets by a crowning step.
    fn crown_rover(&self, frame: Groups, mover: Side, from: Bits) -> GameValue {
        let position = self.layout.position(frame, from, mover);
        let mut best = GameValue::Loss;
        for way in forward_ways(mover) {
            let to = self.diagonals.step(from, way) & self.diagonals.all & !occupied(frame);
            if to != 0 {
                let after = position.after(Move { from, to, captured: 0 });
                best = best.max(self.solved.value(after).reversed());
            }
        }
        best
    }

    /// Looks at the stale words of `own` again, and returns whether any has changed.
    fn sweep(&self, men: [Bits; 2], mover: Side, own: &mut Half, other: &mut Half) -> bool {
        let mut has_changed = false;
        self.for_each_spot(men, |spot| {
            if !std::mem::take(&mut own.is_stale[spot.index]) {
                return;
            }
            let doubt = &mut own.doubts[spot.index];
            if doubt.open == 0 {
                return;
            }
            let (winning, saving) = self.moves_within(spot, mover, &other.words);
            let wins = doubt.open & winning;
            let losses = doubt.open & !saving & !doubt.safe;
            if wins | losses == 0 {
                return;
            }
            doubt.open ^= wins | losses;
            own.words[spot.index].wins |= wins;
            own.words[spot.index].losses |= losses;
            has_changed = true;
            // A king's move leads back as well as forth.
            let last_mover = mover.other() as usize;
            other.is_stale[spot.index] = true;
            for played in self.kings[last_mover].moves_of(spot.ranks[last_mover]) {
                other.is_stale[spot.index.wrapping_add_signed(played.change)] = true;
            }
        });
        has_changed
    }

    /// The squares from which a move within the cell wins, and those from which one is not known to lose.
    #[inline]
    fn moves_within(&self, spot: Spot, mover: Side, replies: &[Word]) -> (Bits, Bits) {
        let taken = occupied(spot.frame);
        let mut winning = 0;
        let mut saving = 0;
        for played in self.kings[mover as usize].moves_of(spot.ranks[mover as usize]) {
            let reply = replies[spot.index.wrapping_add_signed(played.change)];
            let able = if played.path & taken == 0 { !played.path } else { 0 };
            winning |= reply.losses & able;
            saving |= !reply.wins & able;
        }
        if self.layout.rover_side() == mover {
            let free = self.layout.grounds[self.layout.rover] & !taken;
            let reply = replies[spot.index];
            winning |= self.rover_origins(reply.losses, free);
            saving |= self.rover_origins(free & !reply.wins, free);
        }
        (winning, saving)
    }

    /// The squares from which the rover can move to one of the `targets`.
    #[inline]
    fn rover_origins(&self, targets: Bits, free: Bits) -> Bits {
        if self.layout.is_rover_king() {
            let reach = |way: usize| self.diagonals.reach(targets, way, free);
            return reach(0) | reach(1) | reach(2) | reach(3);
        }
        let [left, right] = forward_ways(self.layout.rover_side().other());
        self.diagonals.step(targets, left) | self.diagonals.step(targets, right)
    }
}
