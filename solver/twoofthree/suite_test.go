package twoofthree

import (
	"iter"
	"slices"
	"testing"

	"github.com/podium/podium/solver/internal/suite"
	"github.com/podium/podium/solver/problem"
)

func TestSuite(t *testing.T) {
	suite.Kit[Input, Answer]{
		Spec:    Spec(),
		Oracle:  oracle,
		Small:   inputsUpTo(7, 1, 2, 3, 4),
		Random:  fewRepeats,
		Largest: largest,
		Tiny:    inputsUpTo(5, 1, 2, 3),
		Outputs: outputs,
		Rulings: rulings,
		Beaten:  problem.Sample{Input: "1 4 1 1 2 2", Output: "-1"},
		Pinned: map[string]string{
			"random":          "1081a952b54bc77b",
			"ties":            "c949fd9f4d20ba47",
			"equal":           "cbf2038528d515ad",
			"extremes":        "3091f6d5953a0c80",
			"just-solvable":   "4a380a648a1f568d",
			"just-unsolvable": "a8948c683cf8d1e1",
			"many-cases":      "206d0be49bc24ca8",
			"largest":         "1d0acb7c0b5420b4",
		},
		Wrong:     wrong,
		Unrelated: unrelated,
		Handful: func(in Input) bool {
			return len(in.Cases) <= 2 && !slices.ContainsFunc(in.Cases, func(values []int32) bool { return len(values) > 6 })
		},
	}.Run(t)
}

func outputs(in Input) iter.Seq[Answer] {
	all := []Answer{{nil}}
	for labels := range suite.Tuples(len(in.Cases[0]), 1, 2, 3) {
		all = append(all, Answer{labels})
	}
	return slices.Values(all)
}

var rulings = []suite.Ruling{
	{Input: "1 4 7 7 9 9", Output: "1 2 1 3",
		Verdict: "ok: exactly two conditions hold: {1,2} by elements 1 and 2 (value 7), {1,3} by elements 3 and 4 (value 9)"},
	{Input: "1 2 7 9", Output: "-1", Verdict: "ok: -1 is right, because no value repeats, so no condition can hold"},
	{Input: "1 4 7 9 7 9", Output: "-1", Culprits: []int{0, 2, 1, 3},
		Verdict: "wrong answer: the output is -1, but there are labels that work, because the values 7 and 9 both repeat"},
	{Input: "1 4 7 7 9 9", Output: "1 2 4 1", Culprits: []int{2},
		Verdict: "wrong answer: element 3 has label 4, but a label must be 1, 2 or 3"},
	{Input: "3 1 5 2 7 7 1 5", Output: "-1\n2 1\n1", Culprits: []int{1, 0},
		Verdict: "wrong answer: case 2 is the first of 2 wrong cases: only one condition holds, but exactly two must: {1,2} by elements 2 and 1 (value 7); " +
			"the answer is -1, because only the value 7 repeats, and one value meets 0, 1 or 3 conditions, never 2"},
	{Input: "2 4 7 7 9 9 4 7 7 9 9", Output: "1 2 1\n1 2 1 3\n",
		Verdict: "wrong output format: line 1, column 6: case 1 needs 4 labels, but line 1 has 3"},
}

func TestIsolate(t *testing.T) {
	solution, err := Spec().Problem().Solve("2 1 5 2 7 7")
	if err != nil {
		t.Fatal(err)
	}
	for output, want := range map[string]string{"-1\n[2, 1]": "2 1\n", "unreadable": ""} {
		if input, got := solution.Isolate(1, output); input != "1\n2\n7 7\n" || got != want {
			t.Errorf("%q: got %q and %q", output, input, got)
		}
	}
}
