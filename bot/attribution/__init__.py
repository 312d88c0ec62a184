"""Events to what happened: attempts, outcome, first fault and ranks. See `story.attribute`."""
