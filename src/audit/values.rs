//! Expressions, worked out the obvious way. Tests and numbers have functions of their own, which is
//! several times quicker than handing each about as a value.

use std::borrow::Cow;
use std::cmp::Ordering;

use itertools::Itertools;
use smallvec::SmallVec;

use super::reference::Reference;
use super::run::{Out, cost};
use crate::cards::Suit;
use crate::language::{Expr, Op, Value};

type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Reference<'a>, &Expr) -> Result<(), Out>;

fn is_test(op: &Op) -> bool {
    use Op::*;
    matches!(op, And | Or | Not | Equal | Less | LessOrEqual | In)
}

fn is_arithmetic(op: &Op) -> bool {
    use Op::*;
    matches!(op, Add | Subtract | Multiply | Divide | Mod | Power | Xor)
}

fn is_number(op: &Op) -> bool {
    use Op::*;
    is_arithmetic(op) || matches!(op, Value | Count | Sum | XorAll | Size | PileSize { .. })
}

#[inline(always)]
fn arithmetic(op: &Op, a: i64, b: i64) -> Result<i64, Out> {
    let result = match (op, b) {
        (Op::Add, _) => a.checked_add(b),
        (Op::Subtract, _) => a.checked_sub(b),
        (Op::Multiply, _) => a.checked_mul(b),
        (Op::Divide | Op::Mod, 0) | (Op::Power, ..0) => return Err(Out::Lost),
        (Op::Divide | Op::Mod, _) if a == i64::MIN || b == i64::MIN => None,
        (Op::Divide, _) => Some(a / b - i64::from(a % b != 0 && (a < 0) != (b < 0))),
        (Op::Mod, _) => Some(if a % b < 0 { a % b + b.abs() } else { a % b }),
        (Op::Power, ..1000) => (0..b).try_fold(1_i64, |power, _| power.checked_mul(a)),
        (Op::Xor, _) => Some(a ^ b),
        _ => None,
    };
    result.ok_or(Out::Refused)
}

