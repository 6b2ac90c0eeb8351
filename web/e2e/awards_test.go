package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/web/internal/chrome"
)

// chartFaults lists the labels of the charts that cover each other or leave the
// picture, and the scores that have no student below them. Boxes may share a pixel
// or two, because they are larger than their letters.
const chartFaults = `$$("#picture .chart").flatMap(chart => {
	const card = $("#picture").getBoundingClientRect()
	const labels = [...chart.querySelectorAll(".score, .student, .name, .pill, .gap, .short, .wordy")]
		.map(e => ({e, box: e.getBoundingClientRect(), name: e.classList[0] + " " + e.textContent}))
		.filter(label => label.box.width > 0)
	const shared = (a, b, from, to) => Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from])
	const count = selector => labels.filter(label => label.e.matches(selector)).length
	const faults = count(".score") === count(".student, .name") ? [] : ["a student is missing"]
	labels.forEach((a, i) => {
		if (a.box.left < card.left - 2 || a.box.right > card.right + 2) faults.push(a.name + " is outside")
		for (const b of labels.slice(0, i)) {
			if (shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 2) faults.push(a.name + " covers " + b.name)
		}
	})
	return faults
}).join("; ")`

func TestAwardsLabelsDoNotOverlap(t *testing.T) {
	inputs := []string{"3\n5 5 5\n", "4\n1000000000 999999999 5 1\n"}
	for _, shape := range []string{"random", "equal", "extremes"} {
		for _, size := range []int{7, 14, 20, 32, 3000} {
			inputs = append(inputs, generated(t, "awards", problem.Recipe{Shape: shape, Size: size, Seed: 5}))
		}
	}
	for _, size := range []int{4, 13, 20, 32} {
		table := []string{"Name,Score"}
		for i := range size {
			table = append(table, fmt.Sprintf("The team of school %d,%d.25", i, 37*i%101))
		}
		inputs = append(inputs, strings.Join(table, "\n"))
	}

	p := open(t, "#p=awards")
	const drawn = `$$("#picture .chart").map(chart => chart.ariaLabel).join()`
	for _, input := range inputs {
		before := chrome.Eval[string](p.Tab, drawn)
		p.Paste("#input", input)
		p.Wait(`$("#picture .chart") && `+drawn+` !== %s`, before)
		p.checkCharts(input)
	}

	p.Paste("#input", generated(t, "awards", problem.Recipe{Shape: "random", Size: 20, Seed: 5}))
	p.has("#picture .chart", "#20")
	p.Click("#steps")
	p.Click("#step-next")
	p.Click("#step-next")
	p.Wait(`$$("#picture .gap").length === 20`)
	p.checkCharts("the step that shows the gaps")
}

// checkCharts reports the faults of the charts on a phone and on a desktop.
func (p page) checkCharts(subject string) {
	p.t.Helper()
	for _, width := range []int64{360, 1280} {
		p.Look(width, 800, "light")
		p.Wait(`innerWidth === Number(%s)`, fmt.Sprint(width))
		if faults := chrome.Eval[string](p.Tab, chartFaults); faults != "" {
			p.t.Errorf("at %d px, %.60q: %.300s", width, subject, faults)
		}
	}
}

func TestAwardsSendsOnlyWhatTheUserBuilt(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", generated(t, "awards", problem.Recipe{Shape: "random", Size: 100, Seed: 1}))
	p.has("#picture", "Close-up")

	// A label is many bars wide here, and its middle is not on its cut.
	at := chrome.Eval[int](p.Tab, `Number($(%s).ariaValueNow)`, named("Cut 1"))
	bar := chrome.Eval[float64](p.Tab, `$(".chart").getBoundingClientRect().width / 100`)
	p.Drag(named("Cut 1")+" .pill", 3*bar, false)
	p.Wait(`$(%s).ariaValueNow === %s`, named("Cut 1"), fmt.Sprint(at+3))

	p.Press("Send to Your output")
	p.Wait(`$(".yours.wrong") !== null`)
	attempt := chrome.Eval[string](p.Tab, `$("#answer").value`)
	p.Do(`$$("#picture button").find(b => b.textContent === "Send to Your output").click()`)
	p.Click(named("Move cut 3 left"))
	p.has(".mine", "changed by you")
	p.is("#answer", attempt)
}
