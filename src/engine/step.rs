//! The one step function.

use super::eval::{Eval, Scratch};
use super::halt::{Halt, Stop, fail, refuse};
use super::reduce::Outlook;
use super::witness::Entry;
use super::{Choice, Dilemma, Plan, Table};
use crate::language::{Act, CardId, Expr, Loop, Reveal, Value, limits};

/// Something that the performer learns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Clue {
    pub at: usize,
    /// The pile that was counted, if this is a size.
    pub pile: Option<usize>,
    pub value: Value,
}

pub(crate) struct Stepper<'a> {
    pub plan: &'a Plan,
    pub scratch: Scratch,
    /// What the performer learned in the last step.
    pub clues: Vec<Clue>,
    /// The cards that moves have moved, if anyone wants to know.
    pub moved: Option<Vec<CardId>>,
    /// Shuffles and riffles are left undecided until something reads them.
    pub(super) lazy: Option<&'a Outlook>,
    /// Claims are tested. Otherwise a bare `reveal` only gives its secret as one more clue.
    pub(super) judging: bool,
    /// What was chosen, from which a lazy run can be made concrete.
    pub(super) journal: Option<Vec<Entry>>,
}

impl<'a> Stepper<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        let scratch = Scratch::new(plan.program.locals);
        Self {
            plan,
            scratch,
            clues: Vec::new(),
            moved: None,
            lazy: None,
            judging: true,
            journal: None,
        }
    }

    pub(super) fn eval<'e>(&'e mut self, table: &'e Table) -> Eval<'e> {
        Eval { table, piles: &self.plan.program.piles, scratch: &mut self.scratch }
    }

    pub(crate) fn value(&mut self, table: &Table, expr: &Expr) -> Result<Value, Halt> {
        self.eval(table).value(expr)
    }

    /// The value of `expr`, with faces in place of the very cards.
    pub(crate) fn faces(&mut self, table: &Table, expr: &Expr) -> Result<Value, Halt> {
        let value = self.value(table, expr)?;
        self.scratch.spend(value.bulk() / 4)?;
        table.faces(&value)
    }

    /// Pays for putting `value` into words. If the run cannot, its next step ends it.
    pub(crate) fn can_say(&mut self, value: &Value) -> bool {
        self.scratch.spend(value.bulk()).is_ok()
    }

    pub(super) fn record(&mut self, entry: impl FnOnce() -> Entry) {
        if let Some(journal) = &mut self.journal {
            journal.push(entry());
        }
    }

    /// The choice made for `dilemma`, or else a halt that asks for one.
    pub(super) fn chosen<'c>(
        &mut self,
        dilemma: Dilemma,
        choice: Option<&'c [usize]>,
    ) -> Result<&'c [usize], Halt> {
        let choice = choice.ok_or_else(|| Box::new(Stop::Ask(dilemma)))?;
        self.record(|| Entry::Made(Choice::from_slice(choice)));
        Ok(choice)
    }

    /// Takes the table's next step. After a halt, the table is as it was.
    pub(crate) fn step(&mut self, table: &mut Table, choice: Option<&[usize]>) -> Result<(), Halt> {
        let (plan, at) = (self.plan, table.at);
        self.scratch.spend(1)?;
        self.clues.clear();
        if !self.scratch.blind {
            self.scratch.counted.clear();
        }
        let mut next = at + 1;
        match &plan.program.code[at].act {
            Act::Skip | Act::Direct(_) => {}
            Act::Assign { slot, value, .. } => {
                let value = self.value(table, &value.expr)?;
                // Each name is packed in full, even if it shares its value with another.
                self.scratch.spend(value.bulk() / 8)?;
                table.names[*slot] = value;
            }
            Act::Jump(to) => next = *to,
            Act::Branch { test, otherwise } => {
                if !self.eval(table).truth(&test.expr)? {
                    next = *otherwise;
                }
            }
            Act::EnterLoop => table.rounds.push([at as u32, 0]),
            Act::LeaveLoop => _ = table.rounds.pop(),
            Act::NextRound { head, kind } => {
                if let Some([_, rounds]) = table.rounds.last_mut() {
                    if *kind == Loop::While && *rounds >= limits::WHILE_ROUNDS {
                        return Err(Box::new(Stop::Endless));
                    }
                    *rounds += u32::from(*kind != Loop::Any);
                }
                next = *head;
            }
            Act::Move(card_move) => self.make_move(table, card_move, choice)?,
            Act::Choose { slot, among, name, .. } => {
                let options = self.eval(table).list(&among.expr)?;
                if options.is_empty() {
                    return fail(format!("there is nothing to choose `{name}` from"));
                }
                table.names[*slot] =
                    options[self.chosen(Dilemma::One(options.len()), choice)?[0]].clone();
            }
            Act::Again { slot, .. } => {
                table.names[*slot] = Value::Truth(self.chosen(Dilemma::Again, choice)?[0] == 1)
            }
            Act::Menu { .. } => return refuse("this menu is a hole; `invent` fills it"),
            Act::Learn(learn) => {
                let held = self.value(table, &learn.value.expr)?;
                self.scratch.spend(held.bulk() / 4)?;
                let value = table.faces(&held)?;
                table.names[learn.slot] = value.clone();
                if let Some(slot) = learn.held {
                    table.names[slot] = held;
                }
                self.clues.push(Clue { at, pile: None, value });
            }
            Act::Say(patter) => patter
                .iter()
                .filter(|piece| piece.expr.as_constant().is_none())
                .try_for_each(|piece| self.value(table, &piece.expr).map(drop))?,
            Act::Expect { test, .. } => {
                if self.judging && !self.eval(table).truth(&test.expr)? {
                    return fail(String::new());
                }
            }
            Act::Assume(test) => {
                if !self.eval(table).truth(&test.expr)? {
                    return Err(Box::new(Stop::Dropped));
                }
            }
            Act::Reveal(reveal) => self.reveal(table, reveal)?,
        }
        if !self.scratch.counted.is_empty() {
            let size = |(pile, size): &(usize, usize)| Clue {
                at,
                pile: Some(*pile),
                value: Value::Number(*size as i64),
            };
            self.clues.extend(self.scratch.counted.iter().map(size));
        }
        table.at = next;
        Ok(())
    }

    /// A false claim fails with no reason: the stage has better words for it.
    fn reveal(&mut self, table: &mut Table, reveal: &Reveal) -> Result<(), Halt> {
        let named =
            reveal.method.as_ref().map(|method| self.value(table, &method.expr)).transpose()?;
        if named.is_some() && !self.judging {
            return Ok(());
        }
        let secret = self.faces(table, &reveal.secret.expr)?;
        match named {
            Some(named) if named == secret => {}
            Some(_) => return fail(String::new()),
            None if self.judging => table.secret = secret,
            None => self.clues.push(Clue { at: table.at, pile: None, value: secret }),
        }
        Ok(())
    }
}
