// Podium solves, checks and stress-tests three contest problems. Run
// "podium help" for its commands.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
)

// version is set by the Makefile.
var version = "development"

// An exitCode ends a command that has already said all it has to say. Up to 3
// the values are testlib's, as those of a verdict's status are.
type exitCode int

const (
	exitFailureFound exitCode = 1
	exitBadCall      exitCode = 3
	exitInterrupted  exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() { os.Exit(run()) }

func run() int {
	cmd, err := rootCommand().ExecuteC()
	var code exitCode
	switch {
	case err == nil:
		return 0
	case errors.As(err, &code):
		return int(code)
	case cmd.Name() == "check":
		fmt.Fprintln(os.Stderr, "FAIL", err)
	default:
		fmt.Fprintln(os.Stderr, "podium:", err)
	}
	return int(exitBadCall)
}

func rootCommand() *cobra.Command {
	var problems strings.Builder
	for _, p := range solver.Problems() {
		fmt.Fprintf(&problems, "  %-14s%s (%s)\n", p.ID, p.Title, p.Source)
	}
	root := &cobra.Command{
		Use:     "podium",
		Version: version,
		Long: "Podium solves three contest problems and judges your solutions to them.\n\n" +
			"PROBLEM is one of:\n" + problems.String() + "\n" +
			"Exit codes: 0 fine, 1 wrong answer, 2 wrong output format, 3 bad input or wrong command line.",
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.PrintErr(cmd.Long, "\n\n", cmd.UsageString())
			return exitBadCall
		},
	}
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(solveCommand(), validateCommand(), checkCommand(), genCommand(), stressCommand(), judgeCommand(), linkCommand())
	return root
}
