//go:build js && wasm

package browser

import "strconv"

// currentEvent is the [markup.Event] of a real browser. go-app offers no way from
// its own event to safejs, but it calls a handler while the event is still the
// window's current one.
type currentEvent struct{ window value }

func (e *currentEvent) get(name string) value { return e.window.get("event").get(name) }

func (e *currentEvent) PreventDefault() { e.window.get("event").call("preventDefault") }
func (e *currentEvent) Value() string   { return e.get("currentTarget").get("value").text() }
func (e *currentEvent) SelectAll()      { e.get("currentTarget").call("select") }

func (e *currentEvent) Key() string {
	key := e.get("key").text()
	if commandHeld(e.window.get("event")) {
		return "Control+" + key
	}
	return key
}

func (e *currentEvent) Item() (index int, found bool) {
	item := e.get("target").call("closest", "[data-item]")
	index, err := strconv.Atoi(item.call("getAttribute", "data-item").text())
	return index, err == nil
}

func (e *currentEvent) CapturePointer() {
	e.get("currentTarget").call("setPointerCapture", e.get("pointerId"))
}

func (e *currentEvent) Across() float64 {
	box := e.get("currentTarget").get("ownerSVGElement").call("getBoundingClientRect")
	return (e.get("clientX").number() - box.get("left").number()) / box.get("width").number()
}
