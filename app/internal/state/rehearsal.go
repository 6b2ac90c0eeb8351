package state

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/problem"
)

// Rehearse goes through the work of a large paste, out of sight. A browser compiles
// code when it first runs and optimises it when it has run for a while, and the user's
// first large paste should wait for neither.
//
// In a moment it solves a middling Soccer input, since those are the largest. It
// passes draw a stand-in for s that shows the answer, and then has the real desk drawn
// again as it is.
func (s *State) Rehearse(draw func(standIn *State)) {
	const games, rounds = 8000, 4
	s.Jobs.Later(job.TagOf(), job.PaintTime, func() {
		standIn := *s
		d := newDesk(s.deskOf("soccer").Problem, &standIn)
		standIn.Desk = d

		input, _ := d.Problem.Generate(problem.Recipe{Shape: "largest", Size: games}) // the recipe is valid
		d.Input.Set(box.NewText(input))
		for range rounds {
			d.Result = solve(d.Problem, d.Input.Text(), d.Choice)
		}
		draw(&standIn)
		s.Desk.Revision.Advance()
	})
}
