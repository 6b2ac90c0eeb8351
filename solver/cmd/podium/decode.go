package main

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
)

// decodeTable returns a file's contents as UTF-8, and the name of the encoding if
// that had to be guessed. What cannot be a table stays as it is.
func decodeTable(contents string) (text, guessed string) {
	if len(contents) > problem.MaxText {
		return contents, ""
	}
	text = solver.Decode(contents)
	if utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return text, ""
	}
	var legacy encoding.Encoding = charmap.Windows1252
	guessed = "Windows-1252"
	if table.LegacyEncoding(text) == "gbk" {
		// GB 18030 extends GBK, and browsers read both with its decoder.
		legacy, guessed = simplifiedchinese.GB18030, "GBK"
	}
	text, _ = legacy.NewDecoder().String(text) // a bad byte becomes U+FFFD, not an error
	return text, guessed
}
