package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// A file is a text with the name that messages give it.
type file struct{ name, text string }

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
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(dir, f.Name), []byte(f.Text), 0o644); err != nil {
			return err
		}
	}
	return nil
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
