package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/web/internal/chrome"
)

// spills lists the parts of Soccer's picture whose content is wider than they are, or
// that lie over the part before them.
const spills = `$$(".league, .final, .game button, .axis, .axis span, .lanes > div, .token").filter(e => {
	const box = e.getBoundingClientRect(), before = e.previousElementSibling?.getBoundingClientRect()
	const covers = before && before.right > box.left + 1 && before.bottom > box.top + 1
	return box.width > 0 && (covers || e.scrollWidth > e.clientWidth + 1)
}).map(e => e.className + ": " + e.textContent.slice(0, 40))`

// namedLeague returns a table of 20 teams with long names and close points.
func namedLeague() string {
	var table strings.Builder
	table.WriteString("Team,Pts,Opponent\n")
	for team := range 20 {
		fmt.Fprintf(&table, "Wolverhampton Wanderers %c,%d,Wolverhampton Wanderers %c\n", 'A'+team, 60-team, 'A'+19-team)
	}
	return table.String()
}

func TestNothingOverlapsInSoccer(t *testing.T) {
	p := open(t, "#p=soccer")
	inputs := []string{namedLeague()}
	for i, shape := range []string{"random", "ties", "equal", "extremes", "close-games", "largest"} {
		inputs = append(inputs, generated(t, "soccer", problem.Recipe{Shape: shape, Size: []int{10, 2, 6000}[i%3], Seed: uint64(i)}))
	}
	measure := func(input string) {
		for _, width := range []int64{360, 1280} {
			p.Look(width, 720, "light")
			if got := chrome.Eval[[]string](p.Tab, spills); len(got) > 0 {
				t.Errorf("at %d px, %q spill for\n%.200s", width, got, input)
			}
		}
	}
	for _, input := range inputs {
		p.Do(`window.drawn = $("#picture").textContent`)
		p.Paste("#input", input)
		p.Wait(`$(".soccer") && $("#picture").textContent !== drawn`)
		measure(input)
		p.Click("#steps")
		p.Click("#step-next")
		p.has("#step", "A win is always best")
		measure(input)
		p.Click("#steps")
		p.Wait(`$(".soccer") !== null`)
	}

	p.Click("#hide")
	p.has(".unsolved", "Team")
	measure(inputs[len(inputs)-1])
	p.Paste("#input", inputs[0])
	p.has(".unsolved", "Wolverhampton")
	measure(inputs[0])
}

func TestAPhoneShowsResultsBesideTheirTable(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Look(360, 640, "light")
	p.Paste("#input", generated(t, "soccer", problem.Recipe{Shape: "random", Size: 10, Seed: 1}))
	p.Wait(`$$(".game").length === 10`)
	if height := p.rectangle(".final").Bottom - p.rectangle(".games").Top; height > 540 {
		t.Errorf("the results and the table take %v px", height)
	}
	p.Wait(`$(".final .chosen").checkVisibility()`)
	p.Press("Show all games and places")
	p.Wait(`$$(".game, .final tbody tr").filter(e => e.checkVisibility()).length === 30`)
}

func TestNextWrongPlaceBringsItsRowBack(t *testing.T) {
	p := open(t, "#p=soccer")
	input := generated(t, "soccer", problem.Recipe{Shape: "equal", Size: 30})
	p.Paste("#input", input)
	p.Paste("#answer", "2"+answerTo(t, "soccer", input)[1:])
	p.has(".league .culprit", "2nd")
	p.Click(named("Later teams"))
	p.Wait(`!$(".league .culprit")`)
	p.Press("Next wrong place")
	p.has(".league .culprit", "2nd")
}

func TestASoccerExerciseIsBuiltInThePicture(t *testing.T) {
	p := open(t, "#p=soccer&hide=1&v=1")
	p.has(".unsolved", "0 of 4")
	p.Wait(`!/\d(st|nd|rd|th)/.test($(".unsolved").outerHTML)`)
	higher := func(team int) { p.Click(named(fmt.Sprint("A higher place for team ", team))) }
	for team := range 4 {
		higher(team)
		p.has(".unsolved", fmt.Sprint(team+1, " of 4"))
	}
	p.Press("Send to Your output")
	p.is("#answer", "3 4 1 2\n")
	p.verdict("wrong", "not its best place")
	p.Wait(`$$(".league .culprit").length === 1`)
	for _, team := range []int{0, 0, 1, 1, 3} {
		higher(team)
	}
	p.Press("Send to Your output")
	p.verdict("accepted", "")
}
