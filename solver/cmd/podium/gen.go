package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

type genFlags struct {
	problem.Recipe
	pack, answerExt string
}

func genCommand() *cobra.Command {
	var f genFlags
	cmd := withProblem(&cobra.Command{
		Use:     "gen PROBLEM [--shape NAME] [--size N] [--seed K] [--pack DIR [--answer-ext EXT]]",
		Short:   "Generate a test, or a pack of them",
		Long:    "Gen prints a test. The same shape, size and seed always give the same bytes, on every computer.\n",
		Example: "  podium gen soccer --shape close-games --size 3 --seed 1\n  podium gen awards --pack tests",
	}, 0, 0, f.run)
	cmd.Flags().StringVar(&f.Shape, "shape", "", "the `NAME` of the kind of test (default random)")
	cmd.Flags().Var(intFlag(&f.Size), "size", "the test's n, as `N` (default: the shape's own)")
	cmd.Flags().Var(seedFlag(&f.Seed), "seed", "the seed `K` (default: a fresh one, which is shown)")
	cmd.Flags().StringVar(&f.pack, "pack", "", "write 01.in, 01.ans and so on to `DIR`, small to large, with a file SUBTASKS")
	cmd.Flags().StringVar(&f.answerExt, "answer-ext", "ans", "the `EXT` of a pack's answers: ans, or out for oj")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("shape", completeShape))
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Long += listShapes() // only now, so that other commands start sooner
		cmd.Root().HelpFunc()(cmd, args)
	})
	return cmd
}

func (f *genFlags) run(cmd *cobra.Command, p problem.Problem, _ []string) error {
	seeded, sized := cmd.Flags().Changed("seed"), cmd.Flags().Changed("size")
	if !seeded {
		f.Seed = problem.FreshSeed()
	}
	if f.pack != "" {
		return f.writePack(cmd, p)
	}
	if cmd.Flags().Changed("answer-ext") {
		return usageError(cmd, errors.New("--answer-ext needs --pack"))
	}

	shape, err := p.Shape(cmp.Or(f.Shape, p.Shapes[0].Name))
	if err != nil {
		return err
	}
	f.Shape = shape.Name
	if !sized {
		f.Size = shape.Default
	}
	text, err := p.Generate(f.Recipe)
	if err != nil {
		return err
	}
	if !seeded {
		printNotes(cmd, fmt.Sprintf("this is podium gen %s %v", p.ID, f.Recipe))
	}
	if f.Size > shape.Contest {
		printNotes(cmd, fmt.Sprintf("the size is past the contest's limit of %s", words.Number(shape.Contest)))
	}
	return printResult(cmd, text)
}

func (f *genFlags) writePack(cmd *cobra.Command, p problem.Problem) error {
	extension := strings.TrimPrefix(f.answerExt, ".")
	if extension != "ans" && extension != "out" {
		return fmt.Errorf("--answer-ext must be ans or out, not %.40q", f.answerExt)
	}
	if cmd.Flags().Changed("size") && f.Size < 1 {
		return errors.New("the size must be at least 1")
	}
	files, err := p.PackWithSubtasks(f.Recipe, extension)
	if err != nil {
		return err
	}
	if err := refuseToOverwrite(f.pack, files); err != nil {
		return err
	}
	if err := writeFiles(f.pack, files); err != nil {
		return err
	}
	tests := (len(files) - 1) / 2 // an input and an answer each, and SUBTASKS
	cmd.PrintErrf("wrote %s to %s, from --seed %d\n", words.Count(tests, "test"), f.pack, f.Seed)
	return nil
}

func listShapes() string {
	var list strings.Builder
	for _, p := range solver.Problems() {
		fmt.Fprintf(&list, "\nShapes of %s:\n", p.ID)
		for _, shape := range p.Shapes {
			fmt.Fprintf(&list, "  %-17s%s\n", shape.Name, shape.Catches)
		}
	}
	return list.String()
}

func completeShape(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	for _, p := range solver.Problems() {
		for _, shape := range p.Shapes {
			if len(args) > 0 && args[0] == p.ID {
				names = append(names, cobra.CompletionWithDesc(shape.Name, shape.Catches))
			}
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
