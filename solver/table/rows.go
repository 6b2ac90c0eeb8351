package table

import (
	"bufio"
	"encoding/csv"
	"strings"
	"unicode"
)

// A cell is one value of a table.
type cell struct {
	text       string // without quotes or the space around it
	start, end int    // its place in the text, in bytes
}

// A row is a line that holds something, or several lines if a quoted cell spans them.
type row struct {
	cells      []cell
	number     int // as a spreadsheet would count it: from 1, with the empty rows
	line       int // from 1
	start, end int // its place in the text, without the line break
}

// cell returns the cell in a column. Where the row has none, it is an empty one at its end.
func (r row) cell(column int) cell {
	if column < 0 || column >= len(r.cells) {
		return cell{start: r.end, end: r.end}
	}
	return r.cells[column]
}

// count returns the number of cells whose text passes a test.
func (r row) count(test func(string) bool) int {
	n := 0
	for _, c := range r.cells {
		if test(c.text) {
			n++
		}
	}
	return n
}

func (r row) filled() int { return r.count(func(text string) bool { return text != "" }) }

// These two separators stand for other ways to cut a line into cells.
const (
	oneColumn = '\n' // a line is one cell
	spaced    = ' '  // each number is a cell, and so is each run of words
)

// splitRows returns the first rows of a text, up to most. Empty rows are only
// counted, and so are the rules and fences of Markdown.
func splitRows(text string, separator rune, most int) []row {
	var rows []row
	buffer := bufio.NewReader(nil)
	next := row{number: 1, line: 1, start: len(text) - len(strings.TrimPrefix(text, byteOrderMark))}
	for next.start < len(text) && len(rows) < most {
		r := next
		line, _, _ := strings.Cut(text[r.start:], "\n")
		r.end = r.start + len(line)
		switch {
		case line == "" || separator != oneColumn && isRule(line):
		case separator == spaced:
			r.cells = splitWords(text, r.start, r.end)
		case separator == '|':
			r.cells = splitMarkdown(text, r.start, r.end)
		case separator != oneColumn && strings.Contains(line, `"`):
			r.cells, r.end = splitQuoted(text, r.start, r.end, separator, buffer)
		default:
			r.cells = splitPlain(text, r.start, r.end, separator)
		}
		lines := 1 + strings.Count(text[r.start:r.end], "\n")
		next = row{number: r.number + 1, line: r.line + lines, start: r.end + 1}
		if r.filled() > 0 {
			r.end = r.start + len(strings.TrimSuffix(text[r.start:r.end], "\r"))
			rows = append(rows, r)
		}
	}
	return rows
}

const byteOrderMark = "\ufeff"

func isRule(line string) bool {
	if strings.HasPrefix(line, "```") {
		return true
	}
	return strings.Contains(line, "-") && strings.Trim(line, "-|:+ \r") == ""
}

func isPadding(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' }

// cellAt returns a stretch of the text as a cell.
func cellAt(text string, start, end int) cell {
	trimmed := strings.TrimLeftFunc(text[start:end], isPadding)
	start = end - len(trimmed)
	trimmed = strings.TrimRightFunc(trimmed, isPadding)
	return cell{text: trimmed, start: start, end: start + len(trimmed)}
}

func splitPlain(text string, start, end int, separator rune) []cell {
	mark := string(separator)
	cells := make([]cell, 0, strings.Count(text[start:end], mark)+1)
	for {
		length := strings.Index(text[start:end], mark)
		if length < 0 {
			return append(cells, cellAt(text, start, end))
		}
		cells = append(cells, cellAt(text, start, start+length))
		start += length + len(mark)
	}
}

// splitQuoted reads a row of CSV, which may end after the line does. If its quotes
// break the rules they are plain characters, so a stray one swallows no rows.
func splitQuoted(text string, start, lineEnd int, separator rune, buffer *bufio.Reader) (cells []cell, end int) {
	buffer.Reset(strings.NewReader(text[start:]))
	reader := csv.NewReader(buffer)
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	fields, err := reader.Read()
	if err != nil {
		return splitPlain(text, start, lineEnd, separator), lineEnd
	}
	end = start + len(strings.TrimSuffix(text[start:start+int(reader.InputOffset())], "\n"))

	starts := make([]int, len(fields))
	line, lineStart := 1, start
	for i := range fields {
		fieldLine, column := reader.FieldPos(i)
		for ; line < fieldLine; line++ {
			lineStart += strings.IndexByte(text[lineStart:], '\n') + 1
		}
		starts[i] = min(lineStart+column-1, end)
	}
	for i, field := range fields {
		stop := end
		if i+1 < len(fields) {
			stop = starts[i] + max(0, strings.LastIndex(text[starts[i]:starts[i+1]], string(separator)))
		}
		c := cellAt(text, starts[i], stop)
		c.text = strings.TrimFunc(field, isPadding)
		cells = append(cells, c)
	}
	return cells, end
}

// splitMarkdown reads the cells between bars, without bold type.
func splitMarkdown(text string, start, end int) []cell {
	var cells []cell
	line := cellAt(text, start, end)
	from := line.end - len(strings.TrimPrefix(line.text, "|"))
	for at := from; at <= line.end; at++ {
		isBar := at < line.end && text[at] == '|' && text[at-1] != '\\'
		if !isBar && (at < line.end || at == from) {
			continue
		}
		c := cellAt(text, from, at)
		c.text = strings.ReplaceAll(c.text, `\|`, "|")
		if len(c.text) > 4 && strings.HasPrefix(c.text, "**") && strings.HasSuffix(c.text, "**") {
			c.text = c.text[2 : len(c.text)-2]
		}
		cells = append(cells, c)
		from = at + 1
	}
	return cells
}

// splitWords reads a line that has only spaces between its cells. In a line without
// a score, such as a header, each word is a cell.
func splitWords(text string, start, end int) []cell {
	var single []cell
	for word := range strings.FieldsSeq(text[start:end]) {
		start += strings.Index(text[start:end], word)
		single = append(single, cell{text: word, start: start, end: start + len(word)})
		start += len(word)
	}
	if (row{cells: single}).count(isScore) == 0 {
		return single
	}
	var cells []cell
	inName := false
	for _, word := range single {
		isWord := !isScore(word.text) && !isNumber(strings.TrimSuffix(word.text, "."))
		if inName && isWord {
			name := &cells[len(cells)-1]
			name.end = word.end
			name.text = text[name.start:name.end]
		} else {
			cells = append(cells, word)
		}
		inName = isWord
	}
	return cells
}
