package problem

import (
	"fmt"

	"github.com/podium/podium/solver/words"
)

// An Error is a refusal of a text, with the place that caused it.
type Error struct {
	Line, Column int // from 1; a column counts characters
	Start, End   int // byte offsets of the culprit, in the text as UTF-8
	Message      string

	Notes []string // what had been set aside before the refusal
	Fits  string   // the ID of another problem that accepts the text, if known

	// Why and NotesSaid are Message and Notes, ready to be translated.
	Why       words.Message
	NotesSaid []words.Message
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// Said implements [words.Sayer]. It gives the line and the column, then Why.
func (e *Error) Said() words.Message {
	why := e.Why
	if why.Empty() {
		why = words.Verbatim(e.Message)
	}
	return words.Say("line %d, column %d: %v", e.Line, e.Column, why)
}

// Because sets Why and Message together, and returns e.
func (e *Error) Because(why words.Message) *Error {
	e.Why, e.Message = why, why.String()
	return e
}

// TooLarge returns the refusal of a text of more than [MaxText] bytes, for
// callers that know a size before they hold the text.
func TooLarge() *Error {
	e := &Error{Line: 1, Column: 1}
	return e.Because(words.Say("the text is past the limit of %d MiB", MaxText>>20))
}

// AsError returns the first refusal that err is, wraps or joins, or nil. It walks
// as errors.As does, which is avoided because it adds reflection to the page's download.
func AsError(err error) *Error {
	switch err := err.(type) { //nolint:errorlint // the cases unwrap
	case *Error:
		return err
	case interface{ Unwrap() error }:
		return AsError(err.Unwrap())
	case interface{ Unwrap() []error }:
		for _, joined := range err.Unwrap() {
			if refusal := AsError(joined); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}
