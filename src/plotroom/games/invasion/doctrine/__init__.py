"""What the computer does. Of the enemy, it reads only what is public."""
