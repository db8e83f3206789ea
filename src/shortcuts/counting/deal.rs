//! The undecided cards of a table, the questions that a diagram asks about them, and the chance of
//! each answer.

use std::collections::BTreeMap;
use std::ops::Mul;

use itertools::Itertools;
use num_bigint::BigUint;

use num_rational::BigRational;
use num_traits::One;
use rustc_hash::FxHashMap;

use super::diagram::{Diagram, NO, Node, VOID, Worked, YES, fits, truth};
use crate::language::{CardId, Value};
use crate::machine::{Member, Piece, State, Table};
use crate::narrow::narrow;
use crate::search::{Walker, choose};
use crate::shortcuts::opening::classes_of;

const MOST_CARDS: usize = 256;
/// Card by card: the most hands of one size that the classes may make.
const MOST_HANDS: u64 = 20_000;
/// Class by class: the most hands that are told apart, and the most answers to one question.
const MOST_APART: usize = 6;
const MOST_ANSWERS: usize = 2_500;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// How many cards of this class fall in each hand? The classes go by rank.
    Ranks,
    /// The same, with the classes by suit.
    Suits,
    /// Of which class is this card?
    Cards,
}

/// A question's answer: how many cards of which class it gives to which hands, and in how many ways.
#[derive(Clone)]
struct Answer {
    class: usize,
    shares: Vec<(usize, usize)>,
    ways: BigUint,
}

/// A value, its chance, and the classes of some cards in one deal that gives it.
type Outcome = (Node, BigRational, Vec<(CardId, Member)>);
/// Each card that a hand may hold, as a double of known face, after where it does hold it.
type Doubles = Vec<(Node, Node)>;
/// How many more cards each hand takes.
type Room = [u16; MOST_APART];

pub(super) struct Deal {
    pub table: Table,
    pub order: Order,
    /// Each class, with its pool.
    pub classes: Vec<(usize, Member)>,
    /// A pool, and cards of it whose order nothing asks about. The largest come last.
    hands: Vec<(usize, Vec<CardId>)>,
    hand_of: FxHashMap<CardId, usize>,
    turns: Vec<Vec<Answer>>,
    /// Cards from this one on stand in for those of the hands.
    pub first_double: CardId,
    doubles: FxHashMap<usize, Doubles>,
}

impl Deal {
    /// The cards of each list in `apart` are in no hand with other cards.
    pub(super) fn new(
        table: &Table,
        order: Order,
        apart: &[Vec<CardId>],
        walker: &Walker,
    ) -> Worked<Self> {
        let (mut table, mut classes) = (table.clone(), Vec::new());
        let pools = table.cards.iter().filter_map(|card| card.holder()).counts();
        for (pool, cards) in pools.into_iter().sorted() {
            // A pool keeps the faces of cards that have been dropped, which are dealt too.
            let dropped = Piece::new(narrow(pool), State::Pooled, false);
            table.layout.cards.extend((cards..table.pool_size(pool)).map(|_| dropped));
            // The machine knows that no card has a face which its pool lacks, so the pool must hold the
            // very faces that stand for its classes.
            let own = classes_of(&table, pool, walker);
            table.restock(pool, own.iter().copied());
            classes.extend(own.into_iter().map(|class| (pool, class)));
        }
        classes.sort_by_key(|it| ((order == Order::Suits).then_some(it.1.face % 4), it.1.face));
        // Piles are mostly compared place by place, so those cards take their turns together.
        let places: FxHashMap<CardId, usize> =
            table.piles.iter().flat_map(|pile| pile.iter().copied().zip(0..)).collect();
        let (first_double, facing) = (narrow(table.cards.len()), walker.ahead(table.at).facing);
        let company = |card: CardId| {
            let lists = apart.iter().map(|cards| cards.contains(&card)).collect_vec();
            (table.is_face_up(card) && facing, lists, (order == Order::Cards).then_some(card))
        };
        let mut hands = indexmap::IndexMap::<_, Vec<CardId>>::new();
        for card in (0..first_double).sorted_by_key(|card| places.get(card)) {
            let Some(pool) = table.pool_of(card) else { continue };
            hands.entry((pool, company(card))).or_default().push(card);
        }
        let hands = hands.into_iter().map(|(key, cards)| (key.0, cards));
        let hands = hands.sorted_by_key(|hand| hand.1.len()).collect_vec();
        let cards = hands.iter().zip(0..).flat_map(|(it, n)| it.1.iter().map(move |it| (*it, n)));
        let (hand_of, (turns, doubles)) = (FxHashMap::from_iter(cards), Default::default());
        fits((1..=MOST_CARDS).contains(&hand_of.len()))?;
        let mut deal = Self { table, order, classes, hands, hand_of, turns, first_double, doubles };
        deal.turns = if order == Order::Cards { deal.by_cards()? } else { deal.by_classes()? };
        Ok(deal)
    }

