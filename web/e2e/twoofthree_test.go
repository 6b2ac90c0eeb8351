package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
	"github.com/podium/podium/web/internal/chrome"
)

func TestTwoOfThreePicture(t *testing.T) {
	p := open(t, "#p=two-of-three")
	p.has(".jury pre", "3 2 2 1")
	p.Click(named("Case 2, unsolvable"))
	p.has(".status", "only the value 7 repeats")

	p.Click(named("Case 3, solvable"))
	p.Wait(`$$(".mine .triangle .lit").length === 2`)
	p.has(".mine .conditions", "#3 and #4 are both 2")
	p.Click(".mine .element:nth-child(4)")
	p.has(".status", "Only one condition holds")
	p.Wait(`$$(".mine .triangle .lit").length === 1`)
	p.Keys(" ")
	p.is(".mine .element:nth-child(4) .label", "2")

	for range 2 {
		p.Press("Send to Your output")
		p.has(named("Case 3, solvable, yours is wrong"), "3")
		p.is("#answer", "0 0 0 0 0 0\n0 0 0 0 0 0 0\n1 2 1 2\n")
		p.verdict("malformed", "6 cases are missing")
	}
	p.Wait(`$$(".yours .culprit").length === 2`)
	p.Click(".mine .element")
	p.Press("Back to the answer")
	p.has(".mine .status", "Exactly two conditions hold")

	p.Paste("#answer", strings.Repeat("-1\n", 9))
	p.verdict("wrong", "Case 1 is the first of 5 wrong cases")
	p.Press("Next failing case")
	p.has(".yours", "Your output for case 5")
	p.Click(named("Previous failing case"))
	p.has(".yours", "Your output for case 3")
}

// caseFaults lists the arcs' names that touch each other or
// leave their drawing, and the texts that leave their element.
const caseFaults = `(() => {
	const faults = [], box = e => e.getBoundingClientRect()
	const inside = (a, b) => a.left >= b.left - 0.5 && a.right <= b.right + 0.5 && a.top >= b.top - 0.5
	const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top
	for (const arcs of $$(".arcs")) {
		const names = [...arcs.querySelectorAll("text")]
		for (const a of names) {
			if (!inside(box(a), box(arcs)) || names.some(b => a !== b && !apart(box(a), box(b)))) faults.push(a.textContent)
		}
	}
	for (const part of $$(".element > *")) {
		const text = document.createRange()
		text.selectNodeContents(part)
		if (!inside(box(text), box(part.parentNode)) || !inside(box(part), box($("#picture")))) faults.push(part.textContent)
	}
	return faults.join(" ")
})()`

func TestNothingOverlapsInACase(t *testing.T) {
	in := twoofthree.Input{Cases: [][]int32{{999, 999, 100, 100, 100, 100, 100, 100, 999, 999}, {1e9, 1e9, 5, 5}}}
	for _, shape := range []string{"ties", "extremes", "random"} {
		more, _, err := twoofthree.Parse(generated(t, "two-of-three", problem.Recipe{Shape: shape, Size: 10, Seed: 1}))
		if err != nil {
			t.Fatal(err)
		}
		in.Cases = append(in.Cases, more.Cases[:5]...)
	}
	random := rand.New(rand.NewPCG(1, 1))
	output := make(twoofthree.Answer, len(in.Cases))
	for i, values := range in.Cases {
		for range values {
			output[i] = append(output[i], 1+random.Int32N(3))
		}
	}
	output[2][0] = -858993460

	p := open(t, "#p=two-of-three")
	p.Paste("#input", in.String())
	p.Paste("#answer", output.String())
	p.verdict("wrong", "wrong cases")
	for _, width := range []int64{360, 1280} {
		p.Look(width, 800, "light")
		for i, values := range in.Cases {
			button := fmt.Sprintf(".case:nth-child(%d)", i+1)
			p.Do(`$(%s).click()`, button)
			p.Wait(`$(%s).ariaPressed === "true"`, button)
			if faults := chrome.Eval[string](p.Tab, caseFaults); faults != "" {
				t.Errorf("at %d px, %v with %v: %s", width, values, output[i], faults)
			}
		}
	}
}
