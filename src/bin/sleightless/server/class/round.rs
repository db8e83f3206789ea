//! One round, from the deal to the turn of the card.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::Serialize;
use sleightless::api::{Error, TallyCombine, TallyDrill, TallyStep};
use sleightless::cards::Card;

use super::not_now;
use super::room::Pupil;
use super::settings::{Game, Settings};
use crate::server::refusal::Refusal;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Answers are coming in.
    Counting,
    /// The totals are being added on the projector, and can no longer be changed.
    Adding,
    /// The card has been turned over.
    Turned,
}

/// One answer that the round is waiting for: a share's total, or a card in a race.
pub struct Share {
    /// The pupil's number. They may since have left.
    pub holder: usize,
    pub name: String,
    /// Empty unless the cards are on screen.
    pub cards: Vec<TallyStep>,
    /// The right answer, if it is known.
    pub truth: Option<String>,
    pub answer: Option<Answer>,
    /// What was said before the first recount.
    pub before_recount: Option<String>,
}

pub struct Answer {
    pub text: String,
    pub took: Duration,
}

pub struct Round {
    /// From 1.
    pub number: usize,
    pub settings: Settings,
    /// It gives away every card, so it is in no view.
    seed: u64,
    pub started: Instant,
    pub stage: Stage,
    pub shares: Vec<Share>,
    /// How a total may be typed.
    pub example: String,
    pub hidden: Option<Card>,
    pub race: Option<TallyDrill>,
    pub sum: Option<TallyCombine>,
    /// Whether the team named the card, once it has been turned over.
    pub right: Option<bool>,
    pub recounts: usize,
}

impl Share {
    fn new(pupil: &Pupil) -> Self {
        Self {
            holder: pupil.number,
            name: pupil.name.clone(),
            cards: Vec::new(),
            truth: None,
            answer: None,
            before_recount: None,
        }
    }

    pub fn said(&self) -> Option<&str> {
        self.answer.as_ref().map(|answer| answer.text.as_str())
    }

    /// Whether the answer is right, if there is one and the truth is known.
    pub fn is_right(&self) -> Option<bool> {
        Some(self.said()? == self.truth.as_ref()?)
    }

    pub fn hand_to(&mut self, pupil: &Pupil) {
        (self.holder, self.name) = (pupil.number, pupil.name.clone());
        (self.answer, self.before_recount) = (None, None);
    }
}

impl Round {
    pub fn deal(
        number: usize,
        settings: Settings,
        pupils: &[Pupil],
        seed: u64,
        now: Instant,
    ) -> Result<Self, Refusal> {
        let mut shares = pupils.iter().map(Share::new).collect_vec();
        let (example, hidden, race);
        if settings.game == Game::Race {
            // Giving up is how a drill is asked for its card.
            let drill = settings.drill(seed, Some(String::new()))?;
            hidden = drill.marking.as_ref().map(|marking| marking.hidden);
            shares.iter_mut().for_each(|share| share.truth = hidden.map(|card| card.to_string()));
            (example, race) = (drill.example.clone(), Some(drill));
        } else if pupils.is_empty() {
            return Err(not_now("nobody has joined yet, so there is nobody to deal to"));
        } else {
            let team = settings.team(seed, pupils.len())?;
            hidden = (settings.game == Game::Screen).then_some(team.hidden);
            for (share, dealt) in shares.iter_mut().zip(team.shares).filter(|_| hidden.is_some()) {
                share.cards = settings.count(dealt.cards.iter().join(" "))?.steps;
                share.truth = Some(dealt.total.text);
            }
            (example, race) = (team.example, None);
        }
        Ok(Self {
            number,
            settings,
            seed,
            started: now,
            stage: Stage::Counting,
            shares,
            example,
            hidden,
            race,
            sum: None,
            right: None,
            recounts: 0,
        })
    }

    /// A share that may still be answered or handed on.
    pub fn open_share(&mut self, share: usize) -> Result<&mut Share, Refusal> {
        if self.stage != Stage::Counting {
            return Err(not_now("the answers for this round have already been collected"));
        }
        self.shares.get_mut(share).ok_or_else(|| not_now("this round has no such share"))
    }

    pub fn answer(&mut self, share: usize, typed: &str, now: Instant) -> Result<(), Refusal> {
        let Some(took) = (now - self.started).checked_sub(self.settings.dealing_time()) else {
            return Err(not_now("the cards are still being dealt; answer after the last one"));
        };
        let text = match self.settings.game {
            Game::Race => match typed.trim().parse() {
                Ok(card @ Card::Suited(..)) => card.to_string(),
                _ => Err(Error::input(format!("`{typed:.40}` is not a card; answer like `QH`")))?,
            },
            Game::Screen | Game::Real => self.settings.read(typed)?.text,
        };
        let share = self.open_share(share)?;
        // A phone that sends its answer again, unsure that it arrived, keeps its time.
        if share.said() != Some(&text) {
            share.answer = Some(Answer { text, took });
        }
        Ok(())
    }

    pub fn add_up(&mut self) -> Result<(), Refusal> {
        if self.stage != Stage::Counting || self.race.is_some() {
            return Err(not_now("there are no totals to add up just now"));
        }
        let totals = self.shares.iter().map(|share| share.said().map(String::from)).collect();
        let Some(totals) = totals else {
            return Err(not_now("some totals are missing; wait for them, or hand those shares on"));
        };
        self.sum = Some(self.settings.combine(totals, self.seed)?);
        self.stage = Stage::Adding;
        Ok(())
    }

    /// Turns the card over. Only the teacher can say whether a real one `matches`.
    pub fn turn(&mut self, matches: bool) -> Result<(), Refusal> {
        match (&self.sum, self.stage) {
            (Some(sum), Stage::Adding) => {
                self.right = Some(sum.right.unwrap_or(matches && !sum.missing.is_empty()));
            }
            (None, Stage::Counting) if self.race.is_some() => {}
            _ => return Err(not_now("the card is turned over once, after the totals are added")),
        }
        self.stage = Stage::Turned;
        Ok(())
    }

    /// Asks again for each total that was off or, where nobody can tell, for all of them.
    pub fn recount(&mut self) -> Result<(), Refusal> {
        if self.stage != Stage::Turned || self.race.is_some() {
            return Err(not_now("a recount comes after the team's card is turned over"));
        }
        for share in self.shares.iter_mut().filter(|share| share.is_right() != Some(true)) {
            let said = share.answer.take().map(|answer| answer.text);
            share.before_recount = share.before_recount.take().or(said);
        }
        (self.stage, self.sum, self.right) = (Stage::Counting, None, None);
        self.recounts += 1;
        Ok(())
    }

    /// Gives each unanswered share of a pupil who has left to whoever holds fewest.
    pub fn rehome(&mut self, pupils: &[Pupil]) {
        if self.race.is_some() {
            return;
        }
        for place in 0..self.shares.len() {
            let share = &self.shares[place];
            if share.answer.is_some() || pupils.iter().any(|pupil| pupil.number == share.holder) {
                continue;
            }
            let held =
                |pupil: &Pupil| self.shares.iter().filter(|s| s.holder == pupil.number).count();
            if let Some(pupil) = pupils.iter().min_by_key(|pupil| (pupil.is_away(), held(pupil))) {
                self.shares[place].hand_to(pupil);
            }
        }
    }
}
