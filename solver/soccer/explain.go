package soccer

// explains implements [problem.Spec.Explains]. A mistake changes how many teams a
// game seems to leave above a total. Some mistakes have two usual forms, and the place
// from either form is accepted. It is quadratic.
func explains(mistake string, in Input, theirs Answer) bool {
	if len(theirs) != len(in.Points) {
		return false
	}
	for team, points := range in.Points {
		lowest, highest := int32(1), int32(1)
		for g := range in.Games() {
			low, high := in.pointsOf(g)
			fewest, most := seemAbove(mistake, low, high, points+win)
			lowest += fewest
			highest += most
		}
		if theirs[team] != lowest && theirs[team] != highest {
			return false
		}
	}
	return true
}

func seemAbove(mistake string, low, high, total int32) (fewest, most int32) {
	best := func(total int32) int32 {
		counts := above(low, high, total)
		return min(counts[FirstWins], counts[Draw], counts[SecondWins])
	}
	unplayed := exceeding(total, low, high)
	switch mistake {
	case noDraws:
		counts := above(low, high, total)
		count := min(counts[FirstWins], counts[SecondWins])
		return count, count
	case bothLose:
		return unplayed, unplayed
	case levelIsAhead:
		// The level teams may be counted before the round, or after it.
		return exceeding(total-1, low, high), best(total - 1)
	case shortTable:
		if high == maxPoints && high-low < win {
			// A total past the table may be lost, or cut down to its end.
			return exceeding(total, low, 0), unplayed
		}
	}
	return best(total), best(total)
}
