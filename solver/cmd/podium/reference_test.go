package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/podium/podium/solver"
)

// The time is tripled, so that a slow machine gives the same scores.
func TestTheReferencesScoreWhatTheySay(t *testing.T) {
	// The python3 on the PATH may be a version manager's script, which is slow to start.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatalf("this test needs python3: %v", err)
	}
	extensions := map[string]string{"cpp": ".cpp", "python": ".py"}
	for _, p := range solver.Problems() {
		full := map[string]bool{}
		for i, r := range p.Guide.References {
			full[r.Language] = r.Points == 100
			t.Run(fmt.Sprint(p.ID, " ", i, " ", r.Language), func(t *testing.T) {
				t.Parallel()
				path := filepath.Join(t.TempDir(), "reference"+extensions[r.Language])
				if err := os.WriteFile(path, []byte(r.Source), 0o644); err != nil {
					t.Fatal(err)
				}
				// TestMain has put this build on the PATH. It exits with 1 below a full score.
				judge := exec.Command("podium", "judge", p.ID, path, "--format", "csv", "--time-scale", "3")
				judge.Env = append(os.Environ(), "PYTHON="+string(python))
				out, exit := judge.Output()
				rows, err := csv.NewReader(strings.NewReader(string(out))).ReadAll()
				if err != nil || len(rows) != 2 || rows[1][2] != strconv.Itoa(r.Points) {
					t.Errorf("%s should score %d (%v):\n%.600s", r.Name, r.Points, exit, out)
				}
			})
		}
		if !full["cpp"] || !full["python"] {
			t.Errorf("%s does not end with a full solution in both languages", p.ID)
		}
	}
}
