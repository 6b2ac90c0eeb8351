// Package link writes and reads the fragments of share links. docs/links.md
// describes the format.
//
// The command only writes links. [Parse], [Find] and the fields of [Work] from Pick
// on exist only to serve the page.
package link

import (
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// Lengths of a link, in characters.
const (
	ChatLength = 2_000     // past this, chat apps may cut it
	MaxLength  = 1_000_000 // past this, some browsers refuse it
)

// The ways in which a link can fail. An error is or wraps one of them, and is a
// [words.Sayer].
var (
	ErrCut      error = words.Say("this link is cut short; ask for it again, or ask for the file")
	ErrDamaged  error = words.Say("this link is damaged")
	ErrNewer    error = words.Say("this link was made by a newer Podium; reload the page to update it")
	ErrTooLarge error = words.Say("the text is too large for a link")
)

// A detailedError is one of the ways to fail, with a clause that says more.
type detailedError struct {
	way    error
	detail words.Message
}

func (e *detailedError) Said() words.Message { return words.Say("%v: %v", e.way, e.detail) }
func (e *detailedError) Error() string       { return e.Said().String() }
func (e *detailedError) Unwrap() error       { return e.way }

func damaged(detail words.Phrase, args ...any) error {
	return &detailedError{way: ErrDamaged, detail: words.Say(detail, args...)}
}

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

	Source   string // the user's program
	Language string // of Source: "cpp", "c" or "python"

	Pick   int // the chosen team or case, from 0
	Picked bool

	Results string // of the last round, where they differ from the best for Pick

	Hidden bool   // whether the answer is hidden, as an exercise
	Note   string // plain text, from whoever sends the link

	// How a table in Input is read. A column is its number, from 1, or empty.
	NameColumn, ScoreColumn, OpponentColumn string
	KeepTies                                bool
}

// Fragment returns what follows the # of the link, or [ErrTooLarge].
func (l Link) Fragment() (string, error) {
	var fragment strings.Builder
	fragment.WriteString("p=" + l.Problem)
	if l.Work == nil {
		return fragment.String(), nil
	}

	for _, f := range l.Work.fields() {
		if !f.inUse {
			continue
		}
		fragment.WriteString("&" + f.key + "=")
		if err := f.codec.write(&fragment); err != nil {
			return "", err
		}
	}
	parts := strings.Split(fragment.String(), "&")
	fragment.WriteString("&sum=" + sum(parts) + "&v=1")
	if fragment.Len() > MaxLength {
		return "", ErrTooLarge
	}
	return fragment.String(), nil
}
