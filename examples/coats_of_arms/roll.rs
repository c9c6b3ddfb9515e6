//! The roll of arms. No shape is used twice, so that no two cards differ by colour alone.

use crate::arms::{Arms, Bearing, Field};
use crate::palette::Tincture::{self, Argent, Azure, Gules, Or, Purpure, Sable, Vert};
use crate::pattern::{self, Pattern};

pub const ROLL: [Arms; 64] = [
    divided(pattern::PER_BEND, Or, Vert),
    divided(pattern::PER_SALTIRE, Argent, Purpure),
    divided(pattern::PER_FESS_EMBATTLED, Argent, Gules),
    divided(pattern::PER_PALE_INDENTED, Or, Azure),
    divided(pattern::QUARTERLY, Argent, Sable),
    divided(pattern::GYRONNY, Or, Sable),
    divided(pattern::PALY, Argent, Vert),
    divided(pattern::BENDY, Or, Gules),
    divided(pattern::BARRY_WAVY, Argent, Azure),
    divided(pattern::CHEQUY, Gules, Argent),
    divided(pattern::LOZENGY, Or, Purpure),
    ordinary(Field::Ermine, pattern::CHIEF, Gules),
    ordinary(Field::Vair, pattern::FESS, Gules),
    ordinary(Field::Plain(Or), pattern::FESS_DANCETTY, Sable),
    ordinary(Field::Plain(Vert), pattern::BEND_WAVY, Argent),
    ordinary(Field::Plain(Argent), pattern::CROSS, Gules),
    ordinary(Field::Plain(Azure), pattern::SALTIRE, Argent),
    ordinary(Field::Plain(Or), pattern::THREE_CHEVRONELS, Gules),
    ordinary(Field::Plain(Purpure), pattern::PALL, Or),
    ordinary(Field::Plain(Argent), pattern::PILE, Azure),
    charged(Azure, "a lion rampant", Or),
    charged(Or, "an eagle displayed", Sable),
    charged(Gules, "a tower", Argent),
    charged(Azure, "a fleur-de-lis", Or),
    charged(Gules, "a key", Or),
    charged(Argent, "an anchor", Azure),
    charged(Purpure, "a crown", Or),
    charged(Azure, "a fish naiant", Argent),
    charged(Argent, "a tree eradicated", Vert),
    charged(Gules, "a sun in splendour", Or),
    charged(Sable, "a crescent", Argent),
    charged(Argent, "a rose", Gules),
    charged(Gules, "two swords in saltire", Argent),
    charged(Azure, "a ship", Argent),
    charged(Vert, "a horseshoe", Argent),
    charged(Sable, "a bell", Or),
    charged(Purpure, "a unicorn's head couped", Argent),
    charged(Gules, "a swan", Argent),
    charged(Vert, "a stag's head caboshed", Or),
    charged(Or, "a bull's head caboshed", Gules),
    charged(Sable, "an owl", Argent),
    charged(Or, "a cockerel", Azure),
    charged(Argent, "a dragon segreant", Gules),
    charged(Or, "a serpent glissant palewise", Vert),
    charged(Vert, "a coney sejant", Argent),
    charged(Azure, "a bee", Or),
    charged(Argent, "a butterfly", Purpure),
    charged(Vert, "a harp", Or),
    charged(Purpure, "an escallop", Argent),
    charged(Sable, "a wheel", Or),
    charged(Gules, "a chalice", Or),
    charged(Vert, "a battle-axe", Argent),
    charged(Or, "a bugle horn stringed", Sable),
    charged(Argent, "a bunch of grapes", Purpure),
    charged(Or, "a trefoil slipped", Vert),
    charged(Gules, "a hand", Argent),
    charged(Azure, "an open book", Argent),
    charged(Sable, "a Maltese cross", Argent),
    charged(Vert, "three arrows", Or),
    charged(Or, "three hearts", Gules),
    charged(Azure, "three mullets", Or),
    charged(Argent, "six annulets", Sable),
    Arms {
        field: Field::Divided(pattern::PER_PALE, Gules, Azure),
        bearing: Some(Bearing::Charge("an acorn", Or)),
    },
    charged(Sable, "a chevron between three billets", Or),
];

const fn divided(pattern: Pattern, first: Tincture, second: Tincture) -> Arms {
    Arms { field: Field::Divided(pattern, first, second), bearing: None }
}

const fn ordinary(field: Field, pattern: Pattern, tincture: Tincture) -> Arms {
    Arms { field, bearing: Some(Bearing::Ordinary(pattern, tincture)) }
}

const fn charged(field: Tincture, words: &'static str, tincture: Tincture) -> Arms {
    Arms { field: Field::Plain(field), bearing: Some(Bearing::Charge(words, tincture)) }
}
