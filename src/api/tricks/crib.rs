//! A trick's lookup table.

use itertools::Itertools;

use super::load::Loaded;
use super::{Crib, CribRequest, CribRow};
use crate::api::{Error, Watch};
use crate::engine::{self, Topic};
use crate::language::{Act, Value};
use crate::stage::{pile_name, plain_name, secret_name};

/// Derives a trick's lookup table. A trick with nothing to look up is bad input.
pub fn crib(request: &CribRequest, watch: &dyn Watch) -> Result<Crib, Error> {
    let loaded = Loaded::new(&request.trick)?;
    let (plan, program) = (&loaded.plan, &loaded.plan.program);
    let lookup = engine::crib(plan, request.budget.limits(), watch)
        .map_err(|trouble| loaded.troubled(trouble))?;
    let lookup = lookup.ok_or(Error::input(
        "this trick has nothing to look up: it works by itself, or its method only repeats what was learned; `explain` gives its steps",
    ))?;
    let heading = |(column, topic): (usize, &Topic)| {
        let name = match topic {
            Topic::Name(slot) | Topic::Whim(slot) => plain_name(&program.names[*slot]),
            Topic::SizeOf(pile) => format!("cards in {}", pile_name(plan, *pile)),
        };
        let times = |columns: &[Topic]| columns.iter().filter(|other| *other == topic).count();
        if times(&lookup.columns) > 1 {
            format!("{name} {}", times(&lookup.columns[..=column]))
        } else {
            name
        }
    };
    let answer = match &program.code[lookup.at].act {
        Act::Reveal(reveal) => secret_name(plan, &reveal.secret).replacen("the ", "", 1),
        act => act.writes().iter().map(|slot| plain_name(&program.names[*slot])).join(" "),
    };
    let typed = |value: &Value| value.typed(&program.piles);
    let rows = lookup.rows.iter().map(|(learned, answers)| CribRow {
        learned: learned
            .iter()
            .map(|value| value.as_ref().map(typed).unwrap_or_default())
            .collect(),
        answers: answers.iter().map(typed).collect(),
    });
    let (columns, settled) = (
        lookup.columns.iter().enumerate().map(heading).collect(),
        lookup.rows.values().all(|answers| answers.len() == 1),
    );
    Ok(Crib { title: plan.title(), columns, answer, rows: rows.collect(), settled })
}
