//! Suits and their colours.

/// A suit. Suits sort in CHaSeD order, as magicians stack them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♥
    Hearts,
    /// ♠
    Spades,
    /// ♦
    Diamonds,
}

impl Suit {
    /// Clubs, hearts, spades, diamonds.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Hearts, Self::Spades, Self::Diamonds];

    /// `C`, `H`, `S` or `D`.
    pub const fn letter(self) -> char {
        ['C', 'H', 'S', 'D'][self as usize]
    }

    /// `♣`, `♥`, `♠` or `♦`.
    pub const fn symbol(self) -> char {
        ['♣', '♥', '♠', '♦'][self as usize]
    }

    /// The name in the plural: "clubs".
    pub const fn name(self) -> &'static str {
        ["clubs", "hearts", "spades", "diamonds"][self as usize]
    }

    /// Red or black.
    pub const fn colour(self) -> Colour {
        match self {
            Self::Clubs | Self::Spades => Colour::Black,
            Self::Hearts | Self::Diamonds => Colour::Red,
        }
    }
}

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Clubs and spades.
    Black,
    /// Hearts and diamonds.
    Red,
}

impl Colour {
    /// Black, then red.
    pub const ALL: [Self; 2] = [Self::Black, Self::Red];

    /// "black" or "red".
    pub const fn name(self) -> &'static str {
        ["black", "red"][self as usize]
    }
}
