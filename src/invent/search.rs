//! The search as a whole. Values are tried in turn. For each setting of them, orders are solved
//! backwards and lists of moves are searched over sets of tables; where neither of those applies,
//! each candidate is proved.

use num_bigint::BigUint;

use super::Sketch;
use super::lists::{Lists, Moves, Walk, places};
use super::orders::{self, Census};
use super::sketch::Values;
use crate::language::{Mistake, Program, Value, compile};
use crate::machine::Plan;
use crate::questions::Unready;
use crate::questions::holes::{Meter, Stacks};
use crate::search::Stopped;
use crate::threads;
use crate::threads::hands;

/// Settings are sorted by their number of moves, and proved side by side, so many at a time.
const BATCH: usize = 512;
/// Once it has something to show, a search for the best goes on for this many more tables, and
/// for as many again as it has taken.
pub(super) const ENCORE: u64 = 200_000;
/// Cards in all of a sketch's order holes together.
const MOST_CARDS: usize = 1000;

pub(crate) enum Want<'a> {
    /// At most so many, each proved.
    Best(usize),
    /// Every one, until the receiver returns `false`.
    All(&'a mut dyn FnMut(&Found) -> bool),
    Count,
}

/// One way to fill the holes.
pub(crate) struct Found<'a> {
    /// By slot, with the parameters that were set.
    pub values: &'a Values,
    /// The menu of each move.
    pub places: &'a [usize],
    pub moves: &'a Moves,
}

impl Found<'_> {
    /// Writes it out as a whole trick, and proves that.
    pub(crate) fn proved(&self, sketch: &Sketch, meter: &Meter) -> Result<Option<Shown>, Stopped> {
        let source = sketch.written(self.values, self.places, self.moves);
        let plan = compile(&source).ok();
        let plan = plan.and_then(|program| Plan::with_values(&program, &Values::new()).ok());
        let holds = plan.map_or(Ok(false), |plan| meter.holds(&plan, 1))?;
        let (places, moves) = (self.places.to_vec(), self.moves.to_vec());
        Ok(holds.then(|| Shown { values: self.values.clone(), places, moves, source }))
    }
}

/// A solution that has been written out and proved.
pub(crate) struct Shown {
    values: Values,
    places: Vec<usize>,
    moves: Vec<usize>,
    pub source: String,
}

impl Shown {
    pub(crate) fn found(&self) -> Found<'_> {
        Found { values: &self.values, places: &self.places, moves: &self.moves }
    }
}

#[derive(Default)]
pub(crate) struct Haul {
    /// How many solutions were met, unless all were wanted: then the receiver counts them.
    pub count: BigUint,
    pub best: Vec<Shown>,
    /// Solutions with a wasted move, for want of better.
    pub wasteful: Vec<Shown>,
    /// Why some candidates were never reached.
    pub stopped: Option<Stopped>,
    /// How many settings could be searched, and how many make no trick at all.
    pub tried: u64,
    pub skipped: u64,
    /// What was wrong with the first of those.
    pub unready: Option<Unready>,
    /// A solution did not survive being written out and proved.
    pub faulty: bool,
}

/// `freedom` is how many moves of a list must give the spectator a choice. `met` hears of solutions.
pub(crate) fn search(
    sketch: &Sketch,
    want: Want,
    freedom: usize,
    meter: &Meter,
    met: &dyn Fn(),
) -> Haul {
    let mut search =
        Search { sketch, want, freedom, meter, met, haul: Haul::default(), stop: None };
    let mut batch = Vec::new();
    let ended = sketch.each_setting(&mut |setting| {
        match setting {
            Ok(values) => batch.push(values.clone()),
            Err(unready) => search.skip(unready)?,
        }
        if batch.len() < BATCH { Ok(()) } else { search.settings(std::mem::take(&mut batch)) }
    });
    search.haul.stopped = ended.and_then(|()| search.settings(batch)).err();
    search.haul
}

struct Search<'a, 'b> {
    sketch: &'a Sketch,
    want: Want<'b>,
    freedom: usize,
    meter: &'a Meter<'a>,
    met: &'a dyn Fn(),
    haul: Haul,
    /// Why the last solution was not welcome.
    stop: Option<Stopped>,
}

/// A setting of the parameters, with a list of moves if those are tried one by one.
struct Case<'a> {
    values: &'a Values,
    lengths: &'a [usize],
    moves: Vec<usize>,
}

