//! The file of a network's weights.
//!
//! Version 2 has plain little-endian numbers. Version 3 is half as large: it folds each number so
//! that small ones of either sign have small codes, and deflates all low bytes and then all high ones.

use super::inputs::Shape;
use super::parameters::Parameters;
use flate2::bufread::ZlibDecoder;
use std::io::Read;

#[derive(Debug, thiserror::Error)]
#[error("these are not the weights of this network")]
pub struct NotWeights;

fn first_line(version: u32, shape: Shape) -> String {
    match shape {
        Shape::Small => format!("damas network {version}\n"),
        Shape::Large => format!("damas network {version}, 10x10\n"),
    }
}

impl Parameters<i16> {
    /// Weights for another board than `shape` are refused.
    pub fn from_bytes(bytes: &[u8], shape: Shape) -> Result<Self, NotWeights> {
        let mut weights = Self::zero(shape);
        if let Some(packed) = bytes.strip_prefix(first_line(3, shape).as_bytes()) {
            weights.read_packed(packed)?;
        } else if let Some(plain) = bytes.strip_prefix(first_line(2, shape).as_bytes()) {
            weights.read_plain(plain)?;
        } else {
            return Err(NotWeights);
        }
        Ok(weights)
    }

    fn read_packed(&mut self, packed: &[u8]) -> Result<(), NotWeights> {
        let count = self.count();
        let mut decoder = ZlibDecoder::new(packed);
        let mut bytes = Vec::with_capacity(2 * count + 1);
        // One byte more shows that there are too many.
        let mut limited = decoder.by_ref().take(2 * count as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(|_| NotWeights)?;
        if bytes.len() != 2 * count || !decoder.into_inner().is_empty() {
            return Err(NotWeights);
        }
        let (low_bytes, high_bytes) = bytes.split_at(count);
        let codes = low_bytes.iter().zip(high_bytes);
        for (weight, (&low, &high)) in self.slices().flatten().zip(codes) {
            *weight = unfold(u16::from_le_bytes([low, high]));
        }
        Ok(())
    }

    fn read_plain(&mut self, plain: &[u8]) -> Result<(), NotWeights> {
        if plain.len() != 2 * self.count() {
            return Err(NotWeights);
        }
        for (weight, &pair) in self.slices().flatten().zip(plain.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        Ok(())
    }

    fn count(&mut self) -> usize {
        self.slices().map(|slice| slice.len()).sum()
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut low_bytes = Vec::new();
        let mut high_bytes = Vec::new();
        for &mut weight in self.slices().flatten() {
            let [low, high] = fold(weight).to_le_bytes();
            low_bytes.push(low);
            high_bytes.push(high);
        }
        let mut file = first_line(3, self.shape).into_bytes();
        let bytes = [low_bytes, high_bytes].concat();
        let mut encoder = flate2::bufread::ZlibEncoder::new(&bytes[..], Default::default());
        encoder.read_to_end(&mut file).expect("reading from memory cannot fail");
        file
    }
}

/// The weights 0, -1, 1, -2 and 2 get the codes 0 to 4.
#[cfg(any(test, feature = "tools"))]
fn fold(weight: i16) -> u16 {
    ((weight << 1) ^ (weight >> 15)).cast_unsigned()
}

fn unfold(code: u16) -> i16 {
    (code >> 1).cast_signed() ^ -(code & 1).cast_signed()
}
