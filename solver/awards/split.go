package awards

import (
	"slices"

	"github.com/podium/podium/solver/internal/order"
)

// A Ranking lists the students from the highest score to the lowest.
type Ranking struct {
	Students []int32 // indexes into the input
	Scores   []int32
}

// Rank sorts the students. Equal scores keep their input order.
func Rank(in Input) Ranking {
	r := Ranking{Students: order.Descending(in.Scores), Scores: make([]int32, len(in.Scores))}
	for place, student := range r.Students {
		r.Scores[place] = in.Scores[student]
	}
	return r
}

// TiesBy returns r with equal scores ordered by their results in a, the best
// first. Any legal answer is then a split of the ranking.
func (r Ranking) TiesBy(a Answer) Ranking {
	students := slices.Clone(r.Students)
	for start, end := 0, 0; start < len(students); start = end {
		for end < len(students) && r.Scores[end] == r.Scores[start] {
			end++
		}
		slices.SortStableFunc(students[start:end], func(x, y int32) int { return groupIndex(a[x]) - groupIndex(a[y]) })
	}
	return Ranking{students, r.Scores}
}

// A Split holds the three cuts through a ranking: the numbers of students with
// degree 1, with degree 1 or 2, and with any degree. It never decreases.
type Split [3]int

// Sizes returns the sizes of the groups that s makes.
func (s Split) Sizes() Sizes { return Sizes{s[0], s[1] - s[0], s[2] - s[1]} }

// Gaps returns the gap at each cut of s.
func (r Ranking) Gaps(s Split) Gaps { return Gaps{r.gap(s[0]), r.gap(s[1]), r.gap(s[2])} }

// gap returns the drop in score across a cut below the top cut students. Below
// the last student the score drops to 0, and above the first there is no drop.
func (r Ranking) gap(cut int) int32 {
	switch cut {
	case 0:
		return 0
	case len(r.Scores):
		return r.Scores[cut-1]
	}
	return r.Scores[cut-1] - r.Scores[cut]
}

// Degree returns the result of the student at a place, counted from 0.
func (s Split) Degree(place int) int32 {
	for i, cut := range s {
		if place < cut {
			return int32(i + 1)
		}
	}
	return None
}

// Answer hands out the degrees of s.
func (r Ranking) Answer(s Split) Answer {
	answer := make(Answer, len(r.Students))
	for place, student := range r.Students {
		answer[student] = s.Degree(place)
	}
	return answer
}
