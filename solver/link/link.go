// Package link writes and reads the fragments of share links. docs/links.md
// describes the format.
package link

import (
	"errors"
	"fmt"
	"strings"

	"github.com/podium/podium/solver/problem"
)

// Lengths of a link, in characters.
const (
	ChatLength = 2_000     // past this, chat apps may cut it
	MaxLength  = 1_000_000 // past this, some browsers refuse it
)

// The ways in which a link can fail. Errors wrap one of them.
var (
	ErrCut      = errors.New("this link is cut short; ask for it again, or for the file")
	ErrDamaged  = errors.New("this link is damaged")
	ErrNewer    = errors.New("this link was made by a newer Podium; reload the page to update it")
	ErrTooLarge = errors.New("the text is too large for a link")
)

// A Link names a problem, and may carry work on it.
type Link struct {
	Problem string
	Work    *Work
}

// Work is what a link carries.
type Work struct {
	Input  string
	Recipe problem.Recipe // stands for Input, if it has a shape
	Output string

	Pick   int // the chosen team or case, from 0
	Picked bool
}

// Fragment returns what follows the # of the link, or [ErrTooLarge].
func (l Link) Fragment() (string, error) {
	var fragment strings.Builder
	fragment.WriteString("p=" + l.Problem)
	w := l.Work
	if w == nil {
		return fragment.String(), nil
	}

	var err error
	if r := w.Recipe; r.Shape != "" {
		fmt.Fprintf(&fragment, "&gen=%s&n=%d&seed=%d", r.Shape, r.Size, r.Seed)
	} else {
		fragment.WriteString("&in=")
		err = pack(&fragment, w.Input)
	}
	if w.Output != "" && err == nil {
		fragment.WriteString("&out=")
		err = pack(&fragment, w.Output)
	}
	if err != nil {
		return "", err
	}
	if w.Picked {
		fmt.Fprintf(&fragment, "&pick=%d", w.Pick)
	}
	return fragment.String() + "&v=1", nil
}
