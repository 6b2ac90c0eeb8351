package markup

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func TestAHandlersPanicGoesToTry(t *testing.T) {
	var caught any
	Surround(Surroundings{Try: func(run func()) {
		defer func() { caught = recover() }()
		run()
	}})
	defer Surround(Surroundings{})

	h := &handler{run: func(Event) { panic("a bug") }}
	h.handle(app.Context{}, app.Event{})
	if caught != "a bug" {
		t.Errorf("Try caught %v", caught)
	}
}
