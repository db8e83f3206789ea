//! Card classes: cards that the rest of a trick cannot tell apart are one kind.

use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Fault;
use super::flow::{Flow, Holds, passes_cards_on};
use crate::cards::Card;
use crate::engine::eval::{Eval, Scratch};
use crate::engine::pack::card_code;
use crate::engine::{Plan, Stop};
use crate::language::{Act, Expr, Move, Op, Value};

/// For each of the trick's faces, in order, the first face that is like it.
pub(super) type Sorting = Vec<usize>;

fn sorting<Key: Hash + Eq>(keys: impl Iterator<Item = Key>) -> Sorting {
    let mut first = FxHashMap::default();
    keys.enumerate().map(|(face, key)| *first.entry(key).or_insert(face)).collect()
}

/// The sorting in which no two faces are alike.
pub(super) fn all_apart(faces: &[Card]) -> Sorting {
    let coarse = Fault::CoarseClasses.planted();
    sorting(faces.iter().map(|face| (face.colour(), (!coarse).then_some(face))))
}

/// The card that stands for each face's class.
pub(in crate::engine) struct Classes(Vec<Card>);

impl Classes {
    pub(super) fn new(faces: &[Card], sortings: &[&Sorting]) -> Self {
        let alike = sorting(
            (0..faces.len()).map(|face| sortings.iter().map(|sorting| sorting[face]).collect_vec()),
        );
        let mut classes =
            vec![Card::Joker; faces.iter().map(|face| card_code(*face) + 1).max().unwrap_or(0)];
        faces.iter().zip(alike).for_each(|(face, first)| classes[card_code(*face)] = faces[first]);
        Self(classes)
    }

    pub(in crate::engine) fn of(&self, face: Card) -> Card {
        self.0[card_code(face)]
    }
}

/// What one step can tell about the cards.
#[derive(Default)]
pub(super) struct Reads {
    pub sortings: Vec<Sorting>,
    /// It can tell any two faces apart.
    pub everything: bool,
    /// It asks whether two cards are the very same.
    pub follows: bool,
    /// It asks which way a card faces.
    pub facing: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Input<'e> {
    Constant,
    /// Only on the face of this one card.
    Face(&'e Expr),
    More,
}

pub(super) struct Reader<'a> {
    plan: &'a Plan,
    faces: &'a [Card],
    flow: Flow,
    scratch: Scratch,
    reads: Reads,
}

impl<'a> Reader<'a> {
    pub(super) fn new(plan: &'a Plan, faces: &'a [Card]) -> Self {
        let scratch = Scratch::new(plan.program.locals);
        Self { plan, faces, flow: Flow::new(&plan.program), scratch, reads: Reads::default() }
    }

    pub(super) fn reads(&mut self, act: &Act) -> Reads {
        for operand in act.operands() {
            let depends = self.depends(&operand.expr);
            self.sort_by(&operand.expr, depends);
            if matches!(act, Act::Learn(_) | Act::Reveal(_)) && self.flow.of(&operand.expr).held {
                self.tell_all_apart();
            }
        }
        if let Act::Move(Move::Find { card, .. }) = act {
            self.search(&card.expr, None);
        }
        std::mem::take(&mut self.reads)
    }

    fn tell_all_apart(&mut self) {
        self.reads.everything = true;
    }

    /// Cards of the table are compared by face with `other`.
    fn compare_with(&mut self, other: &Expr) {
        let Some(constant) = other.as_constant() else { return self.tell_all_apart() };
        if self.scratch.spend(self.faces.len() + constant.bulk()).is_err() {
            return self.tell_all_apart();
        }
        let mut named = rustc_hash::FxHashSet::default();
        constant.leaves(&mut |leaf| named.extend([leaf.clone()]));
        self.reads
            .sortings
            .push(sorting(self.faces.iter().map(|face| named.get(&Value::Face(*face)))));
    }

