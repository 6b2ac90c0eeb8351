package reader

import (
	"iter"
	"strings"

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

// Validate reads an input exactly.
func (f Format[Input, Answer]) Validate(text string) error {
	if err := admit(text); err != nil {
		return err
	}
	if strings.HasPrefix(text, byteOrderMark) || Decode(text) != text {
		return errorAt(text, 0, 0, "expected plain ASCII, found a byte-order mark or UTF-16")
	}
	if _, r := f.read(text, text, exact); !r.OK() {
		return r.err
	}
	return nil
}

// ParseAnswer reads an output for in.
func (f Format[Input, Answer]) ParseAnswer(in Input, text string, how problem.Reading) (Answer, error) {
	var none Answer
	if err := admit(text); err != nil {
		return none, err
	}
	text = Decode(text)
	start := Reader{text: text, source: text, mode: judge, pos: len(text) - len(strings.TrimPrefix(text, byteOrderMark))}
	if how == problem.Forgiving {
		start.text, start.mode = clean(text, true).text, loose
	}
	r := start
	answer := f.Answer(&r, in)
	if r.finish(); r.OK() {
		return answer, nil
	}
	if r.part > 1 && r.reason != badNumber {
		r.err.Message += f.lineHint(in, start)
	}
	return none, r.err
}
