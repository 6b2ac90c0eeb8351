package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// A problemFunc is the body of a command, given its PROBLEM and the arguments
// after that.
type problemFunc func(cmd *cobra.Command, p problem.Problem, args []string) error

// withProblem completes cmd as a command that takes a PROBLEM and then from
// least to most arguments.
func withProblem(cmd *cobra.Command, least, most int, body problemFunc) *cobra.Command {
	cmd.DisableFlagsInUseLine = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) <= least {
			return usageError(cmd, errors.New("too few arguments"))
		}
		if len(args)-1 > most {
			return usageError(cmd, errors.New("too many arguments"))
		}
		p, err := solver.Find(args[0])
		if err != nil {
			return err
		}
		return body(cmd, p, args[1:])
	}
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		var ids []string
		for _, p := range solver.Problems() {
			ids = append(ids, cobra.CompletionWithDesc(p.ID, p.Title))
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nusage: %s", err, cmd.UseLine())
}
