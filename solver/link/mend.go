package link

import (
	"strconv"
	"strings"
	"unicode"
)

// mend undoes what apps do to a link: escaping its separators, once or twice,
// wrapping it, and taking a sentence's punctuation for a part of it.
func mend(fragment string) string {
	fragment = strings.TrimPrefix(fragment, "#")
	for i := 0; i < 3 && strings.Contains(fragment, "%"); i++ {
		fragment = unescape(fragment)
	}
	fragment = strings.Join(strings.Fields(fragment), "")
	fragment = strings.ReplaceAll(fragment, "&amp;", "&")
	return strings.TrimRightFunc(fragment, isSurrounding)
}

// unescape decodes percent escapes, and leaves a stray % as it is.
func unescape(text string) string {
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c = byte(code)
				i += 2
			}
		}
		plain.WriteByte(c)
	}
	return plain.String()
}

// isSurrounding reports whether r is space, punctuation or another sign that a
// sentence may put around a link. The link's own separators are not: a link
// that ends in one was cut.
func isSurrounding(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '&' && r != '='
}

// firstWord returns the English letters and digits that text starts with.
func firstWord(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return r > unicode.MaxASCII || isSurrounding(r) })
	if end < 0 {
		return text
	}
	return text[:end]
}
