package soccer

import (
	"iter"
	"testing"

	"github.com/podium/podium/solver/internal/suite"
	"github.com/podium/podium/solver/problem"
)

const sample = "2 47 45 50 48 0 2 3 1"

func TestSuite(t *testing.T) {
	suite.Kit[Input, Answer]{
		Spec:    Spec(),
		Oracle:  oracle,
		Small:   inputsUpTo(3, 0, 1, 2, 4, 5),
		Random:  closeScores(12),
		Largest: largest,
		Tiny:    inputsUpTo(2, 0, 2, 3, 6),
		Outputs: func(in Input) iter.Seq[Answer] { return suite.Answers[Answer](len(in.Points), 0, 1, 2, 3, 4) },
		Rulings: rulings,
		Beaten:  problem.Sample{Input: sample, Output: "1 3 1 1"},
		Pinned: map[string]string{
			"random":      "006ff01653969fc8",
			"ties":        "d2b82bfab447ae20",
			"equal":       "b92411681e33b144",
			"extremes":    "1ebbd779d767479d",
			"close-games": "3f04999fa147b1eb",
			"subtask-1":   "2f8da40e5122243e",
			"subtask-2":   "3886ae54fb6cd988",
			"subtask-3":   "1fdba6077bcdefa2",
			"subtask-4":   "b312f7ac505ff74b",
			"subtask-5":   "a6f750310036f990",
			"largest":     "ead50694dc5a7b92",
		},
		Wrong:     wrong,
		Unrelated: unrelated,
		Handful:   func(in Input) bool { return in.Games() <= 2 },
	}.Run(t)
}

var rulings = []suite.Ruling{
	{Input: sample, Output: "\ufeff1\r\n2\r\n1\t1", Verdict: "ok: all 4 places are right"},
	{Input: sample, Output: "1 1 1 2", Culprits: []int{1, 3},
		Verdict: "wrong answer: team 1 cannot finish higher than 2nd, even with a win and 48 points, but your output says 1st (wrong: 2 of 4 places)"},
	{Input: sample, Output: "2 2 1 1", Culprits: []int{0},
		Verdict: "wrong answer: team 0 can finish 1st, but your output says 2nd (wrong: 1 of 4 places)"},
	{Input: sample, Output: "0 2 1 1", Culprits: []int{0},
		Verdict: "wrong answer: places start at 1, but your output says 0 for team 0 (wrong: 1 of 4 places)"},
	{Input: sample, Output: "1 2 1 1 1", Verdict: "wrong output format: line 1, column 9: 1 number is left over from line 1"},
	{Input: sample, Output: "1 02 1 1",
		Verdict: `wrong output format: line 1, column 3: expected place 2 of 4, found "02"; a judge takes no plus sign, leading zero or -0`},
	{Input: sample, Output: "1,2,1,1",
		Verdict: `wrong output format: line 1, column 1: expected place 1 of 4, found "1,2,1,1"; a judge takes only white space between numbers`},
	{Input: sample, Output: "1 2 1 4294967297",
		Verdict: "wrong output format: line 1, column 7: place 4 of 4 is 4294967297, past the limit of 2,147,483,647"},
}
