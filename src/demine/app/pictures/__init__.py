"""Screenshots that the player pastes."""
