package chrome

import (
	_ "embed"
	"encoding/json"
	"strings"
	"time"
)

//go:embed guard.js
var guardScript string

// A Point is a place in the window.
type Point struct{ X, Y float64 }

// A target is an expression for an element, with one %s for its text. It is worked
// out afresh at every use, because a redraw may replace or reuse an element.
type target struct{ expression, text string }

func bySelector(selector string) target { return target{expression: `$(%s)`, text: selector} }

func byLabel(label string) target {
	return target{expression: `$$("button, a, summary").find(e => e.textContent === %s)`, text: label}
}

// Centre scrolls to the first element that a selector matches, and returns its
// middle.
func (t *Tab) Centre(selector string) Point {
	t.failer.Helper()
	return t.centre(bySelector(selector))
}

func (t *Tab) centre(to target) Point {
	t.failer.Helper()
	t.Wait(`(e => {
		e.scrollIntoView({block: "center"})
		const box = e.getBoundingClientRect()
		window.aimedAt = {X: box.x + box.width / 2, Y: box.y + box.height / 2}
		return e.getClientRects().length
	})(`+to.expression+`)`, to.text)
	return Eval[Point](t, "window.aimedAt")
}

// aim makes a gesture at the middle of an element, whose checked events must reach it.
//
// The page draws a moment after its state changes, so the element can move between
// being measured and being pressed. The page then sees nothing of that attempt,
// and the gesture is made again. A gesture that arrives is never repeated.
func (t *Tab) aim(to target, checked []string, gesture func(Point)) {
	t.failer.Helper()
	types, _ := json.Marshal(checked) // cannot fail for strings
	watch := "(() => {" + strings.ReplaceAll(guardScript, "%", "%%") +
		"window.endGesture = guard(() => " + to.expression + ", " + string(types) + ") })()"

	deadline := time.Now().Add(patience / 2)
	for {
		at := t.centre(to)
		t.Do(watch, to.text)
		gesture(at)
		miss := Eval[string](t, `window.endGesture?.() ?? ""`) // a new page has none
		t.settle()
		if miss == "" {
			return
		}
		if time.Now().After(deadline) {
			t.failer.Fatalf("the pointer never reached %q: %s", to.text, miss)
		}
	}
}
