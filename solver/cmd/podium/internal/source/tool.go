package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
	"unicode"
)

// A tool is a compiler or an interpreter.
type tool struct {
	variable string // of the environment, which overrides the usual command
	usual    string
}

func (t tool) command() string { return cmp.Or(strings.TrimSpace(os.Getenv(t.variable)), t.usual) }

// find returns the tool's command line, which works from any folder. An override
// is one path, spaces and all, or else several words, such as "ccache g++".
func (t tool) find(language string) ([]string, error) {
	for _, args := range [][]string{{t.command()}, strings.Fields(t.command())} {
		if path, err := exec.LookPath(args[0]); err == nil {
			args[0], err = filepath.Abs(path)
			return args, err
		}
	}
	return nil, &ToolError{Language: language, Command: t.command(), Variable: t.variable}
}

// compile runs a compiler in dir. The complaint is empty if it succeeds.
func (b builder) compile(ctx context.Context, dir string, args, env []string) (complaint string, err error) {
	limited, stop := context.WithTimeout(ctx, b.patience)
	defer stop()
	output := &transcript{stop: stop}
	cmd := exec.CommandContext(limited, args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Stdout, cmd.Stderr = output, output
	cmd.Env = append(cmd.Environ(), env...)
	cmd.WaitDelay = time.Second
	endAsGroup(cmd)
	err = cmd.Run()

	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return "", nil
	case output.size > mostOutput:
		return fmt.Sprintf("the compiler printed without end, and was stopped\n%s", output), nil
	case limited.Err() != nil:
		return fmt.Sprintf("the compiler was still running after %v, and was stopped", b.patience), nil
	case errors.As(err, &exit):
		return cmp.Or(output.String(), fmt.Sprintf("the compiler ended with %v", exit)), nil
	}
	return fmt.Sprintf("the compiler could not be started: %v", err), nil
}

const (
	mostOutput  = 16 << 20 // bytes, after which a compiler is stopped
	shownOutput = 2000
	shownLines  = 20
)

// A transcript keeps the start of a compiler's output, where its first error is.
type transcript struct {
	kept []byte
	size int
	stop func()
}

func (t *transcript) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p[:min(len(p), shownOutput-len(t.kept))]...)
	t.size += len(p)
	if t.size > mostOutput {
		t.stop()
	}
	return len(p), nil
}

func (t *transcript) String() string {
	lines := strings.Split(strings.TrimSpace(string(t.kept)), "\n")
	if len(lines) > shownLines || t.size > len(t.kept) {
		lines = append(lines[:min(len(lines), shownLines)], "…")
	}
	for i, line := range lines {
		lines[i] = Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    "))
	}
	return strings.Join(lines, "\n")
}

// Printable returns a file's name, or another line of a user's text, with nothing
// in it that could steer a terminal or start a new line.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return c
	}, text)
}
