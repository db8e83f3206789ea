//! A trick that turns up cards one by one from a single pool has few states, whose moves are worked
//! out once. Its runs are then counted by the cards that they have drawn.

mod layers;
mod states;

use super::case::{Aside, Case, Covered, Judge, Shortcut};
use super::forgetting::Window;
use super::trial::{Trial, trial};
use crate::machine::Code;
use crate::search::Walker;

pub(super) struct CardByCard;

/// The most forgetful walker that random runs bear out. Its two loops may go `abreast`.
fn fitting<'a>(case: &'a Case, abreast: Option<&'a Code>) -> Option<(Walker<'a>, Trial)> {
    let mut plain = case.walker();
    plain.stepper.code = abreast.unwrap_or(case.plan.quick());
    (!case.plan.repeats_freely() && !plain.stepper.scratch.listening).then_some(())?;
    let windows = [Some(Window::ONWARD), Window::fitting(case).next(), None];
    let (window, walker, tried) = windows.into_iter().find_map(|window| {
        let walker = Window::fit(window, plain.twin());
        trial(&mut walker.twin(), case.budget).ok().map(|tried| (window, walker, tried))
    })?;
    (!window.is_some_and(Window::keeps_faces)).then_some((walker, tried))
}

impl Shortcut for CardByCard {
    fn looks_promising(&self, case: &Case) -> bool {
        fitting(case, case.plan.abreast().as_ref())
            .is_some_and(|(_, it)| it.draws > it.forks * 2 / 3)
    }

    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        let abreast = case.plan.abreast();
        let (mut walker, tried) = fitting(case, abreast.as_ref()).ok_or(Aside::Unfit)?;
        walker.usual_forks = tried.usual_forks;
        layers::count(&mut walker, case, judge)?;
        Ok(Covered { reached: walker.stepper.scratch.reached, ..Covered::default() })
    }
}
