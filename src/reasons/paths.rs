//! The card that a trick is about, and where it can be after each step.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use itertools::Itertools;

use super::facts::{Fact, FactKind, Path};
use super::picture::{Tone, lights, row};
use super::runs::{Moment, Run, Spot, spot_of};
use super::study::Study;
use crate::language::{Act, CardId, Expr, Op, Origin, Slot, Type, Value};
use crate::machine::{Halt, Stepper, Table};
use crate::questions::rewrite::{Rewrite, add_to, assign, equal, operand, pile_of, plus, var};
use crate::say;
use crate::search::{End, Trouble};
use crate::words::Text;

const MOST_PATHS: usize = 52;
/// A longer pile would not make a picture.
const MOST_CARDS: usize = 208;

pub(super) struct Subject {
    source: Source,
    /// The first stage at which it is known.
    since: usize,
    pub name: Text,
    /// The spectator chose or noted it.
    pub is_theirs: bool,
}

#[derive(Clone, Copy)]
enum Source {
    Named(Slot),
    /// Whichever card lies there at that first stage.
    Placed(Spot),
}

/// The longest that each pile gets, and the places where the card can be. None is off the table.
#[derive(Default)]
struct Places {
    sizes: BTreeMap<usize, usize>,
    spots: BTreeSet<Option<Spot>>,
}

impl Places {
    fn add(&mut self, spot: Option<Spot>, table: &crate::machine::Layout) {
        self.spots.insert(spot);
        if let Some((pile, _)) = spot {
            let size = self.sizes.entry(pile).or_default();
            *size = table.piles[pile].len().max(*size);
        }
    }

    fn only(&self) -> Option<Spot> {
        *self.spots.iter().exactly_one().ok()?
    }
}

impl Subject {
    pub(super) fn card(&self, run: &Run) -> Option<CardId> {
        match self.source {
            Source::Named(slot) => run.cards.iter().find(|card| card.0 == slot).map(|card| card.1),
            Source::Placed((pile, place)) => {
                run.shot((self.since, 0))?.piles[pile].get(place).copied()
            }
        }
    }

    pub(super) fn is_known_at(&self, stage: usize) -> bool {
        stage >= self.since
    }

    /// Gives the card a name in `rewrite`.
    pub(super) fn named(&self, study: &Study, rewrite: &mut Rewrite) -> Slot {
        match self.source {
            Source::Named(slot) => slot,
            Source::Placed((pile, place)) => {
                let (slot, place) = (rewrite.slot(Type::Card), Expr::number(place as i64 + 1));
                let card = Expr::new(Op::At, [Expr::constant(Value::Pile(pile)), place]);
                rewrite.insert(study.stages[self.since].at, vec![assign(slot, card, Type::Card)]);
                slot
            }
        }
    }
}

fn locate(card: Slot, pile: usize) -> Expr {
    Expr::new(Op::Locate, [var(card), Expr::constant(Value::Pile(pile))])
}

/// Ends with a step that no run is to take. It reads the card, every pile and the `counters`, so
/// that a walk forgets none of them.
pub(super) fn keep_in_mind(rewrite: &mut Rewrite, card: Slot, counters: &[Slot]) {
    let places = (0..rewrite.original.program.piles.len()).map(|pile| locate(card, pile));
    let all = Expr::new(Op::List, places.chain(counters.iter().map(|slot| var(*slot))));
    let test = equal(plus(Expr::new(Op::Sum, [all]), Expr::number(1)), Expr::number(0));
    rewrite.insert(rewrite.end(), vec![Act::Assume(operand(test, Type::Truth))]);
}

/// Where the named card is. A riffle may have yet to decide, so the machine is asked for the place.
pub(super) fn find(stepper: &mut Stepper, table: &Table, card: Slot) -> Result<Option<Spot>, Halt> {
    let Value::Held(held) = table.name(card) else { return Ok(None) };
    let spot = spot_of(table, held);
    let Some((pile, _)) = spot.filter(|(pile, _)| table.riffle_in(*pile).is_some()) else {
        return Ok(spot);
    };
    Ok(match stepper.value(table, &locate(card, pile))? {
        Value::Number(place) => usize::try_from(place - 1).ok().map(|place| (pile, place)),
        _ => None,
    })
}

