//! What a coat of arms is made of, and its blazon.

use crate::palette::Tincture;
use crate::pattern::Pattern;

#[derive(Clone, Copy)]
pub enum Field {
    Plain(Tincture),
    /// The pattern covers the parts in the first tincture.
    Divided(Pattern, Tincture, Tincture),
    Ermine,
    Vair,
}

#[derive(Clone, Copy)]
pub enum Bearing {
    Ordinary(Pattern, Tincture),
    /// The words are those of the blazon, and also find the drawing in `charges.svg`.
    Charge(&'static str, Tincture),
}

#[derive(Clone, Copy)]
pub struct Arms {
    pub field: Field,
    pub bearing: Option<Bearing>,
}

impl Arms {
    pub fn blazon(self) -> String {
        let mut blazon: String = match self.field {
            Field::Plain(tincture) => tincture.name().to_owned(),
            Field::Divided(pattern, first, second) => {
                format!("{} {} and {}", pattern.words, first.name(), second.name())
            }
            Field::Ermine => "ermine".to_owned(),
            Field::Vair => "vair".to_owned(),
        };
        if let Some(
            Bearing::Ordinary(Pattern { words, .. }, tincture) | Bearing::Charge(words, tincture),
        ) = self.bearing
        {
            blazon += &format!(", {words} {}", tincture.name());
        }
        blazon[..1].to_uppercase() + &blazon[1..]
    }

    /// No metal lies on metal and no colour on colour. Furs and mixed fields take either.
    pub fn obeys_rule_of_tincture(self) -> bool {
        let Some(Bearing::Ordinary(_, top) | Bearing::Charge(_, top)) = self.bearing else {
            return true;
        };
        let contrasts = |under: Tincture| under.is_metal() != top.is_metal();
        match self.field {
            Field::Plain(tincture) => contrasts(tincture),
            Field::Divided(_, first, second) => contrasts(first) || contrasts(second),
            Field::Ermine | Field::Vair => true,
        }
    }
}
