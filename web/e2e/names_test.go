package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAwardsPictureWithNames(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", "Name,Score\nOwls,9.5\n<b>Bees</b>,8.25\nFoxes,8.25\n")
	p.has("#picture .status.warn", "the same score, 8.25")
	p.has(".chart", "gap 1 = 1.25")
	p.has(".chart", "<b>Bees</b>")
	p.Wait(`$(".chart").ariaLabel.includes("Owls, score 9.5, degree 1")`)

	table := []string{"Name,Score"}
	for i := range 40 {
		table = append(table, fmt.Sprintf("Crew %d,%d.5", i, i))
	}
	p.Paste("#input", strings.Join(table, "\n"))
	p.Click("#go-to")
	p.Keys("cREW 3")
	p.has(".zoom", "Crew 3 has score 3.5 and stands at position 37")
	p.Keys(kb.Enter)
	p.has(".zoom", "Crew 30 has score 30.5")
	p.Keys("x")
	p.has(".zoom", "No name matches")
}

func TestSoccerPictureWithNames(t *testing.T) {
	long := strings.Repeat("W", 90)
	p := open(t, "#p=soccer")
	p.Paste("#input", "Team,Pts,Opponent\niTown,30,"+long+"\n"+long+",20,iTown\n🦊 City,31,النجم\nالنجم,22,🦊 City\n")
	p.Click(`button[aria-label="iTown"]`)
	p.has(".outlook", "iTown can finish 1st if they beat")
	p.has(".outlook", "goal difference is not counted")

	// A draw will do, and so will a defeat.
	city := named("🦊 City against")
	p.Wait(`[...$(%s).children].map(b => b.matches(".works")).join() === "false,true,true"`, city)
	p.Click(city + " > :first-child")
	const changed = "iTown finishes 2nd"
	p.has("#picture .status", changed)

	p.Reload()
	p.has("#picture .status", changed)
	friend := open(t, strings.TrimPrefix(p.share(), p.url))
	friend.has("#picture .status", changed)
	friend.Press("Back to the best")
	friend.has("#picture .status", "iTown finishes 1st")

	friend.Look(360, 740, "dark")
	friend.Wait(`innerWidth === 360 && document.documentElement.scrollWidth <= 360 && $(".league").scrollWidth <= $(".league").clientWidth`)
}
