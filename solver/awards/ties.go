package awards

import "sort"

// To keep equal scores together, a cut may fall only where the score drops, or
// below the last student. Call such a cut clean.
//
// What solve.go says of the second and third cuts still holds, but a first cut no
// longer shows by itself whether clean cuts can follow it. So one sweep tries all
// first cuts whose gap reaches a threshold. A lower threshold only adds choices,
// so a binary search finds the highest that works, and that is the best first gap.
//
// That is O(n log g), where g is the largest gap.

// BestKeepingTies returns the legal split with the best gaps among those that give
// equal scores equal results, if there is one.
func (r Ranking) BestKeepingTies() (best Split, found bool) {
	nextClean := r.nextCleanCuts()
	top := int32(0)
	for cut := 1; cut < len(r); cut++ {
		top = max(top, r.gap(cut))
	}
	firstGap := sort.Search(int(top), func(below int) bool {
		return len(r.cleanPairs(int32(below+1), nextClean)) == 0
	})
	if firstGap == 0 {
		return best, false
	}

	bestGap := int32(-1)
	third := 0 // every reachable cut before it has been tried
	for _, p := range r.cleanPairs(int32(firstGap), nextClean) {
		from, to := p.thirdCuts(len(r))
		for third = max(third, from); third <= to; third++ {
			if gap := r.gap(third); nextClean[third] == third && gap >= bestGap {
				best, bestGap = Split{int(p.first), int(p.second), third}, gap
			}
		}
	}
	return best, true
}

// nextCleanCuts returns, for each cut, the first clean one at or below it.
func (r Ranking) nextCleanCuts() []int {
	next := make([]int, len(r)+1)
	next[len(r)] = len(r)
	for cut := len(r) - 1; cut >= 0; cut-- {
		next[cut] = next[cut+1]
		if r.gap(cut) > 0 {
			next[cut] = cut
		}
	}
	return next
}

// cleanPairs returns, in rising order, the pairs with the best second gap among
// those that have a first gap of least or more and leave room for a clean third cut.
func (r Ranking) cleanPairs(least int32, nextClean []int) (tied []pair) {
	var firsts []int32
	for cut := 1; cut < len(r); cut++ {
		if r.gap(cut) >= least {
			firsts = append(firsts, int32(cut))
		}
	}
	best := int32(1)
	for second := 2; second < len(r) && len(firsts) > 0; second++ {
		// Bring the first cut that is nearest to second/2 to the front.
		for len(firsts) > 1 && int(firsts[0]+firsts[1]) <= second {
			firsts = firsts[1:]
		}
		p := pair{first: firsts[0], second: int32(second)}
		gap := r.gap(second)
		from, to := p.thirdCuts(len(r))
		if gap < best || from > to || nextClean[from] > to {
			continue
		}
		if gap > best {
			best = gap
			tied = tied[:0]
		}
		tied = append(tied, p)
	}
	return tied
}
