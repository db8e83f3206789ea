//! Practice: the program is the spectator, and the user is the magician.

use itertools::Itertools;

use super::answers::Wanted;
use super::audience::{Audience, impossible};
use super::performer::{Break, Heard, Performer, Task};
use super::voice::spoken;
use super::{Action, Line, Mark, Offer, Round, Turn, Upset};
use crate::chance::Luck;
use crate::engine::{Plan, Player, Stop, random_choice};
use crate::language::{Type, Value};
use crate::watch::{Progress, Watch};

const RECOUNT: &str = "recount";
/// Runs that are tried, to find one that gets to its end.
const MOST_TRIES: u64 = 200;
/// JavaScript keeps no more bits of a number.
const SEEDS: u64 = 1 << 53;

/// How an earlier round went.
pub(crate) struct Earlier<'a> {
    pub seed: u64,
    pub case: &'a str,
    pub right: bool,
    pub ms: u64,
}

struct Drill {
    case: String,
    lines: Vec<Line>,
    tasks: Vec<Task>,
    /// The task to which "recount" could be the answer, and whether it is.
    recount: Option<(usize, bool)>,
}

/// A performance for an imagined spectator who keeps to the rules.
fn rehearse<'a>(
    plan: &'a Plan,
    luck: &mut Luck,
    watch: &'a dyn Watch,
) -> Result<Performer<'a>, Upset> {
    for tries in 1..=MOST_TRIES {
        let mut player = Player::new(plan);
        match player.play(|dilemma| random_choice(dilemma, luck)).map_err(|halt| *halt) {
            Err(Stop::Fail(claim)) if claim.is_empty() => {}
            Ok(()) => {}
            Err(Stop::Fail(_) | Stop::Dropped) => {
                if watch.carry_on(Progress::new("runs", tries, None)) {
                    continue;
                }
                return Err(Upset::stopped(player.table.at));
            }
            Err(stop) => return Err(Upset::halted(stop, player.table.at)),
        }
        let mut performer = Performer::new(plan, Audience::Played(player.clues.into()), watch);
        return match performer.perform() {
            Err(Break::Upset(upset)) => Err(upset),
            _ => Ok(performer),
        };
    }
    Err(Upset::Input("hardly any run of this trick gets to its end; `prove` shows why".into()))
}

/// The lines of one performance, to stand for a trick's steps.
pub(crate) fn example(plan: &Plan, watch: &dyn Watch) -> Vec<String> {
    let lines = rehearse(plan, &mut Luck::new(0), watch)
        .map(|performer| performer.lines)
        .unwrap_or_default();
    let worded = |line: Line| match line.action {
        Action::Setup => None,
        Action::Tell | Action::See | Action::Reveal => Some(format!("{} (for example)", line.text)),
        _ => Some(line.text),
    };
    lines.into_iter().filter_map(worded).take(60).collect()
}

fn drill(plan: &Plan, seed: u64, watch: &dyn Watch) -> Result<Drill, Upset> {
    let mut luck = Luck::new(seed);
    let Performer { mut lines, heard, tasks, .. } = rehearse(plan, &mut luck, watch)?;
    // A set is kept sorted, which would make a missing card too easy to spot.
    for heard in heard.iter().filter(|heard| matches!(heard.wanted.kind, Type::Set(_))) {
        let mut items = heard.value.items().to_vec();
        luck.shuffle(&mut items);
        lines[heard.line].text = heard.wanted.answered(plan, &Value::list(items));
    }
    let short = |heard: &&Heard| heard.value.items().len() <= 5;
    let mut case = heard
        .iter()
        .filter(short)
        .take(4)
        .map(|heard| format!("{} {}", heard.name, spoken(plan, &heard.value)))
        .join(", ");
    if let (true, Some(answer)) =
        (case.is_empty(), tasks.last().and_then(|task| task.answers.first()))
    {
        case = format!("{:.60}", spoken(plan, answer));
    }
    let mut drill = Drill { case, lines, tasks, recount: None };
    if drill.tasks.iter().all(|task| task.fixed) {
        drill.ask_what_next(&mut luck).ok_or(Upset::Input(
            "this trick gives the performer nothing to do, so there is nothing to practise".into(),
        ))?;
    }
    if let Some(total) =
        heard.iter().find(|heard| heard.otherwise.is_some() && heard.wanted.kind == Type::Number)
    {
        drill.add_wrongly(plan, total, &mut luck);
    }
    Ok(drill)
}

impl Drill {
    /// Where there is nothing to work out, the skill is to remember the moves.
    fn ask_what_next(&mut self, luck: &mut Luck) -> Option<()> {
        let is_step = |line: &Line| {
            !matches!(line.action, Action::Setup | Action::Tell | Action::See | Action::Reveal)
        };
        let steps = self.lines.iter().positions(is_step).collect_vec();
        let Some(&after) = steps.get(luck.below(steps.len())) else {
            return (!self.tasks.is_empty()).then_some(());
        };
        let right = &self.lines[after].text;
        let mut options = steps
            .iter()
            .map(|step| self.lines[*step].text.as_str())
            .unique()
            .filter(|text| text != right)
            .collect_vec();
        options.push("Nothing: the trick is over.");
        luck.shuffle(&mut options);
        options.truncate(3);
        options.insert(luck.below(options.len() + 1), right);
        let wanted = Wanted {
            options: options.into_iter().map(Value::text).collect(),
            ..Wanted::new("What comes next?".into(), Type::Text)
        };
        let number = steps.partition_point(|step| *step <= after);
        self.case = format!("step {number}");
        let task = Task {
            after,
            wanted,
            answers: vec![Value::text(right)],
            because: Some(format!("That is step {number} of {}.", steps.len())),
            fixed: false,
        };
        self.tasks.insert(self.tasks.partition_point(|task| task.after <= after), task);
        Some(())
    }

