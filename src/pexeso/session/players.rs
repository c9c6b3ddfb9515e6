//! Who plays: a list of names, in which `@` or `*` in front marks a computer.

use crate::library::{PersonId, Who};
use crate::session::Occupant;
use std::fmt::{self, Display};
use std::ops::Index;
use std::str::FromStr;

errors! {
    pub enum BadPlayers {
        "players-count"(limit = Players::MAX_COUNT) => Count,
        "players-long-name"(limit = Players::MAX_NAME_LENGTH) => LongName,
        "players-no-name" => NoName,
    }
}

/// Names that we give. Logs and files have them as they are here, and windows translate them.
pub const YOU: &str = "You";
pub const ROBOT: &str = "@Computer";
const HOST: &str = "Host";
const GUEST: &str = "Guest";
pub const GIVEN_NAMES: [&str; 4] = [YOU, ROBOT, HOST, GUEST];

/// The two types of computer player. All players of one type share a memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    At,
    Star,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// One word, with underscores for its spaces.
    name: String,
    /// The person in the library, once that is known.
    pub id: Option<PersonId>,
}

impl Player {
    fn new(name: &str) -> Self {
        Self { name: name.to_owned(), id: None }
    }

    /// Somebody with no name that can stand at a seat is "You".
    pub fn of(who: &Who) -> Self {
        match Self::person_named(&who.name) {
            Some(player) => Self { id: who.id, ..player },
            None => Self::new(YOU),
        }
    }

    /// Nothing if the name, as it was typed, cannot stand at a seat.
    fn person_named(name: &str) -> Option<Self> {
        let mut players = Players::named([(name, false)].into_iter()).ok()?;
        players.0.pop()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Nothing for a computer.
    pub fn who(&self) -> Option<Who> {
        if self.computer().is_some() {
            return None;
        }
        if [YOU, HOST].iter().any(|given| given.eq_ignore_ascii_case(&self.name)) {
            return Some(Who::default());
        }
        Some(Who { id: self.id, ..Who::named(&self.name.replace('_', " ")) })
    }

    pub fn computer(&self) -> Option<Computer> {
        match self.name.chars().next() {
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

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, seat: usize) -> Option<&Player> {
        self.0.get(seat)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Player> {
        self.0.iter()
    }

    /// Nothing if all are computers.
    pub fn people(&self) -> Option<Self> {
        let mut people = self.0.clone();
        people.retain(|player| player.computer().is_none());
        if people.is_empty() { None } else { Some(Self(people)) }
    }

    /// With somebody else at one seat. A name that a person has there stays, but nobody can be "You"
    /// on two displays.
    pub fn with(&self, seat: usize, occupant: Occupant<'_>) -> Self {
        let mut players = self.0.clone();
        let is_computer = players[seat].computer().is_some();
        let is_unnamed = [YOU, GUEST].contains(&players[seat].name());
        match occupant {
            Occupant::Computer if !is_computer => players[seat] = Player::new(ROBOT),
            Occupant::Person(name) if is_computer || is_unnamed => {
                players[seat] = Player::person_named(name).unwrap_or(Player::new(GUEST));
            }
            _ => {}
        }
        for player in &mut players {
            if player.name == YOU {
                *player = Player::new(HOST);
            }
        }
        Self(players)
    }

    /// A seat that there is not is passed over.
    pub fn put(&mut self, seat: usize, player: Player) {
        if let Some(old) = self.0.get_mut(seat) {
            *old = player;
        }
    }

    /// Says which person sits at a seat.
    pub fn identify(&mut self, seat: usize, id: Option<PersonId>) {
        if let Some(player) = self.0.get_mut(seat) {
            player.id = id;
        }
    }

    /// From names as they are typed, each with whether it is a computer's.
    pub fn named<'a>(seats: impl Iterator<Item = (&'a str, bool)>) -> Result<Self, BadPlayers> {
        let mut names = Vec::new();
        for (typed, is_computer) in seats {
            let is_mark_or_space = |letter: char| letter.is_whitespace() || "@*".contains(letter);
            let words: Vec<&str> =
                typed.trim_start_matches(is_mark_or_space).split_whitespace().collect();
            if words.is_empty() {
                return Err(BadPlayers::NoName);
            }
            let mark = if !is_computer {
                ""
            } else if typed.starts_with('*') {
                "*"
            } else {
                "@"
            };
            names.push(format!("{mark}{}", words.join("_")));
        }
        names.join(" ").parse()
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(vec![Player::new(YOU), Player::new(ROBOT)])
    }
}

impl Index<usize> for Players {
    type Output = Player;

    fn index(&self, seat: usize) -> &Player {
        &self.0[seat]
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
            Ok(Self(names.into_iter().map(Player::new).collect()))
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
    fn typed_names_become_one_word_with_the_right_mark() {
        let named = |seats: &[(&str, bool)]| {
            Players::named(seats.iter().copied()).map(|players| players.to_string())
        };
        assert_eq!(
            named(&[(" Anna  K ", false), ("@Ben", false), ("Hal", true), ("*Bot", true)]).unwrap(),
            "Anna_K Ben @Hal *Bot"
        );
        assert_eq!(
            [named(&[("@ ", true)]), named(&[("Eva", false), ("@ @", false)])],
            [Err(BadPlayers::NoName), Err(BadPlayers::NoName)]
        );
    }

    #[test]
    fn the_limits_hold() {
        for text in [" ".to_owned(), "a ".repeat(33), "a".repeat(41)] {
            assert!(text.parse::<Players>().is_err(), "{text}");
        }
    }
}
