package state

import (
	"errors"
	"strings"
	"testing"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
)

func TestABugInASolverIsAnError(t *testing.T) {
	spec := awards.Spec()
	spec.Solve = func(in awards.Input) awards.Answer {
		if in.Scores[0] == 13 {
			panic("unlucky")
		}
		return awards.Solve(in)
	}
	s := New([]problem.Problem{spec.Problem()}, newHost())
	s.Type(InputField, "3 13 2 1")
	if d := s.Desk; d.Output != "" || d.Refusal == nil || !strings.Contains(d.Refusal.Error(), "bug in Podium") {
		t.Fatalf("output %q, refusal %v", d.Output, d.Refusal)
	}
	s.Type(InputField, "3 14 2 1")
	if s.Desk.Output != "1 2 3\n" {
		t.Errorf("afterwards: output %q, refusal %v", s.Desk.Output, s.Desk.Refusal)
	}
}

func TestUndoLosesNothing(t *testing.T) {
	host := newHost()
	s := host.visit("p=soccer")
	s.Type(InputField, "before")
	s.Type(AnswerField, "mine")
	s.Clear(InputField)
	s.Clear(AnswerField)
	for i := range 5 {
		s.Open(InputField, fileOf(strings.Repeat("\n", maxEditableSize+i)))
	}
	for _, fragment := range []string{"p=soccer&gen=ties&n=1&seed=1&v=1", "p=soccer"} {
		host.fragment = fragment
		s.Navigate()
	}
	s.Type(InputField, "after")

	const steps = 4 // two large texts are kept, and two clearings
	for range steps {
		s.Undo()
	}
	host.expect(t, "before", "mine")
	for range steps {
		s.Redo()
	}
	host.expect(t, "after", "")
}

func TestAKeyNeverEmptiesItsField(t *testing.T) {
	s := newHost().visit("")
	text := strings.Repeat("\n", maxEditableLines)
	s.Open(InputField, fileOf(text))
	if s.Type(InputField, text+"\n"); s.Desk.Input.Held {
		t.Error("the text is held")
	}
}

func TestSlowWorkShowsItselfFirst(t *testing.T) {
	host := newHost()
	s := host.visit("")
	s.Type(InputField, "3 1 2 3"+strings.Repeat(" ", slowSize))
	if !s.Busy() || s.Desk.Output != "" || host.fields[InputField] != "" {
		t.Fatalf("busy: %t, output %q, %d bytes in the field", s.Busy(), s.Desk.Output, len(host.fields[InputField]))
	}
	if host.wait(); s.Busy() || s.Desk.Output != "3 2 1\n" {
		t.Errorf("busy: %t, output %q", s.Busy(), s.Desk.Output)
	}
}

func TestAFilePastTheLimitIsNotRead(t *testing.T) {
	s := newHost().visit("")
	s.Open(InputField, File{Size: problem.MaxText + 1})
	if err := s.Desk.Refusal; err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("refusal %v", err)
	}
}

func TestPointCountsAsATextAreaDoes(t *testing.T) {
	host := newHost()
	s := host.visit("")
	s.Open(InputField, fileOf("输入 😀\r\n3\r\n1 x 3"))
	var at *problem.Error
	if !errors.As(s.Desk.Refusal, &at) {
		t.Fatalf("refusal %v", s.Desk.Refusal)
	}
	if s.Point(InputField, at); host.selected != [2]int{10, 11} {
		t.Errorf("selected %v", host.selected)
	}
}
