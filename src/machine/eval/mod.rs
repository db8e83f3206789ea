//! The evaluator. It runs instructions up to the next effect, and changes only registers.

mod cards;
mod compare;
mod lists;
mod run;
mod usual;

use std::sync::Arc;

use crate::language::{PileSetup, limits};
use crate::machine::table::{Halt, Layout, Memory, Stop, halt};

/// An instruction takes one tick, and so many make a step.
const TICKS: i64 = 64;
const FULL: i64 = TICKS * limits::RUN_STEPS as i64;

/// All that can be read of a masked face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Face,
    Rank,
    Suit,
}

/// Faces, ranks or suits that are treated as interchangeable.
#[derive(Clone, Debug)]
pub(crate) struct Masks {
    pub feature: Feature,
    /// What each mask hides at the start, as `Word::id` gives it.
    pub hidden: Vec<u32>,
    /// For each mask, the first of its kind. Only masks of one kind are interchangeable.
    pub kinds: Vec<usize>,
    /// Swapping two of a kind at the start would change no chance, so that to see one is to learn only
    /// its kind, and whether it has been seen before.
    pub shuffled: bool,
}

/// What an evaluator keeps from one expression to the next.
#[derive(Clone)]
pub(crate) struct Scratch {
    /// How many more ticks this run may take.
    fuel: i64,
    /// The piles that the performer counted in this step, and their sizes.
    pub counted: Vec<(usize, usize)>,
    /// There are no cards to read: only names, and the sizes already in `counted`.
    pub blind: bool,
    /// Somebody wants to know what the performer learns.
    pub listening: bool,
    /// Claims are tested.
    pub judging: bool,
    /// For each step, whether it is a claim that some run has come to. It may be left empty.
    pub reached: Vec<bool>,
    pub masks: Option<Arc<Masks>>,
    /// Whether this run has put the masks on yet.
    pub masked: bool,
}

impl Default for Scratch {
    fn default() -> Self {
        let (counted, blind, reached, masks, masked) = Default::default();
        Self { fuel: FULL, listening: true, judging: true, counted, blind, reached, masks, masked }
    }
}

impl Scratch {
    pub(crate) fn blind() -> Self {
        Self { blind: true, ..Self::default() }
    }

    pub(crate) fn refuel(&mut self) {
        self.fuel = FULL;
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.fuel < 0
    }

    /// The steps taken since the last refuelling.
    pub(crate) fn effort(&self) -> u64 {
        ((FULL - self.fuel) / TICKS).unsigned_abs()
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.fuel -= TICKS * steps as i64;
        if self.is_spent() { halt(Stop::Endless) } else { Ok(()) }
    }
}

pub(crate) struct Eval<'a> {
    pub memory: &'a mut Memory,
    pub layout: &'a Layout,
    pub piles: &'a [PileSetup],
    pub scratch: &'a mut Scratch,
}
