package table

import (
	"slices"
	"strings"
)

// findSeparator returns the first separator that makes a table of the text.
func findSeparator(text string, league bool) (separator rune, found bool) {
	const sampleBytes = 256 << 10
	text = text[:min(len(text), sampleBytes)]
	if isProgram(text) {
		return 0, false
	}
	for _, separator := range []rune{'\t', '|', ';', oneColumn, ',', '，', spaced} {
		rows := splitRows(text, separator, sampleRows)
		switch separator {
		case oneColumn:
			found = !league && columnHeader(rows) >= 0
		case spaced:
			// Programs and prose have spaces too.
			found = !strings.ContainsAny(text, "={};<>") && isTable(rows, league)
		default:
			found = isTable(rows, league)
		}
		if found {
			return separator, true
		}
	}
	return 0, false
}

// isProgram reports whether a line starts as only source code does.
func isProgram(text string) bool {
	text = "\n" + text
	for _, start := range []string{"#include", "import ", "def ", "int main", "print("} {
		if strings.Contains(text, "\n"+start) {
			return true
		}
	}
	return false
}

// isTable tells a table from a mistyped contest input, which has neither a header
// nor names, and from a program, where few lines have a number for a cell.
func isTable(rows []row, league bool) bool {
	header, first := findHeader(rows)
	data, named := 0, 0
	for _, r := range rows[first:] {
		if isData(r) {
			data++
			if r.count(isWordy) > 0 {
				named++
			}
		}
	}
	others := len(rows) - first - data
	fewest := 3
	if league {
		const titles = 2
		others -= data/2 + titles // the games
		fewest = 2
	}
	if header >= 0 {
		names, scores := rows[header].count(headsNames) > 0, rows[header].count(headsScores) > 0
		if names && scores && (data > 0 || others <= 0) || (names || scores) && data > max(others, 0) {
			return true
		}
	}
	// An input starts with a line of numbers, perhaps below a label such as "Input 1".
	onlyDigits := func(r row) bool { return r.count(isDigits) == r.filled() }
	if slices.ContainsFunc(rows[:min(len(rows), first+2)], onlyDigits) {
		return false
	}
	// The rows with names must outweigh those without, the other rows and the titles.
	unnamed := data - named
	return named >= fewest && named > 2*unnamed && named > others && named > first/2
}

// columnHeader returns the index of the header of a single column of scores, or -1.
func columnHeader(rows []row) int {
	header := slices.IndexFunc(rows, func(r row) bool { return r.count(headsScores) > 0 })
	if header < 0 || slices.ContainsFunc(rows[:header], func(r row) bool { return r.count(isNumber) > 0 }) {
		return -1
	}
	if below := rows[header+1:]; 2*countScores(below) <= len(below) {
		return -1
	}
	return header
}

func countScores(rows []row) int {
	scores := 0
	for _, r := range rows {
		scores += r.count(isScore)
	}
	return scores
}

// isBare reports whether a text starts as a column of numbers and nothing else.
func isBare(text string) bool {
	rows := splitRows(text, oneColumn, sampleRows)
	return len(rows) >= 3 && countScores(rows) == len(rows)
}
