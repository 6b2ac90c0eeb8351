package state

import (
	"errors"
	"testing"
	"time"

	"github.com/podium/podium/solver"
)

// fakeHost is a browser whose timers run when the test says.
type fakeHost struct {
	Host // the methods that no test needs

	fields   map[Field]string
	selected [2]int
	fragment string
	replaced int
	storage  map[string]string
	full     bool
	timers   []func()
}

func newHost() *fakeHost { return &fakeHost{fields: map[Field]string{}, storage: map[string]string{}} }

// visit loads the page at a fragment.
func (h *fakeHost) visit(fragment string) *State {
	h.fragment, h.timers = fragment, nil
	return New(solver.Problems(), h)
}

func (h *fakeHost) expect(t *testing.T, input, answer string) {
	t.Helper()
	if h.fields[InputField] != input || h.fields[AnswerField] != answer {
		t.Errorf("the fields hold %q, want %q and %q", h.fields, input, answer)
	}
}

func (h *fakeHost) ReplaceFragment(fragment string) { h.fragment, h.replaced = fragment, h.replaced+1 }
func (h *fakeHost) Load(key string) string          { return h.storage[key] }

func (h *fakeHost) Store(key, text string) error {
	if h.full {
		return errors.New("the quota is exceeded")
	}
	h.storage[key] = text
	return nil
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
