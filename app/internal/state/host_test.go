package state

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
)

type fakeStorage struct {
	values map[string]string
	full   bool
	writes int
}

func newStorage() *fakeStorage { return &fakeStorage{values: map[string]string{}} }

func (s *fakeStorage) Keys() []string         { return slices.Collect(maps.Keys(s.values)) }
func (s *fakeStorage) Load(key string) string { return s.values[key] }

func (s *fakeStorage) Remove(key string) {
	delete(s.values, key)
	s.writes++
}

func (s *fakeStorage) Store(key, text string) error {
	if s.full {
		return errors.New("the quota is exceeded")
	}
	s.values[key] = text
	s.writes++
	return nil
}

// A tab is a browser whose timers run, and whose files arrive, when the test says.
type tab struct {
	Host // the methods that no test needs
	*State

	shared, own *fakeStorage
	fragment    string
	fields      map[Field]string
	selected    [2]int
	timers      []func()
	marks       []program.Diagnostic
}

// openTab loads the page at a fragment.
func openTab(shared *fakeStorage, fragment string, early ...File) *tab {
	t := &tab{shared: shared, own: newStorage(), fragment: fragment}
	t.load(early...)
	return t
}

func (t *tab) load(early ...File) {
	t.fields, t.timers = map[Field]string{}, nil
	t.State = New(solver.Problems(), t)
	t.Start(early...)
}

func (t *tab) reload() {
	t.Suspend()
	t.load()
	t.wait()
}

func (t *tab) goTo(fragment string) {
	t.fragment = fragment
	t.Navigate()
}

// step runs the timer that was set first.
func (t *tab) step() {
	next := t.timers[0]
	t.timers = t.timers[1:]
	next()
}

func (t *tab) wait() {
	for len(t.timers) > 0 {
		t.step()
	}
}

// enter changes a field as the user would.
func (t *tab) enter(f Field, value string) {
	t.fields[f] = value
	t.Desk.Type(f, value)
}

func (t *tab) paste(f Field, text string, start, end int) {
	t.Desk.Paste(f, Paste{Size: len(text), Read: func() string { return text }, Start: start, End: end})
}

// slowFile is a file that is read when arrive is called.
func slowFile(contents string) (file File, arrive func()) {
	var done func(string, error)
	file = File{Size: len(contents), Read: func(d func(string, error)) { done = d }}
	return file, func() { done(contents, nil) }
}

func (t *tab) expect(test *testing.T, input, output string) {
	test.Helper()
	if t.fields[InputField] != input || t.fields[OutputField] != output {
		test.Errorf("the fields hold %.200q, want %q and %q", t.fields, input, output)
	}
}

// expectListed compares the inputs of the listed drafts.
func (t *tab) expectListed(test *testing.T, want ...string) {
	test.Helper()
	var got []string
	for _, row := range t.Desk.Drafts.Others {
		if !row.Discarded {
			got = append(got, row.Input.Value)
		}
	}
	if !slices.Equal(got, want) {
		test.Errorf("the list holds %.200q, want %q", got, want)
	}
}

func linkTo(problem string, w link.Work) string {
	fragment, err := link.Link{Problem: problem, Work: &w}.Fragment()
	if err != nil {
		panic(err)
	}
	return fragment
}

func (t *tab) Show(f Field, text string)             { t.fields[f] = text }
func (t *tab) Select(_ Field, start, end int)        { t.selected = [2]int{start, end} }
func (t *tab) MoveCaret(_ Field, position int)       { t.selected = [2]int{position, position} }
func (t *tab) Address() string                       { return "https://example.org/" }
func (t *tab) Fragment() string                      { return t.fragment }
func (t *tab) PushFragment(fragment string)          { t.fragment = fragment }
func (t *tab) ReplaceFragment(fragment string)       { t.fragment = fragment }
func (t *tab) SetTitle(string)                       {}
func (t *tab) Storages() (shared, own draft.Storage) { return t.shared, t.own }
func (t *tab) Copy(_ string, done func(error))       { done(nil) }
func (t *tab) Now() time.Time                        { return time.UnixMilli(int64(1 + t.shared.writes)) }
func (t *tab) After(_ time.Duration, run func())     { t.timers = append(t.timers, run) }
func (t *tab) Reveal(Field)                          {}
func (t *tab) Runner() program.Runner                { return parrot{} }
func (t *tab) Go(work func())                        { t.After(0, work) }

func (t *tab) Annotate(_ program.Language, marks []program.Diagnostic) { t.marks = marks }

func (t *tab) Decode(bytes, _ string) string { return strings.ToValidUTF8(bytes, "?") }

func (t *tab) Languages() ([]Language, string) { return nil, "en" }
