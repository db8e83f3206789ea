//! Where a performer's clues come from: a person with real cards, or a run already played.

use std::collections::VecDeque;

use super::answers::{Misread, Wanted, summary};
use super::voice::{sentence, spoken};
use super::{Question, Standing};
use crate::chance::Luck;
use crate::engine::{Clue, Plan};
use crate::language::Value;

pub(super) enum Audience<'a> {
    /// Luck makes the performer's own choices.
    Person {
        answers: &'a [String],
        used: usize,
        luck: Box<Luck>,
    },
    Played(VecDeque<Clue>),
}

/// A performance that is waiting for its audience.
pub(super) struct Waiting {
    pub standing: Standing,
    pub question: Question,
    pub message: Option<String>,
}

impl Audience<'_> {
    pub(super) fn used(&self) -> usize {
        if let Self::Person { used, .. } = self { *used } else { 0 }
    }

    /// What a played run learned next at step `at`.
    pub(super) fn recall(&mut self, at: usize, pile: Option<usize>) -> Option<Value> {
        let Self::Played(clues) = self else { return None };
        let index = clues.iter().position(|clue| (clue.at, clue.pile) == (at, pile))?;
        let clue = clues.remove(index)?;
        let passed = clues.iter().take(index).take_while(|earlier| earlier.at != at).count();
        clues.drain(..passed);
        Some(clue.value)
    }

    /// The next answer, if it is one of the `possible` ones. `otherwise` is the trick's own reminder.
    pub(super) fn answer(
        &mut self,
        plan: &Plan,
        wanted: &Wanted,
        possible: Option<&[Value]>,
        otherwise: Option<String>,
    ) -> Result<Value, Box<Waiting>> {
        let wait = |standing, message| {
            Box::new(Waiting { standing, question: wanted.question(plan), message })
        };
        let Self::Person { answers, used, .. } = self else {
            return Err(wait(Standing::Asking, None));
        };
        let text = answers.get(*used).ok_or_else(|| wait(Standing::Asking, None))?;
        let value = wanted.hear(plan, text).map_err(|misread| match misread {
            Misread::Short(message) => wait(Standing::More, Some(message)),
            Misread::Wrong(message) => wait(Standing::Slip, Some(sentence(&message))),
        })?;
        if let Some(possible) = possible
            && !possible.contains(&value)
        {
            return Err(wait(Standing::Slip, Some(impossible(plan, &value, possible, otherwise))));
        }
        *used += 1;
        Ok(value)
    }
}

pub(super) fn impossible(
    plan: &Plan,
    value: &Value,
    possible: &[Value],
    otherwise: Option<String>,
) -> String {
    let why = match summary(plan, possible) {
        Some(possible) => {
            format!("{} cannot be right: it can only be {possible}", spoken(plan, value))
        }
        None => "that cannot be right: no way of following the directions gives it".into(),
    };
    format!("{} {}", sentence(&why), otherwise.unwrap_or("Please check, and answer again.".into()))
}
