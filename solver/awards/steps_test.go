package awards

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
	"github.com/podium/podium/solver/problem"
)

func TestStepsEndInAnAcceptedAnswer(t *testing.T) {
	for _, g := range generators() {
		for _, size := range []int{g.Min, g.Default, 100, g.Contest} {
			in := g.Make(size, 1)
			r := Rank(in)
			steps := r.Steps(problem.Labels{})
			verdict := Check(in, Solve(in), r.Answer(in, steps[len(steps)-1].Split))
			if verdict.Status != problem.Accepted || len(steps) > 30 {
				t.Errorf("%s of size %d: %d steps end in %v", g.Name, size, len(steps), verdict)
			}
			for _, step := range steps {
				if strings.Count(pythonReference, step.Code) != 1 || strings.Contains(step.Said.String(), "%!") {
					t.Errorf("%s of size %d: %q has the code %q", g.Name, size, step.Said, step.Code)
				}
			}
		}
	}
}

// legalCuts tries every split whose earlier cuts are among those kept.
func legalCuts(n, cut int, kept [3][]int32) (cuts []int) {
	for s := range suite.Tuples(3, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14) {
		split := Split{int(s[0]), int(s[1]), int(s[2])}
		follows := (cut < 1 || slices.Contains(kept[0], s[0])) && (cut < 2 || slices.Contains(kept[1], s[1]))
		if follows && slices.IsSorted(s) && split[2] <= n && split.Sizes().Broken().Empty() {
			cuts = append(cuts, split[cut])
		}
	}
	slices.Sort(cuts)
	return slices.Compact(cuts)
}

func TestAStepShowsExactlyTheLegalCuts(t *testing.T) {
	suite.Property(t, func(t *rapid.T) {
		in := Input{rapid.SliceOfN(rapid.Int32Range(1, 6), 3, 14).Draw(t, "scores")}
		for _, step := range Rank(in).Steps(problem.Labels{}) {
			cut := slices.Index([]string{"legal1 = ", "legal2 = ", "legal3 = "}, step.Code)
			if cut < 0 {
				continue
			}
			var shown []int
			for _, span := range step.Legal[cut] {
				for at := span.From; at <= span.To; at++ {
					shown = append(shown, at)
				}
			}
			if want := legalCuts(len(in.Scores), cut, step.Kept); !slices.Equal(shown, want) {
				t.Fatalf("%q shows %v, want %v in\n%v", step.Said, shown, want, in)
			}
		}
	})
}

func TestAHintDoesNotDependOnTheBestAnswer(t *testing.T) {
	in := Input{[]int32{900, 800, 700, 263, 200}}
	verdict := Check(in, Solve(in), Answer{1, 2, 3, None, None})
	const want = "your output follows the rules, but its gaps 100, 100, 437 are not the best"
	if verdict.Hint.String() != want || !strings.Contains(verdict.Message, "100, 437, 200") {
		t.Errorf("the verdict %q has the hint %q", verdict.Message, verdict.Hint)
	}
}
