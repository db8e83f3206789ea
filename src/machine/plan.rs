//! A program with its parameters set: ready to run.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use itertools::Itertools;
use num_rational::BigRational;

use super::code::Code;
use super::eval::Scratch;
use super::lowering::{Form, fold, gates, lower, notes_written_out, two_walks, work_out};
use super::outlook::Outlook;
use super::table::{Layout, Piece, State, Stop, Table, face_of};
use crate::cards::Card;
use crate::language::{
    Act, Expr, Mistake, Op, Operand, Param, Program, Span, Type, Value, limits, read_value,
};
use crate::locale::Locale;
use crate::locale::all_of;
use crate::locale::one_of;
use crate::plain;
use crate::words::nearest;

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

pub(crate) enum Unready {
    /// The file is at fault.
    Mistake(Mistake),
    /// A value given for a parameter is.
    Setting(String),
}

impl Plan {
    pub(crate) fn new(program: &Program, set: &BTreeMap<String, String>) -> Result<Self, Unready> {
        let mut values = BTreeMap::new();
        for (name, text) in set {
            let param = Self::param(program, name).map_err(Unready::Setting)?;
            let value = read_value(text, &param.kind, program, true)
                .map_err(|cause| Unready::Setting(plain!("fault-cannot-set", name, cause)))?;
            values.insert(param.slot, value);
        }
        Self::with_values(program, &values)
    }

