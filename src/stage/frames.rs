//! One run with real cards, step by step, for drawing.

use rustc_hash::FxHashSet;

use super::pace::{MOST_STEPS, Pace};
use super::script::{Decision, Script};
use super::voice::{Voice, action, ends_a_pick, plain_name, secret_name, sentence, spoken};
use super::{Action, CardView, PileView, Question, Role, Run, Step, Upset};
use crate::chance::Luck;
use crate::engine::{
    Choice, Dilemma, Limits, Plan, Player, Stop, Table, fitting_secrets, random_choice,
};
use crate::language::{Act, CardId, Instruction, Move, Operand, Reveal, Source, Value};
use crate::watch::Watch;
use crate::words::listed;

const MOST_CARDS_DRAWN: usize = 2_000_000;

/// Who makes the choices.
pub(crate) enum Chooser<'a> {
    Luck(Luck),
    /// The text of every choice.
    Text(Vec<&'a str>),
    Made(&'a [Choice]),
    /// A person makes the spectator's choices, and luck the rest.
    Person(Luck, &'a [String]),
}

pub(crate) fn pile_views(plan: &Plan, table: &Table, chosen: &FxHashSet<CardId>) -> Vec<PileView> {
    let view = |id: &CardId| {
        Some(CardView {
            id: *id,
            card: table.face(*id).ok()?,
            face_up: table.is_face_up(*id),
            chosen: chosen.contains(id),
        })
    };
    let piles = plan.program.piles.iter().zip(&table.piles);
    piles
        .map(|(pile, cards)| PileView {
            name: plain_name(&pile.name),
            row: pile.row,
            cards: cards.iter().filter_map(view).collect(),
        })
        .collect()
}

struct Director<'a> {
    plan: &'a Plan,
    player: Player<'a>,
    chooser: Chooser<'a>,
    /// How many of the chooser's choices have been used.
    used: usize,
    script: Script,
    steps: Vec<Step>,
    shown: Vec<PileView>,
    drawn: usize,
    chosen: FxHashSet<CardId>,
    limits: Option<Limits>,
    pace: Pace<'a>,
    /// A procedure's own words, which will stand for its first move.
    direction: Option<String>,
    success: bool,
}

/// `limits` are for finding out whether a bare `reveal` is settled. With none, the caller knows already.
pub(crate) fn play<'a>(
    plan: &'a Plan,
    chooser: Chooser<'a>,
    limits: Option<Limits>,
    watch: &'a dyn Watch,
) -> Result<Run, Upset> {
    let (player, script, chosen) = (Player::new(plan), Script::default(), FxHashSet::default());
    let (steps, shown) = (Vec::new(), Vec::new());
    let mut director = Director {
        plan,
        player,
        chooser,
        used: 0,
        script,
        steps,
        shown,
        drawn: 0,
        chosen,
        limits,
        pace: Pace::new(watch),
        direction: None,
        success: true,
    };
    let setup = "The cards are laid out.";
    director.show(0, Action::Setup, Role::Performer, setup.into(), true, Vec::new());
    director.steps[0].table = Some(director.shown.clone());
    let question = director.direct()?;
    if let Chooser::Text(texts) = &director.chooser
        && director.success
        && let Some(extra) = texts.get(director.used)
    {
        return Err(Upset::Input(format!(
            "the trick ends after {}, so `{extra:.40}` is one too many",
            crate::words::count(director.used, "choice")
        )));
    }
    let success = director.success && question.is_none();
    Ok(Run {
        title: plan.title(),
        success,
        steps: director.steps,
        choices: director.script.text(),
        question,
    })
}

impl<'a> Director<'a> {
    fn voiced<T>(&mut self, speak: impl FnOnce(&mut Voice) -> T) -> T {
        let mut know = |operand: &Operand| self.player.faces(&operand.expr);
        speak(&mut Voice { plan: self.plan, know: &mut know })
    }

    fn show(
        &mut self,
        at: usize,
        action: Action,
        role: Role,
        text: String,
        open: bool,
        cards: Vec<CardId>,
    ) {
        // A counterexample is played only for its words, so it may be of any length.
        if self.limits.is_none() && self.steps.len() == MOST_STEPS {
            self.steps.pop();
        }
        let table = if self.limits.is_some() {
            self.pace.show(&text);
            pile_views(self.plan, &self.player.table, &self.chosen)
        } else {
            Vec::new()
        };
        let table = (table != self.shown).then(|| {
            self.drawn += self.plan.cards.len() + table.len();
            self.shown.clone_from(&table);
            table
        });
        self.steps.push(Step {
            action,
            role,
            open_text: open.then(|| text.clone()),
            text,
            line: self.plan.line(at),
            table,
            cards,
        });
    }

