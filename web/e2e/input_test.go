package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/web/internal/chrome"
)

func TestEachProblemKeepsItsInput(t *testing.T) {
	p := open(t, "")
	first := solver.Problems()[0].Samples[0]
	p.is("#input", first.Input)
	p.is("#output", first.Output)
	p.Paste("#input", "3 7 9 8")
	p.is("#output", "3 1 2\n")

	p.Press("Soccer")
	p.Wait(`location.hash === "#p=soccer" && document.title.startsWith("Soccer")`)
	p.Press("At the limit")
	p.is("#output", "1 2 1 2\n")

	p.Do("history.back()")
	p.is("#input", "3 7 9 8")
	p.Do("history.forward()")
	p.is("#output", "1 2 1 2\n")
}

func TestTypingKeepsEveryKeyAndTheCaret(t *testing.T) {
	p := open(t, "#p=awards")
	p.SelectAll("#input")
	p.Keys("3\n10 30" + strings.Repeat(kb.ArrowLeft, 3) + " 2000")
	p.is("#input", "3\n10 2000 30")
	p.is("#output", "3 1 2\n")
	p.Wait(`$("#input").selectionStart === 9`)
}

func TestAWholeInputReplacesTheSample(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Click("#input")
	p.Copy("InputCopy\n1\n0 9\n0 1\n")
	p.Shortcut("v", "paste")
	p.is("#output", "2 1\n")
	p.has(".notes", "InputCopy")

	p.Press("Awards")
	p.Click("#input")
	p.Shortcut("v", "paste")
	p.has("#switch", "Soccer")
}

func TestARefusalSelectsItsPlace(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", "输入😀\n3\n1 <2> 4")
	p.has("#error", `Line 3, column 3: expected score 2 of 3, found "<2>"`)
	p.is("#output", "")
	p.Click("#error")
	p.Wait(`document.activeElement.id === "input" && getSelection().toString() === "<2>"`)
	p.Keys("2")
	p.is("#error", "")
	p.is("#output", "3 2 1\n")
}

func TestAnotherProblemsInputOffersToSwitch(t *testing.T) {
	p := open(t, "#p=two-of-three")
	p.Paste("#input", soccerSample)
	p.Press("Solve it as Soccer")
	p.Wait(`location.hash === "#p=soccer"`)
	p.is("#output", soccerAnswer)
}

func TestAPasteReplacesJustTheSelection(t *testing.T) {
	p := open(t, "#p=awards")
	p.Copy("3 5 7 9")
	p.Do(`(e => (e.focus(), e.setSelectionRange(2, 9)))($("#input"))`)
	p.Shortcut("v", "paste")
	p.Keys("0")
	p.is("#input", "4\n3 5 7 90\n")
}

func TestAPasteOutsideTheBoxesGoesToTheInput(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Copy("1 0 9 0 1")
	p.Click("h1")
	p.Shortcut("v", "paste")
	p.is("#output", "2 1\n")
}

func TestFiles(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Choose("#input-file", p.file("utf16.txt", "\xff\xfe1\x00 \x000\x00 \x009\x00 \x000\x00 \x001\x00"))
	p.is("#input", "1 0 9 0 1")
	p.Drop("h1", p.file("sample.in", soccerSample))
	p.is("#output", soccerAnswer)
	if got := p.download("#download"); got != soccerAnswer {
		t.Errorf("downloaded %q", got)
	}
}

func TestLargeTextStaysOutOfThePage(t *testing.T) {
	input := largeLeague(t)
	want := answerTo(t, "soccer", input)
	p := open(t, "#p=soccer")
	for _, enter := range []func(){
		func() { p.Paste("#input", input) },
		func() { p.Drop("#input", p.file("large.in", input)) },
	} {
		enter()
		p.has("#output", want[:100])
		p.has(".held", "2.6 MB")
		if size := chrome.Eval[int](p.Tab, `document.body.textContent.length + $("#input").value.length`); size > 50_000 {
			t.Errorf("the page holds %d characters", size)
		}
		p.Click("#copy")
		p.has("#notice", "copied")
		if p.Clipboard() != want || p.download("#download") != want {
			t.Error("Copy or Download does not give the whole answer")
		}
		p.Press("Remove")
		p.is("#output", "")
	}

	p.Paste("#input", input+" oops")
	p.is(".excerpt mark", "oops")
	p.Keys("\r")
	p.has("#notice", "cannot be edited")
	p.Wait(`$(".held") && !$("#error button")`)
}
