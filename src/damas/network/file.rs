//! The file of a network's weights.

use super::inputs::Shape;
use super::parameters::Parameters;

#[derive(Debug, thiserror::Error)]
#[error("these are not the weights of this network")]
pub struct NotWeights;

fn signature(shape: Shape) -> &'static [u8] {
    match shape {
        Shape::Small => b"damas network 2\n",
        Shape::Large => b"damas network 2, 10x10\n",
    }
}

impl Parameters<i16> {
    /// Weights for another board than `shape` are refused.
    pub fn from_bytes(bytes: &[u8], shape: Shape) -> Result<Self, NotWeights> {
        let mut weights = Self::zero(shape);
        let count: usize = weights.slices().map(|slice| slice.len()).sum();
        let numbers = bytes.strip_prefix(signature(shape)).ok_or(NotWeights)?;
        if numbers.len() != 2 * count {
            return Err(NotWeights);
        }
        for (weight, &pair) in weights.slices().flatten().zip(numbers.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        Ok(weights)
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let signature = signature(self.shape);
        let numbers = self.slices().flatten().flat_map(|weight| weight.to_le_bytes());
        signature.iter().copied().chain(numbers).collect()
    }
}
