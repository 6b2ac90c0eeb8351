package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/problem"
)

func checkCommand() *cobra.Command {
	return withProblem(&cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER]",
		Short: "Judge an output, and say why",
		Long: "Check judges OUTPUT as a testlib checker would, and accepts every right answer. Its message\n" +
			"starts with ok, wrong answer, wrong output format or FAIL, for exit codes 0 to 3.\n\n" +
			"Podium works out the best answer itself. If ANSWER is given and not right, a note says so.",
		Example: "  ./a.out < 1.in | podium check awards 1.in -",
	}, 2, 3, check)
}

func check(cmd *cobra.Command, p problem.Problem, args []string) error {
	files, err := readFiles(args)
	if err != nil {
		return err
	}
	solution, err := files[0].solve(p)
	if err != nil {
		return err
	}

	var verdicts []problem.Verdict
	notes := solution.Remarks().Notes
	for i, f := range files[1:] {
		v := solution.Check(f.text, problem.Strict)
		switch verdicts = append(verdicts, v); {
		case v.Status == problem.OurFailure:
			return fmt.Errorf("%s: %s", f.name, v.Message)
		case i > 0 && v.Status != problem.Accepted && strings.TrimSpace(f.text) != "": // oj's may be empty
			notes = append(notes, fmt.Sprintf("%s was ignored, because it is not right itself: %v", f.name, v))
		}
	}

	defer printNotes(cmd, notes...)
	if err := printResult(cmd, verdicts[0].String()+"\n"); err != nil || verdicts[0].Status == problem.Accepted {
		return err
	}
	return exitCode(verdicts[0].Status)
}
