package picture

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
)

// A caseDesk stands for the page around a picture of Two Out of Three.
type caseDesk struct {
	Controls
	solution problem.Solution
	picture  *twoOfThreePicture
	pick     int
	output   string
}

func newCaseDesk(t *testing.T, input string) *caseDesk {
	t.Helper()
	solution, err := twoofthree.Spec().Problem().Solve(input)
	if err != nil {
		t.Fatal(err)
	}
	d := &caseDesk{solution: solution}
	d.picture = newDrawing(Scene{Solution: solution}, d).(*twoOfThreePicture)
	return d
}

func (d *caseDesk) Pick() int        { return d.pick }
func (d *caseDesk) Choose(index int) { d.pick = index }
func (d *caseDesk) html() string     { return app.HTMLString(d.picture.Draw().UI()) }

func (d *caseDesk) Send(output string) {
	verdict := d.solution.Check(output, problem.Forgiving)
	d.output = output
	d.picture.Compare(output, &verdict)
}

func TestOnlyBuiltCasesAreSent(t *testing.T) {
	for before, want := range map[string]string{
		"":                      "0\n1 2 1 1\n",
		"3\n\n":                 "3\n1 2 1 1\n",
		"what\n-1\n1 1 1 1 1\n": "what\n1 2 1 1\n1 1 1 1 1\n",
		"2 -1 3 3":              "2\n1 2 1 1\n3 3\n",
	} {
		d := newCaseDesk(t, "3  1 5  4 7 7 9 9  2 4 4")
		d.Send(before)
		d.Choose(1)
		d.html()
		d.picture.cycle(3)
		d.picture.send()
		if d.output != want || !strings.Contains(d.html(), "Only one condition holds") {
			t.Errorf("%q became %q, want %q and its fault in the picture", before, d.output, want)
		}
	}
}

func TestAHiddenCaseCanBeAnsweredButShowsNoAnswer(t *testing.T) {
	d := newCaseDesk(t, "2  2 4 4  4 7 7 9 9")
	d.picture.Hide()
	for _, output := range []string{"", "1 1\n-1\n", "-1\n1 1 1 1\n", "1 1\n"} {
		d.Send(output)
		for d.pick = range 2 {
			html := d.html()
			for _, spoiler := range []string{"solvable", "repeat", "answer is", "culprit", "witness"} {
				if strings.Contains(html, spoiler) {
					t.Errorf("with %q, case %d shows %q", output, d.pick+1, spoiler)
				}
			}
		}
	}

	d.Send("")
	d.Choose(1)
	d.html()
	for _, element := range []int{0, 2, 2} {
		d.picture.cycle(element)
	}
	d.picture.send()
	if want := "0 0\n2 1 3 1\n"; d.output != want {
		t.Errorf("sent %q, want %q", d.output, want)
	}
	d.Choose(0)
	d.html()
	d.picture.build(nil)
	d.picture.send()
	if want := "-1\n2 1 3 1\n"; d.output != want {
		t.Errorf("sent %q, want %q", d.output, want)
	}
}
