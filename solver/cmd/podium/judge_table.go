package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/podium/podium/solver/cmd/podium/internal/source"
	"github.com/podium/podium/solver/internal/sheet"
	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// longestShownInput, in bytes, keeps one failure from pushing the others off the screen.
const longestShownInput = 400

// A scoreboard is the result of "podium judge".
type scoreboard struct {
	problem   problem.Problem
	timeLimit time.Duration
	site      site
	entries   []entry
}

func (b *scoreboard) allAccepted() bool {
	return !slices.ContainsFunc(b.entries, func(e entry) bool { return e.verdict() != accepted })
}

// figures returns an entry's score, its points for each subtask, its time in
// seconds and its memory in MB. What is not known is empty.
func (b *scoreboard) figures(e entry) []string {
	var score, seconds, megabytes string
	subtasks := make([]string, len(b.problem.Subtasks))
	if e.verdict() != notJudged {
		score = strconv.Itoa(e.score.Points)
		for i, subtask := range b.problem.Subtasks {
			subtasks[i] = "0"
			if e.err == nil && e.score.Subtasks[i].Passed {
				subtasks[i] = strconv.Itoa(subtask.Points)
			}
		}
	}
	if e.err == nil {
		seconds = fmt.Sprintf("%.2f", e.score.Slowest.Seconds())
	}
	if e.score.Memory > 0 {
		megabytes = fmt.Sprintf("%.0f", float64(e.score.Memory)/(1<<20))
	}
	return slices.Concat([]string{score}, subtasks, []string{seconds, megabytes})
}

func (b *scoreboard) csv() string {
	header := []string{"program", "verdict", "score"}
	for i := range b.problem.Subtasks {
		header = append(header, fmt.Sprintf("subtask %d", i+1))
	}
	rows := [][]string{append(header, "time (s)", "memory (MB)", "reason", "looks like", "test", "input", "link")}
	for _, e := range b.entries {
		var test, input, address string
		if f := e.score.Failure; f != nil {
			test = f.Origin
			address = b.link(e)
			if len(f.Input) <= longestShownInput {
				input = strings.TrimSpace(f.Input)
			}
		}
		row := []string{e.name, e.verdict()}
		row = append(row, b.figures(e)...)
		row = append(row, e.reason(), e.mistake.Name, test, input, address)
		for i, cell := range row {
			row[i] = sheet.TextCell(cell)
		}
		rows = append(rows, row)
	}
	return sheet.CSV(rows)
}

func (b *scoreboard) text() string {
	header := []string{"program", "verdict", "score"}
	for _, subtask := range b.problem.Subtasks {
		header = append(header, "n≤"+words.Number(subtask.MaxSize))
	}
	rows := [][]string{append(header, "time (s)", "memory (MB)")}
	for _, e := range b.entries {
		row := []string{e.name, e.verdict()}
		row = append(row, b.figures(e)...)
		rows = append(rows, row)
	}

	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, each with %v of CPU time and %d MB\n\n", b.problem.Title,
		words.Count(len(judge.Tests(b.problem)), "test"), b.timeLimit.Round(time.Millisecond), b.problem.MemoryLimit>>20)
	text.WriteString(columns(rows, 2))
	for _, e := range b.entries {
		if e.verdict() != accepted {
			fmt.Fprintf(&text, "\n%s: %s\n%s", e.name, e.verdict(), indent(b.details(e)))
		}
	}
	return text.String()
}

// details tells why an entry is not accepted.
func (b *scoreboard) details(e entry) string {
	f := e.score.Failure
	if f == nil {
		return e.reason()
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n", words.Sentence(e.reason()))
	if e.mistake.Name != "" {
		fmt.Fprintf(&text, "This looks like: %s. %s\n", words.Lower(e.mistake.Name), e.mistake.Why)
	}
	if advice := advise(&e.subject, f); advice != "" {
		text.WriteString(advice + "\n")
	}
	fmt.Fprintf(&text, "Failed on test %d: %s\n", f.Run, f.Origin)
	if len(f.Input) <= longestShownInput {
		title := "Input"
		if len(f.Input) < f.OriginalSize {
			title = "A smaller input that fails too"
		}
		text.WriteString(excerpt(title, f.Input) + excerpt("Its output", f.Output) + excerpt("A right output", f.Answer))
	}
	if f.Stderr != "" {
		text.WriteString(excerpt("Its standard error", f.Stderr))
	}
	if address := b.link(e); address != "" {
		fmt.Fprintf(&text, "See it: %s\n", address)
	}
	return text.String()
}

// excerpt shows the first lines of a text under a title.
func excerpt(title, text string) string {
	const mostLines, longestLine = 15, 200
	if text == "" {
		return title + " (empty)\n"
	}
	lines := strings.SplitN(strings.TrimRight(text, "\r\n"), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "…"
	}
	for i, line := range lines {
		if len(line) > longestLine {
			line = line[:longestLine] + "…"
		}
		lines[i] = source.Printable(line)
	}
	return title + ":\n" + indent(strings.Join(lines, "\n"))
}

// link returns the address of an entry's failure in the page, without the output
// if that is too long. It is empty if there is no failure, or no room for its input.
func (b *scoreboard) link(e entry) string {
	if e.score.Failure == nil {
		return ""
	}
	failure := *e.score.Failure
	address, fits := b.site.failureLink(b.problem, &e.subject, &failure)
	if !fits {
		failure.Output = ""
		address, _ = b.site.failureLink(b.problem, &e.subject, &failure)
	}
	return address
}

func (b *scoreboard) hasLinks() bool {
	return slices.ContainsFunc(b.entries, func(e entry) bool { return b.link(e) != "" })
}

func indent(text string) string {
	return "  " + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n  ") + "\n"
}

// columns lines up a table: the first columns to the left, and the others, which
// hold figures, to the right. An empty cell shows a dash.
func columns(rows [][]string, leftAligned int) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], screenWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cell = cmp.Or(cell, "-")
			padding := strings.Repeat(" ", widths[i]-screenWidth(cell))
			if i < leftAligned {
				cells[i] = cell + padding
			} else {
				cells[i] = padding + cell
			}
		}
		text.WriteString(strings.Join(cells, "  ") + "\n")
	}
	return text.String()
}

// screenWidth estimates how many columns of a terminal a name takes.
func screenWidth(text string) int {
	width := 0
	for _, c := range text {
		switch {
		case unicode.In(c, unicode.Mn, unicode.Cf):
		case unicode.In(c, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana):
			width += 2
		default:
			width++
		}
	}
	return width
}
