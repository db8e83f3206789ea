//! The types of values. Nobody writes them: they are worked out.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Number,
    Truth,
    Text,
    Card,
    Rank,
    Suit,
    Colour,
    Pile,
    List(Arc<Type>),
    Set(Arc<Type>),
    /// A lookup table's key and value.
    Lookup(Arc<(Type, Type)>),
    /// The items of an empty list, or what a mistake left. It fits everything.
    Any,
}

impl Type {
    pub(crate) fn list(item: Self) -> Self {
        Self::List(Arc::new(item))
    }

    pub(crate) fn cards() -> Self {
        Self::list(Self::Card)
    }

    /// The type that both fit, if there is one.
    pub(crate) fn join(&self, other: &Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Any, known) | (known, Self::Any) => known.clone(),
            (Self::List(a), Self::List(b)) => Self::list(a.join(b)?),
            (Self::Set(a), Self::Set(b)) => Self::Set(Arc::new(a.join(b)?)),
            (Self::Lookup(a), Self::Lookup(b)) => {
                Self::Lookup(Arc::new((a.0.join(&b.0)?, a.1.join(&b.1)?)))
            }
            (a, b) if a == b => a.clone(),
            _ => return None,
        })
    }

    /// What a list or a set holds.
    pub(crate) fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Set(item) => Some(item),
            Self::Any => Some(self),
            _ => None,
        }
    }

    pub(crate) fn may_hold_cards(&self) -> bool {
        match self {
            Self::Card | Self::Any => true,
            Self::List(item) | Self::Set(item) => item.may_hold_cards(),
            Self::Lookup(pair) => pair.0.may_hold_cards() || pair.1.may_hold_cards(),
            _ => false,
        }
    }

    /// How many types it is made of.
    pub(crate) fn parts(&self) -> usize {
        1 + match self {
            Self::List(item) | Self::Set(item) => item.parts(),
            Self::Lookup(pair) => pair.0.parts() + pair.1.parts(),
            _ => 0,
        }
    }

    fn noun(&self, plural: bool) -> String {
        let s = if plural { "s" } else { "" };
        let noun = match self {
            Self::List(item) => return format!("list{s} of {}", item.noun(true)),
            Self::Set(item) => return format!("set{s} of {}", item.noun(true)),
            Self::Number => "number",
            Self::Truth => "true-or-false value",
            Self::Text => "text",
            Self::Card => "card",
            Self::Rank => "rank",
            Self::Suit => "suit",
            Self::Colour => "colour",
            Self::Pile => "pile",
            Self::Lookup(_) => "lookup table",
            Self::Any => "thing",
        };
        format!("{noun}{s}")
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}", self.noun(false))
    }
}
