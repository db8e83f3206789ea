//! A program with its parameters set: ready to run.

use std::sync::OnceLock;

use itertools::Itertools;
use num_rational::BigRational;

use super::code::Code;
use super::eval::Scratch;
use super::lowering::{Form, fold, lower, notes_written_out, two_walks, work_out};
use super::outlook::Outlook;
use super::table::{Layout, Piece, State, Stop, Table, face_of};
use crate::cards::Card;
use crate::language::{Act, Expr, Mistake, Op, Operand, Program, Value, limits};

#[derive(Default)]
pub(crate) struct Plan {
    /// Everything that depends only on the parameters has been worked out.
    pub program: Program,
    pub settings: Vec<Setting>,
    pub odds: Option<BigRational>,
    /// The cards before the first step.
    pub start: Layout,
    /// For each name, its value, if that is the same in every run.
    pub constants: Vec<Value>,
    /// The cards of the set-up, in order, with any duplicates.
    pub cards: Vec<Card>,
    /// The steps that were written as claims, even if no run can come to them.
    pub claims: Vec<usize>,
    line_starts: Vec<usize>,
    outlook: OnceLock<Outlook>,
    /// The quick code, and the stepwise.
    codes: [OnceLock<Code>; 2],
}

/// A parameter as it was set.
pub(crate) struct Setting {
    pub name: String,
    /// For a hole, the first value that would fit.
    pub value: Value,
    pub hole: bool,
    pub among: Option<Value>,
}

impl Plan {
    /// With no parameter set yet, and no cards.
    pub(crate) fn bare(program: Program) -> Self {
        let line_ends = program.source.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            constants: vec![Value::Nothing; program.names.len()],
            claims: program.code.iter().positions(|step| step.act.is_claim()).collect(),
            line_starts: std::iter::once(0).chain(line_ends).collect(),
            program,
            ..Self::default()
        }
    }

    /// The same set-up, for a `program` that is this one with steps and names added.
    pub(crate) fn rewritten(&self, program: Program) -> Self {
        let mut plan = Self::bare(program);
        plan.constants.iter_mut().zip(&self.constants).for_each(|(new, old)| new.clone_from(old));
        (plan.start, plan.cards) = (self.start.clone(), self.cards.clone());
        plan
    }

    /// The value of something that may depend only on parameters.
    pub(crate) fn constant(&self, operand: &Operand) -> Result<Value, Mistake> {
        let known = operand.expr.as_constant().cloned();
        known.map_or_else(|| self.work_out(operand, &mut Scratch::blind()), Ok)
    }

    pub(crate) fn work_out(&self, what: &Operand, scratch: &mut Scratch) -> Result<Value, Mistake> {
        let table = (&self.start, self.program.piles.as_slice());
        let value = work_out(&what.expr, &|slot| self.constants[slot].clone(), table, scratch)
            .and_then(|value| scratch.spend(value.bulk()).map(|()| value));
        value.map_err(|halt| match *halt {
            Stop::Fail(reason) | Stop::Refuse(reason) => Mistake::new(what.span, reason),
            Stop::Endless => Mistake::new(what.span, "this takes too long to work out")
                .hint("the limit is 3,000,000 steps"),
            _ => Mistake::new(what.span, "this must be known before the trick starts")
                .hint("use only parameters, and names that never change"),
        })
    }

    /// Once the parameters are set: works out all that depends only on them, and lays out the cards.
    pub(crate) fn set_up(&mut self, scratch: &mut Scratch) -> Result<(), Mistake> {
        fold(&mut self.program, &mut self.constants);
        self.start.piles.close();
        for pile in &self.program.piles {
            if let Some(cards) = &pile.cards {
                for item in self.work_out(cards, scratch)?.items() {
                    let Value::Face(card) = *item else { continue };
                    let laid =
                        self.start.new_card(Piece::new(face_of(card), State::Known, pile.face_up));
                    self.start.piles.cards.push(laid);
                    self.cards.push(card);
                }
                if self.cards.len() > limits::CARDS {
                    let mistake = Mistake::new(cards.span, "there are too many cards");
                    return Err(mistake.hint("the limit is 10,000"));
                }
            }
            self.start.piles.close();
        }
        self.mind_duplicates()
    }

    /// Where no two cards are alike, to know a face is to know the very card.
    fn mind_duplicates(&mut self) -> Result<(), Mistake> {
        fn follow_cards(expr: &mut Expr) {
            if expr.op == Op::Faces {
                *expr = Expr { gloss: expr.gloss.take(), ..expr.args.remove(0) };
            }
            expr.args.iter_mut().for_each(follow_cards);
        }
        if self.cards.iter().all_unique() {
            let operands = self.program.code.iter_mut().flat_map(|step| step.act.operands_mut());
            operands.for_each(|operand| follow_cards(&mut operand.expr));
        } else if let Some(span) = self.program.twins_told_apart {
            let message =
                "no peeking: only the spectator knows which of two like cards this follows";
            return Err(Mistake::new(span, message).hint("work it out inside `assistant { }`"));
        }
        Ok(())
    }

    /// The cards with which a pile starts.
    pub(crate) fn laid(&self, pile: usize) -> Vec<Card> {
        self.start.piles[pile].iter().filter_map(|card| self.start.face(*card).ok()).collect()
    }

    /// Whether it has a `repeat any`, and so no chance.
    pub(crate) fn repeats_freely(&self) -> bool {
        self.program.code.iter().any(|step| matches!(step.act, Act::Again { .. }))
    }

    /// The line of step `at`, from 1.
    pub(crate) fn line(&self, at: usize) -> usize {
        let Program { code, source, .. } = &self.program;
        let start = code.get(at).map_or(source.len(), |step| step.span.start);
        self.line_starts.partition_point(|line_start| *line_start <= start)
    }

    pub(crate) fn outlook(&self) -> &Outlook {
        self.outlook.get_or_init(|| Outlook::new(&self.program, &self.cards, false))
    }

    pub(crate) fn lowered(&self, form: Form) -> Code {
        lower(&self.program, &self.constants, form)
    }

    /// Code that pauses only when it must.
    pub(crate) fn quick(&self) -> &Code {
        self.codes[0].get_or_init(|| self.lowered(Form::Quick))
    }

    /// Code that pauses as each step starts.
    pub(crate) fn stepwise(&self) -> &Code {
        self.codes[1].get_or_init(|| self.lowered(Form::Stepwise))
    }

    /// Code in which two walks over the cards go abreast, if the trick has two that can.
    pub(crate) fn abreast(&self) -> Option<Code> {
        two_walks(&self.program).map(|walks| self.lowered(Form::Abreast(walks)))
    }

    /// Code in which each run tests only one part of one claim, and the program that it follows.
    pub(crate) fn in_parts(&self) -> (Program, Code) {
        let program = notes_written_out(&self.program);
        let code = lower(&program, &self.constants, Form::InParts);
        (program, code)
    }

    /// The table before the first step.
    pub(crate) fn table_for(&self, code: &Code) -> Table {
        let (memory, layout) = (code.memory.clone(), self.start.clone());
        Table { at: code.step_of(0), memory, layout, ..Table::default() }
    }
}
