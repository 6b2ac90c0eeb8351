package markup

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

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

// OnItemClick handles the clicks on every [Item] within an element. One handler
// for a list redraws much faster than one for each of its items.
func OnItemClick(run func(index int)) Part {
	return On("click", func(e Event) {
		if item := e.event.Get("target").Call("closest", "[data-item]"); item.Truthy() {
			if index, err := strconv.Atoi(item.Call("getAttribute", "data-item").String()); err == nil {
				run(index)
			}
		}
	})
}

// Item gives an element the index that [OnItemClick] reports.
func Item(index int) Part { return Int("data-item", index) }

func (h *handler) addTo(e *element) {
	// go-app keeps an old handler whose code is the same, whatever it has captured.
	// A scope of the handler's own address makes it take the new one.
	e.html.On(h.event, h.handle, app.EventScope(&h.run))
}

// PanicAction is the go-app action that carries a handler's panic, which would
// otherwise end the page.
const PanicAction = "panic"

func (h *handler) handle(ctx app.Context, event app.Event) {
	defer func() {
		if cause := recover(); cause != nil {
			ctx.NewActionWithValue(PanicAction, cause)
		}
	}()
	h.run(Event{event})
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
