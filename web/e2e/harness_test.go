package e2e

import (
	"net/http"
	"testing"
)

// shiftingPage moves its target just after that is first measured, as a late redraw
// does, and a bystander takes its place. It logs the events that the two get.
const shiftingPage = `<!doctype html>
<style>button { display: block; width: 300px; height: 100px; touch-action: none }</style>
<button id="bystander" style="display: none">Bystander</button>
<button id="target">Target</button>
<p id="log"></p>
<script>
target.getBoundingClientRect = () => {
	const box = Element.prototype.getBoundingClientRect.call(target)
	bystander.style.display = ""
	return box
}
for (const type of ["pointerdown", "drop"]) {
	document.addEventListener(type, event => { log.append(event.target.id + ";"); event.preventDefault() })
}
document.addEventListener("dragover", event => event.preventDefault())
</script>`

func TestAGestureFollowsAnElementThatMoves(t *testing.T) {
	p := newPage(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { send(w, shiftingPage) }))
	for _, gesture := range []func(){
		func() { p.Click("#target") },
		func() { p.Press("Target") },
		func() { p.Drag("#target", 50, false) },
		func() { p.Drag("#target", 50, true) },
		func() { p.Drop("#target", p.file("any.in", "1")) },
	} {
		p.Go(p.url)
		p.Wait(`document.readyState === "complete"`)
		gesture()
		p.is("#log", "target;")
	}
}
