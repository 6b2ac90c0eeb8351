package awards

import (
	"iter"
	"testing"

	"github.com/podium/podium/solver/internal/suite"
	"github.com/podium/podium/solver/problem"
)

func TestSuite(t *testing.T) {
	suite.Kit[Input, Answer]{
		Spec:    Spec(),
		Oracle:  oracle,
		Small:   inputsUpTo(6, 10),
		Random:  tiedGaps,
		Largest: largest,
		Tiny:    inputsUpTo(4, 5),
		Outputs: func(in Input) iter.Seq[Answer] { return suite.Answers[Answer](len(in.Scores), 1, 2, 3, -1) },
		Rulings: rulings,
		Beaten:  problem.Sample{Input: "6 2 1 1 1 1 1", Output: "1 1 2 2 3 3"},
		Pinned: map[string]string{
			"random":    "2b64fd54544b5a62",
			"ties":      "15813de0138c957e",
			"equal":     "edde8ef3e3c6f294",
			"extremes":  "40ba826bed176ffc",
			"tied-gaps": "9ac2613a30166802",
			"cliffs":    "b7ae52cd0a770623",
			"largest":   "ac5dbdc60260c73b",
		},
		Wrong:     wrong,
		Unrelated: unrelated,
		Handful:   func(in Input) bool { return len(in.Scores) <= 12 },
	}.Run(t)
}

var rulings = []suite.Ruling{
	{Input: "3 5 5 5", Output: "3 2 1",
		Verdict: "ok: your output follows the rules and has the best gaps: 0, 0, 5; it differs from Podium's answer, and both are right"},
	{Input: "3 5 5 5", Output: "1 2 0", Culprits: []int{2},
		Verdict: "wrong answer: student 3 gets 0, but a result must be 1, 2, 3, or -1 for no diploma"},
	{Input: "4 1 2 3 4", Output: "3 -1 2 1", Culprits: []int{1, 0},
		Verdict: "wrong answer: student 2 (score 2) gets a worse result than student 1 (score 1), but a higher score may not get a worse result"},
	{Input: "3 5 5 5", Output: "1 1 3",
		Verdict: "wrong answer: nobody has degree 2, but every degree must be given"},
	{Input: "6 2 1 1 1 1 1", Output: "1 2 2 3 3 3",
		Verdict: "wrong answer: degree 3 has 3 students and degree 1 has only 1, but no degree may have more than twice as many as another"},
	{Input: "5 9 8 7 3 2", Output: "1 2 3 -1 -1", Culprits: []int{1, 2},
		Verdict: "wrong answer: your output follows the rules, but gap 2 can be larger: your gaps are 1, 1, 4 and the best are 1, 4, 2"},
	{Input: "3 5 5 5", Output: "1 2",
		Verdict: "wrong output format: line 1, column 4: expected 3 results, but the text ends after 2: 1 result is missing"},
}
