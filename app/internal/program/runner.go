// Package program tries the user's own program: on one input, or in a search for
// its smallest failure. The compilers and the sandbox are behind a [Runner].
package program

import (
	"context"
	"errors"
	"time"

	"github.com/podium/podium/solver/words"
)

// ErrNotInstalled is the error of a [Runner] that has no runtimes.
var ErrNotInstalled = errors.New("this copy of Podium was built without npm, so it cannot run programs")

// A Runner builds programs; web/programs/contract.ts has the details. Its methods
// block, and return early when their context ends.
type Runner interface {
	// Load downloads and starts a runtime, unless it is ready.
	Load(ctx context.Context, l Language, progress func(received, total int)) error
	Build(ctx context.Context, request BuildRequest) (Build, error)
}

// A BuildRequest asks for a program.
type BuildRequest struct {
	Language    Language
	Source      string
	Checked     bool // whether to watch for bad indexes and overflows
	MemoryLimit int64
}

// A Build is how building went.
type Build struct {
	Executable  Executable // nil if there is none
	Unsupported bool       // whether that is the page's fault
	Diagnostics []Diagnostic
	Log         string
}

// An Executable is a built program. It does one run at a time.
type Executable interface {
	Run(ctx context.Context, input string, timeLimit time.Duration, outputLimit int) (Run, error)
	Release()
}

// An End is the way in which a run ended.
type End string

// The ends.
const (
	Exited      End = "exit"
	Crashed     End = "crash"
	OutOfTime   End = "time"
	Flooded     End = "flood"
	OutOfMemory End = "memory"
	Unsupported End = "unsupported" // at a limit of the page, not of the program
)

// A Run is what a program did.
type Run struct {
	End            End
	Fault, Warning *Diagnostic
	Output, Stderr string
	Time           time.Duration
	Memory         int64
}

// A Diagnostic is a remark on the user's source. Its sentence is made last.
type Diagnostic struct {
	Line, Column int // from 1; 0 if unknown
	Format       words.Phrase
	Args         []string
	Warning      bool // whether the program may be right all the same
}

// Message returns the remark as a message.
func (d Diagnostic) Message() words.Message {
	args := make([]any, len(d.Args))
	for i, arg := range d.Args {
		args[i] = arg
	}
	return words.Say(d.Format, args...)
}
