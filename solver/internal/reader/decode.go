package reader

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// Decode returns text without a byte-order mark, and converted to UTF-8 if it is
// UTF-16. Other bytes stay as they are. Decoding twice changes nothing more.
func Decode(text string) string {
	text = strings.TrimLeft(text, byteOrderMark)
	low, ok := lowByte(text)
	if !ok {
		return text
	}
	decoded := strings.TrimLeft(decodeUTF16(text, low, 1-low), byteOrderMark)
	if _, again := lowByte(decoded); again {
		return text // It has zero characters, so it is no text at all.
	}
	return decoded
}

// lowByte recognises UTF-16 by its byte-order mark, or by two ASCII characters at
// the start. It returns which byte of each pair is the low one.
func lowByte(text string) (low int, ok bool) {
	ascii := func(low, high int) bool { return text[high] == 0 && 0 < text[low] && text[low] < utf8.RuneSelf }
	switch {
	case strings.HasPrefix(text, "\xff\xfe"), len(text) >= 4 && ascii(0, 1) && ascii(2, 3):
		return 0, true
	case strings.HasPrefix(text, "\xfe\xff"), len(text) >= 4 && ascii(1, 0) && ascii(3, 2):
		return 1, true
	}
	return 0, false
}

func decodeUTF16(text string, low, high int) string {
	unit := func(i int) rune { return rune(text[i+low]) | rune(text[i+high])<<8 }
	var decoded strings.Builder
	decoded.Grow(len(text) / 2)
	for i := 0; i+1 < len(text); i += 2 {
		c := unit(i)
		if utf16.IsSurrogate(c) && i+3 < len(text) {
			if pair := utf16.DecodeRune(c, unit(i+2)); pair != utf8.RuneError {
				c = pair
				i += 2
			}
		}
		decoded.WriteRune(c)
	}
	if len(text)%2 == 1 {
		// Half a character may be half a digit, so it must not vanish.
		decoded.WriteRune(utf8.RuneError)
	}
	return decoded.String()
}

// refuseBinary refuses a text that holds a zero byte, as no text file does.
func refuseBinary(text string) *problem.Error {
	if at := strings.IndexByte(text, 0); at >= 0 {
		return errorAt(text, at, at+1, words.Say("expected text, found a zero byte: this looks like a binary file"))
	}
	return nil
}
