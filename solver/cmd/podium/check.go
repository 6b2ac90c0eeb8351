package main

import (
	"errors"
	"fmt"
	"slices"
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
	if i := slices.Index(args, "-"); i >= 0 && slices.Contains(args[i+1:], "-") {
		return usageError(cmd, errors.New("only one file can be standard input"))
	}
	solution, err := solveArg(p, args)
	if err != nil {
		return err
	}
	verdict, _, err := checkArg(solution, args, 1)
	if err != nil {
		return err
	}
	notes := solution.Remarks().Notes
	if len(args) > 2 {
		jury, answer, err := checkArg(solution, args, 2)
		if err != nil {
			return err
		}
		// oj passes an empty file when it has no expected output.
		if jury.Status != problem.Accepted && strings.TrimSpace(answer.text) != "" {
			notes = append(notes, fmt.Sprintf("%s was ignored, because it is not right itself: %v", answer.name, jury))
		}
	}

	defer printNotes(cmd, notes...)
	if err := printResult(cmd, verdict.String()+"\n"); err != nil || verdict.Status == problem.Accepted {
		return err
	}
	return exitCode(verdict.Status)
}

// checkArg judges the file that args[i] names. If that beats Podium's own
// answer, the result is an error.
func checkArg(solution problem.Solution, args []string, i int) (problem.Verdict, file, error) {
	output, err := readArg(args, i)
	if err != nil {
		return problem.Verdict{}, output, err
	}
	verdict := solution.Check(output.text, problem.Strict)
	if verdict.Status == problem.OurFailure {
		err = fmt.Errorf("%s: %s", output.name, verdict.Message)
	}
	return verdict, output, err
}
