//! Decision diagrams: a value that depends on undecided cards, as questions in a fixed order. Equal
//! parts are kept once, so a count over a whole deck takes only a few hundred.

use std::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::language::{CardId, Value};
use crate::narrow::narrow;
use crate::search::Ledger;

/// A settled value if it is even, and otherwise a question.
pub(super) type Node = u32;

pub(super) const NO: Node = 0;
pub(super) const YES: Node = 2;
/// What cannot be worked out. The run has failed by then, or never comes to it.
pub(super) const NOTHING: Node = 4;
/// No deal gives these answers.
pub(super) const VOID: Node = 6;
pub(super) const ZERO: Node = 8;
pub(super) const ONE: Node = 10;
pub(super) const EMPTY: Node = 12;

pub(super) enum Snag {
    Unfit,
    /// These cards must be asked about apart from the others.
    Apart(Vec<CardId>),
    /// One operation has grown big, and should leave out the impossible answers.
    Swollen,
}

pub(super) type Worked<T = Node> = Result<T, Snag>;

pub(super) fn fits(is_so: bool) -> Worked<()> {
    if is_so { Ok(()) } else { Err(Snag::Unfit) }
}

pub(super) fn truth(is_so: bool) -> Node {
    if is_so { YES } else { NO }
}

/// A turn, and what follows for each answer.
type Question = SmallVec<[u32; 6]>;
/// Three inputs, and the answers that are still possible.
type Inputs = [Node; 4];
type Done = FxHashMap<Inputs, Node>;
type OnValues<'w> = &'w dyn Fn([&Value; 3]) -> Option<Value>;
type Join<'j> = &'j dyn Fn(&Value, &Value) -> Option<Value>;

pub(super) struct Diagram<'a> {
    values: IndexSet<Value, FxBuildHasher>,
    /// Each, with the last turn that follows from it.
    questions: IndexMap<Question, u32, FxBuildHasher>,
    eithers: Done,
    /// Which answers some deal gives, and the work after which an operation goes by that.
    pub possible: (Node, usize),
    ledger: Ledger<'a>,
    pub work_left: usize,
    swells_at: usize,
    bytes: usize,
    /// How many results the operation in hand is keeping.
    kept: usize,
}

impl<'a> Diagram<'a> {
    pub(super) fn new(ledger: Ledger<'a>, work_left: usize) -> Self {
        use Value::{Nothing, Number, Pile, Truth};
        let named = [Truth(false), Truth(true), Nothing, Pile(usize::MAX), Number(0), Number(1)];
        let values = named.into_iter().chain([Value::list([])]).collect();
        let (questions, eithers, possible, swells_at, bytes, kept) = Default::default();
        Self { values, questions, eithers, possible, ledger, work_left, swells_at, bytes, kept }
    }

    /// Starts on a table, whose turns ask other questions.
    pub(super) fn begin(&mut self) {
        self.questions.clear();
        self.eithers.clear();
        (self.possible, self.bytes) = ((YES, 1 << 27), 200 * self.values.len());
    }

    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Worked<()> {
        let before = self.work_left;
        self.work_left = before.saturating_sub(work);
        if let tables @ 1.. = ((before >> 8) - (self.work_left >> 8)) as u64 {
            let bytes = self.bytes + 60 * self.kept;
            fits(self.ledger.count(0, tables, tables << 8, bytes).is_ok())?;
        }
        if self.work_left < self.swells_at { Err(Snag::Swollen) } else { fits(self.work_left > 0) }
    }

    pub(super) fn settled(&mut self, value: Value) -> Worked {
        let (bulk, (index, is_new)) = (value.bulk(), self.values.insert_full(value));
        self.bytes += if is_new { 100 + 16 * bulk } else { 0 };
        self.spend(1 + bulk / 4).map(|()| narrow(2 * index))
    }

    pub(super) fn value(&self, node: Node) -> Option<&Value> {
        node.is_multiple_of(2).then(|| &self.values[node as usize / 2])
    }

    /// The same, unless comparing it takes more than a look.
    pub(super) fn plain(&self, node: Node) -> Option<&Value> {
        self.value(node)
            .filter(|it| !matches!(it, Value::Held(_) | Value::List(_) | Value::Nothing))
    }

    /// The turn of `node`, its answers and its last turn. A settled value comes after every question.
    #[inline]
    pub(super) fn question(&self, node: Node) -> (u32, &[Node], u32) {
        match self.questions.get_index(node as usize / 2).filter(|_| !node.is_multiple_of(2)) {
            Some((question, last)) => (question[0], &question[1..], *last),
            None => (u32::MAX, &[], 0),
        }
    }

