//! A trick with holes, and which search suits each of them.

use std::collections::BTreeMap;

use crate::language::{Act, Expr, Handling, Mistake, Op, Operand, Program, Role, Span, Value};
use crate::language::{Instruction, Move};
use crate::machine::Plan;
use crate::narrow::narrow;
use crate::questions::Unready;

/// Moves in all of a sketch's menus together.
const MOST_MOVES: i64 = 1000;

/// Values for parameters, by their slots.
pub(super) type Values = BTreeMap<usize, Value>;

pub(crate) struct Sketch {
    pub program: Program,
    pub(super) set: Values,
    /// In the order of the file.
    pub holes: Vec<Hole>,
    pub menus: Vec<Menu>,
}

/// A parameter to be found.
pub(crate) struct Hole {
    /// Which of the program's parameters it is.
    pub param: usize,
    pub slot: usize,
    /// The values to try, in place of those that the file allows.
    pub(super) given: Option<Vec<Value>>,
    /// It is an order that can be solved backwards. Any other hole is tried value by value.
    pub(super) backwards: bool,
}

pub(crate) struct Menu {
    pub(super) span: Span,
    length: Operand,
    pub moves: Vec<Dish>,
    /// The step that follows it.
    pub(super) end: usize,
}

/// One move of a menu.
pub(crate) struct Dish {
    pub span: Span,
    pub(super) start: usize,
    /// The spectator has a choice in it.
    pub(super) free: bool,
}

fn is_free(step: &Instruction) -> bool {
    let mixes = |act: &Act| {
        matches!(act, Act::Move(Move::Shuffle { .. } | Move::Pick { .. } | Move::Riffle { .. }))
    };
    step.role == Role::Spectator
        && (matches!(step.act, Act::Choose { .. } | Act::Again { .. }) || mixes(&step.act))
}

/// Whether `expr` depends on which cards the list in `slot` holds, and not just on how many.
pub(super) fn uses(expr: &Expr, slot: usize) -> bool {
    match (&expr.op, expr.args.as_slice()) {
        (Op::Size, [Expr { op: Op::Var(_), .. }]) => false,
        (op, args) => *op == Op::Var(slot) || args.iter().any(|arg| uses(arg, slot)),
    }
}

/// Whether an operation only moves things about, or does sums.
pub(super) fn is_blind(op: &Op) -> bool {
    matches!(op.handling(), Handling::None | Handling::Passes)
}

/// Whether all that is worked out before the first step can do without the faces in `slot`.
fn can_wait(program: &Program, slot: usize) -> bool {
    let reads = |operand: &Operand| uses(&operand.expr, slot);
    let in_steps = program.code.iter().any(|step| step.act.operands().into_iter().any(reads));
    let is_param = |name: usize| program.params.iter().any(|param| param.slot == name);
    // A name that a step sets may have come from the order.
    let derived = |operand: &Operand| {
        in_steps && operand.expr.any(&|expr| matches!(expr.op, Op::Var(name) if !is_param(name)))
    };
    let peeks = |cards: &Operand| {
        let sighted = |expr: &Expr| !is_blind(&expr.op);
        // A card that has gone into a local name may be read anywhere in the expression.
        let named = |expr: &Expr| matches!(expr.op, Op::Each { .. } | Op::Store(_) | Op::For(_));
        cards.expr.any(&|expr| sighted(expr) && uses(expr, slot))
            || (cards.expr.any(&|expr| named(expr) && uses(&expr.args[0], slot))
                && cards.expr.any(&sighted))
    };
    let lengths = program.code.iter().filter_map(|step| match &step.act {
        Act::Menu { length, .. } => Some(length),
        _ => None,
    });
    let params = program.params.iter().flat_map(|param| param.usual.iter().chain(&param.among));
    let mut piles = program.piles.iter().filter_map(|pile| pile.cards.as_ref());
    !params.chain(lengths).any(|operand| reads(operand) || derived(operand))
        && !piles.any(|cards| peeks(cards) || derived(cards))
}

impl Sketch {
    /// `find` makes holes of more parameters, each with its values or else those of the file.
    pub(crate) fn new(
        program: Program,
        set: Values,
        mut find: BTreeMap<usize, Option<Vec<Value>>>,
    ) -> Self {
        let holes = program.params.iter().enumerate().filter_map(|(index, param)| {
            let (slot, found) = (param.slot, find.remove(&param.slot));
            let open = found.is_some() || (param.usual.is_none() && !set.contains_key(&slot));
            let given = found.flatten();
            let backwards = param.order
                && given.is_none()
                && program.odds.is_none()
                && can_wait(&program, slot);
            open.then_some(Hole { param: index, slot, given, backwards })
        });
        let menus = program.code.iter().filter_map(|step| {
            let Act::Menu { length, moves, end } = &step.act else { return None };
            let moves = moves.iter().map(|option| Dish {
                span: option.span,
                start: option.steps.start,
                free: program.code[option.steps.clone()].iter().any(is_free),
            });
            Some(Menu {
                span: step.span,
                length: length.clone(),
                moves: moves.collect(),
                end: *end,
            })
        });
        Self { holes: holes.collect(), menus: menus.collect(), set, program }
    }

    /// The same holes in another program, which has the same parameters.
    pub(super) fn reworded(&self, program: Program) -> Self {
        let find = self.holes.iter().map(|hole| (hole.slot, hole.given.clone()));
        Self::new(program, self.set.clone(), find.collect())
    }

    /// Whether any order of its cards may fill `hole`.
    pub(super) fn is_order(&self, hole: &Hole) -> bool {
        self.program.params[hole.param].order && hole.given.is_none()
    }

    /// The slots of the holes that are solved backwards.
    pub(super) fn backwards(&self) -> Vec<usize> {
        self.holes.iter().filter(|hole| hole.backwards).map(|hole| hole.slot).collect()
    }

    /// Whether every hole is one value from a range or a list.
    pub(crate) fn is_values_only(&self) -> bool {
        self.menus.is_empty()
            && self.holes.iter().all(|hole| !self.program.params[hole.param].order)
    }

    /// The order holes whose orders must be tried one by one.
    pub(crate) fn slow_orders(&self) -> impl Iterator<Item = &str> {
        let slow = |hole: &&Hole| self.is_order(hole) && !hole.backwards;
        self.holes.iter().filter(slow).map(|hole| self.program.names[hole.slot].as_str())
    }

    /// How many moves each menu asks for.
    pub(super) fn lengths(&self, plan: &Plan) -> Result<Vec<usize>, Unready> {
        let mut room = MOST_MOVES;
        let length = |menu: &Menu| match plan.constant(&menu.length)? {
            Value::Number(length) if (0..=room).contains(&length) => {
                room -= length;
                Ok(narrow(length))
            }
            _ => Err(Mistake::new(menu.length.span, "a menu cannot ask for this many moves")
                .hint("give from 0 to 1,000, in all menus together")),
        };
        self.menus.iter().map(length).collect::<Result<_, _>>().map_err(Unready::Mistake)
    }
}
