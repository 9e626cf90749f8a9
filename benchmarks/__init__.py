"""Speed and memory, as ratios within one run. Each module here with a `rows` is a topic."""
