package draft

import (
	"encoding/json"
	"time"
	"unicode/utf8"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
)

// A record is what one key holds. docs/drafts.md describes it; what a release
// has stored, every later one must read.
type record struct {
	Version int     `json:"v"`
	Entries []entry `json:"drafts"`
}

type entry struct {
	Input  string `json:"input,omitempty"`
	Output string `json:"output,omitempty"`

	Code     string `json:"code,omitempty"`
	Language string `json:"language,omitempty"`

	// JSON cannot hold a text that is not UTF-8, so that is stored as bytes.
	InputBytes  []byte `json:"inputBytes,omitempty"`
	OutputBytes []byte `json:"outputBytes,omitempty"`

	Shape string `json:"shape,omitempty"`
	Size  int    `json:"size,omitempty"`
	Seed  uint64 `json:"seed,omitempty,string"`

	NameColumn     string `json:"nameColumn,omitempty"`
	ScoreColumn    string `json:"scoreColumn,omitempty"`
	OpponentColumn string `json:"opponentColumn,omitempty"`
	KeepTies       bool   `json:"keepTies,omitempty"`

	Hidden bool   `json:"hidden,omitempty"`
	Note   string `json:"note,omitempty"`

	storedView
	Time int64 `json:"time,omitempty"` // in milliseconds since 1970
}

type storedView struct {
	Pick    *int   `json:"pick,omitempty"`
	Results string `json:"results,omitempty"`
}

func storeView(v View) storedView {
	stored := storedView{Results: v.Results}
	if v.Picked {
		stored.Pick = &v.Pick
	}
	return stored
}

func (stored storedView) view() View {
	v := View{Results: stored.Results}
	if stored.Pick != nil {
		v.Pick = *stored.Pick
		v.Picked = true
	}
	return v
}

func entryOf(d Draft) entry {
	recipe := d.Input.Recipe
	e := entry{Shape: recipe.Shape, Size: recipe.Size, Seed: recipe.Seed, storedView: storeView(d.View)}
	if !d.Time.IsZero() {
		e.Time = d.Time.UnixMilli()
	}
	if !d.Input.Generated() {
		e.Input, e.InputBytes = textOrBytes(d.Input.Value)
	}
	e.Output, e.OutputBytes = textOrBytes(d.Output.Value)
	e.Code = d.Code.Value
	e.Language = d.Language
	e.NameColumn = d.Choice.Name
	e.ScoreColumn = d.Choice.Score
	e.OpponentColumn = d.Choice.Opponent
	e.KeepTies = d.Choice.KeepTies
	e.Hidden = d.Lesson.Hidden
	e.Note = d.Lesson.Note
	return e
}

func textOrBytes(value string) (string, []byte) {
	if utf8.ValidString(value) {
		return value, nil
	}
	return "", []byte(value)
}

func (e entry) draft() Draft {
	var d Draft
	d.Input = box.NewText(e.Input + string(e.InputBytes))
	if e.Shape != "" {
		d.Input = box.Text{Recipe: problem.Recipe{Shape: e.Shape, Size: e.Size, Seed: e.Seed}}
	}
	d.Output = box.NewText(e.Output + string(e.OutputBytes))
	d.Code = box.NewText(e.Code)
	d.Language = e.Language
	d.Choice = table.Choice{Name: e.NameColumn, Score: e.ScoreColumn, Opponent: e.OpponentColumn, KeepTies: e.KeepTies}
	d.Lesson = Lesson{Hidden: e.Hidden, Note: e.Note}
	d.View = e.view()
	if e.Time != 0 {
		d.Time = time.UnixMilli(e.Time)
	}
	return d
}

func encode(drafts ...Draft) string {
	r := record{Version: 1}
	for _, d := range drafts {
		r.Entries = append(r.Entries, entryOf(d))
	}
	stored, _ := json.Marshal(r) // strings and numbers cannot fail
	return string(stored)
}

// decode returns the drafts of a record, or none if it is damaged or newer.
func decode(p problem.Problem, stored string) (drafts []Draft, readable bool) {
	var r record
	if json.Unmarshal([]byte(stored), &r) != nil || r.Version != 1 {
		return nil, false
	}
	for _, e := range r.Entries {
		d := e.draft()
		if d.Input.Generated() && p.CheckRecipe(d.Input.Recipe) != nil {
			return nil, false
		}
		drafts = append(drafts, d)
	}
	return drafts, true
}
