//! Tables that differ only in which cards face up become one table with coins.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::machine::{CardSet, Facings};
use crate::search::{Trail, Waiting, Weight};

/// The packed table whose coins give at least these `tables`, and how many coins it has gained.
fn hull(tables: &[&[u8]]) -> (Box<[u8]>, usize) {
    let (rest, mut hull) = Facings::split_off(tables[0]);
    let (mut packed, coins) = (rest.to_vec(), hull.coins.len());
    for (_, facings) in tables.iter().map(|packed| Facings::split_off(packed)) {
        facings.coins.iter().for_each(|coin| hull.add_coin(*coin));
        hull.add_coin(facings.up ^ hull.up);
    }
    hull.write(&mut packed);
    (packed.into(), hull.coins.len() - coins)
}

fn grouped<'t, Key: std::hash::Hash + Eq>(
    tables: &'t Waiting,
    key: impl Fn(&'t [u8], &Weight) -> Key,
) -> impl Iterator<Item = Vec<&'t [u8]>> {
    let mut groups = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
    tables.iter().for_each(|it| groups.entry(key(it.0, &it.1.0)).or_default().push(&**it.0));
    groups.into_values()
}

/// One table for all that differ only in facing. Its weight means nothing.
pub(super) fn widened(tables: Waiting) -> Waiting {
    let groups = grouped(&tables, |packed, _| Facings::split_off(packed).0);
    groups.map(|group| (hull(&group).0, (Weight::all(), Trail::default()))).collect()
}

/// The same, where the coins give just those tables, each with its own weight.
pub(super) fn merged(tables: Waiting) -> Waiting {
    let mut fewer = Waiting::default();
    const UP: usize = size_of::<CardSet>();
    for group in grouped(&tables, |packed, weight| (&packed[..packed.len() - UP], weight.exact())) {
        let (whole, gained) = hull(&group);
        let is_full = group.len().is_power_of_two() && group.len().ilog2() as usize == gained;
        for packed in group {
            let ((weight, trail), kept) = (&tables[packed], if is_full { &whole } else { packed });
            fewer.entry(kept.into()).or_insert((Weight::none(), *trail)).0.add(weight.clone());
        }
    }
    if fewer.len() == tables.len() { tables } else { merged(fewer) }
}
