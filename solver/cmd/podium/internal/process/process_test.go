//go:build unix

package process

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/podium/podium/solver/stress"
)

func shell(t *testing.T, limits Limits, script string, args ...string) *Runner {
	r, err := New(append([]string{"sh", "-c", script}, args...), limits)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestOutcomes(t *testing.T) {
	for script, want := range map[string]stress.Outcome{
		"head -c 3; echo debug >&2": {Output: "1 1", Stderr: "debug\n"},
		"echo unread":               {Output: "unread\n"},
		"exit 7":                    {Crash: "exit status 7"},
		"kill -KILL $$":             {Crash: "signal: killed"},
		"sleep 600 & echo early":    {Output: "early\n"},
		"yes | head -c 999999 >&2":  {Stderr: strings.Repeat("\ny", 1024)},
	} {
		got, err := shell(t, Limits{}, script).Run(t.Context(), strings.Repeat("1 ", 1<<20))
		got.Time, got.Memory = 0, 0
		if err != nil || got != want {
			t.Errorf("%s: got %+v, error %v", script, got, err)
		}
	}
}

func TestEndlessOutputIsStopped(t *testing.T) {
	if got, err := shell(t, Limits{}, "yes").Run(t.Context(), ""); err != nil || !got.Flooded || len(got.Output) != 64<<10 {
		t.Errorf("flooded: %t, %d bytes, error %v", got.Flooded, len(got.Output), err)
	}
}

func TestNoDescendantOutlivesAStop(t *testing.T) {
	launchers := []string{"env"}
	if runtime.GOOS == "linux" {
		launchers = append(launchers, "setsid")
	}
	for _, launcher := range launchers {
		file := filepath.Join(t.TempDir(), "pid")
		r := shell(t, Limits{}, launcher+` sh -c 'echo $$ > "$0"; exec sleep 600' "$0" & wait`, file)
		ctx, cancel := context.WithCancel(t.Context())
		var pid int
		go func() {
			defer cancel()
			for ; pid == 0 && ctx.Err() == nil; time.Sleep(time.Millisecond) {
				text, _ := os.ReadFile(file)
				pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
			}
		}()
		if _, err := r.Run(ctx, ""); !errors.Is(err, context.Canceled) {
			t.Fatalf("error %v", err)
		}
		r.Close()
		for tries := 0; syscall.Kill(pid, 0) == nil; time.Sleep(10 * time.Millisecond) {
			if tries++; tries > 1000 {
				t.Fatalf("%s: the grandchild %d lives", launcher, pid)
			}
		}
	}
}
