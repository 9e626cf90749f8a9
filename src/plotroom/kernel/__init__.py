"""What every game stands on: the table's verbs, records, dice and the compiler bridge."""
