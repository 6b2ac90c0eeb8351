// Package twoofthree solves Two Out of Three, Codeforces 1894B.
package twoofthree

import (
	"time"

	"github.com/podium/podium/solver/problem"
)

// Spec describes the problem.
func Spec() problem.Spec[Input, Answer] {
	return problem.Spec[Input, Answer]{
		Info:        info(),
		Parse:       Parse,
		Solve:       Solve,
		Validate:    format().Validate,
		ParseAnswer: ParseAnswer,
		Check:       Check,
		Isolate:     isolate,
		Explains:    explains,
		Generators:  generators(),
	}
}

func info() problem.Info {
	return problem.Info{
		ID:         "two-of-three",
		Title:      "Two Out of Three",
		ShortTitle: "Two Out of Three",
		Source:     "Codeforces 1894B",
		SourceURL:  "https://codeforces.com/problemset/problem/1894/B",
		Statement: "Write a 1, a 2 or a 3 on each element of an array. Two labels are linked when they sit on a pair of " +
			"equal elements. Of the three possible links, the conditions {1,2}, {1,3} and {2,3}, make exactly two hold, " +
			"or say that it cannot be done.",
		InputFormat:  "The number of cases t. Then for each case its length n and its n elements.",
		OutputFormat: "One line a case: its n labels, or -1 if no labelling works. Any labelling that works is right.",
		Limits:       "1 ≤ t ≤ 500, 1 ≤ n ≤ 100 and 1 ≤ element ≤ 100; 3 seconds, 512 MB.",
		TimeLimit:    3 * time.Second,
		MemoryLimit:  512 << 20,
		Subtasks:     []problem.Subtask{{Points: 100, MaxSize: maxLength}},
		Guide:        guide(),
		Samples: []problem.Sample{
			{Name: "Sample", Input: sampleInput, Output: sampleOutput},
			{Name: "One case", Input: "1\n8\n4 9 7 4 2 9 4 5\n", Output: "1 1 1 2 1 3 1 1\n"},
		},
	}
}

// The official sample, with the jury's output.
const (
	sampleInput = `9
6
1 2 3 2 2 3
7
7 7 7 7 7 7 7
4
1 1 2 2
7
1 2 3 4 5 6 7
5
2 3 3 3 2
3
1 2 1
9
1 1 1 7 7 7 9 9 9
1
1
18
93 84 50 21 88 52 16 50 63 1 30 85 29 67 63 58 37 69
`
	sampleOutput = `1 2 3 1 1 1
-1
3 2 2 1
-1
2 1 2 1 3
-1
1 1 2 2 1 2 2 3 3
-1
3 2 1 3 3 3 3 2 2 1 1 2 3 1 3 1 1 2
`
)
