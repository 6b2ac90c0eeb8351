package source

import (
	"cmp"
	"slices"
	"strings"
	"text/scanner"
	"unicode"
)

// javaNames are the two names that Java needs to be told.
type javaNames struct {
	public string // the class after which the file must be named
	main   string // the class to start, with its package
}

// readJava finds the names in a source. If several classes have a main method, the
// public one wins, then one called Main, then the first.
func readJava(text string) javaNames {
	var (
		public, prefix string
		mains          []string
		blocks         []string // for each open brace, its class; empty for other blocks
		next           string   // the class that the next brace opens
		isPublic       bool     // whether the top level has said "public"
	)
	tokens := javaTokens(text)
	for i := 1; i < len(tokens); i++ {
		before, token := tokens[i-1], tokens[i]
		isPublic = isPublic || before == "public" && len(blocks) == 0
		switch {
		case token == "{":
			blocks = append(blocks, next)
			next = ""
		case token == "}" && len(blocks) > 0:
			blocks = blocks[:len(blocks)-1]
		case !isJavaName(token):
		case before == "package":
			end := i + max(0, slices.Index(tokens[i:], ";"))
			prefix = strings.Join(tokens[i:end], "") + "."
		case slices.Contains([]string{"class", "interface", "enum", "record"}, before):
			next = token
			if isPublic {
				public = cmp.Or(public, token)
			}
		case before == "void" && token == "main" && len(blocks) > 0 && !slices.Contains(blocks, ""):
			mains = append(mains, strings.Join(blocks, "$"))
		}
	}

	names := javaNames{public: cmp.Or(public, "Main")}
	names.main = names.public
	if len(mains) > 0 && !slices.Contains(mains, names.public) {
		names.main = mains[max(0, slices.Index(mains, "Main"))]
	}
	names.main = prefix + names.main
	return names
}

// javaTokens splits a source into words and signs, without its comments and its
// quoted text. Those look as they do in Go, apart from text blocks.
func javaTokens(text string) []string {
	var s scanner.Scanner
	s.Init(strings.NewReader(text))
	s.Mode = scanner.ScanIdents | scanner.ScanChars | scanner.ScanStrings | scanner.ScanComments | scanner.SkipComments
	s.IsIdentRune = func(c rune, _ int) bool { return isJavaLetter(c) }
	s.Error = func(*scanner.Scanner, string) {} // the compiler will say it better

	var tokens []string
	for kind := s.Scan(); kind != scanner.EOF; kind = s.Scan() {
		switch {
		case kind == scanner.String && s.TokenText() == `""` && s.Peek() == '"':
			skipTextBlock(&s)
		case kind != scanner.String && kind != scanner.Char:
			tokens = append(tokens, s.TokenText())
		}
	}
	return tokens
}

// skipTextBlock reads from the third opening quote to the third closing one.
func skipTextBlock(s *scanner.Scanner) {
	s.Next()
	for quotes := 0; quotes < 3 && s.Peek() != scanner.EOF; {
		switch s.Next() {
		case '"':
			quotes++
		case '\\':
			s.Next()
			quotes = 0
		default:
			quotes = 0
		}
	}
}

func isJavaLetter(c rune) bool {
	return c == '_' || c == '$' || unicode.IsLetter(c) || unicode.IsDigit(c)
}

func isJavaName(token string) bool { return strings.ContainsFunc(token, isJavaLetter) }
