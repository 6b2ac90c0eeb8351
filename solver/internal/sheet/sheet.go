// Package sheet writes CSV that is safe to open in a spreadsheet.
package sheet

import (
	"encoding/csv"
	"strings"
	"unicode"
)

// TextCell guards a user's text for a CSV file, so that no spreadsheet runs it as
// a formula: an apostrophe goes before a sign that would start one. A spreadsheet
// may also split a line at a semicolon, a tab or a line break, so the text after
// each is guarded too.
func TextCell(text string) string {
	var cell strings.Builder
	atStart := true
	for _, c := range text {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", c) {
			cell.WriteByte('\'')
		}
		cell.WriteRune(c)
		isPadding := c == '"' || unicode.IsSpace(c)
		atStart = strings.ContainsRune(";\t\r\n", c) || atStart && isPadding
	}
	return cell.String()
}

// CSV writes rows as CSV. If they are not all ASCII it starts with a
// byte order mark, without which Excel does not read them as UTF-8.
func CSV(rows [][]string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder never fails
	if strings.ContainsFunc(text.String(), func(c rune) bool { return c > unicode.MaxASCII }) {
		return "\ufeff" + text.String()
	}
	return text.String()
}
