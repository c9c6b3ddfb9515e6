//! One table as a file. All numbers have their lowest byte first.
//!
//! | Part | Holds |
//! |---|---|
//! | Head | A line that names the version, the rules and the material. For each stored side to move, its wins, losses and draws in eight bytes each, and the odds of each question. A checksum. |
//! | Index | Where each block begins, and where the last ends, in four bytes each |
//! | Blocks | The coded words, and a checksum of them, the block's number and the head |

use super::GameValue;
use super::block::{BLOCK_WORDS, Block, Half, QUESTIONS};
use super::coder::{Channel, Decoder, Encoder, Tally, odds_of};
use super::crew::Crew;
use super::layout::{Layout, Word};
use super::solved::Table;
use crate::damas::endgame::material::Material;
use crate::damas::endgame::{Census, Stopped};
use crate::damas::rules::{Rules, Side};
use flate2::Crc;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

const NUMBER_BYTES: usize = 4;
const CENSUS_BYTES: usize = 3 * 8;
/// No block is as long, so a damaged index never asks for more.
const MOST_BLOCK_BYTES: usize = 1 << 16;
const BLOCKS_IN_PORTION: usize = 64;
/// The odds are counted in one block of so many.
const SAMPLING: usize = 5;

/// The file is missing or unreadable, or is not what was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

/// Such as `2m1k-1m2k`, for the men and kings of each side.
fn name(Material([black_men, white_men, black_kings, white_kings]): Material) -> String {
    format!("{black_men}m{black_kings}k-{white_men}m{white_kings}k")
}

pub fn path_of(folder: &Path, material: Material) -> PathBuf {
    folder.join(name(material) + ".table")
}

/// The version must change with the layout, the questions or the coder.
fn heading(layout: &Layout) -> String {
    format!("damas table, version 1, {}, {}\n", layout.rules, name(layout.material))
}

fn checksum(parts: &[&[u8]]) -> [u8; NUMBER_BYTES] {
    let mut crc = Crc::new();
    for part in parts {
        crc.update(part);
    }
    crc.sum().to_le_bytes()
}

fn block_checksum(head_checksum: &[u8], number: usize, code: &[u8]) -> [u8; NUMBER_BYTES] {
    checksum(&[head_checksum, &(number as u32).to_le_bytes(), code])
}

fn usual_value(census: Census) -> GameValue {
    let counts = [
        (census.wins, GameValue::Win),
        (census.losses, GameValue::Loss),
        (census.draws, GameValue::Draw),
    ];
    counts.into_iter().fold(counts[0], Ord::max).1
}

fn blocks_in_half(layout: &Layout) -> usize {
    layout.words.div_ceil(BLOCK_WORDS)
}

pub fn count_results(table: &Table, mover: Side) -> Census {
    let mut census = Census::default();
    for (index, frame) in table.layout.frames_from(0).enumerate() {
        let squares = table.layout.own_squares(frame);
        let Word { wins, losses } = table.word(mover, index).within(squares);
        census.wins += u64::from(wins.count_ones());
        census.losses += u64::from(losses.count_ones());
        census.draws += u64::from((squares ^ wins ^ losses).count_ones());
    }
    census
}

fn write_block(table: &Table, half: Half<'_>, number: usize, channel: &mut impl Channel) {
    let mut block = [Word::default(); BLOCK_WORDS];
    for (word, index) in block.iter_mut().zip(number * BLOCK_WORDS..table.layout.words) {
        *word = table.word(half.mover, index);
    }
    half.pass_block(number, &mut block, channel);
}

/// The odds and the coded blocks.
fn encode_half(
    table: &Table,
    half: Half<'_>,
    crew: Crew<'_>,
) -> Result<(Vec<u8>, Vec<Vec<u8>>), Stopped> {
    let count = blocks_in_half(&table.layout);
    let tallies = crew.share(count, BLOCKS_IN_PORTION, |tally: &mut Tally, numbers| {
        for number in numbers.step_by(SAMPLING) {
            write_block(table, half, number, tally);
        }
    })?;
    let odds = odds_of(&tallies, QUESTIONS);
    let coded = crew.share(count, BLOCKS_IN_PORTION, |coded: &mut Vec<_>, numbers| {
        for number in numbers {
            let mut encoder = Encoder::new(&odds);
            write_block(table, half, number, &mut encoder);
            coded.push((number, encoder.finish()));
        }
    })?;
    let mut coded: Vec<(usize, Vec<u8>)> = coded.into_iter().flatten().collect();
    coded.sort_by_key(|&(number, _)| number);
    Ok((odds, coded.into_iter().map(|(_, code)| code).collect()))
}

