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
	Verdict *problem.Verdict // on Answer, if there is one and a solution

	pick     int    // the chosen team or case, or -1
	labelled string // the output section last seen in the input
	previous *Work  // what Undo brings back
	undone   bool   // whether previous is itself an undone change
	typed    bool   // whether the last change was made in a field
}

// A Result follows from an input. It is zero while there is none.
type Result struct {
	Solution problem.Solution
	Output   string
	Refusal  error // a [*problem.Error] if the input is at fault
	Fresh    bool  // whether a large answer is so new that its picture should wait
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

func (d *Desk) check() {
	d.Verdict = nil
	switch {
	case d.Solution == nil:
	case d.Answer.Size > problem.MaxText:
		d.Verdict = &problem.Verdict{Status: problem.Malformed, Message: problem.TooLarge().Message}
	case strings.TrimSpace(d.Answer.Value) != "":
		var verdict problem.Verdict
		if err := Guard(func() error {
			verdict = d.Solution.Check(d.Answer.Value, problem.Forgiving)
			return nil
		}); err != nil {
			verdict = problem.OurFailure.Verdict("%v", err)
		}
		d.Verdict = &verdict
	}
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
