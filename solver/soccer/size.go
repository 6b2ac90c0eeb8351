package soccer

// Size returns n, the number of games.
func (in Input) Size() int { return len(in.Points) / 2 }
