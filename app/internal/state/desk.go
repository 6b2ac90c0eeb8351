package state

import (
	"strings"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// Work is what the user has put on a desk.
type Work struct {
	Input  Text
	Answer Text // "Your output"

	labelled string // the output section last seen in Input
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
	Unsaved error            // why the work would not survive a reload

	pick     int  // the chosen team or case, or -1
	restored bool // whether Answer was kept with an input that is yet to be solved

	history
	typed bool // whether the last change was made in a field

	opened, saveDue bool
	visit           *visit
	earlier         []Work // drafts that were set aside, the latest last
	earlierChanged  bool   // since it was stored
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
	if bug := Guard(func() { d.Result = d.result() }); bug != nil {
		d.Refusal = bug
	}
}

func (d *Desk) result() Result {
	if r := d.Input.Recipe; r.Shape != "" && d.Input.Value == "" {
		value, err := d.Problem.Generate(r)
		if err != nil {
			return Result{Refusal: err}
		}
		d.Input = newText(value)
		d.Input.Recipe = r
	}
	switch {
	case d.Input.Size > problem.MaxText:
		return Result{Refusal: problem.TooLarge()}
	case strings.TrimSpace(d.Input.Value) == "":
		return Result{}
	}
	solution, err := solver.Solve(d.Problem, d.Input.Value)
	if err != nil {
		return Result{Refusal: err}
	}
	return Result{Solution: solution, Output: solution.Output()}
}

func (d *Desk) check() {
	var verdict problem.Verdict
	switch {
	case d.Solution == nil:
		return
	case d.Answer.Size > problem.MaxText:
		verdict = problem.Malformed.Verdict("%s", problem.TooLarge().Message)
	case strings.TrimSpace(d.Answer.Value) == "":
		return
	default:
		if bug := Guard(func() { verdict = d.Solution.Check(d.Answer.Value, problem.Forgiving) }); bug != nil {
			verdict = problem.OurFailure.Verdict("%v", bug)
		}
	}
	d.Verdict = &verdict
}
