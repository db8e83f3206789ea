//! Card classes: cards that the rest of a trick cannot tell apart are one kind.

use std::collections::BTreeSet;
use std::hash::Hash;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::flow::{Flow, Holds};
use crate::cards::Card;
use crate::language::{Act, Expr, Handling, Move, Op, Program, Value};
use crate::machine::eval::Scratch;
use crate::machine::lowering::Working;
use crate::machine::table::{Face, Layout, Stop, Word, face_of};
use crate::narrow::narrow;

/// The most ways to give faces to the cards that one expression reads together.
const MOST_HANDS: usize = 150_000;

/// For each of the trick's faces, in order, the first face that is like it.
type Sorting = Vec<usize>;

fn sorting<Key: Hash + Eq>(keys: impl Iterator<Item = Key>) -> Sorting {
    let mut first = FxHashMap::default();
    keys.enumerate().map(|(face, key)| *first.entry(key).or_insert(face)).collect()
}

/// The face that stands for each face's class.
pub(crate) struct Classes {
    suited: [Face; 52],
    others: FxHashMap<Face, Face>,
}

impl Classes {
    /// A mask is like no other.
    #[inline]
    pub(crate) fn of(&self, face: Face) -> Face {
        *self.suited.get(face as usize).or_else(|| self.others.get(&face)).unwrap_or(&face)
    }
}

/// Something that a step needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Use {
    /// A name that may hold cards of the table.
    Name(usize),
    Pile(usize),
    Order(usize),
    /// A way of telling faces apart. The first tells any two apart.
    Sorting(usize),
    Following,
    Facing,
    Knowledge,
    Whim,
}

/// A part of an expression that depends only on the face of one card, and that card.
type Reading<'e> = (&'e Expr, &'e Expr);

/// What an expression depends on: these readings alone, or, with none, more than faces.
type Input<'e> = Option<Vec<Reading<'e>>>;

