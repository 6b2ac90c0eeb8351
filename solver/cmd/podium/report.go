package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

const (
	longestShownLink = 16_000 // a longer one would push the report off the screen
	longestReadable  = 200    // bytes of an input that somebody might work through
)

// reportPass prints the time and memory of a program that has passed every run.
func (f *stressFlags) reportPass(cmd *cobra.Command, p problem.Problem, tally stress.Tally, took time.Duration) error {
	const megabyte = 1 << 20
	var text strings.Builder
	fmt.Fprintf(&text, "ok: %s passed in %.1f s (seed %d)\n", words.Count(f.Runs, "run"), took.Seconds(), f.Seed)
	fmt.Fprintf(&text, "Slowest run: %.2f s of CPU time (the contest allows %g s)\n", tally.Slowest.Seconds(), p.TimeLimit.Seconds())
	fmt.Fprintf(&text, "Peak memory: %.1f MB (the contest allows %d MB)\n", float64(tally.Memory)/megabyte, p.MemoryLimit/megabyte)
	err := printResult(cmd, text.String())
	if tally.Slowest > p.TimeLimit {
		cmd.PrintErrln("warning: the slowest run is over the contest's time limit, so a judge may refuse the program")
	}
	if tally.Memory > p.MemoryLimit {
		cmd.PrintErrln("warning: the peak memory is over the contest's limit, so a judge may refuse the program")
	}
	return err
}

// report prints a failure of the stress test, and saves it if asked to. The
// mistake has no name unless the failure looks like a known one.
func (f *stressFlags) report(cmd *cobra.Command, p problem.Problem, s *subject, failure *stress.Failure, mistake problem.Mistake) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n\n", failure.Kind, failure.Reason)
	if mistake.Name != "" {
		fmt.Fprintf(&text, "This looks like: %s\n%s\n\n", words.Lower(mistake.Name), mistake.Why)
	}
	if advice := advise(s, failure); advice != "" {
		text.WriteString(advice + "\n\n")
	}
	if failure.Kind == stress.Timeout && (failure.RightUpTo > 0 || isBulky(failure)) {
		text.WriteString(describeSize(p, failure))
	} else {
		text.WriteString(describeInput(failure))
	}

	var saveErr error
	if f.save != "" {
		files := []problem.File{
			{Name: "fail.in", Text: failure.Input},
			{Name: "fail.out", Text: failure.Output},
			{Name: "fail.ans", Text: failure.Answer},
		}
		saveErr = writeFiles(f.save, files)
		if saveErr == nil {
			fmt.Fprintf(&text, "Saved in %s: fail.in, fail.out and fail.ans\n", f.save)
		}
	}
	fmt.Fprintf(&text, "Repeat: %s\n", f.commandLine(p, s))
	address, linked := f.site.failureLink(p, s, failure)
	if linked {
		fmt.Fprintf(&text, "See it: %s\n", address)
	} else {
		text.WriteString("See it: a link would be too long, so use --save DIR and drop the files on the page\n")
	}

	if err := printResult(cmd, text.String()); err != nil {
		return err
	}
	if linked {
		f.site.explain(cmd)
	}
	if saveErr != nil {
		return saveErr
	}
	return exitFailureFound
}

// advise returns what may help beyond the failure's own reason, if anything.
func advise(s *subject, failure *stress.Failure) string {
	silent := failure.Run == 1 && strings.TrimSpace(failure.Output) == ""
	saidWhy := failure.Kind == stress.Crash && failure.Stderr != ""
	switch {
	case failure.Unsteady:
		return "This failure does not always repeat: the program passed the same input at a second try.\n" +
			"Look for a variable that is never set, an index outside an array, or random numbers."
	case !silent || saidWhy:
		return ""
	case s.built != nil:
		return "The program printed nothing for the first sample. If it opens files, as with freopen,\n" +
			"remove that, or put it inside #ifndef ONLINE_JUDGE in C and C++."
	}
	return "The program printed nothing for the first sample. If it opens files with freopen, remove\n" +
		"that, or put it inside #ifndef ONLINE_JUDGE and compile with -DONLINE_JUDGE."
}

// isBulky reports whether a failing input is generated and too long to read, so
// that its recipe is shown in its place.
func isBulky(failure *stress.Failure) bool {
	return failure.Recipe.Shape != "" && len(failure.Input) > longestReadable
}

// describeSize tells from which size a program is too slow.
func describeSize(p problem.Problem, failure *stress.Failure) string {
	size := words.Number(failure.Recipe.Size)
	sizes := fmt.Sprintf("The program is too slow at n = %s.", size)
	if failure.RightUpTo > 0 {
		sizes = fmt.Sprintf("The program is right up to n = %s, too slow from about n = %s.", words.Number(failure.RightUpTo), size)
	}
	return fmt.Sprintf("%s\n\nInput: podium gen %s %v\n", sizes, p.ID, failure.Recipe)
}

// describeInput shows a failing input, its outputs and where it comes from.
func describeInput(failure *stress.Failure) string {
	var text strings.Builder
	text.WriteString(section("Input", failure.Input) + section("Your output", failure.Output))
	if failure.Stderr != "" {
		text.WriteString(section("Your standard error", failure.Stderr))
	}
	text.WriteString(section("A right output", failure.Answer))

	fmt.Fprintf(&text, "Found by run %s: %s\n", words.Number(failure.Run), failure.Origin)
	end := "no single step makes it smaller"
	if !failure.Minimal {
		end = "the smallest found before the time ran out"
	}
	fmt.Fprintf(&text, "Shrunk from %s to %s: %s\n", words.Number(failure.OriginalSize), words.Count(len(failure.Input), "byte"), end)
	return text.String()
}

// failureLink returns a link that is short enough to show. It carries the source
// if the page can run that and there is room.
func (s site) failureLink(p problem.Problem, program *subject, failure *stress.Failure) (string, bool) {
	plain := link.Work{Input: failure.Input, Output: solver.Decode(failure.Output)}
	if isBulky(failure) {
		plain.Input = ""
		plain.Recipe = failure.Recipe
	}
	if failure.Kind == stress.Timeout || failure.Kind == stress.Flood {
		plain.Output = "" // it was cut off, and is no answer
	}
	whole := plain
	if program.built != nil && program.built.Language != "" {
		whole.Source, whole.Language = program.built.Text, program.built.Language
	}
	for _, work := range []link.Work{whole, plain} {
		if address, err := s.linkTo(p, work); err == nil && len(address) <= longestShownLink {
			return address, true
		}
	}
	return "", false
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
func (f *stressFlags) commandLine(p problem.Problem, s *subject) string {
	call := []string{fmt.Sprintf("podium stress %s --seed %d --runs %d", p.ID, f.Seed, f.Runs)}
	if f.timeout > 0 {
		call = append(call, "--timeout", f.timeout.String())
	}
	if f.Workers > 0 {
		call = append(call, "--jobs", strconv.Itoa(f.Workers))
	}
	if s.built == nil || strings.HasPrefix(s.given[0], "-") {
		call = append(call, "--")
	}
	plain := func(c rune) bool {
		return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("-_./:=+,@", c)
	}
	for _, arg := range s.given {
		if arg == "" || strings.TrimFunc(arg, plain) != "" {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		call = append(call, arg)
	}
	return strings.Join(call, " ")
}
