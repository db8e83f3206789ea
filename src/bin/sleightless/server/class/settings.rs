//! What the teacher chooses for a round.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sleightless::api::{self, Error};

const MOST_DECKS: usize = 8;
const MOST_SCHEME_BYTES: usize = 500;
const PACES_MS: std::ops::RangeInclusive<u32> = 200..=10_000;
/// The time for eyes to reach the projector before a race's first card.
pub const COUNTDOWN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    /// The team game, with each share shown on a screen.
    Screen,
    /// The team game with real cards, of which the server knows only the totals.
    Real,
    Race,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub game: Game,
    pub scheme: String,
    /// For the team game. A race has one deck.
    pub decks: usize,
    /// How long a race shows each card.
    pub pace_ms: u32,
    /// How many cards a race deals. Those before them are counted already.
    pub cards: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { game: Game::Screen, scheme: "klein".into(), decks: 1, pace_ms: 3000, cards: 51 }
    }
}

/// One of the library's requests, with this scheme and these decks.
macro_rules! ask {
    ($settings:ident, $command:ident($request:ident { $($field:ident: $value:expr),* })) => {{
        let mut request = api::$request::default();
        request.scheme = $settings.scheme.clone();
        request.decks = $settings.decks_used();
        $(request.$field = $value;)*
        api::$command(&request)
    }};
}

impl Settings {
    pub fn checked(self) -> Result<Self, Error> {
        let (least, most) = PACES_MS.into_inner();
        let trouble = if !(1..=MOST_DECKS).contains(&self.decks) {
            format!("a class uses from 1 to {MOST_DECKS} decks, not {}", self.decks)
        } else if !PACES_MS.contains(&self.pace_ms) {
            format!("a race shows each card for {least} to {most} ms, not {}", self.pace_ms)
        } else if self.scheme.len() > MOST_SCHEME_BYTES {
            format!("a class's scheme is at most {MOST_SCHEME_BYTES} letters long")
        } else {
            return self.drill(0, None).map(|_| self);
        };
        Err(Error::input(trouble))
    }

    pub fn decks_used(&self) -> usize {
        if self.game == Game::Race { 1 } else { self.decks }
    }

    /// How long after a round's start its answers are taken.
    pub fn dealing_time(&self) -> Duration {
        match self.game {
            Game::Race => {
                COUNTDOWN + Duration::from_millis(self.pace_ms.into()) * self.cards as u32
            }
            Game::Screen | Game::Real => Duration::ZERO,
        }
    }

    pub fn team(&self, seed: u64, players: usize) -> Result<api::TallyTeam, Error> {
        ask!(self, tally_team(TallyTeamRequest { seed: seed, players: players }))
    }

    pub fn count(&self, cards: String) -> Result<api::TallyCount, Error> {
        ask!(self, tally_count(TallyCardsRequest { cards: cards }))
    }

    pub fn read(&self, total: &str) -> Result<api::TallyTotal, Error> {
        ask!(self, tally_read(TallyReadRequest { total: total.into() }))
    }

    pub fn combine(&self, totals: Vec<String>, seed: u64) -> Result<api::TallyCombine, Error> {
        let seed = (self.game == Game::Screen).then_some(seed);
        ask!(self, tally_combine(TallyCombineRequest { totals: totals, seed: seed }))
    }

    pub fn drill(&self, seed: u64, answer: Option<String>) -> Result<api::TallyDrill, Error> {
        let cards = Some(self.cards);
        ask!(self, tally_drill(TallyDrillRequest { seed: seed, cards: cards, answer: answer }))
    }
}
