package solver_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

func sameNotes(english []string, said []words.Message) bool {
	return slices.EqualFunc(english, said, func(note string, m words.Message) bool { return note == m.String() })
}

func TestEnglishFieldsEqualTheirMessages(t *testing.T) {
	for _, c := range refusals {
		p := find(t, c.problem)
		_, err := solver.Solve(p, c.text)
		for _, e := range []*problem.Error{problem.AsError(err), problem.AsError(p.Validate(c.text)), problem.TooLarge()} {
			if e.Why.Empty() || e.Message != e.Why.String() || e.Error() != e.Said().String() || !sameNotes(e.Notes, e.NotesSaid) {
				t.Errorf("%q: the refusal is %#v", c.text, e)
			}
		}
	}
	for _, c := range pastes {
		solution, err := find(t, "awards").Solve(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if remarks := solution.Remarks(); !sameNotes(remarks.Notes, remarks.NotesSaid) {
			t.Errorf("%q: the notes are %q and %q", c.text, remarks.Notes, remarks.NotesSaid)
		}
	}
	for _, p := range solver.Problems() {
		for _, m := range p.Guide.Mistakes {
			solution, err := p.Solve(m.Input)
			if err != nil {
				t.Fatal(err)
			}
			for _, output := range []string{"", "x", m.Output, solution.Output()} {
				if v := solution.Check(output, problem.Forgiving); v.Said.Empty() || v.Message != v.Said.String() {
					t.Errorf("%q for %q: the verdict is %q and %q", output, m.Input, v.Message, v.Said)
				}
			}
		}
	}
}

func TestEveryPartOfARefusalIsTranslated(t *testing.T) {
	german := words.Catalogue{
		"line %d, column %d: %v":                       "Zeile %d, Spalte %d: %v",
		"expected %v, found %v, which is not a number": "%[2]v ist keine Zahl, erwartet war %[1]v",
		"element %s of %s":                             "Element %s von %s",
		"%v in case %s":                                "%v in Fall %s",
	}
	_, err := find(t, "two-of-three").Solve("1\n2\n5 x")
	const want = `Zeile 3, Spalte 3: "x" ist keine Zahl, erwartet war Element 2 von 2 in Fall 1`
	if got := words.Of(err).In(german); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestErrorsThatReachThePageAreSayers(t *testing.T) {
	p := find(t, "soccer")
	_, noProblem := solver.Find("chess")
	_, noShape := p.Shape("round")
	_, damaged := link.Parse("p=soccer&p=awards")
	_, noTest := find(t, "awards").PackWithSubtasks(problem.Recipe{Size: 1}, "ans")
	for i, err := range []error{
		noProblem, noShape, damaged, noTest, p.CheckRecipe(problem.Recipe{Shape: "random"}),
		link.ErrCut, link.ErrDamaged, link.ErrNewer, link.ErrTooLarge,
	} {
		if sayer, ok := err.(words.Sayer); !ok || sayer.Said().String() != err.Error() {
			t.Errorf("error %d, %v, has no message of the same text", i, err)
		}
	}
	if !errors.Is(damaged, link.ErrDamaged) || errors.Is(damaged, link.ErrCut) {
		t.Errorf("%v is taken for the wrong kind", damaged)
	}
}
