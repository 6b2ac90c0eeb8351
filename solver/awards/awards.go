// Package awards solves Awards For Contestants, Codeforces 873E.
package awards

import (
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
		ID:         "awards",
		Title:      "Awards For Contestants",
		ShortTitle: "Awards",
		Source:     "Codeforces 873E",
		SourceURL:  "https://codeforces.com/problemset/problem/873/E",
		Statement: "Hand out diplomas of degree 1, 2 and 3 so that nobody is placed below a lower score. " +
			"Each degree needs a winner, and none may have over twice the winners of another. " +
			"The drop in score after a degree is its gap: make gap 1 as large as you can, then gap 2, then gap 3.",
		InputFormat: "The number of students n, then their n scores.",
		OutputFormat: "One result a student, in input order: 1, 2, 3, or -1 for no diploma. Equal scores may be treated " +
			"differently. If all get a diploma, gap 3 goes down to 0. Any output with the best gaps is right.",
		Limits:      "3 ≤ n ≤ 3,000 and 1 ≤ score ≤ 5,000; 1 second, 256 MB.",
		TimeLimit:   time.Second,
		MemoryLimit: 256 << 20,
		Subtasks:    []problem.Subtask{{Points: 100, MaxSize: maxStudents}},
		Guide:       guide(),
		Samples: []problem.Sample{
			{Name: "Sample 1", Input: "4\n1 2 3 4\n", Output: "3 3 2 1\n"},
			{Name: "Sample 2", Input: "6\n1 4 3 1 1 2\n", Output: "-1 1 2 -1 -1 3\n"},
			{Name: "A class", Input: "12\n71 94 38 66 90 52 25 74 49 33 55 68\n", Output: "2 1 -1 2 1 3 -1 2 3 -1 3 2\n"},
		},
	}
}
