//! Making a trick's choices by luck.

use crate::chance::Luck;
use crate::language::Leaning;
use crate::machine::{Choice, Dilemma, Player, Stop};

/// A seed must give the same run in every release, so what is drawn here never changes.
pub(crate) fn random_choice(dilemma: Dilemma, luck: &mut Luck) -> Choice {
    let option = match dilemma {
        Dilemma::One(of) => luck.below(of),
        Dilemma::Again => usize::from(luck.below(4) > 0),
        Dilemma::Leaning(of, Leaning::Halfway) => (1..of).map(|_| luck.below(2)).sum(),
        Dilemma::Leaning(of, Leaning::Stopping([stops, tries])) => {
            (1..of).take_while(|_| luck.below(tries as usize) >= stops as usize).count()
        }
        Dilemma::Leaning(_, Leaning::Weights(weights)) => {
            let (drawn, mut passed) = (luck.below(weights.iter().sum::<u32>() as usize), 0);
            let is_past = |weight: &u32| {
                passed += *weight as usize;
                passed > drawn
            };
            weights.iter().position(is_past).unwrap_or(0)
        }
        Dilemma::Some { of, take } | Dilemma::Order { of, take } => {
            let mut places = Choice::from_vec((0..of).collect());
            luck.shuffle(&mut places);
            places.truncate(take);
            if let Dilemma::Some { .. } = dilemma {
                places.sort_unstable();
            }
            return places;
        }
    };
    Choice::from_slice(&[option])
}

impl Player<'_> {
    /// Takes the next step, with `luck` to make any choice.
    pub(crate) fn step_by(&mut self, luck: &mut Luck) -> Result<(), Stop> {
        match self.step(None).map_err(|halt| *halt) {
            Err(Stop::Ask(ask)) => self.step(Some(&random_choice(ask, luck))).map_err(|halt| *halt),
            taken => taken,
        }
    }
}