pub fn encode(table: &Table, crew: Crew<'_>) -> Result<Vec<u8>, Stopped> {
    let layout = &table.layout;
    let mut bytes = heading(layout).into_bytes();
    let mut codes = Vec::new();
    for &mover in layout.stored_movers() {
        let census = count_results(table, mover);
        let half = Half { layout, mover, usual: usual_value(census) };
        let (odds, blocks) = encode_half(table, half, crew)?;
        for count in [census.wins, census.losses, census.draws] {
            bytes.extend(count.to_le_bytes());
        }
        bytes.extend(odds);
        codes.extend(blocks);
    }
    let head_checksum = checksum(&[&bytes]);
    bytes.extend(head_checksum);
    let mut start = bytes.len() + (codes.len() + 1) * NUMBER_BYTES;
    bytes.extend((start as u32).to_le_bytes());
    for code in &codes {
        start += code.len() + NUMBER_BYTES;
        bytes.extend((start as u32).to_le_bytes());
    }
    for (number, code) in codes.iter().enumerate() {
        bytes.extend(code);
        bytes.extend(block_checksum(&head_checksum, number, code));
    }
    Ok(bytes)
}

/// An open file, of which only the head has been read.
pub struct TableFile {
    pub layout: Layout,
    file: File,
    /// By the side to move.
    halves: Vec<HalfHead>,
    head_checksum: [u8; NUMBER_BYTES],
    index_start: usize,
}

struct HalfHead {
    census: Census,
    odds: Vec<u8>,
}

impl TableFile {
    pub fn open(folder: &Path, rules: Rules, material: Material) -> Result<Self, Damaged> {
        let layout = Layout::new(rules, material);
        let path = path_of(folder, material);
        // Opening a pipe might never end.
        if !path.is_file() {
            return Err(Damaged);
        }
        let file = File::open(path).or(Err(Damaged))?;
        let heading = heading(&layout);
        let half_bytes = CENSUS_BYTES + QUESTIONS;
        let index_start = heading.len() + layout.stored_movers().len() * half_bytes + NUMBER_BYTES;
        let bytes = read(&file, 0, index_start)?;
        let (head, &head_checksum) = bytes.split_last_chunk().ok_or(Damaged)?;
        if checksum(&[head]) != head_checksum {
            return Err(Damaged);
        }
        let halves = head.strip_prefix(heading.as_bytes()).ok_or(Damaged)?;
        let read_half = |bytes: &[u8]| {
            let (counts, odds) = bytes.split_at(CENSUS_BYTES);
            let count = |place: usize| u64::from_le_bytes(counts.as_chunks().0[place]);
            let census =
                Census { wins: count(0), losses: count(1), draws: count(2), longest_win: None };
            HalfHead { census, odds: odds.to_vec() }
        };
        let halves = halves.chunks(half_bytes).map(read_half).collect();
        Ok(Self { layout, file, halves, head_checksum, index_start })
    }

    /// `mover` is one of the stored ones, here and below.
    pub fn census(&self, mover: Side) -> Census {
        self.halves[mover as usize].census
    }

    pub fn blocks_in_half(&self) -> usize {
        blocks_in_half(&self.layout)
    }

    pub fn read_block(&self, mover: Side, number: usize, block: &mut Block) -> Result<(), Damaged> {
        let code = self.read_code(mover as usize * self.blocks_in_half() + number)?;
        let HalfHead { census, odds } = &self.halves[mover as usize];
        let half = Half { layout: &self.layout, mover, usual: usual_value(*census) };
        half.pass_block(number, block, &mut Decoder::new(odds, &code));
        Ok(())
    }

    /// Compares all checksums.
    pub fn verify(&self) -> Result<(), Damaged> {
        for number in 0..self.halves.len() * self.blocks_in_half() {
            self.read_code(number)?;
        }
        Ok(())
    }

    fn read_code(&self, number: usize) -> Result<Vec<u8>, Damaged> {
        let bounds = read(&self.file, self.index_start + number * NUMBER_BYTES, 2 * NUMBER_BYTES)?;
        let [start, end] = [0, 1].map(|at| u32::from_le_bytes(bounds.as_chunks().0[at]) as usize);
        if !(start + NUMBER_BYTES..start + MOST_BLOCK_BYTES).contains(&end) {
            return Err(Damaged);
        }
        let mut code = read(&self.file, start, end - start)?;
        let (body, written_checksum) = code.split_at(code.len() - NUMBER_BYTES);
        if block_checksum(&self.head_checksum, number, body) != written_checksum {
            return Err(Damaged);
        }
        code.truncate(code.len() - NUMBER_BYTES);
        Ok(code)
    }
}

fn read(file: &File, start: usize, length: usize) -> Result<Vec<u8>, Damaged> {
    let mut bytes = vec![0; length];
    file.read_exact_at(&mut bytes, start as u64).or(Err(Damaged))?;
    Ok(bytes)
}
