package twoofthree

// explains implements [problem.Spec.Explains]. A mistake changes which cases seem
// solvable, or how many conditions the labels meet. The labels themselves differ
// from program to program.
func explains(mistake string, in Input, theirs Answer) bool {
	if len(theirs) != len(in.Cases) {
		return false
	}
	var soFar []int32
	for i, values := range in.Cases {
		soFar = append(soFar, values...)
		labels := theirs[i]
		repeated, highest := repeats(values)
		solvable, printed := repeated >= 2, labels != nil
		held := 0
		if len(labels) == len(values) && firstStray(labels) < 0 {
			held = len(holding(Conditions(values, labels)))
		}

		fits := false
		switch mistake {
		case atLeastTwo:
			fits = held >= 2 || !printed && !solvable
		case thriceIsEnough:
			fits = printed == (solvable || highest >= 3) && (held == 2 || !solvable)
		case sameCondition:
			fits = printed == solvable && (held == 1 || !printed)
		case staleCounters:
			// The counters still hold the earlier cases. A program then counts either all the
			// values that repeat so far, or only those that began to repeat in this case.
			before, _ := repeats(soFar[:len(soFar)-len(values)])
			now, _ := repeats(soFar)
			seems := printed == (now >= 2) || printed == (now-before >= 2)
			fits = seems && (i > 0 || held == 2 || !printed)
		}
		if !fits {
			return false
		}
	}
	return true
}

// repeats counts the values that repeat, and the copies of the most frequent.
func repeats(values []int32) (repeated, highest int) {
	for group := range Groups(values) {
		if len(group) > 1 {
			repeated++
		}
		highest = max(highest, len(group))
	}
	return repeated, highest
}
