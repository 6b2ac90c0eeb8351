package markup

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// An Event is what a handler may know about the event that called it.
type Event struct{ event app.Event }

type handler struct {
	event string
	run   func(Event)
}

// On handles an event. The page is redrawn afterwards.
func On(event string, run func(Event)) Part { return &handler{event, run} }

// OnClick handles a click.
func OnClick(run func()) Part { return On("click", func(Event) { run() }) }

func (h *handler) addTo(e *element) {
	// go-app keeps an old handler whose code is the same, whatever it has captured.
	// A scope of the handler's own address makes it take the new one.
	e.html.On(h.event, func(_ app.Context, event app.Event) { h.run(Event{event}) }, app.EventScope(&h.run))
}

// PreventDefault stops what the browser would do for the event.
func (e Event) PreventDefault() { e.event.PreventDefault() }

// Value returns the text of the control that has the handler.
func (e Event) Value() string { return e.event.Get("currentTarget").Get("value").String() }

// Key returns the name of the pressed key, after "Control+" if Control or
// Command is held.
func (e Event) Key() string {
	key := e.event.Get("key").String()
	if e.event.Get("ctrlKey").Truthy() || e.event.Get("metaKey").Truthy() {
		return "Control+" + key
	}
	return key
}

// CapturePointer keeps the pointer's events coming until it is lifted.
func (e Event) CapturePointer() {
	e.event.Get("currentTarget").Call("setPointerCapture", e.event.Get("pointerId"))
}

// Across returns where the pointer is, from 0 at the left to 1 at the right of
// the drawing around the SVG element that has the handler.
func (e Event) Across() float64 {
	box := e.event.Get("currentTarget").Get("ownerSVGElement").Call("getBoundingClientRect")
	return (e.event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
}

// SelectAll selects the text of the control that has the handler.
func (e Event) SelectAll() { e.event.Get("currentTarget").Call("select") }
