//! From a path through the reduced search to choices that can be made with real cards.

use rustc_hash::FxHashMap;

use super::walk::{Aim, Pause, Walker};
use super::{Choice, Dilemma, Plan, Player, Table};
use crate::cards::Card;
use crate::language::{Act, CardId, Move, Value};

/// What a lazy run did where a real one makes a choice.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    Made(Choice),
    /// The cards afterwards, and the new and old places of those that were singled out.
    Shuffled {
        fixed: Vec<(usize, usize)>,
        after: Vec<CardId>,
    },
    Picked(Vec<CardId>),
    /// Whether each card that was settled fell from the left.
    Woven(Vec<bool>),
}

/// The choices of the run that takes these `ways` at its forks.
pub(super) fn witness(plan: &Plan, ways: &[u32], reduce: bool) -> Option<Vec<Choice>> {
    let (mut walker, mut lazy) = (Walker::new(plan, Aim::Prove, reduce), plan.start.clone());
    walker.stepper.journal = Some(Vec::new());
    let mut pause = walker.walk(&mut lazy, None);
    for way in ways {
        let Pause::Fork(mut fork) = pause else { return None };
        (0..*way).all(|_| fork.advance()).then_some(())?;
        pause = walker.walk(&mut lazy, Some(&fork));
    }
    lazy.settle_anyhow(0..lazy.cards.len() as CardId);

    let (mut player, mut choices) = (Player::new(plan), Vec::new());
    for entry in walker.stepper.journal? {
        let dilemma = player.next_dilemma()?;
        let choice = match (entry, dilemma) {
            (Entry::Made(choice), _) => choice,
            (Entry::Shuffled { fixed, after }, Dilemma::Order { of, .. }) => {
                find(&mut player, &lazy, of, &after, &fixed)?
            }
            (Entry::Picked(cards), Dilemma::Some { of, .. }) => {
                let mut places = find(&mut player, &lazy, of, &cards, &[])?;
                places.sort_unstable();
                places
            }
            (Entry::Woven(falls), Dilemma::Some { of, take }) => {
                (0..of).filter(|place| falls.get(*place) != Some(&false)).take(take).collect()
            }
            _ => return None,
        };
        // The last step may be the one that fails.
        let _ = player.step(Some(&choice));
        choices.push(choice);
    }
    Some(choices)
}

/// The places, among the top `size` real cards, of cards with the faces of `wanted`.
fn find(
    player: &mut Player,
    lazy: &Table,
    size: usize,
    wanted: &[CardId],
    fixed: &[(usize, usize)],
) -> Option<Choice> {
    let (Act::Move(Move::Shuffle { pile, .. }) | Act::Move(Move::Pick { from: pile, .. })) =
        &player.next()?.act
    else {
        return None;
    };
    let Value::Pile(pile) = player.value(&pile.expr)? else { return None };
    let mut places: FxHashMap<Card, Vec<usize>> = FxHashMap::default();
    for place in (0..size).rev().filter(|place| fixed.iter().all(|(_, old)| old != place)) {
        places
            .entry(player.table.face(player.table.piles[pile][place]).ok()?)
            .or_default()
            .push(place);
    }
    let place = |(index, card): (usize, &CardId)| match fixed.iter().find(|(new, _)| *new == index)
    {
        Some((_, old)) => Some(*old),
        None => places.get_mut(&lazy.face(*card).ok()?)?.pop(),
    };
    wanted.iter().enumerate().map(place).collect()
}
