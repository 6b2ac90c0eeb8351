// Package draft keeps the user's work in the browser's storage.
//
// Tabs share the storage and cannot lock it. So each draft has a key of its own,
// and a tab writes to a key only while that holds what the tab last saw there.
// Otherwise it takes a new key, and both drafts live on.
package draft

import (
	"math/rand/v2"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
	"github.com/podium/podium/solver/words"
)

// The limits leave room in a storage of a few megabytes that the whole origin
// shares.
const (
	MaxDrafts = 20      // for one problem
	MaxText   = 1 << 20 // bytes of one text
)

// The reasons why work is not saved.
var (
	ErrNoStorage   = words.Say("not saved, because the browser's storage is full or blocked")
	ErrTooMany     = words.Say("not saved, because you have %d other drafts; discard one to make room", MaxDrafts)
	ErrLargeInput  = words.Say("the input and your output are not saved, because the input is too large to keep")
	ErrLargeOutput = words.Say("your output is not saved, because it is too large to keep")
	ErrLargeCode   = words.Say("your program is not saved, because it is too large to keep")
	ErrDiscarded   = words.Say("not saved, because this draft was discarded in another tab; any edit saves it again")
)

// Storage is the browser's localStorage or sessionStorage.
type Storage interface {
	Keys() []string
	Load(key string) string // empty if there is nothing
	Store(key, text string) error
	Remove(key string)
}

// A Draft is work as one tab last saw it in the store. The zero Draft is none.
type Draft struct {
	Key string
	Work
	Time time.Time // of its last change; zero if that is unknown

	stored string
}

// A Store holds the drafts of one problem.
type Store struct {
	Storage Storage
	Problem problem.Problem
}

func (s Store) firstKey() string { return "podium:draft:" + s.Problem.ID }

// All returns the drafts, the latest first. It also reports whether something
// stored could not be read; that is left as it is.
func (s Store) All() (drafts []Draft, damaged bool) {
	damaged = !s.splitEarlier()
	for _, key := range s.Storage.Keys() {
		if key != s.firstKey() && !strings.HasPrefix(key, s.firstKey()+":") {
			continue
		}
		d, readable := s.read(key)
		if !readable {
			damaged = true
			continue
		}
		drafts = append(drafts, d)
	}
	sort.Sort(latestFirst(drafts))
	return drafts, damaged
}

// latestFirst is for sort.Sort, which the download has already. slices.SortFunc
// would add a copy of the algorithm to it.
type latestFirst []Draft

func (l latestFirst) Len() int      { return len(l) }
func (l latestFirst) Swap(i, j int) { l[i], l[j] = l[j], l[i] }

func (l latestFirst) Less(i, j int) bool {
	if l[i].Time.Equal(l[j].Time) {
		return l[i].Key < l[j].Key
	}
	return l[i].Time.After(l[j].Time)
}

func (s Store) read(key string) (d Draft, readable bool) {
	stored := s.Storage.Load(key)
	drafts, _ := decode(s.Problem, stored)
	if len(drafts) != 1 {
		return Draft{}, false
	}
	d = drafts[0]
	d.Key = key
	d.stored = stored
	return d, true
}

// Holds reports whether the texts of d are still in the store, under its key.
func (s Store) Holds(d Draft) bool {
	if d.Key == "" {
		return false
	}
	if s.Storage.Load(d.Key) == d.stored {
		return true
	}
	now, readable := s.read(d.Key)
	return readable && now.Same(d.Work)
}

// Gone reports whether d has been discarded.
func (s Store) Gone(d Draft) bool { return s.Storage.Load(d.Key) == "" }

// Valuable reports whether w holds anything of the user's, and not just a sample.
func (s Store) Valuable(w Work) bool {
	isSample := slices.ContainsFunc(table.WithSample(s.Problem), func(sample problem.Sample) bool {
		return sample.Input == w.Input.Value
	})
	ownInput := w.Input.Generated() || w.Input.Size > 0 && !isSample
	return ownInput || w.Output.Size > 0 || w.Code.Size > 0 || w.Lesson.Note != ""
}

// Save stores work as the next state of a draft, or as a new draft if the store
// no longer holds that one. It returns the draft as it now is. An error says what
// is not saved; a text that is too large does not hold up the rest.
func (s Store) Save(last Draft, work Work, when time.Time) (Draft, error) {
	var tooLarge error
	switch {
	case work.Input.Size > MaxText && !work.Input.Generated():
		// The last input stays, with all that belongs to it.
		work.Input = last.Input
		work.Output = last.Output
		work.View = last.View
		work.Choice = last.Choice
		tooLarge = ErrLargeInput
	case work.Output.Size > MaxText:
		work.Output = box.Text{}
		tooLarge = ErrLargeOutput
	}
	if work.Code.Size > MaxText {
		work.Code = last.Code
		tooLarge = ErrLargeCode
	}
	if tooLarge != nil && !s.Valuable(work) && last.Key == "" {
		return last, tooLarge
	}

	next := Draft{Key: last.Key, Work: work, Time: when}
	if !s.Holds(last) {
		key, err := s.keyFor(work)
		if err != nil {
			return last, err
		}
		next.Key = key
	}
	next.stored = encode(next)
	if s.Storage.Store(next.Key, next.stored) != nil {
		return last, ErrNoStorage
	}
	return next, tooLarge
}

// keyFor finds a key for work that has none. No draft of value is ever removed
// to make room: only the user discards one.
func (s Store) keyFor(work Work) (string, error) {
	drafts, _ := s.All()
	count := 0
	for _, d := range drafts {
		switch {
		case d.Same(work):
			return d.Key, nil
		case s.Valuable(d.Work):
			count++
		default:
			s.Storage.Remove(d.Key)
		}
	}
	if count >= MaxDrafts {
		return "", ErrTooMany
	}
	if s.Storage.Load(s.firstKey()) == "" {
		return s.firstKey(), nil
	}
	return s.freshKey(), nil
}

func (s Store) freshKey() string {
	return s.firstKey() + ":" + strconv.FormatUint(rand.Uint64(), 36)
}

// Discard removes d, and reports whether it has. It leaves a draft that another
// tab has changed, because the user has not seen that.
func (s Store) Discard(d Draft) bool {
	if !s.Holds(d) {
		return false
	}
	s.Storage.Remove(d.Key)
	return true
}

// splitEarlier gives a key each to the drafts that the first release kept in one
// list, and reports whether the list is gone. A draft leaves the list only after
// it is stored, so a full storage loses none.
func (s Store) splitEarlier() bool {
	listKey := "podium:earlier:" + s.Problem.ID
	list := s.Storage.Load(listKey)
	if list == "" {
		return true
	}
	drafts, readable := decode(s.Problem, list)
	if !readable {
		return false
	}
	for i, d := range drafts {
		if s.Storage.Store(s.freshKey(), encode(d)) != nil {
			return false
		}
		if s.Storage.Store(listKey, encode(drafts[i+1:]...)) != nil {
			return false
		}
	}
	s.Storage.Remove(listKey)
	return true
}
