package program

import (
	_ "embed" // for the starters
	"path"
	"strings"
)

// A Language is one that the page can run, by its name in links. The zero
// Language is none.
type Language string

// The languages.
const (
	CPP    Language = "cpp"
	C      Language = "c"
	Python Language = "python"
)

// Languages lists the languages.
func Languages() []Language { return []Language{CPP, C, Python} }

// Title returns the language's usual name, or nothing for an unknown one.
func (l Language) Title() string {
	switch l {
	case CPP:
		return "C++"
	case C:
		return "C"
	case Python:
		return "Python"
	}
	return ""
}

// Extension returns the usual end of a file's name.
func (l Language) Extension() string {
	if l == Python {
		return ".py"
	}
	return "." + string(l)
}

// LanguageOf returns the language that a file's name gives away, if any.
func LanguageOf(name string) Language {
	switch strings.ToLower(path.Ext(name)) {
	case ".cpp", ".cc", ".cxx", ".c++":
		return CPP
	case ".c":
		return C
	case ".py":
		return Python
	}
	return ""
}

// Guess returns the language that a text is written in, or none if it does not
// look like a program.
func Guess(text string) Language {
	text = strings.ReplaceAll(text, " ", "")
	switch {
	case hasLineFrom(text, "#include<", `#include"`), containsAny(text, "intmain(", "signedmain(", "usingnamespace"):
		if !isCPP(text) {
			return C
		}
		return CPP
	case Foreign(text) != "":
		return ""
	case containsAny(text, "input(", "print(", "sys.std", "open(0"), hasLineFrom(text, "import", "whileTrue:"):
		return Python
	}
	return ""
}

// isCPP tells C++ from C, in a text without spaces.
func isCPP(text string) bool {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#include<") && !strings.Contains(line, ".h>") {
			return true
		}
	}
	return containsAny(text, "stdc++", "std::", "usingnamespace", "template<") || !strings.Contains(text, "#include")
}

// Foreign returns the name of a language that the page cannot run, if the text
// is plainly written in one.
func Foreign(text string) string {
	text = strings.ReplaceAll(text, " ", "")
	switch {
	case containsAny(text, "staticvoidmain(String", "importjava."):
		return "Java"
	case hasLineFrom(text, "funcmain()"):
		return "Go"
	case hasLineFrom(text, "fnmain()"):
		return "Rust"
	case containsAny(text, "console.log(", "process.stdin"):
		return "JavaScript"
	}
	return ""
}

func containsAny(text string, signs ...string) bool {
	for _, sign := range signs {
		if strings.Contains(text, sign) {
			return true
		}
	}
	return false
}

func hasLineFrom(text string, starts ...string) bool {
	for _, start := range starts {
		if strings.Contains("\n"+text, "\n"+start) {
			return true
		}
	}
	return false
}

// starters holds one file after another, each under a line "-- NAME --".
//
//go:embed starters.txt
var starters string

// Starter returns a program that reads the input of a problem, and solves nothing.
func Starter(problemID string, l Language) string {
	_, rest, _ := strings.Cut(starters, "-- "+problemID+l.Extension()+" --\n")
	source, _, _ := strings.Cut(rest, "\n-- ")
	return strings.TrimSuffix(source, "\n") + "\n"
}
