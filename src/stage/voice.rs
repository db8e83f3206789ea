//! Steps as plain sentences.

use super::Action;
use crate::engine::Plan;
use crate::language::{Amount, Expr, Move, Op, Operand, Place, Spot, Type, Value};
use crate::words::{count, listed};

/// The question of a `repeat any` that has none of its own.
pub(super) const AGAIN: &str = "Do you want a round of the steps that may be repeated?";

pub(crate) fn plain_name(name: &str) -> String {
    name.replace('_', " ")
}

/// "the deck", "the left pile", "pile A".
pub(crate) fn pile_name(plan: &Plan, pile: usize) -> String {
    const NOUNS: &[&str] = &[
        "deck", "pack", "packet", "hand", "table", "row", "pile", "stack", "pair", "pocket",
        "half", "run", "spread", "cards", "card", "rest",
    ];
    let pile = &plan.program.piles[pile];
    let name = plain_name(&pile.name);
    match name.rsplit(' ').next() {
        _ if name.chars().count() <= 2 => format!("pile {}", name.to_uppercase()),
        Some(last) if NOUNS.contains(&last) => format!("the {name}"),
        _ => format!("the {name} {}", if pile.row { "row" } else { "pile" }),
    }
}

/// What to call the thing that a `reveal` is after.
pub(crate) fn secret_name(plan: &Plan, secret: &Operand) -> String {
    noun(plan, secret).unwrap_or("the secret".into())
}

/// What people would call a value, if its sort or its name says.
pub(super) fn noun(plan: &Plan, secret: &Operand) -> Option<String> {
    Some(match (&secret.expr.op, &secret.kind) {
        (_, Type::Card) => "the card".into(),
        (_, kind) if kind.item() == Some(&Type::Card) => "the cards".into(),
        (Op::Locate, _) => "the place".into(),
        (Op::Count, _) => "the count".into(),
        (Op::Value, _) => "the value".into(),
        (_, Type::Rank | Type::Suit | Type::Colour | Type::Pile) => {
            secret.kind.to_string().replacen("a ", "the ", 1)
        }
        (Op::Var(slot), _) if !plan.program.names[*slot].is_empty() => {
            format!("the {}", plain_name(&secret.words))
        }
        _ => return None,
    })
}

pub(super) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let capital: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    if capital.trim_end_matches('"').ends_with(['.', '!', '?']) { capital } else { capital + "." }
}

pub(super) fn action(card_move: &Move<Operand>) -> Action {
    match card_move {
        Move::Deal { .. } => Action::Deal,
        Move::Block { .. } | Move::Find { .. } => Action::Move,
        Move::Cut { .. } => Action::Cut,
        Move::Turn { .. } => Action::Turn,
        Move::Flip { .. } => Action::Flip,
        Move::Swap(_) => Action::Swap,
        Move::Arrange { .. } => Action::Arrange,
        Move::Discard { .. } => Action::Discard,
        Move::Shuffle { .. } => Action::Shuffle,
        Move::Pick { .. } => Action::Pick,
        Move::Riffle { .. } => Action::Riffle,
    }
}

/// Speaks of an operand by its value where `know` gives one, and otherwise as it was written.
pub(super) struct Voice<'a> {
    pub plan: &'a Plan,
    pub know: &'a mut dyn FnMut(&Operand) -> Option<Value>,
}

