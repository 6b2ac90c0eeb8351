package state

import (
	"strings"
	"testing"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/job"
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
	a := openTab(newStorage(), "")
	a.Desk.Problem = spec.Problem()
	a.enter(InputField, "3 13 2 1")
	if d := a.Desk; d.Answer != "" || d.Refusal == nil || !strings.Contains(d.Refusal.Error(), "bug in Podium") {
		t.Fatalf("answer %q, refusal %v", d.Answer, d.Refusal)
	}
	a.enter(InputField, "3 14 2 1")
	if a.Desk.Answer != "1 2 3\n" {
		t.Errorf("afterwards: answer %q, refusal %v", a.Desk.Answer, a.Desk.Refusal)
	}
}

func TestEachBoxHasItsOwnHistory(t *testing.T) {
	a := openTab(newStorage(), "p=awards")
	a.enter(InputField, "input")
	a.enter(OutputField, "output")
	a.Desk.Clear(InputField)
	a.Desk.Clear(OutputField)
	a.goTo("p=soccer")
	a.Desk.Undo(InputField)
	a.expect(t, a.Desk.Problem.Samples[0].Input, "")
	a.goTo("p=awards")
	a.Desk.Undo(InputField)
	a.expect(t, "input", "")
}

func TestALateFileOverwritesNothing(t *testing.T) {
	a := openTab(newStorage(), "")
	older, olderArrives := slowFile("older")
	newer, newerArrives := slowFile("newer")
	a.Desk.Open(InputField, older)
	a.Desk.Open(InputField, newer)
	newerArrives()
	olderArrives()
	a.expect(t, "newer", "")

	a.Desk.Open(InputField, older)
	a.enter(InputField, "typed")
	olderArrives()
	a.expect(t, "typed", "")
	if !strings.Contains(a.Notice.Message.String(), "not opened") {
		t.Errorf("the notice is %q", a.Notice.Message.String())
	}
}

func TestAStaleIsolateIsDropped(t *testing.T) {
	a := openTab(newStorage(), "p=two-of-three")
	a.enter(InputField, "2 1 5 1 5")
	a.Desk.Open(OutputField, FileOf("1\n1"+strings.Repeat(" ", job.SlowSize)))
	a.wait()
	a.Desk.Isolate(1)
	a.enter(InputField, "x")
	a.step()
	if a.fields[InputField] != "x" || a.Notice.Message.String() != "" {
		t.Errorf("the input is %q, the notice %q", a.fields[InputField], a.Notice.Message.String())
	}
}

func TestOneKeyDoesNotReplaceALargeText(t *testing.T) {
	a := openTab(newStorage(), "")
	a.Desk.Open(InputField, FileOf("3 1 2 3"+strings.Repeat(" ", box.MaxEditableSize)))
	a.enter(InputField, "\n")
	a.expect(t, "", "")
	if a.Desk.Answer != "3 2 1\n" {
		t.Errorf("the answer is %q", a.Desk.Answer)
	}
}

func TestSlowWorkShowsItselfFirst(t *testing.T) {
	a := openTab(newStorage(), "")
	a.enter(InputField, "3 1 2 3"+strings.Repeat(" ", job.SlowSize))
	if !a.Jobs.Busy() || a.Desk.Answer != "" || a.fields[InputField] != "" {
		t.Fatalf("busy: %t, answer %q, %d bytes in the field", a.Jobs.Busy(), a.Desk.Answer, len(a.fields[InputField]))
	}
	a.wait()
	if a.Jobs.Busy() || a.Desk.Answer != "3 2 1\n" {
		t.Errorf("busy: %t, answer %q", a.Jobs.Busy(), a.Desk.Answer)
	}
}

func TestAFilePastTheLimitIsNotRead(t *testing.T) {
	a := openTab(newStorage(), "")
	a.Desk.Open(InputField, File{Size: problem.MaxText + 1})
	if err := a.Desk.Refusal; err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("refusal %v", err)
	}
}

func TestPointCountsAsATextAreaDoes(t *testing.T) {
	a := openTab(newStorage(), "")
	a.Desk.Open(InputField, FileOf("\ufeff输入 😀\r\n3\r\n1 x 3"))
	at := problem.AsError(a.Desk.Refusal)
	if at == nil {
		t.Fatalf("refusal %v", a.Desk.Refusal)
	}
	a.Desk.Point(InputField, at)
	if a.selected != [2]int{10, 11} {
		t.Errorf("selected %v", a.selected)
	}
}

func TestABadOrderLosesNothing(t *testing.T) {
	d := openTab(newStorage(), "").Desk
	for _, o := range []Order{{Size: "2"}, {Size: "1,5"}, {Size: "1e9"}, {Size: "1000001"}, {Seed: "-1"}, {Shape: "round"}} {
		if err := d.Generate(o); err == nil || d.Sample() != 0 {
			t.Errorf("%+v: error %v, input %q", o, err, d.Input.Text().Value)
		}
	}
}

func TestNoVerdictOutlivesItsOutput(t *testing.T) {
	a := openTab(newStorage(), "")
	a.enter(OutputField, "3 3 2 1")
	before := statusOf(a.Desk.Verdict)
	a.Desk.Open(OutputField, FileOf("1 1 1 1"+strings.Repeat(" ", job.SlowSize)))
	during := statusOf(a.Desk.Verdict)
	a.wait()
	if after := statusOf(a.Desk.Verdict); before != "ok" || during != "" || after != "wrong answer" {
		t.Errorf("the verdicts are %q, %q and %q", before, during, after)
	}
}
