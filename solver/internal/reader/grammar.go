package reader

import (
	"iter"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A grammar is a [Format] without its types, so that the code below is compiled
// once and not for each problem. answer reads an output for the last input read,
// and isRight judges the last output read.
type grammar struct {
	input, answer func(*Reader)
	isRight       func() bool
	// trial returns a copy for trying other readings. What it reads does not replace
	// the input and the output that this grammar has read.
	trial func() grammar

	firstName  string
	guessFirst func(rest iter.Seq[int]) int
}

// readAll runs a grammar over a whole text, which is source or its cleaned copy.
func readAll(grammar func(*Reader), text, source string, m mode) *Reader {
	r := &Reader{text: text, source: source, mode: m}
	grammar(r)
	r.finish()
	return r
}

// ReadPlain runs input over a text once, and reports whether that was enough: the text
// held only the numbers that were due, and each row ended its line. The remarks are then
// those of [Format.Parse]. Any other text needs that function, to clean or to explain it.
func ReadPlain(text string, input func(*Reader)) (_ problem.Remarks, ok bool) {
	if len(text) > problem.MaxText {
		return problem.Remarks{}, false
	}
	r := readAll(input, text, text, loose)
	if !r.OK() || r.ragged {
		return problem.Remarks{}, false
	}
	return problem.Remarks{Notes: inEnglish(r.notes), NotesSaid: r.notes}, true
}

// read reads a text of plain numbers as an input.
func (g grammar) read(text string) *Reader { return readAll(g.input, text, text, loose) }

// readCleaned cleans source and runs a grammar over it. A title such as "Test 2"
// starts another sample, unless cases are still due: then it names one of them.
func readCleaned(grammar func(*Reader), source string, want wanted) (cleaned, *Reader) {
	c := clean(source, want)
	r := readAll(grammar, c.text, source, loose)
	if r.reason == tooFewCases && len(c.text) < len(source) {
		want.pastTitles = true
		c = clean(source, want)
		r = readAll(grammar, c.text, source, loose)
	}
	return c, r
}

func (g grammar) parse(text string) (problem.Remarks, error) {
	if len(text) > problem.MaxText {
		return problem.Remarks{}, problem.TooLarge()
	}
	text = Decode(text)
	c := cleaned{text: text}
	r := g.read(text)
	if !r.OK() && !isPlain(text) {
		if err := refuseBinary(text); err != nil {
			return problem.Remarks{}, err
		}
		c, r = g.readPaste(text)
	}
	if !r.OK() {
		refusal := g.explain(r)
		refusal.NotesSaid = c.aside.notes()
		refusal.Notes = inEnglish(refusal.NotesSaid)
		return problem.Remarks{}, refusal
	}

	var notes []words.Message
	if r.ragged {
		if l := r.survey(g.trial().input, false); l.complete && l.misfit != nil {
			notes = append(notes, words.Both(l.misfit.Why, words.Say(
				"the whole text has the right count of numbers, so they were read in order, as a judge would")))
		}
	}
	notes = append(notes, c.aside.notes()...)
	notes = append(notes, r.notes...)
	return problem.Remarks{Notes: inEnglish(notes), NotesSaid: notes, Output: c.output}, nil
}

// readPaste reads an input that holds more than plain numbers.
func (g grammar) readPaste(source string) (cleaned, *Reader) {
	c, r := readCleaned(g.input, source, wanted{})
	if c.columns {
		c, _ = g.splitColumns(c, source)
		r = readAll(g.input, c.text, source, loose)
	}
	if !r.OK() {
		return c, r
	}
	r.err = g.trial().doubt(r)
	if !r.OK() {
		r.reason = unclear
	}
	return c, r
}

func (g grammar) validate(text string) error {
	switch {
	case len(text) > problem.MaxText:
		return problem.TooLarge()
	case Decode(text) != text:
		return errorAt(text, 0, 0, words.Say("expected plain ASCII, found a byte-order mark or UTF-16"))
	}
	if r := readAll(g.input, text, text, exact); !r.OK() {
		return r.err
	}
	return nil
}

// parseAnswer reads an output. With a refusal for a line that does not hold one
// whole case, it reports that the output has been read line by line instead.
func (g grammar) parseAnswer(text string, how problem.Reading) (byLines bool, _ *problem.Error) {
	if len(text) > problem.MaxText {
		return false, problem.TooLarge()
	}
	text = Decode(text)
	var r *Reader
	if how == problem.Forgiving {
		_, r = readCleaned(g.answer, text, wanted{output: true})
	} else {
		r = readAll(g.answer, text, text, judge)
	}

	switch {
	case r.part == 0:
	case !r.OK():
		if l, found := r.blameLine(g.answer); found {
			return true, l.misfit
		}
	case r.ragged && !g.isRight():
		// Miscounted lines can add up by chance, and still shift the cases.
		if l := r.survey(g.answer, false); l.complete && l.misfit != nil {
			return true, l.misfit
		}
		// The survey has replaced the output that r read, so read that again.
		readAll(g.answer, r.text, text, r.mode)
	}
	return false, r.err
}
