//! A badge recognises a guest who comes back. It is kept with the game, so it holds no name.

use std::fmt::{self, Display};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    /// As the socket gives it, so that nobody can claim another user's seat.
    account: u32,
    name_checksum: u32,
    display_checksum: u32,
}

/// A guest as it has introduced itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    /// Otherwise the name is that of an account, which a whole class may share.
    pub is_name_chosen: bool,
    pub badge: Badge,
}

fn checksum(text: &str) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(text.as_bytes());
    sum.sum()
}

impl Identity {
    pub fn new(account: u32, name: &str, is_name_chosen: bool, display: &str) -> Self {
        let key = crate::library::name_key(name);
        let badge =
            Badge { account, name_checksum: checksum(&key), display_checksum: checksum(display) };
        Self { name: name.to_owned(), is_name_chosen, badge }
    }

    /// For a display that the host has opened itself.
    pub fn of_display(display: &str) -> Self {
        Self::new(u32::MAX, display, true, display)
    }
}

impl Badge {
    /// Whether it may be the same person's, on whatever display.
    pub fn is_like(self, other: Self) -> bool {
        self.account == other.account && self.name_checksum == other.name_checksum
    }

    /// How the text of every like badge begins.
    pub fn start_of_like(self) -> String {
        format!("{}-{}-", self.account, self.name_checksum)
    }
}

impl Display for Badge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.start_of_like(), self.display_checksum)
    }
}

impl FromStr for Badge {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers: Vec<u32> = text.split('-').map_while(|word| word.parse().ok()).collect();
        match numbers[..] {
            [account, name_checksum, display_checksum] => {
                Ok(Self { account, name_checksum, display_checksum })
            }
            _ => Err(()),
        }
    }
}
