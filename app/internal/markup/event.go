package markup

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// An Event is what a handler may know and do about the event that called it.
// Package browser implements it.
type Event interface {
	// PreventDefault stops what the browser would do for the event.
	PreventDefault()
	// Value returns the text of the control that has the handler.
	Value() string
	// SelectAll selects that text.
	SelectAll()
	// Key returns the name of the pressed key, after "Control+" if Control or
	// Command is held.
	Key() string
	// Item returns the index of the [Item] that the event came from.
	Item() (index int, found bool)
	// CapturePointer keeps the pointer's events coming until it is lifted.
	CapturePointer()
	// Across returns where the pointer is, from 0 at the left to 1 at the right of
	// the drawing around the SVG element that has the handler.
	Across() float64
}

type handler struct {
	event string
	run   func(Event)
}

// On handles an event. The page is redrawn afterwards.
func On(event string, run func(Event)) Part { return &handler{event: event, run: run} }

// OnClick handles a click.
func OnClick(run func()) Part { return On("click", func(Event) { run() }) }

// OnItemClick handles the clicks on every [Item] within an element. One handler
// for a list redraws much faster than one for each of its items.
func OnItemClick(run func(index int)) Part {
	return On("click", func(e Event) {
		if index, found := e.Item(); found {
			run(index)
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

func (h *handler) handle(app.Context, app.Event) {
	surroundings.Try(func() { h.run(surroundings.Event) })
}
