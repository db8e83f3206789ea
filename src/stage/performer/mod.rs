//! The magician: follows a trick knowing only what its performer knows, and never looks at a table.

mod directions;
mod listening;

use itertools::Itertools;

use super::answers::Wanted;
use super::audience::{Audience, Waiting};
use super::pace::Pace;
use super::sizes::Sizes;
use super::voice::{Voice, action, ends_a_pick, pile_name, plain_name, sentence, spoken};
use super::{Action, Line, Performance, Role, Standing, Upset};
use crate::chance::Luck;
use crate::engine::{Belief, Need, Plan, Stepper, Stop, Table};
use crate::language::{Act, Instruction, Move, Operand, Span, Value};
use crate::watch::Watch;
use directions::{fold_repeats, set_up};

/// Why the performer stops short of the end.
pub(super) enum Break {
    Waiting(Box<Waiting>),
    /// What they were told leads nowhere.
    Stuck(String),
    Upset(Upset),
}

/// Something that the performer works out, and that practice can ask for.
pub(super) struct Task {
    /// How many lines come before it.
    pub after: usize,
    pub wanted: Wanted,
    /// More than one, if the secret is not settled.
    pub answers: Vec<Value>,
    pub because: Option<String>,
    /// It comes out the same in every run.
    pub fixed: bool,
}

/// An answer that the performer took in.
pub(super) struct Heard {
    /// The line that records it.
    pub line: usize,
    pub name: String,
    pub wanted: Wanted,
    pub value: Value,
    pub possible: Option<Vec<Value>>,
    pub otherwise: Option<String>,
}

pub(super) struct Performer<'a> {
    plan: &'a Plan,
    stepper: Stepper<'a>,
    /// Only its names are used, and only the performer's.
    table: Table,
    belief: Belief<'a>,
    sizes: Sizes,
    pace: Pace<'a>,
    audience: Audience<'a>,
    veil: Option<Span>,
    /// The options of a choice that is about to be called aloud, and how to put them.
    offered: Option<(Option<Value>, String)>,
    pub lines: Vec<Line>,
    pub heard: Vec<Heard>,
    pub tasks: Vec<Task>,
    revealed: Vec<Value>,
    unsettled: Option<String>,
}

pub(crate) fn perform(
    plan: &Plan,
    answers: &[String],
    seed: u64,
    watch: &dyn Watch,
) -> Result<Performance, Upset> {
    let mut performer = Performer::new(
        plan,
        Audience::Person { answers, used: 0, luck: Box::new(Luck::new(seed)) },
        watch,
    );
    let (ended, accepted) = (performer.perform(), performer.audience.used());
    let (standing, question, message) = match ended {
        Ok(()) if performer.unsettled.is_some() => (Standing::Unsettled, None, performer.unsettled),
        Ok(()) => (Standing::Done, None, None),
        Err(Break::Waiting(waiting)) => (waiting.standing, Some(waiting.question), waiting.message),
        // An answer that could not be checked when it came is the likeliest cause.
        Err(Break::Stuck(reason)) if accepted > 0 && !performer.belief.is_complete() => {
            let before = perform(plan, &answers[..accepted - 1], seed, watch)?;
            let otherwise = performer
                .heard
                .pop()
                .and_then(|heard| heard.otherwise)
                .unwrap_or("Please check, and answer again.".into());
            return Ok(Performance {
                standing: Standing::Slip,
                message: Some(format!("That cannot be right: {reason}. {otherwise}")),
                ..before
            });
        }
        Err(Break::Stuck(reason)) => {
            let reason =
                format!("the trick cannot go on from here: {reason}; `prove` shows how it fails");
            return Err(Upset::halted(Stop::Fail(reason), performer.table.at));
        }
        Err(Break::Upset(upset)) => return Err(upset),
    };
    let named =
        performer.revealed.iter().flat_map(Value::items).filter(|_| standing == Standing::Done);
    let revealed = named.map(|value| value.json(&plan.program.piles)).collect();
    Ok(Performance {
        title: plan.title(),
        standing,
        lines: fold_repeats(performer.lines),
        accepted,
        question,
        message,
        revealed,
    })
}

