package reader

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

const byteOrderMark = "\ufeff"

func errorAt(text string, start, end int, message string) *problem.Error {
	line, column := position(text, start)
	return &problem.Error{Line: line, Column: column, Start: start, End: end, Message: message}
}

// position counts lines as an editor does: LF, CRLF and CR each end one.
func position(text string, offset int) (line, column int) {
	before := text[:offset]
	line = 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	return line, 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
}

// describe names number i of total: "score 2 of 6", or "n in case 3".
func (r *Reader) describe(f Field, i, total int) string {
	if total == 0 {
		return f.Name + r.inCase()
	}
	return fmt.Sprintf("%s %s of %s%s", f.Name, words.Number(i+1), words.Number(total), r.inCase())
}

func (r *Reader) inCase() string {
	if r.part == 0 {
		return ""
	}
	return " in case " + words.Number(r.part)
}

// failShort reports that a list of total numbers ends after have of them.
func (r *Reader) failShort(f Field, have, total int) {
	needs := "expected"
	if r.countName != "" {
		needs = fmt.Sprintf("%s = %d needs", r.countName, r.countValue)
	}
	r.failAtEnd("%s %s%s, but the text ends after %s: %s missing",
		needs, words.Count(total, f.Name), r.inCase(), words.Number(have), are(total-have, f.Name))
}

func (r *Reader) failAtEnd(format string, args ...any) {
	if r.OK() {
		r.fail(r.pos, r.pos, format, args...)
		r.reason = tooFew
	}
}

// are writes "1 score is" or "2 scores are".
func are(n int, noun string) string {
	if n == 1 {
		return words.Count(n, noun) + " is"
	}
	return words.Count(n, noun) + " are"
}

// misspelt quotes a token that is no plain integer, and says what it is instead.
func misspelt(token string) string {
	short := strings.TrimSuffix(shorten(token), "…")
	_, integer := parseInt(strings.TrimPrefix(short, "+"))
	_, notFloat := strconv.ParseFloat(short, 64)
	switch {
	case integer && short == token:
		return quote(token) + "; a judge takes no plus sign, leading zero or -0"
	case notFloat == nil && strings.HasSuffix(short, ".000"):
		return quote(token) + ", where the point may group thousands: write the number as digits alone"
	case notFloat == nil && strings.HasSuffix(strings.TrimRight(short, "0"), "."):
		return quote(token) + "; a judge takes no decimal point"
	case notFloat == nil && strings.Trim(short, "0123456789+-.") == "" && strings.Contains(short, "."):
		return quote(token) + ", which is not a whole number"
	case notFloat == nil && strings.ContainsAny(short, "eE"):
		return quote(token) + ", which is not a whole number written out in digits"
	case strings.ContainsAny(short, ",;[]"):
		return quote(token) + "; a judge takes only white space between numbers"
	}
	return quote(token) + ", which is not a number"
}

// quote makes any bytes safe to show, with control characters escaped.
func quote(text string) string {
	if text == "" {
		return "nothing"
	}
	return strconv.Quote(shorten(text))
}

func shorten(text string) string {
	const most = 30
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
