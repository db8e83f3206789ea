//! Taking one step, the obvious way.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::run::{Chooser, Odds, Out, Run, cost};
use crate::chance::Luck;
use crate::language::{Act, CardId, Expr, Leaning, Program, Role, Source, Value};

pub(crate) struct Reference<'a> {
    pub(super) program: &'a Program,
    pub run: Run,
    /// Whether to keep what the performer learns.
    pub listens: bool,
    pub(super) has_duplicates: bool,
    /// It is the assistant who reads, and who knows only the faces of cards that others have moved.
    pub(super) by_faces: bool,
    /// With one to spare.
    pub(super) locals: Vec<Value>,
    /// The cards that are being moved.
    pub(super) hand: Vec<CardId>,
    /// The characters of each text that has been taken apart.
    pub(super) spelt: RefCell<FxHashMap<Arc<String>, Value>>,
    work: Cell<usize>,
    /// Past so much work, a run is cut short.
    pub most_work: usize,
    /// A division that is to round up, and the numbers with which it first left a remainder.
    pub(super) rounding_up: Option<(&'a Expr, Option<[i64; 2]>)>,
    /// For each step, whether some run has come to it.
    pub reached: Vec<bool>,
}

impl<'a> Reference<'a> {
    pub(crate) fn new(program: &'a Program, start: &Run, most_work: usize) -> Self {
        Self {
            program,
            run: start.clone(),
            listens: program.code.iter().any(|step| step.act.is_bare_reveal()),
            has_duplicates: !start.cards.iter().map(|card| card.0).all_unique(),
            by_faces: false,
            locals: vec![Value::Nothing; program.locals + 1],
            hand: Vec::new(),
            spelt: RefCell::default(),
            work: Cell::new(0),
            most_work,
            rounding_up: None,
            reached: vec![false; program.code.len()],
        }
    }

    pub(crate) fn work(&self) -> usize {
        self.work.get()
    }

    pub(crate) fn spend(&self, work: usize) {
        self.work.set(self.work().saturating_add(work));
    }

    pub(crate) fn afford(&self, work: usize) -> Result<(), Out> {
        self.spend(work);
        if self.work() > self.most_work { Err(Out::Cut) } else { Ok(()) }
    }

    /// Plays a whole run, with `luck` to make its choices.
    pub(super) fn play(&mut self, start: &Run, luck: &mut Luck) -> Result<(), Out> {
        let choices = Cell::new(0);
        let mut choose = |odds: Odds| {
            choices.set(choices.get() + 1);
            match odds {
                Odds::Even(options) => luck.below(options),
                Odds::Weighted(weights) => {
                    let (drawn, mut passed) = (luck.below(weights.iter().sum()), 0);
                    let is_drawn = |weight: &usize| {
                        passed += weight;
                        passed > drawn
                    };
                    weights.iter().position(is_drawn).unwrap_or(0)
                }
            }
        };
        self.afford(cost::LIST + cost::VALUE * (start.names.len() + start.piles.len()))?;
        self.run.copy(start);
        while self.run.at < self.program.code.len() {
            self.step(&mut choose)?;
            self.spend(cost::CHOICE * choices.take());
        }
        Ok(())
    }

