//! What the computer says about its own moves, and as a kibitzer about people's.

use super::choice::Reason;
use super::memory::{Memory, Recall};
use crate::pexeso::rules::game::{Card, Move};

choices! {
    /// Each level also says what those before it say.
    pub enum Talk: "pexeso-talk" {
        Silent = "0" | "silent",
        Names = "1" | "names",
        Comment = "2" | "comment",
        Kibitz = "3" | "kibitz",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    // Before a card is turned.
    KnowsBoth,
    GuessesBoth,
    KnowsSecond,
    GuessesSecond,
    DoesNotKnowSecond,
    SecondWasShown,
    ChoosesRandomly,
    Waits,
    // The kibitzer's, on a person's second card.
    KnewIt,
    GuessedIt,
    ForgotIt,
    NewCard,
    // A computer's, on how its move went.
    Lucky,
    Unlucky,
    Missed,
}

impl Remark {
    fn explaining(reason: Reason) -> Self {
        match reason {
            Reason::KnowsBoth => Self::KnowsBoth,
            Reason::GuessesBoth => Self::GuessesBoth,
            Reason::KnowsSecond => Self::KnowsSecond,
            Reason::GuessesSecond => Self::GuessesSecond,
            Reason::Random => Self::ChoosesRandomly,
            Reason::Spite => Self::DoesNotKnowSecond,
            Reason::Waits => Self::Waits,
        }
    }

    /// Whether it would be idle to say the `next` after it.
    fn implies(self, next: Self) -> bool {
        match (self, next) {
            (Self::KnowsBoth, Self::KnowsSecond) | (Self::GuessesBoth, Self::GuessesSecond) => true,
            _ => self == next,
        }
    }
}

/// The latest move: its cards, and the remarks on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    /// The computer player who speaks, or else the kibitzer.
    pub speaker: Option<usize>,
    pub cards: Vec<Card>,
    pub remarks: Vec<Remark>,
}

impl Commentary {
    /// `reason` is a computer's own; without one the kibitzer speaks. `memory` is the speaker's.
    pub fn on_first(player: usize, card: Card, reason: Option<Reason>, memory: &Memory) -> Self {
        let cards = vec![card];
        if let Some(reason) = reason {
            return Self {
                speaker: Some(player),
                cards,
                remarks: vec![Remark::explaining(reason)],
            };
        }
        let remark = match memory.mate(card) {
            Some((_, Recall::Exact)) => Remark::KnowsSecond,
            Some((_, Recall::Approximate)) => Remark::GuessesSecond,
            Some((_, Recall::Forgotten)) => Remark::SecondWasShown,
            Some((_, Recall::NeverShown)) | None => Remark::DoesNotKnowSecond,
        };
        Self { speaker: None, cards, remarks: vec![remark] }
    }

    /// As `on_first`. `memory` must not have seen the move yet.
    pub fn on_second(&mut self, played: Move, reason: Option<Reason>, memory: &Memory) {
        self.cards.push(played.second);
        let Some(reason) = reason else {
            self.remarks.push(match memory.recall(played.second.place) {
                Recall::Exact => Remark::KnewIt,
                Recall::Approximate => Remark::GuessedIt,
                Recall::Forgotten => Remark::ForgotIt,
                Recall::NeverShown => Remark::NewCard,
            });
            return;
        };
        let explanation = Remark::explaining(reason);
        if !self.remarks[0].implies(explanation) {
            self.remarks.push(explanation);
        }
        let gave_away_a_pair =
            matches!(memory.mate(played.second), Some((_, Recall::Exact | Recall::Approximate)));
        match (played.is_hit(), reason) {
            (true, Reason::KnowsSecond) | (false, Reason::Waits) => {}
            (true, _) => self.remarks.push(Remark::Lucky),
            (false, _) if gave_away_a_pair => self.remarks.push(Remark::Unlucky),
            (false, _) => self.remarks.push(Remark::Missed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pexeso::computer::memory::Capacity;
    use crate::pexeso::computer::memory::tests::showing;
    use crate::pexeso::view::words;

    /// Places 0 and 1 are forgotten, 2 and 3 approximate, 4 and 5 exact. Each shows its own number.
    fn remarks(played: Move, reasons: Option<[Reason; 2]>) -> String {
        let mut memory = Memory::new(Capacity::new(1, 2));
        for place in [0, 2, 4] {
            memory.see(showing((place, place), (place + 1, place + 1)));
        }
        let mut commentary =
            Commentary::on_first(0, played.first, reasons.map(|both| both[0]), &memory);
        commentary.on_second(played, reasons.map(|both| both[1]), &memory);
        Vec::from_iter(commentary.remarks.into_iter().map(words::remark)).join(". ")
    }

    #[test]
    fn the_kibitzer_tells_what_it_recalled() {
        for (face, second, words) in [
            (4, 4, "I know second card. I have known this"),
            (2, 3, "I guess second card. I have guessed this"),
            (0, 0, "It was shown before. I have not known this"),
            (7, 8, "I don't know second card. This is a new card"),
        ] {
            assert_eq!(remarks(showing((9, face), (second, second)), None), words);
        }
    }

    #[test]
    fn a_computer_tells_why_it_chose_and_how_it_went() {
        use Reason::*;
        for (reasons, faces, words) in [
            ([KnowsBoth, KnowsSecond], [7, 7], "I know both cards"),
            ([GuessesBoth, GuessesSecond], [7, 7], "I guess both cards. I am lucky"),
            ([Random, KnowsSecond], [7, 7], "I choose randomly. I know second card"),
            (
                [Random, GuessesSecond],
                [2, 8],
                "I choose randomly. I guess second card. I was not successful",
            ),
            ([Random, Random], [7, 4], "I choose randomly. Just my luck"),
            ([Random, Random], [7, 0], "I choose randomly. I was not successful"),
            (
                [Random, Spite],
                [7, 8],
                "I choose randomly. I don't know second card. I was not successful",
            ),
        ] {
            assert_eq!(remarks(showing((10, faces[0]), (11, faces[1])), Some(reasons)), words);
        }
    }
}
