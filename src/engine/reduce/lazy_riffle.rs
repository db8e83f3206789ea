//! The lazy riffle: an interleaving is decided one card at a time, as its cards are needed.

use crate::engine::halt::{Halt, Need, need};
use crate::engine::table::Weave;
use crate::engine::witness::Entry;
use crate::engine::{Stepper, Table};

impl Table {
    pub(in crate::engine) fn weave(&self, pile: usize) -> Option<&Weave> {
        self.weaves.iter().find(|weave| weave.pile == pile)
    }

    /// How many cards lie above a weave.
    fn above(&self, weave: &Weave) -> usize {
        self.piles[weave.pile].len() - weave.below - weave.left - weave.right
    }

    /// Halts unless the order of the top `depth` cards is settled.
    #[inline]
    pub(in crate::engine) fn reach(&self, pile: usize, depth: usize) -> Result<(), Halt> {
        match self.weave(pile) {
            Some(weave) if depth > self.above(weave) => need(Need::Weave(pile)),
            _ => Ok(()),
        }
    }
}

impl Stepper<'_> {
    pub(in crate::engine) fn riffle_lazily(
        &mut self,
        table: &mut Table,
        [left, right, to]: [usize; 3],
    ) {
        let [left, right] = [left, right].map(|half| std::mem::take(&mut table.piles[half]));
        let (below, entry) = (table.piles[to].len(), self.journal.as_ref().map_or(0, Vec::len));
        table.put(to, 0, &right);
        table.put(to, 0, &left);
        self.record(|| Entry::Woven(Vec::new()));
        if !left.is_empty() && !right.is_empty() {
            table.weaves.push(Weave {
                pile: to,
                left: left.len(),
                right: right.len(),
                below,
                entry,
            });
        }
    }

    /// Settles the next card of the pile's riffle.
    pub(in crate::engine) fn let_fall(&mut self, table: &mut Table, pile: usize, from_left: bool) {
        let Some(index) = table.weaves.iter().position(|weave| weave.pile == pile) else { return };
        let above = table.above(&table.weaves[index]);
        let weave = &mut table.weaves[index];
        if from_left {
            weave.left -= 1;
        } else {
            table.piles[pile][above..=above + weave.left].rotate_right(1);
            weave.right -= 1;
        }
        if let Some(Entry::Woven(falls)) =
            self.journal.as_mut().and_then(|journal| journal.get_mut(weave.entry))
        {
            falls.push(from_left);
        }
        if weave.left == 0 || weave.right == 0 {
            table.weaves.remove(index);
        }
    }
}
