// Package source turns one source file into a program, as a judge does.
//
// The file is copied to a temporary folder under a plain name. So its own name
// never reaches a compiler, and nothing is written beside it.
package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/podium/podium/solver"
)

const (
	largestFile = 4 << 20
	compileTime = time.Minute
)

// A Program is ready to run until it is closed.
type Program struct {
	Args     []string // the command line, which works from any folder
	Dir      string   // its temporary folder
	Text     string   // the source
	Language string   // as a link names it: "cpp", "c" or "python"; else empty
}

// Close removes the program's folder.
func (p *Program) Close() { os.RemoveAll(p.Dir) }

// A ToolError says that a compiler or an interpreter is missing or broken. The
// source file is not at fault.
type ToolError struct {
	Language string // such as "C++"
	Command  string // such as "g++"
	Variable string // of the environment, which names another command
	Output   string // why it is broken; empty if it is missing
}

func (e *ToolError) Error() string {
	if e.Output != "" {
		return fmt.Sprintf("%q fails even on an empty %s program; repair it, or set %s to another command\n%s",
			e.Command, e.Language, e.Variable, e.Output)
	}
	return fmt.Sprintf("%s needs %q, which was not found; install it, or set %s to another command",
		e.Language, e.Command, e.Variable)
}

// A CompileError says that the compiler has refused a source file.
type CompileError struct {
	Path   string
	Output string // the start of what the compiler said, safe for a terminal
}

func (e *CompileError) Error() string {
	return fmt.Sprintf("%s does not compile:\n%s", Printable(e.Path), e.Output)
}

// Known reports whether path has the extension of a language that [Build] knows.
func Known(path string) bool {
	_, ok := languageOf(path)
	return ok
}

// Unknown returns the error for a path that is not [Known].
func Unknown(path string) error {
	return fmt.Errorf("%s is not a source file in C, C++, Python, Java, Go, Rust or JavaScript", Printable(path))
}

// Build compiles the file at path, or checks its syntax if it is a script. The
// memory limit, in bytes, is for the languages that must be told of it. An error
// is a [*CompileError], a [*ToolError], that of ctx, or one of the file system.
func Build(ctx context.Context, path string, memoryLimit int64) (*Program, error) {
	return builder{memoryLimit: memoryLimit, patience: compileTime}.buildFile(ctx, path)
}

type builder struct {
	memoryLimit int64
	patience    time.Duration // how long a compiler may take
}

func (b builder) buildFile(ctx context.Context, path string) (*Program, error) {
	l, ok := languageOf(path)
	if !ok {
		return nil, Unknown(path)
	}
	text, err := read(path)
	if err != nil {
		return nil, err
	}
	program, err := b.build(ctx, l, path, text)
	var refused, alsoRefused *CompileError
	if !errors.As(err, &refused) {
		return program, err
	}

	// The file is blamed only if the compiler takes a program that is surely right.
	empty, err := b.build(ctx, l, "empty"+filepath.Ext(path), l.empty)
	if errors.As(err, &alsoRefused) {
		return nil, &ToolError{
			Language: l.name,
			Command:  l.compiler.command(),
			Variable: l.compiler.variable,
			Output:   alsoRefused.Output,
		}
	}
	if err != nil {
		return nil, err
	}
	empty.Close()
	return nil, refused
}

// read returns a file's text in UTF-8, as a judge's form would send it.
func read(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a plain file", Printable(path))
	}
	if info.Size() > largestFile {
		return "", &CompileError{Path: path, Output: fmt.Sprintf("the file is larger than %d MB", largestFile>>20)}
	}
	contents, err := os.ReadFile(path)
	return strings.ToValidUTF8(solver.Decode(string(contents)), "?"), err
}

func (b builder) build(ctx context.Context, l language, path, text string) (_ *Program, err error) {
	compiler, err := l.compiler.find(l.name)
	if err != nil {
		return nil, err
	}
	var interpreter []string
	if l.interpreter != (tool{}) {
		interpreter, err = l.interpreter.find(l.name)
		if err != nil {
			return nil, err
		}
	}
	temporary, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(temporary, "podium-")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(dir)
		}
	}()

	steps := l.steps(job{dir: dir, text: text, memoryLimit: b.memoryLimit})
	if err := os.WriteFile(filepath.Join(dir, steps.file), []byte(text), 0o600); err != nil {
		return nil, err
	}
	complaint, err := b.compile(ctx, dir, append(compiler, steps.compile...), steps.env)
	if err != nil {
		return nil, err
	}
	if complaint != "" {
		complaint = strings.ReplaceAll(complaint, filepath.Join(dir, steps.file), steps.file)
		complaint = strings.ReplaceAll(complaint, steps.file, Printable(filepath.Base(path)))
		return nil, &CompileError{Path: path, Output: complaint}
	}
	if steps.isScript && runtime.GOOS != "windows" {
		interpreter = append([]string{"/usr/bin/env", "ONLINE_JUDGE=1"}, interpreter...)
	}
	return &Program{Args: append(interpreter, steps.run...), Dir: dir, Text: text, Language: l.link}, nil
}