impl<'a> Performer<'a> {
    pub(super) fn new(plan: &'a Plan, audience: Audience<'a>, watch: &'a dyn Watch) -> Self {
        let mut stepper = Stepper::new(plan);
        stepper.scratch.blind = true;
        let (table, belief, sizes) =
            (plan.start.clone(), Belief::new(plan, watch), Sizes::new(plan));
        let (lines, heard, tasks, revealed) = Default::default();
        Self {
            plan,
            stepper,
            table,
            belief,
            sizes,
            pace: Pace::new(watch),
            audience,
            veil: None,
            offered: None,
            lines,
            heard,
            tasks,
            revealed,
            unsettled: None,
        }
    }

    fn line(&mut self, action: Action, text: String) {
        self.pace.show(&text);
        self.lines.push(Line { action, text });
    }

    fn known(&mut self, operand: &Operand) -> Option<Value> {
        let readable = !operand.secret || operand.expr.as_constant().is_some();
        readable.then(|| self.stepper.value(&self.table, &operand.expr).ok()).flatten()
    }

    fn voiced<T>(&mut self, speak: impl FnOnce(&mut Voice) -> T) -> T {
        let plan = self.plan;
        let mut know =
            |operand: &Operand| self.known(operand).filter(|value| self.stepper.can_say(value));
        speak(&mut Voice { plan, know: &mut know })
    }

    fn patter(&mut self, patter: Option<&Vec<Operand>>) -> Option<String> {
        patter.map(|patter| self.voiced(|voice| voice.patter(patter)))
    }

    fn stopped(&self, stop: Stop) -> Break {
        match stop {
            Stop::Fail(reason) => Break::Stuck(reason),
            stop => Break::Upset(Upset::halted(stop, self.table.at)),
        }
    }

    /// Works out an operand of the performer's, finding out any sizes that it needs.
    fn work_out(&mut self, operand: &Operand) -> Result<Value, Break> {
        loop {
            match self.stepper.value(&self.table, &operand.expr).map_err(|halt| *halt) {
                Ok(value) => return Ok(value),
                Err(Stop::Need(Need::Size(pile))) => {
                    let size = self.count(pile)?;
                    self.stepper.scratch.counted.push((pile, size));
                }
                Err(stop) => return Err(self.stopped(stop)),
            }
        }
    }

    pub(super) fn perform(&mut self) -> Result<(), Break> {
        self.lines.extend(set_up(self.plan));
        while let Some(step) = self.plan.program.code.get(self.table.at) {
            self.pace.allows(self.table.at).map_err(Break::Upset)?;
            self.stepper.scratch.counted.clear();
            let entering = std::mem::replace(&mut self.veil, step.veil) != step.veil;
            match step.veil {
                Some(veil) => self.look_away(step, entering.then_some(veil)),
                None if self.follow(step)? => self.table.at += 1,
                None => {
                    self.stepper.step(&mut self.table, None).map_err(|halt| self.stopped(*halt))?
                }
            }
        }
        // The last words may have been cut short.
        if self.stepper.scratch.fuel == 0 { Err(self.stopped(Stop::Endless)) } else { Ok(()) }
    }

    /// What happens under a secret condition can only be read out as it was written.
    fn look_away(&mut self, step: &Instruction, entering: Option<Span>) {
        if let (Some(veil), false) = (entering, step.quiet) {
            self.quote(veil);
        }
        if let Act::Move(card_move) = &step.act {
            let _ = self
                .sizes
                .follow(card_move, false, &mut |operand| operand.expr.as_constant().cloned());
        }
        self.table.at += 1;
    }

