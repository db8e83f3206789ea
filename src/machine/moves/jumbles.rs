//! Forgetting cards. A jumble is some cards of a pile whose faces are kept between them, but not which
//! has which. They can be read only all together, and in any order.

use itertools::Itertools;

use super::step::{Entry, Stepper};
use crate::language::CardId;
use crate::machine::table::{Piece, State, Table};

impl Stepper<'_> {
    /// With `jumble`, each of `cards` that lies in a pile joins the jumble there.
    pub(crate) fn forget(&mut self, table: &mut Table, cards: &[CardId], jumble: bool) {
        for pile in (0..self.plan.program.piles.len()).filter(|_| jumble) {
            let joining = table.piles[pile].iter().copied().filter(|card| cards.contains(card));
            if let joining @ [_, ..] = &*joining.collect_vec() {
                self.jumble(joining, pile, table);
            }
        }
        for card in cards {
            let state = &mut table.cards[*card as usize].state;
            *state = if *state == State::Jumbled { State::Jumbled } else { State::Forgotten };
        }
    }

    fn jumble(&mut self, cards: &[CardId], pile: usize, table: &mut Table) {
        let jumble_of = |piece: Piece| (piece.state == State::Jumbled).then_some(piece.id as usize);
        let old = table.piles[pile].iter().find_map(|card| jumble_of(table.piece(*card)));
        let members = old.iter().flat_map(|old| table.members(*old));
        let faces = members.flat_map(|(_, it)| std::iter::repeat_n(it.face, it.copies.into()));
        let faces = faces.chain(cards.iter().map(|card| table.piece(*card).id)).collect_vec();
        let pool = table.new_pool(faces.into_iter().map(|face| (face, false)));
        let others = table.cards.iter_mut().filter(|it| old.is_some() && jumble_of(**it) == old);
        others.for_each(|piece| piece.id = pool);
        // A counterexample needs to know which face each had, so a double takes its place in the journal.
        for entry in self.journal.iter_mut().flatten() {
            let Entry::Pooled(dealt, ..) = entry else { continue };
            for card in dealt.iter_mut().filter(|dealt| cards.contains(dealt)) {
                *card = table.layout.new_card(table.layout.piece(*card));
            }
        }
        let jumbled = Piece::new(pool, State::Jumbled, false);
        cards.iter().for_each(|card| table.cards[*card as usize] = jumbled);
    }
}
