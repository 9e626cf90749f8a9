"""What the computer does. `stand` keeps everyone in the line, and takes the enemy in turn.
`prudent` masses its fire, repairs, shelters its tenders, and leaves a lost battle."""