    fn quote(&mut self, span: Span) {
        let lines = span
            .of(&self.plan.program.source)
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty());
        let words = lines
            .take(40)
            .join("; ")
            .replace("{;", "{")
            .replace("; }", " }")
            .replace("}; else", "} else");
        self.line(Action::Choose, format!("In secret: {words}"));
    }

    /// Does the performer's part of a step. Returns `false` to leave the step to the engine.
    fn follow(&mut self, step: &'a Instruction) -> Result<bool, Break> {
        let secret = step.act.operands().iter().any(|operand| operand.secret);
        let mut values = Vec::new();
        for operand in step
            .act
            .operands()
            .into_iter()
            .filter(|operand| !operand.secret && !matches!(step.act, Act::Learn(_)))
        {
            values.push(self.work_out(operand)?);
        }
        match &step.act {
            Act::Move(card_move) => self.direct(step, card_move)?,
            Act::Say(patter) | Act::Direct(patter)
                if !(step.quiet && matches!(step.act, Act::Direct(_))) =>
            {
                let text = self.voiced(|voice| voice.patter(patter));
                self.line(
                    if matches!(step.act, Act::Say(_)) { Action::Say } else { Action::Move },
                    text,
                );
            }
            Act::Choose { slot, .. } if step.role == Role::Performer => {
                self.whim(*slot, &values[0])?
            }
            Act::Choose { among, name, ask, hidden, .. } => {
                let options = self.voiced(|voice| voice.options(among));
                if !hidden {
                    self.offered = Some((values.pop(), options));
                } else if !step.quiet {
                    let text = self
                        .patter(ask.as_ref())
                        .unwrap_or(format!("Secretly choose {options} ({}).", plain_name(name)));
                    self.line(Action::Choose, text);
                }
            }
            Act::Learn(learn) => self.listen(learn)?,
            Act::Reveal(reveal) => {
                self.reveal(reveal, values.pop().filter(|_| reveal.method.is_some()))?
            }
            Act::Expect { test, words } => {
                let words = self.patter(words.as_ref()).unwrap_or(format!("`{}`", test.words));
                if values == [Value::Truth(false)] {
                    return Err(Break::Stuck(format!("it should be that {words}")));
                } else if secret && !step.quiet {
                    self.line(
                        Action::Expect,
                        format!("Now look: {}.", words.trim_end_matches('.')),
                    );
                }
            }
            Act::Assume(test) if values == [Value::Truth(false)] => {
                return Err(Break::Stuck(format!("the trick assumes that `{}`", test.words)));
            }
            Act::Assume(test) if secret && !step.quiet => {
                self.line(Action::Say, format!("Start again unless `{}`.", test.words))
            }
            Act::Assign { slot, value, noted, .. } if secret => {
                let written = step.span.of(&self.plan.program.source).starts_with("let ");
                if !step.quiet && step.role != Role::Performer && (written || *noted) {
                    let name = plain_name(&self.plan.program.names[*slot]);
                    let verb = if *noted { "Remember" } else { "Secretly work out" };
                    self.line(Action::Choose, format!("{verb} the {name} (`{}`).", value.words));
                }
            }
            Act::Assign { slot, value, quiz: Some(quiz), .. } => {
                let prompt = self.voiced(|voice| voice.patter(&quiz.ask));
                self.table.names[*slot] = values[0].clone();
                let because = self.patter(quiz.because.as_ref());
                self.set_task(Wanted::of(prompt, value), values, because, Some(value));
            }
            Act::Again { .. } | Act::Assume(_) => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn direct(&mut self, step: &Instruction, card_move: &Move<Operand>) -> Result<(), Break> {
        if !step.quiet && !ends_a_pick(card_move) {
            let text = self.voiced(|voice| voice.card_move(card_move));
            self.line(action(card_move), text);
        }
        let known =
            card_move.parts().into_iter().map(|part| (part, self.known(part))).collect_vec();
        let mut know = |operand: &Operand| {
            known.iter().find(|(part, _)| std::ptr::eq(*part, operand))?.1.clone()
        };
        let short =
            |pile| Break::Stuck(format!("{} has too few cards", pile_name(self.plan, pile)));
        self.sizes.follow(card_move, true, &mut know).map_err(short)
    }

    fn set_task(
        &mut self,
        mut wanted: Wanted,
        answers: Vec<Value>,
        because: Option<String>,
        working: Option<&Operand>,
    ) {
        wanted.items = answers
            .first()
            .filter(|_| wanted.kind.item().is_some())
            .map(|answer| answer.items().len());
        let fixed = working.is_some_and(|working| working.expr.as_constant().is_some());
        let answer = answers.iter().map(|answer| spoken(self.plan, answer)).join(", or else ");
        self.pace.keep(because.as_deref().unwrap_or(&answer));
        self.pace.keep(&wanted.prompt);
        let because = because.or_else(|| {
            let given = self
                .heard
                .iter()
                .rev()
                .take(4)
                .rev()
                .map(|heard| format!("{} is {:.80}", heard.name, spoken(self.plan, &heard.value)))
                .join(", ");
            let given =
                if given.is_empty() || fixed { String::new() } else { format!("{given}, so ") };
            Some(sentence(&match working {
                Some(working) => format!("{given}`{}` gives {answer}", working.words),
                None => format!("{given}nothing fits but {answer}"),
            }))
        });
        self.tasks.push(Task { after: self.lines.len(), wanted, answers, because, fixed });
    }
}
