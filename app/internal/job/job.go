// Package job runs work that takes time. Each job is tagged with the revisions
// that it was started for, and is dropped when one of them has moved on.
package job

import (
	"fmt"
	"time"

	"github.com/podium/podium/solver/words"
)

// A Revision counts the changes of one thing.
type Revision struct{ count int }

// Advance records a change, which makes every earlier [Tag] of r stale.
func (r *Revision) Advance() { r.count++ }

// Count returns the number of changes so far.
func (r *Revision) Count() int { return r.count }

// A Tag remembers how some revisions stood. The zero Tag is stale.
type Tag struct {
	revisions []*Revision
	sum       int
	made      bool
}

// TagOf returns a tag that stays current until one of the revisions advances.
func TagOf(revisions ...*Revision) Tag {
	return Tag{revisions: revisions, sum: sum(revisions), made: true}
}

// Current reports whether nothing has changed since t was made.
func (t Tag) Current() bool {
	// Revisions only grow, so their sum is the same only if each of them is.
	return t.made && sum(t.revisions) == t.sum
}

func sum(revisions []*Revision) int {
	total := 0
	for _, r := range revisions {
		total += r.count
	}
	return total
}

// PaintTime lets the page show one thing before it is blocked by the next.
const PaintTime = 50 * time.Millisecond

// SlowSize is the size of text from which work takes more than a moment.
const SlowSize = 4 << 20

// A Runner runs jobs on the page's own thread.
type Runner struct {
	After func(delay time.Duration, run func()) // the page's timer
	Bug   func(err error)                       // is told of a panic in a job

	slow int // jobs that have been announced but are not done
}

// Busy reports whether slow work is under way.
func (r *Runner) Busy() bool { return r.slow > 0 }

// Run does work on size bytes. Quick work is done at once. Slow work blocks the
// page, so it waits until the page has had time to show that it is busy.
func (r *Runner) Run(tag Tag, size int, work func()) {
	if size < SlowSize {
		r.Try(work)
		return
	}
	finish := r.Announce(size)
	r.After(PaintTime, func() {
		finish()
		if tag.Current() {
			r.Try(work)
		}
	})
}

// Later does work after a delay, unless the tag is stale by then.
func (r *Runner) Later(tag Tag, delay time.Duration, work func()) {
	r.After(delay, func() {
		if tag.Current() {
			r.Try(work)
		}
	})
}

// Announce makes the page busy until finish is called, if size is a slow one.
func (r *Runner) Announce(size int) (finish func()) {
	if size < SlowSize {
		return func() {}
	}
	r.slow++
	return func() { r.slow-- }
}

// Try does work now, and reports a panic as a bug.
func (r *Runner) Try(work func()) {
	if err := Guard(work); err != nil {
		r.Bug(err)
	}
}

// Guard runs f and turns a panic into an error, because an unrecovered one
// would end the page with the user's text in it.
func Guard(f func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = words.Say("this is a bug in Podium, not a fault in your text: %v", fmt.Sprint(cause))
		}
	}()
	f()
	return nil
}
