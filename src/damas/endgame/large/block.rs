//! Turns a block of words into questions, each of which the words before it make easy to guess.
//!
//! A position with a capture to make is left out, since a short search finds its value.

use super::GameValue;
use super::coder::Channel;
use super::diagonals::Diagonals;
use super::layout::{Groups, Layout, Word};
use crate::damas::rules::Side;
use crate::damas::rules::geometry::{Bits, single_bits};

pub const BLOCK_WORDS: usize = 128;

pub type Block = [Word; BLOCK_WORDS];

const VALUES: [GameValue; 3] = [GameValue::Loss, GameValue::Draw, GameValue::Win];
/// What is known about a square: the values of six others, and whether the mover is threatened.
const SQUARE_CONTEXTS: usize = 3usize.pow(6) * 2;
/// What is known about a word: which of the last eight were plain.
const WORD_CONTEXTS: usize = 1 << 8;
pub const QUESTIONS: usize = 2 * SQUARE_CONTEXTS + WORD_CONTEXTS;

/// The positions of one table with one side to move.
#[derive(Clone, Copy)]
pub struct Half<'a> {
    pub layout: &'a Layout,
    pub mover: Side,
    /// The value of most of them. A word with no other is plain.
    pub usual: GameValue,
}

/// The squares of a frame whose values a file holds.
#[inline]
pub fn stored_squares(layout: &Layout, frame: Groups, mover: Side) -> Bits {
    let own = layout.own_squares(frame);
    if own == 0 {
        return 0;
    }
    own & !Diagonals::of(layout.rules).captures(layout, frame, mover)
}

impl Half<'_> {
    /// Passes the block with this `number` through `channel`. Afterwards, the squares that are not
    /// stored have values that mean nothing.
    #[inline]
    pub fn pass_block(self, number: usize, block: &mut Block, channel: &mut impl Channel) {
        let mut plain = Word::default();
        plain.set(Bits::MAX, self.usual);
        let row = self.layout.rules.set().size as usize / 2;
        let mut history = 0;
        let frames = self.layout.frames_from(number * BLOCK_WORDS);
        for (place, frame) in frames.take(BLOCK_WORDS).enumerate() {
            let earlier = |back: usize| place.checked_sub(back).map_or(plain, |at| block[at]);
            let stored = stored_squares(self.layout, frame, self.mover);
            if stored == 0 {
                block[place] = earlier(1);
                continue;
            }
            let is_plain = block[place].within(stored) == plain.within(stored);
            let is_plain = channel.pass(2 * SQUARE_CONTEXTS + history, is_plain);
            history = (history << 1 | usize::from(is_plain)) % WORD_CONTEXTS;
            if is_plain {
                block[place] = plain;
                continue;
            }
            // Mostly, one piece stood a square to the side in these, or a row or two further back.
            let neighbours = [earlier(1), earlier(row), earlier(2 * row)];
            block[place] = self.pass_word(frame, stored, block[place], neighbours, channel);
        }
    }

    #[inline]
    fn pass_word(
        self,
        frame: Groups,
        stored: Bits,
        truth: Word,
        neighbours: [Word; 3],
        channel: &mut impl Channel,
    ) -> Word {
        let diagonals = Diagonals::of(self.layout.rules);
        let threats = diagonals.captures(self.layout, frame, self.mover.other());
        let mut word = neighbours[0];
        let mut last = self.usual as usize;
        for square in single_bits(stored) {
            let mut context = usize::from(threats & square != 0);
            for neighbour in neighbours {
                context = 3 * context + digit(neighbour, square);
            }
            context = 3 * context + digit(word, diagonals.step(square, 2));
            context = 3 * context + digit(word, diagonals.step(square, 3));
            context = 3 * context + last;
            let value = digit(truth, square);
            if !channel.pass(2 * context, value == last) {
                let is_next = channel.pass(2 * context + 1, value == (last + 1) % 3);
                last = (last + if is_next { 1 } else { 2 }) % 3;
            }
            word.set(square, VALUES[last]);
        }
        word
    }
}

/// The place of a square's value in `VALUES`.
#[inline(always)]
fn digit(word: Word, square: Bits) -> usize {
    1 + usize::from(word.wins & square != 0) - usize::from(word.losses & square != 0)
}
