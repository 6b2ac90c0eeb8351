package reader

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/podium/podium/solver/internal/clip"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

const byteOrderMark = "\ufeff"

func errorAt(text string, start, end int, why words.Message) *problem.Error {
	line, column := position(text, start)
	refusal := &problem.Error{Line: line, Column: column, Start: start, End: end}
	return refusal.Because(why)
}

func inEnglish(messages []words.Message) []string {
	var texts []string
	for _, m := range messages {
		texts = append(texts, m.String())
	}
	return texts
}

// position counts lines as an editor does: LF, CRLF and CR each end one.
func position(text string, offset int) (line, column int) {
	before := text[:offset]
	line = 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	return line, 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
}

// describe names number i of total: "score 2 of 6", or "n in case 3".
func (r *Reader) describe(f *Field, i, total int) words.Message {
	if total == 0 {
		return r.inCase(words.Say(f.Name))
	}
	return r.inCase(words.Say(f.Name, words.Number(i+1), words.Number(total)))
}

// inCase adds the case that is being read, if there is one, to a noun phrase.
func (r *Reader) inCase(what words.Message) words.Message {
	if r.part == 0 {
		return what
	}
	return words.Say("%v in case %s", what, words.Number(r.part))
}

// count writes "1 score" or "2 scores".
func (noun *Noun) count(n int) words.Message { return words.Plural(n, noun.One, noun.Many) }

// missing writes "1 score is missing" or "2 scores are missing".
func (noun *Noun) missing(n int) words.Message {
	return words.Plural(n, "%[2]v is missing", "%[2]v are missing", noun.count(n))
}

// failShort reports that a list of total numbers ends after have of them.
func (r *Reader) failShort(f *Field, have, total int) {
	due := r.inCase(f.count(total))
	if r.countName == "" {
		r.failAtEnd(endsEarly(due, have, f.missing(total-have)))
		return
	}
	r.failAtEnd(words.Say("%v = %d needs %v, but the text ends after %s: %v",
		r.countName, r.countValue, due, words.Number(have), f.missing(total-have)))
}

func endsEarly(due words.Message, have int, missing words.Message) words.Message {
	return words.Say("expected %v, but the text ends after %s: %v", due, words.Number(have), missing)
}

func (r *Reader) failAtEnd(why words.Message) {
	if r.OK() {
		r.fail(r.pos, r.pos, why)
		r.reason = tooFew
	}
}

// misspelt returns the refusal of a token that is no plain integer, which says what
// it is instead. Its arguments are what was expected, and the token.
func misspelt(token string) words.Phrase {
	short := strings.TrimSuffix(shorten(token), "…")
	_, integer := parseInt(strings.TrimPrefix(short, "+"))
	_, err := strconv.ParseFloat(short, 64)
	isFloat := err == nil
	switch {
	case integer && short == token:
		return "expected %v, found %v; a judge takes no plus sign, leading zero or -0"
	case isFloat && strings.HasSuffix(short, ".000"):
		return "expected %v, found %v, where the point may group thousands: write the number as digits alone"
	case isFloat && strings.HasSuffix(strings.TrimRight(short, "0"), "."):
		return "expected %v, found %v; a judge takes no decimal point"
	case isFloat && strings.Trim(short, "0123456789+-.") == "" && strings.Contains(short, "."):
		return "expected %v, found %v, which is not a whole number"
	case isFloat && strings.ContainsAny(short, "eE"):
		return "expected %v, found %v, which is not a whole number written out in digits"
	case strings.ContainsAny(short, ",;[]"):
		return "expected %v, found %v; a judge takes only white space between numbers"
	}
	return "expected %v, found %v, which is not a number"
}

// quote makes any bytes safe to show, with control characters escaped.
func quote(text string) words.Message {
	if text == "" {
		return words.Say("nothing")
	}
	return words.Verbatim(strconv.Quote(shorten(text)))
}

// shorten cuts a token to a length that a message can quote.
func shorten(text string) string { return clip.To(text, 30) }
