//! Arithmetic coding of answers to yes-or-no questions, whose odds are counted beforehand.

/// Carries answers to a block's bytes, or from them. One function can so both write and read a block.
pub trait Channel {
    /// A writer takes the `answer` and gives it back. A reader pays it no heed.
    fn pass(&mut self, question: usize, answer: bool) -> bool;
}

/// How often each question had each answer.
#[derive(Default)]
pub struct Tally(Vec<[u64; 2]>);

impl Channel for Tally {
    #[inline]
    fn pass(&mut self, question: usize, answer: bool) -> bool {
        if question >= self.0.len() {
            self.0.resize(question + 1, [0; 2]);
        }
        self.0[question][usize::from(answer)] += 1;
        answer
    }
}

/// The chance of a yes in 65,536, for each byte that a file may hold. The steps are fine near
/// certainty: the lower seven bits are a tiny floating-point number for the rarer answer.
static CHANCES: [u16; 256] = {
    let mut chances = [0; 256];
    let mut code = 0;
    while code < 128 {
        let rare = ((8 + code as u32 % 8) << (code / 8)).div_ceil(16) as u16;
        chances[code] = rare;
        chances[255 - code] = u16::MAX - rare + 1;
        code += 1;
    }
    chances
};

/// For each of so many `questions`, the byte of the chance that is nearest to the `tallies`.
pub fn odds_of(tallies: &[Tally], questions: usize) -> Vec<u8> {
    let odds = |question: usize| {
        let counts = tallies.iter().filter_map(|tally| tally.0.get(question));
        let yes: u64 = counts.clone().map(|count| count[1]).sum();
        let all: u64 = counts.flatten().sum();
        let chance = ((2 * yes + 1) << 16) / (2 * all + 2);
        let distance = |&code: &u8| u64::from(CHANCES[usize::from(code)]).abs_diff(chance);
        let above = CHANCES.partition_point(|&one| u64::from(one) < chance).min(255) as u8;
        std::cmp::min_by_key(above.saturating_sub(1), above, distance)
    };
    (0..questions).map(odds).collect()
}

/// The numbers that are still possible. Bytes that both ends share are shifted out.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means yes.
    #[inline(always)]
    fn split(&self, odds: u8) -> u32 {
        let share = u64::from(self.high - self.low) * u64::from(CHANCES[usize::from(odds)]);
        self.low + (share >> 16) as u32
    }

    #[inline(always)]
    fn narrow(&mut self, split: u32, answer: bool) {
        if answer {
            self.high = split;
        } else {
            self.low = split + 1;
        }
    }

    #[inline(always)]
    fn shift_out(&mut self) -> Option<u8> {
        if (self.low ^ self.high) >> 24 != 0 {
            return None;
        }
        let byte = (self.low >> 24) as u8;
        self.low <<= 8;
        self.high = self.high << 8 | 0xff;
        Some(byte)
    }
}

pub struct Encoder<'a> {
    odds: &'a [u8],
    interval: Interval,
    bytes: Vec<u8>,
}

impl<'a> Encoder<'a> {
    pub fn new(odds: &'a [u8]) -> Self {
        Self { odds, interval: Interval::WHOLE, bytes: Vec::new() }
    }

    /// The decoder reads zeros past the end, so one more byte is enough.
    pub fn finish(mut self) -> Vec<u8> {
        if self.interval.low > 0 {
            self.bytes.push((self.interval.high >> 24) as u8);
        }
        self.bytes
    }
}

impl Channel for Encoder<'_> {
    #[inline(always)]
    fn pass(&mut self, question: usize, answer: bool) -> bool {
        self.interval.narrow(self.interval.split(self.odds[question]), answer);
        while let Some(byte) = self.interval.shift_out() {
            self.bytes.push(byte);
        }
        answer
    }
}

pub struct Decoder<'a> {
    odds: &'a [u8],
    interval: Interval,
    number: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(odds: &'a [u8], bytes: &'a [u8]) -> Self {
        let mut new = Self { odds, interval: Interval::WHOLE, number: 0, bytes: bytes.iter() };
        for _ in 0..4 {
            new.shift_in();
        }
        new
    }

    #[inline(always)]
    fn shift_in(&mut self) {
        self.number = self.number << 8 | self.bytes.next().map_or(0, |&byte| u32::from(byte));
    }
}

impl Channel for Decoder<'_> {
    #[inline(always)]
    fn pass(&mut self, question: usize, _: bool) -> bool {
        let split = self.interval.split(self.odds[question]);
        let answer = self.number <= split;
        self.interval.narrow(split, answer);
        while self.interval.shift_out().is_some() {
            self.shift_in();
        }
        answer
    }
}
