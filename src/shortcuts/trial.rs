//! A few random runs, which show what kind of trick this is, and whether a guess about it is wrong.

use crate::chance::Luck;
use crate::machine::Need;
use crate::search::Trouble::Misjudged;
use crate::search::{Budget, End, Ledger, Pause, Question, Trouble, Walker};

/// It makes so many runs, or takes so many steps.
const TRIAL_RUNS: u64 = 24;
const TRIAL_STEPS: u64 = 100_000;

/// How many forks its runs met in all, and how many of those drew from a pool.
#[derive(Default)]
pub(super) struct Trial {
    pub forks: u64,
    pub draws: u64,
    /// How many forks one run meets, on average.
    pub usual_forks: u64,
    /// The most runs that there would be, if all forked as one of these did.
    pub runs: u64,
    /// Some run won, and none was lost.
    pub wins: bool,
    /// Some run met `repeat any`.
    pub repeats: bool,
    /// At how many forks a lens changed the table.
    pub tidied: u64,
}

/// Makes a few random runs, unless one is misjudged.
pub(super) fn trial(walker: &mut Walker, budget: &Budget) -> Result<Trial, Trouble> {
    let (mut luck, mut effort, mut tried) = (Luck::new(0), 0, Trial::default());
    let (mut won, mut lost, mut ledger) = (false, false, Ledger::new(0, budget));
    for _ in 0..TRIAL_RUNS {
        let (mut table, mut fork, mut like_it) = (walker.start(), None, 1_u64);
        while effort < TRIAL_STEPS {
            let pause = walker.walk(&mut table, fork.as_ref());
            let at = table.at;
            effort += 10 + walker.effort(&table);
            ledger.count(0, 0, 60 + walker.effort(&table), 0)?;
            let question = match pause {
                Pause::End(End::Misjudged(shown)) => return Err(Misjudged { shown, at }),
                Pause::End(end) => {
                    (won, lost) = (won || end == End::Won, lost || end == End::Lost);
                    break;
                }
                Pause::Fork(question) => question,
            };
            tried.forks += 1;
            tried.repeats |= question.is_again();
            tried.draws += u64::from(matches!(question, Question::Need(Need::Faces(_))));
            tried.tidied += u64::from(walker.tidy(&mut table, &question));
            let first = walker.fork(&table, question);
            let (mut counted, mut way) = (first.clone(), first);
            let ways = 1 + (0..60).take_while(|_| counted.advance()).count();
            like_it = like_it.saturating_mul(way.least_ways().max(ways as u64));
            tried.runs = like_it.max(tried.runs);
            (0..luck.below(ways)).for_each(|_| _ = way.advance());
            fork = Some(way);
        }
    }
    let (draws, tidied) = (tried.draws + walker.answered, tried.tidied + walker.answered);
    let usual_forks = 1 + tried.forks / TRIAL_RUNS;
    Ok(Trial { wins: won && !lost, usual_forks, draws, tidied, ..tried })
}
