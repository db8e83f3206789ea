//! A table that comes round again in a `while` is an equation, which is solved in fractions.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, Zero};

use super::budget::{Ledger, OrTrouble};

/// How often runs come to one table: so often from outside, and then from each table of the loop
/// with some chance.
#[derive(Default)]
pub(super) struct Visits {
    pub outside: BigRational,
    pub from: BTreeMap<usize, BigRational>,
}

/// How often, on average, a run comes to each table, and whether it can come to one twice. There is no
/// answer if some run can never leave.
type Solved = Option<(Vec<BigRational>, bool)>;

/// Gaussian elimination. `at` is the step that pays for it.
pub(super) fn solve(mut tables: Vec<Visits>, ledger: &mut Ledger, at: usize) -> OrTrouble<Solved> {
    let mut circles = false;
    for table in 0..tables.len() {
        let mut own = std::mem::take(&mut tables[table]);
        // Each earlier table is by now written in terms of later ones only.
        while let Some(earlier) = own.from.first_entry().filter(|earlier| *earlier.key() < table) {
            let (earlier, chance) = earlier.remove_entry();
            own.outside += &chance * &tables[earlier].outside;
            for (source, more) in &tables[earlier].from {
                *own.from.entry(*source).or_default() += &chance * more;
                ledger.count(at, 1 + more.denom().bits() / 64, 0, 0)?;
            }
        }
        if let Some(returning) = own.from.remove(&table) {
            let leaving = BigRational::one() - returning;
            if leaving.is_zero() {
                return Ok(None);
            }
            own.from.values_mut().chain([&mut own.outside]).for_each(|chance| *chance /= &leaving);
            circles = true;
        }
        ledger.bytes += 150 * own.from.len();
        tables[table] = own;
    }
    let mut visits = vec![BigRational::zero(); tables.len()];
    for (table, Visits { outside, from }) in tables.into_iter().enumerate().rev() {
        ledger.count(at, 0, 200 * from.len() as u64, 0)?;
        visits[table] = from.iter().fold(outside, |all, (it, chance)| all + chance * &visits[*it]);
    }
    Ok(Some((visits, circles)))
}