impl Voice<'_> {
    pub(super) fn says(&mut self, operand: &Operand) -> String {
        match (self.know)(operand) {
            Some(value) => spoken(self.plan, &value),
            None if operand.kind == Type::Pile => {
                format!("the pile {}", plain_name(&operand.words))
            }
            None => plain_name(&operand.words),
        }
    }

    pub(super) fn patter(&mut self, patter: &[Operand]) -> String {
        patter.iter().map(|piece| self.says(piece)).collect()
    }

    fn number(&mut self, operand: &Operand) -> Option<usize> {
        if let Some(Value::Number(number)) = (self.know)(operand) {
            usize::try_from(number).ok()
        } else {
            None
        }
    }

    fn is_row(&mut self, pile: &Operand) -> bool {
        matches!((self.know)(pile), Some(Value::Pile(pile)) if self.plan.program.piles[pile].row)
    }

    pub(super) fn cards(&mut self, number: &Operand) -> String {
        self.number(number)
            .map_or_else(|| format!("{} cards", self.says(number)), |number| count(number, "card"))
    }

    /// "a number from 1 to 10", "a card from the deck", "one of red or black".
    pub(super) fn options(&mut self, among: &Operand) -> String {
        if let (Op::Cards { .. }, [pile]) = (&among.expr.op, among.expr.args.as_slice()) {
            let pile = Operand {
                expr: pile.clone(),
                kind: Type::Pile,
                secret: pile.as_constant().is_none(),
                ..among.clone()
            };
            return format!("a card from {}", self.says(&pile));
        }
        if let (Op::Range, [low, high], None) =
            (&among.expr.op, among.expr.args.as_slice(), (self.know)(among))
        {
            let end = |end: &Expr| end.as_constant().map(|end| spoken(self.plan, end));
            return match (end(low), end(high)) {
                (Some(low), _) => format!("a number from {low} up (`{}`)", among.words),
                _ => format!("a number in `{}`", among.words),
            };
        }
        let Some(options) = (self.know)(among) else {
            return format!("one of {}", among.words.replace("..", " to "));
        };
        match (options.range(), options.items()) {
            (Some((low, high)), _) => format!("a number from {low} to {high}"),
            (_, few) if few.len() <= 13 => {
                listed(few.iter().map(|option| spoken(self.plan, option)), "or")
            }
            (_, many) if among.kind == Type::cards() => {
                format!("any of {}", count(many.len(), "card"))
            }
            _ => format!("one of {}", among.words),
        }
    }

    /// "the top 3 cards of the deck".
    fn block(&mut self, amount: Option<&Operand>, pile: &Operand, spot: &Spot<Operand>) -> String {
        let (name, row) = (self.says(pile), self.is_row(pile));
        let one = amount.is_some_and(|amount| self.number(amount) == Some(1));
        let cards = amount.map(|amount| if one { "card".into() } else { self.cards(amount) });
        match (spot, cards) {
            (Spot::At(place), _) if one => format!("card {} of {name}", self.says(place)),
            (Spot::At(place), cards) => format!(
                "{} of {name} from place {} on",
                cards.unwrap_or("the cards".into()),
                self.says(place)
            ),
            (_, None) => name,
            (Spot::Top, Some(cards)) => {
                format!("the {} {cards} of {name}", if row { "first" } else { "top" })
            }
            (Spot::Bottom, Some(cards)) => {
                format!("the {} {cards} of {name}", if row { "last" } else { "bottom" })
            }
        }
    }

    fn onto(&mut self, Place { pile, spot }: &Place<Operand>) -> String {
        match (spot, self.is_row(pile), self.says(pile)) {
            (Spot::Top, false, name) => format!("on {name}"),
            (Spot::Top, true, name) => format!("at the left of {name}"),
            (Spot::Bottom, false, name) => format!("under {name}"),
            (Spot::Bottom, true, name) => format!("at the right of {name}"),
            (Spot::At(place), _, name) => format!("into {name} at place {}", self.says(place)),
        }
    }

    pub(super) fn card_move(&mut self, card_move: &Move<Operand>) -> String {
        let facing = |face_up: &Option<bool>| {
            face_up.map_or("", |up| if up { ", face up" } else { ", face down" })
        };
        sentence(&match card_move {
            Move::Deal { amount, from, to, face_up } => {
                let cards =
                    amount.count().map_or("all the cards".into(), |amount| self.cards(amount));
                let (from, piles) =
                    (self.says(from), listed(to.iter().map(|pile| self.says(pile)), "and"));
                format!(
                    "deal {cards} from {from} to {piles}{}{}",
                    if to.len() > 1 { " in turn" } else { "" },
                    facing(face_up)
                )
            }
            Move::Block { amount, from, to, face_up } => {
                format!(
                    "put {} {}{}",
                    self.block(amount.count(), &from.pile, &from.spot),
                    self.onto(to),
                    facing(face_up)
                )
            }
            Move::Find { card, from, to, face_up } => {
                format!(
                    "take {} from {} and put it {}{}",
                    self.says(card),
                    self.says(from),
                    self.onto(to),
                    facing(face_up)
                )
            }
            Move::Cut { count, pile } => format!(
                "cut {} from the top of {} to the bottom",
                self.cards(count),
                self.says(pile)
            ),
            Move::Turn { amount, pile } => {
                let one = amount.count().is_some_and(|amount| self.number(amount) == Some(1));
                format!(
                    "turn over {}{}",
                    self.block(amount.count(), pile, &Spot::Top),
                    if one { "" } else { ", as one" }
                )
            }
            Move::Flip { amount: Amount::All, from } => {
                format!("turn over each card of {}, in its place", self.says(&from.pile))
            }
            Move::Flip { amount, from } => format!(
                "turn over {}, in place",
                self.block(amount.count(), &from.pile, &from.spot)
            ),
            Move::Swap(places) => {
                let card = |place: &Place<Operand>| match &place.spot {
                    Spot::At(at) => format!("card {} of {}", self.says(at), self.says(&place.pile)),
                    _ => self.says(&place.pile),
                };
                format!("swap {}", places.iter().map(card).collect::<Vec<_>>().join(" with "))
            }
            Move::Arrange { pile, order } => format!(
                "rearrange {}: from the top, the cards now at places {}",
                self.says(pile),
                self.says(order)
            ),
            Move::Discard { amount, pile } => {
                format!("set aside {}", self.block(amount.count(), pile, &Spot::Top))
            }
            Move::Shuffle { pile, .. } => format!("shuffle {}", self.says(pile)),
            Move::Pick { count, from, to } => format!(
                "take any {} from {}, for {}",
                self.cards(count),
                self.says(from),
                self.says(to)
            ),
            Move::Riffle { left, right, to } => format!(
                "riffle {} and {} together, to make {}",
                self.says(left),
                self.says(right),
                self.says(to)
            ),
        })
    }
}

pub(super) fn spoken(plan: &Plan, value: &Value) -> String {
    match value {
        Value::Pile(pile) => pile_name(plan, *pile),
        _ => value.spoken(&plan.program.piles),
    }
}

/// The second half of a `pick`, which nobody sees as a move of its own.
pub(super) fn ends_a_pick(card_move: &Move<Operand>) -> bool {
    matches!(card_move, Move::Shuffle { amount: Amount::Count(_), .. })
}
