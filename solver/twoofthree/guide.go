package twoofthree

import "github.com/podium/podium/solver/problem"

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
			"Can an element whose value appears only once help or harm?",
			"Take the copies of one value. How many conditions do they meet if they carry one, two or three different labels?",
			"None, one or all three, but never two. So how many values have to repeat?",
		},
		Idea: "If fewer than two values repeat, print -1. Otherwise label everything 1, then change one copy of a " +
			"repeated value to 2 and one copy of another to 3.",
		Proof: "The first value now carries 1 and 2, and the second 1 and 3. The only 2 and the only 3 sit on different " +
			"values, so {2,3} fails. A lone repeated value meets 0, 1 or 3 conditions, so it can never do.",
		Cost: "O(n) a case, by counting the copies of each value.",
		Mistakes: []problem.Mistake{
			{Name: atLeastTwo, Input: "1\n5\n4 4 4 7 7\n", Output: "1 2 3 1 3\n",
				Why: "All three labels on one value make all three conditions hold."},
			{Name: thriceIsEnough, Input: "1\n3\n5 5 5\n", Output: "1 2 1\n",
				Why: "More copies of one value do not replace a second value."},
			{Name: sameCondition, Input: "1\n4\n4 4 7 7\n", Output: "1 2 1 2\n",
				Why: "Two pairs labelled 1 and 2 still meet only one condition."},
			{Name: staleCounters, Input: "2\n2\n4 7\n2\n4 7\n", Output: "-1\n2 3\n",
				Why: "Unless the counts are reset, values seem to repeat across cases."},
		},
	}
}