impl<'a> Reference<'a> {
    /// The value of a constant or a name, where it lies.
    #[inline(always)]
    fn named<'v>(&'v self, expr: &'v Expr) -> Option<&'v Value> {
        match &expr.op {
            Op::Const(value) => Some(value),
            Op::Local(local) => Some(&self.locals[*local]),
            Op::Var(slot) if !self.by_faces => Some(&self.run.names[*slot]),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Value, Out> {
        match self.named(expr) {
            Some(value) => Ok(value.clone()),
            None => self.work_out(expr),
        }
    }

    #[inline(always)]
    pub(super) fn truth(&mut self, expr: &Expr) -> Result<bool, Out> {
        match self.named(expr) {
            Some(Value::Truth(truth)) => Ok(*truth),
            _ => self.decide(expr),
        }
    }

    #[inline(always)]
    fn number(&mut self, expr: &Expr) -> Result<i64, Out> {
        match self.named(expr) {
            Some(Value::Number(number)) => Ok(*number),
            _ => self.calculate(expr),
        }
    }

    /// What `read` makes of some values, none of which is copied if it has a name.
    #[inline(always)]
    fn with<const N: usize, T>(
        &mut self,
        args: &[Expr],
        read: impl FnOnce(&Self, [&Value; N]) -> Result<T, Out>,
    ) -> Result<T, Out> {
        let mut made = [const { Value::Nothing }; N];
        for (made, arg) in made.iter_mut().zip(args) {
            if self.named(arg).is_none() {
                *made = self.work_out(arg)?;
            }
        }
        read(self, std::array::from_fn(|at| self.named(&args[at]).unwrap_or(&made[at])))
    }

    fn decide(&mut self, expr: &Expr) -> Result<bool, Out> {
        let args = &expr.args[..];
        self.spend(cost::PART);
        let is_number = |arg: &Expr| match self.named(arg) {
            Some(value) => matches!(value, Value::Number(_)),
            None => is_number(&arg.op),
        };
        let order = match expr.op {
            Op::And => return Ok(self.truth(&args[0])? && self.truth(&args[1])?),
            Op::Or => return Ok(self.truth(&args[0])? || self.truth(&args[1])?),
            Op::Not => return Ok(!self.truth(&args[0])?),
            Op::In => return self.is_in(args),
            Op::Equal | Op::Less | Op::LessOrEqual
                if is_number(&args[0]) && is_number(&args[1]) =>
            {
                self.number(&args[0])?.cmp(&self.number(&args[1])?)
            }
            Op::Equal if let [Some(a), Some(b)] = [0, 1].map(|at| self.suit(&args[at])) => {
                return Ok(a == b);
            }
            Op::Equal | Op::Less | Op::LessOrEqual => self.compare(args)?,
            _ => return Ok(matches!(self.value(expr)?, Value::Truth(true))),
        };
        Ok(if order.is_eq() { expr.op != Op::Less } else { order.is_lt() && expr.op != Op::Equal })
    }

    /// A suit that has a name, or that of a card which has.
    #[inline(always)]
    fn suit(&self, expr: &Expr) -> Option<Suit> {
        match (&expr.op, self.named(expr)) {
            (_, Some(Value::Suit(suit))) => Some(*suit),
            (Op::Suit, _) => self.face(self.named(&expr.args[0])?).ok()?.suit(),
            _ => None,
        }
    }

    #[inline(never)]
    fn compare(&mut self, args: &[Expr]) -> Result<Ordering, Out> {
        self.with(args, |this, [a, b]| Ok(this.order(a, b)))
    }

    #[inline(never)]
    fn is_in(&mut self, args: &[Expr]) -> Result<bool, Out> {
        let Op::Const(Value::Truth(sought)) = args[0].op else {
            return self.with(args, |this, [sought, list]| Ok(this.place(sought, list).is_some()));
        };
        let mut found = false;
        self.each(&args[1], &mut |this, it| this.truth(it).map(|it| found |= it == sought))?;
        Ok(found)
    }

    fn calculate(&mut self, expr: &Expr) -> Result<i64, Out> {
        let args = &expr.args[..];
        self.spend(cost::PART);
        match expr.op {
            ref op if is_arithmetic(op) => {
                let (a, b) = (self.number(&args[0])?, self.number(&args[1])?);
                if let Some((division, first)) = &mut self.rounding_up
                    && std::ptr::eq(*division, expr)
                    && (b > 0 && a % b != 0)
                {
                    first.get_or_insert([a, b]);
                    return Ok(a.div_euclid(b) + 1);
                }
                arithmetic(op, a, b)
            }
            Op::Value if let Some(card) = self.named(&args[0]) => self.worth(card),
            _ => self.calculate_at_length(expr),
        }
    }

    #[inline(always)]
    fn worth(&self, card: &Value) -> Result<i64, Out> {
        match card {
            Value::Rank(rank) => Ok(rank.value().into()),
            card => Ok(self.face(card)?.value().into()),
        }
    }

    #[inline(never)]
    fn calculate_at_length(&mut self, expr: &Expr) -> Result<i64, Out> {
        let args = &expr.args[..];
        match expr.op {
            Op::Value => self.with(args, |this, [card]| this.worth(card)),
            Op::Size => self.with(args, |_, [list]| Ok(list.items().len() as i64)),
            Op::PileSize { seen } => {
                let pile = self.with(args, |_, [pile]| super::moves::pile(pile))?;
                let size = self.run.piles[pile].len() as i64;
                if seen && self.listens {
                    self.run.heard.push((self.run.at, Some(pile), Value::Number(size)));
                }
                Ok(size)
            }
            Op::Count | Op::Sum | Op::XorAll => self.total(&expr.op, &args[0]),
            _ => match self.value(expr)? {
                Value::Number(number) => Ok(number),
                _ => Err(Out::Refused),
            },
        }
    }

    #[inline(never)]
    fn total(&mut self, op: &Op, list: &Expr) -> Result<i64, Out> {
        let mut total = 0_i128;
        self.each(list, &mut |this, item| match op {
            Op::Count => this.truth(item).map(|it| total += i128::from(it)),
            Op::Sum => this.number(item).map(|it| total += i128::from(it)),
            _ => this.number(item).map(|it| total ^= i128::from(it)),
        })?;
        total.try_into().or(Err(Out::Refused))
    }

    /// Calls `visit` with an expression for each item of a list.
    fn each(&mut self, list: &Expr, visit: Visit<'_, 'a>) -> Result<(), Out> {
        let args = &list.args[..];
        match list.op {
            Op::Each { local, .. } => self.items(&args[0], local, Some(&args[1]), &args[2], visit),
            Op::List => args.iter().try_for_each(|item| visit(self, item)),
            Op::Flatten => self.each(&args[0], &mut |this, inner| this.each(inner, visit)),
            _ => {
                let spare = self.program.locals;
                self.items(list, spare, None, &Expr::leaf(Op::Local(spare)), visit)
            }
        }
    }

    /// Calls `visit` with `result`, for each item that passes the `test` when it is in `local`.
    fn items(
        &mut self,
        list: &Expr,
        local: usize,
        test: Option<&Expr>,
        result: &Expr,
        visit: Visit<'_, 'a>,
    ) -> Result<(), Out> {
        let test = test.filter(|test| !matches!(test.op, Op::Const(Value::Truth(true))));
        if let Op::Cards { .. } = list.op {
            let pile = self.with(&list.args, |_, [pile]| super::moves::pile(pile))?;
            self.afford(cost::PART * (2 + self.run.piles[pile].len()))?;
            for place in 0..self.run.piles[pile].len() {
                match &mut self.locals[local] {
                    Value::Held(card) => *card = self.run.piles[pile][place],
                    other => *other = Value::Held(self.run.piles[pile][place]),
                }
                if test.map_or(Ok(true), |test| self.truth(test))? {
                    visit(self, result)?;
                }
            }
            return Ok(());
        }
        let list = match &list.op {
            Op::Const(list) => Cow::Borrowed(list),
            _ => Cow::Owned(self.value(list)?),
        };
        self.afford(cost::PART * (2 + list.items().len()))?;
        for item in list.items() {
            self.locals[local] = item.clone();
            if test.map_or(Ok(true), |test| self.truth(test))? {
                visit(self, result)?;
            }
        }
        Ok(())
    }

    fn work_out(&mut self, expr: &Expr) -> Result<Value, Out> {
        let args = &expr.args[..];
        self.spend(cost::VALUE);
        match &expr.op {
            op if is_number(op) => self.calculate(expr).map(Value::Number),
            op if is_test(op) => self.decide(expr).map(Value::Truth),
            Op::Var(slot) if self.run.in_hand.contains(slot) => Ok(self.run.names[*slot].clone()),
            Op::Var(slot) => Ok(self.faces(&self.run.names[*slot])),
            Op::If => {
                let way = if self.truth(&args[0])? { 1 } else { 2 };
                self.value(&args[way])
            }
            Op::Function => self.obey(expr)?.ok_or(Out::Refused),
            Op::Each { .. } | Op::List | Op::Flatten | Op::Min | Op::Max => self.gather(expr),
            op if args.len() == 1 => self.with::<1, _>(args, |this, it| this.operate(op, &it)),
            op if args.len() == 2 => self.with::<2, _>(args, |this, it| this.operate(op, &it)),
            op => {
                let values: Vec<_> = args.iter().map(|arg| self.value(arg)).try_collect()?;
                self.operate_at_length(op, &SmallVec::<[_; 3]>::from_iter(&values))
            }
        }
    }

    /// A list, or the least or the greatest of one.
    #[inline(never)]
    fn gather(&mut self, expr: &Expr) -> Result<Value, Out> {
        let wanted = match expr.op {
            Op::Min => Ordering::Less,
            Op::Max => Ordering::Greater,
            _ => {
                let mut items = Vec::with_capacity(16);
                self.each(expr, &mut |this, item| this.value(item).map(|it| items.push(it)))?;
                return Ok(self.list(items));
            }
        };
        let mut best = None;
        self.each(&expr.args[0], &mut |this, item| {
            let item = this.value(item)?;
            if best.as_ref().is_none_or(|best| this.order(&item, best) == wanted) {
                best = Some(item);
            }
            Ok(())
        })?;
        best.map(|best| self.faces(&best)).ok_or(Out::Lost)
    }

    /// What the statement returns, if it does.
    fn obey(&mut self, step: &Expr) -> Result<Option<Value>, Out> {
        let args = &step.args[..];
        self.afford(cost::PART)?;
        match step.op {
            Op::Store(local) => self.locals[local] = self.value(&args[0])?,
            Op::Return => return self.value(&args[0]).map(Some),
            Op::When => {
                let way = if self.truth(&args[0])? { 1 } else { 2 };
                return self.obey(&args[way]);
            }
            Op::While => {
                while self.truth(&args[0])? {
                    if let Some(value) = self.obey(&args[1])? {
                        return Ok(Some(value));
                    }
                }
            }
            Op::For(local) => {
                for item in self.value(&args[0])?.items() {
                    self.locals[local] = item.clone();
                    if let Some(value) = self.obey(&args[1])? {
                        return Ok(Some(value));
                    }
                }
            }
            _ => {
                for step in args {
                    if let Some(value) = self.obey(step)? {
                        return Ok(Some(value));
                    }
                }
            }
        }
        Ok(None)
    }
}
