//! For each step, what the rest of the trick can still make use of. Everything else may be forgotten.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::classes::{Classes, Reader, Use};
use super::flow::Flow;
use crate::cards::Card;
use crate::language::{
    Act, Amount, Expr, Move, Op, Operand, Place, Program, Source, Spot, Type, Value,
};
use crate::machine::code::{MOST_TRACED, Traced, live};
use crate::machine::table::{CardSet, Member};

pub(crate) struct Ahead {
    pub piles: Vec<usize>,
    /// Those whose order matters too.
    pub in_order: Vec<usize>,
    pub classes: Arc<Classes>,
    /// Some name may hold cards of the table.
    pub names_cards: bool,
    /// Something asks whether two cards are the very same.
    pub follows: bool,
    /// Something asks which way a card faces.
    pub facing: bool,
    /// Up to so many cards that face the other way are followed through a shuffle, so that asking
    /// which way a card faces need not decide its face.
    pub most_singled_out: usize,
    /// Tables that differ only in that may be kept as one, with coins.
    pub coins: bool,
    /// A bare `reveal` will need what the performer has learned.
    pub remembers: bool,
    /// The performer has yet to make a free choice in a bet, which may depend on what they have learned.
    pub whim: bool,
}

impl Ahead {
    /// What stands for `member`, and all like it.
    #[inline]
    pub(crate) fn class_of(&self, member: Member) -> Member {
        let turned = member.turned && self.facing;
        Member { face: self.classes.of(member.face), turned, ..member }
    }
}

pub(crate) struct Outlook {
    steps: Vec<Arc<Ahead>>,
    /// All that any step uses.
    pub whole: Arc<Ahead>,
    /// What the performer sees is read only when it is used, and only as far as it is used.
    pub glances: bool,
}

impl Outlook {
    /// A `keen` outlook takes longer to make, and serves only to prove.
    pub(crate) fn new(program: &Program, cards: &[Card], keen: bool) -> Self {
        let faces = cards.iter().copied().sorted().dedup().collect_vec();
        // Among duplicates a seen card must become a face at once, but any face of its class will do.
        let flow = Flow::new(program, keen && a_glance_will_do(program));
        let glances = flow.glances && faces.len() == cards.len();
        // A counterexample among coins is found by sampling, which cannot judge a guess.
        let guesses = program.code.iter().any(|step| step.act.is_bare_reveal());
        let has_coins = keen && !guesses && cards.len() <= CardSet::BITS as usize;
        let mut reader = Reader::new(program, &faces, &flow, keen);
        let steps = program.code.iter().enumerate().map(|(at, step)| {
            let (act, mut uses) = (&step.act, reader.reads(&step.act));
            uses.extend(names_and_piles(act, program.piles.len(), &flow));
            uses.extend(act.is_bare_reveal().then_some(Use::Knowledge));
            uses.extend(is_whim_in_a_bet(program, act).then_some(Use::Whim));
            Traced { uses: Vec::from_iter(uses), replaces: replaces(act), after: program.after(at) }
        });
        let end = Traced { uses: Vec::new(), replaces: [None; 2], after: Default::default() };
        let mut steps = steps.chain([end]).collect_vec();
        let (mut classes, mut aheads) = (FxHashMap::default(), FxHashMap::default());
        let mut describe = |uses: &[Use]| {
            let (mut piles, mut in_order, mut ways) = (Vec::new(), Vec::new(), Vec::new());
            uses.iter().for_each(|usage| match *usage {
                Use::Pile(pile) => piles.push(pile),
                Use::Order(pile) => in_order.push(pile),
                Use::Sorting(way) => ways.push(way),
                _ => {}
            });
            let most_singled_out = if ways.is_empty() { 0 } else { 2 - usize::from(keen) };
            let classes =
                classes.entry(ways).or_insert_with_key(|ways| reader.classes(ways).into());
            Arc::new(Ahead {
                piles,
                in_order,
                classes: Arc::clone(classes),
                names_cards: uses.iter().any(|usage| matches!(usage, Use::Name(_))),
                follows: uses.contains(&Use::Following),
                facing: uses.contains(&Use::Facing),
                most_singled_out,
                coins: uses.contains(&Use::Facing) && has_coins,
                remembers: uses.contains(&Use::Knowledge),
                whim: uses.contains(&Use::Whim),
            })
        };
        // What the performer has learned is kept only while it is needed, however long the trick.
        let is_passing = |usage: &Use| matches!(usage, Use::Knowledge | Use::Whim);
        let lasting = steps.iter().flat_map(|step| &step.uses).filter(|usage| !is_passing(usage));
        let lasting = lasting.copied().sorted().dedup().collect_vec();
        // Each way of sorting that is kept costs a pass over the faces.
        let traced = live(&steps, MOST_TRACED / (1 + faces.len() / 100));
        let always = if traced.is_some() { &[] } else { &lasting[..] };
        steps.iter_mut().for_each(|step| step.uses.retain(is_passing));
        let traced = traced.or_else(|| live(&steps, usize::MAX)).unwrap_or_default();
        let ahead = |uses| {
            let describe = |uses: &Vec<Use>| describe(&[always, uses].concat());
            aheads.entry(uses).or_insert_with_key(describe).clone()
        };
        let steps = traced.into_iter().map(ahead).collect();
        let piles = (0..program.piles.len()).flat_map(|pile| [Use::Pile(pile), Use::Order(pile)]);
        let whole = piles.chain([Use::Sorting(0), Use::Following, Use::Facing]).collect_vec();
        Self { steps, whole: describe(&whole), glances }
    }

