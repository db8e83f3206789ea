//! What each screen is told. A phone's view has types of its own, with no place for the hidden
//! card, the seed, or anything of another pupil's share.

use std::time::Instant;

use axum::http::StatusCode;
use serde::Serialize;
use sleightless::api::{TallyCombine, TallyDrill, TallyTotal};
use sleightless::cards::Card;

use super::hall::{room_gone, seat_gone};
use super::room::{Pupil, Room};
use super::round::{Round, Share, Stage};
use super::settings::{COUNTDOWN, Game, Settings};
use crate::server::refusal::Refusal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Teacher,
    Pupil(usize),
}

/// The view as JSON text. Every screen's is made at every change, so no tree is built on the way.
pub fn view(room: &Room, viewer: Viewer) -> Result<String, Refusal> {
    let text = match viewer {
        Viewer::Teacher if room.closed => return Err(room_gone()),
        Viewer::Teacher => serde_json::to_string(&Board::of(room)),
        Viewer::Pupil(number) => {
            let pupil = room.pupil(number).filter(|_| !room.closed).ok_or_else(seat_gone)?;
            let round = room.round().map(|round| Told::of(round, |share| share.holder == number));
            serde_json::to_string(&Phone { code: &room.code, name: &pupil.name, round })
        }
    };
    text.map_err(|cause| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, cause.to_string()))
}

/// A view with what changes even when it does not: its place in the order, and the round's age.
pub fn stamped(room: &Room, view: &str, now: Instant) -> String {
    let elapsed = room.round().map_or(0, |round| (now - round.started).as_millis());
    format!(r#"{{"version":{},"elapsed_ms":{elapsed},"view":{view}}}"#, *room.version.borrow())
}

#[derive(Serialize)]
struct Phone<'a> {
    code: &'a str,
    name: &'a str,
    round: Option<Told<'a>>,
}

/// What everyone may know of a round, with some of its shares.
#[derive(Serialize)]
struct Told<'a> {
    number: usize,
    game: Game,
    scheme: &'a str,
    stage: Stage,
    example: &'a str,
    dealing_ms: u128,
    recounts: usize,
    right: Option<bool>,
    shares: Vec<Holding<'a>>,
}

/// What its holder may know of a share.
#[derive(Serialize)]
struct Holding<'a> {
    share: usize,
    holder: usize,
    cards: Vec<Dealt<'a>>,
    answer: Option<&'a str>,
    ms: Option<u128>,
    before_recount: Option<&'a str>,
    right: Option<bool>,
}

#[derive(Serialize)]
struct Dealt<'a> {
    card: Card,
    worth: &'a [String],
}

impl<'a> Told<'a> {
    fn of(round: &'a Round, may_see: impl Fn(&Share) -> bool) -> Self {
        let holding = |(place, share): (usize, &'a Share)| Holding {
            share: place,
            holder: share.holder,
            cards: share
                .cards
                .iter()
                .map(|step| Dealt { card: step.card, worth: &step.adds.labels })
                .collect(),
            answer: share.said(),
            ms: share.answer.as_ref().map(|answer| answer.took.as_millis()),
            before_recount: share.before_recount.as_deref(),
            right: share.is_right().filter(|_| round.stage == Stage::Turned),
        };
        let shares = round.shares.iter().enumerate().filter(|(_, share)| may_see(share));
        Self {
            number: round.number,
            game: round.settings.game,
            scheme: &round.settings.scheme,
            stage: round.stage,
            example: &round.example,
            dealing_ms: round.settings.dealing_time().as_millis(),
            recounts: round.recounts,
            right: round.right,
            shares: shares.map(holding).collect(),
        }
    }
}

#[derive(Serialize)]
struct Board<'a> {
    code: &'a str,
    settings: &'a Settings,
    locked: bool,
    pupils: Vec<Listed<'a>>,
    rounds: usize,
    races: usize,
    round: Option<Projected<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    number: usize,
    name: &'a str,
    phone: bool,
    away: bool,
    races_right: usize,
}

#[derive(Serialize)]
struct Projected<'a> {
    #[serde(flatten)]
    told: Told<'a>,
    decks: usize,
    hidden: Option<Card>,
    sum: Option<&'a TallyCombine>,
    race: Option<Race<'a>>,
}

#[derive(Serialize)]
struct Race<'a> {
    countdown_ms: u128,
    pace_ms: u32,
    counted: usize,
    start: &'a TallyTotal,
    whole: &'a TallyTotal,
    cards: Vec<Card>,
    working: Option<&'a String>,
}

impl<'a> Board<'a> {
    fn of(room: &'a Room) -> Self {
        let finished = |round: &&Round| round.race.is_some() && round.stage == Stage::Turned;
        let races = || room.rounds.iter().filter(finished);
        let listed = |pupil: &'a Pupil| {
            let won =
                |share: &&Share| share.holder == pupil.number && share.is_right() == Some(true);
            Listed {
                number: pupil.number,
                name: &pupil.name,
                phone: pupil.token.is_some(),
                away: pupil.is_away(),
                races_right: races().flat_map(|round| &round.shares).filter(won).count(),
            }
        };
        Self {
            code: &room.code,
            settings: &room.settings,
            locked: room.locked,
            pupils: room.pupils.iter().map(listed).collect(),
            rounds: room.rounds.len(),
            races: races().count(),
            round: room.round().map(Projected::of),
        }
    }
}

impl<'a> Projected<'a> {
    fn of(round: &'a Round) -> Self {
        let turned = round.stage == Stage::Turned;
        let race = |drill: &'a TallyDrill| Race {
            countdown_ms: COUNTDOWN.as_millis(),
            pace_ms: round.settings.pace_ms,
            counted: drill.counted,
            start: &drill.count.start,
            whole: &drill.count.whole,
            cards: drill.count.steps.iter().map(|step| step.card).collect(),
            working: drill.marking.as_ref().filter(|_| turned).map(|marking| &marking.working),
        };
        Self {
            told: Told::of(round, |_| true),
            decks: round.settings.decks_used(),
            hidden: round.hidden.filter(|_| turned),
            sum: round.sum.as_ref(),
            race: round.race.as_ref().map(race),
        }
    }
}
