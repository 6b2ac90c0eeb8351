package problem_test

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
)

func TestScore(t *testing.T) {
	for _, test := range []struct {
		scaled   int32
		decimals int
		want     string
	}{
		{0, 0, "0"}, {0, 2, "0"}, {100, 0, "100"}, {8750, 2, "87.5"}, {9000, 2, "90"}, {5, 3, "0.005"}, {-25, 2, "-0.25"},
	} {
		if got := (problem.Labels{Decimals: test.decimals}).Score(test.scaled); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestName(t *testing.T) {
	for name, want := range map[string]string{
		"":                  "#1",
		"北京 👩\u200d💻":       "北京 👩\u200d💻",
		"a\r\nb\u2028c":     "a  b c",
		"\x1b[2J\u009b\xff": "\ufffd[2J\ufffd\ufffd",
		"a\u202eb\u2069":    "ab",
		"\u2069النجم":       "\u2068النجم\u2069",
	} {
		if got := (problem.Labels{Names: []string{name}}).Name(0); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestLabelledVerdicts(t *testing.T) {
	names := []string{"Owls", "Foxes", "Bees", "Crabs"}
	scoreboard, league := awards.Spec().Problem(), soccer.Spec().Problem()
	for _, test := range []struct {
		problem             problem.Problem
		input, output, want string
	}{
		{scoreboard, "4 9950 8725 7000 100", "2 1 3 3", "“Owls” (score 99.5) gets a worse result than “Foxes” (score 87.25)"},
		{scoreboard, "4 9950 8725 7000 100", "1 2 3 -1", "your gaps are 12.25, 17.25, 69 and the best are 17.25, 69, 1"},
		{scoreboard, "4 9950 8725 7000 100", "1 2 7 3", "“Bees” gets 7"},
		{league, "2 47 45 50 600000 0 2 3 1", "2 1 2 1", "“Foxes” cannot finish"},
	} {
		solution, err := test.problem.SolveLabelled(test.input, problem.Labels{Names: names, Decimals: 2})
		if err != nil {
			t.Fatal(err)
		}
		if notes := solution.Remarks().Notes; notes != nil {
			t.Errorf("%s: notes %q", test.input, notes)
		}
		if got := solution.Check(test.output, problem.Strict).Message; !strings.Contains(got, test.want) {
			t.Errorf("%s: got %q, want %q in it", test.input, got, test.want)
		}
	}
}
