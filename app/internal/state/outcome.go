package state

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
	"github.com/podium/podium/solver/words"
)

// An Outcome is what follows from the texts in the boxes. Each part is emptied
// the moment that its text changes, and filled in again by a job.
type Outcome struct {
	Result
	Verdict *problem.Verdict // on "Your output", if there is one and a solution

	solved, checked job.Tag
	section         string // the labelled output in the last input that could be read
}

// A Result follows from the input alone. It is zero while there is none.
type Result struct {
	Solution problem.Solution
	Answer   string       // Podium's
	Refusal  error        // a [*problem.Error] if the input is at fault
	Table    *table.Table // if the input is one, even one that is refused
	Fresh    bool         // whether a large answer is so new that its picture should wait
}

// forgetOutcome drops the outcome and any job that is working on it. Call it when
// all the boxes have been replaced together.
func (d *Desk) forgetOutcome() {
	d.Outcome = Outcome{}
	d.loads.Advance()
}

// derive works out again whatever is stale. It passes the labelled output of a
// new input to useSection.
func (d *Desk) derive(useSection func(string)) {
	if d.solved.Current() {
		d.check()
		return
	}
	d.Result, d.Verdict = Result{}, nil
	d.solved = job.TagOf(&d.loads, &d.Input.Revision)
	input := d.Input.Text()
	d.page.Jobs.Run(d.solved, costOf(input), func() {
		d.Revision.Advance()
		d.Result = solve(d.Problem, input, d.Choice)
		if d.Solution == nil {
			return
		}
		if input.Held {
			d.Fresh = true
			d.page.Jobs.Later(d.solved, job.PaintTime, func() {
				d.Fresh = false
				d.Revision.Advance()
			})
		}
		useSection(box.NewText(d.Solution.Remarks().Output).Value)
		d.check()
	})
}

func (d *Desk) check() {
	if d.checked.Current() || d.Solution == nil {
		return
	}
	d.Verdict = nil
	d.checked = job.TagOf(&d.loads, &d.Input.Revision, &d.Output.Revision)
	solution, output := d.Solution, d.Output.Text()
	d.page.Jobs.Run(d.checked, len(output.Value), func() {
		d.Revision.Advance()
		d.Verdict = judge(solution, output)
	})
}

// takeSection keeps "Your output" in step with the labelled output of an edited
// input. A new one is taken, and one that has left the input leaves the box too.
// While it stays the same, the box is the user's to change or clear.
func (d *Desk) takeSection(section string) {
	before := d.section
	d.section = section
	if section == before || section == "" && d.Output.Text().Value != before {
		return
	}
	d.Output.Set(box.NewText(section))
	d.work.Advance()
	d.fill()
	d.Drafts.save()
}

// noteSection remembers the labelled output of an input, and leaves "Your output" as
// it is. A link or a draft brings its own text for that box.
func (d *Desk) noteSection(section string) { d.section = section }

// costOf returns the size of a plain input that takes as long to solve. A text with
// words at its start is a table or needs cleaning, which is much slower.
func costOf(input box.Text) int {
	const slower = 16
	if hasLabel(input.Value[:min(len(input.Value), 200)]) {
		return slower * len(input.Value)
	}
	return len(input.Value)
}

func solve(p problem.Problem, input box.Text, choice table.Choice) (result Result) {
	switch {
	case input.Size > problem.MaxText:
		return Result{Refusal: problem.TooLarge()}
	case input.Blank():
		return Result{}
	}
	bug := job.Guard(func() {
		solution, err := p.Solve(input.Value)
		if err == nil {
			result = Result{Solution: solution, Answer: solution.Output()}
			return
		}
		t, tableErr := table.Solve(p, input.Value, choice)
		switch {
		case tableErr != nil:
			result = Result{Table: t, Refusal: tableErr}
		case t != nil:
			result = Result{Table: t, Solution: t.Solution, Answer: t.Output()}
		default:
			result = Result{Refusal: solver.Suggest(p, input.Value, err)}
		}
	})
	if bug != nil {
		return Result{Refusal: bug}
	}
	return result
}

func judge(solution problem.Solution, output box.Text) *problem.Verdict {
	var verdict problem.Verdict
	switch {
	case output.Size > problem.MaxText:
		verdict = problem.Malformed.Say(problem.TooLarge().Why)
	case output.Blank():
		return nil
	default:
		bug := job.Guard(func() { verdict = solution.Check(output.Value, problem.Forgiving) })
		if bug != nil {
			verdict = problem.OurFailure.Say(words.Of(bug))
		}
	}
	return &verdict
}
