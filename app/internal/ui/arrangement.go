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
	desk         *state.Desk
	verdictFirst bool
	programFirst bool
}

// follow brings a in line with the desk that is shown. It reports whether the
// user's first lines of a program have moved its card.
func (a *arrangement) follow(d *state.Desk, starting bool) (moved bool) {
	hasProgram := !d.Code.Text().Blank()
	if starting || d != a.desk || d.Visiting() {
		*a = arrangement{desk: d, verdictFirst: refused(d), programFirst: hasProgram}
		return false
	}
	if hasProgram && !a.programFirst {
		a.programFirst = true
		return true
	}
	return false
}

func (a *arrangement) classes() Parts {
	return Parts{ClassIf(a.verdictFirst, "verdict-first"), ClassIf(a.programFirst, "program-first")}
}