    /// The values that `node` can have.
    pub(super) fn leaves(&mut self, node: Node) -> Worked<Vec<Node>> {
        let (mut open, mut met, mut leaves) = (vec![node], FxHashSet::default(), Vec::new());
        while let Some(node) = open.pop() {
            leaves.extend((node.is_multiple_of(2) && node != VOID).then_some(node));
            open.extend(self.question(node).1.iter().filter(|answer| met.insert(**answer)));
        }
        self.spend(met.len()).map(|()| leaves)
    }

    /// Whether every number that `node` can be is within `range`.
    pub(super) fn all_numbers(&mut self, node: Node, range: RangeInclusive<i64>) -> bool {
        let is_out = |it: &Value| matches!(it, Value::Number(it) if !range.contains(it));
        self.leaves(node).is_ok_and(|all| !all.iter().filter_map(|it| self.value(*it)).any(is_out))
    }

    pub(super) fn may_be(&mut self, test: Node) -> Worked<bool> {
        Ok(test == YES || self.leaves(test)?.contains(&YES))
    }

    pub(super) fn asking(&mut self, turn: usize, answers: impl Iterator<Item = Node>) -> Worked {
        self.stored([narrow(turn)].into_iter().chain(answers).collect())
    }

    fn stored(&mut self, question: Question) -> Worked {
        let (turn, answers) = (question[0], &question[1..]);
        if answers.iter().all_equal() {
            return Ok(answers[0]);
        }
        let after = answers.iter().map(|answer| self.question(*answer));
        let last = after.clone().fold(turn, |last, it| last.max(it.2));
        if after.into_iter().any(|it| it.0 <= turn) {
            return answers.iter().unique().skip(1).try_fold(answers[0], |rest, answer| {
                let marks = answers.iter().map(|it| truth(it == answer));
                self.asking(turn as usize, marks).and_then(|it| self.either(it, *answer, rest))
            });
        }
        let (size, (index, known)) = (question.len(), self.questions.insert_full(question, last));
        self.bytes += known.map_or(100 + 4 * size, |_| 0);
        Ok(narrow(2 * index + 1))
    }

    pub(super) fn either(&mut self, test: Node, then: Node, otherwise: Node) -> Worked {
        let rule = |[test, then, otherwise, _]: Inputs| match test {
            YES => Some(then),
            NO => Some(otherwise),
            NOTHING => Some(NOTHING),
            _ if (then, otherwise) == (YES, NO) => Some(test),
            _ => (then == otherwise).then_some(then),
        };
        if let Some(node) = rule([test, then, otherwise, YES]) {
            return Ok(node);
        }
        let mut done = std::mem::take(&mut self.eithers);
        let node = self.apply([test, then, otherwise], &mut done, &mut |_, it| Ok(rule(it)));
        self.eithers = if done.len() < 20_000 { done } else { Done::default() };
        node
    }

    pub(super) fn both(&mut self, first: Node, second: Node) -> Worked {
        self.either(first, second, NO)
    }

    pub(super) fn one_if(&mut self, test: Node) -> Worked {
        self.either(test, ONE, ZERO)
    }

    /// `then` where `node` is `wanted`, and elsewhere `otherwise`.
    pub(super) fn when(&mut self, node: Node, wanted: Node, then: Node, otherwise: Node) -> Worked {
        self.is(node, wanted).and_then(|test| self.either(test, then, otherwise))
    }

    /// Where `node` is `wanted`.
    pub(super) fn is(&mut self, node: Node, wanted: Node) -> Worked {
        self.map([node, NO, NO], |_, [leaf, ..]| Ok(truth(leaf == wanted)))
    }

    /// What `work` makes of each set of values that the `inputs` can have together.
    pub(super) fn map(
        &mut self,
        inputs: [Node; 3],
        mut work: impl FnMut(&mut Self, [Node; 3]) -> Worked,
    ) -> Worked {
        self.apply(inputs, &mut Done::default(), &mut |diagram, [a, b, c, _]| match (b, c) {
            (VOID, _) | (_, VOID) => Ok(Some(VOID)),
            _ => (a | b | c).is_multiple_of(2).then(|| work(diagram, [a, b, c])).transpose(),
        })
    }

    /// The same, for `work` on the values themselves. Where that gives none, there is `NOTHING`.
    pub(super) fn map_values(&mut self, inputs: [Node; 3], work: OnValues) -> Worked {
        self.map(inputs, |diagram, leaves| {
            let values = leaves.map(|leaf| &diagram.values[leaf as usize / 2]);
            diagram.settled(work(values).unwrap_or_default())
        })
    }

    /// `node`, with every impossible answer leading to `VOID`.
    pub(super) fn strictly(&mut self, node: Node) -> Worked {
        let (inputs, done) = ([node, NO, NO, self.possible.0], &mut Done::default());
        self.combine(inputs, done, &mut |_, [node, .., rest]| Ok((rest == YES).then_some(node)))
    }

