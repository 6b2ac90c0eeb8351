// Package languages_test holds the catalogues in this folder to the phrases that
// the page can show.
package languages_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// root is the top of the repository.
const root = "../.."

type catalogue struct {
	Name    string            `json:"name"`
	Phrases map[string]string `json:"phrases"`
}

func TestEveryPhraseIsTranslated(t *testing.T) {
	phrases := slices.Concat(goPhrases(t), problemPhrases(), scriptPhrases(t), shellPhrases(t))
	slices.Sort(phrases)
	phrases = slices.Compact(phrases)

	files, err := filepath.Glob("*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("found the catalogues %q: %v", files, err)
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			var c catalogue
			if err := json.Unmarshal([]byte(read(t, file)), &c); err != nil {
				t.Fatal(err)
			}
			if c.Name == "" {
				t.Error("the language has no name")
			}
			for _, fault := range faults(phrases, c.Phrases) {
				t.Error(fault)
			}
		})
	}
}

// faults says how translations fail to match phrases. The missing ones come last,
// as lines to paste into the catalogue.
func faults(phrases []string, translations map[string]string) []string {
	var found []string
	for _, phrase := range slices.Sorted(maps.Keys(translations)) {
		translation := translations[phrase]
		switch {
		case !slices.Contains(phrases, phrase):
			found = append(found, fmt.Sprintf("%q is no longer used", phrase))
		case translation != "" && !slices.Equal(arguments(phrase), arguments(translation)):
			found = append(found, fmt.Sprintf("%q and %q differ in their arguments", phrase, translation))
		}
	}
	missing := ""
	for _, phrase := range phrases {
		if phrase != "" && translations[phrase] == "" {
			missing += fmt.Sprintf("\n%q: \"\",", phrase)
		}
	}
	if missing != "" {
		found = append(found, "these have no translation:"+missing)
	}
	return found
}

// verb matches a verb of package fmt: its flags, its index if any, and its letter.
var verb = regexp.MustCompile(`%([-+#.\d]*)(?:\[(\d+)\])?(.?)`)

// arguments lists the arguments that a format uses, each with its index and its verb.
func arguments(format string) []string {
	var used []string
	index := 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		flags, explicit, letter := match[1], match[2], match[3]
		if letter == "%" {
			continue
		}
		index++
		if n, err := strconv.Atoi(explicit); err == nil {
			index = n
		}
		used = append(used, fmt.Sprintf("%%%s[%d]%s", flags, index, letter))
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func TestFaultsAreFound(t *testing.T) {
	const phrase = "%s has %d"
	for _, c := range []struct{ phrase, translation, want string }{
		{phrase, "%s: %d", ""},
		{phrase, "%[2]d, 100%%: %[1]s", ""},
		{phrase, "%d: %s", "differ"},
		{phrase, "%[2]d: %s", "differ"},
		{phrase, "%s", "differ"},
		{phrase, "%s: %d%", "differ"},
		{phrase, "", `"%s has %d": "",`},
		{"old", "alt", "no longer used"},
	} {
		got := strings.Join(faults([]string{phrase}, map[string]string{c.phrase: c.translation}), "\n")
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%q as %q: got %q, want %q", c.phrase, c.translation, got, c.want)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