pub(super) struct Reader<'a> {
    program: &'a Program,
    faces: &'a [Card],
    flow: &'a Flow,
    /// What is made of a few cards together is looked at, and not just what is made of each.
    keen: bool,
    scratch: Scratch,
    sortings: IndexSet<Sorting>,
    /// What the step at hand can tell about the cards.
    uses: BTreeSet<Use>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(program: &'a Program, faces: &'a [Card], flow: &'a Flow, keen: bool) -> Self {
        let sortings = IndexSet::from([Sorting::from_iter(0..faces.len())]);
        Self { program, faces, flow, keen, sortings, scratch: Scratch::blind(), uses: [].into() }
    }

    /// The faces that are alike in all these `ways` of sorting them.
    pub(super) fn classes(&self, ways: &[usize]) -> Classes {
        let key = |face: usize| ways.iter().map(|way| self.sortings[*way][face]).collect_vec();
        let (mut suited, mut others) = ([0; 52], FxHashMap::default());
        for (face, first) in self.faces.iter().zip(sorting((0..self.faces.len()).map(key))) {
            let (face, first) = (face_of(*face), face_of(self.faces[first]));
            let class = suited.get_mut(face as usize);
            *class.unwrap_or_else(|| others.entry(face).or_default()) = first;
        }
        Classes { suited, others }
    }

    pub(super) fn reads(&mut self, act: &Act) -> BTreeSet<Use> {
        let shows =
            matches!(act, Act::Reveal(_)) || matches!(act, Act::Learn(_)) && !self.flow.glances;
        for operand in act.operands() {
            let depends = self.depends(&operand.expr);
            self.sort_by(&operand.expr, depends);
            if shows && self.flow.of(&operand.expr).held {
                self.tell_all_apart();
            }
        }
        if let Act::Move(Move::Find { card, .. }) = act {
            self.search(&card.expr, None);
        }
        std::mem::take(&mut self.uses)
    }

    fn tell_all_apart(&mut self) {
        self.uses.insert(Use::Sorting(0));
    }

    fn tell_apart<Key: Hash + Eq>(&mut self, keys: impl Iterator<Item = Key>) {
        self.uses.insert(Use::Sorting(self.sortings.insert_full(sorting(keys)).0));
    }

    /// Cards of the table are compared by face with `other`.
    fn compare_with(&mut self, other: &Expr) {
        let Some(constant) = other.as_constant() else { return self.tell_all_apart() };
        if self.scratch.spend(self.faces.len() + constant.bulk()).is_err() {
            return self.tell_all_apart();
        }
        let mut named = rustc_hash::FxHashSet::default();
        constant.leaves(&mut |leaf| named.extend([leaf.clone()]));
        self.tell_apart(self.faces.iter().map(|face| named.get(&Value::Face(*face))));
    }

    /// `sought` is looked for in `among`, or else in a pile.
    fn search(&mut self, sought: &Expr, among: Option<&Expr>) {
        let needle = self.flow.of(sought);
        let hay = among.map_or(Holds::HELD, |among| self.flow.of(among));
        self.uses.extend((needle.held && hay.held).then_some(Use::Following));
        if hay.held && needle.faces {
            self.compare_with(sought);
        }
        if let (true, Some(among)) = (needle.held && hay.faces, among) {
            self.compare_with(among);
        }
    }

    /// The card whose face alone `expr` reads, if it is such a test.
    fn card_read<'e>(&self, expr: &'e Expr) -> Option<&'e Expr> {
        let card = match (&expr.op, expr.args.as_slice()) {
            (op, [card]) if op.handling() == Handling::Part => card,
            (Op::In, [card, list]) if list.is_written_faces() => card,
            _ => return None,
        };
        self.flow.of(card).held.then_some(card)
    }

    fn depends<'e>(&mut self, expr: &'e Expr) -> Input<'e> {
        let mut args: Vec<Input> = expr.args.iter().map(|arg| self.depends(arg)).collect();
        if let Some(card) = self.card_read(expr) {
            self.sort_by(card, args.swap_remove(0));
            return Some(vec![(expr, card)]);
        }
        let named = matches!(expr.op, Op::Var(_) | Op::Local(_) | Op::Each { .. } | Op::Function);
        let pure = !named && !expr.op.is_statement() && !expr.op.reads_table();
        if pure && args.iter().all(Option::is_some) {
            let readings = args.iter().flatten().flatten().copied().collect_vec();
            // Where one reading decides whether another happens, each must be sorted by itself.
            let strict = !matches!(expr.op, Op::If | Op::And | Op::Or);
            let hands = self.faces.len().saturating_pow(narrow(readings.len()));
            match readings.iter().map(|(_, card)| *card).all_equal_value() {
                Ok(card) => return Some(vec![(expr, card)]),
                Err(None) => return Some(readings),
                Err(_) if self.keen && strict && hands <= MOST_HANDS => return Some(readings),
                Err(_) => {}
            }
        }
        expr.args.iter().zip(args).for_each(|(arg, depends)| self.sort_by(arg, depends));
        self.read_directly(expr);
        None
    }

    /// Notes what `expr` itself, apart from its parts, reads of the table's cards.
    fn read_directly(&mut self, expr: &Expr) {
        let flow = self.flow;
        let held = |arg: &Expr| flow.of(arg).held;
        match (expr.op.handling(), expr.args.as_slice()) {
            (Handling::Facing, _) => self.uses.extend([Use::Facing, Use::Following]),
            (Handling::Seeks, [sought, among]) => {
                self.search(sought, (expr.op != Op::Locate).then_some(among));
            }
            (Handling::Compares, [left, right, ..]) => {
                held(left).then(|| self.compare_with(right));
                held(right).then(|| self.compare_with(left));
            }
            (Handling::Passes, _) => {}
            (_, args) if args.iter().any(held) => self.tell_all_apart(),
            _ => {}
        }
    }

    /// Sorts the faces by what `expr` makes of them, in each of its readings, whatever the others are.
    fn sort_by(&mut self, expr: &Expr, depends: Input) {
        let Some(readings) = depends.filter(|readings| !readings.is_empty()) else { return };
        let mut working = Working::new(&with_inputs(expr, &readings, None), readings.len(), None);
        let (layout, mut outcomes) = (Layout::default(), IndexSet::<_, FxBuildHasher>::default());
        let (table, mut results) = ((&layout, self.program.piles.as_slice()), Vec::new());
        let faces = self.faces.iter().map(|face| Word::face(face_of(*face)));
        for hand in readings.iter().map(|_| faces.clone()).multi_cartesian_product() {
            let scratch = &mut self.scratch;
            match scratch.spend(1).and_then(|()| working.run(&hand, table, scratch)) {
                Err(halt) if !matches!(*halt, Stop::Fail(_)) => return self.tell_all_apart(),
                outcome => results.push(outcomes.insert_full(outcome.ok()).0),
            }
        }
        let (size, mut stride) = (self.faces.len(), 1);
        for _ in &readings {
            let with = |face| results.chunks(stride).skip(face).step_by(size).collect_vec();
            self.tell_apart((0..size).map(with));
            stride *= size.max(1);
        }
    }
}

/// `expr`, with a name in place of the card of each reading. It lies `within` one of them, or none.
fn with_inputs(expr: &Expr, readings: &[Reading], within: Option<usize>) -> Expr {
    match within.or_else(|| readings.iter().position(|(part, _)| std::ptr::eq(*part, expr))) {
        Some(input) if expr == readings[input].1 => Expr::leaf(Op::Var(input)),
        at => Expr::new(expr.op.clone(), expr.args.iter().map(|it| with_inputs(it, readings, at))),
    }
}
