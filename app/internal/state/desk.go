package state

import (
	"fmt"
	"strings"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// Work is what the user has put on a desk.
type Work struct {
	Input  Text
	Answer Text // "Your output"
}

func (w *Work) text(f Field) *Text {
	if f == InputField {
		return &w.Input
	}
	return &w.Answer
}

// A Desk holds the work on one problem, and what follows from it.
type Desk struct {
	Problem problem.Problem
	Work
	Result

	previous *Work // what Undo brings back
	undone   bool  // whether previous is itself an undone change
	typed    bool  // whether the last change was made in a field
}

// A Result follows from an input. It is zero while there is none.
type Result struct {
	Solution problem.Solution
	Output   string
	Refusal  error // a [*problem.Error] if the input is at fault
}

func (d *Desk) solve() {
	d.Result = Result{}
	if d.Input.Size > problem.MaxText {
		d.Refusal = problem.TooLarge()
		return
	}
	if strings.TrimSpace(d.Input.Value) == "" {
		return
	}
	d.Refusal = Guard(func() error {
		solution, err := solver.Solve(d.Problem, d.Input.Value)
		if err == nil {
			d.Result = Result{Solution: solution, Output: solution.Output()}
		}
		return err
	})
}

// Guard runs f and turns a panic into an error, because an unrecovered one
// would end the page with the user's text in it.
func Guard(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in Podium, not a fault in your text: %v", cause)
		}
	}()
	return f()
}
