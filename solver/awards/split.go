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

// handOut fills answer, and has done with r before it starts to.
func (r Ranking) handOut(answer Answer, in Input, s Split) Answer {
	// The last score above each cut, and how many more with it fit above the cut.
	last, room := [3]int32{math.MaxInt32, math.MaxInt32, math.MaxInt32}, [3]int{}
	for i, cut := range s {
		for ; room[i] < cut && r[cut-1-room[i]] == r[cut-1]; room[i]++ {
			last[i] = r[cut-1]
		}
	}

	results := [4]int32{1, 2, 3, None}
	below := func(score, last int32) uint32 { return uint32(score-last) >> 31 }
	for student, score := range in.Scores {
		cutsAbove := below(score, last[0]) + below(score, last[1]) + below(score, last[2])
		if score == last[0] || score == last[1] || score == last[2] {
			for i := range last {
				if score == last[i] {
					if room[i]--; room[i] < 0 {
						cutsAbove++
					}
				}
			}
		}
		answer[student] = results[cutsAbove]
	}
	return answer
}
