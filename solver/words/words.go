// Package words writes numbers and sentences the way Podium's messages do.
//
// A [Message] keeps a phrase and its arguments apart until it is shown. [Catalogue]
// and [Message.In] exist only to serve the page, which translates; the command is
// in English.
package words

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Integer is any integer type that a message may quote.
type Integer interface{ ~int | ~int32 | ~int64 }

// Number groups thousands with commas: 1,000,000.
func Number[N Integer](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count puts n before a noun with a regular plural: "1 score", "2 scores".
func Count[N Integer](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Ordinal writes a place: 1st, 2nd, 11th, 1,003rd.
func Ordinal[N Integer](n N) string {
	last, tens := n%10, n%100/10
	if last >= 1 && last <= 3 && tens != 1 {
		return Number(n) + [...]string{"st", "nd", "rd"}[last-1]
	}
	return Number(n) + "th"
}

// Sentence gives a message its capital and its full stop. A message that starts
// with a one-letter name, such as n, keeps that in lower case.
func Sentence(message string) string {
	if len(message) > 1 && message[0] >= 'a' && message[0] <= 'z' && (message[1] != ' ' || message[0] == 'a') {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return message + "."
}

// Lower starts a title in lower case, for use inside a sentence.
func Lower(title string) string {
	_, size := utf8.DecodeRuneInString(title)
	return strings.ToLower(title[:size]) + title[size:]
}
