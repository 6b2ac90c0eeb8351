package process

import (
	"bytes"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/podium/podium/solver/stress"
)

func TestLimits(t *testing.T) {
	const spin = "while :; do :; done"
	dir := t.TempDir()
	for _, c := range []struct {
		script string
		limits Limits
		fault  stress.Kind
		says   string
	}{
		{spin, Limits{CPU: 100 * time.Millisecond}, stress.Timeout, "more than 0.1 s of CPU time"},
		{"(" + spin + ") & wait", Limits{CPU: 100 * time.Millisecond}, stress.Timeout, "CPU time"},
		{"sleep 0.6; echo rested", Limits{CPU: 500 * time.Millisecond}, "", "rested"},
		{"sleep 600", Limits{Wall: 50 * time.Millisecond}, stress.Timeout, "still running after 50ms, and had used 0."},
		{"{ head -c 99000000 /dev/zero; sleep 600; } | tail", Limits{Memory: 20 << 20}, stress.OutOfMemory, "20 MB"},
		{"ulimit -s", Limits{Stack: 32 << 20}, "", "32768"},
		{"pwd", Limits{Dir: dir}, "", dir},
	} {
		got, err := shell(t, c.limits, c.script).Run(t.Context(), "")
		if err != nil || got.Fault != c.fault || got.Crash != "" || !strings.Contains(got.Why+got.Output, c.says) {
			t.Errorf("%s: got %+v, error %v", c.script, got, err)
		}
	}
}

func TestThePeakIsTheProgramsOwn(t *testing.T) {
	ballast := bytes.Repeat([]byte{1}, 64<<20)
	for script, want := range map[string][2]int64{
		"true": {1, 16 << 20},
		"head -c 30000000 /dev/zero | tail | wc -c": {30_000_000, 64 << 20},
	} {
		got, err := shell(t, Limits{}, script).Run(t.Context(), "")
		if err != nil || got.Memory < want[0] || got.Memory > want[1] {
			t.Errorf("%s: got %+v, error %v", script, got, err)
		}
	}
	runtime.KeepAlive(ballast)
}

func TestOnlyARunnersOwnProcessesAreEnded(t *testing.T) {
	closed, busy := shell(t, Limits{}, "true"), shell(t, Limits{}, "sleep 0.3")
	bystander := exec.CommandContext(t.Context(), "sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	done := make(chan stress.Outcome)
	go func() {
		got, err := busy.Run(t.Context(), "")
		if err != nil {
			t.Error(err)
		}
		done <- got
	}()
	for running := true; running; {
		select {
		case got := <-done:
			if running = false; got.Crash != "" {
				t.Errorf("another runner's program ended with %s", got.Crash)
			}
		case <-time.After(20 * time.Millisecond):
			closed.Close()
		}
	}
	_ = bystander.Process.Signal(syscall.SIGTERM) // Wait tells what came of it
	if err := bystander.Wait(); err == nil || err.Error() != "signal: terminated" {
		t.Errorf("the bystander ended with %v", err)
	}
}