impl Case<'_> {
    /// The sketch with its menus filled.
    fn program(&self, sketch: &Sketch) -> Result<Program, Unready> {
        let source = sketch.written(&Values::new(), &places(self.lengths), &self.moves);
        compile(&source).map_err(|mistakes| {
            let cause = mistakes.first().map_or("", |mistake| &mistake.message);
            Unready::Setting(format!("the moves cannot be written out: {cause}"))
        })
    }

    fn holds(&self, sketch: &Sketch, meter: &Meter) -> Result<Result<bool, Unready>, Stopped> {
        meter.pay(0, 0)?;
        let plan = match sketch.menus.is_empty() {
            true => Plan::with_values(&sketch.program, self.values),
            false => self.program(sketch).and_then(|whole| Plan::with_values(&whole, self.values)),
        };
        plan.map_or_else(|unready| Ok(Err(unready)), |plan| meter.holds(&plan, hands()).map(Ok))
    }
}

impl Search<'_, '_> {
    fn skip(&mut self, unready: Unready) -> Result<(), Stopped> {
        self.haul.skipped += 1;
        self.haul.unready.get_or_insert(unready);
        self.meter.pay(25, 0)
    }

    fn settings(&mut self, batch: Vec<Values>) -> Result<(), Stopped> {
        let sketch = self.sketch;
        if sketch.menus.is_empty() {
            let case = |values| Case { values, lengths: &[], moves: Vec::new() };
            return self.cases(&batch.iter().map(case).collect::<Vec<_>>());
        }
        let mut settings = Vec::new();
        for values in batch {
            match Plan::with_values(&sketch.program, &values).and_then(|plan| sketch.lengths(&plan))
            {
                Ok(lengths) => settings.push((values, lengths)),
                Err(unready) => self.skip(unready)?,
            }
            self.meter.pay(25, 0)?;
        }
        settings.sort_by_key(|(_, lengths)| lengths.iter().sum::<usize>());
        let by_sets = sketch.program.odds.is_none() && sketch.backwards().is_empty();
        settings.iter().try_for_each(|(values, lengths)| match by_sets {
            true => self.lists(values, lengths),
            false => self.every_list(values, lengths),
        })
    }

    /// Tries the lists of moves one by one.
    fn every_list(&mut self, values: &Values, lengths: &[usize]) -> Result<(), Stopped> {
        let menus = places(lengths).into_iter().map(|menu| &self.sketch.menus[menu].moves);
        let menus: Vec<_> = menus.collect();
        let (mut moves, mut batch) = (vec![0; menus.len()], Vec::new());
        for met in 1_usize.. {
            let free = moves.iter().zip(&menus).filter(|(choice, menu)| menu[**choice].free);
            if free.count() >= self.freedom {
                batch.push(Case { values, lengths, moves: moves.clone() });
            }
            let mut wheels = moves.iter_mut().zip(&menus).rev();
            let more = wheels.any(|(choice, menu)| {
                *choice = (*choice + 1) % menu.len();
                *choice > 0
            });
            if met.is_multiple_of(BATCH) || !more {
                self.cases(&std::mem::take(&mut batch))?;
                self.meter.pay(BATCH as u64, 0)?;
            }
            if !more {
                break;
            }
        }
        Ok(())
    }

    fn cases(&mut self, cases: &[Case]) -> Result<(), Stopped> {
        let (sketch, meter, slots) = (self.sketch, self.meter, self.sketch.backwards());
        if !slots.is_empty() {
            return cases.iter().try_for_each(|case| self.orders(case, &slots));
        }
        let mut ended = Ok(());
        for (case, holds) in
            cases.iter().zip(threads::map(cases.iter().collect(), |case| case.holds(sketch, meter)))
        {
            match holds {
                Err(stopped) => ended = ended.and(Err(stopped)),
                Ok(Err(unready)) => ended = ended.and(self.skip(unready)),
                Ok(Ok(holds)) => {
                    self.haul.tried += 1;
                    self.haul.count += u32::from(holds);
                    let places = &places(case.lengths);
                    let found = Found { values: case.values, places, moves: &case.moves };
                    if holds && !self.offer(&found, None) {
                        return self.welcome();
                    }
                }
            }
        }
        ended
    }