    fn by_cards(&self) -> Worked<Vec<Vec<Answer>>> {
        let amounts = self.classes.iter().map(|it| (it.0, u64::from(it.1.copies) + 1));
        fits(amounts.clone().try_fold(1, |all, it| u64::checked_mul(all, it.1)).is_some())?;
        let pools = amounts.into_group_map().into_values();
        let hands = pools.flat_map(|amounts| amounts.into_iter().sorted().rev().skip(1));
        fits(hands.product::<u64>() <= MOST_HANDS)?;
        let answers = |(hand, (pool, _)): (usize, &(usize, _))| {
            let own = self.classes.iter().positions(|class| class.0 == *pool);
            own.map(|class| Answer { class, shares: vec![(hand, 1)], ways: One::one() }).collect()
        };
        Ok(self.hands.iter().enumerate().map(answers).collect())
    }

    fn by_classes(&self) -> Worked<Vec<Vec<Answer>>> {
        // Up to 13 classes are ranks or suits alone, and their order hardly matters.
        fits(self.order != Order::Suits || self.classes.len() > 13)?;
        fits(self.hands.len() <= MOST_APART && self.table.coins.is_empty())?;
        let answers = |(class, (pool, member)): (usize, &(usize, Member))| {
            let none = Answer { class, shares: Vec::new(), ways: One::one() };
            let mut answers = vec![(usize::from(member.copies), none)];
            let mut own = self.hands.iter().positions(|hand| hand.0 == *pool).peekable();
            while let Some(hand) = own.next() {
                let (is_last, size) = (own.peek().is_none(), self.hands[hand].1.len());
                let further = |(left, answer): (usize, Answer)| {
                    (if is_last { left } else { 0 }..=left.min(size)).map(move |share| {
                        let mut answer = answer.clone();
                        answer.shares.extend((share > 0).then_some((hand, share)));
                        choose(&mut answer.ways, left, share);
                        (left - share, answer)
                    })
                };
                answers = answers.into_iter().flat_map(further).take(MOST_ANSWERS).collect();
                fits(answers.len() < MOST_ANSWERS)?;
            }
            Ok(answers.into_iter().map(|(_, answer)| answer).collect())
        };
        self.classes.iter().enumerate().map(answers).collect()
    }

    /// Tells `diagram` which answers give each hand its size.
    pub(super) fn mark_possible(&self, diagram: &mut Diagram) -> Worked<()> {
        if self.order != Order::Cards {
            let size = |hand| self.hands.get(hand).map_or(0, |it: &(_, Vec<_>)| narrow(it.1.len()));
            let (before, done) = (diagram.work_left, &mut FxHashMap::default());
            let possible = self.filling((0, std::array::from_fn(size)), diagram, done)?;
            diagram.possible = (possible, 4000 + before - diagram.work_left);
        }
        Ok(())
    }

    fn filling(
        &self,
        (turn, room): (usize, Room),
        diagram: &mut Diagram,
        done: &mut FxHashMap<(usize, Room), Node>,
    ) -> Worked {
        let Some(answers) = self.turns.get(turn) else { return Ok(YES) };
        if let Some(node) = done.get(&(turn, room)) {
            return Ok(*node);
        }
        diagram.spend(answers.len())?;
        let mut after = |answer: &Answer| {
            let left = answer.shares.iter().try_fold(room, |mut left, (hand, share)| {
                left[*hand] = left[*hand].checked_sub(narrow(*share))?;
                Some(left)
            });
            left.map_or(Ok(NO), |left| self.filling((turn + 1, left), diagram, done))
        };
        let answers: Vec<Node> = answers.iter().map(&mut after).try_collect()?;
        diagram.asking(turn, answers.into_iter()).inspect(|it| _ = done.insert((turn, room), *it))
    }

    /// The hand of an undecided card, unless the card is alone in it.
    pub(super) fn company(&self, card: CardId) -> Option<(usize, &[CardId])> {
        let hand = *self.hand_of.get(&card)?;
        Some((hand, &self.hands[hand].1[..])).filter(|it| it.1.len() > 1)
    }

    /// Has `card` be of this class, on the table.
    pub(super) fn piece(&self, card: CardId, class: usize) -> Piece {
        let member = self.classes[class].1;
        Piece::new(member.face, State::Known, self.table.is_face_up(card) != member.turned)
    }

