//! Putting masks on a table, and renaming them as it is walked.

use std::sync::Arc;

use itertools::Itertools;

use super::census::Census;
use crate::cards::Card;
use crate::machine::{
    Code, Face, Feature, MASKS, Masks, Need, Table, Word, card_of, face_of, sort,
};
use crate::narrow::narrow;
use crate::search::{Lens, Question, Walker};

/// What a mask would hide of `card`, as [`Word::id`] gives it.
pub(super) fn hidden_of(card: Card, feature: Feature) -> Option<u32> {
    match feature {
        Feature::Face => Some(face_of(card)),
        Feature::Rank => card.rank().map(|rank| rank as u32),
        Feature::Suit => card.suit().map(|suit| suit as u32),
    }
}

/// Changes each face and mask, wherever it is.
pub(super) fn relabel(table: &mut Table, new: &dyn Fn(Face) -> Face) {
    let known = table.cards.iter_mut().filter(|card| card.holder().is_none());
    known.for_each(|card| card.id = new(card.id));
    table.stock.iter_mut().for_each(|member| member.face = new(member.face));
    table.memory.rebuild(&|word| match word.sort() {
        sort::FACE => Word::face(new(word.id())),
        sort::MASK | sort::TOKEN => Word::new(word.sort(), (new(MASKS + word.id()) - MASKS).into()),
        _ => word,
    });
}

pub(crate) struct Disguise(Arc<Masks>);

impl Disguise {
    /// `code` pauses where the masks go on.
    pub(crate) fn fit<'a>(walker: &mut Walker<'a>, code: &'a Code, masks: Masks) {
        let masks = Arc::new(masks);
        (walker.stepper.code, walker.stepper.scratch.masks) = (code, Some(masks.clone()));
        walker.lenses.push(Arc::new(Self(masks)));
    }

    fn census<'t>(&self, walker: &Walker, table: &'t Table) -> Option<Census<'t>> {
        (table.pc > walker.stepper.code.masks_from).then(|| Census::new(table, walker, &self.0))
    }
}

impl Lens for Disguise {
    fn arrive(&self, table: &mut Table) {
        relabel(table, &|face| {
            let hidden = hidden_of(card_of(face), self.0.feature);
            let mask = self.0.hidden.iter().position(|it| Some(*it) == hidden);
            mask.map_or(face, |mask| MASKS + narrow::<_, Face>(mask))
        });
    }

    /// A spread of cards that are all interchangeable may as well lie in any one order.
    fn answers(&self, walker: &Walker, table: &mut Table, question: &Question) -> bool {
        let (Question::Need(Need::Faces(asked)), Some(spread)) =
            (question, walker.stepper.code.learned(table.pc))
        else {
            return false;
        };
        let (Some(pool), Some(kin)) = (table.pool_of(asked[0]), self.kin(walker, table)) else {
            return false;
        };
        let mut members = table.members(pool).map(|(_, member)| {
            kin[member.face.checked_sub(MASKS)? as usize].filter(|_| member.copies == 1)
        });
        if !matches!(members.all_equal_value(), Ok(Some(_))) {
            return false;
        }
        let mut cards = table.memory.cards_in(spread);
        cards.retain(|card| table.pool_of(*card) == Some(pool));
        drop(members);
        table.settle_anyhow(cards);
        true
    }

    fn tidy(&self, walker: &mut Walker, table: &mut Table, _: &Question) -> bool {
        let Some(names) = self.census(walker, table).map(|it| it.renaming()) else { return false };
        relabel(table, &|face| {
            face.checked_sub(MASKS).map_or(face, |it| MASKS + names[it as usize])
        });
        true
    }

    fn kin(&self, walker: &Walker, table: &Table) -> Option<Vec<Option<usize>>> {
        self.census(walker, table).map(|census| census.kin())
    }
}
