package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestEditorRecipes runs the recipes of the manual, exactly as they stand there.
// It needs g++ and python3.
func TestEditorRecipes(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/checking.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "\n## Editors\n")
	section, _, _ = strings.Cut(section, "\n## ")

	// recipe writes the section's one code block in a language to a file: recipe LANGUAGE FILE.
	recipe := func(ts *testscript.TestScript, _ bool, args []string) {
		fence := fmt.Sprintf("```%s\n", args[0])
		if count := strings.Count(section, fence); count != 1 {
			ts.Fatalf("the section has %d blocks of %s, want 1", count, args[0])
		}
		_, code, _ := strings.Cut(section, fence)
		code, _, _ = strings.Cut(code, "```")
		ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(code), 0o644))
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/editors",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "recipe": recipe},
	})
}
