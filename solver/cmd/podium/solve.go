package main

import (
	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/problem"
)

func solveCommand() *cobra.Command {
	return withProblem(&cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Print the answer to an input",
		Long: "Solve prints the answer to FILE, or to standard input, in the judge's format.\n" +
			"It forgives what pasting does to a sample, and notes what it set aside.",
		Example: "  echo 4 1 2 3 4 | podium solve awards",
	}, 0, 1, solve)
}

func solve(cmd *cobra.Command, p problem.Problem, args []string) error {
	var solution problem.Solution
	err := borrowFiles(args, func(files []file) (err error) {
		solution, err = files[0].solve(p)
		return err
	})
	if err != nil {
		return err
	}
	printNotes(cmd, solution.Remarks().Notes...)
	return printResult(cmd, solution.Output())
}
