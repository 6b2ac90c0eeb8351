package main

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// longestShownLink keeps a link from pushing the report off the screen.
const longestShownLink = 16_000

// report prints a failure of the stress test, and saves it if asked to.
func (f *stressFlags) report(cmd *cobra.Command, p problem.Problem, program []string, failure *stress.Failure) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n\n", failure.Kind, failure.Reason)
	text.WriteString(section("Input", failure.Input) + section("Your output", failure.Output))
	if failure.Stderr != "" {
		text.WriteString(section("Your standard error", failure.Stderr))
	}
	text.WriteString(section("A right output", failure.Answer))

	fmt.Fprintf(&text, "Found by run %s: %s\n", words.Number(failure.Run), failure.Origin)
	end := "no single step makes it smaller"
	if !failure.Minimal {
		end = "the best found in the time"
	}
	fmt.Fprintf(&text, "Shrunk from %s to %s: %s\n", words.Number(failure.OriginalSize), words.Count(len(failure.Input), "byte"), end)

	var saveErr error
	if f.save != "" {
		files := []problem.File{{Name: "fail.in", Text: failure.Input}, {Name: "fail.out", Text: failure.Output}, {Name: "fail.ans", Text: failure.Answer}}
		if saveErr = writeFiles(f.save, files); saveErr == nil {
			fmt.Fprintf(&text, "Saved in %s: fail.in, fail.out and fail.ans\n", f.save)
		}
	}
	fmt.Fprintf(&text, "Repeat: %s\n", f.commandLine(p, program))
	if address, err := f.site.link(p, failure.Input, failure.Output); err == nil && len(address) <= longestShownLink {
		fmt.Fprintf(&text, "See it: %s\n", address)
	} else {
		text.WriteString("See it: a link would be too long, so use --save DIR and drop the files on the page\n")
	}

	if err := printResult(cmd, text.String()); err != nil {
		return err
	}
	if saveErr != nil {
		return saveErr
	}
	return exitFailureFound
}

// section shows the start of a text, with nothing in it that could steer a
// terminal.
func section(title, text string) string {
	const mostBytes, mostLines = 1500, 30
	lines := strings.SplitAfterN(text[:min(len(text), mostBytes)], "\n", mostLines+1)
	shown := strings.Join(lines[:min(len(lines), mostLines)], "")
	switch {
	case text == "":
		title += " (empty)"
	case len(shown) < len(text):
		title += fmt.Sprintf(" (the start of %s; --save DIR keeps more)", words.Count(len(text), "byte"))
	}
	shown = strings.Map(func(c rune) rune {
		if unicode.IsControl(c) && c != '\n' && c != '\t' {
			return unicode.ReplacementChar
		}
		return c
	}, strings.ReplaceAll(shown, "\r\n", "\n"))
	return strings.TrimSuffix(title+":\n"+shown, "\n") + "\n\n"
}

// commandLine writes a call that finds the same failure, quoted for a shell.
func (f *stressFlags) commandLine(p problem.Problem, program []string) string {
	line := fmt.Sprintf("podium stress %s --seed %d", p.ID, f.Seed)
	if f.Runs != stress.DefaultRuns {
		line += fmt.Sprint(" --runs ", f.Runs)
	}
	if f.Timeout != stress.DefaultTimeout {
		line += fmt.Sprint(" --timeout ", f.Timeout)
	}
	call := []string{line, "--"}
	plain := func(c rune) bool {
		return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("-_./:=+,@", c)
	}
	for _, arg := range program {
		if arg == "" || strings.TrimFunc(arg, plain) != "" {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		call = append(call, arg)
	}
	return strings.Join(call, " ")
}
