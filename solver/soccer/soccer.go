// Package soccer solves Soccer, Codeforces Gym 105187B.
//
// [Parse], [Solve] and [Check] are all that most callers need. [Worst] and
// [OutlookOf] say more about a team than the contest asks.
//
// These are exported only to serve the page: [Steps], with [Step], [StepGame] and
// [Stage]; and, for trying other results, [BestRound], [Stakes], [Input.Play],
// [Standings] and [Table].
package soccer

import (
	"slices"
	"time"

	"github.com/podium/podium/solver/problem"
)

// Spec describes the problem.
func Spec() problem.Spec[Input, Answer] {
	return problem.Spec[Input, Answer]{
		Info:          info(),
		Parse:         Parse,
		Solve:         Solve,
		Validate:      format().Validate,
		ParseAnswer:   ParseAnswer,
		Check:         Check,
		CheckLabelled: check,
		Explains:      explains,
		Generators:    generators(),
	}
}

func info() problem.Info {
	return problem.Info{
		ID:         "soccer",
		Title:      "Soccer",
		ShortTitle: "Soccer",
		Source:     "Codeforces Gym 105187B",
		SourceURL:  "https://codeforces.com/gym/105187/problem/B",
		Statement: "One round of the season is left, and every team has one game in it. A win gives 3 points, and a " +
			"draw gives each team 1. Teams with the same points share the higher place. How high can each team still finish, " +
			"if every result is the best one for it?",
		Precise: []string{
			"A league has 2n teams, with the numbers 0 to 2n − 1. Before the last round, team i has pᵢ points. The round " +
				"has n games, each between two teams a and b, and every team plays in exactly one of them.",
			"The winner of a game gets 3 points and the loser gets 0. In a draw, both teams get 1 point. After the round, " +
				"the place of a team is 1 plus the number of teams that have more points than it has.",
			"For each team, print the smallest place that it can have after the round. Each team is a separate question: " +
				"you may choose different results for different teams.",
		},
		InputFormat: "The number of games n, then the points of the 2n teams, then n lines with the two teams of a game. " +
			"Teams are numbered from 0.",
		OutputFormat: "One line with the best place of each team, starting with team 0. Only one output is right.",
		Limits: "1 ≤ n ≤ 100,000 and 0 ≤ points ≤ 500,000; 1 second, 512 MB. " +
			"The subtasks stop at n = 2, 12, 200, 2,000 and 100,000.",
		TimeLimit:   time.Second,
		MemoryLimit: 512 << 20,
		Subtasks: []problem.Subtask{
			{Points: 6, MaxSize: 2},
			{Points: 11, MaxSize: 12},
			{Points: 17, MaxSize: 200},
			{Points: 20, MaxSize: 2000},
			{Points: 46, MaxSize: maxGames},
		},
		Guide:   guide(),
		Samples: slices.Clone(samples),
	}
}

// samples holds the contest's samples, and then any of our own.
var samples = []problem.Sample{
	{Name: "Sample", Input: "2\n47 45 50 48\n0 2\n3 1\n", Output: "1 2 1 1\n"},
	{Name: "A league", Input: "5\n31 24 33 19 27 30 25 14 28 21\n2 5\n0 7\n4 8\n1 6\n9 3\n", Output: "1 5 1 8 3 1 5 10 2 7\n"},
	{Name: "At the limit", Input: "2\n499999 499997 500000 499997\n3 1\n2 0\n", Output: "1 2 1 2\n"},
}
