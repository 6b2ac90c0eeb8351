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
		Long: "Check judges OUTPUT, and accepts every right answer. It has testlib's exit codes and words:\n" +
			"0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL. Unlike a testlib checker, it prints\n" +
			"the verdict to standard output (FAIL goes to standard error), and writes no report file.\n\n" +
			"Podium works out the best answer itself. If ANSWER is given and not right, a note says so.",
		Example: "  ./a.out < 1.in | podium check awards 1.in -",
	}, 2, 3, check)
}

func check(cmd *cobra.Command, p problem.Problem, args []string) error {
	var verdict problem.Verdict
	var notes []string
	err := borrowFiles(args, func(files []file) (err error) {
		verdict, notes, err = checkFiles(p, files[0], files[1:])
		return err
	})
	if err != nil {
		return err
	}

	defer printNotes(cmd, notes...)
	if err := printResult(cmd, verdict.String()+"\n"); err != nil {
		return err
	}
	if verdict.Status == problem.Accepted {
		return nil
	}
	return exitCode(verdict.Status)
}

// checkFiles returns the verdict on the first output. A second is the ANSWER,
// which can only add a note.
func checkFiles(p problem.Problem, input file, outputs []file) (verdict problem.Verdict, notes []string, err error) {
	solution, err := input.solve(p)
	if err != nil {
		return verdict, nil, err
	}
	notes = solution.Remarks().Notes
	for i, f := range outputs {
		v := solution.Check(f.text, problem.Strict)
		switch {
		case v.Status == problem.OurFailure:
			return v, nil, fmt.Errorf("%s: %s", f.name, v.Message)
		case i == 0:
			verdict = v
		case v.Status != problem.Accepted && strings.TrimSpace(f.text) != "": // an editor may pass an empty ANSWER
			notes = append(notes, fmt.Sprintf("%s was ignored, because it is not a right answer: %v", f.name, v))
		}
	}
	return verdict, notes, nil
}