    /// The parameter that a user calls `name`.
    pub(crate) fn param<'a>(program: &'a Program, name: &str) -> Result<&'a Param, String> {
        let names = || program.params.iter().map(|param| program.names[param.slot].as_str());
        let wanted = name.trim().to_lowercase().replace('-', "_");
        names().position(|known| known == wanted).map(|found| &program.params[found]).ok_or_else(
            || {
                let mend = match nearest(name, names()) {
                    Some(near) => plain!("notation-meant", meant = near),
                    None if program.params.is_empty() => plain!("fault-no-parameters"),
                    None => plain!("fault-parameters", names = all_of(names())),
                };
                plain!("fault-no-parameter", name = format!("{name:.40}"), mend)
            },
        )
    }

    /// `values` are by the parameters' slots.
    pub(crate) fn with_values(
        program: &Program,
        values: &BTreeMap<usize, Value>,
    ) -> Result<Self, Unready> {
        let line_ends = program.source.match_indices('\n').map(|(at, _)| at + 1);
        let mut plan = Self {
            program: program.clone(),
            settings: Vec::new(),
            odds: None,
            start: Layout::default(),
            constants: vec![Value::Nothing; program.names.len()],
            cards: Vec::new(),
            claims: program.code.iter().positions(|step| step.act.is_claim()).collect(),
            line_starts: std::iter::once(0).chain(line_ends).collect(),
            outlook: OnceLock::new(),
            codes: Default::default(),
        };
        // One allowance of steps covers the whole heading, however many lines it has.
        let scratch = &mut Scratch::blind();
        for (index, param) in program.params.iter().enumerate() {
            let setting = plan.setting(param, values.get(&param.slot), scratch)?;
            plan.constants[param.slot] = setting.value.clone();
            plan.settings.push(setting);
            let about = param.about.as_ref().map(|about| plan.worded(about, scratch));
            if let (Some(Ok(text)), Some(about)) = (about, &mut plan.program.params[index].about) {
                about.expr = Expr::constant(text);
            }
        }
        fold(&mut plan.program, &mut plan.constants);
        plan.lay_out(program, scratch).map_err(Unready::Mistake)?;
        plan.mind_duplicates().map_err(Unready::Mistake)?;
        for (index, (_, text)) in program.prose.iter().enumerate() {
            let text = plan.worded(text, scratch).map_err(Unready::Mistake)?;
            plan.program.prose[index].1.expr = Expr::constant(text);
        }
        plan.odds = program
            .odds
            .as_ref()
            .map(|odds| plan.odds(odds))
            .transpose()
            .map_err(Unready::Mistake)?;
        Ok(plan)
    }

    /// The same set-up, for a `program` that is this one with steps and names added.
    pub(crate) fn rewritten(&self, program: Program) -> Self {
        let mut constants = self.constants.clone();
        constants.resize(program.names.len(), Value::Nothing);
        Self {
            claims: program.code.iter().positions(|step| step.act.is_claim()).collect(),
            program,
            settings: Vec::new(),
            odds: None,
            start: self.start.clone(),
            constants,
            cards: self.cards.clone(),
            line_starts: self.line_starts.clone(),
            outlook: OnceLock::new(),
            codes: Default::default(),
        }
    }

    /// The value of something that may depend only on parameters.
    pub(crate) fn constant(&self, operand: &Operand) -> Result<Value, Mistake> {
        match operand.expr.as_constant() {
            Some(value) => Ok(value.clone()),
            None => self.work_out(operand, &mut Scratch::blind()),
        }
    }

    fn work_out(&self, operand: &Operand, scratch: &mut Scratch) -> Result<Value, Mistake> {
        let table = (&self.start, self.program.piles.as_slice());
        let value = work_out(&operand.expr, &|slot| self.constants[slot].clone(), table, scratch)
            .and_then(|value| scratch.spend(value.bulk()).map(|()| value));
        value.map_err(|halt| match *halt {
            Stop::Fail(reason) | Stop::Refuse(reason) => Mistake::new(operand.span, reason),
            Stop::Endless => Mistake::new(operand.span, "this takes too long to work out")
                .hint("the limit is 3,000,000 steps"),
            _ => Mistake::new(operand.span, "this must be known before the trick starts")
                .hint("use only parameters, and names that never change"),
        })
    }

    /// Prose, with each of its gaps in the language in force.
    fn worded(&self, text: &Operand, scratch: &mut Scratch) -> Result<Value, Mistake> {
        let whole = self.work_out(text, scratch)?;
        if text.expr.op != Op::Join || Locale::current() == Locale::ENGLISH {
            return Ok(whole);
        }
        let piece = |expr: &Expr| self.constant(&Operand { expr: expr.clone(), ..text.clone() });
        let pieces =
            text.expr.args.iter().map(piece).map_ok(|it| self.program.said(&it).to_string());
        Ok(Value::text(pieces.collect::<Result<String, _>>()?))
    }

    fn setting(
        &self,
        param: &Param,
        given: Option<&Value>,
        scratch: &mut Scratch,
    ) -> Result<Setting, Unready> {
        let name = self.program.names[param.slot].clone();
        let mut constant = |operand: &Option<Operand>| {
            operand
                .as_ref()
                .map(|operand| self.work_out(operand, scratch))
                .transpose()
                .map_err(Unready::Mistake)
        };
        let among = constant(&param.among)?;
        let value = if given.is_some() { given.cloned() } else { constant(&param.usual)? };
        let hole = value.is_none();
        let first = among
            .as_ref()
            .and_then(|among| if param.order { Some(among) } else { among.items().first() });
        let Some(mut value) = value.or(first.cloned()) else {
            return Err(Unready::Mistake(
                Mistake::new(param.span, "this hole has nothing to choose from")
                    .hint("write the lower end of a range first"),
            ));
        };
        if let Some(among) = &among {
            let typed = |value: &Value| value.typed(&[]);
            let fitting = match param.order {
                true => value
                    .items()
                    .iter()
                    .sorted()
                    .eq(among.items().iter().sorted())
                    .then_some(&value),
                false => among.items().iter().find(|option| {
                    **option == value
                        || (param.kind == Type::Text
                            && typed(option).eq_ignore_ascii_case(&typed(&value)))
                }),
            };
            let Some(fitting) = fitting else {
                let message = plain!(
                    "fault-bad-setting",
                    name,
                    value = format!("{:.60}", typed(&value)),
                    mend = Self::allowed(param, among, &typed(&value))
                );
                return Err(if given.is_some() {
                    Unready::Setting(message)
                } else {
                    Unready::Mistake(Mistake::new(param.span, message))
                });
            };
            value = fitting.clone();
        }
        Ok(Setting { name, value, hole, among })
    }

    fn allowed(param: &Param, among: &Value, given: &str) -> String {
        let options: Vec<String> = among.items().iter().map(|option| option.typed(&[])).collect();
        let near =
            nearest(given, options.iter().map(String::as_str)).filter(|_| param.kind == Type::Text);
        match (among.range(), near) {
            _ if param.order => plain!("fault-each-once", items = among.typed(&[])),
            (Some((low, high)), _) => plain!("fault-range", low, high),
            (_, Some(near)) => {
                plain!("fault-meant-option", near, options = format!("{:.300}", one_of(&options)))
            }
            _ => plain!("fault-options", options = format!("{:.300}", one_of(&options))),
        }
    }

    fn lay_out(&mut self, program: &Program, scratch: &mut Scratch) -> Result<(), Mistake> {
        self.start.piles.close();
        for pile in &program.piles {
            let cards = pile
                .cards
                .as_ref()
                .map(|cards| self.work_out(cards, scratch))
                .transpose()?
                .unwrap_or(Value::list([]));
            let faces = cards
                .items()
                .iter()
                .filter_map(|card| if let Value::Face(face) = card { Some(*face) } else { None });
            let first = self.cards.len();
            self.cards.extend(faces);
            if let (Some(cards), true) = (&pile.cards, self.cards.len() > limits::CARDS) {
                return Err(Mistake::new(cards.span, "there are too many cards")
                    .hint("the limit is 10,000"));
            }
            for face in &self.cards[first..] {
                let card =
                    self.start.new_card(Piece::new(face_of(*face), State::Known, pile.face_up));
                self.start.piles.cards.push(card);
            }
            self.start.piles.close();
        }
        Ok(())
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

    fn odds(&self, [wins, tries]: &[Operand; 2]) -> Result<BigRational, Mistake> {
        match (self.constant(wins)?, self.constant(tries)?) {
            (Value::Number(wins), Value::Number(tries)) if 0 < wins && wins <= tries => {
                Ok(BigRational::new(wins.into(), tries.into()))
            }
            _ => Err(Mistake::new(
                wins.span.to(tries.span),
                "odds are a chance above 0 and at most 1",
            )
            .hint("write them like `odds 4/5`")),
        }
    }

    /// The cards with which a pile starts.
    pub(crate) fn laid(&self, pile: usize) -> Vec<Card> {
        self.start.piles[pile].iter().filter_map(|card| self.start.face(*card).ok()).collect()
    }

    /// Whether it has a `repeat any`, and so no chance.
    pub(crate) fn repeats_freely(&self) -> bool {
        self.program.code.iter().any(|step| matches!(step.act, Act::Again { .. }))
    }

    /// Every text under one heading word, such as `step`.
    pub(crate) fn prose(&self, heading: &str) -> Vec<String> {
        self.texts(|word, _| word == heading)
    }

    /// The `step` lines of the trick that a set performs, on the line that starts at byte `start`.
    pub(crate) fn guest_steps(&self, start: usize) -> Vec<String> {
        self.texts(|word, span| word == "guest step" && span.start == start)
    }

    fn texts(&self, is_wanted: impl Fn(&str, Span) -> bool) -> Vec<String> {
        let texts = self.program.prose.iter().filter(|(word, text)| is_wanted(word, text.span));
        texts.filter_map(|(_, text)| self.constant(text).ok()).map(|text| text.typed(&[])).collect()
    }

    pub(crate) fn title(&self) -> String {
        self.prose("trick").pop().unwrap_or_else(|| crate::say!("name-untitled").to_string())
    }

    /// The first thing that `invent` has yet to fill.
    pub(crate) fn hole(&self) -> Option<Span> {
        let param = self
            .settings
            .iter()
            .position(|setting| setting.hole)
            .map(|hole| self.program.params[hole].span);
        param.or_else(|| {
            self.program
                .code
                .iter()
                .find(|step| matches!(step.act, Act::Menu { .. }))
                .map(|menu| menu.span)
        })
    }

    /// The line of step `at`, from 1.
    pub(crate) fn line(&self, at: usize) -> usize {
        let start =
            self.program.code.get(at).map_or(self.program.source.len(), |step| step.span.start);
        self.line_starts.partition_point(|line_start| *line_start <= start)
    }

    pub(crate) fn outlook(&self) -> &Outlook {
        self.outlook.get_or_init(|| Outlook::new(&self.program, &self.cards, false))
    }

    /// Code that pauses only when it must.
    pub(crate) fn quick(&self) -> &Code {
        self.codes[0].get_or_init(|| lower(&self.program, &self.constants, Form::Quick))
    }

    /// Code that pauses as each step starts.
    pub(crate) fn stepwise(&self) -> &Code {
        self.codes[1].get_or_init(|| lower(&self.program, &self.constants, Form::Stepwise))
    }

    pub(crate) fn pausing_from(&self, at: usize) -> Code {
        lower(&self.program, &self.constants, Form::PausingFrom(at))
    }

    /// Code that pauses at step `gate`, and works out each of the `early` expressions after its step.
    pub(crate) fn masked(&self, gate: usize, early: &[(usize, &Expr)]) -> Code {
        lower(&self.program, &self.constants, Form::Masked(gate, early))
    }

    /// The steps that no jump crosses, through which every run passes once. The end counts as one.
    pub(crate) fn gates(&self) -> Vec<usize> {
        gates(&self.program)
    }

    /// Code in which two walks over the cards go abreast, if the trick has two that can.
    pub(crate) fn abreast(&self) -> Option<Code> {
        Some(lower(&self.program, &self.constants, Form::Abreast(two_walks(&self.program)?)))
    }

    /// Code in which each run tests only one part of one claim, and the program that it follows.
    pub(crate) fn in_parts(&self) -> (Program, Code) {
        let program = notes_written_out(&self.program);
        let code = lower(&program, &self.constants, Form::InParts);
        (program, code)
    }

    /// A table for names alone.
    pub(crate) fn table_with_no_cards(&self, code: &Code) -> Table {
        Table { layout: Layout::default(), ..self.table_for(code) }
    }

    /// The table before the first step.
    pub(crate) fn table_for(&self, code: &Code) -> Table {
        let (memory, layout) = (code.memory.clone(), self.start.clone());
        Table { at: code.step_of(0), memory, layout, ..Table::default() }
    }
}
