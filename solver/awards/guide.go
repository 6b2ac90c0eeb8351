package awards

import (
	_ "embed"
	"slices"

	"github.com/podium/podium/solver/problem"
)

//go:embed reference/cuts.cpp
var cppReference string

//go:embed reference/cuts.py
var pythonReference string

// The names of the usual mistakes.
const (
	largerBound = "Taking the limit from the larger group"
	greedyCut   = "Taking the first best cut"
	halfDown    = "Rounding a half down"
	noSplitting = "Never splitting equal scores"
	lostLastGap = "Losing the last gap"
	packedGaps  = "Putting three gaps in one number"
)

func guide() problem.Guide {
	return problem.Guide{
		Hints: []string{
			"Sort the scores from high to low. What does an answer look like then?",
			"It is three cuts, and each cut has its own gap. If two cuts are fixed, where may the third go?",
			"Gap 1 matters most, so choose cut 1 first. What must you do when several places have the same gap?",
		},
		Idea: "Sort the scores, and an answer is three cuts. Choose them in order. " +
			"For each cut, find where it may go, and keep every place that has the largest gap.",
		Proof: "A later gap never makes up for an earlier one, so only the kept places can win. " +
			"For each cut 2, one cut 1 is enough: the one that makes the first two groups most even, because it gives cut 3 the most room.",
		Cost: "The solutions here take O(n²) time, which is enough for the contest. Podium looks at each cut 3 only once, and takes O(n) after sorting.",
		References: []problem.Reference{
			{Name: "Three cuts", Language: "cpp", Source: cppReference, Points: 100},
			{Name: "Three cuts", Language: "python", Source: pythonReference, Points: 100},
		},
		Mistakes: slices.Clone(usualMistakes),
	}
}

// usualMistakes holds, for each usual mistake, an input that shows it.
var usualMistakes = []problem.Mistake{
	{Name: largerBound, Input: "6\n2 1 1 1 1 1\n", Output: "1 2 2 3 3 3\n",
		Why: "The third group may be at most twice the smaller of the other two."},
	{Name: greedyCut, Input: "6\n9 8 7 7 3 2\n", Output: "1 2 3 3 -1 -1\n",
		Why: "When two cuts have the same gap, the later gaps decide between them."},
	{Name: halfDown, Input: "5\n9 9 9 4 1\n", Output: "1 1 1 2 3\n",
		Why: "If one group has 3 students, the others need at least 2 each, not 1."},
	{Name: noSplitting, Input: "8\n20 9 9 9 8 8 5 5\n", Output: "1 1 1 1 2 2 3 3\n",
		Why: "A gap of 0 is allowed, and sometimes an earlier gap is larger because of it."},
	{Name: lostLastGap, Input: "4\n9 8 7 6\n", Output: "1 2 3 -1\n",
		Why: "If everyone has a diploma, gap 3 is the lowest score, not 0."},
	{Name: packedGaps, Input: "4\n200 100 99 1\n", Output: "1 1 2 3\n",
		Why: "Three gaps of up to 5,000 do not fit in one 32-bit number."},
}
