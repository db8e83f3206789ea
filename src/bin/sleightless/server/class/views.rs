//! What each screen is told. A phone's view is built up field by field, from nothing: it never
//! holds the hidden card, the seed, or anything of another pupil's share.

use std::time::Instant;

use itertools::Itertools;
use serde_json::{Value, json};

use super::hall::{room_gone, seat_gone};
use super::room::{Pupil, Room};
use super::round::{Round, Share, Stage};
use super::settings::{COUNTDOWN, Game};
use crate::server::refusal::Refusal;

#[derive(Clone, Copy)]
pub enum Viewer {
    Teacher,
    Pupil(usize),
}

pub fn view(room: &Room, viewer: Viewer) -> Result<Value, Refusal> {
    match viewer {
        Viewer::Teacher if room.closed => Err(room_gone()),
        Viewer::Teacher => Ok(board(room)),
        Viewer::Pupil(number) => {
            let pupil = room.pupil(number).filter(|_| !room.closed);
            pupil.map(|pupil| phone(room, pupil)).ok_or_else(seat_gone)
        }
    }
}

/// A view with what changes even when it does not: its place in the order, and the round's age.
pub fn stamped(room: &Room, view: Value, now: Instant) -> Value {
    let elapsed = room.round().map(|round| (now - round.started).as_millis() as u64);
    json!({ "version": *room.version.borrow(), "elapsed_ms": elapsed, "view": view })
}

/// What everyone may know of a round.
fn outline(round: &Round) -> Value {
    json!({
        "number": round.number,
        "game": round.settings.game,
        "scheme": round.settings.scheme,
        "stage": round.stage,
        "example": round.example,
        "dealing_ms": round.settings.dealing_time().as_millis() as u64,
        "recounts": round.recounts,
        "right": round.right,
    })
}

/// What its holder may know of a share.
fn holding(round: &Round, place: usize, share: &Share) -> Value {
    let cards =
        share.cards.iter().map(|step| json!({ "card": step.card, "worth": step.adds.labels }));
    json!({
        "share": place,
        "cards": cards.collect_vec(),
        "answer": share.said(),
        "ms": share.answer.as_ref().map(|answer| answer.took.as_millis() as u64),
        "before_recount": share.before_recount,
        "right": share.is_right().filter(|_| round.stage == Stage::Turned),
    })
}

fn phone(room: &Room, pupil: &Pupil) -> Value {
    let round = room.round().map(|round| {
        let own = round.shares.iter().enumerate().filter(|(_, share)| share.holder == pupil.number);
        let mut view = outline(round);
        view["shares"] = own.map(|(place, share)| holding(round, place, share)).collect();
        view["waiting"] = round.shares.iter().filter(|share| share.answer.is_none()).count().into();
        view
    });
    json!({ "code": room.code, "name": pupil.name, "round": round })
}

fn board(room: &Room) -> Value {
    let races =
        || room.rounds.iter().filter(|round| round.race.is_some() && round.stage == Stage::Turned);
    let pupil = |pupil: &Pupil| {
        let won = |share: &&Share| share.holder == pupil.number && share.is_right() == Some(true);
        json!({
            "number": pupil.number,
            "name": pupil.name,
            "phone": pupil.token.is_some(),
            "away": pupil.is_away(),
            "races_right": races().flat_map(|round| &round.shares).filter(won).count(),
        })
    };
    json!({
        "code": room.code,
        "settings": room.settings,
        "locked": room.locked,
        "pupils": room.pupils.iter().map(pupil).collect_vec(),
        "rounds": room.rounds.len(),
        "races": races().count(),
        "round": room.round().map(projected),
    })
}

fn projected(round: &Round) -> Value {
    let share = |(place, share): (usize, &Share)| {
        let mut view = holding(round, place, share);
        view["holder"] = share.holder.into();
        view
    };
    let turned = round.stage == Stage::Turned;
    let mut view = outline(round);
    view["shares"] = round.shares.iter().enumerate().map(share).collect();
    view["decks"] = round.settings.decks_used().into();
    view["hidden"] = json!(round.hidden.filter(|_| turned));
    if round.settings.game != Game::Race {
        view["sum"] = json!(round.sum);
    }
    if let Some(race) = &round.race {
        view["race"] = json!({
            "countdown_ms": COUNTDOWN.as_millis() as u64,
            "pace_ms": round.settings.pace_ms,
            "counted": race.counted,
            "start": race.count.start,
            "whole": race.count.whole,
            "cards": race.count.steps.iter().map(|step| step.card).collect_vec(),
            "working": race.marking.as_ref().filter(|_| turned).map(|marking| &marking.working),
        });
    }
    view
}
