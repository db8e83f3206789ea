//! Going through the holes that are tried one value at a time.

use itertools::Itertools;
use superslice::Ext;

use super::Sketch;
use super::sketch::{Hole, Values};
use crate::language::{Program, Value};
use crate::machine::Plan;
use crate::questions::Unready;

type Visit<'a, Stop> = dyn FnMut(Result<&Values, Unready>) -> Result<(), Stop> + 'a;

impl Sketch {
    /// Visits each way to set the parameters, apart from the orders that are solved backwards.
    pub(super) fn each_setting<Stop>(&self, visit: &mut Visit<Stop>) -> Result<(), Stop> {
        let holes: Vec<&Hole> = self.holes.iter().filter(|hole| !hole.backwards).collect();
        self.fill(&holes, &mut self.set.clone(), visit)
    }

    fn fill<Stop>(
        &self,
        holes: &[&Hole],
        values: &mut Values,
        visit: &mut Visit<Stop>,
    ) -> Result<(), Stop> {
        let Some((hole, later)) = holes.split_first() else { return visit(Ok(values)) };
        values.remove(&hole.slot);
        let mut options = match self.options(hole, values) {
            Ok(options) => options,
            Err(unready) => return visit(Err(unready)),
        };
        let mut with = |value: Value| {
            values.insert(hole.slot, value);
            self.fill(later, values, visit)
        };
        if !self.is_order(hole) {
            return options.into_iter().unique().try_for_each(with);
        }
        options.sort();
        loop {
            with(Value::list(options.iter().cloned()))?;
            if !options.next_permutation() {
                return Ok(());
            }
        }
    }

    /// The values or the cards for `hole`, which may depend on the parameters above it.
    pub(super) fn options(&self, hole: &Hole, values: &Values) -> Result<Vec<Value>, Unready> {
        if let Some(given) = &hole.given {
            return Ok(given.clone());
        }
        let Program { params, names, locals, .. } = &self.program;
        let (mut params, names) = (params[..=hole.param].to_vec(), names.clone());
        params[hole.param].usual = None;
        let heading = Program { params, names, locals: *locals, ..Program::default() };
        let among = Plan::with_values(&heading, values)?.settings.pop().and_then(|last| last.among);
        Ok(among.map_or(Vec::new(), |among| among.items().to_vec()))
    }
}
