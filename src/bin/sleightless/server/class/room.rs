//! A room: its pupils, its rounds, and what the teacher may order.

use std::time::{Duration, Instant};

use serde::Deserialize;
use tokio::sync::watch;

use super::round::Round;
use super::settings::Settings;
use super::{nickname, not_now, secrets};
use crate::server::allowance::{Allowance, Rate};
use crate::server::refusal::Refusal;

const MOST_PUPILS: usize = 100;
const MOST_ROUNDS: usize = 100;
/// How long a room outlives the teacher's last order.
const LIFETIME: Duration = Duration::from_secs(3 * 60 * 60);
const MESSAGES: Rate = Rate { burst: 20, every: Duration::from_millis(500) };

pub struct Pupil {
    /// Never used again in this room.
    pub number: usize,
    pub name: String,
    /// A pupil whom the teacher added has no phone, and so no token.
    pub token: Option<String>,
    /// The numbers of the streams that are open to this pupil's phone, oldest first.
    pub lines: Vec<u64>,
    /// Wakes those streams.
    pub bell: watch::Sender<u64>,
    messages: Allowance,
}

impl Pupil {
    pub fn is_away(&self) -> bool {
        self.token.is_some() && self.lines.is_empty()
    }
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    /// Chooses for the rounds to come.
    Choose {
        settings: Settings,
    },
    Lock {
        locked: bool,
    },
    /// Adds a pupil who has no phone.
    Add {
        name: String,
    },
    Remove {
        pupil: usize,
    },
    Deal,
    HandOn {
        share: usize,
        to: usize,
    },
    /// Answers on a pupil's behalf.
    Answer {
        share: usize,
        answer: String,
    },
    AddUp,
    Turn {
        #[serde(default)]
        matches: bool,
    },
    Recount,
    /// Leaves the round, for the screen on which pupils join.
    Rest,
    Close,
}

pub struct Room {
    pub code: String,
    pub token: String,
    pub settings: Settings,
    pub pupils: Vec<Pupil>,
    pub rounds: Vec<Round>,
    /// Whether new pupils are turned away.
    pub locked: bool,
    pub closed: bool,
    /// Counts the changes, and wakes the teacher's streams at each.
    pub version: watch::Sender<u64>,
    playing: bool,
    joined: usize,
    last_order: Instant,
}

impl Room {
    pub fn new(code: String, settings: Settings, now: Instant) -> Result<Self, Refusal> {
        Ok(Self {
            code,
            token: secrets::token()?,
            settings: settings.checked()?,
            pupils: Vec::new(),
            rounds: Vec::new(),
            locked: false,
            closed: false,
            version: watch::Sender::new(0),
            playing: false,
            joined: 0,
            last_order: now,
        })
    }

    fn announce(&self) {
        self.announce_to(|_| true);
    }

    /// Tells the teacher of a change, and the pupils whom it `concerns`.
    pub fn announce_to(&self, concerns: impl Fn(usize) -> bool) {
        self.version.send_modify(|version| *version += 1);
        for pupil in self.pupils.iter().filter(|pupil| concerns(pupil.number)) {
            pupil.bell.send_replace(*self.version.borrow());
        }
    }

    /// Closes the room if its time is up, and says whether it is still open.
    pub fn lasts(&mut self, now: Instant) -> bool {
        if now - self.last_order >= LIFETIME {
            self.closed = true;
            self.announce();
        }
        !self.closed
    }

    pub fn round(&self) -> Option<&Round> {
        self.rounds.last().filter(|_| self.playing)
    }

    fn round_mut(&mut self) -> Result<&mut Round, Refusal> {
        let round = self.rounds.last_mut().filter(|_| self.playing);
        round.ok_or_else(|| not_now("no round is being played"))
    }

