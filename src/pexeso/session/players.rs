//! Who plays: a list of names, in which `@` or `*` in front marks a computer.

use crate::messages::Label;
use std::fmt::{self, Display};
use std::ops::Deref;
use std::str::FromStr;

errors! {
    pub enum BadPlayers {
        "players-count"(limit = Players::MAX_COUNT) => Count,
        "players-long-name"(limit = Players::MAX_NAME_LENGTH) => LongName,
    }
}

/// The two types of computer player. All players of one type share a memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    At,
    Star,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player(String);

impl Player {
    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn computer(&self) -> Option<Computer> {
        match self.0.chars().next() {
            Some('@') => Some(Computer::At),
            Some('*') => Some(Computer::Star),
            _ => None,
        }
    }
}

/// Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Vec<Player>);

impl Players {
    pub const MAX_COUNT: usize = 32;
    pub const MAX_NAME_LENGTH: usize = 40;

    pub fn company(&self) -> Company {
        let computers = self.iter().filter(|player| player.computer().is_some()).count();
        Company { people: self.len() - computers, computers }
    }

    /// Keeps as many of the names as it can. `company` must be one of the presets.
    pub fn seated_as(&self, company: Company) -> Self {
        let some = |is_computer: bool, count: usize, spare: &[String]| {
            let own: Vec<Player> = self
                .iter()
                .filter(|player| player.computer().is_some() == is_computer)
                .cloned()
                .collect();
            let spare = spare.iter().skip(own.len()).map(|name| Player(name.clone()));
            own.into_iter().chain(spare).take(count).collect::<Vec<_>>()
        };
        let people = some(false, company.people, &[tr!("pexeso-you"), tr!("pexeso-friend")]);
        Self([people, some(true, company.computers, &[tr!("pexeso-robot")])].concat())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company {
    people: usize,
    computers: usize,
}

impl Company {
    pub const PRESETS: [(Self, Label); 3] = [
        (Self { people: 1, computers: 1 }, Label("pexeso-against-computer")),
        (Self { people: 2, computers: 0 }, Label("pexeso-two-people")),
        (Self { people: 1, computers: 0 }, Label("pexeso-alone")),
    ];
}

impl Default for Players {
    fn default() -> Self {
        Self(vec![Player(tr!("pexeso-you")), Player(tr!("pexeso-robot"))])
    }
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

impl Display for Players {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.iter().map(Player::name).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Players {
    type Err = BadPlayers;

    fn from_str(text: &str) -> Result<Self, BadPlayers> {
        let names: Vec<&str> = text.split_whitespace().collect();
        if !(1..=Self::MAX_COUNT).contains(&names.len()) {
            Err(BadPlayers::Count)
        } else if names.iter().any(|name| name.chars().count() > Self::MAX_NAME_LENGTH) {
            Err(BadPlayers::LongName)
        } else {
            Ok(Self(names.into_iter().map(|name| Player(name.to_owned())).collect()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_character_tells_who_plays() {
        let players: Players = " Eva\t@Hal  *Bot a@b ".parse().unwrap();
        let kinds: Vec<_> = players.iter().map(Player::computer).collect();
        assert_eq!(kinds, [None, Some(Computer::At), Some(Computer::Star), None]);
        assert_eq!(players.to_string(), "Eva @Hal *Bot a@b");
    }

    #[test]
    fn a_preset_keeps_the_names_that_it_can() {
        let seated = |names: &str| {
            Company::PRESETS.map(|(company, _)| {
                names.parse::<Players>().unwrap().seated_as(company).to_string()
            })
        };
        assert_eq!(seated("*Bot Eva"), ["Eva *Bot", "Eva Friend", "Eva"]);
        assert_eq!(seated("@A @B"), ["You @A", "You Friend", "You"]);
    }

    #[test]
    fn the_limits_hold() {
        for text in [" ".to_owned(), "a ".repeat(33), "a".repeat(41)] {
            assert!(text.parse::<Players>().is_err(), "{text}");
        }
    }
}
