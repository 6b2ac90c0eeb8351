package awards

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
)

// statementGaps applies the statement to an assignment.
func statementGaps(scores []int32, results Answer) (gaps []int32, legal bool) {
	var groups [4][]int32 // degrees 1 to 3, then no diploma
	for i, result := range results {
		group := slices.Index([]int32{1, 2, 3, -1}, result)
		if group < 0 {
			return nil, false
		}
		groups[group] = append(groups[group], scores[i])
	}
	for _, a := range groups[:3] {
		for _, b := range groups[:3] {
			if len(a) == 0 || len(a) > 2*len(b) {
				return nil, false
			}
		}
	}
	for g := range 3 {
		gaps = append(gaps, slices.Min(groups[g])-slices.Max(append(groups[g+1], 0)))
	}
	return gaps, slices.Min(gaps) >= 0
}

// bestOfAllAssignments tries all 4^n assignments.
func bestOfAllAssignments(scores []int32) (best []int32) {
	for results := range suite.Tuples(len(scores), 1, 2, 3, -1) {
		if gaps, legal := statementGaps(scores, results); legal && slices.Compare(gaps, best) > 0 {
			best = gaps
		}
	}
	return best
}

// bestOfAllSizes tries all sizes of the three groups, skipping only those that
// have already lost on an earlier gap.
func bestOfAllSizes(scores []int32) []int32 {
	n := len(scores)
	s := append(slices.Sorted(slices.Values(scores)), 0)
	slices.Reverse(s[:n])
	best := []int32{-1, -1, -1}
	for a := 1; a < n; a++ {
		for b := 1; b <= 2*a && a+b < n && s[a-1]-s[a] >= best[0]; b++ {
			gaps := []int32{s[a-1] - s[a], s[a+b-1] - s[a+b], 0}
			if slices.Compare(gaps[:2], best[:2]) < 0 {
				continue
			}
			for c := 1; c <= 2*min(a, b) && a+b+c <= n; c++ {
				gaps[2] = s[a+b+c-1] - s[a+b+c]
				if max(a, b, c) <= 2*min(a, b, c) && slices.Compare(gaps, best) > 0 {
					copy(best, gaps)
				}
			}
		}
	}
	return best
}

func oracle(in Input) func(Answer) bool {
	best := bestOfAllSizes(in.Scores)
	return func(results Answer) bool {
		gaps, legal := statementGaps(in.Scores, results)
		return legal && slices.Equal(gaps, best)
	}
}

// fromDrops builds scores that rise by the given steps.
func fromDrops(drops []int32) Input {
	scores := slices.Clone(drops)
	for i := 1; i < len(scores); i++ {
		scores[i] += scores[i-1]
	}
	return Input{scores}
}

// inputsUpTo yields every input of few students with scores from 1 to 3, and
// then every pattern of steps 0 to 2 for up to most students.
func inputsUpTo(few, most int) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for n := 3; n <= most; n++ {
			for tuple := range suite.Tuples(n, 0, 1, 2) {
				in := fromDrops(tuple)
				if n <= few {
					in = Input{tuple}
				}
				if !yield(in) {
					return
				}
			}
		}
	}
}

func tiedGaps(t *rapid.T) Input {
	drop := rapid.SampledFrom([]int32{0, 0, 0, 1, 1, 2, rapid.Int32Range(0, 3).Draw(t, "extra")})
	n := rapid.IntRange(3, 90).Draw(t, "n")
	scores := fromDrops(rapid.SliceOfN(drop, n, n).Draw(t, "drops")).Scores
	return Input{rapid.Permutation(scores).Draw(t, "scores")}
}

func largest(yield func(Input) bool) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, span := range []int32{2, 700, maxScore} {
		scores := make([]int32, maxStudents)
		for i := range scores {
			scores[i] = maxScore - random.Int32N(span)
		}
		if !yield(Input{scores}) {
			return
		}
	}
}

func TestOraclesAgree(t *testing.T) {
	for in := range inputsUpTo(4, 6) {
		if all, sizes := bestOfAllAssignments(in.Scores), bestOfAllSizes(in.Scores); !slices.Equal(all, sizes) {
			t.Fatalf("gaps %v by assignments but %v by sizes for\n%v", all, sizes, in)
		}
	}
}

// No oracle is quick enough for a million students, so the answer is planted:
// all gaps tie but for one, and only a third cut can reach that one.
func TestProductLimit(t *testing.T) {
	drops := slices.Repeat([]int32{900}, 1_000_000)
	drops[7] = 5000
	in := fromDrops(drops)
	gaps, legal := statementGaps(in.Scores, Solve(in))
	if want := []int32{900, 900, 5000}; !legal || !slices.Equal(gaps, want) {
		t.Errorf("gaps %v (legal: %t), want %v", gaps, legal, want)
	}
}