    /// The choice, or else the question that waits for it.
    fn choose(&mut self, dilemma: Dilemma, role: Role) -> Result<Result<Choice, Question>, Upset> {
        let decision = Decision::facing(&mut self.player, dilemma);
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
                    .ok_or("it is missing".into())
                    .and_then(|text| self.script.read(&decision, text));
                let (number, line) = (self.used, self.plan.line(self.player.table.at));
                read.map_err(|cause| {
                    let prompt = decision.question(&mut self.player).prompt;
                    Upset::Input(format!(
                        "choice {number} (line {line}: {}) cannot be used: {cause}",
                        prompt.trim_end_matches('.')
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
            if self.drawn > MOST_CARDS_DRAWN {
                return Err(Upset::too_long(at));
            }
            let before = self.words_before(step);
            self.player.stepper.moved = Some(Vec::new());
            let mut taken = self.player.step(None);
            if let Err(Stop::Ask(dilemma)) = taken.as_ref().map_err(|halt| &**halt) {
                match self.choose(*dilemma, step.role)? {
                    Ok(choice) => taken = self.player.step(Some(&choice)),
                    Err(question) => return Ok(Some(question)),
                }
            }
            match taken.map_err(|halt| *halt) {
                Ok(()) => self.describe(at, step, before)?,
                Err(Stop::Fail(reason)) => self.fail(at, step, &reason, &before),
                Err(Stop::Dropped) => {
                    self.fail(at, step, "an `assume` rules this run out, so it does not count", "")
                }
                Err(stop) => return Err(Upset::halted(stop, at)),
            }
        }
        // The last words may have been cut short.
        match self.player.stepper.scratch.fuel {
            0 => Err(Upset::halted(Stop::Endless, self.player.table.at)),
            _ => Ok(None),
        }
    }

    /// A move must be put into words while the table is as its operands knew it.
    fn words_before(&mut self, step: &Instruction) -> String {
        if let Act::Move(card_move) = &step.act {
            self.voiced(|voice| voice.card_move(card_move))
        } else {
            String::new()
        }
    }

    fn held(&mut self, value: &Value, mark: bool) -> Vec<CardId> {
        let mut cards = Vec::new();
        value.leaves(&mut |leaf| {
            cards.extend(if let Value::Held(card) = leaf { Some(*card) } else { None })
        });
        self.chosen.extend(cards.iter().filter(|_| mark && cards.len() <= 8));
        cards
    }

    fn named(&self, slot: usize) -> String {
        spoken(
            self.plan,
            &self.player.table.faces(&self.player.table.names[slot]).unwrap_or_default(),
        )
    }

    fn describe(&mut self, at: usize, step: &'a Instruction, before: String) -> Result<(), Upset> {
        let (names, open) = (&self.plan.program.names, step.role != Role::Assistant);
        let (action, text, open, cards) = match &step.act {
            Act::Move(card_move) => {
                let moved = self.player.stepper.moved.take().unwrap_or_default();
                self.show_move(at, step, card_move, before, moved);
                return Ok(());
            }
            Act::Direct(patter) => {
                let words = self.voiced(|voice| voice.patter(patter));
                self.direction = self.direction.take().filter(|_| step.quiet).or(Some(words));
                return Ok(());
            }
            Act::Say(patter) => {
                (Action::Say, self.voiced(|voice| voice.patter(patter)), true, Vec::new())
            }
            Act::Choose { slot, name, hidden, .. } if *hidden || step.role == Role::Spectator => {
                let cards = self
                    .held(&self.player.table.names[*slot].clone(), step.role == Role::Spectator);
                if !hidden {
                    return Ok(());
                }
                (
                    Action::Choose,
                    format!("Chosen ({}): {}.", plain_name(name), self.named(*slot)),
                    open,
                    cards,
                )
            }
            Act::Assign { slot, noted: true, .. } => {
                let cards = self.held(&self.player.table.names[*slot].clone(), true);
                (
                    Action::Choose,
                    format!("Note the {}: {}.", plain_name(&names[*slot]), self.named(*slot)),
                    step.role == Role::Spectator,
                    cards,
                )
            }
            Act::Learn(learn) if matches!(learn.source, Source::Told | Source::Seen) => {
                let (name, value) = (plain_name(&names[learn.slot]), self.named(learn.slot));
                let cards = learn
                    .held
                    .map(|held| self.held(&self.player.table.names[held].clone(), false))
                    .unwrap_or_default();
                match learn.source {
                    Source::Told => (
                        Action::Tell,
                        format!("The spectator answers ({name}): {value}."),
                        true,
                        cards,
                    ),
                    _ => (
                        Action::See,
                        format!("The performer looks ({name}): {value}."),
                        false,
                        cards,
                    ),
                }
            }
            Act::Expect { test, words } => {
                let words = self.voiced(|voice| words.as_ref().map(|words| voice.patter(words)));
                (
                    Action::Expect,
                    sentence(&words.unwrap_or(format!("sure enough, `{}`", test.words))),
                    test.secret,
                    Vec::new(),
                )
            }
            Act::Reveal(reveal) => return self.reveal(at, reveal),
            _ => return Ok(()),
        };
        self.show(at, action, step.role, text, open, cards);
        Ok(())
    }

    fn show_move(
        &mut self,
        at: usize,
        step: &Instruction,
        card_move: &Move<Operand>,
        mut text: String,
        moved: Vec<CardId>,
    ) {
        let mut action = action(card_move);
        if matches!(card_move, Move::Pick { .. }) || (moved.is_empty() && action == Action::Discard)
        {
            return;
        }
        if ends_a_pick(card_move) {
            let cards = Value::list(moved.iter().copied().map(Value::Held));
            self.held(&cards, step.role == Role::Spectator);
            (action, text) = (
                Action::Pick,
                format!(
                    "Take {}.",
                    spoken(self.plan, &self.player.table.faces(&cards).unwrap_or_default())
                ),
            );
        }
        let text = self.direction.take().filter(|_| step.quiet).unwrap_or(text);
        self.show(at, action, step.role, text, step.role != Role::Assistant, moved);
    }

    /// With no method, the performer names the secret only if nothing else fits what they learned.
    fn reveal(&mut self, at: usize, reveal: &Reveal) -> Result<(), Upset> {
        let secret = self.player.faces(&reveal.secret.expr).unwrap_or_default();
        let cards = self
            .player
            .value(&reveal.secret.expr)
            .map(|held| self.held(&held, false))
            .unwrap_or_default();
        if reveal.method.is_none() {
            let Some(limits) = self.limits else {
                self.show(
                    at,
                    Action::Reveal,
                    Role::Performer,
                    format!("The secret is {}.", spoken(self.plan, &secret)),
                    false,
                    cards,
                );
                return Ok(());
            };
            let fitting =
                fitting_secrets(self.plan, &self.player.clues, true, limits, self.pace.watch)?;
            if let Some(other) = fitting.iter().find(|other| **other != secret) {
                let secrets =
                    listed([&secret, other].map(|secret| spoken(self.plan, secret)), "from");
                self.fail(
                    at,
                    &self.plan.program.code[at],
                    &format!("the performer cannot tell {secrets}"),
                    "",
                );
                return Ok(());
            }
        }
        self.player.table.names[reveal.it] = secret;
        let saying = self.voiced(|voice| reveal.saying.as_ref().map(|saying| voice.patter(saying)));
        let text = saying.unwrap_or(format!("It is {}.", self.named(reveal.it)));
        self.show(at, Action::Reveal, Role::Performer, text, true, cards);
        Ok(())
    }

    fn fail(&mut self, at: usize, step: &Instruction, reason: &str, attempt: &str) {
        let text = self.voiced(|voice| match &step.act {
            _ if !attempt.is_empty() => {
                format!("\"{}\" cannot be done: {reason}", attempt.trim_end_matches('.'))
            }
            _ if !reason.is_empty() => reason.into(),
            Act::Expect { words: Some(words), .. } => {
                format!("this is not so: {}", voice.patter(words))
            }
            Act::Expect { test, .. } => format!("`{}` is false", test.words),
            Act::Reveal(Reveal { secret, method: Some(method), .. }) => {
                format!(
                    "the method gives {} for {}, but the truth is {}",
                    voice.says(method),
                    secret_name(voice.plan, secret),
                    voice.says(secret)
                )
            }
            _ => "the trick goes wrong".into(),
        });
        self.success = false;
        self.show(at, Action::Fail, step.role, sentence(&text), true, Vec::new());
    }
}
