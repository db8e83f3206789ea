//! Asking the reference interpreter about a proof.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::prove::{Findings, prove};
use crate::audit::{Claimed, Remainder, Run, audit, remainder};
use crate::machine::Plan;
use crate::narrow::narrow;
use crate::search::{Limits, Trouble};
use crate::watch::{Progress, Watch};

/// Besides a tenth of the proof's time, the first 200 runs may take so many nanoseconds, and the
/// next 200 are played only while all have taken no more than the second figure.
const GRACE: [u64; 2] = [3_800_000, 250_000];
/// A tenth of the nanoseconds that one of the prover's steps takes, at the least.
const TITHE: u64 = 2;
/// What becomes of a verdict that the audit contradicts.
pub(super) const LOST: Trouble = Trouble::Misjudged { shown: None, at: 0 };

fn start(plan: &Plan) -> Run {
    let piles = plan.program.piles.iter().enumerate();
    Run::new(plan.constants.clone(), piles.map(|(pile, setup)| (plan.laid(pile), setup.face_up)))
}

/// The watch of a proof that is to be audited. It counts the prover's steps, to know its time.
pub(crate) struct Auditor<'a> {
    watch: &'a dyn Watch,
    steps: AtomicU64,
}

impl Watch for Auditor<'_> {
    fn carry_on(&self, progress: Progress<'_>) -> bool {
        self.steps.fetch_add(progress.effort, Relaxed);
        self.watch.carry_on(progress)
    }
}

impl<'a> Auditor<'a> {
    pub(crate) fn new(watch: &'a dyn Watch) -> Self {
        Self { watch, steps: AtomicU64::new(0) }
    }

    /// How many runs with real cards bore the findings out, unless they contradict them.
    pub(crate) fn audit(&self, plan: &Plan, findings: &Findings) -> Option<u32> {
        let claimed = Claimed {
            always_works: findings.unfinished.is_none() && findings.counterexample.is_empty(),
            chance: findings.chance.as_ref(),
            measures: &findings.measures,
            unreached: &findings.unreached,
        };
        if !claimed.always_works && claimed.chance.is_none() && claimed.measures.is_empty() {
            return Some(0);
        }
        let tenth = self.steps.load(Relaxed).saturating_mul(TITHE);
        let time = GRACE.map(|grace| narrow(grace.saturating_add(tenth).min(1 << 30)));
        audit(&plan.program, &start(plan), &claimed, time)
    }
}

/// A proof with shortcuts, unless the audit contradicts it.
pub(crate) fn prove_audited(
    plan: &Plan,
    hasty: bool,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Findings, Trouble> {
    let auditor = Auditor::new(watch);
    let findings = prove(plan, true, hasty, limits, &auditor)?;
    auditor.audit(plan, &findings).and(Some(findings)).ok_or(LOST)
}

/// For a trick that always works.
pub(crate) fn rests_on_remainder(plan: &Plan) -> Option<Remainder> {
    remainder(&plan.program, &start(plan))
}

#[cfg(test)]
mod tests {
    use num_rational::BigRational;

    use super::*;
    use crate::watch::Unwatched;

    /// The runs that bear out the findings on a shuffled deck, once `spoil` has been at them.
    fn audited(claims: &str, spoil: impl Fn(&mut Findings)) -> Option<u32> {
        let source = format!("piles deck = new_deck\nspectator {{ shuffle deck }}\n{claims}");
        let program = crate::language::compile(&source).unwrap();
        let plan = Plan::new(&program, &Default::default()).ok().unwrap();
        let limits = Limits { tables: 100_000, bytes: 100 << 20 };
        let mut found = prove(&plan, true, false, limits, &Unwatched).unwrap();
        spoil(&mut found);
        Auditor::new(&Unwatched).audit(&plan, &found)
    }

    fn chance(text: &str) -> Option<BigRational> {
        text.parse().ok()
    }

    #[test]
    fn a_wrong_chance_is_withdrawn_whether_high_or_low() {
        for (claims, wrong) in [
            ("expect suit(deck[1]) != spades", ["1/4", "1"]),
            ("expect value(deck[1]) == 1", ["0", "1/2"]),
            ("see shade = colour(deck[1])\nreveal suit(deck[1])", ["1/8", "7/8"]),
        ] {
            assert!(audited(claims, |_| {}).is_some_and(|runs| runs >= 200), "{claims}");
            for wrong in wrong {
                assert_eq!(audited(claims, |found| found.chance = chance(wrong)), None, "{wrong}");
            }
        }
    }

    #[test]
    fn a_wrong_holds_is_withdrawn() {
        for claims in ["expect value(deck[1]) > 1", "see top = rank(deck[1])\nreveal deck[1]"] {
            assert_eq!(audited(claims, |found| *found = Findings::default()), None, "{claims}");
        }
    }

    #[test]
    fn a_wrong_measure_is_withdrawn() {
        let claims = "measure top = value(deck[1])";
        assert!(audited(claims, |_| {}).is_some());
        assert_eq!(audited(claims, |found| _ = found.measures[0].remove(&7)), None);
        assert_eq!(
            audited(claims, |found| _ = found.measures[0].insert(7, chance("1").unwrap())),
            None
        );
    }
}
