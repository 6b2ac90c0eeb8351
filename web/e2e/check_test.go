package e2e

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
)

// verdict waits for a status and a part of its message.
func (p page) verdict(status, message string) {
	p.t.Helper()
	p.has("#verdict[data-status="+status+"]", message)
}

func TestYourOutputIsJudgedAsYouType(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", "3 5 5 5")
	p.Click("#answer")
	p.Keys("3 2")
	p.verdict("malformed", "1 result is missing")
	p.Keys(" 1")
	p.verdict("accepted", "differs from Podium's answer")
	p.Keys("1")
	p.verdict("wrong", "Student 3 gets 11")

	p.Paste("#answer", "[1, 2, 3]")
	p.verdict("accepted", "A judge would refuse it")
	p.Drop("#answer", p.file("my.out", "1 x 3"))
	p.Click("#verdict .place")
	p.Wait(`getSelection().toString() === "x"`)
	p.is("#input", "3 5 5 5")
}

func TestAFailingCaseCanBeIsolated(t *testing.T) {
	p := open(t, "#p=two-of-three")
	p.Paste("#input", "Input\n3\n1\n5\n4\n7 7 9 9\n1\n5\nOutput\n-1\n1 2 1 2\n1\n")
	p.verdict("wrong", "Case 2 is the first of 2 wrong cases")
	p.Press("Isolate case 2")
	p.is("#input", "1\n4\n7 7 9 9\n")
	p.is("#answer", "1 2 1 2\n")
	p.verdict("wrong", "Only one condition holds")
}

// generate fills in the generator's form, which must be closed.
func (p page) generate(shape, size, seed string) {
	p.t.Helper()
	p.Press("Generate a test")
	p.Do(`$("#shape").focus()`)
	p.Keys(shape + "\t" + size + "\t" + seed + "\r")
}

func TestGenerator(t *testing.T) {
	p := open(t, "#p=soccer")
	p.generate("close", "3", "42")
	want := generated(t, "soccer", problem.Recipe{Shape: "close-games", Size: 3, Seed: 42})
	p.is("#input", want)
	if got := p.download("#save"); got != want {
		t.Errorf("downloaded %q", got)
	}

	p.Press("Awards")
	p.generate("", "2", "")
	p.has(".generator [role=alert]", "3 to 1,000,000")
	p.Paste("#size", "20")
	p.Click("#generate")
	p.Wait(`/^Generated: random, size 20, seed \d+/.test($(".notes").textContent)`)

	pack := p.download("#pack")
	files, err := zip.NewReader(strings.NewReader(pack), int64(len(pack)))
	if err != nil {
		t.Fatal(err)
	}
	inputs, _ := fs.Glob(files, "*.in")
	last := strings.TrimSuffix(inputs[len(inputs)-1], ".in")
	input, _ := fs.ReadFile(files, last+".in")
	answer, err := fs.ReadFile(files, last+".ans")
	if err != nil || len(inputs) > 4 || !strings.HasPrefix(string(input), "20\n") || string(answer) != answerTo(t, "awards", string(input)) {
		t.Errorf("of %q, the last holds %q with the answer %q (error %v)", inputs, input, answer, err)
	}
}
