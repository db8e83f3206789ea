//! Following only the runs in which the performer sees what they did see. The cards are made to fit,
//! where trying every face for each of a spread would take far too long.

use num_bigint::BigUint;

use crate::language::{Act, CardId, Op, Value};
use crate::machine::{Clue, Face, Member, Need, Stop, Table, face_of, sort};
use crate::search::{Lens, Question, Walker};

/// For each clue: how many bytes were heard before it, its step, and its faces.
pub(super) struct Given(Vec<(usize, usize, Vec<Face>)>);

impl Given {
    pub(super) fn new(heard: &[u8]) -> Self {
        let mut before = Vec::new();
        let describe = |clue: Clue| {
            let (start, mut faces) = (before.len(), Vec::new());
            clue.write(&mut before);
            clue.value.leaves(&mut |leaf| {
                faces.extend(if let Value::Face(card) = leaf {
                    Some(face_of(*card))
                } else {
                    None
                });
            });
            (start, clue.at, faces)
        };
        Self(Clue::read_all(heard).into_iter().map(describe).collect())
    }

    /// What must be done, if anything, for `cards` to have the faces of the next clue or its first few.
    fn fit(&self, table: &Table, cards: &[Option<CardId>]) -> Option<Stop> {
        let next = self.0.iter().find(|clue| clue.0 == table.heard.len());
        let (_, at, faces) = next.filter(|_| table.secret.is_empty())?;
        if *at != table.at || cards.len() > faces.len() {
            return Some(Stop::Dropped);
        }
        let (mut wanted, mut odds) = (Vec::<(CardId, usize)>::new(), [1_u8; 2].map(BigUint::from));
        for (card, face) in cards.iter().zip(faces).filter_map(|(card, face)| card.zip(Some(*face)))
        {
            let Some(pool) = table.pool_of(card) else {
                match table.read(card) {
                    Ok(own) if own == face => continue,
                    read => return Some(read.map_or_else(|halt| *halt, |_| Stop::Dropped)),
                }
            };
            if !table.faces_either_way(card) && wanted.iter().all(|other| other.0 != card) {
                let left = |(index, member): (usize, Member)| {
                    usize::from(member.copies) - wanted.iter().filter(|it| it.1 == index).count()
                };
                let found = table.members(pool).find(|it| it.1.face == face && left(*it) > 0);
                let Some(member) = found else { return Some(Stop::Dropped) };
                let taken = wanted.iter().filter(|it| table.pool_of(it.0) == Some(pool)).count();
                odds[0] *= left(member);
                odds[1] *= table.pool_size(pool) - taken;
                wanted.push((card, member.0));
            }
        }
        (!wanted.is_empty()).then(|| Stop::Need(Need::Given(wanted, odds.into())))
    }
}

impl Lens for Given {
    fn narrows(&self, walker: &Walker, table: &Table, need: &Need) -> Option<Stop> {
        let mut cards = Vec::new();
        if let Need::Riffle(pile) = *need {
            // A riffled pile that is being spread may already have fallen the wrong way.
            let Act::Learn(learn) = &walker.stepper.plan.program.code[table.at].act else {
                return None;
            };
            let spread = &learn.value.expr;
            (matches!(spread.op, Op::Cards { .. }) && spread.args[0].args.is_empty())
                .then_some(())?;
            cards.extend(
                table.piles[pile][..table.above(table.riffle_in(pile)?)].iter().copied().map(Some),
            );
            return self.fit(table, &cards).filter(|stop| matches!(stop, Stop::Dropped));
        }
        let learned = table.memory.get(walker.stepper.code.learned(table.pc)?);
        table.memory.leaves(learned, &mut |leaf| match leaf.sort() {
            sort::HELD => cards.push(Some(leaf.id())),
            sort::FACE => cards.push(None),
            _ => {}
        });
        self.fit(table, &cards)
    }

    fn tidy(&self, _: &mut Walker, _: &mut Table, _: &Question) -> bool {
        false
    }
}
