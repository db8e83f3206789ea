//! Charts. A choice that rests on one card's face, such as its worth in a game, is worked out for the
//! whole deck beforehand, since a processor guesses badly which way a shuffled card will send it.

use super::lowerer::Lowerer;
use super::working::Working;
use crate::language::{Expr, Op, Value};
use crate::machine::code::Do;
use crate::machine::eval::Scratch;
use crate::machine::table::{Reg, Word};

impl Lowerer<'_> {
    /// `long_way` lowers `expr` into `to`, for a card that is undecided, masked or not on the chart.
    pub(crate) fn charted(&mut self, expr: &Expr, to: Reg, long_way: &mut dyn FnMut(&mut Self)) {
        let chart = if self.charts { chart(expr) } else { None };
        let Some((card, chart)) = chart else { return long_way(self) };
        let (chart, end) = (self.store(&chart), self.label());
        let args = [self.value(card), self.constant(chart)];
        self.jump(Do::Chart, &args, end).to = to;
        self.charts = false;
        long_way(self);
        self.charts = true;
        self.land(end);
    }
}

/// The name of the one card that `expr` reads, and the number that it gives for each face.
fn chart(expr: &Expr) -> Option<(&Expr, Value)> {
    let mut card = None;
    let mut working = Working::new(&of_one_card(expr, &mut card)?, 1, None);
    let (card, blank, scratch) = (card?, (&Default::default(), &[][..]), &mut Scratch::blind());
    let numbers = (0..52).map(|face| working.run(&[Word::face(face)], blank, scratch).ok());
    let numbers = numbers.map(|value| value.filter(|value| matches!(value, Value::Number(_))));
    Some((card, Value::list(numbers.collect::<Option<Vec<_>>>()?)))
}

/// `expr` with its `card` as the first name, if it does only quick sums with the parts of that face.
fn of_one_card<'e>(expr: &'e Expr, card: &mut Option<&'e Expr>) -> Option<Expr> {
    use Op::*;
    let args = match (&expr.op, expr.args.as_slice()) {
        (Const(value), _) => return (value.bulk() <= 52).then(|| expr.clone()),
        (Value | Rank | Suit | Colour, [name @ Expr { op: Var(_) | Local(_), .. }]) => {
            vec![(card.get_or_insert(name).op == name.op).then(|| Expr::leaf(Var(0)))?]
        }
        (If | And | Or | Not | Equal | Less | LessOrEqual | In | Add | Subtract, args) => {
            args.iter().map(|arg| of_one_card(arg, card)).collect::<Option<_>>()?
        }
        _ => return None,
    };
    Some(Expr::new(expr.op.clone(), args))
}