    /// One time in five, the spectator gives a nearby number that cannot be right.
    fn add_wrongly(&mut self, plan: &Plan, total: &Heard, luck: &mut Luck) {
        let (Value::Number(right), Some(possible)) = (&total.value, &total.possible) else {
            return;
        };
        let Some(task) = self.tasks.iter().position(|task| task.after > total.line) else { return };
        self.recount = Some((task, false));
        let nearby = (-4..=4)
            .map(|slip| right.saturating_add(slip))
            .filter(|near| *near > 0)
            .map(Value::Number);
        let wrong = nearby.filter(|near| !possible.contains(near)).collect_vec();
        if let (0, Some(wrong)) = (luck.below(5), wrong.get(luck.below(wrong.len()))) {
            self.recount = Some((task, true));
            self.case = format!("{} {}", total.name, spoken(plan, wrong));
            self.lines[total.line].text = total.wanted.answered(plan, wrong);
            self.tasks.truncate(task + 1);
            self.tasks[task].after = total.line + 1;
            self.tasks[task].because =
                Some(impossible(plan, wrong, possible, total.otherwise.clone()));
        }
    }
}

/// The seed of a case that is due again: a missed one after two other rounds, a slow one after five.
fn due(history: &[Earlier]) -> Option<u64> {
    let times =
        history.iter().filter(|round| round.right).map(|round| round.ms).sorted().collect_vec();
    let slow = times.get(times.len() / 2).map_or(u64::MAX, |usual| usual.saturating_add(usual / 2));
    let latest = history.iter().rev().enumerate().unique_by(|(_, round)| round.case);
    let waiting =
        latest.filter(
            |(since, round)| if round.right { round.ms > slow && *since >= 5 } else { *since >= 2 },
        );
    waiting.max_by_key(|(since, round)| (!round.right, *since)).map(|(_, round)| round.seed)
}

pub(crate) fn next_round(
    plan: &Plan,
    seed: u64,
    history: &[Earlier],
    watch: &dyn Watch,
) -> Result<Round, Upset> {
    let mut seed = due(history).unwrap_or(seed) % SEEDS;
    let mut drill = drill(plan, seed, watch)?;
    if history.last().is_some_and(|last| last.case == drill.case) {
        seed = Luck::new(seed).below(u32::MAX as usize) as u64;
        drill = self::drill(plan, seed, watch)?;
    }
    let mut said = 0;
    let turn = |(index, task): (usize, &Task)| {
        let lines = drill.lines[std::mem::replace(&mut said, task.after)..task.after]
            .iter()
            .filter(|line| line.action != Action::Setup);
        let mut question = task.wanted.question(plan);
        if drill.recount.is_some_and(|(task, _)| task == index) {
            question.hint += ", or \"recount\"";
            question.options.push(Offer {
                label: "Ask for a recount".into(),
                answer: RECOUNT.into(),
                card: None,
            });
        }
        Turn { lines: lines.cloned().collect(), question }
    };
    let turns = drill.tasks.iter().take(12).enumerate().map(turn).collect();
    Ok(Round { title: plan.title(), seed, case: drill.case, turns })
}

pub(crate) fn mark(
    plan: &Plan,
    seed: u64,
    turn: usize,
    answer: &str,
    watch: &dyn Watch,
) -> Result<Mark, Upset> {
    let drill = drill(plan, seed % SEEDS, watch)?;
    let task = drill
        .tasks
        .get(turn)
        .ok_or(Upset::Input(format!("this round has no turn {turn}; turns count from 0")))?;
    let said_recount =
        crate::words::nearest(answer.trim(), [RECOUNT]).is_some() && drill.recount.is_some();
    let given = (!said_recount)
        .then(|| task.wanted.read(plan, answer))
        .transpose()
        .map_err(Upset::Input)?;
    let (right, expected) = match drill.recount {
        Some((wrong, true)) if wrong == turn => (said_recount, RECOUNT.into()),
        _ => {
            let same = |a: &Value, b: &Value| {
                a == b
                    || (matches!(a, Value::Text(_))
                        && a.typed(&[]).eq_ignore_ascii_case(&b.typed(&[])))
            };
            let fits = |given: &Value, answer: &Value| {
                given.items().len() == answer.items().len()
                    && given.items().iter().zip(answer.items()).all(|(a, b)| same(a, b))
            };
            let right =
                given.is_some_and(|given| task.answers.iter().any(|answer| fits(&given, answer)));
            (
                right,
                task.answers.iter().take(6).map(|answer| spoken(plan, answer)).join(", or else "),
            )
        }
    };
    Ok(Mark { right, expected, explanation: task.because.clone().unwrap_or_default() })
}
