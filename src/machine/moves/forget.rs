//! Forgetting cards, or only their order. Mixed cards keep their faces between them, but not which has
//! which. They can be read only all together, and in any order.

use itertools::Itertools;

use super::step::{Entry, Stepper};
use crate::language::CardId;
use crate::machine::table::{Piece, State, Table};

impl Stepper<'_> {
    /// With `mix`, each of `cards` that lies in a pile joins the mixed cards there.
    pub(crate) fn forget(&mut self, table: &mut Table, cards: &[CardId], mix: bool) {
        for pile in (0..self.plan.program.piles.len()).filter(|_| mix) {
            let joining = table.piles[pile].iter().copied().filter(|card| cards.contains(card));
            if let joining @ [_, ..] = &*joining.collect_vec() {
                self.mix(joining, pile, table);
            }
        }
        for card in cards {
            let state = &mut table.cards[*card as usize].state;
            *state = if *state == State::Mixed { State::Mixed } else { State::Forgotten };
        }
    }

    fn mix(&mut self, cards: &[CardId], pile: usize, table: &mut Table) {
        let mix_of = |piece: Piece| (piece.state == State::Mixed).then_some(piece.id as usize);
        let old = table.piles[pile].iter().find_map(|card| mix_of(table.piece(*card)));
        let members = old.iter().flat_map(|old| table.members(*old));
        let faces = members.flat_map(|(_, it)| std::iter::repeat_n(it.face, it.copies.into()));
        let faces = faces.chain(cards.iter().map(|card| table.piece(*card).id)).collect_vec();
        let pool = table.new_pool(faces.into_iter().map(|face| (face, false)));
        let others = table.cards.iter_mut().filter(|it| old.is_some() && mix_of(**it) == old);
        others.for_each(|piece| piece.id = pool);
        // A counterexample needs to know which face each had, so a double takes its place in the journal.
        for entry in self.journal.iter_mut().flatten() {
            let Entry::Pooled(dealt, ..) = entry else { continue };
            for card in dealt.iter_mut().filter(|dealt| cards.contains(dealt)) {
                *card = table.layout.new_card(table.layout.piece(*card));
            }
        }
        let mixed = Piece::new(pool, State::Mixed, false);
        cards.iter().for_each(|card| table.cards[*card as usize] = mixed);
    }
}