impl Study<'_> {
    pub(super) fn subject(&self) -> Option<Subject> {
        let (program, first) = (&self.plan.program, self.pictured().first()?);
        if self.plan.cards.len() > MOST_CARDS {
            return None;
        }
        // A card that is named once and for all, outside any loop.
        let named = |wanted: &dyn Fn(&Act, Slot) -> bool| {
            first.cards.iter().find_map(|&(slot, _)| {
                let mut writes =
                    program.code.iter().positions(|step| step.act.writes().contains(&slot));
                let at = writes
                    .next()
                    .filter(|at| writes.next().is_none() && !program.reached([at + 1])[*at])?;
                let act = Some(&program.code[at].act).filter(|act| wanted(act, slot))?;
                let since = self.stages.iter().position(|stage| stage.at > at)?;
                let is_theirs = !matches!(act, Act::Learn(_));
                let name = self.thing(&var(act.writes()[0]));
                let subject = Subject { source: Source::Named(slot), since, name, is_theirs };
                self.pictured().iter().all(|run| subject.card(run).is_some()).then_some(subject)
            })
        };
        let is_used = |slot| {
            let mut operands = program.code.iter().flat_map(|step| step.act.operands());
            operands.any(|operand| operand.expr.any(&|part| part.op == Op::Var(slot)))
        };
        let is_theirs = |_: &Act, slot: Slot| {
            matches!(program.terms[slot].origin, Origin::Chosen | Origin::Noted) && is_used(slot)
        };
        let is_method = |act: &Act, _| {
            program.code.iter().any(|step| {
                matches!(&step.act, Act::Reveal(reveal) if reveal.method.as_ref().is_some_and(|it| it.expr == var(act.writes()[0])))
            })
        };
        let moves = |subject: &Subject| self.rows(subject).len() > 1;
        let theirs = named(&is_theirs).filter(moves).or_else(|| self.traced_back());
        theirs.or_else(|| named(&is_method)).or_else(|| self.singled_out())
    }

    /// The first of several cards that are noted together, or a card that a method names outright.
    fn singled_out(&self) -> Option<Subject> {
        let start = &self.plan.start;
        let (since, spot) =
            self.plan.program.code.iter().enumerate().find_map(|(at, step)| match &step.act {
                Act::Assign { value, noted: true, .. }
                    if matches!(value.expr.op, Op::Cards { .. }) =>
                {
                    Some((
                        self.stages.iter().rposition(|stage| stage.at <= at)?,
                        (pile_of(&value.expr.args[0])?, 0),
                    ))
                }
                Act::Reveal(reveal) => {
                    let face = reveal.method.as_ref()?.expr.as_constant()?;
                    let mut cards = start.piles.iter().flatten();
                    let card = cards
                        .find(|card| start.face(**card).is_ok_and(|it| Value::Face(it) == *face))?;
                    Some((0, spot_of(start, *card)?))
                }
                _ => None,
            })?;
        let name = self.card_from(spot);
        let subject = Subject { source: Source::Placed(spot), since, name, is_theirs: false };
        Some(subject).filter(|_| !self.stages[since].recurs)
    }

    /// A card that a claim looks at, if it always comes from the same place by different paths.
    fn traced_back(&self) -> Option<Subject> {
        let (program, mut ends) = (&self.plan.program, Vec::new());
        for operand in self.plan.claims.iter().flat_map(|at| program.code[*at].act.operands()) {
            operand.expr.walk(&mut |part| {
                if let (Op::At, [pile, Expr { op: Op::Const(Value::Number(place)), .. }]) =
                    (&part.op, &part.args[..])
                {
                    let piles = pile_of(pile).map_or(0..program.piles.len(), |pile| pile..pile + 1);
                    ends.extend(
                        piles.filter_map(|pile| Some((pile, usize::try_from(place - 1).ok()?))),
                    );
                }
            });
        }
        let won = self.pictured().iter().filter(|run| run.failed_at.is_none()).collect_vec();
        ends.into_iter().find_map(|(pile, place)| {
            let spot = |run: &&Run, moment| {
                spot_of(run.shot(moment)?, *run.shots.last()?.1.piles[pile].get(place)?)
            };
            let always = |moment| won.iter().map(|run| spot(run, moment)).all_equal_value().ok()?;
            let moments = won.first()?.shots.iter().map(|shot| shot.0).collect_vec();
            let once = |moment: &Moment| !self.stages[moment.0].recurs;
            let first =
                moments.iter().position(|moment| once(moment) && always(*moment).is_some())?;
            let (since, start) = (moments[first].0, always(moments[first])?);
            let varies = moments[first..].iter().any(|moment| always(*moment).is_none());
            let name = self.card_from(start);
            (varies || (first == 0 && start != (pile, place))).then_some(Subject {
                source: Source::Placed(start),
                since,
                name,
                is_theirs: false,
            })
        })
    }

    fn card_from(&self, (pile, place): Spot) -> Text {
        say!("why-card-from", place = place + 1, pile = self.pile(pile))
    }

    /// The moments of the longest run that come once the card is known.
    pub(super) fn rows(&self, subject: &Subject) -> Vec<Moment> {
        let shown = |run: &Run| {
            let moments = run.shots.iter().map(|shot| shot.0);
            moments
                .filter(|(stage, _)| subject.is_known_at(*stage) && !self.stages[*stage].open)
                .collect_vec()
        };
        self.pictured().iter().map(shown).max_by_key(Vec::len).unwrap_or_default()
    }

    /// None, if there are too many tables to go through.
    fn places(&self, subject: &Subject) -> Result<Option<BTreeMap<Moment, Places>>, Trouble> {
        let mut rewrite = self.unclaimed();
        let card = subject.named(self, &mut rewrite);
        let stages = self.rows(subject).into_iter().map(|moment| moment.0).unique().collect_vec();
        let counters = stages.iter().map(|_| rewrite.counter(-1)).collect_vec();
        for (stage, counter) in stages.iter().zip(&counters) {
            rewrite.insert(self.stages[*stage].at, vec![add_to(*counter, 1)]);
        }
        keep_in_mind(&mut rewrite, card, &counters);
        let found = Mutex::new(BTreeMap::<Moment, Places>::new());
        let hook = |stepper: &mut Stepper, table: &Table| {
            let code = &stepper.plan.program.code;
            if let Some(Act::Assign { slot, .. }) =
                table.at.checked_sub(1).map(|done| &code[done].act)
                && let Some(index) = counters.iter().position(|counter| counter == slot)
                && table.at > counters.len()
                && let (Value::Number(time), Ok(mut found)) = (table.name(*slot), found.lock())
            {
                let moment = (stages[index], usize::try_from(time).unwrap_or(usize::MAX));
                let spot = find(stepper, table, card)?;
                found.entry(moment).or_default().add(spot, table);
            }
            Ok((table.at + 1 == code.len()).then_some(End::Won))
        };
        Ok(self.watches_all(&rewrite, &hook)?.map(|_| found.into_inner().unwrap_or_default()))
    }

    /// Tells where the card can be, if that narrows, and gives runs to follow.
    pub(super) fn paths(
        &self,
        subject: &Subject,
        facts: &mut Vec<Fact>,
    ) -> Result<Vec<Path>, Trouble> {
        let Some(mut found) = self.places(subject)? else { return Ok(Vec::new()) };
        let rows = self.rows(subject).into_iter();
        let rows =
            rows.map(|moment| (moment, found.remove(&moment).unwrap_or_default())).collect_vec();
        let counts = rows.iter().map(|row| row.1.spots.len());
        let (Some((last, _)), Some(most)) = (rows.last(), counts.clone().max()) else {
            return Ok(Vec::new());
        };
        if counts.clone().next_back() == Some(most) {
            return Ok(Vec::new());
        }
        let drawn = |(moment, places): &(Moment, Places)| {
            let strips = places.sizes.iter().map(|(&pile, &size)| {
                let lit = |place| places.spots.contains(&Some((pile, place)));
                self.places_of(pile, lights(Text::default(), size, &lit).cells)
            });
            let gone =
                places.spots.contains(&None).then(|| lights(say!("why-set-aside"), 1, &|_| true));
            let note = match places.only() {
                Some((_, place)) => say!("why-place", place = place + 1),
                None => say!("why-places", places = places.spots.len()),
            };
            row(self.label(*moment), note, strips.chain(gone).collect())
        };
        let (card, least) = (&subject.name, counts.clone().next_back().unwrap_or(1));
        let (text, picture) =
            (say!("why-paths", card, most, least), rows.iter().map(drawn).collect());
        let fact = self.fact(FactKind::Paths, self.step_of(last.0), text, None, picture);
        facts.push(fact.keyed([(Tone::Lit, say!("why-key-may-be", card))]));
        let path = |run: &Run| {
            let cell = |(moment, places): &(Moment, Places)| {
                let spot = spot_of(run.shot(*moment)?, subject.card(run)?);
                let strip =
                    places.sizes.keys().position(|pile| Some(*pile) == spot.map(|spot| spot.0));
                Some((strip.unwrap_or(places.sizes.len()), spot.map_or(0, |spot| spot.1)))
            };
            let chosen = run.events.iter().filter(|(at, _)| self.is_choice(*at)).take(3);
            let chosen = chosen.map(|(at, value)| self.choice(*at, value));
            let label = Text::joined(chosen, "; ").capital().to_string();
            Path { seed: run.seed, label, cells: rows.iter().map(cell).collect() }
        };
        let paths: BTreeMap<_, _> =
            self.pictured().iter().map(path).map(|path| (path.cells.clone(), path)).collect();
        let apart = paths.len().div_ceil(MOST_PATHS).max(1);
        Ok(paths.into_values().step_by(apart).collect())
    }
}
