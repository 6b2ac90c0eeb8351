package reader

import (
	"iter"
	"strings"

	"github.com/podium/podium/solver/problem"
)

// A grammar is a [Format] without its types, so that the code below is compiled
// once and not for each problem. answer reads an output for the last input read.
type grammar struct {
	input, answer func(*Reader)
	firstName     string
	guessFirst    func(rest iter.Seq[int]) int
}

// read runs the input grammar over a whole text.
func (g grammar) read(text, source string, m mode) *Reader {
	r := &Reader{text: text, source: source, mode: m}
	g.input(r)
	r.finish()
	return r
}

func (g grammar) parse(text string) (problem.Remarks, error) {
	if len(text) > problem.MaxText {
		return problem.Remarks{}, problem.TooLarge()
	}
	text = Decode(text)
	r := g.read(text, text, loose)
	if r.OK() {
		return problem.Remarks{Notes: r.notes}, nil
	}
	if err := refuseBinary(text); err != nil {
		return problem.Remarks{}, err
	}
	c := clean(text, false)
	if c.text != text {
		r = g.read(c.text, text, loose)
	}
	if r.OK() {
		return problem.Remarks{Notes: append(c.notes, r.notes...), Output: c.output}, nil
	}
	if hint := g.hint(r); hint != "" {
		r.err.Message += "; " + hint
	}
	r.err.Notes = c.notes
	return problem.Remarks{}, r.err
}

func (g grammar) validate(text string) error {
	switch {
	case len(text) > problem.MaxText:
		return problem.TooLarge()
	case strings.HasPrefix(text, byteOrderMark) || Decode(text) != text:
		return errorAt(text, 0, 0, "expected plain ASCII, found a byte-order mark or UTF-16")
	}
	if r := g.read(text, text, exact); !r.OK() {
		return r.err
	}
	return nil
}

func (g grammar) parseAnswer(text string, how problem.Reading) error {
	if len(text) > problem.MaxText {
		return problem.TooLarge()
	}
	text = Decode(text)
	start := Reader{text: text, source: text, mode: judge, pos: len(text) - len(strings.TrimPrefix(text, byteOrderMark))}
	if how == problem.Forgiving {
		start.text, start.mode = clean(text, true).text, loose
	}
	r := start
	g.answer(&r)
	if r.finish(); r.OK() {
		return nil
	}
	if r.part > 1 && r.reason != badNumber {
		r.err.Message += g.lineHint(start)
	}
	return r.err
}
