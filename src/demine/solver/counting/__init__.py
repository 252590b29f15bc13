"""From a position to the exact number of its layouts. `position_solver` takes the steps in turn."""
