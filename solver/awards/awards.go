// Package awards solves Awards For Contestants, Codeforces 873E.
//
// [Parse], [Solve] and [Check] are all that most callers need. A [Ranking] and its
// [Split] describe an answer as three cuts in the sorted scores.
//
// [Ranking.Steps], with [Step], [Stage] and [Span], and [Sizes.Broken] are exported
// only to serve the page.
package awards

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
		ID:         "awards",
		Title:      "Awards For Contestants",
		ShortTitle: "Awards",
		Source:     "Codeforces 873E",
		SourceURL:  "https://codeforces.com/problemset/problem/873/E",
		Statement: "Give diplomas of degree 1, 2 and 3. A higher score may never get a worse result. " +
			"Each degree needs a student, and none may have more than twice as many students as another. " +
			"The drop in score after a degree is its gap: make gap 1 as large as you can, then gap 2, then gap 3.",
		Precise: []string{
			"Each of n students gets a diploma of degree 1, 2 or 3, or no diploma. Let cnt₁, cnt₂ and cnt₃ be the numbers of students " +
				"with each degree. Each of them must be at least 1, and none may be more than twice another.",
			"If one student has a higher score than another, their result may not be worse. Degree 1 is the best result and " +
				"no diploma is the worst. Students with equal scores may get different results.",
			"Let d₁, d₂ and d₃ be the lowest score in each degree, and c₂ and c₃ the highest score in degrees 2 and 3. " +
				"Let c₋₁ be the highest score without a diploma, or 0 if everyone has a diploma.",
			"Gap 1 is d₁ − c₂, gap 2 is d₂ − c₃, and gap 3 is d₃ − c₋₁. So if everyone has a diploma, gap 3 is d₃, the lowest score.",
			"Make gap 1 as large as possible. Among those answers, make gap 2 as large as possible. Among those, do the same for gap 3.",
		},
		InputFormat: "The number of students n, then their n scores.",
		OutputFormat: "One number for each student, in input order: the degree 1, 2 or 3, or -1 for no diploma. Equal scores may get " +
			"different results. If everyone gets a diploma, gap 3 is the lowest score. Any output with the best gaps is right.",
		Limits:      "3 ≤ n ≤ 3,000 and 1 ≤ score ≤ 5,000; 1 second, 256 MB.",
		TimeLimit:   time.Second,
		MemoryLimit: 256 << 20,
		Subtasks:    []problem.Subtask{{Points: 100, MaxSize: maxStudents}},
		Guide:       guide(),
		Samples:     slices.Clone(samples),
	}
}

// samples holds the contest's samples, and then any of our own.
var samples = []problem.Sample{
	{Name: "Sample 1", Input: "4\n1 2 3 4\n", Output: "3 3 2 1\n"},
	{Name: "Sample 2", Input: "6\n1 4 3 1 1 2\n", Output: "-1 1 2 -1 -1 3\n"},
	{Name: "A class", Input: "12\n71 94 38 66 90 52 25 74 49 33 55 68\n", Output: "2 1 -1 2 1 3 -1 2 3 -1 3 2\n"},
}
