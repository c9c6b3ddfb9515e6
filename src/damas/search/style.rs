//! How a master judges positions, and how boldly it prunes.

use super::selectivity::Selectivity;
use crate::damas::network::{self, Weights};
use crate::damas::rules::Rules;
use std::sync::Arc;

#[derive(Clone)]
pub struct Style {
    pub rules: Rules,
    /// Without them, it has the hand-written evaluation.
    pub weights: Option<Arc<Weights>>,
    pub selectivity: Selectivity,
}

impl Style {
    pub fn built_in(rules: Rules) -> Self {
        Self { rules, weights: Some(network::built_in(rules)), selectivity: Selectivity::of(rules) }
    }
}
