package e2e

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/web/internal/chrome"
)

// tour shows each problem with its sample, a mistake, its largest input and a
// refusal, and calls inspect on each, wide and narrow, light and dark.
func tour(t *testing.T, prepare func(page), inspect func(p page, scene string)) {
	for _, info := range solver.Problems() {
		p := open(t, "#p="+info.ID)
		prepare(p)
		look := func(scene string) {
			p.Wait(`!$("#busy") && !$("#picture").textContent.includes("Drawing")`)
			p.Look(1280, 900, "dark")
			inspect(p, info.ID+", "+scene+", wide and dark")
			p.Look(360, 740, "light")
			inspect(p, info.ID+", "+scene+", narrow and light")
		}
		look("sample")

		p.Do(`$$("details").forEach(e => { e.open = true })`)
		p.Press("See it fail")
		look("mistake")

		shape, _ := info.Shape("largest")
		input := generated(t, info.ID, problem.Recipe{Shape: shape.Name, Size: shape.Default})
		p.Paste("#input", input)
		p.Paste("#answer", strings.Replace(answerTo(t, info.ID, input), "3", "2", 1))
		p.verdict("wrong", "")
		look("largest")

		p.Paste("#input", strings.Repeat("x", 500))
		look("refusal")
	}
}

func TestThePageStaysSmallAndNeverScrollsSideways(t *testing.T) {
	tour(t, func(page) {}, func(p page, scene string) {
		if elements := chrome.Eval[int](p.Tab, `$$("*").length`); elements >= 5000 {
			t.Errorf("%s: %d elements", scene, elements)
		}
		wide := chrome.Eval[[]string](p.Tab, `$$("html, .card, .league").filter(e => e.scrollWidth > e.clientWidth).map(e => e.className)`)
		if len(wide) > 0 {
			t.Errorf("%s: %q overflow", scene, wide)
		}
	})
}
