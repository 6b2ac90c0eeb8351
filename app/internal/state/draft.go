package state

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/podium/podium/solver/problem"
)

// maxSaved bounds each saved text, to leave room in a storage of a few megabytes
// that the whole origin shares.
const maxSaved = 1 << 20

// A record is the stored form of drafts. docs/links.md describes it; what a
// release has stored, every later one must read.
type record struct {
	Version int     `json:"v"`
	Drafts  []draft `json:"drafts"`
}

type draft struct {
	Input  string `json:"input,omitempty"`
	Output string `json:"output,omitempty"`
	Shape  string `json:"shape,omitempty"`
	Size   int    `json:"size,omitempty"`
	Seed   uint64 `json:"seed,omitempty,string"`
}

func (d *Desk) draftKey() string   { return "podium:draft:" + d.Problem.ID }
func (d *Desk) earlierKey() string { return "podium:earlier:" + d.Problem.ID }

// open fills a desk with its draft, or else with its first sample.
func (s *State) open(d *Desk) {
	d.opened, d.earlier = true, s.read(d, d.earlierKey())
	s.restore(d, append(s.read(d, d.draftKey()), Work{Input: newText(d.Problem.Samples[0].Input)})[0])
}

func (s *State) read(d *Desk, key string) (works []Work) {
	stored := s.host.Load(key)
	if stored == "" {
		return nil
	}
	var r record
	damaged := json.Unmarshal([]byte(stored), &r) != nil || r.Version != 1
	for _, saved := range r.Drafts {
		recipe := problem.Recipe{Shape: saved.Shape, Size: saved.Size, Seed: saved.Seed}
		damaged = damaged || recipe != problem.Recipe{} && d.Problem.CheckRecipe(recipe) != nil
		works = append(works, Work{Input: inputText(saved.Input, recipe), Answer: newText(saved.Output)})
	}
	if damaged {
		s.notify("A saved draft could not be read.")
		return nil
	}
	return works
}

// save stores the desk's work, at once unless it is large enough to delay a key.
func (s *State) save(d *Desk) {
	write := func() {
		d.saveDue = false
		own := d.Work
		if d.visit != nil {
			own = d.visit.own
		}
		// The earlier drafts go first: one of them may be what is about to be replaced.
		if d.earlierChanged {
			kept := slices.DeleteFunc(slices.Clone(d.earlier), func(w Work) bool { return !w.Input.savable() })
			if d.Unsaved = s.write(d.earlierKey(), kept...); errors.Is(d.Unsaved, errNoStorage) {
				return
			}
			d.earlierChanged = false
		}
		d.Unsaved = s.write(d.draftKey(), own)
	}
	switch {
	case !d.Input.Held && !d.Answer.Held:
		write()
	case !d.saveDue:
		d.saveDue = true
		s.host.After(2*paintTime, write)
	}
}

var (
	errNoStorage   = errors.New("not saved, because the browser's storage is full or blocked")
	errLargeInput  = errors.New("not saved, because the input is too large to keep")
	errLargeOutput = errors.New("your output is not saved, because it is too large to keep")
)

func (t Text) savable() bool {
	return t.Recipe.Shape != "" || t.Size <= maxSaved
}

func (s *State) write(key string, works ...Work) (unsaved error) {
	r := record{Version: 1}
	for _, w := range works {
		recipe := w.Input.Recipe
		saved := draft{w.Input.Value, w.Answer.Value, recipe.Shape, recipe.Size, recipe.Seed}
		if !w.Input.savable() {
			return errLargeInput
		}
		if !w.Answer.savable() {
			saved.Output, unsaved = "", errLargeOutput
		}
		if recipe.Shape != "" {
			saved.Input = ""
		}
		r.Drafts = append(r.Drafts, saved)
	}
	stored, err := json.Marshal(r)
	if err != nil || s.host.Store(key, string(stored)) != nil {
		return errNoStorage
	}
	return unsaved
}
