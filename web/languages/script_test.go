package languages_test

import (
	"html"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// said matches a call of say, or the format of a message, and its string if it has one.
var said = regexp.MustCompile(`(function )?(?:\bsay\(\s*|\{ format: )("(?:[^"\\]|\\.)*")?`)

// scriptPhrases returns the phrases of the loader, the editor and the runner.
func scriptPhrases(t *testing.T) []string {
	phrases := phrasesOfScript(t, filepath.Join(root, "web/static/loader.js"))
	err := filepath.WalkDir(filepath.Join(root, "web/programs"), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "node_modules":
			return fs.SkipDir
		case filepath.Ext(path) == ".ts":
			phrases = append(phrases, phrasesOfScript(t, path)...)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return phrases
}

func phrasesOfScript(t *testing.T, path string) []string {
	var phrases []string
	for _, match := range said.FindAllStringSubmatch(read(t, path), -1) {
		if isDeclaration := match[1] != ""; isDeclaration {
			continue
		}
		phrase, err := strconv.Unquote(match[2])
		if err != nil {
			t.Errorf("%s: a phrase is not a plain string, so no test can find it", path)
		}
		phrases = append(phrases, phrase)
	}
	return phrases
}

var (
	markedTag = regexp.MustCompile(`(<[^<>]*\sdata-say[^<>]*>)([^<]*)`)
	mark      = regexp.MustCompile(`\sdata-say(?:-([a-z-]+))?`)
)

// shellPhrases returns the phrases of the loading screen. The attribute data-say
// marks the text of an element, and data-say-title marks its title.
func shellPhrases(t *testing.T) []string {
	var phrases []string
	for _, element := range markedTag.FindAllStringSubmatch(read(t, filepath.Join(root, "index.html")), -1) {
		for _, marked := range mark.FindAllStringSubmatch(element[1], -1) {
			text := element[2]
			if attribute := marked[1]; attribute != "" {
				_, text, _ = strings.Cut(element[1], " "+attribute+`="`)
				text, _, _ = strings.Cut(text, `"`)
			}
			phrases = append(phrases, html.UnescapeString(text))
		}
	}
	return phrases
}
