package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/web/internal/chrome"
)

func TestStepsAndReferences(t *testing.T) {
	p := open(t, "")
	for _, info := range solver.Problems() {
		p.Press(info.ShortTitle)
		p.is("h1", info.Title)
		p.Click("#steps")
		p.Wait(`$("#step").textContent && $$(".player mark").length === 1`)
		first := chrome.Eval[string](p.Tab, `$("#step").textContent`)
		p.Click("#step-next")
		p.Wait(`$("#step").textContent !== %s`, first)
		p.Keys(kb.End)
		p.Wait(`$("#step-slider").value === $("#step-slider").max && $("#step-next").ariaDisabled === "true"`)
		p.Click("#step-play")
		p.is("#step-play", "Pause")
		p.Keys(kb.Home)
		p.is("#step-play", "Play")
		p.is("#step", first)
	}
	p.Click("#step-play")
	p.has(".transport", "Step 3 of")

	p.Do(`$$("#guide, #references").forEach(e => { e.open = true })`)
	p.Press("Open in the editor")
	p.has("#code", "main")
}

func TestACoachSetsAnExercise(t *testing.T) {
	const note = "<i>Mind the draws</i>"
	coach := open(t, "#p=soccer")
	coach.share()
	coach.Click("#share-hidden")
	coach.Click("#share-note")
	coach.Keys(note)
	coach.is("#note", note)
	coach.has("#shared", "honour system")

	student := open(t, strings.TrimPrefix(chrome.Eval[string](coach.Tab, `$("#link").value`), coach.url))
	student.is("#note", note)
	student.Wait(`$("#output").textContent === "" && !$("#steps") && !$("#references") && $("#copy").disabled`)
	student.Paste("#answer", "1 4 1 1")
	student.verdict("wrong", "")
	student.Wait(`!$("#verdict").textContent.includes("2nd")`)
	student.Click("#reveal")
	student.is("#output", soccerAnswer)
	student.has("#verdict", "2nd")
}