    fn orders(&mut self, case: &Case, slots: &[usize]) -> Result<(), Stopped> {
        let (sketch, meter) = (self.sketch, self.meter);
        meter.pay(100, 0)?;
        let stacks = match sketch.menus.is_empty() {
            true => Stacks::new(&sketch.program, case.values, slots),
            false => case.program(sketch).and_then(|whole| Stacks::new(&whole, case.values, slots)),
        };
        let stacks = match stacks {
            Ok(stacks) if stacks.holes.len() <= MOST_CARDS => stacks,
            Ok(_) => {
                let mut params = sketch.program.params.iter();
                let span = params.find(|param| param.slot == slots[0]).map(|param| param.span);
                let mistake =
                    Mistake::new(span.unwrap_or_default(), "this order has too many cards");
                return self.skip(Unready::Mistake(mistake.hint("the limit is 1,000")));
            }
            Err(unready) => return self.skip(unready),
        };
        self.haul.tried += 1;
        if !self.has_room() {
            return orders::count(&stacks, meter, &mut self.haul.count);
        }
        let (mut census, mut values) = (Census::default(), case.values.clone());
        let (places, listing) = (&places(case.lengths), matches!(self.want, Want::All(_)));
        let ended = stacks.search(meter, 1, &mut || true, &mut |pattern| {
            census.add(&stacks, pattern);
            // Orders that fit one pattern are the same trick, so the best have one of each.
            let wanted = if listing { usize::MAX } else { self.has_room().into() };
            orders::fitting(&stacks, pattern, slots.len()).take(wanted).all(|orders: Vec<Value>| {
                values.extend(slots.iter().copied().zip(orders));
                self.offer(&Found { values: &values, places, moves: &case.moves }, None)
            })
        });
        self.haul.count += census.orders(&stacks);
        ended.and(self.welcome())
    }

    fn lists(&mut self, values: &Values, lengths: &[usize]) -> Result<(), Stopped> {
        let plan = match Plan::with_values(&self.sketch.program, values) {
            Ok(plan) => plan,
            Err(unready) => return self.skip(unready),
        };
        self.haul.tried += 1;
        let mut lists = Lists::new(&plan, &self.sketch.menus, lengths, self.meter);
        let Some(root) = lists.root(self.freedom)? else { return Ok(()) };
        let (places, best) = (&places(lengths), matches!(self.want, Want::Best(_)));
        let mut list = |search: &mut Self, mut walk: Walk, wasteful: bool| {
            let ended = lists.each(&mut walk, root, &mut |moves| {
                search.offer(&Found { values, places, moves }, Some(wasteful))
                    && search.has_room()
                    && !(wasteful && search.is_full(&search.haul.wasteful))
            });
            ended.and(search.welcome())
        };
        if self.has_room() {
            list(self, if best { Walk::choosy() } else { Walk::default() }, false)?;
        }
        if best && self.haul.best.is_empty() && !self.is_full(&self.haul.wasteful) {
            list(self, Walk::default(), true)?;
        }
        match self.want {
            Want::All(_) => Ok(()),
            _ => lists.count(root, &mut self.haul.count),
        }
    }

    fn is_full(&self, shown: &[Shown]) -> bool {
        matches!(self.want, Want::Best(limit) if shown.len() >= limit)
    }

    /// Whether solutions are wanted, and not just their number.
    fn has_room(&self) -> bool {
        !matches!(self.want, Want::Count) && !self.is_full(&self.haul.best)
    }

    fn welcome(&self) -> Result<(), Stopped> {
        self.stop.map_or(Ok(()), Err)
    }

    /// Takes a solution, which may be known to be wasteful or not. Returns whether to carry on.
    fn offer(&mut self, found: &Found, wasteful: Option<bool>) -> bool {
        (self.met)();
        let has_room = self.has_room();
        self.stop = match &mut self.want {
            Want::All(receive) => (!receive(found)).then_some(Stopped::Cancelled),
            Want::Best(_) if has_room => self.show(found, wasteful).err(),
            _ => None,
        };
        self.stop.is_none()
    }

    fn show(&mut self, found: &Found, wasteful: Option<bool>) -> Result<(), Stopped> {
        let (sketch, meter) = (self.sketch, self.meter);
        let wasteful = wasteful.map_or_else(|| self.is_wasteful(found), Ok)?;
        if wasteful && self.is_full(&self.haul.wasteful) {
            return Ok(());
        }
        let Some(shown) = found.proved(sketch, meter)? else {
            self.haul.faulty |= meter.first_doubt().is_none();
            return meter.pay(0, 0);
        };
        if !sketch.is_values_only() {
            meter.allow(ENCORE + meter.spent());
        }
        if wasteful { &mut self.haul.wasteful } else { &mut self.haul.best }.push(shown);
        Ok(())
    }

    fn is_wasteful(&self, found: &Found) -> Result<bool, Stopped> {
        let sketch = self.sketch;
        if found.moves.is_empty() {
            return Ok(false);
        }
        let Ok(plan) = Plan::with_values(&sketch.program, found.values) else { return Ok(false) };
        let Ok(lengths) = sketch.lengths(&plan) else { return Ok(false) };
        Lists::new(&plan, &sketch.menus, &lengths, self.meter).is_wasteful(found.moves)
    }
}