    #[inline]
    pub(crate) fn ahead(&self, at: usize) -> &Ahead {
        &self.steps[at]
    }
}

fn is_whim_in_a_bet(program: &Program, act: &Act) -> bool {
    program.odds.is_some() && matches!(act, Act::Learn(learn) if learn.source == Source::Whim)
}

/// Whether a card of the table can stand for its face, given that no two have the same one: nothing
/// needs to know just what was seen, and nothing asks of a mere face which way up it is.
fn a_glance_will_do(program: &Program) -> bool {
    let flow = Flow::new(program, false);
    let asks_a_face = |part: &Expr| part.op == Op::FaceUp && flow.of(&part.args[0]).faces;
    let mut acts = program.code.iter().map(|step| &step.act);
    !acts.clone().any(|act| act.is_bare_reveal() || is_whim_in_a_bet(program, act))
        && !acts.any(|act| act.parts().into_iter().any(asks_a_face))
}

/// The pile that `expr` names, if that is the same in every run.
fn fixed_pile(expr: &Expr) -> Option<usize> {
    if let Op::Const(Value::Pile(pile)) = expr.op { Some(pile) } else { None }
}

fn replaces(act: &Act) -> [Option<Use>; 2] {
    let (pile, lost): (_, fn(usize) -> Use) = match act {
        Act::Move(Move::Discard { amount: Amount::All, pile }) => (pile, Use::Pile),
        Act::Move(Move::Shuffle { amount: Amount::All, pile }) => (pile, Use::Order),
        _ => return [0, 1].map(|write| act.writes().get(write).copied().map(Use::Name)),
    };
    [fixed_pile(&pile.expr).map(lost), None]
}

/// The names and piles that a step reads.
fn names_and_piles(act: &Act, piles: usize, flow: &Flow) -> Vec<Use> {
    let (mut uses, mut read) = (Vec::new(), Vec::new());
    for part in act.parts() {
        let in_order = !matches!(part.op, Op::Cards { unordered: true } | Op::PileSize { .. });
        match part.op {
            Op::Var(slot) if flow.names[slot].held => uses.push(Use::Name(slot)),
            _ => read.extend(part.op.pile_read().map(|arg| (&part.args[arg], in_order))),
        }
    }
    if let Act::Move(card_move) = act {
        let handled = card_move.parts().into_iter().filter(|operand| operand.kind == Type::Pile);
        read.extend(handled.filter_map(|pile| Some((&pile.expr, needs_order(card_move, pile)?))));
    }
    for (pile, in_order) in read {
        let piles = fixed_pile(pile).map_or(0..piles, |pile| pile..pile + 1);
        uses.extend(piles.clone().map(Use::Pile).chain(piles.filter(|_| in_order).map(Use::Order)));
    }
    uses
}

/// Whether a move needs the order of one of its piles, or only its cards. Dropping cards on a pile, or
/// clearing it, needs neither.
fn needs_order(card_move: &Move<Operand>, operand: &Operand) -> Option<bool> {
    let is_it = |pile: &Operand| std::ptr::eq(pile, operand);
    match card_move {
        Move::Deal { to, .. } if to.iter().any(is_it) => None,
        Move::Block { to: Place { pile, spot: Spot::Top }, .. }
        | Move::Find { to: Place { pile, spot: Spot::Top }, .. }
        | Move::Discard { amount: Amount::All, pile } => (!is_it(pile)).then_some(true),
        Move::Pick { from: pile, .. } | Move::Shuffle { amount: Amount::All, pile } => {
            Some(!is_it(pile))
        }
        _ => Some(true),
    }
}
