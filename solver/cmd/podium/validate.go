package main

import (
	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/problem"
)

func validateCommand() *cobra.Command {
	return withProblem(&cobra.Command{
		Use:   "validate PROBLEM [FILE]",
		Short: "Check that an input is exactly what the judge could give",
		Long: "Validate accepts FILE, or standard input, only in the contest's exact format and within its\n" +
			"limits: single spaces, a line feed after every line, and nothing else. It prints ok.",
	}, 0, 1, validate)
}

func validate(cmd *cobra.Command, p problem.Problem, args []string) error {
	err := borrowFiles(args, func(files []file) error {
		return files[0].locate(p.Validate(files[0].text))
	})
	if err != nil {
		return err
	}
	return printResult(cmd, "ok\n")
}
