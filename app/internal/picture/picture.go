// Package picture draws a solved input and lets the user play with it. Every
// fact that it draws comes from the problem's own package.
package picture

import (
	"github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/twoofthree"
)

// A drawing belongs to one solution, and keeps what the user has changed in it.
type drawing interface {
	// Compare sets the user's output with its verdict, which is nil for none.
	Compare(output string, verdict *problem.Verdict)
	Draw() markup.Node
}

// Controls are what a picture may ask of the page.
type Controls interface {
	// Pick returns the chosen team or case, or -1.
	Pick() int
	Choose(index int)
	// Results returns what was last given to ChangeResults, or a link's text for it.
	// A new pick empties it.
	Results() string
	// ChangeResults keeps the results that the user has changed in Soccer's round.
	ChangeResults(results string)
	// Send puts an output into "Your output".
	Send(output string)
}

func newDrawing(scene Scene, c Controls) drawing {
	names := &roster{Labels: scene.Solution.Labels()}
	switch s := scene.Solution.(type) {
	case *problem.Solved[awards.Input, awards.Answer]:
		return newAwards(s.Input, names, scene.Split, c)
	case *problem.Solved[twoofthree.Input, twoofthree.Answer]:
		return newTwoOfThree(s.Input, s.Answer, c)
	case *problem.Solved[soccer.Input, soccer.Answer]:
		return newSoccer(s.Input, s.Answer, names, c)
	}
	panic("this problem has no picture")
}

// read returns the user's output and its culprits, or nothing if it cannot be
// read.
func read[Input, Answer any](
	parse func(Input, string, problem.Reading) (Answer, error), in Input, output string, verdict *problem.Verdict,
) (theirs Answer, culprits []int) {
	if verdict == nil || verdict.Status == problem.Malformed {
		return theirs, nil
	}
	theirs, _ = parse(in, output, problem.Forgiving) // the verdict shows that it can be read
	return theirs, verdict.Culprits
}

// picked returns the chosen index if it is below count, and otherwise fallback.
func picked(c Controls, count, fallback int) int {
	if pick := c.Pick(); 0 <= pick && pick < count {
		return pick
	}
	return fallback
}
