"""What the computer does. It judges each enemy counter by what it could be, and never looks under
one. `seek` goes after the enemy and his worlds, and `guard` jumps only to escort a convoy."""
