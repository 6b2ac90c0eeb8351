package state

import (
	"time"

	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/words"
)

// A Notice is a passing message about the last action.
type Notice struct {
	Message words.Message

	jobs     *job.Runner
	revision job.Revision
}

// Say shows a sentence for a few seconds.
func (n *Notice) Say(phrase words.Phrase, args ...any) {
	n.Message = words.Say(phrase, args...)
	n.revision.Advance()
	n.jobs.Later(job.TagOf(&n.revision), 6*time.Second, func() { n.Message = words.Message{} })
}

// Report shows an error.
func (n *Notice) Report(err error) { n.Say("That did not work: %v.", err) }
