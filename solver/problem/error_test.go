package problem

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestAsErrorAgreesWithErrorsAs(t *testing.T) {
	first, second := &Error{Line: 1}, &Error{Line: 2}
	wrap := func(err error) error { return fmt.Errorf("reading: %w", err) }
	for _, err := range []error{
		nil, io.EOF, first, wrap(wrap(first)),
		errors.Join(io.EOF, wrap(io.EOF)),
		errors.Join(io.EOF, first),
		wrap(errors.Join(errors.Join(io.EOF, wrap(first)), second)),
		fmt.Errorf("%w, and %w", io.EOF, second),
	} {
		var want *Error
		errors.As(err, &want)
		if got := AsError(err); got != want {
			t.Errorf("%q: got %v, want %v", err, got, want)
		}
	}
}
