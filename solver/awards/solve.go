package awards

// With the scores sorted from the top, an answer is three cuts i < j < k, and
// each gap belongs to one cut. The cuts are settled in turn.
//
// The first cut. A first group of size i leaves room for two more exactly when
// i + 2⌈i/2⌉ ≤ n. The best first gap is the largest among those cuts. Several
// may have it; call them tied.
//
// The second cut. Fix j, and let small and large be the sizes of the two groups
// above it. The third group may have any size from ⌈large/2⌉ to 2·small. The
// more even the two groups, the wider that range grows at both ends, so of all
// tied first cuts only the one nearest to j/2 matters: whatever another allows,
// it allows too. That leaves one candidate for each j, and the best second gap
// is the largest among the legal candidates.
//
// The third cut. When j grows by one, small and large do not shrink, so both
// ends of the third cut's range move right. One sweep therefore visits every
// reachable k once.
//
// That is O(n) after the sort, and the sort is a counting or radix sort.

// Solve returns an optimal answer, in linear time.
func Solve(in Input) Answer {
	ranking := Rank(in)
	best := ranking.Best()
	// The ranking is not needed again, so the answer can take its memory.
	return ranking.handOut(Answer(ranking), in, best)
}

// Best returns a legal split with the best gaps.
func (r Ranking) Best() Split {
	var best Split
	bestGap := int32(-1)
	third := 0 // all reachable cuts before third are seen
	for _, p := range r.bestSecondCuts(r.bestFirstCuts()) {
		from, to := p.thirdCuts(len(r))
		for third = max(third, from); third <= to; third++ {
			if gap := r.gap(third); gap >= bestGap {
				best = Split{int(p.first), int(p.second), third}
				bestGap = gap
			}
		}
	}
	return best
}

// bestFirstCuts returns the tied first cuts in rising order.
func (r Ranking) bestFirstCuts() (tied []int32) {
	best := int32(-1)
	for cut := 1; cut+2*halfUp(cut) <= len(r); cut++ {
		gap := r[cut-1] - r[cut]
		if gap > best {
			best = gap
			tied = tied[:0]
		}
		if gap == best {
			tied = append(tied, int32(cut))
		}
	}
	return tied
}

// bestSecondCuts returns the tied second cuts in rising order, each with the one
// of firsts that is nearest to its middle.
func (r Ranking) bestSecondCuts(firsts []int32) (tied []pair) {
	best := int32(-1)
	for second := 2; second < len(r); second++ {
		gap := r[second-1] - r[second]
		if gap < best {
			continue
		}
		// The nearest is at the front: it only moves right, as the middle does.
		for len(firsts) > 1 && int(firsts[0]+firsts[1]) <= second {
			firsts = firsts[1:]
		}
		p := pair{first: firsts[0], second: int32(second)}
		if from, to := p.thirdCuts(len(r)); from > to {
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

// A pair is a first and a second cut.
type pair struct{ first, second int32 }

// thirdCuts returns the range of legal third cuts among n students. It is empty
// if the pair is not legal itself.
func (p pair) thirdCuts(n int) (from, to int) {
	first, second := int(p.first), int(p.second)
	small, large := min(first, second-first), max(first, second-first)
	if large > 2*small {
		return 1, 0
	}
	return second + halfUp(large), min(second+2*small, n)
}

// halfUp returns ⌈n/2⌉. A shift is quicker than a division, which must allow for a sign.
func halfUp(n int) int { return (n + 1) >> 1 }
