//! From a request's trick to a plan, and from the engine's troubles to errors.

use std::collections::BTreeMap;

use super::library;
use super::{Budget, Trick};
use crate::api::{Diagnostic, Error, ErrorKind, Watch};
use crate::language::{Mistake, Program, compile_set};
use crate::machine::Plan;
use crate::plain;
use crate::questions::Unready;
use crate::questions::relations::Subject;
use crate::search::{Limits, Stopped, Trouble};
use crate::stage::Upset;
use crate::words::{count, nearest};

impl Budget {
    pub(in crate::api) fn limits(self) -> Limits {
        Limits { tables: self.max_states, bytes: self.bytes() }
    }
}

impl Trick {
    pub(super) fn nearest_built_in(&self) -> Option<&'static str> {
        nearest(&self.name, library::names())
    }

    pub(in crate::api) fn text(&self) -> Result<&str, Error> {
        let found = || library::called(&self.name).map(|(_, source)| source);
        self.source.as_deref().or_else(found).ok_or_else(|| {
            let near = self.nearest_built_in();
            Error::new(
                ErrorKind::NotFound,
                plain!(
                    "fault-no-trick",
                    name = format!("{:.60}", self.name),
                    near = near.is_some()
                ),
            )
            .did_you_mean(near)
        })
    }

    pub(in crate::api) fn compile(&self) -> Result<Program, Error> {
        let source = self.text()?;
        if source.trim().is_empty() {
            return Err(self.mistaken(&[Mistake::new(Default::default(), "this trick is empty")
                .hint("start from a copy of a built-in one, which `show` prints")]));
        }
        compile_set(source, &self.translation()?, |booking| self.guest(booking))
            .map_err(|mistakes| self.mistaken(&mistakes))
    }

    pub(in crate::api) fn plan(
        &self,
        program: &Program,
        set: &BTreeMap<String, String>,
    ) -> Result<Plan, Error> {
        Plan::new(program, set).map_err(|unready| self.unready(unready))
    }

    pub(in crate::api) fn unready(&self, unready: Unready) -> Error {
        match unready {
            Unready::Mistake(mistake) => self.mistaken(&[mistake]),
            Unready::Setting(message) => Error::input(message),
        }
    }

    pub(in crate::api) fn mistaken(&self, mistakes: &[Mistake]) -> Error {
        let source = self.text().unwrap_or_default();
        let path = if self.name.is_empty() { "trick" } else { &self.name };
        let diagnostic = |mistake: &Mistake| {
            let ((line, column), (end_line, end_column)) = (
                Mistake::place(source, mistake.span.start),
                Mistake::place(source, mistake.span.end),
            );
            let (message, hint) = (mistake.message.clone(), mistake.hint.clone());
            Diagnostic {
                message,
                hint,
                line,
                column,
                end_line,
                end_column,
                rendered: mistake.render(source, path),
            }
        };
        let diagnostics: Vec<Diagnostic> = mistakes.iter().map(diagnostic).collect();
        let first = diagnostics.first().map(|first| {
            let hint = first.hint.as_ref().map(|hint| format!("; {hint}")).unwrap_or_default();
            let more = if diagnostics.len() > 1 {
                format!(" (and {})", count(diagnostics.len() - 1, "more mistake"))
            } else {
                String::new()
            };
            format!("line {}: {}{hint}{more}", first.line, first.message)
        });
        Error { diagnostics, ..Error::input(first.unwrap_or_default()) }
    }
}

pub(in crate::api) struct Loaded<'a> {
    pub trick: &'a Trick,
    pub plan: Plan,
}

impl<'a> Loaded<'a> {
    /// A trick that may have holes.
    pub(in crate::api) fn sketch(trick: &'a Trick) -> Result<Self, Error> {
        Ok(Self { trick, plan: trick.plan(&trick.compile()?, &trick.set)? })
    }

    pub(in crate::api) fn new(trick: &'a Trick) -> Result<Self, Error> {
        Self::sketch(trick)?.complete()
    }

    pub(in crate::api) fn complete(self) -> Result<Self, Error> {
        let Some(hole) = self.plan.hole() else { return Ok(self) };
        Err(self.trick.mistaken(&[Mistake::new(
            hole,
            "this is a hole, so the trick cannot run yet",
        )
        .hint("`invent` fills it")]))
    }

    /// Puts a question that writes lines into the trick's text.
    pub(in crate::api) fn written_in<T>(
        &self,
        watch: &dyn Watch,
        ask: impl FnOnce(&Subject) -> Result<T, Trouble>,
    ) -> Result<T, Error> {
        let planned = |text: &str| {
            let trick = self.trick.rewritten(text.into());
            Loaded::new(&trick).ok().map(|loaded| loaded.plan)
        };
        let subject = Subject { source: self.trick.text()?, planned: &planned, watch };
        ask(&subject).map_err(|trouble| self.troubled(trouble))
    }

    pub(in crate::api) fn troubled(&self, trouble: Trouble) -> Error {
        match trouble {
            Trouble::GaveUp { why, at, .. } => Error::new(ErrorKind::GaveUp, self.gave_up(why, at)),
            _ => {
                let span = self.plan.program.code.get(trouble.at()).map(|step| step.span);
                self.trick.mistaken(&[Mistake::new(
                    span.unwrap_or_default(),
                    trouble.refusal().unwrap_or_default(),
                )])
            }
        }
    }

    pub(in crate::api) fn gave_up(&self, why: Stopped, at: usize) -> String {
        let line = self.plan.line(at);
        match why {
            Stopped::TooManyTables => plain!("fault-too-many-tables", line),
            Stopped::TooMuchMemory => plain!("fault-no-memory", line),
            Stopped::Cancelled => plain!("fault-stopped", line),
            Stopped::Endless => plain!("fault-endless", line),
            Stopped::TooManyRows => plain!("fault-long-crib"),
        }
    }

    pub(in crate::api) fn upset(&self, upset: Upset) -> Error {
        match upset {
            Upset::Input(message) => Error::input(message),
            Upset::NeedsMethod => Error::new(ErrorKind::GaveUp, plain!("fault-needs-method")),
            Upset::Trouble(trouble) => self.troubled(trouble),
        }
    }
}

impl Trouble {
    /// Why the trick cannot be judged, unless the search merely gave up.
    pub(crate) fn refusal(&self) -> Option<&str> {
        Some(match self {
            Self::GaveUp { .. } => return None,
            Self::Refused { reason, .. } => reason,
            Self::NoSurvivor { .. } => {
                "no run survives the `assume`, so there is nothing to prove; loosen it"
            }
            Self::NoClaimReached { .. } => {
                "no run reaches this claim, so there is nothing to prove; move it, or change the condition that leads to it"
            }
            Self::Misjudged { .. } => "the prover lost its way here; please report this trick",
        })
    }
}