    pub fn pupil(&self, number: usize) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.number == number)
    }

    pub fn pupil_mut(&mut self, number: usize) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.number == number)
    }

    /// Seats a pupil, who is dealt in from the next round.
    pub fn seat(&mut self, name: &str, token: Option<String>) -> Result<(), Refusal> {
        let name = nickname::read(name)?;
        if self.locked && token.is_some() {
            return Err(not_now("this room is locked; ask your teacher to unlock it"));
        }
        if self.pupils.len() >= MOST_PUPILS {
            return Err(not_now(format!("this room is full: it holds {MOST_PUPILS} pupils")));
        }
        let likeness = nickname::likeness(&name);
        if self.pupils.iter().any(|pupil| nickname::likeness(&pupil.name) == likeness) {
            return Err(not_now("somebody in this room has that nickname; choose another"));
        }
        self.joined += 1;
        let (number, messages) = (self.joined, Allowance::default());
        self.pupils.push(Pupil {
            number,
            name,
            token,
            lines: Vec::new(),
            bell: watch::Sender::new(0),
            messages,
        });
        self.announce_to(|_| false);
        Ok(())
    }

    pub fn remove(&mut self, number: usize) {
        self.pupils.retain(|pupil| pupil.number != number);
        self.rehome();
        self.announce();
    }

    fn rehome(&mut self) {
        if let Some(round) = self.rounds.last_mut().filter(|_| self.playing) {
            round.rehome(&self.pupils);
        }
    }

    /// Counts one message from a pupil's phone, and refuses one too many.
    pub fn hear(&mut self, number: usize, now: Instant) -> Result<(), Refusal> {
        let allowed =
            self.pupil_mut(number).is_some_and(|pupil| pupil.messages.spend(MESSAGES, now));
        allowed.then_some(()).ok_or_else(Refusal::too_fast)
    }

    /// A pupil's answer. It names its round, so that a late one never lands in the next.
    pub fn answer(
        &mut self,
        pupil: usize,
        (number, share): (usize, usize),
        typed: &str,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.hear(pupil, now)?;
        let round = self.round_mut()?;
        if round.number != number {
            return Err(not_now("that round is over"));
        }
        if round.open_share(share)?.holder != pupil {
            return Err(not_now("that share is somebody else's"));
        }
        round.answer(share, typed, now)?;
        self.announce_to(|number| number == pupil);
        Ok(())
    }

    pub fn obey(&mut self, order: Order, now: Instant) -> Result<(), Refusal> {
        match order {
            Order::Choose { settings } => self.settings = settings.checked()?,
            Order::Lock { locked } => self.locked = locked,
            Order::Add { name } => self.seat(&name, None)?,
            Order::Remove { pupil } => self.remove(pupil),
            Order::Deal => self.deal(now)?,
            Order::HandOn { share, to } => self.hand_on(share, to)?,
            Order::Answer { share, answer } => self.round_mut()?.answer(share, &answer, now)?,
            Order::AddUp => self.round_mut()?.add_up()?,
            Order::Turn { matches } => self.round_mut()?.turn(matches)?,
            Order::Recount => {
                self.round_mut()?.recount()?;
                self.rehome();
            }
            Order::Rest => self.playing = false,
            Order::Close => self.closed = true,
        }
        self.last_order = now;
        self.announce();
        Ok(())
    }

    fn deal(&mut self, now: Instant) -> Result<(), Refusal> {
        if self.rounds.len() >= MOST_ROUNDS {
            let message =
                format!("a room holds {MOST_ROUNDS} rounds; save the results, and open another");
            return Err(not_now(message));
        }
        let (number, settings) = (self.rounds.len() + 1, self.settings.clone());
        self.rounds.push(Round::deal(number, settings, &self.pupils, secrets::seed()?, now)?);
        self.playing = true;
        Ok(())
    }

    fn hand_on(&mut self, share: usize, to: usize) -> Result<(), Refusal> {
        let round = self.rounds.last_mut().filter(|round| self.playing && round.race.is_none());
        let round = round.ok_or_else(|| not_now("only the team game has shares to hand on"))?;
        let pupil = self.pupils.iter().find(|pupil| pupil.number == to);
        round.open_share(share)?.hand_to(pupil.ok_or_else(|| not_now("that pupil has left"))?);
        Ok(())
    }
}
