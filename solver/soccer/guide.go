package soccer

import (
	"slices"

	"github.com/podium/podium/solver/problem"
)

// The names of the usual mistakes.
const (
	noDraws      = "Forgetting draws"
	bothLose     = "Letting both teams lose"
	levelIsAhead = "Counting level teams as ahead"
	shortTable   = "A table that ends at 500,000"
)

func guide() problem.Guide {
	return problem.Guide{
		Hints: []string{
			"Look at one team. What is the best result of its own game, and how many points does it have then?",
			"Each other game puts 0, 1 or 2 teams above that total. The games do not affect each other, so choose each result alone.",
			"Turn each game into two numbers. Can you choose them so that counting those above the total is enough?",
		},
		Idea: "Let the team win: its total is its points plus 3. Turn each game into two numbers, the points of its two " +
			"teams. If they are less than 3 apart, add 1 to the higher number. Count the numbers above the total, and " +
			"add 1. That is the best place.",
		Proof: "The weaker team of a game can lose and keep its points. The stronger team can lose too, but if the two are " +
			"less than 3 apart, the winner passes it. Then a draw is best, and it adds 1. The team's own game needs no " +
			"special rule: it counts only if the other team already has more than the total.",
		Cost: "Trying every outcome takes 3ⁿ rounds. Checking every game for every team takes O(n²). Sorting the numbers " +
			"once and using binary search takes O(n log n), which is fast enough. Podium counts them in O(n).",
		References: references(),
		Mistakes:   slices.Clone(usualMistakes),
	}
}

// usualMistakes holds, for each usual mistake, an input that shows it.
var usualMistakes = []problem.Mistake{
	{Name: noDraws, Input: "2\n31 31 30 30\n0 1\n2 3\n", Output: "1 1 2 2\n",
		Why: "Sometimes only a draw keeps both teams of a game from passing you."},
	{Name: bothLose, Input: "2\n33 33 30 20\n0 1\n2 3\n", Output: "1 1 1 4\n",
		Why: "If two teams with the same points as your total play each other, one of them must pass you."},
	{Name: levelIsAhead, Input: "1\n33 30\n0 1\n", Output: "1 2\n",
		Why: "Only teams with more points are ahead. Teams with the same points share the higher place."},
	{Name: shortTable, Input: "2\n499999 499997 500000 499997\n3 1\n2 0\n", Output: "1 1 1 1\n",
		Why: "After the round a team can have 500,003 points."},
}