    /// Leaving out impossible answers may save much or cost much, so it is tried both ways by turns.
    fn apply(&mut self, [a, b, c]: [Node; 3], done: &mut Done, rule: Rule<'_, 'a>) -> Worked {
        let (outer, (possible, mut patience), mut going_by) = (self.swells_at, self.possible, YES);
        loop {
            self.swells_at = self.work_left.saturating_sub(patience);
            let node = self.combine([a, b, c, going_by], done, rule);
            self.swells_at = outer;
            let Err(Snag::Swollen) = node else { return node };
            patience = if going_by == YES { 16 * patience } else { patience / 4 };
            going_by = if going_by == YES { possible } else { YES };
        }
    }

    #[inline(always)]
    fn combine(&mut self, inputs: Inputs, done: &mut Done, rule: Rule<'_, 'a>) -> Worked {
        if inputs[3] == NO || inputs[0] == VOID {
            return Ok(VOID);
        }
        let known = rule(self, inputs)?.or_else(|| done.get(&inputs).copied());
        known.map_or_else(|| self.ask_first(inputs, done, rule), Ok)
    }

    /// Asks the earliest question of any input, and combines what each answer leaves.
    fn ask_first(&mut self, inputs: Inputs, done: &mut Done, rule: Rule<'_, 'a>) -> Worked {
        let asked: [_; 4] = std::array::from_fn(|input| self.question(inputs[input]));
        let (turn, answers, _) = asked.into_iter().min_by_key(|it| it.0).unwrap_or_default();
        let mut given: SmallVec<[Inputs; 5]> = smallvec![inputs; answers.len()];
        for (input, (_, answers, _)) in asked.into_iter().enumerate().filter(|it| it.1.0 == turn) {
            given.iter_mut().zip(answers).for_each(|(given, answer)| given[input] = *answer);
        }
        self.spend(given.len())?;
        let mut question: Question = smallvec![turn];
        for (answer, next) in given.iter().enumerate() {
            let is_same = answer > 0 && given[answer - 1] == *next;
            let node = if is_same { question[answer] } else { self.combine(*next, done, rule)? };
            question.push(node);
        }
        self.kept = done.len();
        self.stored(question).inspect(|node| _ = done.insert(inputs, *node))
    }

    /// Joins `parts`, in whatever order suits. Where one is `NOTHING`, it is left out.
    pub(super) fn fold(&mut self, parts: &[Node], join: Join) -> Worked {
        // Parts that share a turn are joined first. The rest lie one below another, and take one pass.
        let (mut layers, mut deepest) = (Vec::new(), 0);
        for part in parts.iter().copied().sorted_by_key(|part| self.question(*part).0) {
            let (turn, _, last) = self.question(part);
            let above = layers.pop_if(|_| turn <= deepest).map(|above| [above, part, NO]);
            let joined = above.map(|both| self.map(both, |it, [a, b, _]| it.joined(a, b, join)));
            layers.push(joined.unwrap_or(Ok(part))?);
            deepest = deepest.max(turn).max(last);
        }
        self.pass([NOTHING; 2], &layers, join, &mut Done::default())
    }

    fn joined(&mut self, a: Node, b: Node, join: Join) -> Worked {
        match (a, b) {
            (VOID, _) | (_, VOID) => Ok(VOID),
            (NOTHING, other) | (other, NOTHING) => Ok(other),
            _ => {
                let [a, b] = [a, b].map(|leaf| &self.values[leaf as usize / 2]);
                self.settled(join(a, b).ok_or(Snag::Unfit)?)
            }
        }
    }

    /// Joins what there is `at` first with the node beside it, and then with each of the `rest`.
    fn pass(&mut self, at: [Node; 2], rest: &[Node], join: Join, done: &mut Done) -> Worked {
        let ([so_far, node], (turn, answers, _)) = (at, self.question(at[1]));
        if answers.is_empty() {
            let so_far = self.joined(so_far, node, join)?;
            let [next, rest @ ..] = rest else { return Ok(so_far) };
            return self.pass([so_far, *next], rest, join, done);
        } else if let Some(node) = done.get(&[so_far, node, NO, NO]) {
            return Ok(*node);
        }
        let mut question: Question = [turn].into_iter().chain(answers.iter().copied()).collect();
        self.spend(question.len())?;
        for answer in &mut question[1..] {
            *answer = self.pass([so_far, *answer], rest, join, done)?;
        }
        self.stored(question).inspect(|made| _ = done.insert([so_far, node, NO, NO], *made))
    }
}

/// Gives the result, if that needs no more questions.
type Rule<'r, 'a> = &'r mut dyn FnMut(&mut Diagram<'a>, Inputs) -> Worked<Option<Node>>;
