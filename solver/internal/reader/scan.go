package reader

import (
	"math"
	"strings"
)

// spaces is the white space of a judge.
const spaces = " \t\r\n"

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLineEnd(c rune) bool { return c == '\n' || c == '\r' }

func breaksLine(gap string) bool { return strings.ContainsAny(gap, "\r\n") }

// endOfLine returns where the line that holds pos ends.
func endOfLine(text string, pos int) int {
	for pos < len(text) && !isLineEnd(rune(text[pos])) {
		pos++
	}
	return pos
}

// atLineEnd reports whether only white space follows pos on its line.
//
//go:noinline its many calls would swell the page's download
func atLineEnd(text string, pos int) bool {
	for pos < len(text) && (text[pos] == ' ' || text[pos] == '\t') {
		pos++
	}
	return pos == len(text) || isLineEnd(rune(text[pos]))
}

func skipSpace(text string, pos int) int {
	for pos < len(text) && isSpace(text[pos]) {
		pos++
	}
	return pos
}

// token finds the next run without white space. At the end of text it is empty.
//
//go:noinline its many calls would swell the page's download
func token(text string, pos int) (start, end int) {
	start = skipSpace(text, pos)
	end = start
	for end < len(text) && !isSpace(text[end]) {
		end++
	}
	return start, end
}

func countTokens(text string) int {
	count := 0
	for start, end := token(text, 0); start < end; start, end = token(text, end) {
		count++
	}
	return count
}

// parseInt reads digits after an optional minus. A value too large for 32 bits
// comes back as some value that is too large for them.
//
//go:noinline its many calls would swell the page's download
func parseInt(token string) (n int, ok bool) {
	sign := 1
	if len(token) > 1 && token[0] == '-' {
		sign = -1
		token = token[1:]
	}
	for i := range len(token) {
		if !isDigit(token[i]) {
			return 0, false
		}
		n = min(n*10+int(token[i]-'0'), math.MaxUint32)
	}
	return sign * n, token != ""
}

// canonical reports whether a number is free of leading zeros, and is not -0.
func canonical(number string) bool {
	return number == "0" || number[0] != '0' && (number[0] != '-' || number[1] != '0')
}
