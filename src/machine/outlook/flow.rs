//! Which expressions may hold cards, and of which sort.

use crate::language::{Act, Expr, Handling, Op, Program, Value};

/// Each pass follows cards one more name backwards round a loop. Real tricks need two or three.
const MOST_PASSES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Holds {
    /// Cards of the table.
    pub held: bool,
    /// Faces that are no particular card.
    pub faces: bool,
}

impl Holds {
    const NONE: Self = Self { held: false, faces: false };
    pub(crate) const HELD: Self = Self { held: true, faces: false };

    fn or(self, other: Self) -> Self {
        Self { held: self.held || other.held, faces: self.faces || other.faces }
    }

    fn as_faces(self) -> Self {
        Self { held: false, faces: self.held || self.faces }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Flow {
    pub names: Vec<Holds>,
    locals: Vec<Holds>,
    /// What the performer sees is read only when it is used.
    pub glances: bool,
}

impl Flow {
    pub(crate) fn new(program: &Program, glances: bool) -> Self {
        let everywhere = |holds| Self {
            names: vec![holds; program.names.len()],
            locals: vec![holds; program.locals],
            glances,
        };
        let mut flow = everywhere(Holds::NONE);
        for _ in 0..MOST_PASSES {
            let before = flow.clone();
            program.code.iter().for_each(|step| flow.follow(&step.act));
            if before == flow {
                return flow;
            }
        }
        // It is always safe to suppose that a name may hold cards.
        everywhere(Holds { held: true, faces: true })
    }

    fn follow(&mut self, act: &Act) {
        for part in act.parts() {
            if let Op::Each { local, .. } | Op::For(local) | Op::Store(local) = part.op {
                self.locals[local] = self.locals[local].or(self.of(&part.args[0]));
            }
        }
        let holds = act.operands().first().map_or(Holds::NONE, |value| self.of(&value.expr));
        let seen = if self.glances { holds.or(holds.as_faces()) } else { holds.as_faces() };
        for slot in act.writes() {
            let is_seen = matches!(act, Act::Learn(learn) if learn.slot == slot);
            self.names[slot] = self.names[slot].or(if is_seen { seen } else { holds });
        }
    }

    pub(crate) fn of(&self, expr: &Expr) -> Holds {
        let among = |all: &[Expr]| all.iter().map(|it| self.of(it)).fold(Holds::NONE, Holds::or);
        match &expr.op {
            Op::Const(value) => {
                let mut faces = false;
                value.leaves(&mut |leaf| faces |= matches!(leaf, Value::Face(_)));
                Holds { held: false, faces }
            }
            Op::Var(slot) => self.names[*slot],
            Op::Local(slot) => self.locals[*slot],
            Op::Faces | Op::Sorted | Op::Set | Op::Min | Op::Max => among(&expr.args).as_faces(),
            Op::Each { .. } => among(&expr.args[2..]),
            Op::LookUp => among(&expr.args[..1]),
            Op::For(_) => among(&expr.args[1..]),
            Op::Enter => among(&expr.args),
            Op::Store(_) | Op::Size => Holds::NONE,
            op => match op.handling() {
                Handling::Takes => Holds::HELD,
                Handling::Makes => Holds::HELD.as_faces(),
                Handling::Passes => among(&expr.args),
                _ => Holds::NONE,
            },
        }
    }
}
