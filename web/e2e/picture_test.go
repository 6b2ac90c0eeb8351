package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/web/internal/chrome"
)

// named selects by accessible name.
func named(label string) string { return `#picture [aria-label^="` + label + `"]` }

func TestAwardsPicture(t *testing.T) {
	p := open(t, "#p=awards")
	p.Press("A class")
	p.has(".status", "A best split")

	p.Do(`$(%s).focus()`, named("Cut 1"))
	p.Keys(kb.ArrowRight)
	p.has(".status", "Gap 1 is 3, and 16 is possible")
	p.Keys(kb.ArrowLeft + kb.ArrowLeft)
	p.has(".status", "Degree 2 has 5 students and degree 1 has only 1")
	p.Press("Back to the best")
	p.has(".status", "A best split")

	bar := chrome.Eval[float64](p.Tab, `$(".chart").getBoundingClientRect().width / 12`)
	for _, drag := range []struct {
		bars   float64
		finger bool
		want   string
	}{{2, false, "11"}, {-3, true, "8"}} {
		p.Drag(named("Cut 3")+" .pill", drag.bars*bar, drag.finger)
		p.Wait(`$(%s).ariaValueNow === %s`, named("Cut 3"), drag.want)
	}
	p.Click(named("Move cut 2 left"))
	p.Press("Send to Your output")
	p.is("#answer", "2 1 -1 3 1 3 -1 2 -1 -1 3 2\n")
	p.verdict("wrong", "gap 2 can be larger")
	p.Wait(`$$(".yours .mark").length === 2`)
}

func TestSoccerPicture(t *testing.T) {
	p := open(t, "#p=soccer")
	p.has(".status", "Team 0 finishes 1st, its best place")
	p.Click(named("Team 3 against team 1") + " > :first-child")
	p.has(".status", "Team 0 finishes 2nd")
	p.is(".final tbody tr", "1stTeam 3win51")
	p.Press("Back to the best")
	p.has(".status", "Team 0 finishes 1st")

	p.Click(`button[aria-label="Team 1"]`)
	p.has(".status", "Team 1 finishes 2nd, its best place")
	p.Paste("#answer", "1 2 3 3")
	p.Wait(`$$(".league .culprit").length === 2`)
	p.has(".status", "Team 2 ")
	p.Press("Next wrong place")
	p.has(".status", "Team 3 ")
}

func TestAnyStudentCaseOrTeamCanBeReached(t *testing.T) {
	for _, c := range []struct{ id, find, want, pager, page string }{
		{"awards", "3000", "Student 3000 has score", "Later students", "of 3,000"},
		{"two-of-three", "500", "Case 500", "Earlier cases", "441–470 of 500"},
		{"soccer", "199999", "Team 199999 finishes", "Later games", "7–12 of 100,000"},
	} {
		p := open(t, "#p="+c.id)
		p.generate("largest", "", "1")
		p.Click("#go-to")
		p.Keys(c.find)
		p.has("#picture", c.want)
		p.Click(named(c.pager))
		p.has("#picture", c.page)
	}
}

func TestTheGuideIsClosedUntilAskedFor(t *testing.T) {
	p := open(t, "#p=soccer")
	const spoilt = `document.body.innerText.includes("Look at one team")`
	p.Click("#guide > summary")
	p.Wait("!" + spoilt)
	p.Press("Hint 1")
	p.Wait(spoilt)
	p.Press("The usual mistakes")
	p.Click(`[aria-label="See it fail: Forgetting draws"]`)
	p.verdict("wrong", "but your output says")
	p.Press("Awards")
	p.Wait(`!$("#guide").open`)
}

func TestAnExceptionInAHandlerLeavesThePageAlive(t *testing.T) {
	p := open(t, "#p=awards")
	p.Do(`Element.prototype.setPointerCapture = () => { window.thrown = true; throw new Error("broken") }`)
	p.Click(named("Cut 1") + " .pill")
	p.Wait("window.thrown")
	p.Paste("#input", "3 7 9 8")
	p.is("#output", "3 1 2\n")
}
