package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// A file is a text with the name that messages give it.
type file struct{ name, text string }

// readFiles reads the files that args name, or standard input if there are none.
func readFiles(args []string) ([]file, error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	if i := slices.Index(args, "-"); i >= 0 && slices.Contains(args[i+1:], "-") {
		return nil, errors.New("only one file can be standard input")
	}
	files := make([]file, len(args))
	for i, name := range args {
		var err error
		if files[i], err = readFile(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// readFile reads a file, or standard input for "-". Of a text past the limit it
// reads just enough for the solver to refuse it.
func readFile(name string) (file, error) {
	source := os.Stdin
	if name == "-" {
		name = "<stdin>"
	} else {
		var err error
		if source, err = os.Open(name); err != nil {
			return file{}, err
		}
		defer source.Close()
	}

	contents, err := contentsOf(source)
	// Nothing changes the contents, so they can become the text without a copy.
	return file{name, unsafe.String(unsafe.SliceData(contents), len(contents))}, err
}

func contentsOf(source *os.File) ([]byte, error) {
	const most, worthMapping = problem.MaxText + 1, 64 << 10
	size := 0
	if info, err := source.Stat(); err == nil && info.Mode().IsRegular() {
		size = int(min(info.Size(), most))
	}
	if size >= worthMapping {
		if contents := mapFile(source, size); contents != nil {
			return contents, nil
		}
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(source, most))
	return buffer.Bytes(), err
}

func (f file) solve(p problem.Problem) (problem.Solution, error) {
	solution, err := solver.Solve(p, f.text)
	return solution, f.locate(err)
}

// locate turns a refusal of f into the file:line:column form that editors know.
func (f file) locate(err error) error {
	refusal := problem.AsError(err)
	if refusal == nil {
		return err
	}
	message := strings.Join(append([]string{refusal.Message}, refusal.Notes...), "\nnote: ")
	return fmt.Errorf("%s:%d:%d: %s", f.name, refusal.Line, refusal.Column, message)
}

func printNotes(cmd *cobra.Command, notes ...string) {
	for _, note := range notes {
		cmd.PrintErrln("note:", note)
	}
}

// printResult writes to standard output, and fails if that does.
func printResult(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

func writeFiles(dir string, files []problem.File) error {
	err := os.MkdirAll(dir, 0o755)
	for _, f := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, f.Name), []byte(f.Text), 0o644)
		}
	}
	return err
}

// refuseToOverwrite protects tests that the user may have written.
func refuseToOverwrite(dir string, files []problem.File) error {
	for _, f := range files {
		path := filepath.Join(dir, f.Name)
		if old, err := os.ReadFile(path); err == nil && string(old) != f.Text {
			return fmt.Errorf("%s exists and holds something else; choose another folder, or empty this one", path)
		}
	}
	return nil
}
