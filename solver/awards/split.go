package awards

import (
	"math"

	"github.com/podium/podium/solver/internal/order"
)

// A Ranking holds the scores from the highest to the lowest.
type Ranking []int32

// Rank sorts the scores.
func Rank(in Input) Ranking { return order.Sorted(in.Scores) }

// Students returns the index of the student at each place of the ranking. Equal
// scores keep their input order, unless there is an answer: then its better
// results come first, which makes any legal answer a split.
func Students(in Input, a Answer) []int32 {
	if a == nil {
		return order.Descending(in.Scores)
	}
	keys := make([]int32, len(a))
	for student, result := range a {
		keys[student] = int32(3 - groupIndex(result))
	}
	byResult := order.Descending(keys)
	for i, student := range byResult {
		keys[i] = in.Scores[student]
	}
	students := order.Descending(keys)
	for place, i := range students {
		students[place] = byResult[i]
	}
	return students
}

// A Split holds the three cuts through a ranking: the numbers of students with
// degree 1, with degree 1 or 2, and with any degree. It never decreases.
type Split [3]int

// Sizes returns the sizes of the groups that s makes.
func (s Split) Sizes() Sizes { return Sizes{s[0], s[1] - s[0], s[2] - s[1]} }

// Degree returns the result of the student at a place, counted from 0.
func (s Split) Degree(place int) int32 {
	for i, cut := range s {
		if place < cut {
			return int32(i + 1)
		}
	}
	return None
}

// Gaps returns the gap at each cut of s.
func (r Ranking) Gaps(s Split) Gaps { return Gaps{r.gap(s[0]), r.gap(s[1]), r.gap(s[2])} }

// gap returns the drop in score across a cut below the top cut students. Below
// the last student the score drops to 0, and above the first there is no drop.
func (r Ranking) gap(cut int) int32 {
	switch {
	case 0 < cut && cut < len(r):
		return r[cut-1] - r[cut]
	case cut > 0:
		return r[cut-1]
	}
	return 0
}

// Answer hands out the degrees of s to the input that was ranked. Of equal
// scores, the earlier students get the better results.
func (r Ranking) Answer(in Input, s Split) Answer { return r.handOut(make(Answer, len(r)), in, s) }

// handOut writes the degrees of s into answer. That may be r's own memory, because
// r is read only before the first write.
func (r Ranking) handOut(answer Answer, in Input, s Split) Answer {
	// The lowest score above each cut, and how many students with it fit there.
	var lowest [3]int32
	var room [3]int
	for i, cut := range s {
		lowest[i] = math.MaxInt32
		for place := cut - 1; place >= 0 && r[place] == r[cut-1]; place-- {
			lowest[i] = r[place]
			room[i]++
		}
	}

	results := [4]int32{1, 2, 3, None}
	for student, score := range in.Scores {
		// A difference has its top bit set if the score is below the cut. Adding those
		// bits is faster than three comparisons that the processor cannot guess.
		cutsAbove := uint32(score-lowest[0])>>31 + uint32(score-lowest[1])>>31 + uint32(score-lowest[2])>>31
		if score == lowest[0] || score == lowest[1] || score == lowest[2] {
			for i := range lowest {
				if score != lowest[i] {
					continue
				}
				if room[i] == 0 {
					cutsAbove++
				} else {
					room[i]--
				}
			}
		}
		answer[student] = results[cutsAbove]
	}
	return answer
}
