//! Estimating a chance from random runs.

use rustc_hash::FxHashMap;

use super::{
    Choice, Clue, Limits, Plan, Player, Stop, Stopped, Trouble, fitting_secrets, random_choice,
};
use crate::chance::Luck;
use crate::language::{Value, limits};
use crate::watch::{Progress, Watch};

#[derive(Default)]
pub(crate) struct Sample {
    /// Runs that an `assume` ruled out are not counted.
    pub runs: u64,
    pub wins: u64,
    pub counterexample: Option<Vec<Choice>>,
}

/// If it is stopped, it gives the runs so far.
pub(crate) fn sample(
    plan: &Plan,
    runs: u64,
    seed: u64,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Sample, Trouble> {
    let (mut sample, mut luck, mut player) =
        (Sample::default(), Luck::new(seed), Player::new(plan));
    let mut best_guesses: FxHashMap<Vec<Clue>, Option<Value>> = FxHashMap::default();
    let (mut choices, mut effort) = (Vec::new(), 0);
    for done in 0..runs {
        player.table.copy_from(&plan.start);
        player.clues.clear();
        player.stepper.scratch.fuel = limits::RUN_STEPS;
        choices.clear();
        let played = player.play(|dilemma| {
            choices.push(random_choice(dilemma, &mut luck));
            choices[choices.len() - 1].clone()
        });
        let at = player.table.at;
        let won = match (played.map_err(|halt| *halt), player.secret()) {
            (Ok(()), None) => Some(true),
            (Ok(()), Some(secret)) => {
                let clues = player.clues_for_secret();
                if !best_guesses.contains_key(clues) {
                    if best_guesses.len() > 100_000 {
                        best_guesses.clear();
                    }
                    let best = match fitting_secrets(plan, clues, false, limits, watch) {
                        Err(Trouble::GaveUp { why: Stopped::Cancelled, .. }) if sample.runs > 0 => {
                            break;
                        }
                        secrets => secrets?.into_iter().next(),
                    };
                    best_guesses.insert(clues.to_vec(), best);
                }
                Some(best_guesses[clues].as_ref() == Some(secret))
            }
            (Err(Stop::Dropped), _) => None,
            (Err(Stop::Refuse(reason)), _) => return Err(Trouble::Refused { reason, at }),
            (Err(Stop::Endless), _) => {
                return Err(Trouble::GaveUp { why: Stopped::Endless, at, riffle: false });
            }
            (Err(_), _) => Some(false),
        };
        sample.runs += u64::from(won.is_some());
        sample.wins += u64::from(won == Some(true));
        if won == Some(false) && sample.counterexample.is_none() {
            sample.counterexample = Some(choices.clone());
        }
        effort += 20 + plan.start.effort() + limits::RUN_STEPS - player.stepper.scratch.fuel;
        if effort > 20_000 {
            effort = 0;
            if !watch.carry_on(Progress::new("runs", done + 1, Some(runs))) {
                break;
            }
        }
    }
    Ok(sample)
}