    /// `sought` is looked for in `among`, or else in a pile.
    fn search(&mut self, sought: &Expr, among: Option<&Expr>) {
        let (needle, hay) =
            (self.flow.of(sought), among.map_or(Holds::HELD, |among| self.flow.of(among)));
        self.reads.follows |= needle.held && hay.held;
        if hay.held && needle.faces {
            self.compare_with(sought);
        }
        if let (true, Some(among)) = (needle.held && hay.faces, among) {
            self.compare_with(among);
        }
    }

    /// The card whose face alone `expr` reads, if it is such a test.
    fn card_read<'e>(&self, expr: &'e Expr) -> Option<&'e Expr> {
        let is_face = |value: &Value| matches!(value, Value::Face(_));
        let card = match (&expr.op, expr.args.as_slice()) {
            (Op::Value | Op::Rank | Op::Suit | Op::Colour, [card]) => card,
            (Op::In, [card, list])
                if list
                    .as_constant()
                    .is_some_and(|list| list.items().first().is_some_and(is_face)) =>
            {
                card
            }
            _ => return None,
        };
        self.flow.of(card).held.then_some(card)
    }

    fn depends<'e>(&mut self, expr: &'e Expr) -> Input<'e> {
        let mut args: Vec<Input> = expr.args.iter().map(|arg| self.depends(arg)).collect();
        if let Some(card) = self.card_read(expr) {
            self.sort_by(card, args[0]);
            return Input::Face(card);
        }
        use Op::*;
        let impure = expr.op.is_statement()
            || matches!(
                expr.op,
                Var(_)
                    | Local(_)
                    | Each { .. }
                    | Function
                    | Cards { .. }
                    | At
                    | Locate
                    | PileSize { .. }
                    | FaceUp
            );
        let mut inputs = args.iter().copied().filter(|arg| *arg != Input::Constant);
        match inputs.next().unwrap_or(Input::Constant) {
            only if !impure && only != Input::More && inputs.all(|other| other == only) => {
                return only;
            }
            _ => {}
        }
        expr.args.iter().zip(args.drain(..)).for_each(|(arg, depends)| self.sort_by(arg, depends));
        self.read_directly(expr);
        Input::More
    }

    /// Notes what `expr` itself, apart from its parts, reads of the table's cards.
    fn read_directly(&mut self, expr: &Expr) {
        let held = |reader: &Self, arg: &Expr| reader.flow.of(arg).held;
        match (&expr.op, expr.args.as_slice()) {
            (Op::FaceUp, _) => (self.reads.facing, self.reads.follows) = (true, true),
            (Op::Locate, [sought, _]) => self.search(sought, None),
            (Op::Is | Op::In | Op::Position, [sought, among]) => self.search(sought, Some(among)),
            (Op::Equal | Op::LookUp | Op::Enter, [left, right, ..]) => {
                for (cards, other) in [(left, right), (right, left)] {
                    if held(self, cards) {
                        self.compare_with(other);
                    }
                }
            }
            (op, args) if !passes_cards_on(op) && args.iter().any(|arg| held(self, arg)) => {
                self.tell_all_apart()
            }
            _ => {}
        }
    }

    /// Sorts the faces by what `expr` makes of them.
    fn sort_by(&mut self, expr: &Expr, depends: Input) {
        let Input::Face(card) = depends else { return };
        let mut parts = 0;
        expr.walk(&mut |_| parts += 1);
        if self.scratch.spend(parts * self.faces.len()).is_err() {
            return self.tell_all_apart();
        }
        let mut results = Vec::with_capacity(self.faces.len());
        for face in self.faces {
            let mut eval = Eval {
                table: &self.plan.start,
                piles: &self.plan.program.piles,
                scratch: &mut self.scratch,
            };
            results.push(match eval.value(&with_face(expr, card, *face)).map_err(|halt| *halt) {
                Ok(value) => Some(value),
                Err(Stop::Fail(_)) => None,
                Err(_) => return self.tell_all_apart(),
            });
        }
        self.reads.sortings.push(sorting(results.into_iter()));
    }
}

fn with_face(expr: &Expr, card: &Expr, face: Card) -> Expr {
    if expr == card {
        return Expr::constant(Value::Face(face));
    }
    Expr::new(expr.op.clone(), expr.args.iter().map(|arg| with_face(arg, card, face)))
}
