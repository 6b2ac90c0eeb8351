// Package twoofthree solves Two Out of Three, Codeforces 1894B.
//
// [Parse], [Solve] and [Check] are all that most callers need. [SolveText] is a
// faster way to the output alone.
//
// These are exported only to serve the page: [Steps] and [Step], [Groups],
// [Conditions], [CheckCase] and [JuryOutput].
package twoofthree

import (
	"slices"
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
		Statement: "Give each element of an array a label: 1, 2 or 3. The condition {1,2} holds if two equal elements have " +
			"the labels 1 and 2. The conditions {1,3} and {2,3} work the same way. Make exactly two of the three hold, " +
			"or say that it cannot be done.",
		Precise: []string{
			"The input is an array a₁, …, aₙ. Choose labels b₁, …, bₙ, where each bᵢ is 1, 2 or 3.",
			"Condition 1, written {1,2} here: aᵢ = aⱼ, bᵢ = 1 and bⱼ = 2 for some positions i and j.",
			"Condition 2, written {1,3} here: aᵢ = aⱼ, bᵢ = 1 and bⱼ = 3 for some positions i and j.",
			"Condition 3, written {2,3} here: aᵢ = aⱼ, bᵢ = 2 and bⱼ = 3 for some positions i and j.",
			"Two conditions must hold, and the other one must not. Each may use its own i and j. " +
				"Print any such b, or -1 if there is none.",
		},
		InputFormat:  "The number of cases t. Then for each case its length n and its n elements.",
		OutputFormat: "One line for each case: its n labels, or -1 if no labels work. Any labels that work are right.",
		Limits:       "1 ≤ t ≤ 500, 1 ≤ n ≤ 100 and 1 ≤ element ≤ 100; 3 seconds, 512 MB.",
		TimeLimit:    3 * time.Second,
		MemoryLimit:  512 << 20,
		Subtasks:     []problem.Subtask{{Points: 100, MaxSize: maxLength}},
		Guide:        guide(),
		Samples:      slices.Clone(samples),
	}
}

// JuryOutput returns the output that the contest gives for in, which is right but
// is not that of [Solve]. It is empty unless in is the official sample.
func JuryOutput(in Input) string {
	sample, _, _ := Parse(sampleInput) // the tests show that it can be read
	if slices.EqualFunc(in.Cases, sample.Cases, slices.Equal) {
		return sampleOutput
	}
	return ""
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

// samples holds the contest's samples, and then any of our own.
var samples = []problem.Sample{
	{Name: "Sample", Input: sampleInput, Output: sampleOutput},
	{Name: "One case", Input: "1\n8\n4 9 7 4 2 9 4 5\n", Output: "1 1 1 2 1 3 1 1\n"},
}
