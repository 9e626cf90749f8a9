"""What the computer does. It keeps no plans: each choice follows from the table as it stands.
`balanced` weighs a strike against its risk, `screen` never strikes, and `reckless` always does."""
