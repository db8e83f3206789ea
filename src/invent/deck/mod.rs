//! Shuffles as orders, and paths from one stack to another.
