// Package solver lists Podium's problems. It is pure Go and knows nothing of
// browsers; the typed solvers are in the packages below it.
package solver

import (
	"strings"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/internal/reader"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/twoofthree"
	"github.com/podium/podium/solver/words"
)

// Problems returns every problem, in the order of the page.
func Problems() []problem.Problem {
	return []problem.Problem{
		awards.Spec().Problem(),
		twoofthree.Spec().Problem(),
		soccer.Spec().Problem(),
	}
}

// Find returns the problem with the given ID.
func Find(id string) (problem.Problem, error) {
	var ids []string
	for _, p := range Problems() {
		if p.ID == id {
			return p, nil
		}
		ids = append(ids, p.ID)
	}
	return problem.Problem{}, words.Say("there is no problem %.40q; choose from %s", id, strings.Join(ids, ", "))
}

// Solve is [problem.Problem.Solve], except that a refusal also names another
// problem that the text would fit.
func Solve(p problem.Problem, text string) (problem.Solution, error) {
	solution, err := p.Solve(text)
	return solution, Suggest(p, text, err)
}

// Suggest adds to p's refusal of a text the other problem that it would fit, if
// there is one. That takes a reading for each, which the page saves on a table.
func Suggest(p problem.Problem, text string, err error) error {
	refusal := problem.AsError(err)
	if refusal == nil || len(text) > reader.MostToGuess {
		return err
	}
	for _, other := range Problems() {
		if other.ID != p.ID && other.Fits(text) {
			refusal.Fits = other.ID
			refusal = refusal.Because(words.Both(refusal.Why, words.Say("with no changes, the text fits %s (%s)", words.Phrase(other.Title), other.ID)))
			break
		}
	}
	return refusal
}

// Decode returns the contents of a file as UTF-8, converting UTF-16. Solving
// does this by itself; Decode is for callers that show the text.
func Decode(contents string) string { return reader.Decode(contents) }
