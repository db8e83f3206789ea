//! What the performer knows, and has said so far.

use indexmap::IndexSet;

use crate::language::{Expr, Manner, Patter, Role, Value};
use crate::machine::{Clue, Need, Plan, Stepper, Stop, Table};
use crate::questions::Belief;
use crate::stage::answers::Wanted;
use crate::stage::audience::{Asked, Audience, Waiting};
use crate::stage::pace::Pace;
use crate::stage::set_up::is_secret;
use crate::stage::understudy::Understudy;
use crate::stage::upset::Upset;
use crate::stage::view::{Action, Figure, Line};
use crate::stage::voice::Voice;
use crate::watch::Watch;
use crate::words::Text;

/// Why the performer stops short of the end.
pub(crate) enum Break {
    Waiting(Box<Waiting>),
    /// What they were told leads nowhere.
    Stuck(Text),
    Upset(Upset),
}

/// Something that the performer works out, and that practice can ask for.
pub(crate) struct Task {
    /// How many lines come before it.
    pub after: usize,
    pub wanted: Wanted,
    /// More than one, if the secret is not settled.
    pub answers: Vec<Value>,
    pub because: Text,
    /// It comes out the same in every run.
    pub fixed: bool,
    /// It is only what was seen or heard, said again.
    pub repeats: bool,
    pub reveals: bool,
}

/// An answer that the performer took in.
pub(crate) struct Heard {
    /// The line that records it.
    pub line: usize,
    pub asked: Asked,
    pub value: Value,
}

pub(crate) struct Performer<'a> {
    pub(super) plan: &'a Plan,
    pub(super) stepper: Stepper<'a>,
    /// Only its names are used, and only the performer's.
    pub(super) table: Table,
    pub(super) belief: Belief<'a>,
    /// All that has been learned.
    pub(super) clues: Vec<Clue>,
    pub(super) understudy: Understudy<'a>,
    pub(super) pace: Pace<'a>,
    pub(super) audience: Audience<'a>,
    /// The options of a choice that is about to be called aloud.
    pub(super) offered: Option<Value>,
    /// Claims that were made under patter, each to be said once.
    pub(super) owed: IndexSet<Text>,
    /// The lines that follow a whim. They are meant to look patternless, so they are never folded.
    pub(super) whimsical: IndexSet<usize>,
    pub(super) revealed: Vec<Value>,
    pub(super) unsettled: Option<Text>,
    pub lines: Vec<Line>,
    pub heard: Vec<Heard>,
    pub tasks: Vec<Task>,
}

impl<'a> Performer<'a> {
    pub(crate) fn new(plan: &'a Plan, audience: Audience<'a>, watch: &'a dyn Watch) -> Self {
        let mut stepper = Stepper::new(plan);
        stepper.scratch.blind = true;
        let (table, belief, understudy) = (
            Table { layout: Default::default(), ..plan.table_for(stepper.code) },
            Belief::new(plan, watch),
            Understudy::new(plan),
        );
        let (offered, owed, whimsical, revealed, unsettled, lines, heard, tasks) =
            Default::default();
        let pace = Pace::new(watch);
        Self {
            plan,
            stepper,
            table,
            belief,
            clues: Vec::new(),
            understudy,
            pace,
            audience,
            offered,
            owed,
            whimsical,
            revealed,
            unsettled,
            lines,
            heard,
            tasks,
        }
    }

    pub(super) fn line(&mut self, action: Action, words: Text) {
        let step = self.plan.program.code.get(self.table.at).filter(|_| action != Action::Setup);
        let (role, manner) =
            step.map_or((Role::Performer, None), |step| (step.role, Some(step.manner)));
        let is_preparation = manner == Some(Manner::Beforehand) && action != Action::See;
        let mut line = Line::new(if is_preparation { Action::Setup } else { action }, role, words);
        line.secret = match manner {
            _ if action == Action::Expect && role != Role::Assistant => false,
            None => action == Action::Setup && is_secret(self.plan),
            Some(manner) => {
                manner != Manner::Open || role == Role::Assistant && action != Action::Say
            }
        };
        self.pace.show(&line.text);
        self.lines.push(line);
    }

    /// Adds to the last line's figure the places of grids and rings that have more cards than `before`.
    pub(super) fn draw(&mut self, before: &[usize]) {
        let (piles, now) = (&self.plan.program.piles, self.understudy.sizes());
        let Some(line) = self.lines.last_mut() else { return };
        for round in
            0..now.iter().zip(before).map(|(now, old)| now.saturating_sub(*old)).max().unwrap_or(0)
        {
            for (pile, setup) in
                piles.iter().enumerate().filter(|(pile, _)| now[*pile] > before[*pile] + round)
            {
                match (setup.cell, setup.ring) {
                    (Some(cell), _) => {
                        let rows = vec![vec![Vec::new(); cell.columns]; cell.rows];
                        let figure = line.figure.get_or_insert(Figure { ring: false, rows });
                        let dealt = figure.rows.iter().flatten().map(Vec::len).sum::<usize>();
                        let place = figure
                            .rows
                            .get_mut(cell.row - 1)
                            .and_then(|row| row.get_mut(cell.column - 1));
                        place.into_iter().for_each(|place| place.push(dealt + 1));
                    }
                    (_, true) => {
                        line.figure =
                            Some(Figure { ring: true, rows: vec![vec![Vec::new(); now[pile]]] });
                    }
                    _ => {}
                }
            }
        }
    }

    /// A secret has no value here, so whatever can be worked out may be said.
    pub(super) fn voiced<T>(&mut self, speak: impl FnOnce(&mut Voice) -> T) -> T {
        let plan = self.plan;
        let mut know = |expr: &Expr| {
            let counted = self.stepper.scratch.counted.len();
            let value = loop {
                match self.stepper.value(&self.table, expr).map_err(|halt| *halt) {
                    // Sizes may differ from round to round of a secret loop.
                    Err(Stop::Need(Need::Size(pile)))
                        if plan.program.code[self.table.at].veil.is_none()
                            && let Some(size) = self.understudy.size(pile) =>
                    {
                        self.stepper.scratch.counted.push((pile, size))
                    }
                    value => break value.ok(),
                }
            };
            self.stepper.scratch.counted.truncate(counted);
            value.filter(|value| self.stepper.can_say(value))
        };
        let mut voice = Voice::new(plan, &mut know);
        voice.in_turn = true;
        speak(&mut voice)
    }

    pub(super) fn patter(&mut self, patter: Option<&Patter>) -> Option<Text> {
        patter.map(|patter| self.voiced(|voice| voice.patter(patter)))
    }

    pub(super) fn stopped(&self, stop: Stop) -> Break {
        match stop {
            Stop::Fail(reason) => Break::Stuck(Text::written(&reason)),
            stop => Break::Upset(Upset::halted(stop, self.table.at)),
        }
    }
}
