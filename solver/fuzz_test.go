package solver_test

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/twoofthree"
)

func FuzzAwards(f *testing.F)     { fuzzParser(f, awards.Spec(), followsTheRules) }
func FuzzTwoOfThree(f *testing.F) { fuzzParser(f, twoofthree.Spec(), labelsWhatItCan) }
func FuzzSoccer(f *testing.F)     { fuzzParser(f, soccer.Spec(), agreesWithPlayedRounds) }

// followsTheRules relies on the checker, which tests the rules of the diplomas
// without looking at our answer.
func followsTheRules(in awards.Input, answer awards.Answer) bool {
	return awards.Check(in, answer, answer).Status == problem.Accepted
}

// labelsWhatItCan counts for itself, because the checker takes our word for a -1.
func labelsWhatItCan(in twoofthree.Input, answer twoofthree.Answer) bool {
	for i, values := range in.Cases {
		counts, repeated := map[int32]int{}, 0
		for _, value := range values {
			counts[value]++
			if counts[value] == 2 {
				repeated++
			}
		}
		if (answer[i] != nil) != (repeated >= 2) {
			return false
		}
	}
	return twoofthree.Check(in, answer, answer).Status == problem.Accepted
}

// agreesWithPlayedRounds finds each place game by game, because the checker takes
// our word for it. That is linear for each team, so it stops at a hundred.
func agreesWithPlayedRounds(in soccer.Input, answer soccer.Answer) bool {
	for team := range min(len(in.Points), 100) {
		if _, place := soccer.BestRound(in, team); place != answer[team] {
			return false
		}
	}
	return len(answer) == len(in.Points)
}

// fuzzParser takes any text through the reader, one problem's grammar and its solver.
func fuzzParser[Input problem.Instance, Answer problem.Text](f *testing.F, spec problem.Spec[Input, Answer], holds func(Input, Answer) bool) {
	for _, sample := range spec.Samples {
		f.Add(sample.Input)
		f.Add("Input\n```\n" + sample.Input + "```\nOutput\n" + sample.Output)
	}
	for _, c := range pastes {
		f.Add(c.text)
	}
	for _, c := range refusals {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, _, err := spec.Parse(text)
		if valid := spec.Validate(text) == nil; valid && (err != nil || in.String() != text) {
			t.Fatalf("a valid text is read as %q, error %v", in, err)
		}
		if err != nil {
			checkPlace(t, text, problem.AsError(err))
			return
		}
		if again, _, err := spec.Parse(in.String()); err != nil || again.String() != in.String() {
			t.Fatalf("%q prints back as %q, error %v", in, again, err)
		}
		if !within(numbersOf(in.String()), numbersOf(solver.Decode(text))) {
			t.Fatalf("%q holds numbers that the text does not", in)
		}
		if answer := spec.Solve(in); !holds(in, answer) {
			t.Fatalf("the answer %q to %q is refused", answer, in)
		}
	})
}

// checkPlace requires a place that the page can select.
func checkPlace(t *testing.T, text string, e *problem.Error) {
	if e == nil || e.Line < 1 || e.Column < 1 || e.Start < 0 || e.Start > e.End || e.End > len(solver.Decode(text)) || len(e.Message) > 1000 {
		t.Fatalf("the refusal is %#v", e)
	}
}

// numbersOf lists the runs of digits in text, without leading zeros.
func numbersOf(text string) []string {
	text = strings.Map(func(c rune) rune {
		if '０' <= c && c <= '９' {
			return c - '０' + '0'
		}
		return c
	}, text)
	runs := strings.FieldsFunc(text, func(c rune) bool { return c < '0' || c > '9' })
	for i, run := range runs {
		runs[i] = strings.TrimLeft(run, "0")
	}
	return runs
}

// within reports whether part is whole with some items left out. A number that
// was joined, split or made up would not be.
func within(part, whole []string) bool {
	for _, item := range whole {
		if len(part) > 0 && part[0] == item {
			part = part[1:]
		}
	}
	return len(part) == 0
}

func FuzzCheckers(f *testing.F) {
	problems := solver.Problems()
	for i, p := range problems {
		for _, m := range p.Guide.Mistakes {
			f.Add(uint8(i), m.Input, m.Output)
		}
		for _, sample := range p.Samples {
			f.Add(uint8(i), sample.Input, "Output:\r\n["+sample.Output+"]")
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, input, output string) {
		solution, err := problems[int(which)%len(problems)].Solve(input)
		if err != nil {
			return
		}
		strict, forgiving := solution.Check(output, problem.Strict), solution.Check(output, problem.Forgiving)
		if forgiving.Status == problem.OurFailure || strict.Status != problem.Malformed && strict.String() != forgiving.String() {
			t.Fatalf("strictly %v, forgivingly %v", strict, forgiving)
		}
		for _, v := range []problem.Verdict{strict, forgiving} {
			if v.Status == problem.Malformed {
				checkPlace(t, output, v.Place)
			}
		}
	})
}
