//! Reading a trick's heading: its parameters as a user has set them, its prose and its odds.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_rational::BigRational;

use crate::language::{
    Act, Expr, Mistake, Op, Operand, Param, Program, Span, Type, Value, read_value,
};
use crate::locale::{Locale, all_of, one_of};
use crate::machine::{Plan, Scratch, Setting};
use crate::plain;
use crate::words::nearest;

pub(crate) enum Unready {
    /// The file is at fault.
    Mistake(Mistake),
    /// A value given for a parameter is.
    Setting(String),
}

impl From<Mistake> for Unready {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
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
        if let Some(found) = names().position(|known| known == wanted) {
            return Ok(&program.params[found]);
        }
        let mend = match nearest(name, names()) {
            Some(near) => plain!("notation-meant", meant = near),
            None if program.params.is_empty() => plain!("fault-no-parameters"),
            None => plain!("fault-parameters", names = all_of(names())),
        };
        Err(plain!("fault-no-parameter", name = format!("{name:.40}"), mend))
    }

    /// `values` are by the parameters' slots.
    pub(crate) fn with_values(
        program: &Program,
        values: &BTreeMap<usize, Value>,
    ) -> Result<Self, Unready> {
        // One allowance of steps covers the whole heading, however many lines it has.
        let (mut plan, scratch) = (Self::bare(program.clone()), &mut Scratch::blind());
        for (index, param) in program.params.iter().enumerate() {
            let setting = plan.setting(param, values.get(&param.slot), scratch)?;
            plan.constants[param.slot] = setting.value.clone();
            plan.settings.push(setting);
            let about = param.about.as_ref().map(|about| plan.worded(about, scratch));
            if let (Some(Ok(text)), Some(about)) = (about, &mut plan.program.params[index].about) {
                about.expr = Expr::constant(text);
            }
        }
        plan.set_up(scratch)?;
        for (index, (_, text)) in program.prose.iter().enumerate() {
            plan.program.prose[index].1.expr = Expr::constant(plan.worded(text, scratch)?);
        }
        plan.odds = program.odds.as_ref().map(|odds| plan.odds(odds)).transpose()?;
        Ok(plan)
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
        let mut constant =
            |it: &Option<_>| it.as_ref().map(|it| self.work_out(it, scratch)).transpose();
        let among = constant(&param.among)?;
        let value = if given.is_some() { given.cloned() } else { constant(&param.usual)? };
        let hole = value.is_none();
        let first =
            among.as_ref().and_then(|it| if param.order { Some(it) } else { it.items().first() });
        let Some(mut value) = value.or(first.cloned()) else {
            let mistake = Mistake::new(param.span, "this hole has nothing to choose from");
            return Err(mistake.hint("write the lower end of a range first").into());
        };
        if let Some(among) = &among {
            value = fitted(param, among, &value).cloned().ok_or_else(|| {
                let typed = value.typed(&[]);
                let (value, mend) = (format!("{typed:.60}"), allowed(param, among, &typed));
                let message = plain!("fault-bad-setting", name, value, mend);
                match given {
                    Some(_) => Unready::Setting(message),
                    None => Mistake::new(param.span, message).into(),
                }
            })?;
        }
        Ok(Setting { name, value, hole, among })
    }

    fn odds(&self, [wins, tries]: &[Operand; 2]) -> Result<BigRational, Mistake> {
        if let (Value::Number(wins), Value::Number(tries)) =
            (self.constant(wins)?, self.constant(tries)?)
            && (1..=tries).contains(&wins)
        {
            return Ok(BigRational::new(wins.into(), tries.into()));
        }
        let mistake =
            Mistake::new(wins.span.to(tries.span), "odds are a chance above 0 and at most 1");
        Err(mistake.hint("write them like `odds 4/5`"))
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
        let param = self.settings.iter().position(|setting| setting.hole);
        let menu = || self.program.code.iter().find(|step| matches!(step.act, Act::Menu { .. }));
        param.map(|hole| self.program.params[hole].span).or_else(|| Some(menu()?.span))
    }
}

/// `value` as the file writes it, if it is `among` those that `param` may take.
fn fitted<'a>(param: &Param, among: &'a Value, value: &'a Value) -> Option<&'a Value> {
    if param.order {
        return value.items().iter().sorted().eq(among.items().iter().sorted()).then_some(value);
    }
    let is_like = |option: &Value| option.typed(&[]).eq_ignore_ascii_case(&value.typed(&[]));
    among.items().iter().find(|it| *it == value || param.kind == Type::Text && is_like(it))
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
