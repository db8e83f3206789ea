//! Forgetting the cards that a scan has left behind, so that scans which saw different cards merge.
//!
//! It is a guess that they will not be read again. A run that does read one halts, and the search
//! starts afresh with a wider window.

use std::sync::Arc;

use super::case::{Aside, Case, Covered, Judge, Shortcut, follow};
use super::trial::trial;
use crate::language::CardId;
use crate::machine::{Need, State, Table, sort};
use crate::search::{Lens, Question, Trouble, Walker};

/// A name that holds no more cards than this is taken to want them all.
const A_FEW: usize = 4;

/// The cards that are kept: those within `reach` of the place being read, and so many at the `ends`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    reach: usize,
    ends: usize,
    manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Manner {
    Plain,
    /// Cards that were passed over unread are forgotten too.
    Onward,
    /// Only the order is forgotten, so that a pile can still be counted, summed or shuffled.
    Order,
}

pub(super) struct Forgetting;

impl Shortcut for Forgetting {
    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        Ok(follow_forgetfully(case, &case.walker(), judge)?)
    }
}

/// One that forgets as much as random runs bear out.
pub(crate) fn forgetful_walker<'a>(case: &'a Case) -> Walker<'a> {
    Window::fit(Window::fitting(case).next(), case.walker())
}

/// Follows every table of `walker`, through ever wider windows until none is misjudged.
pub(super) fn follow_forgetfully(
    case: &Case,
    walker: &Walker,
    judge: &mut dyn Judge,
) -> Result<Covered, Trouble> {
    let mut windows = Window::fitting(case);
    loop {
        let window = windows.next();
        let mut walker = Window::fit(window, walker.twin());
        walker.usual_forks = trial(&mut walker.twin(), case.budget).map_or(1, |it| it.usual_forks);
        match follow(walker, case.budget, judge) {
            Err(Trouble::Misjudged { shown, .. })
                if window.is_some() && shown.is_none_or(|it| it.sort() == sort::HELD) => {}
            followed => return followed,
        }
    }
}

impl Lens for Window {
    fn tidy(&self, walker: &mut Walker, table: &mut Table, question: &Question) -> bool {
        let Question::Need(need) = question else { return false };
        let behind = self.behind(table, walker, need);
        walker.stepper.forget(table, &behind, self.keeps_faces());
        !behind.is_empty()
    }
}

impl Window {
    pub(super) const ONWARD: Self = Self { reach: 0, ends: 0, manner: Manner::Onward };

    /// The most forgetful first.
    fn all() -> impl Iterator<Item = Self> {
        let sized = |sizes: &'static [(usize, usize)], manner| {
            sizes.iter().map(move |&(reach, ends)| Self { reach, ends, manner })
        };
        sized(&[(0, 0), (1, 0), (0, 1)], Manner::Plain)
            .chain(sized(&[(0, 0), (0, 1)], Manner::Order))
            .chain(sized(&[(2, 0), (1, 1), (3, 0), (3, 3), (6, 0)], Manner::Plain))
            .chain(sized(&[(1, 0), (3, 0)], Manner::Order))
    }

    /// Those that random runs bear out, and have use for.
    pub(super) fn fitting<'a>(case: &'a Case) -> impl Iterator<Item = Self> + 'a {
        let fits = |window: &Self| {
            let mut walker = Self::fit(Some(*window), case.walker());
            // A single run has no coins to forget.
            let has_coins = walker.ahead(0).coins && !window.keeps_faces();
            trial(&mut walker, case.budget).is_ok_and(|trial| trial.tidied > 0 || has_coins)
        };
        let first = *case.window.get_or_init(|| Self::all().take_while(|it| !fits(it)).count());
        Self::all().nth(first).into_iter().chain(Self::all().skip(first + 1).filter(fits))
    }

    pub(super) fn fit(window: Option<Self>, mut walker: Walker) -> Walker {
        window.into_iter().for_each(|window| walker.lenses.insert(0, Arc::new(window)));
        Walker { drawn: if window.is_some() { State::Drawn } else { State::Known }, ..walker }
    }

    pub(super) fn keeps_faces(self) -> bool {
        self.manner == Manner::Order
    }

    /// The cards to forget, at a halt for `need`.
    fn behind(self, table: &Table, walker: &Walker, need: &Need) -> Vec<CardId> {
        let (asked, is_toss) = match need {
            Need::Faces(cards) => (cards[0], false),
            Need::Coin(card) if !self.keeps_faces() => (*card, true),
            _ => return Vec::new(),
        };
        let (mut kept, mut many) = (Vec::new(), Vec::new());
        for reg in walker.stepper.code.live(table.pc) {
            match table.memory.cards_in(*reg) {
                row if row.len() <= A_FEW => kept.extend_from_slice(&row),
                row => many.push(row),
            }
        }
        let piles = walker.ahead(table.at).piles.iter().map(|pile| &table.piles[*pile]);
        let rows = piles.chain(many.iter().map(|row| &row[..]));
        let place = |row: &[CardId]| row.iter().position(|card| *card == asked);
        let (mut behind, elsewhere) = (Vec::new(), rows.clone().find_map(place).unwrap_or(0));
        for row in rows {
            let passed = place(row).filter(|_| self.manner == Manner::Onward);
            let place = place(row).unwrap_or(elsewhere);
            for (at, card) in row.iter().enumerate() {
                let near = self.reach > 0 && at.abs_diff(place) <= self.reach;
                let is_kept = near || at.min(row.len() - 1 - at) < self.ends;
                // Nothing marks a card whose facing has been read, so all before this one count as drawn.
                let state = table.piece(*card).state;
                let is_passed = is_toss && at < place && row.contains(&asked);
                match if is_passed && state == State::Known { State::Drawn } else { state } {
                    State::Drawn if is_kept => kept.push(*card),
                    State::Pooled if Some(at) < passed => behind.push(*card),
                    State::Drawn => behind.push(*card),
                    _ => {}
                }
            }
        }
        behind.retain(|card| !kept.contains(card));
        behind
    }
}
