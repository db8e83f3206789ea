//! What a search for the holes of a trick needs of the engine.
