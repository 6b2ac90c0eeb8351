package main

import (
	"fmt"
	"regexp"
	"strings"
)

// The functions in this file take the comments and the indentation out of the files
// of a first visit. They do not parse, so they remove only what is safe to remove
// by its place in a line, and they keep the line breaks of scripts and pages.

func shrinkScript(script string) (string, error) {
	// First come the comments of either kind that start a line.
	script = remove(`(?m)^\s*(//.*|/\*([^*]|\*+[^*/])*\*+/)`, script)
	// A comment without a quote or a slash in it cannot be the end of a literal.
	script = remove("(?m) // [^\"'`/\n]*$", script)
	for line := range strings.Lines(script) {
		if strings.Count(line, "`")%2 != 0 {
			return "", fmt.Errorf("a template literal must stay on one line: %s", strings.TrimSpace(line))
		}
	}
	return unindent(script), nil
}

func shrinkStyles(styles string) string {
	// A string is matched whole, so that nothing in it is taken for a comment or a space.
	const quoted = `("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`
	styles = regexp.MustCompile(quoted+`|(?s:/\*.*?\*/)`).ReplaceAllString(styles, "$1")
	// This matches the space around braces, semicolons and commas, the space after a
	// colon, and a block's last semicolon. The groups are what stays.
	spaces := regexp.MustCompile(quoted + `|;?\s*(\})\s*|\s*([{;,])\s*|(:) `)
	return spaces.ReplaceAllString(unindent(styles), "$1$2$3$4")
}

// shrinkPage is for a page with no text in a pre or a textarea.
func shrinkPage(page string) string { return unindent(remove(`(?s)<!--.*?-->`, page)) }

// unindent removes the indentation and the empty lines.
func unindent(text string) string { return remove(`(?m)^\s+`, text) }

func remove(pattern, text string) string {
	return regexp.MustCompile(pattern).ReplaceAllString(text, "")
}