    /// What `given` makes of the class of a card that is alone in its hand.
    pub(super) fn by_class(&self, card: CardId, given: &[Node], diagram: &mut Diagram) -> Worked {
        let has = |answer: &Answer| answer.shares.contains(&(self.hand_of[&card], 1));
        let turns = self.turns.iter().enumerate().rev().filter(|it| it.1.iter().any(has));
        { turns }.try_fold(VOID, |rest, (turn, answers)| {
            let answers = answers.iter().map(|it| if has(it) { given[it.class] } else { rest });
            diagram.asking(turn, answers)
        })
    }

    pub(super) fn doubles(&mut self, hand: usize, diagram: &mut Diagram) -> Worked<Doubles> {
        if let Some(doubles) = self.doubles.get(&hand) {
            return Ok(doubles.clone());
        }
        let share = |it: &Answer| it.shares.iter().find(|it| it.0 == hand).map_or(0, |it| it.1);
        let mut doubles = Vec::new();
        for (turn, answers) in self.turns.iter().enumerate() {
            for copy in 0..answers.iter().map(share).max().unwrap_or(0) {
                let held =
                    diagram.asking(turn, answers.iter().map(|it| truth(share(it) > copy)))?;
                let piece = self.piece(self.hands[hand].1[0], answers[0].class);
                doubles.push((held, diagram.settled(Value::Held(self.table.new_card(piece)))?));
            }
        }
        Ok(self.doubles.entry(hand).or_insert(doubles).clone())
    }

    /// Card by card, `drawn` has a digit for each class. Gives how many of `class` are left, and its digit.
    fn left(&self, drawn: u64, class: usize) -> (u64, u64) {
        let amount = |class: &(usize, Member)| u64::from(class.1.copies) + 1;
        let digit = self.classes[..class].iter().map(amount).product();
        (amount(&self.classes[class]) - 1 - drawn / digit % amount(&self.classes[class]), digit)
    }

    /// Each value that `node` has in some deal. Every order of the same cards is as likely as the next, so
    /// only the number drawn of each class matters, and a card that is not asked about is not drawn.
    pub(super) fn chances(&self, diagram: &mut Diagram, node: Node) -> Worked<Vec<Outcome>> {
        let (node, by_cards) = (diagram.strictly(node)?, self.order == Order::Cards);
        // With each, the ways to come to it, and one of them as a link in the `trails`.
        let mut waiting = BTreeMap::from([((0, node, 0), (BigUint::one(), usize::MAX))]);
        let (mut trails, mut ends) = (Vec::new(), BTreeMap::<Node, (BigUint, usize)>::new());
        while let Some(((_, node, drawn), (ways, trail))) = waiting.pop_first() {
            diagram.spend(2 + diagram.question(node).1.len())?;
            let (turn, nexts, _) = diagram.question(node);
            let Some(answers) = self.turns.get(turn as usize) else {
                let classes = self.classes.iter().zip(0..).filter(|_| by_cards);
                let left = classes.map(|(it, class)| (it.0, self.left(drawn, class).0));
                let rest = left.into_grouping_map().sum().into_values().flat_map(|size| 1..=size);
                ends.entry(node).or_insert((BigUint::ZERO, trail)).0 += rest.fold(ways, Mul::mul);
                continue;
            };
            for (answer, next) in answers.iter().zip(nexts).filter(|it| *it.1 != VOID) {
                let left = if by_cards { self.left(drawn, answer.class) } else { (1, 0) };
                let (left @ 1.., digit) = left else { continue };
                let entry = waiting.entry((diagram.question(*next).0, *next, drawn + digit));
                let (total, _) = entry.or_insert_with(|| {
                    trails.push((trail, answer));
                    (BigUint::ZERO, trails.len() - 1)
                });
                *total += &ways * &answer.ways * left;
            }
        }
        let all: BigUint = ends.values().map(|it| &it.0).sum();
        fits(all == self.deals())?;
        let outcome = |(node, (ways, trail)): (_, (BigUint, usize))| {
            let mut cards = self.hands.iter().map(|hand| hand.1.iter().copied()).collect_vec();
            let mut example = Vec::new();
            for (_, answer) in std::iter::successors(trails.get(trail), |link| trails.get(link.0)) {
                for (hand, share) in &answer.shares {
                    let class = self.classes[answer.class].1;
                    example.extend(cards[*hand].by_ref().take(*share).map(|card| (card, class)));
                }
            }
            (node, BigRational::new_raw(ways.into(), all.clone().into()), example)
        };
        Ok(ends.into_iter().map(outcome).collect())
    }

    /// The ways to share the cards among the hands.
    fn deals(&self) -> BigUint {
        let (mut sizes, mut ways) = (vec![0; self.table.pools.len()], BigUint::one());
        for (pool, cards) in &self.hands {
            sizes[*pool] += cards.len();
            choose(&mut ways, sizes[*pool], cards.len());
        }
        ways
    }
}
