package twoofthree

import (
	_ "embed" // for the references
	"slices"

	"github.com/podium/podium/solver/problem"
)

var (
	//go:embed reference/groups.cpp
	groupsCPP string
	//go:embed reference/groups.py
	groupsPython string
)

// The names of the usual mistakes.
const (
	atLeastTwo     = "At least two, not exactly two"
	thriceIsEnough = "One value three times"
	sameCondition  = "The same condition twice"
	staleCounters  = "Counters from the last case"
)

func guide() problem.Guide {
	return problem.Guide{
		Hints: []string{
			"Does the label matter on a value that appears only once?",
			"Take the copies of one value. How many conditions hold if they have one, two or three different labels?",
			"One value gives 0, 1 or 3 conditions, never 2. So how many values must repeat?",
		},
		Idea: "Find two values that repeat. If you cannot, print -1. Give every element the label 1. " +
			"Then give a 2 to one copy of the first value, and a 3 to one copy of the second.",
		Proof: "The first value makes {1,2} hold, and the second {1,3}. The only 2 and the only 3 are on different " +
			"values, so {2,3} does not hold. One value is never enough: it gives 0, 1 or 3 conditions.",
		Cost: "O(n log n) for each case, to put equal values into groups. An array of counters makes it O(n).",
		References: []problem.Reference{
			{Name: "Group equal values", Language: "cpp", Source: groupsCPP, Points: 100},
			{Name: "Group equal values", Language: "python", Source: groupsPython, Points: 100},
		},
		Mistakes: slices.Clone(usualMistakes),
	}
}

// usualMistakes holds, for each usual mistake, an input that shows it.
var usualMistakes = []problem.Mistake{
	{Name: atLeastTwo, Input: "1\n5\n4 4 4 7 7\n", Output: "1 2 3 1 3\n",
		Why: "All three labels on one value make all three conditions hold."},
	{Name: thriceIsEnough, Input: "1\n3\n5 5 5\n", Output: "1 2 1\n",
		Why: "Three copies of one value are not enough. A second value must repeat."},
	{Name: sameCondition, Input: "1\n4\n4 4 7 7\n", Output: "1 2 1 2\n",
		Why: "Two pairs labelled 1 and 2 still meet only one condition."},
	{Name: staleCounters, Input: "2\n2\n4 7\n2\n4 7\n", Output: "-1\n2 3\n",
		Why: "If you do not clear the counters, a value from an earlier case looks like a repeat."},
}
