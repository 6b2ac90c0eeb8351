package reader

import (
	"iter"

	"github.com/podium/podium/solver/problem"
)

// A Format is the grammar of a problem's input and output. Its errors are of
// type [*problem.Error].
type Format[Input, Answer any] struct {
	Input  func(*Reader) Input
	Answer func(*Reader, Input) Answer

	// FirstName names the count on the first line, and GuessFirst works out what
	// it would be if these numbers were all the rest.
	FirstName  string
	GuessFirst func(rest iter.Seq[int]) int
}

// read runs the input grammar over a whole text.
func (f Format[Input, Answer]) read(text, source string, m mode) (Input, *Reader) {
	r := &Reader{text: text, source: source, mode: m}
	in := f.Input(r)
	r.finish()
	return in, r
}

// Parse reads an input forgivingly.
func (f Format[Input, Answer]) Parse(text string) (Input, problem.Remarks, error) {
	var none Input
	if err := admit(text); err != nil {
		return none, problem.Remarks{}, err
	}
	text = Decode(text)
	in, r := f.read(text, text, loose)
	if r.OK() {
		return in, problem.Remarks{Notes: r.notes}, nil
	}
	if err := binary(text); err != nil {
		return none, problem.Remarks{}, err
	}
	c := clean(text, false)
	if c.text != text {
		in, r = f.read(c.text, text, loose)
	}
	if r.OK() {
		return in, problem.Remarks{Notes: append(c.notes, r.notes...), Output: c.output}, nil
	}
	if hint := f.hint(in, r); hint != "" {
		r.err.Message += "; " + hint
	}
	r.err.Notes = c.notes
	return none, problem.Remarks{}, r.err
}
