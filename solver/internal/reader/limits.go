package reader

import (
	"fmt"
	"slices"

	"github.com/podium/podium/solver/words"
)

// quiet returns the values of f that need no remark: the contest's, or all that
// can be solved once a note has named the contest's limit.
func (r *Reader) quiet(f Field) Range {
	if slices.Contains(r.noted, f.Name) {
		return f.Product
	}
	return f.Contest
}

// outside refuses or notes n, a value of f that is not quiet.
func (r *Reader) outside(f Field, n, start, end int, what string) {
	is := what + " is " + shorten(r.source[start:end])
	contest := fmt.Sprintf("%s, outside the contest's limits of %s to %s",
		is, words.Number(f.Contest.Min), words.Number(f.Contest.Max))
	switch {
	case n > f.Product.Max:
		r.fail(start, end, "%s, past the limit of %s", is, words.Number(f.Product.Max))
	case n < f.Product.Min && f.Product.Min < 0:
		r.fail(start, end, "%s, past the limit of %s", is, words.Number(f.Product.Min))
	case n < f.Product.Min && n < 0:
		r.fail(start, end, "%s, but it cannot be negative", is)
	case n < f.Product.Min:
		r.fail(start, end, "%s, but %s", is, f.TooLow)
	case r.mode == exact:
		r.fail(start, end, "%s", contest)
	default:
		r.noted = append(r.noted, f.Name)
		r.notes = append(r.notes, contest+"; solved all the same")
	}
}
