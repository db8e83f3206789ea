//! Playing one run from its start to its end, or to a choice that a person must make.

use itertools::Itertools;

use super::director::{Chooser, Director};
use super::pace::Pace;
use super::reel::Words;
use super::script::Decision;
use super::upset::Upset;
use super::view::{Action, Question, Run, Step};
use crate::language::{Act, Manner, Role};
use crate::machine::{Choice, Dilemma, Plan, Player, Stop};
use crate::plain;
use crate::questions::random_choice;
use crate::say;
use crate::search::Limits;
use crate::watch::Watch;
use crate::words::Text;

const MOST_CARDS_DRAWN: usize = 2_000_000;
/// A longer run of things seen or told gives only its start and its end.
const MOST_IN_STORY: usize = 6;

/// `limits` are for finding out whether a bare `reveal` is settled. With none, the caller knows already.
pub(crate) fn play<'a>(
    plan: &'a Plan,
    chooser: Chooser<'a>,
    limits: Option<Limits>,
    watch: &'a dyn Watch,
) -> Result<Run, Upset> {
    let (used, script, reel, chosen, last_marked, behind, covered, owed, feint) =
        Default::default();
    let (player, pace, success) = (Player::new(plan), Pace::new(watch), true);
    #[rustfmt::skip]
    let mut director = Director {
        plan, player, chooser, used, script, reel, chosen, last_marked, behind, limits, pace, covered,
        owed, feint, success,
    };
    let (laid, told) = (director.beat(0, Action::Setup, Vec::new()), say!("show-laid-out"));
    let words = Words { open: Some(told.clone()), told };
    director.reel.push(laid, (Role::Performer, Manner::Open), words, Vec::new(), false);
    let question = director.direct()?;
    if let Chooser::Text(texts) = &director.chooser
        && director.success
        && let Some(extra) = texts.get(director.used)
    {
        return Err(Upset::Input(plain!(
            "fault-extra-choice",
            extra = format!("{extra:.40}"),
            used = director.used
        )));
    }
    let success = director.success && question.is_none();
    Ok(Run {
        title: plan.title(),
        success,
        bet: plan.odds.is_some(),
        steps: director.reel.finish(),
        choices: director.script.text(),
        question,
    })
}

/// What decided a run: its choices, and what was seen and told. Only a long stretch of one step is cut short.
pub(crate) fn story(run: &Run) -> Vec<String> {
    use Action::{Choose, Pick, Reveal, See, Tell};
    let telling =
        run.steps.iter().filter(|step| matches!(step.action, Choose | Pick | Tell | See | Reveal));
    let (telling, mut story) = (telling.collect_vec(), Vec::new());
    let times = telling.iter().map(|step| step.line).counts();
    let is_many = |step: &Step| times[&step.line] > MOST_IN_STORY;
    for stretch in telling.chunk_by(|one, next| is_many(one) && is_many(next)) {
        let texts = |steps: &[&Step]| steps.iter().map(|step| step.text.clone()).collect_vec();
        match stretch.len().checked_sub(MOST_IN_STORY).filter(|count| *count > 1) {
            None => story.extend(texts(stretch)),
            Some(count) => {
                let half = MOST_IN_STORY / 2;
                story.extend(texts(&stretch[..half]));
                story.push(say!("show-skipped", count).to_string());
                story.extend(texts(&stretch[half + count..]));
            }
        }
    }
    story
}

impl Director<'_> {
    /// The choice, or else the question that waits for it.
    fn choose(&mut self, dilemma: Dilemma, role: Role) -> Result<Result<Choice, Question>, Upset> {
        let decision = Decision::facing(&mut self.player, dilemma.clone());
        let text = match &mut self.chooser {
            Chooser::Text(texts) => texts.get(self.used).copied(),
            Chooser::Person(_, answers) => answers.get(self.used).map(String::as_str),
            _ => None,
        };
        let asks =
            role == Role::Spectator && decision.is_deliberate() && dilemma != Dilemma::One(1);
        let choice = match (self.script.implied(), &mut self.chooser, text) {
            (Some(order), _, _) => order,
            (_, Chooser::Luck(luck), _) => random_choice(dilemma, luck),
            (_, Chooser::Person(luck, _), _) if !asks => random_choice(dilemma, luck),
            (_, Chooser::Person(..), None) => return Ok(Err(decision.question(&mut self.player))),
            (_, Chooser::Made(choices), _) if self.used < choices.len() => {
                self.used += 1;
                choices[self.used - 1].clone()
            }
            (_, _, text) => {
                self.used += 1;
                let read = text
                    .ok_or(plain!("fault-missing-choice"))
                    .and_then(|text| self.script.read(&decision, text));
                let (number, line) = (self.used, self.plan.line(self.player.table.at));
                read.map_err(|cause| {
                    let prompt = decision.question(&mut self.player).prompt;
                    Upset::Input(plain!(
                        "fault-bad-choice",
                        number,
                        line,
                        prompt = prompt.trim_end_matches('.'),
                        cause
                    ))
                })?
            }
        };
        self.script.write(decision, &choice);
        Ok(Ok(choice))
    }

    fn direct(&mut self) -> Result<Option<Question>, Upset> {
        while let (Some(step), true) = (self.player.next(), self.success) {
            let at = self.player.table.at;
            self.pace.allows(at)?;
            if self.reel.drawn > MOST_CARDS_DRAWN {
                return Err(Upset::too_long(at));
            }
            self.covered &= step.quiet;
            if matches!(step.manner, Manner::Open | Manner::Feigned) {
                self.end_feint();
            }
            // A move must be put into words while the table is as its operands knew it.
            let words = match &step.act {
                Act::Move(card_move) => {
                    let secret = card_move.parts().iter().any(|part| part.secret);
                    self.both(secret && !self.covered, |voice| voice.card_move(at, card_move))
                }
                _ => Words::private(Text::default()),
            };
            self.player.stepper.moved = Some(Vec::new());
            let mut taken = self.player.step(None);
            if let Err(Stop::Ask(dilemma)) = taken.as_ref().map_err(|halt| &**halt) {
                match self.choose(dilemma.clone(), step.role)? {
                    Ok(choice) => taken = self.player.step(Some(&choice)),
                    Err(question) => return Ok(Some(question)),
                }
            }
            match taken.map_err(|halt| *halt) {
                Ok(()) => self.describe(at, words)?,
                Err(Stop::Fail(reason)) if reason.is_empty() => self.false_claim(at),
                Err(Stop::Fail(reason)) if words.told.is_empty() => {
                    self.fail(at, Text::written(&reason))
                }
                Err(Stop::Fail(reason)) => {
                    let (step, reason) = (words.told.capital(), Text::written(&reason));
                    self.fail(at, say!("show-cannot", step, reason))
                }
                Err(Stop::Dropped) => self.fail(at, say!("show-ruled-out")),
                Err(stop) => return Err(Upset::halted(stop, at)),
            }
        }
        if self.success {
            self.end_feint();
            self.tell_owed();
        }
        // The last words may have been cut short.
        match self.player.stepper.scratch.is_spent() {
            true => Err(Upset::halted(Stop::Endless, self.player.table.at)),
            _ => Ok(None),
        }
    }
}
