//! The messages between a host and a guest. Each is its length in four bytes, and then postcard.

use crate::gfx::{Color, Point, Rect, Size};
use crate::ui::{ColorChoices, Event, Pane, Request};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::io::{self, Read, Write};

/// Any change to these messages, or to a type in them, needs another. `Greeting` and `Answer` must stay.
pub const VERSION: u32 = 4;
/// Of a guest's message, and of a host's.
pub const GUESTS_MOST_BYTES: u32 = 512;
pub const HOSTS_MOST_BYTES: u32 = 256 << 20;
/// A larger window is left empty beyond this.
pub const LARGEST: Size = Size::new(5120, 2880);

/// The first message of a guest that joins.
#[derive(Debug, Serialize, Deserialize)]
pub struct Greeting {
    pub version: u32,
    pub code: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The code is right. The guest says hello, and waits to be let in.
    RightCode,
    OtherVersion,
    WrongCode,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    /// Otherwise the name is the account's.
    pub is_name_chosen: bool,
    pub display: String,
    pub language: String,
    pub is_remote: bool,
    pub look: crate::settings::Look,
    /// As `Theme::recipe` gives it.
    pub theme: (ColorChoices, f32, bool),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToHost {
    Hello(Hello),
    Resize(Pane, Size),
    Input(Pane, Event),
    /// The last update has been drawn. No other is sent before that.
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paint {
    Fill(Color),
    /// A picture's number, and where its corner lies.
    Sprite(u64, Point),
    /// A place among the pane's surfaces.
    Surface(usize, Point),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaneLook {
    /// The key of its title, its usual size and its least.
    pub spec: (String, Size, Size),
    pub question: u64,
    pub items: Vec<(Rect, Paint)>,
    /// The sprites that are worth sending ahead to the display.
    pub soon: Vec<u64>,
}

/// All but the pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub program: String,
    pub language: String,
    pub panes: [Option<PaneLook>; 2],
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Slot {
    /// Its number, and that of a sprite that it is much like.
    Sprite(u64, Option<u64>),
    Surface(Pane, usize),
}

/// Some rows of a picture, with four bytes to a pixel.
#[derive(Debug, Serialize, Deserialize)]
pub struct Rows {
    pub slot: Slot,
    pub size: Size,
    pub top: i32,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Update {
    pub look: Look,
    /// Whether the sprites that were sent before are no longer needed.
    pub starts_afresh: bool,
    pub rows: Vec<Rows>,
    pub requests: Vec<Request>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToGuest {
    Update(Box<Update>),
    /// The last message.
    Farewell(Parting),
}

/// Why a guest is no longer with its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    GuestQuit,
    HostQuit,
    /// By a signal, or by the loss of its display.
    HostStopped,
    SentAway,
    TurnedAway,
    Full,
    /// No farewell came.
    ConnectionLost,
}

impl Display for Parting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::GuestQuit => tr!("join-parted"),
            Self::HostQuit => tr!("join-ended"),
            Self::HostStopped => tr!("join-stopped"),
            Self::SentAway => tr!("join-sent-away"),
            Self::TurnedAway => tr!("join-turned-away"),
            Self::Full => tr!("join-full"),
            Self::ConnectionLost => tr!("join-lost"),
        })
    }
}

pub fn send(mut out: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut bytes = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
    let length = bytes.len() as u32 - 4;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    out.write_all(&bytes)
}

pub fn receive<T: DeserializeOwned>(mut source: impl Read, most_bytes: u32) -> io::Result<T> {
    let mut length = [0; 4];
    let mut bytes = Vec::new();
    source.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length);
    if length > most_bytes {
        return Err(io::ErrorKind::InvalidData.into());
    }
    source.take(length.into()).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(|_| io::ErrorKind::InvalidData.into())
}

impl ToHost {
    /// Whether its numbers are such as a display gives.
    pub fn is_sane(&self) -> bool {
        let is_near = |at: &Point| [at.x, at.y].into_iter().all(|line| i16::try_from(line).is_ok());
        match self {
            Self::Hello(Hello { theme: (_, scale, _), .. }) => (0.5..=8.0).contains(scale),
            Self::Resize(_, size) => {
                size.width > 0 && size.height > 0 && size.at_most(LARGEST) == *size
            }
            Self::Input(_, Event::Wheel(at, notches)) => is_near(at) && (-1..=1).contains(notches),
            Self::Input(
                _,
                Event::PointerMoved(at)
                | Event::Pressed(at)
                | Event::PressedAgain(at)
                | Event::Grabbed(at, _)
                | Event::Released(at),
            ) => is_near(at),
            Self::Input(..) | Self::Drawn => true,
        }
    }
}
