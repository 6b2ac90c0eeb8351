package state

import (
	"fmt"
	"time"

	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/words"
)

// A Notice is a passing message about the last action.
type Notice struct {
	Text string

	jobs     *job.Runner
	revision job.Revision
}

// Say shows a sentence for a few seconds.
func (n *Notice) Say(format string, args ...any) {
	n.Text = fmt.Sprintf(format, args...)
	n.revision.Advance()
	n.jobs.Later(job.TagOf(&n.revision), 6*time.Second, func() { n.Text = "" })
}

// Report shows an error.
func (n *Notice) Report(err error) { n.Say("%s", words.Sentence(err.Error())) }
