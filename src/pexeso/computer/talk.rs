//! What the computer says about its own moves, and as a kibitzer about people's.

use super::choice::Reason;
use super::memory::{Memory, Recall};
use crate::messages::Label;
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

const KNOW_BOTH: Label = Label("talk-know-both");
const GUESS_BOTH: Label = Label("talk-guess-both");
const KNOW_SECOND: Label = Label("talk-know-second");
const GUESS_SECOND: Label = Label("talk-guess-second");
const DO_NOT_KNOW_SECOND: Label = Label("talk-unknown-second");

/// The latest move in words: its cards, and the remarks on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    /// The computer player who speaks, or else the kibitzer.
    pub speaker: Option<usize>,
    pub cards: Vec<Card>,
    pub remarks: Vec<Label>,
}

impl Commentary {
    /// `reason` is a computer's own; without one the kibitzer speaks. `memory` is the speaker's.
    pub fn on_first(player: usize, card: Card, reason: Option<Reason>, memory: &Memory) -> Self {
        let kibitz = || match memory.mate(card).map_or(Recall::NeverShown, |(_, recall)| recall) {
            Recall::Exact => KNOW_SECOND,
            Recall::Approximate => GUESS_SECOND,
            Recall::Forgotten => Label("talk-shown-before"),
            Recall::NeverShown => DO_NOT_KNOW_SECOND,
        };
        Self {
            speaker: reason.map(|_| player),
            cards: vec![card],
            remarks: vec![reason.map_or_else(kibitz, explain)],
        }
    }

    /// As `on_first`. `memory` must not have seen the move yet.
    pub fn on_second(&mut self, played: Move, reason: Option<Reason>, memory: &Memory) {
        self.cards.push(played.second);
        let Some(reason) = reason else {
            return self.remarks.push(match memory.recall(played.second.place) {
                Recall::Exact => Label("talk-known"),
                Recall::Approximate => Label("talk-guessed"),
                Recall::Forgotten => Label("talk-forgotten"),
                Recall::NeverShown => Label("talk-new-card"),
            });
        };
        let said = (self.remarks[0], explain(reason));
        if said.0 != said.1
            && ![(KNOW_BOTH, KNOW_SECOND), (GUESS_BOTH, GUESS_SECOND)].contains(&said)
        {
            self.remarks.push(said.1);
        }
        let gave_away_a_pair =
            matches!(memory.mate(played.second), Some((_, Recall::Exact | Recall::Approximate)));
        match (played.is_hit(), reason) {
            (true, Reason::KnowsSecond) | (false, Reason::Waits) => {}
            (true, _) => self.remarks.push(Label("talk-lucky")),
            (false, _) if gave_away_a_pair => self.remarks.push(Label("talk-unlucky")),
            (false, _) => self.remarks.push(Label("talk-missed")),
        }
    }
}

fn explain(reason: Reason) -> Label {
    match reason {
        Reason::KnowsBoth => KNOW_BOTH,
        Reason::GuessesBoth => GUESS_BOTH,
        Reason::KnowsSecond => KNOW_SECOND,
        Reason::GuessesSecond => GUESS_SECOND,
        Reason::Random => Label("talk-random"),
        Reason::Spite => DO_NOT_KNOW_SECOND,
        Reason::Waits => Label("talk-waiting"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pexeso::computer::memory::Capacity;
    use crate::pexeso::computer::memory::tests::showing;

    /// Places 0 and 1 are forgotten, 2 and 3 approximate, 4 and 5 exact. Each shows its own number.
    fn remarks(played: Move, reasons: Option<[Reason; 2]>) -> String {
        let mut memory = Memory::new(Capacity::new(1, 2));
        for place in [0, 2, 4] {
            memory.see(showing((place, place), (place + 1, place + 1)));
        }
        let mut commentary =
            Commentary::on_first(0, played.first, reasons.map(|both| both[0]), &memory);
        commentary.on_second(played, reasons.map(|both| both[1]), &memory);
        Vec::from_iter(commentary.remarks.iter().map(Label::to_string)).join(". ")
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
