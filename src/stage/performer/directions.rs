//! Directions that no one step gives.

use itertools::Itertools;

use crate::cards::{Card, audit};
use crate::engine::Plan;
use crate::language::{Act, Move, Value};
use crate::stage::voice::pile_name;
use crate::stage::{Action, Line};

/// The trick's own set-up, or else one that lists its cards.
pub(super) fn set_up(plan: &Plan) -> Option<Line> {
    let first = plan.program.code.iter().find(|step| !matches!(step.act, Act::Skip | Act::Say(_)));
    let shuffled = match first.map(|step| &step.act) {
        Some(Act::Move(Move::Shuffle { pile, .. })) => pile.expr.as_constant(),
        _ => None,
    };
    let laid = plan
        .program
        .piles
        .iter()
        .zip(&plan.start.piles)
        .enumerate()
        .filter(|(_, (_, cards))| !cards.is_empty());
    let mut piles = laid.map(|(index, (pile, cards))| {
        let cards = cards.iter().filter_map(|card| plan.start.face(*card).ok()).collect_vec();
        let (name, listed) =
            (pile_name(plan, index), cards.iter().map(|card| format!("{card:#}")).join(" "));
        let (facing, first) =
            (if pile.face_up { "up" } else { "down" }, if pile.row { "left" } else { "top" });
        match shuffled == Some(&Value::Pile(index)) {
            true if audit(&cards, &Card::new_deck()).is_clean() => {
                format!("For {name}, take all 52 cards, face {facing}.")
            }
            true => format!("For {name}, take these cards, face {facing}: {listed}."),
            false => format!("Lay out {name} face {facing}, from the {first}: {listed}."),
        }
    });
    let text = plan.prose("setup").pop().unwrap_or_else(|| piles.join(" "));
    (!text.is_empty()).then_some(Line { action: Action::Setup, text })
}

/// Says "do that again" for a few steps that come round many times. Cuts are meant to be counted out.
pub(super) fn fold_repeats(lines: Vec<Line>) -> Vec<Line> {
    const FEWEST_ROUNDS: usize = 6;
    let (mut folded, mut rest) = (Vec::new(), lines.as_slice());
    while let [line, after @ ..] = rest {
        let repeat = (1..=6.min(rest.len())).find_map(|length| {
            let steps = &rest[..length];
            let silent =
                steps.iter().all(|step| !matches!(step.action, Action::Tell | Action::See));
            let foldable = silent && steps.iter().any(|step| step.action != Action::Cut);
            let rounds =
                rest.chunks(length).take_while(|round| foldable && *round == steps).count();
            (rounds >= FEWEST_ROUNDS).then_some((steps, rounds))
        });
        let Some((steps, rounds)) = repeat else {
            folded.push(line.clone());
            rest = after;
            continue;
        };
        let those = if steps.len() == 1 {
            "that".into()
        } else {
            format!("the last {} steps", steps.len())
        };
        folded.extend_from_slice(steps);
        folded.push(Line {
            action: Action::Move,
            text: format!("Do {those} {} more times.", rounds - 1),
        });
        rest = &rest[rounds * steps.len()..];
    }
    folded
}
