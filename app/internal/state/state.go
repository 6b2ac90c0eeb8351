// Package state is everything that the page knows and can do, in plain Go. The
// components draw it and call it; it reaches the browser only through a [Host].
package state

import (
	"net/url"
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

	host    Host
	jobs    int // slow work that has been announced but not done
	notices int // notices so far
}

// New returns a page that shows the first problem with its first sample.
func New(problems []problem.Problem, host Host) *State {
	s := &State{host: host}
	for _, p := range problems {
		d := &Desk{Problem: p, pick: -1, Work: Work{Input: newText(p.Samples[0].Input)}}
		d.solve()
		s.Desks = append(s.Desks, d)
	}
	s.Desk = s.Desks[0]
	return s
}

// Navigate shows what the address asks for.
func (s *State) Navigate() {
	values, _ := url.ParseQuery(s.host.Fragment())
	d := s.deskOf(values.Get("p"))
	if d == nil {
		d = s.Desks[0]
	}
	s.show(d)
}

// deskOf returns the desk of a problem, or nil.
func (s *State) deskOf(id string) *Desk {
	if i := slices.IndexFunc(s.Desks, func(d *Desk) bool { return d.Problem.ID == id }); i >= 0 {
		return s.Desks[i]
	}
	return nil
}

func (s *State) show(d *Desk) {
	s.Desk = d
	s.host.SetTitle(d.Problem.Title + " · Podium")
	s.fill()
}

// fill brings the fields in line with the desk that is shown.
func (s *State) fill() {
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
		job()
		return
	}
	s.jobs++
	s.host.After(paintTime, func() {
		s.jobs--
		job()
	})
}

// attempt is [State.work] for a job that only a bug can make fail.
func (s *State) attempt(size int, job func() error) {
	s.work(size, func() {
		if err := Guard(job); err != nil {
			s.notify(words.Sentence(err.Error()))
		}
	})
}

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
