package awards

import "slices"

// explains implements [problem.Spec.Explains]. A mistake changes which splits are
// legal, or which is best. Many outputs can be best even so, and any of them is
// explained. It is cubic.
func explains(mistake string, in Input, theirs Answer) bool {
	r := Rank(in)
	chosen, isSplit := splitOf(in, theirs)
	isSplit = isSplit && r.seemsLegal(mistake, chosen)
	for i := 1; i <= len(r); i++ {
		for j := i + 1; j <= len(r); j++ {
			for k := j + 1; k <= len(r); k++ {
				rival := Split{i, j, k}
				if r.seemsLegal(mistake, rival) && (!isSplit || r.seemsBetter(mistake, rival, chosen)) {
					return false
				}
			}
		}
	}
	return true // which includes a solution that sees no legal split, and may print anything
}

// splitOf returns the split that an answer makes, if it makes one.
func splitOf(in Input, a Answer) (s Split, isSplit bool) {
	if len(a) != len(in.Scores) || firstStray(a) >= 0 {
		return s, false
	}
	g := groupsOf(in, a)
	s = Split{g[0].size, g[0].size + g[1].size, g[0].size + g[1].size + g[2].size}
	for place, student := range Students(in, a) {
		if a[student] != s.Degree(place) {
			return s, false
		}
	}
	return s, true
}

func (r Ranking) seemsLegal(mistake string, s Split) bool {
	a, b, c := s[0], s[1]-s[0], s[2]-s[1]
	small, large := min(a, b, c), max(a, b, c)
	gaps := r.Gaps(s)
	switch {
	case small < 1:
		return false
	case mistake == largerBound:
		return max(a, b) <= 2*small && c <= 2*max(a, b)
	case mistake == halfDown:
		return large/2 <= small
	case mistake == noSplitting:
		return large <= 2*small && !slices.Contains(gaps[:], 0)
	}
	return large <= 2*small
}

func (r Ranking) seemsBetter(mistake string, s, other Split) bool {
	gaps, others := r.Gaps(s), r.Gaps(other)
	switch mistake {
	case greedyCut:
		// Each cut is settled alone, so only the first that differs is compared.
		for i := range s {
			if s[i] != other[i] {
				return gaps[i] > others[i]
			}
		}
	case packedGaps:
		const base = maxScore + 1 // the sums below overflow, as the mistaken program's do
		return (gaps[0]*base+gaps[1])*base+gaps[2] > (others[0]*base+others[1])*base+others[2]
	case lostLastGap:
		if s[2] == len(r) {
			gaps[2] = 0
		}
		if other[2] == len(r) {
			others[2] = 0
		}
	}
	_, sign := gaps.Compare(others)
	return sign > 0
}
