//! Each desk's game of Flip as a row of the library.

use super::rules::{Flip, Game, MAX_FLIPS, Rules, letters};
use super::session::{Desk, FlipSession};
use crate::files::{InputError, spreadsheet};
use crate::keep::Fields;
use crate::library::{
    self, Id, Kind, People, Player, Purpose, ResumeError, Saved, Snapshot, Stage, Summary, Who,
};
use crate::settings::SettingsTable;

/// Each is a guess and then a coin.
const WORDS: [&str; 4] = ["NN", "NY", "YN", "YY"];

/// The coins are kept with the guesses, since a later oracle might toss them otherwise.
fn fields(Desk { who, game, .. }: &Desk) -> Fields {
    let word = |flip: &Flip| WORDS[2 * usize::from(flip.guess) + usize::from(flip.coin)];
    Fields::default()
        .with("game-coin", game.rules().coin)
        .with("game-flips", game.rules().flips)
        .with("seed", game.seed())
        .with("game-player", &who.name)
        .with_list("moves", game.flips().iter().map(word))
}

fn summary(who: &Who, game: &Game) -> Summary {
    let Rules { coin, flips } = game.rules();
    Summary {
        stage: if game.is_over() { Stage::Finished } else { Stage::Unfinished },
        players: vec![Player { seat: 0, name: who.name.clone(), who: Some(who.clone()) }],
        title: coin.to_string(),
        result: if game.is_over() { format!("{}/{flips}", game.score()) } else { String::new() },
        moves: game.flips().len(),
        notes: String::new(),
    }
}

/// For a player of whom the `earlier` guesses are remembered.
pub(super) fn read_game(fields: &Fields, earlier: &[bool]) -> Result<Game, InputError> {
    let rules = Rules {
        coin: fields.get("game-coin")?,
        flips: fields.number("game-flips", 1..=MAX_FLIPS)?,
    };
    let mut game = Game::new(rules, fields.get("seed")?, earlier);
    fields.each("moves", |word| {
        let index = WORDS.iter().position(|known| known.eq_ignore_ascii_case(word))?;
        game.repeat(Flip { guess: index >= 2, coin: index % 2 == 1 }).map(drop)
    })?;
    Ok(game)
}

fn named_in(fields: &Fields) -> Who {
    Who::named(fields.text("game-player").unwrap_or_default())
}

fn player_of(stored: &library::Game) -> Who {
    let listed = stored.summary.players.first().and_then(|player| player.who.clone());
    listed.unwrap_or_else(|| named_in(&stored.fields))
}

/// A spreadsheet with a row for each flip.
pub(super) fn table(kept: &Fields, letter: fn(bool) -> String) -> Result<Vec<u8>, InputError> {
    let name = named_in(kept).name;
    let mut rows = vec![["name", "flip", "guess", "coin", "result"].map(String::from).to_vec()];
    for (flip, number) in read_game(kept, &[])?.flips().iter().zip(1usize..) {
        let result = if flip.is_hit() { "hit" } else { "miss" };
        rows.push(vec![
            name.clone(),
            number.to_string(),
            letter(flip.guess),
            letter(flip.coin),
            result.to_owned(),
        ]);
    }
    Ok(spreadsheet::write(rows))
}

impl Saved for FlipSession {
    type Preferences = ();
    const KIND: Kind = Kind::Flip;
    const EXPORT_ENDINGS: &[&str] = &[".csv"];
    const HAS_GAME_AT_EACH_SEAT: bool = true;

    fn settings(&self, (): ()) -> Fields {
        self.game().rules().fields()
    }

    fn games(&self, (): ()) -> Vec<Snapshot> {
        let mut games = Vec::new();
        for (seat, desk) in self.desks.iter().enumerate() {
            if !desk.game.flips().is_empty() {
                let summary = summary(&desk.who, &desk.game);
                let game = library::Game { fields: fields(desk), summary };
                games.push(Snapshot { seat: Some(seat), ..Snapshot::new(desk.key, game) });
            }
        }
        games
    }

    fn resume(
        &mut self,
        stored: &library::Game,
        _: Purpose,
        (): &mut (),
    ) -> Result<Id, ResumeError> {
        let who = player_of(stored);
        let earlier = self.remembered_by(stored.fields.get("game-coin")?, &who);
        let game = read_game(&stored.fields, &earlier)?;
        Ok(self.take_up(0, who, game))
    }

    fn resume_at_new_seat(&mut self, stored: &library::Game) -> Option<(usize, Id)> {
        let seat = self.free_desk()?;
        let game = read_game(&stored.fields, &[]).ok()?;
        Some((seat, self.take_up(seat, player_of(stored), game)))
    }

    fn follow_people(&mut self, people: &People) {
        for desk in &mut self.desks {
            desk.who = people.update(&desk.who);
        }
    }

    fn summarise(kept: &Fields) -> Result<Summary, ResumeError> {
        Ok(summary(&named_in(kept), &read_game(kept, &[])?))
    }

    fn export(kept: &Fields) -> Result<Vec<u8>, InputError> {
        table(kept, |side| letters([side]))
    }

    fn rename(kept: &mut Fields, _: usize, name: &str) -> String {
        kept.set("game-player", name.to_owned());
        name.to_owned()
    }
}
