"""From a hung job's dumps to the ranks that everyone waits for, and that wait for nobody.

`recordings` compares the flight recorder's dumps, along the `wait_graph`, and `stacks` compares
stacks. `fault` weighs what they found against the log's own errors. `wording` puts the hang into
sentences, and `fields` into the answer's first fault, ranks and facts.
"""
