// Package process runs a contestant's program under limits, and measures it. It
// ends whatever a run has started, and nothing else.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/podium/podium/solver/stress"
)

// A Runner runs one command line again and again, from any number of goroutines.
type Runner struct {
	args   []string
	limits Limits
	mark   string // an environment entry by which Close knows the processes of our runs
}

// New checks that the program in args can be started.
func New(args []string, limits Limits) (*Runner, error) {
	// The mark only has to be unique. crypto/rand would slow every start of the command.
	mark := fmt.Sprintf("PODIUM_RUNNER=%016x%016x", rand.Uint64(), rand.Uint64())
	r := &Runner{args: args, limits: limits, mark: mark}
	path, err := r.find()
	if err == nil {
		err = prepare(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start the program: %w", err)
	}
	return r, nil
}

// find returns the path of the program's file.
func (r *Runner) find() (string, error) {
	name := r.args[0]
	bare := filepath.Base(name) == name
	if !bare && !filepath.IsAbs(name) && r.limits.Dir != "" {
		name = filepath.Join(r.limits.Dir, name)
	}
	path, err := exec.LookPath(name)
	if err != nil && bare {
		if _, statErr := os.Stat(name); statErr == nil {
			return "", fmt.Errorf("%w; to run the file in this folder, write ./%s", err, name)
		}
	}
	return path, err
}

// Close ends the descendants that have slipped out of their run's group.
func (r *Runner) Close() { killStrays(r.mark) }

// Run is a [stress.Program]. The outcome's Time is CPU time, with that of the
// program's children, and its Memory is the peak of the largest process.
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
	stdout := &head{limit: 64<<10 + 8*len(input), full: stop}
	stderr := &tail{limit: 2 << 10}
	end, err := r.run(running, stdin, stdout, stderr)
	if err != nil {
		return stress.Outcome{}, fmt.Errorf("cannot start the program: %w", err)
	}

	outcome := stress.Outcome{
		Output:  string(stdout.kept),
		Stderr:  string(stderr.kept),
		Flooded: stdout.flooded,
		Time:    end.cpu,
		Memory:  end.memory,
	}
	outcome.Fault, outcome.Why = r.limits.judge(end.usage)
	switch {
	case outcome.Flooded || outcome.Fault != "" || end.state.Success():
	case ctx.Err() != nil:
		return outcome, ctx.Err()
	default:
		outcome.Crash = end.state.String()
	}
	return outcome, nil
}

// An ending is how a program ended, and what it had used by then.
type ending struct {
	usage
	state *os.ProcessState
}

// run runs the program in a group, and ends the group when the program ends. It
// makes the pipes itself, because [exec.Cmd.Wait] would wait for every grandchild
// that holds one.
func (r *Runner) run(ctx context.Context, stdin *os.File, stdout, stderr io.Writer) (ending, error) {
	var copying sync.WaitGroup
	defer copying.Wait()
	var pipes []*os.File
	for _, to := range []io.Writer{stdout, stderr} {
		from, pipe, err := os.Pipe()
		if err != nil {
			return ending{}, err
		}
		pipes = append(pipes, pipe)
		copying.Go(func() {
			defer from.Close()
			_, _ = io.Copy(to, from) // an error only ends the text
		})
		defer func() {
			pipe.Close()
			// Only a process that has left the group can still hold the pipe open.
			_ = from.SetReadDeadline(time.Now().Add(2 * time.Second))
		}()
	}

	cmd := exec.Command(r.args[0], r.args[1:]...) //nolint:noctx // watch stops it
	cmd.Dir = r.limits.Dir
	cmd.Env = append(cmd.Environ(), r.mark)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, pipes[0], pipes[1]
	g, err := startGroup(cmd, r.limits)
	if err != nil {
		return ending{}, err
	}

	ctx, ended := context.WithCancel(ctx)
	watched := make(chan usage)
	go func() { watched <- r.limits.watch(ctx, g) }()
	state, err := g.program.Wait()
	ended()
	seen := <-watched
	if err != nil {
		return ending{}, errors.Join(err, g.program.Release())
	}
	return ending{usage: seen.atLeast(g.end(state)), state: state}, nil
}
