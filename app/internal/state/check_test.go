package state

import (
	"testing"

	"github.com/podium/podium/solver/problem"
)

func TestALabelledOutputIsTakenOnce(t *testing.T) {
	host := newHost()
	s := host.visit("")
	s.Type(AnswerField, "mine")
	s.Type(InputField, "Input\n3 5 5 5\nOutput\n3 2 1")
	if v := s.Desk.Verdict; host.fields[AnswerField] != "3 2 1\n" || v == nil || v.Status != problem.Accepted {
		t.Fatalf("the field holds %q, verdict %v", host.fields[AnswerField], v)
	}
	if s.Undo(); host.fields[AnswerField] != "mine" {
		t.Errorf("Undo gives %q", host.fields[AnswerField])
	}

	s.Type(AnswerField, "1 1 1")
	for _, input := range []string{"Input\n3 5 5\nOutput\n3 2 1", "Input\n3 5 5 6\nOutput\n3 2 1"} {
		if s.Type(InputField, input); s.Desk.Answer.Value != "1 1 1" {
			t.Errorf("an edit of the input made the output %q", s.Desk.Answer.Value)
		}
	}
}

func TestNoVerdictOutlivesItsInput(t *testing.T) {
	s := newHost().visit("")
	s.Type(AnswerField, "3 3 2 1")
	if s.Desk.Verdict == nil {
		t.Fatal("there is no verdict")
	}
	if s.Type(InputField, "4 1 2"); s.Desk.Verdict != nil {
		t.Errorf("verdict %v", s.Desk.Verdict)
	}
}

func TestABadOrderLosesNothing(t *testing.T) {
	s := newHost().visit("")
	for _, o := range []Order{{Size: "2"}, {Size: "1e9"}, {Size: "1000001"}, {Seed: "-1"}, {Shape: "round"}} {
		if err := s.Generate(o); err == nil || s.Desk.Sample() != 0 {
			t.Errorf("%+v: error %v, input %q", o, err, s.Desk.Input.Value)
		}
	}
}

func TestUndoDoesNotTakeALabelledOutputAgain(t *testing.T) {
	const input = "Input\n3 5 5 5\nOutput\n3 2 1"
	host := newHost()
	s := host.visit("")
	s.Type(InputField, input)
	s.Type(AnswerField, "1 2 3")
	s.Load("3 1 1 1")
	s.Undo()
	host.expect(t, input, "1 2 3")
}
