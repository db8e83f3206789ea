//! Why the founding tricks work, as data.
