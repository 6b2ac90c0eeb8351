package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestJudge's scripts build Go programs, for which they share this test's cache.
func TestJudge(t *testing.T) {
	cache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/judge",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("GOCACHE", strings.TrimSpace(string(cache)))
			return nil
		},
	})
}

func TestColumnsLineUpInAnyScript(t *testing.T) {
	got := columns([][]string{{"name", "score"}, {"李明", "7"}, {"Zoe\u0308", ""}}, 1)
	if want := "name  score\n李明      7\nZoe\u0308       -\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
