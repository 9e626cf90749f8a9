import random

import pytest


@pytest.fixture
def tries(request):
    """`for rng in tries(20)`. The option `--fuzz N` makes N times as many."""
    return lambda count: map(random.Random, range(count * request.config.getoption("--fuzz")))
