package reader

import (
	"slices"

	"github.com/podium/podium/solver/words"
)

// quiet returns the range in which a value of f needs no note. That is the contest's
// range until a value has passed it. One note is enough, so then it is the product's.
func (r *Reader) quiet(f *Field) Range {
	if slices.Contains(r.noted, f.Name) {
		return f.Product
	}
	return f.Contest
}

// outside handles n, a value of f that is outside the range from [Reader.quiet].
// Past the product's limits it is refused. Past only the contest's it gets a note,
// unless the reading is exact.
func (r *Reader) outside(f *Field, n, start, end int, what words.Message) {
	value := shorten(r.source[start:end])
	var why words.Message
	switch {
	case n > f.Product.Max:
		why = words.Say("%v is %s, past the limit of %s", what, value, words.Number(f.Product.Max))
	case n < f.Product.Min && f.Product.Min < 0:
		why = words.Say("%v is %s, past the limit of %s", what, value, words.Number(f.Product.Min))
	case n < f.Product.Min && n < 0:
		why = words.Say("%v is %s, but it cannot be negative", what, value)
	case n < f.Product.Min:
		why = words.Say("%v is %s, but %v", what, value, f.TooLow)
	default:
		why = words.Say("%v is %s, outside the contest's limits of %s to %s",
			what, value, words.Number(f.Contest.Min), words.Number(f.Contest.Max))
		if r.mode != exact {
			r.noted = append(r.noted, f.Name)
			r.notes = append(r.notes, words.Both(why, words.Say("Podium solved it anyway")))
			return
		}
	}
	r.fail(start, end, why)
}
