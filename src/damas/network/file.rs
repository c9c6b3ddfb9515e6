//! The file of a network's weights.

use super::format_1;
use super::parameters::Parameters;

const SIGNATURE: &[u8] = b"damas network 2\n";

#[derive(Debug, thiserror::Error)]
#[error("these are not the weights of this network")]
pub struct NotWeights;

impl Parameters<i16> {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotWeights> {
        if let Some(weights) = format_1::read(bytes) {
            return Ok(weights);
        }
        let mut weights = Self::zero();
        let count: usize = weights.slices().map(|slice| slice.len()).sum();
        let numbers = (bytes.strip_prefix(SIGNATURE))
            .filter(|numbers| numbers.len() == 2 * count)
            .ok_or(NotWeights)?;
        for (weight, &pair) in weights.slices().flatten().zip(numbers.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        Ok(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let numbers = self.slices().flatten().flat_map(|weight| weight.to_le_bytes());
        SIGNATURE.iter().copied().chain(numbers).collect()
    }
}