    pub(crate) fn step(&mut self, choose: Chooser) -> Result<(), Out> {
        let (at, step) = (self.run.at, &self.program.code[self.run.at]);
        // Who knows what is decided here again, whatever the checker made of it.
        self.by_faces = self.has_duplicates
            && step.role == Role::Assistant
            && !matches!(
                step.act,
                Act::Assign { noted: true, .. } | Act::Expect { .. } | Act::Assume(_)
            );
        self.reached[at] = true;
        self.afford(cost::STEP)?;
        let mut next = at + 1;
        match &step.act {
            Act::Skip | Act::Direct(_) | Act::EnterLoop | Act::LeaveLoop => {}
            Act::Assign { slot, value, .. } => self.run.names[*slot] = self.value(&value.expr)?,
            Act::Jump(to) | Act::NextRound { head: to, .. } => next = *to,
            Act::Branch { test, otherwise } => {
                next = if self.truth(&test.expr)? { next } else { *otherwise }
            }
            Act::Move(card_move) => {
                let mut failure = Ok(());
                let card_move = card_move.map(|part| {
                    self.value(&part.expr).map_err(|out| failure = Err(out)).unwrap_or_default()
                });
                failure?;
                self.spend(cost::MOVE);
                self.make(&card_move, choose)?;
                self.run.in_hand.retain(|_| self.by_faces);
            }
            Act::Choose { slot, among, leaning, .. } => {
                let options = self.value(&among.expr)?;
                let weights = leaning.as_ref().and_then(Leaning::weights);
                let weights = weights.map(|weights| self.value(&weights.expr)).transpose()?;
                let leaning = leaning.as_ref().map(|it| it.with(|_| weights.unwrap_or_default()));
                let taken = taken(options.items().len(), leaning, choose)?;
                self.run.names[*slot] = options.items()[taken].clone();
            }
            Act::Again { slot, .. } => {
                self.run.names[*slot] = Value::Truth(choose(Odds::Weighted(&[1, 3])) == 1);
            }
            Act::Menu { .. } => return Err(Out::Refused),
            Act::Learn(learn) => {
                let cards = self.value(&learn.value.expr)?;
                let faces = self.faces(&cards);
                if let Some(held) = learn.held {
                    let is_said = learn.source == Source::Told && self.has_duplicates;
                    self.run.names[held] = if is_said { faces.clone() } else { cards };
                }
                self.run.heard.extend(self.listens.then(|| (at, None, faces.clone())));
                self.run.names[learn.slot] = faces;
            }
            Act::Say(patter) => {
                // Only a gap can go wrong.
                let mut gaps = patter.iter().filter(|piece| !piece.expr.args.is_empty());
                gaps.try_for_each(|piece| self.value(&piece.expr).map(drop))?
            }
            Act::Expect { test, .. } => self.truth(&test.expr)?.then_some(()).ok_or(Out::Lost)?,
            Act::Assume(test) => self.truth(&test.expr)?.then_some(()).ok_or(Out::Dropped)?,
            Act::Reveal(reveal) => {
                let named = reveal.method.as_ref().map(|method| self.value(&method.expr));
                let named = named.transpose()?;
                let secret = self.value(&reveal.secret.expr).map(|secret| self.faces(&secret))?;
                match named {
                    Some(named) => (named == secret).then_some(()).ok_or(Out::Lost)?,
                    None => self.run.secret = Some((secret, self.run.heard.len())),
                }
            }
        }
        if self.by_faces {
            for slot in step.act.writes() {
                self.run.in_hand.extend((!self.run.in_hand.contains(&slot)).then_some(slot));
            }
        }
        self.run.at = next;
        Ok(())
    }
}

fn taken(options: usize, leaning: Option<Leaning<Value>>, choose: Chooser) -> Result<usize, Out> {
    (options > 0).then_some(()).ok_or(Out::Lost)?;
    Ok(match leaning {
        None => choose(Odds::Even(options)),
        Some(Leaning::Halfway) => (1..options).map(|_| choose(Odds::Even(2))).sum(),
        Some(Leaning::Stopping([stops, tries])) => {
            let odds = [stops as usize, (tries - stops) as usize];
            (1..options).take_while(|_| choose(Odds::Weighted(&odds)) == 1).count()
        }
        Some(Leaning::Weights(list)) => {
            let weight = |weight: &Value| match weight {
                Value::Number(weight @ 1..=1_000_000_000) => usize::try_from(*weight).ok(),
                _ => None,
            };
            let weights: Option<Vec<_>> = list.items().iter().map(weight).collect();
            choose(Odds::Weighted(&weights.filter(|it| it.len() == options).ok_or(Out::Refused)?))
        }
    })
}
