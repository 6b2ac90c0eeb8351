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
// That is O(n) after the sort, and the sort is a radix sort.

import "iter"

// Solve returns an optimal answer, in linear time.
func Solve(in Input) Answer {
	ranking := Rank(in)
	return ranking.Answer(ranking.Best())
}

// Best returns a legal split with the best gaps.
func (r Ranking) Best() Split {
	tied := r.bestFirstCuts()

	secondGap := int32(-1)
	for c := range r.candidates(tied) {
		secondGap = max(secondGap, r.gap(c.second))
	}

	var best Split
	thirdGap, third := int32(-1), 0 // all reachable cuts before third are seen
	for c := range r.candidates(tied) {
		if r.gap(c.second) != secondGap {
			continue
		}
		for third = max(third, c.thirdFrom); third <= c.thirdTo; third++ {
			if gap := r.gap(third); gap >= thirdGap {
				best, thirdGap = Split{c.first, c.second, third}, gap
			}
		}
	}
	return best
}

// bestFirstCuts returns the tied first cuts in rising order.
func (r Ranking) bestFirstCuts() []int32 {
	var tied []int32
	best := int32(-1)
	for cut := 1; cut+2*halfUp(cut) <= len(r.Scores); cut++ {
		if gap := r.gap(cut); gap > best {
			tied, best = append(tied[:0], int32(cut)), gap
		} else if gap == best {
			tied = append(tied, int32(cut))
		}
	}
	return tied
}

// A candidate is a legal pair of cuts with the third cuts that it allows.
type candidate struct{ first, second, thirdFrom, thirdTo int }

// candidates yields each legal second cut with the tied first cut nearest to
// its middle.
func (r Ranking) candidates(tied []int32) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		n := len(r.Scores)
		nearest := 0 // only moves right, as the middle does
		for second := 2; second < n; second++ {
			for nearest+1 < len(tied) && int(tied[nearest]+tied[nearest+1]) <= second {
				nearest++
			}
			first := int(tied[nearest])
			small, large := min(first, second-first), max(first, second-first)
			c := candidate{first, second, second + halfUp(large), min(second+2*small, n)}
			if large <= 2*small && c.thirdFrom <= n && !yield(c) {
				return
			}
		}
	}
}

func halfUp(n int) int { return (n + 1) / 2 }
