// Package state is everything that the page knows and can do, in plain Go. The
// components draw it and call it; it reaches the browser only through a [Host].
//
// It keeps three rules, which model_test.go tries with random actions:
//
//  1. Text that the user entered is in its box, within reach of Undo, or in a
//     listed draft. Only the user discards it.
//  2. What is shown follows from the text now in the boxes.
//  3. Whenever the page says that something is saved, it is.
package state

import (
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/problem"
)

// State is the whole page: a desk for each problem, and the address that says
// which one is shown.
type State struct {
	Desks []*Desk
	Desk  *Desk // the one that is shown

	Jobs   *job.Runner
	Notice *Notice
	Editor EditorStatus // kept by the host

	Languages []Language
	Language  string // the tag of the one that the page is in

	host    Host
	home    *Desk // what an address without a problem shows
	address job.Revision
	spoken  job.Revision
}

// New returns a page that shows nothing yet; see [State.Start].
func New(problems []problem.Problem, host Host) *State {
	s := &State{host: host, Jobs: &job.Runner{After: host.After}}
	s.Notice = &Notice{jobs: s.Jobs}
	s.Jobs.Bug = s.Notice.Report
	for _, p := range problems {
		s.Desks = append(s.Desks, newDesk(p, s))
	}
	s.Languages, s.Language = host.Languages()
	s.home = s.lastDesk()
	s.Desk = s.home
	return s
}

// StoreChanged is called when another tab has changed the storage.
func (s *State) StoreChanged() {
	for _, d := range s.Desks {
		if d.opened {
			d.Drafts.sync()
		}
	}
}

// Suspend is called when the page is hidden, since it may never run again.
func (s *State) Suspend() {
	for _, d := range s.Desks {
		if d.opened {
			d.suspend()
		}
	}
}

// deskOf returns the desk of a problem, or nil.
func (s *State) deskOf(id string) *Desk {
	for _, d := range s.Desks {
		if d.Problem.ID == id {
			return d
		}
	}
	return nil
}

const lastProblemKey = "podium:problem"

// lastDesk returns the desk that was shown last, in this tab or else in any.
func (s *State) lastDesk() *Desk {
	shared, tab := s.host.Storages()
	for _, id := range []string{tab.Load(lastProblemKey), shared.Load(lastProblemKey)} {
		if d := s.deskOf(id); d != nil {
			return d
		}
	}
	return s.Desks[0]
}

// show makes d the desk that is shown.
func (s *State) show(d *Desk) {
	s.Desk = d
	s.host.SetTitle(d.Problem.Title)
	d.fill()

	// Without storage the page merely starts on the first problem.
	shared, tab := s.host.Storages()
	_ = tab.Store(lastProblemKey, d.Problem.ID)
	_ = shared.Store(lastProblemKey, d.Problem.ID)
}
