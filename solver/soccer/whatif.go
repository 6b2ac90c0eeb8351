package soccer

// PlaceIf returns the place that a team would have in t, a table from [Input.Play],
// had one game ended in another result. Only that game's two teams move, so it
// takes O(log n).
func (t Table) PlaceIf(in Input, team, game int, result Result) int32 {
	first, second := in.Game(game)
	a, b := result.gains()
	a += in.Points[first]
	b += in.Points[second]
	total := t.Points[team]
	switch int32(team) {
	case first:
		total = a
	case second:
		total = b
	}
	others := int32(t.rowsAbove(total, 0)) - exceeding(total, t.Points[first], t.Points[second])
	return 1 + others + exceeding(total, a, b)
}
