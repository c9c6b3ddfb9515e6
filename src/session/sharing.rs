//! What a session tells so that people on several displays can share it.

choices! {
    /// What the others are asked to agree to.
    pub enum ConsentTopic: "consent-topic" {
        NewGame = "new-game",
        Undo = "undo",
        Change = "change",
        Draw = "draw",
        Count = "count",
        Study = "study",
    }
}

/// Who may do an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// Whoever has a seat. The session still checks whose turn it is.
    Player,
    Host,
    /// Whoever has a seat, once the others agree.
    Agreed(ConsentTopic),
    /// The host, once the others agree.
    HostAgreed(ConsentTopic),
}

/// One of a game's seats.
#[derive(Clone, Debug)]
pub struct Place {
    pub is_computer: bool,
    /// Whether it can pass to another person or to the computer.
    pub can_pass: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Occupant<'a> {
    /// The name may be empty.
    Person(&'a str),
    Computer,
}
