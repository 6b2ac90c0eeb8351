package state

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver/link"
)

// A parrot builds programs that print -1, and their source as standard error.
type parrot struct{ source string }

func (parrot) Load(context.Context, program.Language, func(int, int)) error { return nil }
func (parrot) Release()                                                     {}

func (parrot) Build(_ context.Context, r program.BuildRequest) (program.Build, error) {
	note := program.Diagnostic{Line: 1, Format: "a note"}
	return program.Build{Executable: parrot{r.Source}, Diagnostics: []program.Diagnostic{note}}, nil
}

func (p parrot) Run(ctx context.Context, _ string, _ time.Duration, _ int) (program.Run, error) {
	return program.Run{End: program.Exited, Output: "-1\n", Stderr: p.source}, ctx.Err()
}

func TestAFailureLandsAndLeavesTheWorkWithinReach(t *testing.T) {
	a := openTab(newStorage(), "p=awards")
	a.enter(InputField, "my input")
	a.enter(OutputField, "my output")
	a.enter(CodeField, "print(-1)")
	a.Desk.Trials.Find()
	a.wait()
	a.expect(t, "3\n1 1 1\n", "-1\n")

	a.Desk.Trials.Find()
	a.wait()
	if r := a.Desk.Trials.Report; r.Earlier != 1 || r.Failure.Run != 1 || r.Failure.OriginalSize != len("3\n1 1 1\n") {
		t.Errorf("the earlier failure was not tried first: %+v", r.Failure)
	}
	a.Desk.Undo(InputField)
	a.Desk.Undo(OutputField)
	a.expect(t, "my input", "my output")
}

func TestAnEditDropsTheTrialAndTheMarks(t *testing.T) {
	a := openTab(newStorage(), "p=awards")
	a.enter(CodeField, "print(-1)")
	a.Desk.Trials.Run()
	a.enter(InputField, "3 1 2 3")
	a.wait()
	a.expect(t, "3 1 2 3", "")

	a.Desk.Trials.Run()
	a.wait()
	a.expect(t, "3 1 2 3", "-1\n")
	marked := len(a.marks)
	a.enter(CodeField, "print(1)")
	if marked != 1 || len(a.marks) != 0 || a.Desk.Trials.Current() {
		t.Errorf("%d marks before the edit, and %d after it", marked, len(a.marks))
	}
}

func TestCodeTravelsInDraftsAndLinksButDoesNotRun(t *testing.T) {
	a := openTab(newStorage(), "p=soccer")
	a.enter(CodeField, "x = 1")
	a.Desk.ChooseLanguage(program.Python)
	a.Desk.Share()
	shared, _ := a.Desk.Shared()
	_, fragment, _ := strings.Cut(shared.URL, "#")
	for _, b := range []*tab{openTab(a.shared, "p=soccer"), openTab(newStorage(), fragment)} {
		b.wait()
		if b.fields[CodeField] != "x = 1" || b.Desk.Language() != program.Python || b.Desk.Trials.Report.Stage != 0 {
			t.Errorf("code %q in %s, report %+v", b.fields[CodeField], b.Desk.Language(), b.Desk.Trials.Report)
		}
	}
	if b := openTab(newStorage(), linkTo("soccer", link.Work{Source: "print(1)", Language: "cobol"})); b.Desk.Language() != program.Python {
		t.Errorf("an unknown language gives %q", b.Desk.Language())
	}
}

func TestCodeInTheInputCanBeMoved(t *testing.T) {
	const code = "#include <iostream>\nint main() {}\n"
	a := openTab(newStorage(), "p=awards")
	a.enter(InputField, "3 1 2 3")
	a.paste(InputField, code, 2, 2)
	a.Desk.MoveCode()
	a.Desk.MoveCode()
	if a.expect(t, "3 1 2 3", ""); a.fields[CodeField] != code {
		t.Errorf("the code is %q", a.fields[CodeField])
	}
}

func TestASourceFileIsTheProgramWhereverItIsDropped(t *testing.T) {
	a := openTab(newStorage(), "p=awards")
	file := FileOf("x = 1")
	file.Name = "mine.PY"
	a.Desk.Open(InputField, file)
	if a.fields[CodeField] != "x = 1" || a.Desk.Language() != program.Python || a.Desk.Sample() != 0 {
		t.Errorf("the fields hold %q, in %s", a.fields, a.Desk.Language())
	}
}
