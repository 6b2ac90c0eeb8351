// Package state is everything that the page knows and can do, in plain Go. The
// components draw it and call it; it reaches the browser only through a [Host].
package state

import (
	"fmt"
	"slices"
	"time"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// State is the whole page.
type State struct {
	Desks []*Desk // one for each problem
	Desk  *Desk   // the one that is shown

	Notice string // a passing message about the last action
	Shared *Shared

	host    Host
	jobs    int // slow work that has been announced but not done
	notices int // notices so far
}

// New returns the page that the address asks for.
func New(problems []problem.Problem, host Host) *State {
	s := &State{host: host}
	for _, p := range problems {
		s.Desks = append(s.Desks, &Desk{Problem: p, pick: -1})
	}
	s.Desk = s.Desks[0]
	s.work(0, func() { s.follow(host.Fragment()) })
	return s
}

// deskOf returns the desk of a problem, or nil.
func (s *State) deskOf(id string) *Desk {
	if i := slices.IndexFunc(s.Desks, func(d *Desk) bool { return d.Problem.ID == id }); i >= 0 {
		return s.Desks[i]
	}
	return nil
}

func (s *State) show(d *Desk) {
	s.Desk, s.Shared = d, nil
	s.host.SetTitle(d.Problem.Title + " · Podium")
	if !d.opened {
		s.open(d)
	}
	s.Fill()
}

// Fill brings the fields in line with the desk that is shown.
func (s *State) Fill() {
	s.host.Show(InputField, s.Desk.Input.editable())
	s.host.Show(AnswerField, s.Desk.Answer.editable())
}

// Busy reports whether slow work is under way.
func (s *State) Busy() bool { return s.jobs > 0 }

// paintTime lets the page show one thing before it is blocked by the next.
const paintTime = 50 * time.Millisecond

// slowSize is the size of text from which work takes more than a moment.
const slowSize = 4 << 20

// work runs a job on size bytes. A slow job blocks the page, so it waits until
// the page has had time to show that it is busy.
func (s *State) work(size int, job func()) {
	if size < slowSize {
		s.Try(job)
		return
	}
	finish := s.announce(size)
	s.host.After(paintTime, func() {
		finish()
		s.Try(job)
	})
}

// announce makes the page busy until finish is called, if size is a slow one.
func (s *State) announce(size int) (finish func()) {
	if size < slowSize {
		return func() {}
	}
	s.jobs++
	return func() { s.jobs-- }
}

// Try runs f, and shows a panic as a notice.
func (s *State) Try(f func()) {
	if err := Guard(f); err != nil {
		s.report(err)
	}
}

// Guard runs f and turns a panic into an error, because an unrecovered one
// would end the page with the user's text in it.
func Guard(f func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in Podium, not a fault in your text: %v", cause)
		}
	}()
	f()
	return nil
}

func (s *State) report(err error) { s.notify(words.Sentence(err.Error())) }

func (s *State) notify(notice string) {
	s.notices++
	s.Notice = notice
	mine := s.notices
	s.host.After(6*time.Second, func() {
		if s.notices == mine {
			s.Notice = ""
		}
	})
}
