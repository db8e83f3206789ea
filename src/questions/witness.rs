//! From a path through the reduced search to choices that can be made with real cards.

use itertools::Itertools;

use crate::language::{Act, CardId, Move, Value};
use crate::machine::{Choice, Dilemma, Entry, Player, Stop, Table};
use crate::narrow::narrow;
use crate::search::{Pause, Walker};

/// The choices of the run that takes these `ways` at its forks, if real cards bear it out: it
/// `fails`, or else it comes to the end.
pub(super) fn witness(walker: &Walker, ways: &[u32], fails: bool) -> Option<Vec<Choice>> {
    witness_with(walker, ways, fails, &|_| {})
}

/// The same, once `finish` has decided more of the cards at the end of that path.
pub(super) fn witness_with(
    walker: &Walker,
    ways: &[u32],
    fails: bool,
    finish: &dyn Fn(&mut Table),
) -> Option<Vec<Choice>> {
    let (mut walker, mut lazy, plan) = (walker.twin(), walker.start(), walker.stepper.plan);
    walker.stepper.journal = Some(Vec::new());
    let mut pause = walker.walk(&mut lazy, None);
    for way in ways {
        let Pause::Fork(question) = pause else { return None };
        walker.tidy(&mut lazy, &question);
        let mut fork = walker.fork(&lazy, question);
        (0..*way).all(|_| fork.advance()).then_some(())?;
        pause = walker.walk(&mut lazy, Some(&fork));
    }
    finish(&mut lazy);
    lazy.layout.settle_anyhow(0..narrow(lazy.layout.cards.len()));

    let (mut player, mut choices) = (Player::new(plan), Vec::new());
    for entry in walker.stepper.journal? {
        player.stepper.scratch.refuel();
        let choice = match (entry, player.next_dilemma()?) {
            (Entry::Made(choice), _) => choice,
            (Entry::Riffled(falls), Dilemma::Some { of, take }) => {
                (0..of).filter(|place| falls.get(*place) != Some(&false)).take(take).collect()
            }
            (entry, Dilemma::Order { of, .. }) => find(&mut player, &lazy, of, entry)?,
            (entry, Dilemma::Some { of, .. }) => {
                find(&mut player, &lazy, of, entry)?.into_iter().sorted().collect()
            }
            _ => return None,
        };
        // The last step may be the one that fails.
        let _ = player.step(Some(&choice));
        choices.push(choice);
    }
    player.next_dilemma().is_none().then_some(())?;
    let ending = player.next().and_then(|_| player.step(None).err());
    (ending.map(|halt| matches!(*halt, Stop::Fail(_))) == fails.then_some(true)).then_some(choices)
}

/// The places, among the top `size` real cards, of cards like those that `entry` took from a pool.
fn find(player: &mut Player, lazy: &Table, size: usize, entry: Entry) -> Option<Choice> {
    let Entry::Pooled(wanted, fixed, mixed) = entry else { return None };
    let Act::Move(made) = &player.next()?.act else { return None };
    let (Move::Shuffle { pile, .. } | Move::Pick { from: pile, .. }) = made else { return None };
    let Value::Pile(pile) = player.value(&pile.expr)? else { return None };
    // The lazy table still has the cards that it began with, under whatever masks they now wear.
    let kind = |card| (lazy.piece(card).id, mixed && player.table.is_face_up(card));
    let free = (0..size).rev().filter(|place| fixed.iter().all(|(_, old)| old != place));
    let mut places = free.into_group_map_by(|place| kind(player.table.piles[pile][*place]));
    let place = |(at, card): (usize, &CardId)| match fixed.iter().find(|(new, _)| *new == at) {
        Some((_, old)) => Some(*old),
        None => places.get_mut(&(lazy.piece(*card).id, mixed && lazy.piece(*card).turned))?.pop(),
    };
    wanted.iter().enumerate().map(place).collect()
}
