package soccer

import "github.com/podium/podium/solver/problem"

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
			"Fix one team. What should happen in its own game, and on how many points does it end?",
			"Every other game puts 0, 1 or 2 teams above that total, whatever the rest do. Which result puts the fewest?",
			"Describe each game by two numbers, so that the fewest is how many of the two exceed the total.",
		},
		Idea: "A team wins and ends on its points plus 3. Give each game two numbers: the points of its weaker team, and " +
			"those of its stronger team, plus 1 if the two are less than 3 apart. The best place is 1 plus the count of " +
			"all such numbers above the team's total.",
		Proof: "The weaker team stays put by losing. The stronger one can stay put too, unless the weaker would pass it by " +
			"winning; then a draw is the least harm. The team's own game counts only if its opponent is out of reach " +
			"anyway, so it needs no special care.",
		Cost: "O(n) with a table of counts or a radix sort; O(n log n) with sorting and binary search also passes.",
		Mistakes: []problem.Mistake{
			{Name: noDraws, Input: "2\n31 31 30 30\n0 1\n2 3\n", Output: "1 1 2 2\n",
				Why: "A draw can hold down two teams when either would get away with a win."},
			{Name: bothLose, Input: "2\n33 33 30 20\n0 1\n2 3\n", Output: "1 1 1 4\n",
				Why: "When two teams at your total meet, one of them has to pass you."},
			{Name: levelIsAhead, Input: "1\n33 30\n0 1\n", Output: "1 2\n",
				Why: "Only strictly more points count, so level teams share the higher place."},
			{Name: shortTable, Input: "2\n499999 499997 500000 499997\n3 1\n2 0\n", Output: "1 1 1 1\n",
				Why: "After the round a team can have 500,003 points."},
		},
	}
}
