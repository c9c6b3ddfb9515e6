//! The games' sounds, made of a few struck notes.

use std::f32::consts::TAU;

const RATE: u32 = 22_050;
/// Each overtone's frequency and loudness, as of a wooden bar. Higher ones fade sooner.
const OVERTONES: [(f32, f32); 3] = [(1.0, 1.0), (2.76, 0.3), (4.0, 0.15)];
const ATTACK_SECONDS: f32 = 0.002;
/// A note is over after so many times its fading time.
const TAIL: f32 = 6.0;
const LOUDNESS: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Turn,
    Pair,
    End,
    Move,
    Capture,
    Coin,
}

impl Cue {
    /// Each note's start in seconds, its frequency, and the seconds in which it fades to a third.
    fn notes(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Turn => &[(0.0, 620.0, 0.018), (0.035, 830.0, 0.022)],
            Self::Pair => &[(0.0, 659.0, 0.1), (0.11, 988.0, 0.16)],
            Self::End => &[
                (0.0, 523.0, 0.14),
                (0.15, 659.0, 0.14),
                (0.3, 784.0, 0.14),
                (0.48, 1047.0, 0.3),
                (0.48, 523.0, 0.3),
            ],
            Self::Move => &[(0.0, 340.0, 0.016), (0.0, 910.0, 0.007)],
            Self::Capture => &[
                (0.0, 340.0, 0.016),
                (0.0, 910.0, 0.007),
                (0.09, 250.0, 0.024),
                (0.09, 700.0, 0.009),
            ],
            Self::Coin => &[(0.0, 1975.0, 0.07), (0.07, 2637.0, 0.12)],
        }
    }

    /// 16 bits, one channel.
    pub(super) fn wav(self) -> Vec<u8> {
        let seconds = self
            .notes()
            .iter()
            .map(|&(start, _, fading)| start + TAIL * fading)
            .fold(0.0, f32::max);
        let count = (seconds * RATE as f32) as u32;
        let words =
            |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
        let format = words(&[16, 1 | 1 << 16, RATE, 2 * RATE, 2 | 16 << 16]);
        let mut bytes = [
            &b"RIFF"[..],
            &words(&[36 + 2 * count]),
            b"WAVEfmt ",
            &format,
            b"data",
            &words(&[2 * count]),
        ]
        .concat();
        let sample =
            |index: u32| (self.level(index as f32 / RATE as f32) * f32::from(i16::MAX)) as i16;
        bytes.extend((0..count).flat_map(|index| sample(index).to_le_bytes()));
        bytes
    }

    fn level(self, time: f32) -> f32 {
        let note = |&(start, frequency, fading): &(f32, f32, f32)| {
            let age = (time - start).max(0.0);
            let tones = OVERTONES.map(|(ratio, share)| {
                share * (TAU * frequency * ratio * age).sin() * (-age * ratio / fading).exp()
            });
            tones.iter().sum::<f32>() * (age / ATTACK_SECONDS).min(1.0)
        };
        LOUDNESS * self.notes().iter().map(note).sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cue_is_heard_never_clips_and_ends_in_silence() {
        for cue in [Cue::Turn, Cue::Pair, Cue::End, Cue::Move, Cue::Capture, Cue::Coin] {
            let wav = cue.wav();
            let levels: Vec<u16> = wav[44..]
                .as_chunks()
                .0
                .iter()
                .map(|&pair| i16::from_le_bytes(pair).unsigned_abs())
                .collect();
            assert_eq!(wav[40..44], (2 * levels.len() as u32).to_le_bytes());
            assert!(
                (4000..30_000).contains(levels.iter().max().unwrap())
                    && levels[levels.len() - 1] < 100,
                "{cue:?}"
            );
        }
    }
}
