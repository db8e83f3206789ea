//! The theory behind the tricks: permutations, finite abelian groups and distinct-sum packets.
