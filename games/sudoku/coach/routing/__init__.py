"""The parts of the search for a route: what a step rests on, and which steps a digit needs."""
