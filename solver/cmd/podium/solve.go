package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
	"github.com/podium/podium/solver/twoofthree"
)

// Sizes of an input, in bytes.
const (
	collectedSize = 512 << 10 // from which a solve may start the garbage collector
	contestSize   = 4 << 20   // more than any test of the contests has
)

type solveFlags struct {
	format, column, fixtures string
	keepTies                 bool
}

// An outcome is what "podium solve" prints. It shares no memory with the input.
type outcome struct {
	result string // for standard output
	report string // for standard error
}

func solveCommand() *cobra.Command {
	var f solveFlags
	cmd := withProblem(&cobra.Command{
		Use:   "solve PROBLEM [FILE] [--format csv] [--column NAME] [--fixtures FILE] [--keep-ties]",
		Short: "Print the answer to an input, a scoreboard or a league table",
		Long: "Solve prints the answer to FILE, or to standard input, in the judge's format.\n" +
			"A pasted sample may have labels, commas and the like; a note says what was set aside.\n\n" +
			"For awards and soccer, FILE can also be a table with names: CSV, cells copied\n" +
			"from a spreadsheet, or Markdown. A summary with the names goes to standard error.",
		Example: "  echo 4 1 2 3 4 | podium solve awards\n" +
			"  podium solve awards scores.csv --column Total --format csv > diplomas.csv\n" +
			"  podium solve soccer table.csv --fixtures games.txt",
	}, 0, 1, f.solve)
	cmd.Flags().StringVar(&f.format, "format", "text", "print the answer as `text|csv`")
	cmd.Flags().StringVar(&f.column, "column", "", "take a table's scores or points from the column with this `NAME` or number")
	cmd.Flags().StringVar(&f.fixtures, "fixtures", "", "read a league table's last games from `FILE`")
	cmd.Flags().BoolVar(&f.keepTies, "keep-ties", false, "give equal scores the same degree, where the rules allow it")
	return cmd
}

func (f *solveFlags) check(p problem.Problem) error {
	switch {
	case f.format != "text" && f.format != "csv":
		return fmt.Errorf("--format must be text or csv, not %q", f.format)
	case f.fixtures != "" && p.ID != "soccer":
		return errors.New("--fixtures is only for soccer")
	case f.keepTies && p.ID != "awards":
		return errors.New("--keep-ties is only for awards")
	case f.column != "" && p.ID != "awards" && p.ID != "soccer":
		return errors.New("--column is only for awards and soccer")
	}
	return nil
}

func (f *solveFlags) solve(cmd *cobra.Command, p problem.Problem, args []string) error {
	if err := f.check(p); err != nil {
		return usageError(cmd, err)
	}
	names := []string{"-"}
	if len(args) > 0 {
		names[0] = args[0]
	}
	if f.fixtures != "" {
		names = append(names, f.fixtures)
	}
	var out outcome
	err := borrowFiles(names, func(files []file) (err error) {
		out, err = f.solveFiles(p, files)
		return err
	})
	if err != nil {
		return err
	}
	cmd.PrintErr(out.report)
	return printResult(cmd, out.result)
}

// solveFiles solves the first file; a second holds fixtures. The contest reader has
// the first say, unless a flag says that the file is a table.
func (f *solveFlags) solveFiles(p problem.Problem, files []file) (outcome, error) {
	wantsTable := f.column != "" || f.fixtures != ""
	if size := len(files[0].text); collectedSize <= size && size < contestSize {
		// The process ends before a few megabytes of garbage can matter.
		debug.SetGCPercent(400)
	}
	out, refusal := f.solveContest(p, files[0].text)
	if refusal == nil && !wantsTable {
		return out, nil
	}

	var notes []string
	texts := make([]string, 2)
	for i, source := range files {
		text, encoding := decodeTable(source.text)
		texts[i] = text
		if encoding != "" {
			notes = append(notes, fmt.Sprintf("%s is not UTF-8, so it is read as %s", source.name, encoding))
		}
	}
	t, err := table.Solve(p, texts[0], table.Choice{Score: f.column, Fixtures: texts[1], KeepTies: f.keepTies})
	switch {
	case t == nil && refusal != nil:
		return outcome{}, files[0].locate(solver.Suggest(p, files[0].text, refusal))
	case t == nil:
		return outcome{}, fmt.Errorf("--column and --fixtures are for tables, but %s is in the contest's format", files[0].name)
	}
	for _, note := range t.Notes {
		notes = append(notes, note.String())
	}
	if err != nil {
		return outcome{}, refuseTable(files, t, err, notes)
	}
	out = outcome{result: t.Output(), report: noteLines(notes) + summarise(t, f.keepTies)}
	if f.format == "csv" {
		out.result = t.CSV()
	}
	return out, nil
}

// refuseTable adds to a refusal the flag that would help.
func refuseTable(files []file, t *table.Table, err error, notes []string) error {
	switch {
	case t.Bare:
		notes = append(notes, `if these numbers are all scores, put a line "Score" above them, or add --column 1`)
	case len(t.Candidates) > 0:
		notes = append(notes, "choose one with --column and its header or number")
	case len(t.Unpaired) > 0 && len(files) == 1:
		notes = append(notes, `write the games below the table, such as "A v B", or give --fixtures FILE`)
	}
	return fmt.Errorf("%w%s", files[0].locate(err), strings.TrimSuffix("\n"+noteLines(notes), "\n"))
}

// solveContest solves a text in the contest's format.
func (f *solveFlags) solveContest(p problem.Problem, text string) (outcome, error) {
	if p.ID == "two-of-three" && f.format == "text" {
		output, remarks, err := twoofthree.SolveText(text)
		return outcome{result: output, report: noteLines(remarks.Notes)}, err
	}
	solution, err := p.Solve(text)
	if err != nil {
		return outcome{}, err
	}
	report := noteLines(solution.Remarks().Notes)
	if solved, ok := solution.(*problem.Solved[awards.Input, awards.Answer]); ok && f.keepTies {
		ranking := awards.Rank(solved.Input)
		if split, found := ranking.BestKeepingTies(); found {
			solved.Answer = ranking.Answer(solved.Input, split)
		} else {
			report += cannotKeepTies
		}
	}
	if f.format == "csv" {
		return outcome{result: contestCSV(solution), report: report}, nil
	}
	return outcome{result: solution.Output(), report: report}, nil
}

func noteLines(notes []string) string {
	var lines strings.Builder
	for _, note := range notes {
		lines.WriteString("note: " + note + "\n")
	}
	return lines.String()
}
