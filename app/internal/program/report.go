package program

import (
	"time"

	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

// A Stage is how far a trial has got. The zero Stage is no trial.
type Stage int

// The stages of a trial that is under way, and then the ways in which it ends.
const (
	Loading Stage = iota + 1
	Building
	Running
	Shrinking
	Checking // with the checked build
	Scoring

	Passed
	Failed
	Invalid    // the source has an error
	Beyond     // the page cannot run it
	NotLoaded  // the runtime did not arrive
	OurFailure // something of Podium's own went wrong
	Stopped
)

// UnderWay reports whether a trial at this stage has yet to end.
func (s Stage) UnderWay() bool { return Loading <= s && s <= Scoring }

// A Report tells of one trial: a run, or a search.
type Report struct {
	Stage    Stage
	Language Language
	Search   bool

	Received, Total int // bytes of the runtime

	Tally   stress.Tally // of a search
	Earlier int          // how many earlier failures it tried first
	Checked bool         // whether the checked build passed too

	Ran     bool // whether there is an Outcome
	Outcome stress.Outcome
	Failure *stress.Failure

	Score   *judge.Score     // after a search, unless it was stopped
	Mistake *problem.Mistake // if the failure looks like a usual one

	Diagnostics []Diagnostic
	Log         string // the compiler's
	Err         error  // for NotLoaded and OurFailure

	TimeLimit time.Duration // for one run
}
