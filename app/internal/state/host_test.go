package state

import (
	"time"

	"github.com/podium/podium/solver"
)

// fakeHost is a browser whose timers run when the test says.
type fakeHost struct {
	Host // the methods that no test needs

	fields   map[Field]string
	selected [2]int
	fragment string
	timers   []func()
}

func newHost() *fakeHost { return &fakeHost{fields: map[Field]string{}} }

// visit loads the page at a fragment.
func (h *fakeHost) visit(fragment string) *State {
	h.fragment, h.timers = fragment, nil
	s := New(solver.Problems(), h)
	s.Navigate()
	return s
}

func (h *fakeHost) wait() {
	for len(h.timers) > 0 {
		next := h.timers[0]
		h.timers = h.timers[1:]
		next()
	}
}

func (h *fakeHost) Show(f Field, text string)         { h.fields[f] = text }
func (h *fakeHost) Select(_ Field, start, end int)    { h.selected = [2]int{start, end} }
func (h *fakeHost) Fragment() string                  { return h.fragment }
func (h *fakeHost) PushFragment(fragment string)      { h.fragment = fragment }
func (h *fakeHost) SetTitle(string)                   {}
func (h *fakeHost) After(_ time.Duration, run func()) { h.timers = append(h.timers, run) }

func fileOf(contents string) File {
	return File{Size: len(contents), Read: func(done func(string, error)) { done(contents, nil) }}
}
