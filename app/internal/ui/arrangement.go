package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
)

// An arrangement says which cards come first. The style sheet moves them; their
// order in the document never changes, so no field is rebuilt.
//
// It is chosen when work arrives, and outlasts the user's edits: a card must not
// move away because a key press has changed the verdict or emptied the program.
type arrangement struct {
	desk    *state.Desk
	link    string // the last one that the desk showed
	invited bool   // whether the user has asked for the program's card

	verdictFirst bool
	programFirst bool
}

// follow brings a in line with the desk that is shown. It reports whether the
// program's card has moved away from a user who is at work in it.
func (a *arrangement) follow(d *state.Desk, starting bool) (moved bool) {
	arrived := starting || d != a.desk || d.Visiting() && d.Fragment() != a.link
	if arrived {
		*a = arrangement{desk: d, link: d.Fragment()}
	}
	if arrived || d.Visiting() {
		a.verdictFirst = refused(d) // the verdict on a large link comes late
	}
	if a.programFirst {
		return false
	}
	a.programFirst = a.invited || !d.Code.Text().Blank()
	return a.programFirst && !arrived
}

func (a *arrangement) classes() Parts {
	return Parts{ClassIf(a.verdictFirst, "verdict-first"), ClassIf(a.programFirst, "program-first")}
}
