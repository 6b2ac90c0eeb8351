// Package process runs a contestant's program, and makes sure that nothing it
// starts stays behind.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/podium/podium/solver/stress"
)

// A Runner runs one command line again and again.
type Runner struct{ args []string }

// New checks that the program in args exists. It makes this process the keeper
// of all its descendants, where the system can, until [Runner.Close].
func New(args []string) (*Runner, error) {
	if _, err := exec.LookPath(args[0]); err != nil {
		if _, missing := os.Stat(args[0]); missing == nil && filepath.Base(args[0]) == args[0] {
			err = fmt.Errorf("%w; a file in this folder is written ./%s", err, args[0])
		}
		return nil, fmt.Errorf("cannot start the program: %w", err)
	}
	adoptOrphans()
	return &Runner{args}, nil
}

// Close ends the descendants that have slipped out of their run's group.
func (*Runner) Close() { killOrphans() }

// Run is a [stress.Program].
func (r *Runner) Run(ctx context.Context, input string) (stress.Outcome, error) {
	// The input is a file, as on a judge: a program may map it, or never read it.
	stdin, err := os.CreateTemp("", "podium-*.in")
	if err != nil {
		return stress.Outcome{}, err
	}
	defer os.RemoveAll(stdin.Name())
	defer stdin.Close()
	if _, err := stdin.WriteString(input); err != nil {
		return stress.Outcome{}, err
	}
	if _, err := stdin.Seek(0, io.SeekStart); err != nil {
		return stress.Outcome{}, err
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &head{limit: 64<<10 + 8*len(input), full: stop}, &tail{limit: 2 << 10}
	cmd := exec.CommandContext(running, r.args[0], r.args[1:]...)
	cmd.Stdin = stdin
	err = run(cmd, stdout, stderr)

	outcome := stress.Outcome{Output: string(stdout.kept), Stderr: string(stderr.kept), Flooded: stdout.flooded}
	var exit *exec.ExitError
	switch {
	case err == nil || outcome.Flooded:
	case ctx.Err() != nil:
		return outcome, ctx.Err()
	case errors.As(err, &exit):
		outcome.Crash = exit.String()
	default:
		return outcome, fmt.Errorf("cannot start the program: %w", err)
	}
	return outcome, nil
}

// run runs cmd in a group, and ends the group when cmd ends. It makes the pipes
// itself, because [exec.Cmd.Wait] would wait for every grandchild that holds one.
func run(cmd *exec.Cmd, stdout, stderr io.Writer) error {
	var copying sync.WaitGroup
	defer copying.Wait()
	for target, to := range map[*io.Writer]io.Writer{&cmd.Stdout: stdout, &cmd.Stderr: stderr} {
		r, w, err := os.Pipe()
		if err != nil {
			return err
		}
		*target = w
		copying.Go(func() {
			defer r.Close()
			_, _ = io.Copy(to, r) // an error only ends the text
		})
		defer func() {
			w.Close()
			// Only a process that has left the group can still hold the pipe open.
			_ = r.SetReadDeadline(time.Now().Add(500 * time.Millisecond))
		}()
	}
	killGroup, err := startGroup(cmd)
	if err != nil {
		return err
	}
	defer killGroup()
	return cmd.Wait()
}
