"""Files and pastes to masked, numbered lines, within a budget."""
